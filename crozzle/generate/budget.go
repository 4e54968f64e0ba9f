package generate

import (
	"sync/atomic"
	"time"
)

// workPerStep makes a step of Options.Steps roughly 20 microseconds of one core.
const workPerStep = 1024

// budget is the time and work that all the workers share.
type budget struct {
	began    time.Time
	time     time.Duration // 0 for no limit
	steps    int64         // likewise
	least    int           // the work that the first worker does even if the budget is spent
	work     atomic.Int64
	ended    atomic.Bool
	reserved atomic.Int64 // nanoseconds kept for checking the result
}

func newBudget(limit time.Duration, steps int64) *budget {
	return &budget{began: time.Now(), time: limit, steps: steps}
}

// elapsed is never zero. Windows' clock ticks coarsely, and the least time limit must be spent at once there too.
func (b *budget) elapsed() time.Duration { return max(time.Since(b.began), time.Nanosecond) }

// isBrief reports whether the budget is too small to build a large grid more than once.
func (b *budget) isBrief() bool {
	const briefTime, briefSteps = 500 * time.Millisecond, 25_000
	return b.time > 0 && b.time < briefTime || b.steps > 0 && b.steps < briefSteps
}

// renew restarts the budget, with its limits multiplied. No worker may be running.
func (b *budget) renew(multiple int64) {
	b.began, b.time, b.steps = time.Now(), b.time*time.Duration(multiple), b.steps*multiple
	b.work.Store(0)
}

// reserve ends the search early enough to leave this much of its time.
func (b *budget) reserve(d time.Duration) { b.reserved.Store(int64(d)) }

// end marks the budget as spent, for when there is nothing more to find.
func (b *budget) end() { b.ended.Store(true) }

// used returns the share of the budget that has gone. It stops at 1, so that any work which must be done after that
// does not depend on the clock.
func (b *budget) used() (share float64) {
	if b.ended.Load() {
		return 1
	}
	if b.time > 0 {
		share = float64(b.elapsed()+time.Duration(b.reserved.Load())) / float64(b.time)
	}
	if b.steps > 0 {
		share = max(share, float64(b.work.Load())/workPerStep/float64(b.steps))
	}
	return min(share, 1)
}
