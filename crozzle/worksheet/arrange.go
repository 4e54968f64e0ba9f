package worksheet

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

// DefaultTime is how long a grid is searched for.
const DefaultTime = 2 * time.Second

// Errors of Arrange.
var (
	ErrTooFew     = errors.New("a puzzle needs two answers or more")
	ErrNoCrossing = errors.New("no two of the answers can cross, as they have no letter in common")
	ErrNoRoom     = errors.New("no two of the answers can cross in a grid of that size")
)

// Arrange places as many of the entries as can be joined. With no rows and columns
// given, the grid is as small as can be found, in a shape that suits the page.
func Arrange(
	ctx context.Context, list []entries.Entry, settings Settings, rows, columns int, search generate.Options,
) (crozzle.Puzzle, error) {
	if len(list) < 2 {
		return crozzle.Puzzle{}, ErrTooFew
	}
	puzzle := crozzle.Puzzle{Rows: rows, Columns: columns, Config: entries.Rules(list), Words: entries.Words(list)}
	var best generate.Best
	var err error
	if rows > 0 {
		search.Aim = generate.MostWords
		best, err = generate.Run(ctx, puzzle, search)
	} else {
		best, err = pack(ctx, puzzle, list, settings, search)
	}
	rule, _ := errors.AsType[*generate.RuleError](err)
	noGrid := errors.Is(err, generate.ErrNotFound) || rule != nil && rule.Rule == generate.AllRules
	switch {
	case err == nil:
		best.Result.Puzzle.Config = puzzle.Config // without any limit that pack has added
		return best.Result.Puzzle, nil
	case ctx.Err() != nil:
		return crozzle.Puzzle{}, ctx.Err()
	case !shareALetter(list):
		return crozzle.Puzzle{}, ErrNoCrossing
	case noGrid && rows > 0:
		return crozzle.Puzzle{}, ErrNoRoom
	default:
		return crozzle.Puzzle{}, err
	}
}

// Another arranges the entries in a grid that is not the old one. A few words have only one
// smallest grid, so if the search comes to that again, it is turned over: across becomes down.
func Another(
	ctx context.Context, old crozzle.Puzzle, list []entries.Entry, settings Settings, search generate.Options,
) (crozzle.Puzzle, error) {
	p, err := Arrange(ctx, list, settings, 0, 0, search)
	isNew := func(w crozzle.Placement) bool { return !slices.Contains(old.Placements, w) }
	if err != nil || slices.ContainsFunc(p.Placements, isNew) {
		return p, err
	}
	p.Rows, p.Columns, p.Placements = p.Columns, p.Rows, slices.Clone(p.Placements)
	for i, w := range p.Placements {
		p.Placements[i] = crozzle.PlaceAt(w.Word, crozzle.Cell{Row: w.Column, Column: w.Row}, w.Direction.Other())
	}
	return p, nil
}

func shareALetter(list []entries.Entry) bool {
	first := map[rune]int{}
	for i, e := range list {
		for _, letter := range e.Word {
			if owner, seen := first[letter]; seen && owner != i {
				return true
			}
			first[letter] = i
		}
	}
	return false
}

// pack returns the smallest grid that it finds. If the entries can fit on a page in squares large enough to write in,
// the grid is kept narrow enough for that.
func pack(
	ctx context.Context, p crozzle.Puzzle, list []entries.Entry, settings Settings, search generate.Options,
) (generate.Best, error) {
	shape, columns := frameFor(list, settings)
	if columns > 0 {
		p.Config.Columns.Max = columns
	}
	return generate.Pack(ctx, p.Config, p.Words, shape, search)
}

// frameFor returns the columns ÷ rows of a grid that fills what the clues leave of the page, and the most columns that
// keep its squares large enough to write in. That is 0 if the entries are too many or too long for such squares.
func frameFor(list []entries.Entry, settings Settings) (shape float64, columns int) {
	const (
		squaresPerLetter = 1.5
		usual, widest    = 1.2, 1.9
		// leeway is how much wider than asked a grid is likely to come out.
		leeway = 1.15
	)
	squares, longest := 0.0, 0
	for _, e := range list {
		length := utf8.RuneCountInString(e.Word)
		squares, longest = squares+squaresPerLetter*float64(length), max(longest, length)
	}
	// The clues are measured with a stand-in for the grid, whose words go across and down by turns and do not touch.
	standIn := crozzle.Puzzle{Rows: len(list) + longest + 1, Columns: len(list) + longest + 1}
	for i, e := range list {
		d := crozzle.Directions[i%2]
		start := crozzle.Cell{}.Step(d.Other(), i)
		standIn.Placements = append(standIn.Placements, crozzle.PlaceAt(e.Word, start.Step(d, len(list)), d))
	}
	grid, err := NewGrid(standIn)
	if err != nil { // the list is too long for any page
		return usual, 0
	}
	s := NewSheet([]*Grid{grid}, list, settings)
	pageWidth, pageHeight := s.Paper.size()
	t := newTypesetter(s, pageWidth, pageHeight)
	_, top := t.firstPage(s.versions[0], false)
	height, most := t.bottom-top, math.Floor(t.room/smallestPitch)

	shape = t.room / height // large print gives the grid a page of its own, if need be
	if !s.LargePrint {
		left := height - heightOf(t.underGrid(s.versions[0], t.runningOn.size, divisions[0]))
		shape = max(shape, min(max(t.room/max(left, 1), usual), widest, most*most/squares/leeway))
	}
	if squares > most*height/smallestPitch || float64(longest) > most {
		return shape, 0
	}
	return shape, int(most)
}
