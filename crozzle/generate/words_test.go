package generate

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

// madeUpWords returns n distinct words with about the letter frequencies of English.
func madeUpWords(n int, seed uint64) crozzle.WordList {
	const (
		vowels     = "AAAAAAAAEEEEEEEEEEEEIIIIIIIOOOOOOOUUUY"
		consonants = "BBBCCCCCCDDDDDDFFGGGGHHHHJKKLLLLLLLLMMMMMNNNNNNNNNNN" +
			"PPPPPQRRRRRRRRRRRRSSSSSSSSSSSSTTTTTTTTTTTVVWWXZ"
	)
	random := rand.New(rand.NewPCG(seed, 0))
	seen := make(map[string]bool, n)
	var words []string
	for len(words) < n {
		word := make([]byte, 3+random.IntN(5)+random.IntN(5))
		vowel := random.IntN(3) == 0
		for i := range word {
			letters := [2]string{consonants, vowels}[oneIf(vowel)]
			word[i] = letters[random.IntN(len(letters))]
			vowel = random.IntN(10) < [2]int{7, 1}[oneIf(vowel)]
		}
		if !seen[string(word)] {
			seen[string(word)] = true
			words = append(words, string(word))
		}
	}
	return crozzle.NewWordList(words...)
}

func classic(rows, columns int, words crozzle.WordList) crozzle.Puzzle {
	return crozzle.Puzzle{Rows: rows, Columns: columns, Config: crozzle.Classic(), Words: words}
}

func list(words string) crozzle.WordList { return crozzle.NewWordList(strings.Fields(words)...) }

func across(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column}
}

func down(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column, Direction: crozzle.Vertical}
}

// briefly is a small, repeatable search.
func briefly(steps int64) Options { return Options{Steps: steps, Threads: 1, Seed: 1} }

// mustRun runs a search, and checks its result independently.
func mustRun(tb testing.TB, puzzle crozzle.Puzzle, opts Options) Best {
	tb.Helper()
	best, err := Run(tb.Context(), puzzle, opts)
	if err != nil {
		tb.Fatal(err)
	}
	puzzle.Placements = best.Placements
	if r := crozzle.Check(puzzle); !r.Valid() || r.Score.Total() != best.Score {
		tb.Fatalf("reported %d, but the checker gives %d and %v", best.Score, r.Score.Total(), r.Problems)
	}
	return best
}
