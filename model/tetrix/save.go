package tetrix

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Restore checks a state, and returns a game that continues from it with no keys held.
func Restore(s State) (*Game, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	return fromState(s), nil
}

func fromState(s State) *Game {
	g := &Game{State: s, Repeat: DefaultRepeat()}
	g.setSpeed()
	return g
}

func (s *State) check() error {
	if err := s.Rules.Check(); err != nil {
		return err
	}
	switch {
	case s.Rules != s.Rules.Effective() || s.Well.Width() != s.Rules.Width:
		return errors.New("the well does not suit the rules")
	case s.Well.fullRows() > 0:
		return errors.New("the well has a full row")
	case !s.Piece.valid() || s.Piece.Turn < 0 || s.Piece.Turn > 3:
		return errors.New("the falling shape is unknown")
	case s.Held != Block{} && !s.Held.valid():
		return errors.New("the held shape is unknown")
	case !s.Over && !s.Well.Fits(s.Piece):
		return errors.New("the falling shape has no room")
	case !s.Motion.valid():
		return errors.New("the falling shape's timers are out of range")
	case s.Score < 0 || slices.ContainsFunc(append([]int{s.Dealt, s.Rows, s.Streak}, s.Landed[:]...), absurd):
		return errors.New("a count is out of range")
	case s.Finished() && !s.Over:
		return errors.New("the race goes on past its end")
	}
	return s.Tally.check()
}

// absurd reports a count that years of play could not reach.
func absurd(count int) bool { return count < 0 || count > 100_000_000 }

func (b Block) valid() bool { return b.Kind >= I && b.Kind <= Z && b.Colour < Colours }

func (m Motion) valid() bool {
	timer := func(d time.Duration) bool { return d >= 0 && d <= time.Second }
	return timer(m.Falling) && timer(m.Resting) && m.Resets >= 0 && m.Resets <= maxResets &&
		m.Lowest >= 0 && m.Lowest < maxRows
}

const emptyCell = ".."

// MarshalJSON writes the rows from the highest block's down to the floor's. A
// cell is its kind's letter and its colour's digit, or two dots.
func (w Well) MarshalJSON() ([]byte, error) {
	var rows []string
	for _, cells := range slices.Backward(w.cells[:max(w.Top(), 1)]) {
		row := make([]byte, 0, 2*w.width)
		for _, block := range cells[:w.width] {
			if block.Empty() {
				row = append(row, emptyCell...)
			} else {
				row = append(row, kindLetters[block.Kind-I], '0'+block.Colour)
			}
		}
		rows = append(rows, string(row))
	}
	return json.Marshal(rows)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (w *Well) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	if len(rows) == 0 {
		return errors.New("the well has no rows")
	}
	well := NewWell(len(rows[0]) / 2)
	if well.width < MinWidth || well.width > MaxWidth || len(rows) > well.rows() {
		return fmt.Errorf("a well can't have %d columns and %d rows", well.width, len(rows))
	}
	for i, row := range rows {
		if len(row) != 2*well.width {
			return errors.New("the well's rows differ in length")
		}
		for x := range well.width {
			cell := row[2*x : 2*x+2]
			if cell == emptyCell {
				continue
			}
			block := Block{Kind: Kind(strings.IndexByte(kindLetters, cell[0]) + 1), Colour: cell[1] - '0'}
			if !block.valid() {
				return fmt.Errorf("the well holds an unknown block %q", cell)
			}
			well.cells[len(rows)-1-i][x] = block
		}
	}
	*w = well
	return nil
}
