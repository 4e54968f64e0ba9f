package worksheet

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/worksheet/internal/fillin"
)

// Grid is a puzzle's numbered squares, with no empty margin. It is not changed once made.
type Grid struct {
	Rows, Columns int

	words   []crozzle.Placement // by number
	letters map[crozzle.Cell]rune
	numbers map[crozzle.Cell]int
	// starters is worked out when it is first needed, as a crossword has none.
	starters func() []crozzle.Cell
}

// NewGrid numbers the words of a crozzle. A letter that is in no word is left out.
func NewGrid(p crozzle.Puzzle) (*Grid, error) {
	letters := crozzle.NewGrid(p.Rows, p.Columns, p.Placements)
	p.Placements = letters.Words()
	if len(p.Placements) == 0 {
		return nil, errors.New("the grid has no words yet")
	}
	p = cropped(p)
	placements := p.Placements
	slices.SortStableFunc(
		placements,
		func(a, b crozzle.Placement) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) },
	)

	g := &Grid{
		Rows:    p.Rows,
		Columns: p.Columns,
		words:   placements,
		letters: map[crozzle.Cell]rune{},
		numbers: map[crozzle.Cell]int{},
	}
	for _, w := range placements {
		if g.numbers[w.Start()] == 0 {
			g.numbers[w.Start()] = len(g.numbers) + 1
		}
		maps.Insert(g.letters, w.Letters())
	}
	g.starters = sync.OnceValue(func() []crozzle.Cell {
		cells, _ := fillin.Starters(placements)
		return cells
	})
	return g, nil
}

// square is what a page shows in a square of the grid.
type square struct {
	number int    // or 0
	letter string // or ""
}

func (s *Sheet) starters() []crozzle.Cell {
	if s.Kind != FillIn {
		return nil
	}
	return s.grid.starters()
}

// squares returns the puzzle, or its key, by row and column. Where there is no square it has nil.
func (s *Sheet) squares(key bool) [][]*square {
	rows := make([][]*square, s.grid.Rows)
	for i := range rows {
		rows[i] = make([]*square, s.grid.Columns)
	}
	for cell, letter := range s.grid.letters {
		q := &square{}
		if s.Kind == Crossword {
			q.number = s.grid.numbers[cell]
		}
		if key {
			q.letter = string(letter)
		}
		rows[cell.Row][cell.Column] = q
	}
	for _, cell := range s.starters() {
		rows[cell.Row][cell.Column].letter = string(s.grid.letters[cell])
	}
	return rows
}
