// Package corners holds the rules and the solver of Corners, Kevin Lerman's
// game of toggling rectangles until every square has the same colour.
package corners

import (
	"errors"
	"fmt"

	"puzzlebox/model"
)

// Game is a game of Corners in play.
type Game = model.Game[Board, Move]

// The range of levels. A level is the number of rectangles in a deal, and its par.
const (
	MinLevel = 2
	MaxLevel = 5
)

// maxSide is the most rows or columns that a grid can have. The least is 3:
// from there on, every position can be solved.
const maxSide = 12

// Grid is the shape of a board.
type Grid struct{ Rows, Cols int }

// The grids that the game is played on.
var (
	Small = Grid{Rows: 8, Cols: 8}
	Large = Grid{Rows: 12, Cols: 12}
	Grids = []Grid{Small, Large}
)

// String returns the grid's shape, as in "8×8".
func (g Grid) String() string { return fmt.Sprintf("%d×%d", g.Rows, g.Cols) }

// Contains reports whether a square is on the grid.
func (g Grid) Contains(s Square) bool {
	return s.Row >= 0 && s.Row < g.Rows && s.Col >= 0 && s.Col < g.Cols
}

// Square is a place on the grid, counted from 0 at the top left.
type Square struct{ Row, Col int }

// Move toggles a rectangle. Its edges are the outermost rows and columns inside it.
type Move struct {
	Top    int `json:"top"`
	Left   int `json:"left"`
	Bottom int `json:"bottom"`
	Right  int `json:"right"`
}

// The reasons why two squares make no move.
var (
	ErrSameRow    = errors.New("the corners must be in different rows")
	ErrSameColumn = errors.New("the corners must be in different columns")
)

// Span returns the move that has a and b as opposite corners. If that is not
// a legal move, it returns the same rectangle and the reason.
func Span(a, b Square) (Move, error) {
	move := Move{
		Top: min(a.Row, b.Row), Left: min(a.Col, b.Col),
		Bottom: max(a.Row, b.Row), Right: max(a.Col, b.Col),
	}
	return move, move.check()
}

func (m Move) check() error {
	switch {
	case m.Top >= m.Bottom:
		return ErrSameRow
	case m.Left >= m.Right:
		return ErrSameColumn
	}
	return nil
}

// Corners returns the top-left and bottom-right squares of the rectangle.
func (m Move) Corners() (topLeft, bottomRight Square) {
	return Square{m.Top, m.Left}, Square{m.Bottom, m.Right}
}

// Contains reports whether the move toggles a square.
func (m Move) Contains(s Square) bool {
	return s.Row >= m.Top && s.Row <= m.Bottom && s.Col >= m.Left && s.Col <= m.Right
}

// Steps returns 1: every move counts the same against par.
func (Move) Steps() int { return 1 }

// Board is an immutable position. Boards can be compared with ==.
type Board struct {
	grid  Grid
	level int
	red   [maxSide]uint16 // a bit for each column of each row
}

// Grid returns the board's shape.
func (b Board) Grid() Grid { return b.grid }

// Level returns the level at which the board was dealt.
func (b Board) Level() int { return b.level }

// Red reports whether a square on the grid is red rather than blue.
func (b Board) Red(s Square) bool { return b.red[s.Row]>>s.Col&1 == 1 }

// Solved reports whether all the squares have one colour, either colour.
func (b Board) Solved() bool {
	for _, row := range b.red[:b.grid.Rows] {
		if row != b.red[0] {
			return false
		}
	}
	return b.grid != Grid{} && (b.red[0] == 0 || b.red[0] == 1<<b.grid.Cols-1)
}

// WinIsFinal returns true: a win in Corners cannot be undone.
func (Board) WinIsFinal() bool { return true }

// Apply returns the board with a rectangle toggled.
func (b Board) Apply(move Move) (Board, error) {
	if err := move.check(); err != nil {
		return b, err
	}
	if from, to := move.Corners(); !b.grid.Contains(from) || !b.grid.Contains(to) {
		return b, errors.New("the rectangle is not on the grid")
	}
	b.toggle(move)
	return b, nil
}

func (b *Board) toggle(move Move) {
	for row := move.Top; row <= move.Bottom; row++ {
		b.red[row] ^= 1<<(move.Right+1) - 1<<move.Left
	}
}
