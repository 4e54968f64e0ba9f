// Package crozzletest makes large crozzles for tests and benchmarks.
package crozzletest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"puzzlebox/crozzle"
)

// Size is a grid, and the length of its list.
type Size struct{ Rows, Columns, Words int }

// Largest is the largest grid that the classic rules allow.
var Largest = Size{400, 800, 100_000}

// Tenfold lists sizes that each have ten times the cells and words of the one before.
var Tenfold = []Size{{40, 80, 1000}, {126, 254, 10_000}, Largest, {1265, 2530, 1_000_000}}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Columns) }

// Full returns a valid crozzle that fills its grid with lattices of 5 × 5. Its
// list has their words, and enough others to reach the size.
func Full(size Size) crozzle.Puzzle {
	random := rand.New(rand.NewPCG(1, 2))
	letters := func(n int) []byte {
		word := make([]byte, n)
		for i := range word {
			word[i] = byte('A' + random.IntN(26))
		}
		return word
	}
	p := crozzle.Puzzle{Rows: size.Rows, Columns: size.Columns, Config: crozzle.Classic()}
	p.Config.Rows.Max, p.Config.Columns.Max = size.Rows, size.Columns
	p.Config.Words[crozzle.Horizontal].Max, p.Config.Words[crozzle.Vertical].Max = crozzle.MaxWords, crozzle.MaxWords
	p.Config.Groups.Max, p.Config.SameWord.Max = crozzle.MaxWords, 10
	var words []string
	for top := 0; top+5 <= p.Rows; top += 6 {
		for left := 0; left+5 <= p.Columns; left += 6 {
			b := letters(25)
			for i := 0; i < 5; i += 2 {
				row, column := string(b[5*i:5*i+5]), string([]byte{b[i], b[5+i], b[10+i], b[15+i], b[20+i]})
				p.Placements = append(p.Placements,
					crozzle.Placement{Word: row, Row: top + i, Column: left},
					crozzle.Placement{Word: column, Row: top, Column: left + i, Direction: crozzle.Vertical})
				words = append(words, row, column)
			}
		}
	}
	for missing := size.Words - crozzle.NewWordList(words...).Len(); missing > 0; missing-- {
		words = append(words, string(letters(10)))
	}
	p.Words = crozzle.NewWordList(words...)
	return p
}

// Faulty is [Full] with every word moved down a row or right a column, so that each has faults.
func Faulty(size Size) crozzle.Puzzle {
	p := Full(size)
	for i, word := range p.Placements {
		p.Placements[i] = crozzle.PlaceAt(word.Word, word.Start().Step(word.Direction.Other(), 1), word.Direction)
	}
	return p
}

// Save writes a crozzle's three files in a new folder, and returns the path of the crozzle file.
func Save(tb testing.TB, p crozzle.Puzzle) string {
	tb.Helper()
	folder := tb.TempDir()
	const main, rules, list = "large.txt", "large-rules.txt", "large-words.txt"
	for name, text := range map[string][]byte{main: p.Text(rules, list), rules: p.Config.Text(), list: p.Words.Text()} {
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return filepath.Join(folder, main)
}
