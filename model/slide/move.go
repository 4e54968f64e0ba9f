package slide

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Direction is the way that tiles travel, which is the opposite of the gap's.
type Direction uint8

// The directions. Opposites differ in their lowest bit.
const (
	Up Direction = iota
	Down
	Left
	Right
)

const directionLetters = "UDLR"

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Offset returns how far down and to the right a tile travels.
func (d Direction) Offset() (rows, cols int) {
	switch d {
	case Up:
		return -1, 0
	case Down:
		return 1, 0
	case Left:
		return 0, -1
	default:
		return 0, 1
	}
}

// Move shifts a line of tiles by one cell into the gap. An arrow key or a
// swipe is a move of one tile.
type Move struct {
	Direction Direction
	Tiles     int
}

// Steps returns the number of tiles that the move shifts.
func (m Move) Steps() int { return m.Tiles }

// Split returns the move of the first few tiles, and that of the rest.
func (m Move) Split(steps int) (first, rest Move) {
	return Move{m.Direction, steps}, Move{m.Direction, m.Tiles - steps}
}

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move { return Move{m.Direction.Opposite(), m.Tiles} }

// MarshalText writes the direction's initial and the number of tiles, as in "L3".
func (m Move) MarshalText() ([]byte, error) {
	return strconv.AppendInt([]byte{directionLetters[m.Direction]}, int64(m.Tiles), 10), nil
}

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	if len(text) == 2 && text[1] >= '1' && text[1] <= '9' {
		if direction := strings.IndexByte(directionLetters, text[0]); direction >= 0 {
			*m = Move{Direction(direction), int(text[1] - '0')}
			return nil
		}
	}
	return fmt.Errorf("%.20q is not a move", text)
}

// MoveAt returns the move that a click on a cell makes, if it makes one.
func (b Board) MoveAt(cell int) (move Move, ok bool) {
	move = b.lineFrom(cell)
	return move, b.check(move) == nil
}

// Push returns the moves that shift every tile from a cell to the gap by one: a single move if the rule lets lines
// move, and otherwise one for each tile. There are none unless the cell is in the gap's row or column.
func (b Board) Push(cell int) []Move {
	line := b.lineFrom(cell)
	if line.Tiles > 0 && b.rule == Lines {
		return []Move{line}
	}
	return slices.Repeat([]Move{{line.Direction, 1}}, line.Tiles)
}

// lineFrom returns the move of the tiles from a cell to the gap, whatever the rule. It has no tiles if the two are
// not in line.
func (b Board) lineFrom(cell int) (move Move) {
	if cell < 0 || cell >= b.Cells() {
		return Move{}
	}
	switch rows, cols := b.offset(cell, b.GapCell()); {
	case cols == 0 && rows < 0:
		move = Move{Up, -rows}
	case cols == 0:
		move = Move{Down, rows}
	case rows == 0 && cols < 0:
		move = Move{Left, -cols}
	case rows == 0:
		move = Move{Right, cols}
	}
	return move
}

// Moved returns the cells whose tiles a move would shift, starting next to the
// gap. The last is the one to click. An illegal move shifts none.
func (b Board) Moved(move Move) []int {
	if b.check(move) != nil {
		return nil
	}
	cells := make([]int, move.Tiles)
	for i := range cells {
		cells[i] = b.GapCell() - (i+1)*b.stride(move.Direction)
	}
	return cells
}

// Apply returns the board after a move.
func (b Board) Apply(move Move) (Board, error) {
	if err := b.check(move); err != nil {
		return b, err
	}
	for range move.Tiles {
		b.step(move.Direction)
	}
	return b, nil
}

var (
	errNoTile      = errors.New("there is no tile to move that way")
	errNotAdjacent = errors.New("only a tile next to the gap can move")
)

func (b *Board) check(move Move) error {
	if b.size == 0 || move.Direction > Right || move.Tiles < 1 || move.Tiles > b.room(move.Direction) {
		return errNoTile
	}
	if b.rule == Adjacent && move.Tiles > 1 {
		return errNotAdjacent
	}
	return nil
}

// room returns the number of tiles that could travel in a direction.
func (b *Board) room(d Direction) int {
	row, col, last := b.gap/b.size, b.gap%b.size, b.size-1
	return int([...]uint8{Up: last - row, Down: row, Left: last - col, Right: col}[d])
}

// stride returns the change in a tile's cell number as it travels.
func (b *Board) stride(d Direction) int {
	rows, cols := d.Offset()
	return rows*int(b.size) + cols
}

// step moves one tile, for which there must be room.
func (b *Board) step(d Direction) {
	from := int(b.gap) - b.stride(d)
	b.tiles[b.gap], b.tiles[from] = b.tiles[from], Gap
	b.gap = uint8(from)
}
