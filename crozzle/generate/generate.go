// Package generate searches for the valid crozzle with the highest score.
//
// [Run] builds a whole grid, perhaps round words that must stay, [Pack] finds a
// small grid for every word of a list, and [Hint] suggests one word. They work
// under any configuration, and every grid that they return has passed [crozzle.Check].
package generate

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/tuning"
)

// DefaultTime is how long Run searches if neither the options nor the configuration say.
const DefaultTime = 10 * time.Second

// ErrNotFound is the error when a search ends without a result, though one may exist.
var ErrNotFound = errors.New("no valid crozzle was found")

// Aim is what makes one grid better than another.
type Aim int

// The aims of Run.
const (
	HighestScore Aim = iota
	MostWords        // as many of the list's words as will fit, and then the highest score
)

// Options control a search. The zero value starts from an empty grid and uses every core.
type Options struct {
	// Aim ranks the results. Under MostWords, "scores no less" below means that
	// the result has more words, or as many and no fewer points.
	Aim Aim
	// Time and Steps limit the search; it ends at whichever comes first. With
	// neither, it takes the configuration's RuntimeLimit, or else DefaultTime.
	Time time.Duration
	// Steps is a budget of work. With one thread and no Time, the same Seed
	// always gives the same result.
	Steps   int64
	Seed    uint64
	Threads int // 0 means one for each core

	// Keep lists words that the result must have, where they are. They may lie in
	// several groups, or side by side with the words across them still missing.
	// If they are a valid crozzle and there is no Start, the result scores no less.
	Keep []crozzle.Placement
	// Start is a grid to improve on. If it is valid and has the words of Keep,
	// the result scores no less. If not, its sound words are a starting point.
	Start []crozzle.Placement

	// Progress is called with results that never get worse, on the goroutine that called
	// Run, and once more if the last is proven best. The last call has the result that Run returns.
	Progress func(Best)

	// Tuning replaces the constants of the search. It is for the program that tunes them; others leave it nil.
	Tuning *tuning.Constants
}

// Best is a valid crozzle that a search has found.
type Best struct {
	Placements []crozzle.Placement // across by row, then down by column
	Score      int
	Elapsed    time.Duration   // from the start of the search until it was reported
	Result     *crozzle.Result // the checker's verdict, with the grid
	Proven     bool            // no better result exists, so the search has ended early
}

// Unplaced returns the words of the list that are not in the grid, in the list's order.
func (b Best) Unplaced() []string {
	placed := make(map[string]bool, len(b.Placements))
	for _, p := range b.Placements {
		placed[p.Word] = true
	}
	return slices.DeleteFunc(slices.Clone(b.Result.Puzzle.Words.All()), func(word string) bool { return placed[word] })
}

// Run searches for the best crozzle of the puzzle's size, rules and word list.
// It ignores the puzzle's own placements: pass them as Keep or Start.
//
// If ctx ends, Run returns the best so far. It fails with a *RuleError if it
// can show that the rules cannot be met, and with ErrNotFound if it has found nothing.
func Run(ctx context.Context, puzzle crozzle.Puzzle, opts Options) (Best, error) {
	if opts.Time <= 0 && opts.Steps <= 0 {
		opts.Time = cmp.Or(puzzle.Config.RuntimeLimit, DefaultTime)
	}
	budget := newBudget(opts.Time, opts.Steps)
	if err := checkSize(puzzle); err != nil {
		return Best{}, err
	}
	p := newProblem(puzzle)
	if opts.Aim == MostWords {
		const leastSteps = 2000 // enough that a slow machine leaves out no word of a crossword that has ample room
		p.rules.WordsFirst, budget.least = true, leastSteps*workPerStep
	}
	if err := p.checkRules(); err != nil {
		return Best{}, err
	}
	grid, err := p.placeGiven(opts.Keep, opts.Start)
	if err != nil {
		return Best{}, err
	}

	p.tuning = cmp.Or(opts.Tuning, p.tuning)
	given := grid.appendPieces(nil)
	search := newExhaustive(newStrategy(grid, budget), p, given, budget)
	done := startWorkers(ctx, search, budget, opts)
	r := reporter{puzzle: p.filled, budget: budget, search: search, progress: opts.Progress}
	best, err := r.run(done)
	if !search.isProven() {
		return best, err
	}
	if errors.Is(err, ErrNotFound) {
		return best, noGridExists(len(opts.Keep) > 0)
	}
	best.Proven = err == nil
	if best.Proven && opts.Progress != nil {
		opts.Progress(best)
	}
	return best, err
}

// strategy is a way of using the beam search on a grid. Its methods may be called concurrently.
type strategy interface {
	// improve makes one attempt at a better grid.
	improve(w *worker)
	// best returns the standing of the best grid so far, and a copy of its words if wanted says so.
	best(wanted func(standing) bool) ([]piece, standing)
}

// newStrategy chooses between a population of whole grids and a patchwork of windows. If the list is too short to fill
// the grid, it searches only a corner that has ample room.
func newStrategy(grid *layout, b *budget) strategy {
	const (
		briefCells = 400    // the first search of a larger grid takes too much of a brief budget
		mostShort  = 10_000 // words: a longer list is slow to search all at once
		mostCells  = 10_000 // beyond this, a long list does better if threads share one grid
	)
	room, given := grid.ampleRoom(), grid.appendPieces(nil)
	shortList := grid.supply() <= mostShort
	if !room.contains(grid.bounds(given).grown(grid.longest).within(grid.whole())) {
		room, shortList = grid.whole(), false
	}
	// Windows fill a grid a part at a time, so in a brief search they would leave out words that have room.
	brief := b.isBrief() && !grid.rules.WordsFirst
	if room.cells() > briefCells && brief || room.cells() > mostCells && !shortList {
		return newPatchwork(grid, b)
	}
	cropped := newLayout(grid.cropped(room))
	cropped.set(given)
	return newPopulation(cropped, b)
}

// startWorkers runs a strategy on several threads, and returns a channel that is closed when all have finished.
func startWorkers(ctx context.Context, search strategy, b *budget, opts Options) <-chan struct{} {
	threads := runtime.GOMAXPROCS(0)
	if opts.Threads > 0 {
		threads = opts.Threads
	}
	var workers sync.WaitGroup
	for i := range threads {
		workers.Go(func() {
			w := newWorker(ctx, b, opts.Seed, i, threads)
			for w.spend(0) {
				search.improve(w)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		workers.Wait()
		close(done)
	}()
	return done
}
