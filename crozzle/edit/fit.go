package edit

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"puzzlebox/crozzle"
)

// Fit is a place for a word: its letters agree with the grid's, it adds at least
// one, it has room at both ends, and it keeps to the maximum numbers of words,
// uses, groups and its own crossings.
type Fit struct {
	crozzle.Placement
	Gain      int // Placing it adds this to the score at once.
	Crossings int
	// Unfinished counts the fragments that it makes by lying beside other letters: runs that are not yet words.
	// A place that makes any is a fit only if further words can finish the whole grid.
	Unfinished int
	// Mended counts the fragments of the grid that it completes or takes the place of.
	Mended int
	// Repairs is set if it mends a fragment, and further words can finish all that remain.
	Repairs bool
}

// compareFits puts first the fits that lead back to a valid grid, then those that leave least to finish, then the
// higher gains.
func compareFits(a, b *Fit) int {
	switch {
	case a.Repairs && !b.Repairs:
		return -1
	case b.Repairs && !a.Repairs:
		return +1
	}
	if left := (a.Unfinished - a.Mended) - (b.Unfinished - b.Mended); left != 0 {
		return left
	}
	return cmp.Compare(b.Gain, a.Gain)
}

// Places returns every fit of a word of the list, the best first.
func (e *Editor) Places(word string) []Fit {
	lexicon := e.State().table.lexicon()
	i, found := lexicon.words.find(word)
	if !found || e.usesLeft(word) <= 0 {
		return nil
	}
	var fits []Fit
	for line := range e.lines() {
		for fit := range line.fits(&lexicon.words[i]) {
			if line.prove(&fit) {
				fits = append(fits, fit)
			}
		}
	}
	return sortFits(fits)
}

// bestFits returns the first of the Places of each word that has any, the best
// first. Of words that gain the same, that which leaves more to cross comes
// first. If ctx ends, it returns nil.
func (e *Editor) bestFits(ctx context.Context) []Fit {
	words := e.State().table.lexicon().words
	best := make([]Fit, len(words))
	for line := range e.lines() {
		if ctx.Err() != nil {
			return nil
		}
		for i := range words {
			if e.usesLeft(words[i].word) <= 0 {
				continue
			}
			for fit := range line.fits(&words[i]) {
				line.improve(&best[i], fit)
			}
		}
	}
	var order []int
	for i := range best {
		if best[i].Word != "" {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(compareFits(&best[a], &best[b]), cmp.Compare(words[b].worth, words[a].worth))
	})
	fits := make([]Fit, len(order))
	for i, from := range order {
		fits[i] = best[from]
	}
	return fits
}

// lines yields every row, then every column. It reuses one value, so the caller must not keep it.
func (e *Editor) lines() iter.Seq[*line] {
	return func(yield func(*line) bool) {
		f := e.finisher()
		for _, d := range crozzle.Directions {
			l := f.line(crozzle.Cell{}, d)
			for e.result.Grid.Contains(l.first) {
				if !yield(l) {
					return
				}
				l.moveTo(l.first.Step(d.Other(), 1))
			}
		}
	}
}

// fitsAt returns the words that can pass through a cell, each at its best fit
// in each direction, the best first. Of equal fits it takes the one that starts
// nearest the cell.
func (e *Editor) fitsAt(c crozzle.Cell) []Fit {
	if !e.result.Grid.Contains(c) {
		return nil
	}
	offsets := [2]int{c.Column, c.Row}
	var lines [2]*line
	var clearances [2]int
	f := e.finisher()
	for _, d := range crozzle.Directions {
		lines[d] = f.line(c.Step(d, -offsets[d]), d)
		clearances[d] = lines[d].clearance(offsets[d])
	}
	var fits []Fit
	words := e.State().table.lexicon().words
	if e.result.Grid.Groups < e.result.Puzzle.Config.Groups.Max {
		fits = make([]Fit, 0, 2*len(words)) // A new group is allowed, so nearly every word will fit both ways.
	}
	for i := range words {
		for _, d := range crozzle.Directions {
			// Uses are looked up last, as most words do not fit.
			if fit, ok := lines[d].bestThrough(&words[i], offsets[d], clearances[d]); ok && e.usesLeft(fit.Word) > 0 {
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
	return max(1, e.result.Puzzle.Config.SameWord.Max) - e.result.Uses(e.result.Puzzle.Words.Index(word))
}
