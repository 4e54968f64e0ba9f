// Package crozzle reads, checks, scores and writes crozzles: grids of
// interlocking words taken from a list.
//
// [Loader.Load] reads the three files that describe a crozzle, and [Check]
// judges a [Puzzle] held in memory. Both give a [Result], which is all that a
// screen or a report needs.
//
// Rows and columns are counted from 0 in memory, and from 1 in files and
// messages. Words are held in the form that [Fold] gives.
package crozzle

import (
	"iter"
	"unicode/utf8"
)

// Limits that keep a stranger's files from exhausting the machine.
const (
	MaxFileSize = 64 << 20      // bytes in a file
	MaxCells    = 4_000_000     // cells in a grid
	MaxWords    = 1_000_000     // words in a list, and words placed
	MaxProblems = 1000          // faults listed for each Source; the rest are counted
	MaxPoints   = 1_000_000_000 // points for one word or letter
)

// Direction is the way a word reads.
type Direction uint8

// The two directions, which index the arrays of a Config.
const (
	Horizontal Direction = iota
	Vertical
)

// Directions lists both directions.
var Directions = [2]Direction{Horizontal, Vertical}

// Other returns the direction that crosses d.
func (d Direction) Other() Direction { return 1 - d }

// String returns "horizontal" or "vertical".
func (d Direction) String() string {
	if d == Horizontal {
		return "horizontal"
	}
	return "vertical"
}

// Cell is a position in a grid, counted from 0.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Step returns the cell n places further in direction d.
func (c Cell) Step(d Direction, n int) Cell {
	if d == Horizontal {
		return Cell{c.Row, c.Column + n}
	}
	return Cell{c.Row + n, c.Column}
}

// Placement is a word with the position of its first letter, counted from 0.
type Placement struct {
	Word      string    `json:"word"`
	Row       int       `json:"row"`
	Column    int       `json:"column"`
	Direction Direction `json:"direction"`
}

// PlaceAt returns the placement of word that begins in the cell start.
func PlaceAt(word string, start Cell, d Direction) Placement {
	return Placement{Word: word, Row: start.Row, Column: start.Column, Direction: d}
}

// Start returns the cell of the first letter.
func (p Placement) Start() Cell { return Cell{p.Row, p.Column} }

// Len returns the number of letters.
func (p Placement) Len() int { return utf8.RuneCountInString(p.Word) }

// Letters yields each letter with its cell, whether or not that is in the grid.
func (p Placement) Letters() iter.Seq2[Cell, rune] {
	return func(yield func(Cell, rune) bool) {
		cell := p.Start()
		for _, letter := range p.Word {
			if !yield(cell, letter) {
				return
			}
			cell = cell.Step(p.Direction, 1)
		}
	}
}

// Covers reports whether one of the word's letters lies in c.
func (p Placement) Covers(c Cell) bool {
	offset := c.Row - p.Row + c.Column - p.Column
	return offset >= 0 && p.Start().Step(p.Direction, offset) == c && offset < p.Len()
}

// Bounds returns the first cell of the smallest block that holds some words, and the cell just past its last row and
// column.
func Bounds(words []Placement) (first, end Cell) {
	for i, w := range words {
		if i == 0 {
			first = w.Start()
		}
		last := w.Start().Step(w.Direction, w.Len()-1)
		first = Cell{Row: min(first.Row, w.Row), Column: min(first.Column, w.Column)}
		end = Cell{Row: max(end.Row, last.Row+1), Column: max(end.Column, last.Column+1)}
	}
	return first, end
}

// Puzzle is a crozzle with its rules and its word list. Copies share the
// letter table and the list, which are never changed once made.
type Puzzle struct {
	Rows, Columns int
	Config        Config
	Words         WordList
	Placements    []Placement
	// Drafts is used only in writing the puzzle.
	Drafts Drafts
}

// SizeAllowed reports whether a grid has at least one cell and at most MaxCells.
func SizeAllowed(rows, columns int) bool {
	return rows > 0 && columns > 0 && rows <= MaxCells/columns
}
