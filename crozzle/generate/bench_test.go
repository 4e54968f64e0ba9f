package generate

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"puzzlebox/crozzle"
)

var scales = []struct{ rows, columns, words int }{
	{4, 8, 10}, {10, 15, 110}, {12, 18, 1000}, {30, 30, 10_000}, {400, 800, 100_000},
}

// BenchmarkScale runs the default search at each size. Its time shows how well
// the limit is kept, and its memory is the most that the process has held so far.
func BenchmarkScale(b *testing.B) {
	for _, s := range scales {
		b.Run(fmt.Sprintf("%dx%d/%d", s.rows, s.columns, s.words), func(b *testing.B) {
			puzzle := classic(s.rows, s.columns, madeUpWords(s.words, 1))
			var first time.Duration
			var best Best
			for b.Loop() {
				var err error
				first = 0
				best, err = Run(b.Context(), puzzle, Options{Progress: func(found Best) {
					if first == 0 {
						first = found.Elapsed
					}
				}})
				if err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(first.Milliseconds()), "ms-to-valid")
			b.ReportMetric(float64(best.Score), "points")
			b.ReportMetric(float64(len(best.Placements)), "words")
			b.ReportMetric(float64(memory.Sys>>20), "MiB")
		})
	}
}

// BenchmarkSizes gives the score in 3 s, on both sides of the sizes where the search changes.
func BenchmarkSizes(b *testing.B) {
	for _, words := range []crozzle.WordList{everydayWords(b, 100, 1), madeUpWords(2000, 1)} {
		for _, side := range []int{20, 21, 25, 30, 40, 60, 61} {
			b.Run(fmt.Sprintf("%dx%d/%d", side, side, words.Len()), func(b *testing.B) {
				var best Best
				for b.Loop() {
					best = mustRun(b, classic(side, side, words), Options{Time: 3 * time.Second})
				}
				b.ReportMetric(float64(best.Score), "points")
			})
		}
	}
}

// BenchmarkHint asks for a hint on a grid from which half the words have been taken.
func BenchmarkHint(b *testing.B) {
	for _, s := range scales[1:4] {
		b.Run(fmt.Sprintf("%dx%d/%d", s.rows, s.columns, s.words), func(b *testing.B) {
			puzzle := classic(s.rows, s.columns, madeUpWords(s.words, 1))
			for _, placed := range mustRun(b, puzzle, briefly(5000)).Placements {
				if placed.Column < s.columns/2 {
					puzzle.Placements = append(puzzle.Placements, placed)
				}
			}
			for b.Loop() {
				if _, err := Hint(b.Context(), puzzle); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
