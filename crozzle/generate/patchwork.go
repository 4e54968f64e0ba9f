package generate

import (
	"slices"
	"sync"

	"puzzlebox/crozzle/generate/internal/beam"
)

// patchwork searches a grid that is too large for one board, a window at a
// time. It first spreads over the grid, and then rebuilds windows at random.
//
// Workers search without the lock, so the grid may change under them. A patch
// is therefore judged afresh when it is applied.
type patchwork struct {
	*problem
	budget *budget
	ranked []int32
	shared *vocabulary // nil if the list is too long, so that each worker takes a part
	side   int         // of a window

	mu       sync.Mutex
	grid     *layout
	frontier []area // windows that the first pass has still to fill
	reached  map[area]bool
	busy     []area
	ids      []int32
}

const sharedWords = 12000

func newPatchwork(grid *layout, b *budget) *patchwork {
	p := &patchwork{
		problem: grid.problem, budget: b, ranked: grid.ranked(), grid: grid, reached: map[area]bool{},
		side: min(max(16, grid.shortest+6), beam.MaxSide),
	}
	if len(p.ranked) <= sharedWords {
		p.shared = p.newVocabulary(p.ranked)
	}
	for _, pc := range grid.appendPieces(nil) {
		p.reach(pc.Row, pc.Column)
	}
	if len(p.frontier) == 0 {
		p.reach(0, 0)
	}
	return p
}

// pitch is the distance between the windows of the first pass, which overlap.
func (p *patchwork) pitch() int { return p.side * 2 / 3 }

// reach adds the window of the first pass that begins nearest before a cell.
func (p *patchwork) reach(row, column int) {
	a := p.window(row-row%p.pitch(), column-column%p.pitch(), p.side, p.side)
	if !p.reached[a] {
		p.reached[a] = true
		p.frontier = append(p.frontier, a)
	}
}

// window returns an area of the given size, moved or cut to lie in the grid.
func (p *patchwork) window(top, left, rows, columns int) area {
	top, left = max(0, min(top, p.puzzle.Rows-rows)), max(0, min(left, p.puzzle.Columns-columns))
	return area{top, left, top + rows, left + columns}.within(p.whole())
}

func (p *patchwork) best(wanted func(standing) bool) (pieces []piece, s standing) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if s = p.grid.standing(); wanted(s) {
		pieces = p.grid.appendPieces(make([]piece, 0, len(p.grid.slots)))
	}
	return pieces, s
}

func (p *patchwork) improve(w *worker) {
	p.refreshVocabulary(w)

	p.mu.Lock()
	window, ruined, spreading := p.next(w)
	p.busy = append(p.busy, window)
	old := p.wordsToReplace(w.pieces[:0], window, ruined)
	p.swap(window, old, nil)
	p.grid.describe(&w.task, window, w.vocabulary)
	p.swap(window, nil, old)
	p.mu.Unlock()

	w.task.Width, w.task.Noise = int(P[20])+2, 0.2
	p.style(w)
	w.pieces = w.search(old)
	old, fresh := w.pieces[:len(old)], w.pieces[len(old):]
	shift(fresh, window.top, window.left)

	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.busy, window)
	p.busy = slices.Delete(p.busy, i, i+1)
	p.apply(window, old, fresh)
	if spreading && len(p.grid.appendWordsIn(p.ids[:0], window)) > 0 {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			p.reach(window.top+step[0]*p.pitch(), window.left+step[1]*p.pitch())
		}
	}
}

// refreshVocabulary gives a worker unused words from a long list every so often.
func (p *patchwork) refreshVocabulary(w *worker) {
	const batch, searchesPerBatch = 1000, 8
	switch {
	case p.shared != nil:
		w.use(p.shared)
	case w.vocabulary == nil || w.searches >= searchesPerBatch:
		pool := p.ranked[:min(len(p.ranked), max(sharedWords, int(2*p.capacity())))]
		var words []int32
		p.mu.Lock()
		for i, start := 0, w.random.IntN(len(pool)); i < len(pool) && len(words) < batch; i++ {
			const stride = 1_000_003 // a prime above any length, so each word is met once
			if word := pool[(int64(start)+int64(i)*stride)%int64(len(pool))]; int(p.grid.uses[word]) < p.rules.MaxUses() {
				words = append(words, word)
			}
		}
		p.mu.Unlock()
		w.use(p.newVocabulary(words))
	}
}

// next chooses a window, and the part of it to ruin.
func (p *patchwork) next(w *worker) (window, ruined area, spreading bool) {
	if len(p.frontier) > 0 {
		i := max(0, slices.IndexFunc(p.frontier, func(a area) bool { return !slices.ContainsFunc(p.busy, a.grown(1).overlaps) }))
		window = p.frontier[i]
		p.frontier = slices.Delete(p.frontier, i, i+1)
		return window, area{}, true
	}
	row, column := w.random.IntN(p.puzzle.Rows), w.random.IntN(p.puzzle.Columns)
	if s := p.grid.slots[w.random.IntN(len(p.grid.slots))]; s.used {
		row, column = s.Row+w.random.IntN(7)-2, s.Column+w.random.IntN(7)-2
	}
	ruined = p.window(row-2, column-2, 2+w.random.IntN(5), 2+w.random.IntN(5))
	side := min(max(p.side, p.longest), beam.MaxSide)
	return p.window(row-side/2, column-side/2, side, side), ruined, false
}

// wordsToReplace appends the words that touch the ruined area and that the search could put back.
func (p *patchwork) wordsToReplace(pieces []piece, window, ruined area) []piece {
	p.ids = p.grid.appendWordsIn(p.ids[:0], ruined)
	for _, id := range p.ids {
		if pc := p.grid.slots[id].piece; !pc.pinned && window.contains(p.areaOf(pc)) {
			pieces = append(pieces, pc)
		}
	}
	return pieces
}

// swap replaces words that lie in a window. If one of the old is no longer there
// or one of the fresh does not fit, it changes nothing and returns false.
func (p *patchwork) swap(window area, old, fresh []piece) bool {
	g := p.grid
	slotOf := func(pc piece) int32 { return g.cells[g.index(pc.Row, pc.Column)].owners[pc.Direction] }
	if slices.ContainsFunc(old, func(pc piece) bool { return slotOf(pc) == 0 || g.slots[slotOf(pc)].piece != pc }) {
		return false
	}
	before := g.countGroups(window)
	for _, pc := range old {
		g.remove(slotOf(pc))
	}
	for i, pc := range fresh {
		if !g.accepts(pc) {
			for _, added := range fresh[:i] {
				g.remove(slotOf(added))
			}
			for _, removed := range old {
				g.add(removed)
			}
			return false
		}
		g.add(pc)
	}
	g.groups += g.countGroups(window) - before
	return true
}

// apply replaces words unless that makes the grid worse.
func (p *patchwork) apply(window area, old, fresh []piece) {
	before := p.grid.standing()
	if p.swap(window, old, fresh) && before.beats(p.grid.standing()) {
		p.swap(window, fresh, old)
	}
}
