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

// work keeps a grid and its pages up to date with a list and settings.
type work struct {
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

	// proof is the pages as last set, or nil, and err why there are none.
	proof *proof
	err   error

	placing activity.Job[crozzle.Puzzle]
	// sought is the list that placing is for.
	sought  []entries.Entry
	setting activity.Job[*proof]
}

// proof is a sheet set out, with all that there is to say about it.
type proof struct {
	*worksheet.Sheet
	layout             worksheet.Layout
	summary            string
	unclued            []entries.Entry
	uncluedMessage     string
	fontErr            error
	plainLettersMayFit bool
}

func (w *work) busy() bool { return w.placing.Running() || w.setting.Running() }

// fits reports whether the grid is one for the list.
func (w *work) fits() bool {
	return len(w.puzzle.Placements) > 0 && len(w.list) == w.puzzle.Words.Len() &&
		!slices.ContainsFunc(w.list, func(e entries.Entry) bool { return !w.puzzle.Words.Contains(e.Word) })
}

func (w *work) update(list []entries.Entry, settings worksheet.Settings) {
	w.list, w.settings = list, settings
	switch {
	case w.placing.Running() && entries.SameWords(list, w.sought):
	case w.fits():
		w.placing.Cancel()
		w.set()
	case len(list) < 2:
		w.stop()
		w.proof, w.err = nil, nil
	default:
		old, keep := w.puzzle, w.keepsGrid
		w.place(typingPause, func(ctx context.Context, search generate.Options) (crozzle.Puzzle, error) {
			if keep {
				return worksheet.Mend(ctx, old, list)
			}
			return worksheet.Rearrange(ctx, old, list, settings, search)
		})
	}
}

func (w *work) anotherLayout() {
	old, list, settings := w.puzzle, w.list, w.settings
	w.place(0, func(ctx context.Context, search generate.Options) (crozzle.Puzzle, error) {
		return worksheet.Another(ctx, old, list, settings, search)
	})
}

func (w *work) stop() {
	w.placing.Cancel()
	w.setting.Cancel()
}

func (w *work) place(pause time.Duration, arrange func(context.Context, generate.Options) (crozzle.Puzzle, error)) {
	search := SearchBudget
	search.Seed, search.Threads = w.env.Rand.Uint64(), max(1, runtime.GOMAXPROCS(0)-1) // one core is for typing
	w.stop()
	w.sought, w.err = w.list, nil
	w.placing.Start(w.env, func(ctx context.Context, _ func(crozzle.Puzzle)) (crozzle.Puzzle, error) {
		select {
		case <-time.After(pause):
			return arrange(ctx, search)
		case <-ctx.Done():
			return crozzle.Puzzle{}, ctx.Err()
		}
	}, func(p crozzle.Puzzle, err error) {
		if err != nil {
			w.proof, w.err = nil, err
			return
		}
		w.puzzle, w.grid = p, nil
		w.placed()
		w.set()
	})
}

// set makes the pages. The grid is kept from one time to the next, with a fill-in's starters.
func (w *work) set() {
	puzzle, grid, list, settings := w.puzzle, w.grid, w.list, w.settings
	w.setting.Start(w.env, func(context.Context, func(*proof)) (*proof, error) {
		if grid == nil {
			var err error
			if grid, err = worksheet.NewGrid(puzzle); err != nil {
				return nil, err
			}
		}
		return newProof(worksheet.New(grid, list, settings), list), nil
	}, func(p *proof, err error) {
		w.proof, w.err, w.grid = p, err, grid
	})
}

func newProof(s *worksheet.Sheet, list []entries.Entry) *proof {
	const mostNamed = 8
	return &proof{
		Sheet: s, layout: s.Layout(), summary: s.Summary(), unclued: s.Unclued(), uncluedMessage: s.UncluedMessage(mostNamed),
		fontErr: s.CheckFont(), plainLettersMayFit: entries.Accented(s.Unplaced()) && !entries.Plain(list),
	}
}
