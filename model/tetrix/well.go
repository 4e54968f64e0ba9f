package tetrix

import (
	"image"
	"iter"
	"slices"
)

const (
	// hiddenRows lie above the well, for pieces to enter and turn in.
	hiddenRows = 6
	maxRows    = 2*MaxWidth + hiddenRows
)

// Well holds the landed blocks. A cell's X counts columns from the left and its
// Y rows from the floor. A copy is a snapshot.
type Well struct {
	width int
	cells [maxRows]Row
}

// Row is the cells of one row, from the left. Those beyond the well's width are empty.
type Row [MaxWidth]Block

// NewWell returns an empty well.
func NewWell(width int) Well { return Well{width: width} }

// Width is the number of columns.
func (w *Well) Width() int { return w.width }

// Height is the number of rows, not counting the hidden ones above.
func (w *Well) Height() int { return 2 * w.width }

func (w *Well) rows() int { return w.Height() + hiddenRows }

// Free reports whether a cell is inside the walls and empty.
func (w *Well) Free(cell image.Point) bool {
	return cell.X >= 0 && cell.X < w.width && cell.Y >= 0 && cell.Y < w.rows() && w.cells[cell.Y][cell.X].Empty()
}

// Fits reports whether all of a piece's cells are free.
func (w *Well) Fits(p Piece) bool {
	for _, offset := range &turnedShapes[p.Kind][p.Turn] {
		if !w.Free(p.Core.Add(offset)) {
			return false
		}
	}
	return true
}

// Dropped returns a piece as far down as it can fall.
func (w *Well) Dropped(p Piece) Piece {
	for w.Fits(p.moved(down)) {
		p = p.moved(down)
	}
	return p
}

// Add lands a piece, which must fit.
func (w *Well) Add(p Piece) {
	for _, cell := range p.Cells() {
		w.cells[cell.Y][cell.X] = p.Block
	}
}

// Rows yields each row's Y and its cells, from the floor up to the highest block.
func (w *Well) Rows() iter.Seq2[int, Row] { return slices.All(w.cells[:w.Top()]) }

// Top is the number of rows up to the highest block.
func (w *Well) Top() int {
	top := w.rows()
	for top > 0 && w.cells[top-1] == (Row{}) {
		top--
	}
	return top
}

// Full reports whether a row has no gap.
func (w *Well) Full(y int) bool { return !slices.ContainsFunc(w.cells[y][:w.width], Block.Empty) }

func (w *Well) fullRows() int {
	count := 0
	for y := range w.rows() {
		if w.Full(y) {
			count++
		}
	}
	return count
}

// Clear is one clearing of full rows.
type Clear struct {
	// Before is the well with the rows still in it.
	Before Well
	Rows   int

	falls [maxRows][MaxWidth]uint8
}

// Fall is how many rows the block in a cell of Before goes on to drop.
func (c *Clear) Fall(cell image.Point) int { return int(c.falls[cell.Y][cell.X]) }

// clearRows removes the full rows. What is above them drops by as many rows or,
// in a cascade, every block drops until it is on another.
func (w *Well) clearRows(cascade bool) Clear {
	c := Clear{Before: *w}
	*w = NewWell(w.width)
	var stacked [MaxWidth]int
	for y := range w.rows() {
		if c.Before.Full(y) {
			c.Rows++
			continue
		}
		for x, block := range c.Before.cells[y][:w.width] {
			if block.Empty() {
				continue
			}
			to := y - c.Rows
			if cascade {
				to = stacked[x]
				stacked[x]++
			}
			w.cells[to][x], c.falls[y][x] = block, uint8(y-to)
		}
	}
	return c
}
