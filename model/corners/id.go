package corners

import (
	"errors"
	"fmt"
	"math/big"

	"puzzlebox/model"
)

const idKind = "corners"

// ID returns the board's game ID. Its number is the level followed by a bit
// for each square, so it does not give away the rectangles.
func (b Board) ID() string {
	position := big.NewInt(int64(b.level))
	for _, row := range b.red[:b.grid.Rows] {
		position.Lsh(position, uint(b.grid.Cols)).Or(position, big.NewInt(int64(row)))
	}
	return model.ID{Kind: idKind, Rows: b.grid.Rows, Cols: b.grid.Cols, Position: position}.String()
}

// ParseID returns the board that a game ID names, or the reason why it cannot be played.
func ParseID(text string) (Board, error) {
	id, err := model.ParseID(text, idKind)
	if err != nil {
		return Board{}, err
	}
	board := Board{grid: Grid{Rows: id.Rows, Cols: id.Cols}}
	if board.grid != Small && board.grid != Large {
		return Board{}, fmt.Errorf("the grid must be %v or %v, not %v", Small, Large, board.grid)
	}
	rest, row := id.Position, new(big.Int)
	for r := id.Rows - 1; r >= 0; r-- {
		rest.DivMod(rest, big.NewInt(1<<id.Cols), row)
		board.red[r] = uint16(row.Uint64())
	}
	if !rest.IsInt64() || rest.Int64() < MinLevel || rest.Int64() > MaxLevel {
		return Board{}, errors.New("the game ID names no level of Corners")
	}
	board.level = int(rest.Int64())
	if board.Solved() {
		return Board{}, model.ErrAlreadySolved
	}
	return board, nil
}

// MarshalText writes the board's game ID.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.ID()), nil }

// UnmarshalText reads a game ID.
func (b *Board) UnmarshalText(text []byte) error {
	board, err := ParseID(string(text))
	if err == nil {
		*b = board
	}
	return err
}
