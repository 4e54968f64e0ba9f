package generate

import (
	"math"
	"slices"
	"sync"
)

const (
	// mostBuildCost is the share of the budget that one new grid of a contest's size may take.
	mostBuildCost = 0.25
	// A large grid gains more from wide searches than from rebuilding. So new grids are begun until largeBuildShare of
	// the budget has gone, and the last is planned to end at lastBuildEnd.
	largeBuildShare, lastBuildEnd = 0.4, 0.92
	// costRatio is how many times more each such build costs than the one before. A lower ratio would lose less when
	// a search is stopped early, but would leave less of the budget for the last build.
	costRatio = 4

	// graceWork is what a wide search of a large board may take to finish, once it has been stopped.
	graceWork = 15_000 * workPerStep

	mostMembers = 150

	// mostWords caps the vocabulary, unless the grid has room for more. Further words slow the search more than they
	// help.
	mostWords = 3000
)

// member is one grid of a population. Its pieces are never changed.
type member struct {
	pieces []piece
	standing
}

func (m member) sortedWords() []int32 {
	words := make([]int32, len(m.pieces))
	for i, pc := range m.pieces {
		words[i] = pc.word
	}
	slices.Sort(words)
	return words
}

// population searches a grid as a whole. It builds many grids, and then improves
// ever fewer of the best by ruining a part and building it again.
type population struct {
	*problem
	budget     *budget
	vocabulary *vocabulary
	pinned     []piece
	boards     []area // that cover the grid, in the order in which they are filled
	start      member // the grid to improve on, if it has any words but the pinned ones

	mu         sync.Mutex
	members    []member
	record     member
	builds     int
	affordable float64 // the widest search that is known to be quick enough
}

func newPopulation(grid *layout, b *budget) *population {
	given := member{grid.appendPieces(nil), grid.standing()}
	p := &population{problem: grid.problem, budget: b, record: given, affordable: minWidth}
	words := slices.Clone(p.needed)
	for _, pc := range given.pieces {
		words = append(words, pc.word)
		if pc.pinned {
			p.pinned = append(p.pinned, pc)
		}
	}
	if len(given.pieces) > len(p.pinned) {
		p.start, p.members = given, []member{given}
	}
	p.boards = p.cover(p.bounds(p.pinned[:min(1, len(p.pinned))]))
	words = p.distinctListed(append(words, p.ranked()...))
	p.vocabulary = p.newVocabulary(words[:min(len(words), max(mostWords, int(p.capacity())))], maxIndexBytes)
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
	if parent, ok := p.chooseParent(w); ok {
		p.rebuild(w, parent)
	} else {
		p.build(w)
	}
}

// width returns the beam width for the next new grid.
func (p *population) width() float64 {
	return min(p.fullWidth()/math.Sqrt(p.ruinScale()), p.affordable, maxWidth)
}

// fullWidth returns the beam width that suits a board of a contest's size.
func (p *population) fullWidth() float64 {
	return min(p.tuning.FirstWidth+p.tuning.WidthPerBuild*float64(p.builds), maxWidth)
}

// build adds a grid that is new, or, half the time, a variation on the one to improve.
func (p *population) build(w *worker) {
	p.mu.Lock()
	width, noise, valid := p.width(), p.tuning.BuildNoise*p.ruinScale(), p.record.flaws == 0
	boards := p.boards
	if p.builds == 0 {
		noise = 0 // this may be the only build
	}
	if p.builds == 0 && !p.rules.WordsFirst {
		boards = boards[:1] // so that there is a result at once
	}
	p.builds++
	p.mu.Unlock()

	varying := p.start.pieces != nil && w.random.IntN(2) == 0
	if varying {
		w.grid.ruin(w.random, p.start.pieces, p.tuning.Ruin)
	} else {
		w.grid.set(p.pinned)
	}
	began := p.budget.used()
	built := p.fill(w, boards, width, noise*w.random.Float64()*w.random.Float64(), valid)

	p.mu.Lock()
	defer p.mu.Unlock()
	if !varying && len(boards) == len(p.boards) {
		p.affordable = max(minWidth, width*p.growth(p.budget.used()-began))
	}
	if p.isNew(built) {
		p.members = append(p.members, p.keep(built))
	}
	if len(p.members) > 2*mostMembers {
		p.cull(mostMembers)
	}
}

