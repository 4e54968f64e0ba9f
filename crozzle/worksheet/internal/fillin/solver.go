package fillin

import (
	"iter"
	"math/bits"
	"slices"

	"puzzlebox/crozzle"
)

// set is a set of the words of one length.
type set []uint64

func (s set) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }
func (s set) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s set) remove(i int)   { s[i/64] &^= 1 << (i % 64) }

func (s set) size() int {
	n := 0
	for _, part := range s {
		n += bits.OnesCount64(part)
	}
	return n
}

// all yields the members. The one yielded may be removed meanwhile.
func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, part := range s {
			for ; part != 0; part &= part - 1 {
				if !yield(64*i + bits.TrailingZeros64(part)) {
					return
				}
			}
		}
	}
}

// group is the words of one length, and their slots: the key has words[i] in slots[i].
type group struct {
	words [][]int // letters, numbered
	slots []int
	parts int // the length of a set of these words
}

// slot is a run of squares that takes one word.
type slot struct {
	*group
	key     int // its word in the key
	offset  int // of its set in a state
	squares []int
}

// place is a position in a slot.
type place struct{ slot, at int }

// state holds, for each slot, the words that it may still take.
type state []uint64

// solver finds ways to fill a grid that differ from its key.
type solver struct {
	slots   []slot
	groups  []*group
	squares []crozzle.Cell
	places  [][]place // by square: one, or two where words cross
	// work counts the words looked at, which unlike time is the same in every run.
	work int

	pending []int
	queued  []bool
	seen    []int // by letter: the work at which it was last seen
	spare   []state
}

func newSolver(words []crozzle.Placement) *solver {
	s := &solver{queued: make([]bool, len(words))}
	byLength, letters, squares := map[int]*group{}, map[rune]int{}, map[crozzle.Cell]int{}
	for i, word := range words {
		g := byLength[word.Len()]
		if g == nil {
			g = &group{}
			byLength[word.Len()], s.groups = g, append(s.groups, g)
		}
		this := slot{group: g, key: len(g.words)}
		var spelling []int
		for cell, letter := range word.Letters() {
			if _, known := letters[letter]; !known {
				letters[letter] = len(letters)
			}
			if _, known := squares[cell]; !known {
				squares[cell] = len(s.squares)
				s.squares = append(s.squares, cell)
				s.places = append(s.places, nil)
			}
			square := squares[cell]
			s.places[square] = append(s.places[square], place{i, len(spelling)})
			spelling, this.squares = append(spelling, letters[letter]), append(this.squares, square)
		}
		g.parts = len(g.words)/64 + 1
		g.words = append(g.words, spelling)
		g.slots = append(g.slots, i)
		s.slots = append(s.slots, this)
	}
	for i := 1; i < len(s.slots); i++ {
		s.slots[i].offset = s.slots[i-1].offset + s.slots[i-1].parts
	}
	s.seen = make([]int, len(letters))
	return s
}

func (s *solver) options(st state, slot int) set {
	return set(st[s.slots[slot].offset:][:s.slots[slot].parts])
}

// letter returns what the key has in a place.
func (s *solver) letter(p place) int { return s.slots[p.slot].words[s.slots[p.slot].key][p.at] }

// start returns what can be deduced from the empty grid.
func (s *solver) start() state {
	var st state
	for i, slot := range s.slots {
		st = append(st, make(state, slot.parts)...)
		for word := range slot.words {
			s.options(st, i).add(word)
		}
		s.touch(i)
	}
	s.deduce(st)
	return st
}

// touch notes that a slot has lost options, for deduce.
func (s *solver) touch(slot int) {
	if !s.queued[slot] {
		s.queued[slot], s.pending = true, append(s.pending, slot)
	}
}

func (s *solver) assign(st state, slot, word int) {
	clear(s.options(st, slot))
	s.options(st, slot).add(word)
	s.touch(slot)
}

// exclude takes from a slot the words that are unwanted.
func (s *solver) exclude(st state, slot int, unwanted func(word []int) bool) {
	options := s.options(st, slot)
	for word := range options.all() {
		s.work++
		if unwanted(s.slots[slot].words[word]) {
			options.remove(word)
			s.touch(slot)
		}
	}
}

// reveal gives a square its letter in the key.
func (s *solver) reveal(st state, square int) {
	for _, p := range s.places[square] {
		s.exclude(st, p.slot, func(word []int) bool { return word[p.at] != s.letter(p) })
	}
	s.deduce(st)
}

