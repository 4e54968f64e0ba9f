// Package generate searches for the valid crozzle with the highest score.
//
// [Run] builds a whole grid, perhaps round words that must stay, and [Hint]
// suggests one word. Both work under any configuration, and whatever Run
// returns has passed [crozzle.Check].
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"puzzlebox/crozzle"
)

// DefaultTime is how long Run searches if neither the options nor the configuration say.
const DefaultTime = 10 * time.Second

// ErrNotFound is the error when a search ends without a result, though one may exist.
var ErrNotFound = errors.New("no valid crozzle was found")

// Options control a search. The zero value starts from an empty grid and uses every core.
type Options struct {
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

	// Progress is called with ever better results, on the goroutine that called
	// Run. The last call has the result that Run returns.
	Progress func(Best)
}

// Best is a valid crozzle that a search has found.
type Best struct {
	Placements []crozzle.Placement // across by row, then down by column
	Score      int
	Elapsed    time.Duration   // from the start of the search until it was reported
	Result     *crozzle.Result // the checker's verdict, with the grid
}

// Run searches for the best crozzle of the puzzle's size, rules and word list.
// It ignores the puzzle's own placements: pass them as Keep or Start.
//
// If ctx ends, Run returns the best so far. It fails with a *RuleError if the
// rules plainly cannot be met, and with ErrNotFound if it has found nothing.
func Run(ctx context.Context, puzzle crozzle.Puzzle, opts Options) (Best, error) {
	if opts.Time <= 0 && opts.Steps <= 0 {
		opts.Time = cmp.Or(puzzle.Config.RuntimeLimit, DefaultTime)
	}
	budget := newBudget(opts.Time, opts.Steps)
	if err := checkSize(puzzle); err != nil {
		return Best{}, err
	}
	p := newProblem(puzzle)
	if err := p.checkRules(); err != nil {
		return Best{}, err
	}
	grid, err := p.layGiven(opts.Keep, opts.Start)
	if err != nil {
		return Best{}, err
	}

	search := newStrategy(grid, budget)
	done := startWorkers(ctx, search, budget, opts)
	r := reporter{problem: p, budget: budget, search: search, progress: opts.Progress}
	return r.follow(done)
}

// strategy is a way of using the beam search on a grid. Its methods may be called concurrently.
type strategy interface {
	// improve makes one attempt at a better grid.
	improve(w *worker)
	// best returns the standing of the best grid so far, and a copy of its words if wanted says so.
	best(wanted func(standing) bool) ([]piece, standing)
}

func newStrategy(grid *layout, b *budget) strategy {
	if grid.fitsOneBoard() {
		return newPopulation(grid, b)
	}
	return newPatchwork(grid, b)
}

// startWorkers returns a channel that is closed when they have all finished.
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

// checksReserved ends a search early by the time of so many checks: one that may
// be under way, the last, and about as long again for the caller to save the result.
const checksReserved = 3

// reporter passes a search's improvements through the checker.
type reporter struct {
	*problem
	budget   *budget
	search   strategy
	progress func(Best)
	best     Best
	cost     time.Duration // of the last check
}

func (r *reporter) follow(done <-chan struct{}) (Best, error) {
	// Checking a large grid takes long, so it is done less often.
	const shortestPause, pausePerCost = 20 * time.Millisecond, 8
	var err error
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(max(shortestPause, pausePerCost*r.cost)):
		}
		err = cmp.Or(err, r.report())
	}
	if err == nil && r.best.Result == nil {
		err = ErrNotFound
	}
	return r.best, err
}

func (r *reporter) report() error {
	improved := func(s standing) bool { return s.flaws == 0 && (r.best.Result == nil || s.score > r.best.Score) }
	pieces, standing := r.search.best(improved)
	if !improved(standing) {
		return nil
	}
	began := time.Now()
	puzzle := r.puzzle
	puzzle.Placements = r.placements(pieces)
	result := crozzle.Check(puzzle)
	if !result.Valid() {
		return fmt.Errorf("the generator made an invalid crozzle: %s", result.Problems[0].Message)
	}
	r.cost = time.Since(began)
	r.budget.reserve(checksReserved * r.cost)
	r.best = Best{slices.Clip(puzzle.Placements), result.Score.Total(), r.budget.elapsed(), result}
	if r.progress != nil {
		r.progress(r.best)
	}
	return nil
}
