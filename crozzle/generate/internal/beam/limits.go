package beam

import "puzzlebox/crozzle"

// limits tracks the crossings of each word and the groups. Under the classic
// rules a valid grid stays valid whatever crosses it, and none of this is needed.
type limits struct {
	always bool // the rules have limits that a valid grid can come to break
	active bool // the fields below describe the state being expanded

	fixed, words []trackedWord
	owners       [2][size][size]uint16 // index in words of the word in each cell, by its own direction
	closed       [2][size]uint64       // open letters whose word may be crossed no more
	rootGroups   int
	groups       int
}

// trackedWord is a word on the board.
type trackedWord struct {
	d, line   int
	span      uint64
	crossings int // for a fixed word, only those off the board
	link      int // its parent in the union-find structure of groups
}

func (r *Rules) needTracking() bool {
	for _, c := range r.Crossings {
		if c.Min > 1 || c.Max < MaxSide {
			return true
		}
	}
	return r.Groups.Max > 1 || r.SameWord.Min > 2
}

func (l *limits) own(w trackedWord, index int) {
	for rest := w.span; rest != 0; rest &= rest - 1 {
		l.owners[w.d][w.line][lowest(rest)] = uint16(index)
	}
}

func (l *limits) root(word int) int {
	for l.words[word].link != word {
		l.words[word].link = l.words[l.words[word].link].link
		word = l.words[word].link
	}
	return word
}

// updateLimits brings the limits up to date with the board, if they can matter to it.
func (s *Searcher) updateLimits(flaws int) {
	l := &s.limits
	l.active = l.always || flaws > 0
	if !l.active {
		return
	}
	l.words = append(l.words[:0], l.fixed...)
	l.groups = l.rootGroups
	for i := range s.layers[1:] {
		m := s.layers[i+1].move
		d, line, start := m.where()
		w := trackedWord{d: d, line: line, span: run(start, len(s.words[m.word].Letters)), link: len(l.words)}
		l.own(w, w.link)
		l.words = append(l.words, w)
		l.groups++
	}
	for _, w := range l.words[len(l.fixed):] {
		self := int(l.owners[w.d][w.line][lowest(w.span)])
		for rest := w.span & s.views[w.d].crossing[w.line]; rest != 0; rest &= rest - 1 {
			if a, b := l.root(self), l.root(int(l.owners[w.d^1][lowest(rest)][w.line])); a != b {
				l.words[a].link = b
				l.groups--
			}
		}
	}
	if l.always {
		clear(l.closed[:])
	}
	for i := range l.words {
		w := &l.words[i]
		w.crossings += count(w.span & s.views[w.d].crossing[w.line])
		if w.crossings >= s.rules.Crossings[w.d].Max && l.always {
			for rest := w.span; rest != 0; rest &= rest - 1 {
				l.closed[w.d^1][lowest(rest)] |= 1 << w.line
			}
		}
	}
	s.work += len(l.words)
}

// flawsAdded returns how a word that crosses the given cells changes the flaws
// of crossings, groups and repeats, and whether it is allowed at all.
func (s *Searcher) flawsAdded(m move, crossed uint64) (flaws int, allowed bool) {
	l, rules := &s.limits, s.rules
	d, line, _ := m.where()
	direction := crozzle.Direction(d)
	if count(crossed) > rules.Crossings[d].Max {
		return 0, false
	}
	uses := int(s.uses[m.word])
	flaws = rules.CrossingFlaws(direction, count(crossed)) + rules.RepeatFlaws(uses+1) - rules.RepeatFlaws(uses)
	groups := l.groups + 1
	for rest := crossed; rest != 0; rest &= rest - 1 {
		other := int(l.owners[d^1][lowest(rest)][line])
		if l.words[other].crossings < rules.Crossings[d^1].Min {
			flaws -= shapeFlaw
		}
		groups--
		for later := rest & (rest - 1); later != 0; later &= later - 1 {
			if l.root(other) == l.root(int(l.owners[d^1][lowest(later)][line])) {
				groups++
				break
			}
		}
	}
	return flaws + rules.GroupFlaws(groups) - rules.GroupFlaws(l.groups), true
}

// mayBeginGroup reports whether the rules leave room for another group.
func (s *Searcher) mayBeginGroup() bool {
	if s.limits.active {
		return s.limits.groups < s.rules.Groups.Max
	}
	return len(s.layers) == 1 && s.task.Groups < s.rules.Groups.Max
}
