package generate

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"puzzlebox/crozzle/generate/internal/beam"
)

const (
	// windowSide is the usual size of a window. Larger ones gain nothing for the time,
	// unless words are scarce: then each should go in the best of many places.
	windowSide, wideWindowSide = 24, 42
	// Words are scarce if there are fewer than this for each that the grid has room for.
	scarce = 1.3
	// mostWideWords is the most words for which wide windows are quick enough.
	mostWideWords = 1000
	// spreadShare is the share of the budget that the first pass aims to take.
	spreadShare = 0.92
	// Where the budget allows, quicker drafts of that pass come before it, so that a search that is stopped early has
	// a full grid. Each ends draftRatio times later than the last, and needs a beam of draftWidth to be worth its time.
	draftRatio, mostDrafts, draftWidth = 5, 2, 0.3
	// hurryWork is what a pass aims to take after it has been stopped, which is about a second on two cores.
	hurryWork = 130_000 * workPerStep
	// Later searches rebuild a patch in the middle of their window.
	patchWidth, patchNoise = 6, 0.2
)

// patchwork searches a grid that is too large to search as a whole, a window at a
// time. Its first pass spreads over the grid, perhaps after some drafts, and then it rebuilds windows at random.
//
// Workers search without the lock, so the grid may change under them. A patch
// is therefore judged afresh when it is applied.
type patchwork struct {
	*problem
	budget *budget
	ranked []int32
	shared *vocabulary // nil if the list is too long, so that each worker takes a part
	side   int         // of a window of the first pass

	mu       sync.Mutex
	grid     *layout
	frontier []area        // windows that the first pass has still to fill
	reached  map[area]bool // windows that are in the frontier or have been filled
	began    float64       // the share of the budget that had gone before the first pass
	stopAt   float64       // the share by which the pass should end, once it has been stopped
	widths   float64       // the sum of the first pass's beam widths so far
	behind   bool          // even the narrowest search is too slow for it to end on time
	batch    int           // how many unused words the latest vocabulary took
	drafts   int           // how many passes are still to come after this one
	draft    member        // the best grid of the earlier passes
	filling  int           // how many windows of the pass are being searched
	busy     []area
	ids      []int32 // scratch space
}

func newPatchwork(grid *layout, b *budget) *patchwork {
	p := &patchwork{
		problem: grid.problem, budget: b, ranked: grid.ranked(), grid: grid, reached: map[area]bool{},
		side: windowSide, draft: member{standing: worst},
	}
	if !b.isBrief() && !slices.ContainsFunc(grid.appendPieces(nil), func(pc piece) bool { return !pc.pinned }) {
		p.drafts = mostDrafts
	}
	if p.supply() < min(scarce*p.capacity(), mostWideWords) {
		p.side = wideWindowSide
	}
	p.side = min(max(p.side, p.shortest*3/2), beam.MaxSide)
	if p.indexable(p.ranked, maxIndexBytes) == len(p.ranked) {
		p.shared = p.newVocabulary(p.ranked, maxIndexBytes)
	}
	p.beginPass()
	return p
}

// beginPass starts the frontier at the words of the grid, or else in its corner.
func (p *patchwork) beginPass() {
	clear(p.reached)
	p.widths = 0
	for _, pc := range p.grid.appendPieces(nil) {
		p.reach(pc.Row-(p.side-p.pitch())/2, pc.Column-(p.side-p.pitch())/2)
	}
	if len(p.frontier) == 0 {
		p.reach(0, 0)
	}
}

// endDraft sets the grid aside, and begins the next pass with only the pinned words.
func (p *patchwork) endDraft() {
	pieces := p.grid.appendPieces(nil)
	if s := p.grid.standing(); s.beats(p.draft.standing) {
		p.draft = member{pieces, s}
	}
	for _, pc := range pieces {
		if !pc.pinned {
			p.grid.remove(p.grid.slotOf(pc))
		}
	}
	p.grid.recountGroups()
	p.drafts--
	p.beginPass()
}

func (p *patchwork) best(wanted func(standing) bool) (pieces []piece, s standing) {
	p.mu.Lock()
	defer p.mu.Unlock()
	s = p.grid.standing()
	if p.draft.beats(s) {
		return slices.Clone(p.draft.pieces), p.draft.standing
	}
	if wanted(s) {
		pieces = p.grid.appendPieces(make([]piece, 0, len(p.grid.slots)))
	}
	return pieces, s
}

func (p *patchwork) improve(w *worker) {
	p.refreshVocabulary(w)
	window, old, spreading := p.begin(w)
	w.pieces = w.search(old)
	old, fresh := w.pieces[:len(old)], w.pieces[len(old):]
	shift(fresh, window.top, window.left)

	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.busy, window)
	p.busy = slices.Delete(p.busy, i, i+1)
	p.filling -= oneIf(spreading)
	if !p.grid.patch(window, old, fresh) && spreading && w.peers > 1 && w.random.IntN(8) > 0 {
		// Most likely another worker took one of the words first.
		p.frontier = slices.Insert(p.frontier, 0, window)
		return
	}
	p.ids = p.grid.appendWordsIn(p.ids[:0], window)
	if len(p.ids) == 0 {
		if spreading {
			delete(p.reached, window) // words may yet come to it from another side
		}
		return
	}
	for _, step := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		p.reach(window.top+step[0]*p.pitch(), window.left+step[1]*p.pitch())
	}
}

