package edit

import (
	"errors"
	"image"

	"puzzlebox/crozzle"
)

// extent returns the smallest block that holds every letter, with X counting
// columns. It is empty for an empty grid.
func (s State) extent() image.Rectangle { return s.sketch().extent() }

func (s *sketch) extent() (all image.Rectangle) {
	for _, w := range s.words {
		last := w.Start().Step(w.Direction, w.Len()-1)
		all = all.Union(image.Rect(w.Column, w.Row, last.Column+1, last.Row+1))
	}
	for cell := range s.loose {
		all = all.Union(image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1))
	}
	return all
}

// limitShift returns as much of a shift as keeps an extent inside a grid. One
// that is over the edge already may come back, but goes no further.
func limitShift(by crozzle.Cell, extent image.Rectangle, rows, columns int) crozzle.Cell {
	return crozzle.Cell{
		Row:    min(max(by.Row, -extent.Min.Y), max(0, rows-extent.Max.Y)),
		Column: min(max(by.Column, -extent.Min.X), max(0, columns-extent.Max.X)),
	}
}

func (s *sketch) shiftAll(by crozzle.Cell) error {
	if limitShift(by, s.extent(), s.table.Rows, s.table.Columns) != by {
		return errors.New("that would move a word over the edge")
	}
	for i := range s.words {
		s.words[i].Row += by.Row
		s.words[i].Column += by.Column
	}
	loose := make(map[crozzle.Cell]rune, len(s.loose))
	for cell, letter := range s.loose {
		loose[offset(cell, by)] = letter
	}
	s.loose = loose
	return nil
}
