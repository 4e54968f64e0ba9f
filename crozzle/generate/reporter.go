package generate

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"puzzlebox/crozzle"
)

// Checking a huge grid takes a noticeable time, so a search ends early by the time of checksReserved checks: one that
// may be under way, the final one, and about as long again for the caller to save the result.
const checksReserved = 3

// reporter passes a search's improvements through the checker.
type reporter struct {
	// puzzle returns the crozzle that some words make.
	puzzle   func([]piece) crozzle.Puzzle
	budget   *budget
	search   strategy
	progress func(Best)
	best     Best
	standing standing      // of best
	cost     time.Duration // of the last check
}

// run reports improvements until done is closed, and returns the last.
func (r *reporter) run(done <-chan struct{}) (Best, error) {
	// Checking a large grid takes long, so it is done less often.
	const shortestPause, pausePerCost = 20 * time.Millisecond, 8
	var err error
	for running := true; running; {
		select {
		case <-done:
			running = false
		case <-time.After(max(shortestPause, pausePerCost*r.cost)):
		}
		err = cmp.Or(err, r.report(!running))
	}
	if err == nil && r.best.Result == nil {
		err = ErrNotFound
	}
	return r.best, err
}

// report checks the search's best grid, if it is better than the last. The final report also takes a different grid of
// the same standing, because otherwise the result would depend on when the earlier reports happened to be made.
func (r *reporter) report(final bool) error {
	wanted := func(s standing) bool {
		return s.flaws == 0 && (r.best.Result == nil || s.beats(r.standing) || final)
	}
	pieces, standing := r.search.best(wanted)
	if !wanted(standing) {
		return nil
	}
	began := time.Now()
	puzzle := r.puzzle(pieces)
	if r.best.Result != nil && slices.Equal(puzzle.Placements, r.best.Placements) {
		return nil
	}
	result := crozzle.Check(puzzle)
	if !result.Valid() {
		return fmt.Errorf("the generator made an invalid crozzle: %s", result.Problems[0].Message)
	}
	r.cost = time.Since(began)
	r.budget.reserve(checksReserved * r.cost)
	r.best = Best{
		Placements: slices.Clip(puzzle.Placements),
		Score:      result.Score.Total(),
		Elapsed:    r.budget.elapsed(),
		Result:     result,
	}
	r.standing = standing
	if r.progress != nil {
		r.progress(r.best)
	}
	return nil
}