// begin gives the worker its next task. It returns the window, the words that
// are to be replaced, and whether this is the first pass.
func (p *patchwork) begin(w *worker) (window area, old []piece, spreading bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old = w.pieces[:0]
	if p.drafts > 0 && len(p.frontier) == 0 && p.filling == 0 && !w.isStopped() {
		p.endDraft()
	}
	spreading = len(p.frontier) > 0
	// A pass that is stopped hurries to its end. That may take as long again as the search has had.
	if !w.isStopped() || !spreading {
		w.grace = w.work * oneIf(spreading)
	}
	p.filling += oneIf(spreading)
	if spreading {
		idle := func(a area) bool { return !slices.ContainsFunc(p.busy, a.grown(1).overlaps) }
		i := max(0, slices.IndexFunc(p.frontier, idle))
		window = p.frontier[i]
		p.frontier = slices.Delete(p.frontier, i, i+1)
		w.task.Width, w.task.Noise = p.pace(w.isStopped()), 0
	} else {
		window, old = p.chooseRuin(w, old)
		w.task.Width, w.task.Noise = patchWidth, patchNoise
	}
	p.busy = append(p.busy, window)
	valid := p.grid.standing().flaws == 0
	p.grid.swap(window, old, nil)
	p.grid.fillTask(&w.task, window, w.vocabulary)
	p.grid.swap(window, nil, old)
	p.configure(w, valid)
	return window, old, spreading
}

// pitch returns the distance between the windows of the first pass, which overlap.
func (p *patchwork) pitch() int { return p.side - p.side*3/10 }

// reach adds to the frontier the window of the first pass in whose top left part a cell lies.
func (p *patchwork) reach(row, column int) {
	a := p.window(row-row%p.pitch(), column-column%p.pitch(), p.side, p.side)
	if !p.reached[a] {
		p.reached[a] = true
		p.frontier = append(p.frontier, a)
	}
}

// pace returns the width of search at which the first pass would end on time, or soon if it has been stopped.
func (p *patchwork) pace(stopped bool) float32 {
	windows := func(cells int) int { return (max(0, cells-p.side)+p.pitch()-1)/p.pitch() + 1 }
	left := windows(p.puzzle.Rows)*windows(p.puzzle.Columns) - len(p.reached) + len(p.frontier) + 1
	used := p.budget.used()
	if p.widths == 0 {
		p.began = used
	}
	end := spreadShare / math.Pow(draftRatio, float64(p.drafts))
	if stopped {
		const mostShare = 0.8 // of the work so far, which leaves a margin within the workers' grace
		p.stopAt = cmp.Or(p.stopAt, used*(1+min(hurryWork/float64(p.budget.work.Load()), mostShare)))
		end = p.stopAt
	}
	affordable := (end - used) / max(used-p.began, 1e-9) * p.widths / float64(left)
	if p.drafts > 0 && affordable < draftWidth && p.widths > 1 {
		p.drafts-- // this draft can't end on time, so it takes the place of the next pass
	}
	width := max(minWidth, min(affordable, 4*p.widths, maxWidth))
	p.widths, p.behind = p.widths+width, affordable < minWidth
	return float32(width)
}

// randomCell returns a cell near a random word, or any cell if the slot that it draws is empty.
func (p *patchwork) randomCell(w *worker) (row, column int) {
	s := &p.grid.slots[w.random.IntN(len(p.grid.slots))]
	if len(w.district) > 0 {
		s = &p.grid.slots[w.district[w.random.IntN(len(w.district))]]
	}
	if !s.used {
		return w.random.IntN(p.puzzle.Rows), w.random.IntN(p.puzzle.Columns)
	}
	return s.Row + w.random.IntN(7) - 2, s.Column + w.random.IntN(7) - 2
}

// chooseRuin returns a window, and appends words from its middle that a search could put back.
func (p *patchwork) chooseRuin(w *worker, pieces []piece) (area, []piece) {
	row, column := p.randomCell(w)
	side := max(p.pitch(), p.longest)
	window := p.window(row-side/2, column-side/2, side, side)
	return window, p.grid.appendPatch(pieces, w.random, window, row, column)
}

// refreshVocabulary gives a worker a new part of a long list every so often.
// After the first pass that includes the words of one district of the grid,
// where the worker then stays, so that it can put back what it ruins.
func (p *patchwork) refreshVocabulary(w *worker) {
	const (
		smallestBatch, largestBatch = 1000, 4000 // of unused words, the best there are
		districtSide                = 70
		allIndexBytes               = 4 * maxIndexBytes
	)
	if p.shared != nil {
		w.use(p.shared)
		return
	}
	// A word takes several cells, so most of a batch is still unused when the next comes.
	if w.vocabulary != nil && w.searches*p.pitch()*p.pitch() < len(w.vocabulary.words) {
		return
	}
	words := slices.Clone(p.needed)
	p.mu.Lock()
	w.district = w.district[:0]
	if len(p.frontier) == 0 {
		row, column := p.randomCell(w)
		district := p.window(row-districtSide/2, column-districtSide/2, districtSide, districtSide)
		w.district = p.grid.appendWordsIn(w.district, district)
		for _, id := range w.district {
			words = append(words, p.grid.slots[id].word)
		}
	}
	// More words give a better grid, but a full grid matters more.
	if p.behind && len(p.frontier) > 0 {
		p.batch = max(p.batch/2, smallestBatch)
	} else {
		p.batch = min(max(2*p.batch, 2*smallestBatch), largestBatch)
	}
	enough := len(words) + p.batch
	for _, word := range p.ranked {
		// Workers take different words, so that their patches do not clash.
		if int(word)%w.peers == w.index && int(p.grid.uses[word]) < p.rules.MaxUses() {
			words = append(words, word)
			if len(words) == enough {
				break
			}
		}
	}
	p.mu.Unlock()
	words = p.distinctListed(words)
	w.use(p.newVocabulary(words, min(maxIndexBytes, allIndexBytes/w.peers)))
	const workPerWord = 100
	w.spend(workPerWord * len(w.vocabulary.words))
}
