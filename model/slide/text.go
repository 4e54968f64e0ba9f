package slide

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebox/model"
)

const idKind = "slide"

// ID returns the board's game ID. Its number is the arrangement's place in
// dictionary order. It leaves out the rule, so both games can play it.
func (b Board) ID() string {
	rank := new(big.Int)
	tiles := b.tiles[:b.Cells()]
	for cell, tile := range tiles {
		smaller := int64(0)
		for _, later := range tiles[cell:] {
			if later < tile {
				smaller++
			}
		}
		rank.Mul(rank, big.NewInt(int64(len(tiles)-cell))).Add(rank, big.NewInt(smaller))
	}
	return model.ID{Kind: idKind, Rows: b.Size(), Cols: b.Size(), Position: rank}.String()
}

// ParseID returns the board that a game ID names, or the reason why it cannot
// be played. It also takes a list of tiles, as [ParseTiles] does.
func ParseID(text string, rule Rule) (Board, error) {
	parse := parseCode
	if len(text) <= model.MaxIDLength && strings.IndexFunc(strings.TrimSpace(text), unicode.IsDigit) == 0 {
		parse = ParseTiles
	}
	board, err := parse(text, rule)
	if err == nil && board.Solved() {
		return Board{}, model.ErrAlreadySolved
	}
	return board, err
}

func parseCode(text string, rule Rule) (Board, error) {
	id, err := model.ParseID(text, idKind)
	if err != nil {
		return Board{}, err
	}
	if id.Rows != id.Cols || id.Rows < MinSize || id.Rows > MaxSize {
		return Board{}, fmt.Errorf("the board must be square, with %d to %d tiles a side, not %d×%d",
			MinSize, MaxSize, id.Rows, id.Cols)
	}
	var tiles []int // built from the last cell back
	rest, digit := id.Position, new(big.Int)
	for base := 1; base <= id.Rows*id.Cols; base++ {
		rest.DivMod(rest, big.NewInt(int64(base)), digit)
		tile := int(digit.Int64())
		for i, later := range tiles {
			if later >= tile {
				tiles[i]++
			}
		}
		tiles = append(tiles, tile)
	}
	if rest.Sign() != 0 {
		return Board{}, errors.New("the game ID's code is too long for its size")
	}
	slices.Reverse(tiles)
	return New(tiles, rule)
}

// ParseTiles reads N×N numbers by rows, with 0 for the gap, set apart by white
// space or commas.
func ParseTiles(text string, rule Rule) (Board, error) {
	var tiles []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		tile, err := strconv.Atoi(field)
		if err != nil {
			return Board{}, fmt.Errorf("%.20q is not a tile's number", field)
		}
		tiles = append(tiles, tile)
	}
	return New(tiles, rule)
}

// String lists the tiles as [ParseTiles] reads them.
func (b Board) String() string {
	tiles := make([]string, b.Cells())
	for cell := range tiles {
		tiles[cell] = strconv.Itoa(b.Tile(cell))
	}
	return strings.Join(tiles, " ")
}

type savedBoard struct {
	ID   string `json:"id"`
	Rule Rule   `json:"rule"`
}

// MarshalJSON writes the board's game ID and rule.
func (b Board) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedBoard{ID: b.ID(), Rule: b.rule})
}

// UnmarshalJSON reads and checks what MarshalJSON writes.
func (b *Board) UnmarshalJSON(data []byte) error {
	var saved savedBoard
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	board, err := parseCode(saved.ID, saved.Rule)
	if err == nil {
		*b = board
	}
	return err
}
