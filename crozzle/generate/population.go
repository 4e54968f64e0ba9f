package generate

import (
	"math"
	"slices"
	"sync"

	"puzzlebox/crozzle/generate/internal/beam"
)

// P holds the parameters while they are being tuned.
var P = [64]float64{0: 0.1, 1: 10, 2: 0.2, 3: 0.01, 4: 16, 5: 0.25, 6: 0.7, 7: 50}

// T exposes the beam's.
var T = &beam.T

// fitsOneBoard reports whether the grid is small enough to search as a whole.
func (p *problem) fitsOneBoard() bool {
	const mostCells = 400
	rows, columns := p.puzzle.Rows, p.puzzle.Columns
	return rows*columns <= mostCells && max(rows, columns) <= beam.MaxSide
}

// member is one grid of a population. Its pieces are never changed.
type member struct {
	pieces []piece
	standing
}

// population searches a small grid. It builds several grids, and then improves
// ever fewer of them by ruining a part and building it again.
type population struct {
	*problem
	budget     *budget
	vocabulary *vocabulary
	pinned     []piece
	floating   bool

	mu      sync.Mutex
	members []member
	record  member
	built   int
}

func newPopulation(grid *layout, b *budget) *population {
	const mostWords = 3000
	ranked := grid.ranked()
	start := member{grid.appendPieces(nil), grid.standing()}
	p := &population{
		problem: grid.problem, budget: b, record: start,
		vocabulary: grid.newVocabulary(ranked[:min(len(ranked), mostWords)]),
		pinned:     slices.DeleteFunc(slices.Clone(start.pieces), func(pc piece) bool { return !pc.pinned }),
	}
	p.floating = len(p.pinned) == 0 && max(p.puzzle.Rows, p.puzzle.Columns) <= beam.MaxFloatingSide && P[8] == 1
	if len(start.pieces) > len(p.pinned) {
		p.members = append(p.members, start)
	}
	return p
}

func (p *population) best(func(standing) bool) ([]piece, standing) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.record.pieces), p.record.standing
}

func (p *population) improve(w *worker) {
	if w.grid == nil {
		w.grid = newLayout(p.problem)
		w.use(p.vocabulary)
	}
	used := p.budget.used()
	p.mu.Lock()
	if used < P[0] || len(p.members) == 0 {
		width := 1 << min(3*p.built, 20)
		p.built++
		p.mu.Unlock()
		w.grid.set(p.pinned)
		built := p.rebuild(w, min(width, int(P[7])), P[9])
		p.mu.Lock()
		p.members = append(p.members, p.keep(built))
		p.mu.Unlock()
		return
	}
	progress := (used - P[0]) / (1 - P[0])
	if size := max(1, int(math.Round(math.Pow(P[4], 1-progress)))); len(p.members) > size {
		slices.SortStableFunc(p.members, func(a, b member) int { return oneIf(b.beats(a.standing)) - oneIf(a.beats(b.standing)) })
		p.members = p.members[:size]
	}
	i := w.random.IntN(len(p.members))
	parent := p.members[i]
	p.mu.Unlock()

	p.ruin(w, parent.pieces)
	child := p.rebuild(w, int(P[1]), P[2])
	slack := int(P[3] * float64(parent.score) * w.random.ExpFloat64())

	p.mu.Lock()
	defer p.mu.Unlock()
	if i < len(p.members) && !p.members[i].beats(standing{child.flaws, child.score + slack}) {
		p.members[i] = p.keep(child)
	}
}

// keep copies a grid out of a worker's scratch space, and notes if it is the best yet.
func (p *population) keep(m member) member {
	m.pieces = slices.Clone(m.pieces)
	if m.beats(p.record.standing) {
		p.record = m
	}
	return m
}

// rebuild fills the worker's grid.
func (p *population) rebuild(w *worker, width int, noise float64) member {
	w.grid.describe(&w.task, p.whole(), p.vocabulary)
	w.task.Floating, w.task.Width, w.task.Noise = p.floating, width, float32(noise)
	p.style(w)
	w.pieces = w.search(w.grid.appendPieces(w.pieces[:0]))
	if p.floating {
		all := p.bounds(w.pieces)
		shift(w.pieces, -all.top, -all.left)
	}
	w.grid.set(w.pieces)
	return member{w.pieces, w.grid.standing()}
}

// ruin leaves part of a grid in the worker's own.
func (p *population) ruin(w *worker, pieces []piece) {
	row, column := w.random.Float64()*float64(p.puzzle.Rows), w.random.Float64()*float64(p.puzzle.Columns)
	distance := func(pc piece) float64 {
		a := p.areaOf(pc)
		return math.Hypot(float64(a.top+a.bottom)/2-row, float64(a.left+a.right)/2-column)
	}
	w.pieces = append(w.pieces[:0], pieces...)
	slices.SortFunc(w.pieces, func(a, b piece) int { return oneIf(distance(a) < distance(b)) - oneIf(distance(a) > distance(b)) })
	kept := int(float64(len(pieces)) * (1 - P[5] - (P[6]-P[5])*w.random.Float64()))
	for _, pc := range w.pieces[kept:] {
		if pc.pinned {
			w.pieces[kept] = pc
			kept++
		}
	}
	w.pieces = w.pieces[:kept]
	w.grid.set(w.pieces)
	if w.grid.groups > p.rules.Groups.Max && w.random.Float64() >= P[10] {
		w.pieces = w.grid.appendMainGroups(w.pieces[:0])
		w.grid.set(w.pieces)
	}
}

// appendMainGroups appends the words of the largest group, and of those with a pinned word.
func (l *layout) appendMainGroups(pieces []piece) []piece {
	f := &l.flood
	weights := f.waiting
	clear(weights)
	const pin = 1 << 16
	for i, id := range f.sources {
		weights[f.group(i)] += int32(1 + pin*oneIf(l.slots[id].pinned))
	}
	largest := slices.Index(weights, slices.Max(weights))
	for i, id := range f.sources {
		if group := f.group(i); group == largest || weights[group] > pin {
			pieces = append(pieces, l.slots[id].piece)
		}
	}
	return pieces
}
