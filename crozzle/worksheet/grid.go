package worksheet

import (
	"cmp"
	"errors"
	"hash/crc32"
	"slices"
	"sync"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/worksheet/internal/fillin"
)

// Grid is a puzzle's numbered squares, with no empty margin. It is not changed once made.
type Grid struct {
	Rows, Columns int

	words   []crozzle.Placement // by number
	letters crozzle.Grid
	numbers map[crozzle.Cell]int
	// starters holds the letters that a fill-in needs beside each choice of given ones. They are worked out when first
	// needed and then kept, because a large grid's take long.
	starters map[Given]func() []crozzle.Cell
}

// NewGrid numbers the words of a crozzle. A letter that is in no word is left out.
func NewGrid(p crozzle.Puzzle) (*Grid, error) {
	letters := crozzle.NewGrid(p.Rows, p.Columns, p.Placements)
	words := letters.Words()
	if len(words) == 0 {
		return nil, errors.New("the grid has no words yet")
	}
	slices.SortStableFunc(words, func(a, b crozzle.Placement) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	p = withWords(p, words)
	g := &Grid{
		Rows:     p.Rows,
		Columns:  p.Columns,
		words:    p.Placements,
		letters:  crozzle.NewGrid(p.Rows, p.Columns, p.Placements),
		numbers:  map[crozzle.Cell]int{},
		starters: map[Given]func() []crozzle.Cell{},
	}
	for _, w := range g.words {
		if g.numbers[w.Start()] == 0 {
			g.numbers[w.Start()] = len(g.numbers) + 1
		}
	}
	for _, given := range []Given{NoLetters, FirstLetters, SomeLetters} {
		g.starters[given] = sync.OnceValue(func() []crozzle.Cell { return fillin.Starters(g.words, g.given(given)) })
	}
	return g, nil
}

// withWords returns the puzzle with these words in it, and no empty margin.
func withWords(p crozzle.Puzzle, words []crozzle.Placement) crozzle.Puzzle {
	first, end := crozzle.Bounds(words)
	p.Rows, p.Columns, p.Placements = end.Row-first.Row, end.Column-first.Column, slices.Clone(words)
	for i := range p.Placements {
		p.Placements[i].Row -= first.Row
		p.Placements[i].Column -= first.Column
	}
	return p
}

// squares yields the cells that have a letter, in reading order.
func (g *Grid) squares(yield func(crozzle.Cell, rune) bool) {
	for row := range g.Rows {
		for column := range g.Columns {
			cell := crozzle.Cell{Row: row, Column: column}
			if letter := g.letters.At(cell); letter != 0 && !yield(cell, letter) {
				return
			}
		}
	}
}

// given returns the squares whose letters a choice of help gives.
func (g *Grid) given(choice Given) map[crozzle.Cell]bool {
	if choice == SomeLetters {
		return g.aThird()
	}
	cells := map[crozzle.Cell]bool{}
	if choice == FirstLetters {
		for cell := range g.numbers {
			cells[cell] = true
		}
	}
	return cells
}

// aThird divides each word into stretches of three squares, and picks at most one square in each. So the help is spread
// evenly, and no word is given whole.
func (g *Grid) aThird() map[crozzle.Cell]bool {
	const length = 3
	type stretch struct {
		start     crozzle.Cell
		direction crozzle.Direction
	}
	stretchOf := func(cell crozzle.Cell, d crozzle.Direction) stretch {
		if word, found := g.letters.RunAt(cell, d); found {
			cell = cell.Step(d, -(cell.Row-word.Row+cell.Column-word.Column)%length)
		}
		return stretch{cell, d}
	}
	cells, helped := map[crozzle.Cell]bool{}, map[stretch]bool{}
	for _, w := range g.words {
		// The word's checksum varies which square of a stretch is tried first, in the same way at every printing.
		offset := int(crc32.ChecksumIEEE([]byte(w.Word)) % length)
		for first := 0; first+1 < w.Len(); first += length {
			for i := range length {
				cell := w.Start().Step(w.Direction, first+(offset+i)%length)
				along, crossing := stretchOf(cell, w.Direction), stretchOf(cell, w.Direction.Other())
				if w.Covers(cell) && !helped[along] && !helped[crossing] {
					cells[cell], helped[along], helped[crossing] = true, true, true
				}
			}
		}
	}
	return cells
}