// deduce removes the options that the others rule out, and reports whether each slot still has one.
func (s *solver) deduce(st state) bool {
	possible := true
	for possible && len(s.pending) > 0 {
		slot := s.pending[0]
		s.pending, s.queued[slot] = s.pending[1:], false
		possible = s.constrain(st, slot)
		if possible && len(s.pending) == 0 {
			for _, g := range s.groups {
				possible = s.placeStrays(st, g)
				if !possible {
					break
				}
			}
		}
	}
	for _, slot := range s.pending {
		s.queued[slot] = false
	}
	s.pending = s.pending[:0]
	return possible
}

// fewOptions is how few a slot must have for the loss of one to be worth following up.
const fewOptions = 8

// constrain applies a slot's options to the slots that cross it, and to those of its length.
func (s *solver) constrain(st state, i int) bool {
	this, options := &s.slots[i], s.options(st, i)
	switch options.size() {
	case 0:
		return false
	case 1:
		word := first(options)
		s.work += len(this.slots)
		for _, other := range this.slots {
			left := s.options(st, other)
			if other == i || !left.has(word) {
				continue
			}
			left.remove(word)
			if left.size() <= fewOptions {
				s.touch(other)
			}
		}
	}
	for at, square := range this.squares {
		for _, p := range s.places[square] {
			if p.slot == i {
				continue
			}
			s.work += options.size()
			stamp := s.work
			for word := range options.all() {
				s.seen[this.words[word][at]] = stamp
			}
			s.exclude(st, p.slot, func(word []int) bool { return s.seen[word[p.at]] != stamp })
		}
	}
	return true
}

// placeStrays puts a word that only one slot can take in that slot, and reports whether each word has a slot.
func (s *solver) placeStrays(st state, g *group) bool {
	housed := 0
	for part := range g.parts {
		s.work += len(g.slots)
		var once, twice uint64
		for _, slot := range g.slots {
			options := s.options(st, slot)[part]
			once, twice = once|options, twice|once&options
		}
		housed += bits.OnesCount64(once)
		for _, slot := range g.slots {
			options := s.options(st, slot)
			if strays := options[part] &^ twice; strays != 0 && options.size() > 1 {
				s.assign(st, slot, 64*part+bits.TrailingZeros64(strays))
			}
		}
	}
	return housed == len(g.words)
}

func first(options set) int {
	for word := range options.all() {
		return word
	}
	return -1
}

// outcome is how a search for another solution ends.
type outcome uint8

const (
	none outcome = iota
	found
	undecided // it ran out of work
)

// rival looks for a solution with another word in a slot, and returns the squares in which it differs from the key.
func (s *solver) rival(st state, slot, budget int) ([]int, outcome) {
	trial := s.copyOf(st)
	defer s.release(trial)
	key := s.slots[slot].words[s.slots[slot].key]
	s.exclude(trial, slot, func(word []int) bool { return slices.Equal(word, key) })
	return s.search(trial, s.work+budget)
}

// search chooses words only for the slots that can no longer have their own. Once
// those are settled, the rest can all keep theirs, as the key shows.
func (s *solver) search(st state, limit int) ([]int, outcome) {
	possible := s.deduce(st)
	if !possible {
		return nil, none
	}
	next, fewest := -1, 0
	s.work += len(s.slots)
	for i := range s.slots {
		options := s.options(st, i)
		if options.has(s.slots[i].key) {
			continue
		}
		if n := options.size(); n > 1 && (next < 0 || n < fewest) {
			next, fewest = i, n
		}
	}
	if next < 0 {
		return s.differences(st), found
	}
	trial := s.copyOf(st)
	defer s.release(trial)
	for word := range s.options(st, next).all() {
		if s.work > limit {
			return nil, undecided
		}
		copy(trial, st)
		s.assign(trial, next, word)
		if squares, result := s.search(trial, limit); result != none {
			return squares, result
		}
	}
	return nil, none
}

func (s *solver) differences(st state) []int {
	var squares []int
	for i, slot := range s.slots {
		if !s.options(st, i).has(slot.key) {
			squares = s.appendDifferences(squares, i, first(s.options(st, i)))
		}
	}
	slices.Sort(squares)
	return slices.Compact(squares)
}

// appendDifferences adds the squares in which a word in a slot differs from the key.
func (s *solver) appendDifferences(squares []int, slot, word int) []int {
	for at, letter := range s.slots[slot].words[word] {
		if letter != s.letter(place{slot, at}) {
			squares = append(squares, s.slots[slot].squares[at])
		}
	}
	return squares
}

func (s *solver) copyOf(st state) state {
	var reused state
	if n := len(s.spare); n > 0 {
		reused, s.spare = s.spare[n-1][:0], s.spare[:n-1]
	}
	return append(reused, st...)
}

func (s *solver) release(st state) { s.spare = append(s.spare, st) }
