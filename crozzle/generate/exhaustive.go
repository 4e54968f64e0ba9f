package generate

import (
	"slices"
	"sync"

	"puzzlebox/crozzle/generate/internal/beam"
	"puzzlebox/crozzle/generate/internal/exact"
)

const (
	// A proof is tried for a list of up to fewWords or a grid of up to fewCells, and given up after proofWork.
	fewWords, fewCells = 12, 30
	proofWork          = 100_000 * workPerStep
	// rescueWork is what the beam search may take to find a valid grid unaided.
	rescueWork = 5_000 * workPerStep
	// A rescue tries corners of up to so many more rows and columns than the crossings call for.
	rescueLeeway = 2
)

// exhaustive adds the exact search to a strategy, on up to half of the first worker's time. On a tiny problem, that
// proves a grid best. Under rules too tight for the beam, it finds a valid one in a corner, which is called a rescue.
type exhaustive struct {
	strategy
	*problem
	budget *budget
	pinned []piece

	// These belong to the first worker.
	trie     *exact.Trie
	provable bool // a proof is feasible, and has not been tried yet
	rescues  int
	work     int // the work spent on exact searches

	mu     sync.Mutex
	record member
	proven bool // no grid is better than the one that best returns
}

func newExhaustive(inner strategy, p *problem, given []piece, b *budget) *exhaustive {
	e := &exhaustive{strategy: inner, problem: p, budget: b, record: member{standing: worst}}
	e.pinned = slices.DeleteFunc(given, func(pc piece) bool { return !pc.pinned })
	board := e.proofBoard()
	e.provable = !p.partial && min(board.rows(), board.columns()) <= exact.MaxColumns &&
		max(board.rows(), board.columns()) <= beam.MaxSide &&
		(p.listed <= fewWords || board.cells() <= fewCells)
	return e
}

// proofBoard returns the part of the grid to which any valid crozzle could be moved.
func (e *exhaustive) proofBoard() area {
	if len(e.pinned) > 0 || e.rules.Groups.Max > 1 || e.rules.MaxUses() > 1 {
		return e.whole()
	}
	span := 1
	for _, w := range e.words[:e.listed] {
		span += len(w.Letters) - 1
	}
	return e.window(0, 0, span, span)
}

func (e *exhaustive) best(wanted func(standing) bool) ([]piece, standing) {
	pieces, s := e.strategy.best(wanted)
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.record.beats(s) {
		return slices.Clone(e.record.pieces), e.record.standing
	}
	return pieces, s
}

func (e *exhaustive) isProven() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.proven
}

func (e *exhaustive) improve(w *worker) {
	e.strategy.improve(w)
	if w.index > 0 {
		return
	}
	// A few searches come first, so that there is a fair result if the proof takes all the time.
	// With a long list a proof is unlikely, so any rescue comes first too.
	const searchesFirst = 4
	ready := w.searches >= searchesFirst && (e.listed <= fewWords || w.work > 4*rescueWork)
	switch {
	case e.provable && ready:
		e.provable = false
		e.search(w, e.proofBoard(), proofWork)
	case w.work > rescueWork+2*e.work && e.needsRescue():
		e.rescue(w)
	}
}

// needsRescue reports whether words must lie in a dense block, and the strategy has not done as well as a rescue.
func (e *exhaustive) needsRescue() bool {
	fewest := min(e.rules.Crossings[0].Min, e.rules.Crossings[1].Min)
	if fewest < 2 || max(e.rules.Crossings[0].Min, e.rules.Crossings[1].Min)+rescueLeeway > exact.MaxColumns ||
		len(e.pinned) > 0 {
		return false
	}
	_, s := e.strategy.best(func(standing) bool { return false })
	return s.flaws > 0 || e.record.beats(s)
}

// rescue searches a corner of the grid. It begins with the smallest that could hold a
// valid crozzle, comes back to that often, and gives each turn more work than the last.
func (e *exhaustive) rescue(w *worker) {
	more := func() int { return e.rescues % 2 * w.random.IntN(rescueLeeway+1) }
	corner := e.window(0, 0, e.rules.Crossings[1].Min+more(), e.rules.Crossings[0].Min+more())
	e.rescues++
	e.search(w, corner, min(e.rescues*rescueWork, proofWork))
}

// search runs the exact search on a board in the grid's first corner, for at most half of the budget that is left.
func (e *exhaustive) search(w *worker, board area, work int) {
	if e.trie == nil {
		e.trie = exact.NewTrie(&e.rules, e.words[:e.listed])
	}
	task := exact.Task{Rows: board.rows(), Columns: board.columns(), Work: work, Seed: w.random.Uint64()}
	pinned := slices.Clone(e.pinned)
	task.Transposed = task.Columns > task.Rows
	if task.Transposed {
		task.Rows, task.Columns = task.Columns, task.Rows
		transpose(pinned)
	}
	task.Cells = e.cellsOf(pinned, area{bottom: task.Rows, right: task.Columns})
	until := (1 + e.budget.used()) / 2
	result := e.trie.Search(task, func(work int) bool {
		e.work += work
		return w.spend(work) && e.budget.used() < until
	})

	var pieces []piece
	for _, placed := range result.Words {
		pieces = append(pieces, piece{Spot: placed.Spot, word: int32(placed.Word)})
	}
	if task.Transposed {
		transpose(pieces)
	}
	grid := newLayout(e.cropped(board))
	grid.set(pieces)

	e.mu.Lock()
	defer e.mu.Unlock()
	if s := grid.standing(); result.Found && s.beats(e.record.standing) {
		e.record = member{pieces, s}
	}
	if result.Complete && !e.partial && board.contains(e.proofBoard()) {
		e.proven = true
		e.budget.end()
	}
}

// cellsOf returns what some words require of a board's cells, or nil if there are none.
func (p *problem) cellsOf(pieces []piece, board area) []int {
	if len(pieces) == 0 {
		return nil
	}
	cells := slices.Repeat([]int{exact.Anything}, board.cells())
	for _, pc := range pieces {
		letters := p.words[pc.word].Letters
		for i := -1; i <= len(letters); i++ {
			at, must := p.placement(pc).Start().Step(pc.Direction, i), exact.Nothing
			if i >= 0 && i < len(letters) {
				must = int(letters[i])
			}
			if board.contains(area{at.Row, at.Column, at.Row + 1, at.Column + 1}) {
				cells[at.Row*board.columns()+at.Column] = must
			}
		}
	}
	return cells
}
