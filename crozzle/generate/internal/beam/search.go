package beam

import (
	"math/rand/v2"
	"slices"
)

const (
	horizon = 64 // buckets; a move advances by fewer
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
	task        *Task
	origin      [2]int
	random      rand.PCG
	shortEnough [2][]uint64 // by direction: the occurrences of words no longer than a line
	limits      limits
	cache       fitCache

	buckets [horizon][tiers]bucket
	widths  [tiers]int
	step    int // the bucket being expanded
	waiting int // the last bucket that holds anything
	seen    seenSet
	nodes   []node
	work    int

	current   state     // the state being expanded
	room      [2]uint64 // by direction: the positions that its words may use
	best      state
	bestFlaws int

	anchors []anchor
	values  []float32
	path    []int32
	leaders []int
	placed  []Placed
}

// Use sets the words that later searches place.
func (s *Searcher) Use(x *Lexicon) {
	s.Lexicon = x
	s.maxUses = int32(min(x.rules.MaxUses(), 1<<30))
	s.limits.always = x.rules.needWatching(MaxSide)
}

// Search returns the words that it is best to add: those that leave the fewest
// flaws, and then the most points. Each crosses what is there before it, unless
// it begins a group. For a floating task they may lie on any side of the fixed
// words. The result is valid until the next search.
//
// Search calls spend with the work that it has done since the last call, and
// stops early if that returns false.
func (s *Searcher) Search(t *Task, spend func(work int) bool) []Placed {
	s.work = 0
	root := state{parent: -1, flaws: int32(s.load(t))}
	s.best, s.bestFlaws = root, int(root.flaws)+PairFlaw*s.top().pairs
	s.nodes, s.step, s.waiting = s.nodes[:0], 0, 0
	s.seen.reset(t.Width, s.random.Uint64())
	s.widths = [tiers]int{t.Width, max(1, int(float32(t.Width)*T[0])), max(1, int(float32(t.Width)*T[1]))}
	for i := range s.buckets {
		for tier := range tiers {
			s.buckets[i][tier].empty()
		}
	}
	s.nodes = append(s.nodes, node{parent: -1})
	s.top().node = 0
	s.expand(root)
	for s.step < s.waiting && s.advance(spend) {
	}
	spend(s.work)
	return s.result()
}

func (b *bucket) empty() { b.states, b.floor = b.states[:0], noFloor }

// advance expands the next bucket, and reports whether the search may go on.
func (s *Searcher) advance(spend func(work int) bool) bool {
	s.step++
	for tier := range tiers {
		b := &s.buckets[s.step%horizon][tier]
		b.trim(s.widths[tier], &s.values)
		for _, st := range b.states {
			s.goTo(st.parent)
			s.push(st.move, int32(len(s.nodes)))
			s.nodes = append(s.nodes, node{st.parent, st.move, int32(len(s.layers) - 1)})
			s.expand(st)
			if s.work >= reportEvery {
				work := s.work
				if s.work = 0; !spend(work) {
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
		s.placed = append(s.placed, Placed{spotOf(n.move, s.origin), int(n.move.word)})
	}
	slices.Reverse(s.placed)
	return s.placed
}

// offer queues a state, unless it has no chance or has been seen.
func (s *Searcher) offer(st *state, b *bucket, step, tier int) {
	if !s.seen.add(s.identity(st.move)) {
		return
	}
	s.work += 2
	s.waiting = max(s.waiting, step)
	b.states = append(b.states, *st)
	if len(b.states) >= 2*s.widths[tier] {
		b.trim(s.widths[tier], &s.values)
	}
}
