// Package slide holds the rules of the sliding puzzles, Twins and Picture Puzzle.
//
// A board of size N has N×N cells, numbered by rows from 0. Its tiles are
// numbered from 1, and tile t belongs in cell t−1, which leaves the gap last.
package slide

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebox/model"
)

// Game is a sliding puzzle in play.
type Game = model.Game[Board, Move]

// The range of board sizes.
const (
	MinSize = 2
	MaxSize = 10
)

// Gap stands for the empty cell in a list of tiles.
const Gap = 0

// Rule says which tiles may move.
type Rule string

// The rules of the two games.
const (
	// Lines lets any tile in the gap's row or column move, pushing those between.
	Lines Rule = "lines"
	// Adjacent lets only a tile next to the gap move.
	Adjacent Rule = "adjacent"
)

// ErrUnsolvable refuses one of the half of all arrangements that no moves can put in order.
var ErrUnsolvable = errors.New("the board is unsolvable: two of its tiles would have to be swapped")

// Board is an immutable, solvable position. Boards can be compared with ==.
type Board struct {
	tiles     [MaxSize * MaxSize]uint8
	size, gap uint8
	rule      Rule
}

// New returns the board with the given tiles, listed by rows, or the reason
// why they are malformed or unsolvable.
func New(tiles []int, rule Rule) (Board, error) {
	if rule != Lines && rule != Adjacent {
		return Board{}, fmt.Errorf("there is no rule called %q", rule)
	}
	size := MinSize
	for size < MaxSize && size*size < len(tiles) {
		size++
	}
	if size*size != len(tiles) {
		return Board{}, fmt.Errorf("a board has N×N numbers, with N from %d to %d, but this has %d",
			MinSize, MaxSize, len(tiles))
	}
	board := Board{size: uint8(size), rule: rule}
	for cell, tile := range tiles {
		switch {
		case tile < 0 || tile >= len(tiles):
			return Board{}, fmt.Errorf("a %d×%d board has the numbers 0 to %d, not %d", size, size, len(tiles)-1, tile)
		case slices.Contains(tiles[:cell], tile):
			return Board{}, fmt.Errorf("the number %d appears twice", tile)
		case tile == Gap:
			board.gap = uint8(cell)
		}
		board.tiles[cell] = uint8(tile)
	}
	if !board.solvable() {
		return Board{}, ErrUnsolvable
	}
	return board, nil
}

// Ordered returns the solved board. A size out of range is taken as the nearest one.
func Ordered(size int, rule Rule) Board {
	size = min(max(size, MinSize), MaxSize)
	board := Board{size: uint8(size), gap: uint8(size*size - 1), rule: rule}
	for cell := range board.gap {
		board.tiles[cell] = cell + 1
	}
	return board
}

// Size returns the number of rows, which is also the number of columns.
func (b Board) Size() int { return int(b.size) }

// Cells returns the number of cells, the gap's included.
func (b Board) Cells() int { return b.Size() * b.Size() }

// Rule returns the rule that the board is played by.
func (b Board) Rule() Rule { return b.rule }

// Tile returns the tile in a cell, or [Gap].
func (b Board) Tile(cell int) int { return int(b.tiles[cell]) }

// GapCell returns the empty cell.
func (b Board) GapCell() int { return int(b.gap) }

// Solved reports whether every tile is where it belongs.
func (b Board) Solved() bool {
	for cell := range b.Cells() - 1 {
		if int(b.tiles[cell]) != cell+1 {
			return false
		}
	}
	return b.size > 0
}

// WinIsFinal returns false: the winning move can be undone like any other.
func (Board) WinIsFinal() bool { return false }

// solvable compares two parities that every step changes together: that of the
// arrangement, counting the gap as the last tile, and that of the gap's way home.
func (b Board) solvable() bool {
	rows, cols := b.offset(b.GapCell(), b.Cells()-1)
	changes := rows + cols
	for cell, tile := range b.tiles[:b.Cells()] {
		for _, earlier := range b.tiles[:cell] {
			if earlier-1 > tile-1 { // the gap wraps round to the highest number
				changes++
			}
		}
	}
	return changes%2 == 0
}

// offset returns how far down and to the right one cell is from another.
func (b Board) offset(from, to int) (rows, cols int) {
	size := b.Size()
	return to/size - from/size, to%size - from%size
}
