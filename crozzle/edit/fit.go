package edit

import (
	"cmp"
	"slices"
	"strings"

	"puzzlebox/crozzle"
)

// Fit is a place for a word: its letters agree with the grid's, it adds at least
// one, it has room at both ends, and it keeps to the maximum numbers of words,
// uses, groups and its own crossings.
type Fit struct {
	crozzle.Placement
	Gain      int // what placing it adds to the score
	Crossings int
	// Unfinished counts the runs that it makes by lying beside other letters and
	// that only a further word can finish. The grid is invalid until they are finished.
	Unfinished int
}

// compareFits puts first the fits that leave nothing to finish, then the higher gains.
func compareFits(a, b *Fit) int {
	if a.Unfinished != b.Unfinished {
		return a.Unfinished - b.Unfinished
	}
	return cmp.Compare(b.Gain, a.Gain)
}

// Places returns every fit of a word of the list, the best first.
func (e *Editor) Places(word string) []Fit {
	words := e.State().table.lexicon().words
	i, found := slices.BinarySearchFunc(words, word, func(w listed, word string) int { return strings.Compare(w.word, word) })
	if !found || e.usesLeft(word) <= 0 {
		return nil
	}
	var fits []Fit
	known := occurrences{}
	for _, d := range crozzle.Directions {
		for first := (crozzle.Cell{}); e.result.Grid.Contains(first); first = first.Step(d.Other(), 1) {
			line := e.line(first, d, known)
			for start := range len(line.slots) - len(words[i].letters) + 1 {
				if fit, ok := line.fit(&words[i], start); ok {
					fits = append(fits, fit)
				}
			}
		}
	}
	return sortFits(fits)
}

// FitsAt returns the words that can pass through a cell, each at its best fit
// in each direction, the best first. Of equal fits it takes the one that starts
// nearest the cell.
func (e *Editor) FitsAt(c crozzle.Cell) []Fit {
	if !e.result.Grid.Contains(c) {
		return nil
	}
	offsets := [2]int{c.Column, c.Row}
	var lines [2]*line
	var clearances [2]int
	for _, d := range crozzle.Directions {
		lines[d] = e.line(c.Step(d, -offsets[d]), d, occurrences{})
		clearances[d] = lines[d].clearance(offsets[d])
	}
	var fits []Fit
	words := e.State().table.lexicon().words
	if e.result.Grid.Groups < e.result.Puzzle.Config.Groups.Max {
		fits = make([]Fit, 0, 2*len(words)) // nearly all will fit
	}
	for i := range words {
		if e.usesLeft(words[i].word) <= 0 {
			continue
		}
		for _, d := range crozzle.Directions {
			if fit, ok := lines[d].bestThrough(&words[i], offsets[d], clearances[d]); ok {
				fits = append(fits, fit)
			}
		}
	}
	return sortFits(fits)
}

// sortFits sorts stably. It sorts indexes, because a Fit is slow to move.
func sortFits(fits []Fit) []Fit {
	order := make([]int32, len(fits))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(compareFits(&fits[a], &fits[b]), int(a-b)) })
	sorted := make([]Fit, len(fits))
	for i, from := range order {
		sorted[i] = fits[from]
	}
	return sorted
}

func (e *Editor) usesLeft(word string) int {
	return max(1, e.result.Puzzle.Config.SameWord.Max) - e.uses[word]
}
