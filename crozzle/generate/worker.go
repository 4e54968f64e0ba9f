package generate

import (
	"context"
	"math/rand/v2"
	"runtime"
	"time"

	"puzzlebox/crozzle/generate/internal/beam"
)

// A beam of minWidth is nearly a greedy search. Beyond maxWidth it takes too much memory, and more searches do better
// than a wider one.
const minWidth, maxWidth = 0.1, 500

// worker is what one goroutine of a search owns.
type worker struct {
	ctx          context.Context
	budget       *budget
	index, peers int // which worker this is, of how many
	random       *rand.Rand
	work         int           // the work that it has done
	yielded      time.Duration // when it last let other goroutines run
	// mustFinish makes the first worker ignore the budget until it has finished a search, and done the budget's
	// least work, so that there is a result however slow the machine.
	mustFinish bool
	// grace is the work that the worker may still do after it is stopped, so that a large grid is not left part filled.
	grace int

	searcher   beam.Searcher
	task       beam.Task
	vocabulary *vocabulary
	searches   int     // the number run with this vocabulary
	district   []int32 // slots of the placed words that were put in the vocabulary

	packer *packer // its own attempt, in a Pack

	grid   *layout // scratch space
	pieces []piece // likewise
}

func newWorker(ctx context.Context, b *budget, seed uint64, index, peers int) *worker {
	return &worker{
		ctx: ctx, budget: b, index: index, peers: peers, mustFinish: index == 0,
		random: rand.New(rand.NewPCG(seed, uint64(index))),
	}
}

// spend charges work to the budget, and reports whether the worker may go on.
func (w *worker) spend(work int) bool {
	// Left alone, the scheduler would keep a window's frame waiting for 10 ms.
	const turn = time.Millisecond
	if now := w.budget.elapsed(); now-w.yielded > turn {
		w.yielded = now
		runtime.Gosched()
	}
	w.work += work
	w.budget.work.Add(int64(work))
	w.grace -= work * oneIf(w.isStopped())
	return (w.mustFinish || w.budget.used() < 1) && (w.grace > 0 || !w.isStopped())
}

func (w *worker) isStopped() bool { return w.ctx.Err() != nil }

func (w *worker) use(v *vocabulary) {
	w.vocabulary, w.searches = v, 0
	w.searcher.Use(v.lexicon)
}

// search runs the worker's task, and appends the words that it adds to pieces.
func (w *worker) search(pieces []piece) []piece {
	const setUpWork = 300
	w.spend(setUpWork)
	w.task.Seed = w.random.Uint64()
	// A search that is cut short leaves its board partly filled, and so is wasted. One that runs out of budget
	// therefore narrows its beam near the end, and so does one that is stopped.
	const long, late, stoppedWidth = 0.1, 0.93, 4
	began := w.budget.used()
	spend := func(work int) bool {
		if w.isStopped() {
			w.searcher.SetWidth(min(stoppedWidth, w.task.Width/2))
		} else if used := w.budget.used(); used == 1 || used > late && used-began > long {
			w.searcher.SetWidth(1)
		}
		return w.spend(work)
	}
	for _, placed := range w.searcher.Search(&w.task, spend) {
		pieces = append(pieces, piece{Spot: placed.Spot, word: w.vocabulary.words[placed.Word]})
	}
	w.searches++
	w.mustFinish = w.mustFinish && w.work < w.budget.least
	return pieces
}
