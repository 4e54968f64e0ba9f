package generate

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"puzzlebox/crozzle/generate/internal/beam"
)

// The width of a search lies between what is nearly greedy and what bounds its
// memory. Beyond that, more searches do better than a wider one.
const minWidth, maxWidth = 0.1, 500

// Words are scarce if there are fewer than this for each that the grid has room for.
const scarce = 1.3

// worker is what one goroutine of a search owns.
type worker struct {
	ctx          context.Context
	budget       *budget
	index, peers int // which worker this is, of how many
	random       *rand.Rand
	work         int           // that it has done
	yielded      time.Duration // when it last let other goroutines run
	// owing is true of the first worker until it has finished a search. That
	// one is brief, and is finished however small the budget or slow the machine.
	owing bool

	searcher   beam.Searcher
	task       beam.Task
	vocabulary *vocabulary
	searches   int     // since the vocabulary was chosen
	district   []int32 // slots of the placed words that were put in the vocabulary

	packer *packer // its own attempt, in a Pack

	grid   *layout // scratch space
	pieces []piece // likewise
}

func newWorker(ctx context.Context, b *budget, seed uint64, index, peers int) *worker {
	return &worker{
		ctx: ctx, budget: b, index: index, peers: peers, owing: index == 0,
		random: rand.New(rand.NewPCG(seed, uint64(index))),
	}
}

// spend records work, and reports whether there may be more.
func (w *worker) spend(work int) bool {
	// Left alone, the scheduler would keep a window's frame waiting for 10 ms.
	const turn = time.Millisecond
	if now := w.budget.elapsed(); now-w.yielded > turn {
		w.yielded = now
		runtime.Gosched()
	}
	w.work += work
	w.budget.work.Add(int64(work))
	return (w.owing || w.budget.used() < 1) && w.ctx.Err() == nil
}

func (w *worker) use(v *vocabulary) {
	w.vocabulary, w.searches = v, 0
	w.searcher.Use(v.lexicon)
}

// search runs the worker's task, and appends the words that it adds to pieces.
func (w *worker) search(pieces []piece) []piece {
	const setUpWork = 300
	w.spend(setUpWork)
	w.task.Seed = w.random.Uint64()
	for _, placed := range w.searcher.Search(&w.task, w.spend) {
		pieces = append(pieces, piece{Spot: placed.Spot, word: w.vocabulary.words[placed.Word]})
	}
	w.searches++
	w.owing = false
	return pieces
}

// style chooses the manner of a worker's next search, from what the rules make
// scarce and whether a valid grid is known. What suits unusual rules is hard to
// foresee, so successive searches try a range.
func (p *problem) style(w *worker, valid bool) {
	t := &w.task
	t.Sow = t.Groups < max(1, p.rules.Groups.Min) || p.rules.Groups.Max > 1 && w.random.IntN(2) == 0
	highestUrgency := 4.0
	if !valid {
		highestUrgency = 16
	}
	between := func(low, high float64) float32 { return float32(low * math.Pow(high/low, w.random.Float64())) }
	t.Urgency, t.Foresight = between(1, highestUrgency), between(0.9, 1.35)
	if !slices.ContainsFunc(p.rules.Gain, func(gain int) bool { return gain > 0 }) {
		t.Foresight *= between(0.25, 1) // what the search foresees is mostly crossings
	}
	if p.rules.WordsFirst {
		premium := int(w.vocabulary.lexicon.TypicalPoints() * between(0.25, 8))
		t.Premiums = t.Premiums[:0]
		for range w.vocabulary.words {
			t.Premiums = append(t.Premiums, premium)
		}
	}
	t.Weights = beam.Crowded()
	switch plenty := p.supply() / p.capacity(); {
	case plenty < 0.5:
		t.Weights = t.Weights.Blend(beam.Roomy(), 0.6+0.4*w.random.Float32())
	case plenty < scarce:
		t.Weights = t.Weights.Blend(beam.Roomy(), w.random.Float32())
	}
	// On a large board, a beam would fill up with the same few distant moves in different orders.
	const largeBoard, focus = 1000, 4
	t.Focus = focus * oneIf(t.Rows*t.Columns > largeBoard)
}
