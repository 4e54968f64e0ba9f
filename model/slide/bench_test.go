package slide_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

// published reads a set of boards and their optimal lengths. The files' goal
// has the gap first, so each board is turned round and renumbered.
func published(tb testing.TB, name string) (boards []slide.Board, optimal []int) {
	tb.Helper()
	folder := os.Getenv("PUZZLEBOX_DATA")
	if folder == "" {
		tb.Skip("PUZZLEBOX_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, "slide", name))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var numbers []int
		for _, field := range slices.Backward(strings.Fields(line)) {
			number, err := strconv.Atoi(field)
			if err != nil {
				tb.Fatal(err)
			}
			numbers = append(numbers, number)
		}
		tiles := numbers[1:]
		for cell, tile := range tiles {
			tiles[cell] = (len(tiles) - tile) % len(tiles)
		}
		board, err := slide.New(tiles, slide.Lines)
		if err != nil {
			tb.Fatal(err)
		}
		boards, optimal = append(boards, board), append(optimal, numbers[0])
	}
	return boards, optimal
}

func shuffled(size, count int) []slide.Board {
	rng := boardtest.Seeded(2027)
	boards := make([]slide.Board, count)
	for i := range boards {
		boards[i] = slide.Deal{Size: size, Rule: slide.Lines}.Shuffle(rng)
	}
	return boards
}

func Benchmark3x3(b *testing.B) {
	hardest := []slide.Board{parse(b, "8 6 7 2 5 4 3 0 1", slide.Lines), parse(b, "6 4 7 8 5 0 3 2 1", slide.Lines)}
	boardtest.Measure(b, append(shuffled(3, 1000), hardest...), time.Second)
}

// BenchmarkKorf100 includes building the tables when it is run alone, with -benchtime 1x.
func BenchmarkKorf100(b *testing.B) {
	boards, optimal := published(b, "korf100.txt")
	for i, solution := range boardtest.Measure(b, boards, time.Minute) {
		if !solution.Optimal || solution.Steps() != optimal[i] {
			b.Errorf("board %d: %d steps (proven: %t), want %d", i+1, solution.Steps(), solution.Optimal, optimal[i])
		}
	}
}

func BenchmarkKorfFelner50(b *testing.B) {
	boards, optimal := published(b, "korf-felner50.txt")
	for i, solution := range boardtest.Measure(b, boards, time.Second) {
		if solution.Optimal && solution.Steps() != optimal[i] {
			b.Errorf("board %d: %d steps are called optimal, but %d are", i+1, solution.Steps(), optimal[i])
		}
	}
}

func Benchmark10x10(b *testing.B) { boardtest.Measure(b, shuffled(10, 10), 2*time.Second) }

// BenchmarkHint has no tables to help it when it is run alone.
func BenchmarkHint(b *testing.B) {
	for size := slide.MinSize; size <= slide.MaxSize; size++ {
		b.Run(fmt.Sprintf("%dx%d", size, size), func(b *testing.B) {
			boardtest.Measure(b, shuffled(size, 10), model.HintTime)
		})
	}
}
