package beam

import "puzzlebox/crozzle"

// load sets up the board for a task, and returns the flaws that it starts with.
func (s *Searcher) load(t *Task) int {
	s.task = t
	s.random.Seed(t.Seed, 0)
	if extent := [2]int{t.Columns, t.Rows}; extent != s.extent {
		s.extent, s.room = extent, [2]uint64{run(origin, t.Columns), run(origin, t.Rows)}
		s.lines.flush()
	}
	for d := range s.views {
		v := &s.views[d]
		clear(v.along[:])
		clear(v.crossing[:])
		clear(v.hashes[:])
	}
	s.loadWords(t)
	s.layers = append(s.layers[:0], layer{words: t.Words})
	flaws := s.loadFixed(t)
	s.price(t)
	s.sealHopeless()
	for _, d := range crozzle.Directions {
		flaws += s.rules.CountFlaws(d, t.Words[d])
	}
	return flaws + s.rules.GroupFlaws(t.Groups)
}

func (s *Searcher) loadWords(t *Task) {
	s.uses = append(s.uses[:0], t.Uses...)
	s.unused = append(s.unused[:0], s.every...)
	for i, n := range s.uses {
		if n >= s.maxUses {
			s.toggle(&s.words[i])
		}
	}
}

// loadFixed writes the parts of the fixed words that lie within one cell of
// the board, and returns the flaws of their crossings.
func (s *Searcher) loadFixed(t *Task) (flaws int) {
	l := &s.limits
	l.fixed, l.rootGroups = l.fixed[:0], t.Groups
	clear(l.closed[:])
	s.roots = append(s.roots[:0], make([]int, len(t.Fixed))...)
	for i, f := range t.Fixed {
		s.roots[f.Group] = i
	}
	for i, f := range t.Fixed {
		d, line, start := locate(f.Spot)
		low, high := max(start, origin-1), min(start+len(f.Letters)-1, origin+s.extent[d])
		s.flip(d, line, low, f.Letters[low-start:high-start+1])
		l.fixed = append(l.fixed, trackedWord{d, line, run(low, high-low+1), f.Crossings, s.roots[f.Group]})
		l.own(l.fixed[i], i)
		flaws += s.rules.CrossingFlaws(f.Direction, f.Crossings)
	}
	for i := range l.fixed {
		w := &l.fixed[i]
		w.crossings -= count(w.span & s.views[w.d].crossing[w.line])
	}
	return flaws
}

// sealHopeless counts the loose pairs among the fixed words. A fragment that no
// word can complete is treated as a word, so that the search can go on round it.
func (s *Searcher) sealHopeless() {
	s.updateLimits(0)
	s.lines.boardChanged()
	for d := range s.views {
		v := &s.views[d]
		for line := origin - 1; line <= origin+s.extent[d^1]; line++ {
			for at, length := range stretches(v.fragments(line)) {
				if s.fitting(d, line, at) > 0 && s.mayAdd(d) {
					s.top().pairs += length - 1
					continue
				}
				s.flip(d, line, at, v.letters[line][at:at+length])
				for p := at; p < at+length; p++ {
					s.limits.owners[d][line][p] = s.limits.owners[d^1][p][line]
				}
			}
		}
	}
}
