package fillin_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/worksheet/internal/fillin"
)

// solutions counts the ways to fill the grid, up to two, by trying every word in every slot.
func solutions(words []crozzle.Placement, given []crozzle.Cell) int {
	letters := map[crozzle.Cell]rune{}
	for _, word := range words {
		for cell, letter := range word.Letters() {
			if slices.Contains(given, cell) {
				letters[cell] = letter
			}
		}
	}
	used := make([]bool, len(words))
	var fill func(slot int) int
	fill = func(slot int) int {
		if slot == len(words) {
			return 1
		}
		n, tried := 0, map[string]bool{}
		for i, word := range words {
			if used[i] || tried[word.Word] || word.Len() != words[slot].Len() || n > 1 {
				continue
			}
			written, fits := write(letters, crozzle.PlaceAt(word.Word, words[slot].Start(), words[slot].Direction))
			if fits {
				tried[word.Word], used[i] = true, true
				n += fill(slot + 1)
				used[i] = false
			}
			for _, cell := range written {
				delete(letters, cell)
			}
		}
		return n
	}
	return fill(0)
}

func write(letters map[crozzle.Cell]rune, word crozzle.Placement) (written []crozzle.Cell, fits bool) {
	for cell, letter := range word.Letters() {
		switch letters[cell] {
		case 0:
			letters[cell], written = letter, append(written, cell)
		case letter:
		default:
			return written, false
		}
	}
	return written, true
}

// randomGrid returns so many words that cross, each crossing an earlier one, in few letters so that they are alike.
func randomGrid(rng *rand.Rand, count int, alphabet string, shortest, lengths int) []crozzle.Placement {
	letters := map[crozzle.Cell]rune{}
	var words []crozzle.Placement
	for tries := 0; len(words) < count; tries++ {
		if tries > 200*count { // the words have walled themselves in
			return randomGrid(rng, count, alphabet, shortest, lengths)
		}
		length, start, d := shortest+rng.IntN(lengths), crozzle.Cell{}, crozzle.Horizontal
		if len(words) > 0 {
			other := words[rng.IntN(len(words))]
			d = other.Direction.Other()
			start = other.Start().Step(other.Direction, rng.IntN(other.Len())).Step(d, -rng.IntN(length))
		}
		var word strings.Builder
		free := letters[start.Step(d, -1)] == 0 && letters[start.Step(d, length)] == 0
		for i := range length {
			cell := start.Step(d, i)
			if letters[cell] != 0 {
				free = free && letters[cell.Step(d, 1)] == 0
				word.WriteRune(letters[cell])
			} else {
				free = free && letters[cell.Step(d.Other(), 1)] == 0 && letters[cell.Step(d.Other(), -1)] == 0
				word.WriteByte(alphabet[rng.IntN(len(alphabet))])
			}
		}
		if free {
			words = append(words, crozzle.PlaceAt(word.String(), start, d))
			write(letters, words[len(words)-1])
		}
	}
	return words
}

// canDoWith reports whether n more of the cells, with those given, leave one solution.
func canDoWith(words []crozzle.Placement, given, cells []crozzle.Cell, n int) bool {
	if n == 0 {
		return solutions(words, given) == 1
	}
	for i, cell := range cells {
		if canDoWith(words, append(given, cell), cells[i+1:], n-1) {
			return true
		}
	}
	return false
}

func TestStartersLeaveOneSolutionAndNoFewerWould(t *testing.T) {
	ambiguous := 0
	for seed := range uint64(60) {
		words := randomGrid(rand.New(rand.NewPCG(seed, 1)), 8, "ABC", 3, 2)
		starters, fewest := fillin.Starters(words)
		if n := solutions(words, starters); n != 1 || !fewest {
			t.Fatalf("seed %d: %d solutions from %v, fewest %t", seed, n, starters, fewest)
		}
		if len(starters) == 0 {
			continue
		}
		ambiguous++
		var cells []crozzle.Cell
		for _, word := range words {
			for cell := range word.Letters() {
				cells = append(cells, cell)
			}
		}
		if canDoWith(words, nil, cells, len(starters)-1) {
			t.Fatalf("seed %d: fewer than %v would do", seed, starters)
		}
	}
	if ambiguous < 20 {
		t.Errorf("only %d grids needed a starter", ambiguous)
	}
}

func TestLargerGridsHaveOneSolution(t *testing.T) {
	for seed := range uint64(10) {
		words := randomGrid(rand.New(rand.NewPCG(seed, 2)), 24, "ABCDE", 3, 4)
		starters, _ := fillin.Starters(words)
		if n := solutions(words, starters); n != 1 {
			t.Fatalf("seed %d: %d solutions from %v", seed, n, starters)
		}
	}
}

func TestStartersFoundInOrderLeaveOneSolution(t *testing.T) {
	for seed := range uint64(40) {
		// The words are so alike that some are there twice, and so many that their sets have several parts.
		words := randomGrid(rand.New(rand.NewPCG(seed, 4)), 10+5*int(seed), "ABCDE", 4, 2)
		starters := fillin.InOrder(words)
		if n := solutions(words, starters); n != 1 || len(starters) > 3*len(words) {
			t.Fatalf("seed %d: %d solutions from %d starters in %d words", seed, n, len(starters), len(words))
		}
	}
}

func BenchmarkStarters(b *testing.B) {
	const english = "EEEEEEAAAARRRIIIIOOOTTTTNNNSSSLLCCUUDDPMHGBFYWKV"
	for name, words := range map[string][]crozzle.Placement{
		"50 words":        randomGrid(rand.New(rand.NewPCG(1, 3)), 50, english, 4, 7),
		"500 words":       randomGrid(rand.New(rand.NewPCG(1, 3)), 500, english, 4, 7),
		"500 of a length": randomGrid(rand.New(rand.NewPCG(1, 3)), 500, english, 5, 1),
		"2000 words":      randomGrid(rand.New(rand.NewPCG(1, 3)), 2000, english, 4, 7),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				starters, _ := fillin.Starters(words)
				b.ReportMetric(float64(len(starters)), "starters")
			}
		})
	}
}
