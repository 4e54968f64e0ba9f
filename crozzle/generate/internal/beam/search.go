package beam

import (
	"math/rand/v2"
	"slices"
)

const (
	horizon = 64 // the number of buckets in the ring, which is more than any move advances by
	// States with fragments have buckets of their own. They look better than
	// they are, and would crowd out the sound ones.
	tiers = 3
	// reportEvery is the work between two calls of a search's spend function.
	reportEvery = 4096
)

// node is a state that has been expanded.
type node struct {
	parent int32
	move   move
	depth  int32
}

// Searcher runs one search after another, reusing its memory.
type Searcher struct {
	board
	prices
	task   *Task
	random rand.PCG
	limits limits
	lines  lineCache

	buckets [horizon][tiers]bucket
	widths  [tiers]int
	grain   float32 // buckets for each unit of area
	step    int     // the bucket being expanded
	waiting int     // the last bucket that holds anything
	seen    seenSet
	nodes   []node
	batches []int32 // the first node from each bucket
	work    int

	current   state // the state being expanded
	best      state
	bestFlaws int64

	prospects prospects // of the state being expanded
	site      site      // the line in which words are being tried
	leading   float32   // the best value so far in the bucket being expanded

	// Scratch space.
	values []float32
	path   []int32
	roots  []int
	placed []Placed
}

// Use sets the words that later searches place.
func (s *Searcher) Use(x *Lexicon) {
	if s.Lexicon == x {
		return
	}
	s.Lexicon = x
	s.lines.flush()
	s.exchange = 0 // so that its words are priced
	s.maxUses = int32(min(x.rules.MaxUses(), 1<<30))
	s.limits.always = x.rules.needTracking()
}

// Search returns the words that it is best to add: those that leave the fewest
// flaws, and then the most points. Each crosses what is there before it, unless
// it begins a group. The result is valid until the next search.
//
// Search calls spend with the work that it has done since the last call, and
// stops early if that returns false.
func (s *Searcher) Search(t *Task, spend func(work int) bool) []Placed {
	s.work = 0
	root := state{parent: -1, flaws: int32(s.load(t))}
	s.best, s.bestFlaws = root, int64(root.flaws)+PairFlaw*int64(s.top().pairs)
	s.nodes, s.batches, s.step, s.waiting = s.nodes[:0], s.batches[:0], 0, 0
	s.seen.reset(int(t.Width))
	s.grain = min(1, t.Width)
	s.SetWidth(t.Width)
	for i := range s.buckets {
		for tier := range tiers {
			s.buckets[i][tier].empty()
		}
	}
	s.nodes = append(s.nodes, node{parent: -1})
	s.top().node = 0
	s.leading = noFloor
	s.expand(root)
	for s.step < s.waiting {
		if !s.advance(spend) {
			break
		}
	}
	spend(s.work)
	return s.result()
}

// SetWidth changes the number of states in each bucket of the search in progress.
func (s *Searcher) SetWidth(width float32) {
	s.widths[0] = max(1, int(width))
	for i, share := range s.task.Weights.Loose {
		s.widths[1+i] = max(1, int(share*width))
	}
}

// advance expands the next bucket, and reports whether the search may go on.
func (s *Searcher) advance(spend func(work int) bool) bool {
	s.step++
	s.leading = noFloor
	for tier := range tiers {
		b := &s.buckets[s.step%horizon][tier]
		b.trim(s.widths[tier], &s.values)
		s.batches = append(s.batches, int32(len(s.nodes)))
		for _, st := range b.states {
			s.goTo(st.parent)
			s.push(st.move, int32(len(s.nodes)))
			s.nodes = append(s.nodes, node{st.parent, st.move, int32(len(s.layers) - 1)})
			s.expand(st)
			if s.work >= reportEvery {
				work := s.work
				s.work = 0
				if !spend(work) {
					return false
				}
			}
		}
		b.empty()
	}
	return true
}

// goTo makes the board that of a node, changing only the words that differ.
func (s *Searcher) goTo(id int32) {
	s.path = s.path[:0]
	n := &s.nodes[id]
	for int(n.depth) >= len(s.layers) || s.layers[n.depth].node != id {
		s.path = append(s.path, id)
		id = n.parent
		n = &s.nodes[id]
	}
	for len(s.layers) > int(n.depth)+1 {
		s.pop()
	}
	for _, id := range slices.Backward(s.path) {
		s.push(s.nodes[id].move, id)
	}
	s.work += 4 + 2*len(s.path)
}

func (s *Searcher) result() []Placed {
	s.placed = s.placed[:0]
	for n := (node{parent: s.best.parent, move: s.best.move}); n.parent >= 0; n = s.nodes[n.parent] {
		s.placed = append(s.placed, Placed{n.move.spot(), int(n.move.word)})
	}
	slices.Reverse(s.placed)
	return s.placed
}

// offer puts a state in its bucket, unless the same words have been reached in another order.
func (s *Searcher) offer(st *state, step, tier int) {
	if !s.seen.add(s.top().hash + st.move.hash()) {
		return
	}
	s.work += 2
	s.waiting = max(s.waiting, step)
	b := &s.buckets[step%horizon][tier]
	b.states = append(b.states, *st)
	if len(b.states) >= 2*s.widths[tier] {
		b.trim(s.widths[tier], &s.values)
	}
}
