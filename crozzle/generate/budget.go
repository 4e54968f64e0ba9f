package generate

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync/atomic"
	"time"

	"puzzlebox/crozzle/generate/internal/beam"
)

// workPerStep makes a step of Options.Steps about ten microseconds of one core.
const workPerStep = 1024

// budget is the time and work that all the workers share.
type budget struct {
	began    time.Time
	time     time.Duration // 0 for no limit
	steps    int64         // likewise
	work     atomic.Int64
	reserved atomic.Int64 // nanoseconds kept for checking the result
}

func newBudget(limit time.Duration, steps int64) *budget {
	return &budget{began: time.Now(), time: limit, steps: steps}
}

func (b *budget) elapsed() time.Duration { return time.Since(b.began) }

// reserve ends the search early enough for a last check that takes this long.
func (b *budget) reserve(d time.Duration) { b.reserved.Store(int64(d)) }

// used returns the share of the budget that has gone.
func (b *budget) used() (share float64) {
	if b.time > 0 {
		share = float64(b.elapsed()+time.Duration(b.reserved.Load())) / float64(b.time)
	}
	if b.steps > 0 {
		share = max(share, float64(b.work.Load())/workPerStep/float64(b.steps))
	}
	return share
}

// worker is what one goroutine of a search owns.
type worker struct {
	ctx        context.Context
	budget     *budget
	peers      int // workers in all
	random     *rand.Rand
	searcher   beam.Searcher
	vocabulary *vocabulary
	task       beam.Task
	grid       *layout // scratch space
	pieces     []piece // likewise
	searches   int     // since the vocabulary was chosen
	yielded    time.Duration
}

func newWorker(ctx context.Context, b *budget, seed uint64, index, peers int) *worker {
	return &worker{ctx: ctx, budget: b, peers: peers, random: rand.New(rand.NewPCG(seed, uint64(index)))}
}

// spend records work, and reports whether there may be more.
func (w *worker) spend(work int) bool {
	// Left alone, the scheduler would keep a window's frame waiting for 10 ms.
	const turn = time.Millisecond
	if now := w.budget.elapsed(); now-w.yielded > turn {
		w.yielded = now
		runtime.Gosched()
	}
	w.budget.work.Add(int64(work))
	return w.budget.used() < 1 && w.ctx.Err() == nil
}

func (w *worker) use(v *vocabulary) {
	w.vocabulary, w.searches = v, 0
	w.searcher.Use(v.lexicon)
}

// search runs the worker's task, and appends the words that it adds to pieces.
func (w *worker) search(pieces []piece) []piece {
	const setUpWork = 100
	w.spend(setUpWork)
	w.searches++
	w.task.Seed = w.random.Uint64()
	for _, placed := range w.searcher.Search(&w.task, w.spend) {
		pieces = append(pieces, piece{Spot: placed.Spot, word: w.vocabulary.words[placed.Word]})
	}
	return pieces
}
