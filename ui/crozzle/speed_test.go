package crozzle

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/uitest"
)

func layOutFrames(b *testing.B, p *player) {
	b.Helper()
	p.Settle()
	p.Advance(afterToast)
	b.ReportAllocs()
	for b.Loop() {
		p.Layout()
	}
}

// playing is a contest of 10 × 15, nearly full, with a word in hand.
func playing(b *testing.B) *player {
	b.Helper()
	p := begin(b, uitest.Desktop)
	contest, _ := contests.Find("garden")
	best, err := contest.Best()
	must(b, err)
	p.screen.play(contest)
	p.screen.bench.do(edit.Replace(best.Puzzle.Placements[3:]), nil)
	p.screen.bench.hold(best.Puzzle.Placements[0].Word, nowhere)
	return p
}

func BenchmarkFrameOfAContest(b *testing.B) { layOutFrames(b, playing(b)) }

// BenchmarkEditOfAContest is a move or its undoing, with the check, the marks and the list that follow.
func BenchmarkEditOfAContest(b *testing.B) {
	bench := playing(b).screen.bench
	bench.moveCursor(crozzle.Cell{Column: 4})
	word := bench.result.Puzzle.Placements[0]
	for remove := true; b.Loop(); remove = !remove {
		if remove {
			bench.do(edit.Remove(word), nil)
		} else {
			bench.travel((*edit.Editor).Undo)
		}
	}
}

// largest saves a full lattice of 400 × 800 with a list of 100,000 words.
func largest(b *testing.B) string {
	b.Helper()
	const rows, columns, listed = 400, 800, 100_000
	random := rand.New(rand.NewPCG(1, 2))
	var letters []crozzle.Placement
	for row := range rows {
		for column := range columns {
			if row%2 == 0 && (column+row)%10 != 1 || column%2 == 0 && (row+column)%10 != 5 {
				letters = append(letters, across(string(rune('A'+random.IntN(26))), row, column))
			}
		}
	}
	puzzle := crozzle.Puzzle{Rows: rows, Columns: columns, Config: crozzle.Classic()}
	puzzle.Config.SameWord.Max = listed
	var words []string
	for _, run := range crozzle.NewGrid(rows, columns, letters).Runs {
		puzzle.Placements, words = append(puzzle.Placements, run.Placement), append(words, run.Word)
	}
	for len(words) < listed {
		word := make([]byte, 6+random.IntN(4))
		for i := range word {
			word[i] = byte('A' + random.IntN(26))
		}
		words = append(words, string(word))
	}
	puzzle.Words = crozzle.NewWordList(words...)
	path := filepath.Join(b.TempDir(), "largest.txt")
	_, err := crozzle.Save(path, puzzle, crozzle.Companions{})
	must(b, err)
	return path
}

func BenchmarkFrameOfTheLargestGrid(b *testing.B) {
	path := largest(b)
	for _, display := range []uitest.Display{uitest.Desktop, {Name: "4K", Width: 1920, Height: 1080, Scale: 2}} {
		p := begin(b, display)
		p.open(path)
		p.Click("Words")
		for range 15 {
			b.Run(fmt.Sprintf("%s/cell=%dpx", display.Name, p.cellSize().X), func(b *testing.B) { layOutFrames(b, p) })
			p.Click("Larger Cells")
		}
	}
}

// longestFrame does something, draws frames until all that follows from it is
// over, and returns the most time that any one step took on the frame's goroutine.
func (p *player) longestFrame(action func()) time.Duration {
	timed := func(step func()) time.Duration {
		began := time.Now()
		step()
		return time.Since(began)
	}
	longest := timed(func() { action(); p.Layout() })
	for range 40 {
		p.screen.env.WaitForJobs()
		longest = max(longest, timed(p.Layout))
	}
	return longest
}

// BenchmarkLongestFrameOfTheLargestGrid reports the median over its runs of the longest frame in each.
func BenchmarkLongestFrameOfTheLargestGrid(b *testing.B) {
	path, p := largest(b), begin(b, uitest.Desktop)
	p.open(path)
	s, word := p.screen, p.result().Puzzle.Placements[500]
	toggle := func() {
		if s.bench.doc.editor.CanUndo() {
			s.bench.travel((*edit.Editor).Undo)
		} else {
			s.bench.do(edit.Remove(word), nil)
		}
	}
	exporting := func(form export, name string) func() {
		return func() { p.Files.Choose(beside(path, name)); s.export(form) }
	}
	for _, c := range []struct {
		name   string
		action func()
	}{
		{"open", func() { s.openPath(path) }},
		{"edit", toggle},
		{"shade", func() { s.prefs.ShadeGroups = !s.prefs.ShadeGroups }},
		{"cell", func() { s.bench.Tap(crozzle.Cell{Row: rand.IntN(400), Column: rand.IntN(800)}) }},
		{"zoomed-edit", toggle},
		{"hold", func() { s.bench.hold(p.result().Puzzle.Words.All()[rand.IntN(1000)], nowhere) }},
		{"save", func() { s.bench.release(); s.save(s.work, func() {}) }},
		{"export", exporting(gridPicture, "grid.png")},
		{"generate", func() { s.bench.generate(finishing, time.Second) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			var longest []time.Duration
			for b.Loop() {
				longest = append(longest, p.longestFrame(c.action))
			}
			slices.Sort(longest)
			b.ReportMetric(float64(longest[len(longest)/2]), "ns/op")
		})
	}
}
