package worksheet

import (
	"context"
	"errors"
	"slices"
	"time"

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
	ctx context.Context,
	list []entries.Entry,
	settings Settings,
	rows, columns int,
	search generate.Options,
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
		best, err = pack(ctx, puzzle, list, settings.Resolved(list), search)
	}
	rule, _ := errors.AsType[*generate.RuleError](err)
	noGrid := errors.Is(err, generate.ErrNotFound) || rule != nil && rule.Rule == generate.AllRules
	switch {
	case err == nil:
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
	ctx context.Context,
	old crozzle.Puzzle,
	list []entries.Entry,
	settings Settings,
	search generate.Options,
) (crozzle.Puzzle, error) {
	p, err := Arrange(ctx, list, settings, 0, 0, search)
	if err != nil ||
		slices.ContainsFunc(
			p.Placements,
			func(w crozzle.Placement) bool { return !slices.Contains(old.Placements, w) },
		) {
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

// pack returns the smallest grid that is found or, if that is too wide for squares to write in, one nearly as small
// that is not.
func pack(
	ctx context.Context,
	p crozzle.Puzzle,
	list []entries.Entry,
	settings Settings,
	search generate.Options,
) (generate.Best, error) {
	width, _ := settings.Paper.size()
	columns := int((width - 2*margin) / smallestPitch)
	var narrow generate.Best
	report := search.Progress
	search.Progress = func(best generate.Best) {
		if best.Result.Puzzle.Columns <= columns {
			narrow = best
		}
		if report != nil {
			report(best)
		}
	}
	best, err := generate.Pack(ctx, p.Config, p.Words, shape(list, settings, columns), search)
	area := func(b generate.Best) float64 { return float64(b.Result.Puzzle.Rows * b.Result.Puzzle.Columns) }
	const worthIt = 1.1
	if err == nil && len(narrow.Placements) == len(best.Placements) && area(narrow) <= worthIt*area(best) {
		best = narrow
	}
	return best, err
}

// shape returns the columns ÷ rows of a grid that fills what the clues leave of the page, within so many columns if it
// can.
func shape(list []entries.Entry, settings Settings, columns int) float64 {
	const (
		squaresPerLetter = 1.5
		usual, widest    = 1.2, 1.9
		// leeway is how much wider than asked a grid is likely to come out.
		leeway = 1.15
	)
	s := &Sheet{Settings: settings, bank: slices.Clone(list)}
	entries.Sort(s.bank)
	squares := 0.0
	for i, e := range list {
		s.answers = append(s.answers, answer{e, i + 1, crozzle.Directions[i%2]})
		squares += squaresPerLetter * float64(letterCount(e))
	}
	t := newTypesetter(s)
	height := t.bottom - t.head(t.newPage(), s.Instruction, true)
	ways := t.arrangements(10)
	left := height - totalHeight(ways[min(1, len(ways)-1)])
	wished := min(max(t.room/max(left, 1), usual), widest)
	return max(min(wished, float64(columns*columns)/squares/leeway), t.room/height)
}
