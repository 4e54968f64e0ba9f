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

func TestStartersLeaveOneSolution(t *testing.T) {
	ambiguous := 0
	for seed := range uint64(200) {
		// The words are so alike that some are there twice.
		words := randomGrid(rand.New(rand.NewPCG(seed, 1)), 4+int(seed)/8, "ABCD", 3, 3)
		var given []crozzle.Cell
		isGiven := map[crozzle.Cell]bool{}
		for _, word := range words[:seed%3] {
			given, isGiven[word.Start()] = append(given, word.Start()), true
		}
		if solutions(words, given) > 1 {
			ambiguous++
		}
		starters := fillin.Starters(words, isGiven)
		if n := solutions(words, append(given, starters...)); n != 1 || len(starters) > len(words) {
			t.Fatalf("seed %d: %d solutions from %d starters in %d words", seed, n, len(starters), len(words))
		}
	}
	if ambiguous < 50 {
		t.Errorf("only %d grids needed a starter", ambiguous)
	}
}

func TestNoStarterIsGivenWhereWordsFollowFromEachOther(t *testing.T) {
	words := []crozzle.Placement{
		crozzle.PlaceAt("HORSE", crozzle.Cell{}, crozzle.Horizontal),
		crozzle.PlaceAt("HEN", crozzle.Cell{}, crozzle.Vertical),
		crozzle.PlaceAt("EEL", crozzle.Cell{Column: 4}, crozzle.Vertical),
	}
	if starters := fillin.Starters(words, nil); starters != nil {
		t.Errorf("got %v", starters)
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
				starters := fillin.Starters(words, nil)
				b.ReportMetric(float64(len(starters)), "starters")
			}
		})
	}
}
