package crossword

import (
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

// Arrangement is the grids that were found for some words.
type Arrangement struct {
	// Words are those that the search was given, sorted. A grid lacks any that could not be joined to the rest.
	Words []string `json:"words"`
	// Grids has one grid for each version of the puzzle, and none if no two words cross. Any beyond the versions that
	// are printed are kept, so that they come back if more are asked for again.
	Grids [][]crozzle.Placement `json:"grids"`
}

func arrangementOf(list []entries.Entry, puzzles ...crozzle.Puzzle) Arrangement {
	a := Arrangement{Words: sortedWords(list)}
	for _, p := range puzzles {
		a.Grids = append(a.Grids, p.Placements)
	}
	return a
}

func sortedWords(list []entries.Entry) []string {
	words := make([]string, len(list))
	for i, e := range list {
		words[i] = e.Word
	}
	slices.Sort(words)
	return words
}

// Equal reports whether two arrangements have the same words in the same places.
func (a Arrangement) Equal(other Arrangement) bool {
	return slices.Equal(a.Words, other.Words) && slices.EqualFunc(a.Grids, other.Grids, slices.Equal)
}

// First returns the words of the first grid, if there is one.
func (a Arrangement) First() []crozzle.Placement {
	if len(a.Grids) == 0 {
		return nil
	}
	return a.Grids[0]
}

// puzzle returns a grid as a crozzle of the arrangement's words, with no rules.
func (a Arrangement) puzzle(grid []crozzle.Placement) crozzle.Puzzle {
	_, end := crozzle.Bounds(grid)
	return crozzle.Puzzle{Rows: end.Row, Columns: end.Column, Words: crozzle.NewWordList(a.Words...), Placements: grid}
}

// check refuses a stored arrangement that could not have been found.
func (a Arrangement) check() error {
	const farthest = crozzle.MaxCells
	misplaced := func(w crozzle.Placement) bool {
		return w.Direction > crozzle.Vertical || w.Len() < 2 || min(w.Row, w.Column) < 0 ||
			max(w.Row, w.Column) > farthest
	}
	for _, grid := range a.Grids {
		_, end := crozzle.Bounds(grid)
		if slices.ContainsFunc(grid, misplaced) || !crozzle.SizeAllowed(end.Row, end.Column) {
			return errors.New("a grid is not valid")
		}
	}
	return nil
}
