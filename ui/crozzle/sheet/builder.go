package sheet

import (
	"context"
	"runtime"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui/activity"
)

// typingPause is how long a list must rest before its words are placed.
var typingPause = 300 * time.Millisecond

// SearchBudget limits the search for a grid. Tests make it smaller.
var SearchBudget = generate.Options{Time: worksheet.DefaultTime}

// builder keeps a grid and its pages up to date with a list and settings.
type builder struct {
	env *activity.Env
	// placed is called when the grid has changed.
	placed func()
	// keepsGrid is set for a crozzle's grid, which is never laid out afresh unasked.
	keepsGrid bool

	list     []entries.Entry
	settings worksheet.Settings
	// puzzle is the last grid, which may be for an earlier list.
	puzzle crozzle.Puzzle
	grid   *worksheet.Grid

	// printout is the pages as last set, or nil, and err why there are none.
	printout *printout
	err      error

	placing activity.Job[crozzle.Puzzle]
	// sought is the list that placing is for.
	sought      []entries.Entry
	typesetting activity.Job[*printout]
}

// printout is a sheet set out, with all that there is to say about it.
type printout struct {
	*worksheet.Sheet
	layout             worksheet.Layout
	summary            string
	unclued            []entries.Entry
	uncluedMessage     string
	fontErr            error
	plainLettersMayFit bool
}

func (b *builder) busy() bool { return b.placing.Running() || b.typesetting.Running() }

// fits reports whether the grid is one for the list.
func (b *builder) fits() bool {
	return len(b.puzzle.Placements) > 0 && len(b.list) == b.puzzle.Words.Len() &&
		!slices.ContainsFunc(b.list, func(e entries.Entry) bool { return !b.puzzle.Words.Contains(e.Word) })
}

func (b *builder) update(list []entries.Entry, settings worksheet.Settings) {
	b.list, b.settings = list, settings
	switch {
	case b.placing.Running() && entries.SameWords(list, b.sought):
	case b.fits():
		b.placing.Cancel()
		b.typeset()
	case len(list) < 2:
		b.stop()
		b.printout, b.err = nil, nil
	default:
		old, keep := b.puzzle, b.keepsGrid
		b.place(typingPause, func(ctx context.Context, search generate.Options) (crozzle.Puzzle, error) {
			if keep {
				return worksheet.Mend(ctx, old, list)
			}
			return worksheet.Rearrange(ctx, old, list, settings, search)
		})
	}
}

func (b *builder) anotherLayout() {
	old, list, settings := b.puzzle, b.list, b.settings
	b.place(0, func(ctx context.Context, search generate.Options) (crozzle.Puzzle, error) {
		return worksheet.Another(ctx, old, list, settings, search)
	})
}

func (b *builder) stop() {
	b.placing.Cancel()
	b.typesetting.Cancel()
}

func (b *builder) place(pause time.Duration, arrange func(context.Context, generate.Options) (crozzle.Puzzle, error)) {
	search := SearchBudget
	search.Seed, search.Threads = b.env.Rand.Uint64(), max(1, runtime.GOMAXPROCS(0)-1) // one core is for typing
	b.stop()
	b.sought, b.err = b.list, nil
	b.placing.Start(b.env, func(ctx context.Context, _ func(crozzle.Puzzle)) (crozzle.Puzzle, error) {
		select {
		case <-time.After(pause):
			return arrange(ctx, search)
		case <-ctx.Done():
			return crozzle.Puzzle{}, ctx.Err()
		}
	}, func(p crozzle.Puzzle, err error) {
		if err != nil {
			b.printout, b.err = nil, err
			return
		}
		b.puzzle, b.grid = p, nil
		b.placed()
		b.typeset()
	})
}

// typeset makes the pages. The grid is kept from one time to the next, with a fill-in's starters.
func (b *builder) typeset() {
	puzzle, grid, list, settings := b.puzzle, b.grid, b.list, b.settings
	b.typesetting.Start(b.env, func(context.Context, func(*printout)) (*printout, error) {
		if grid == nil {
			var err error
			grid, err = worksheet.NewGrid(puzzle)
			if err != nil {
				return nil, err
			}
		}
		return newPrintout(worksheet.New(grid, list, settings), list), nil
	}, func(p *printout, err error) {
		b.printout, b.err, b.grid = p, err, grid
	})
}

func newPrintout(s *worksheet.Sheet, list []entries.Entry) *printout {
	const mostNamed = 8
	return &printout{
		Sheet:              s,
		layout:             s.Layout(),
		summary:            s.Summary(),
		unclued:            s.Unclued(),
		uncluedMessage:     s.UncluedMessage(mostNamed),
		fontErr:            s.CheckFont(),
		plainLettersMayFit: entries.Accented(s.Unplaced()) && !entries.Plain(list),
	}
}