// growth returns how many times wider the next build may be than one that cost a share of the budget.
//
// The costs form a geometric series that ends at lastBuildEnd. So whenever the search is stopped, it has a grid from
// a build that took a fair part of the time until then.
func (p *population) growth(cost float64) float64 {
	const measurable = 0.005 // a cheaper build is mostly overhead, and says little about the speed
	if cost < measurable {
		return costRatio
	}
	if p.start.pieces != nil {
		return mostBuildCost / cost // the grid to improve on must get most of the time
	}
	left := max(lastBuildEnd-p.budget.used(), cost)
	builds := max(1, math.Round(math.Log(left/cost)/math.Log(costRatio)))
	return min(mostBuildCost/p.ruinScale(), left*(costRatio-1)/(math.Pow(costRatio, builds)-1)) / cost
}

// chooseParent returns a member to rebuild, once the time for new grids is over.
func (p *population) chooseParent(w *worker) (parent member, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	share := largeBuildShare + (p.tuning.BuildShare-largeBuildShare)*p.ruinScale()
	progress := (p.budget.used() - share) / (1 - share)
	if progress < 0 || len(p.members) == 0 {
		return member{}, false
	}
	// A large grid has many parts to improve, so the time is better spent on fewer members.
	last := max(1, p.tuning.LastMembers*p.ruinScale())
	first := max(last, min(p.tuning.EliteShare*float64(p.builds)*p.ruinScale(), mostMembers))
	p.cull(int(math.Ceil(first * math.Pow(last/first, min(progress, 1)))))
	return p.members[w.random.IntN(len(p.members))], true
}

// ruinScale is 1 for a grid of up to ruinBase words, and falls as grids grow. A ruin removes at most that many words,
// so it changes less of a large grid.
func (p *population) ruinScale() float64 {
	return min(1, ruinBase/float64(max(len(p.record.pieces), 1)))
}

// cull keeps only the best members.
func (p *population) cull(size int) {
	if len(p.members) > size {
		slices.SortStableFunc(p.members, func(a, b member) int { return b.compare(a.standing) })
		p.members = p.members[:size]
	}
}

// rebuild ruins a member and fills it again. The result takes its place, unless it is much worse.
func (p *population) rebuild(w *worker, parent member) {
	p.mu.Lock()
	width := max(1, p.tuning.RebuildWidth*p.fullWidth())
	heat := p.tuning.Temperature * p.ruinScale() * p.ruinScale()
	p.mu.Unlock()

	hole := w.grid.ruin(w.random, parent.pieces, p.tuning.Ruin)
	child := p.fill(w, []area{p.boardAt(hole)}, width, p.tuning.RebuildNoise, parent.flaws == 0)
	grace := int(heat * math.Abs(float64(parent.score)) * w.random.ExpFloat64())
	if parent.beats(standing{child.flaws, child.words, child.score + grace}) {
		return
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.isNew(child) {
		return
	}
	child = p.keep(child)
	// Another worker may have replaced or culled the parent meanwhile.
	if i := slices.IndexFunc(p.members, func(m member) bool { return slices.Equal(m.pieces, parent.pieces) }); i >= 0 {
		p.members[i] = child
	} else {
		p.members = append(p.members, child)
	}
}

// isNew reports whether no member has the same standing with the same words, wherever they lie.
func (p *population) isNew(m member) bool {
	return !slices.ContainsFunc(p.members, func(other member) bool {
		return other.standing == m.standing && slices.Equal(other.sortedWords(), m.sortedWords())
	})
}

// keep copies a grid out of a worker's scratch space, and notes if it is the best yet.
func (p *population) keep(m member) member {
	m.pieces = slices.Clone(m.pieces)
	if m.beats(p.record.standing) {
		p.record = m
	}
	return m
}

// fill completes the worker's grid, one board after another.
func (p *population) fill(w *worker, boards []area, width, noise float64, valid bool) member {
	for _, board := range boards {
		w.grid.countGroups(board)
		w.grid.fillTask(&w.task, board, p.vocabulary)
		w.task.Width, w.task.Noise = float32(width), float32(noise)
		p.configure(w, valid)
		w.grace = graceWork * oneIf(w.task.Focus > 0 && width > 2 && !w.isStopped())
		w.pieces = w.search(w.pieces[:0])
		w.grace = 0
		shift(w.pieces, board.top, board.left)
		w.grid.swap(board, nil, w.pieces)
	}
	w.pieces = w.grid.appendPieces(w.pieces[:0])
	return member{w.pieces, w.grid.standing()}
}
