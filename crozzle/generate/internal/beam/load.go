package beam

import (
	"math/bits"
	"math/rand/v2"

	"puzzlebox/crozzle"
)

// Where the corner of a task lies on the board.
const (
	fixedOrigin    = 3
	floatingOrigin = size/2 - 1
)

// load sets up the board for a task, and returns the flaws that it starts with.
func (s *Searcher) load(t *Task) int {
	s.task = t
	s.random.Seed(t.Seed, 0)
	s.extent, s.floating = [2]int{t.Columns, t.Rows}, t.Floating
	for d := range s.views {
		clear(s.views[d].along[:])
		clear(s.views[d].athwart[:])
	}
	s.loadWords(t)
	s.layers = append(s.layers[:0], layer{node: -1, words: t.Words, box: s.frame(t)})
	if len(t.Fixed) > 0 {
		s.top().hash = s.random.Uint64()
	}
	flaws := s.loadFixed(t)
	s.price(t, rand.New(&s.random))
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
	for d, extent := range s.extent {
		s.shortEnough[d] = append(s.shortEnough[d][:0], s.every...)
		if !t.Floating || extent >= s.longest {
			continue // the walls say it all
		}
		for bit, o := range s.occurrences {
			if int(o.length) > extent {
				s.shortEnough[d][bit/64] &^= 1 << (bit % 64)
			}
		}
	}
	s.work += len(s.words) / 4
}

// frame chooses the origin, and returns the box that the words begin with.
func (s *Searcher) frame(t *Task) (box [2]interval) {
	if !t.Floating {
		s.origin = [2]int{fixedOrigin, fixedOrigin}
		for d := range box {
			box[d] = interval{fixedOrigin, fixedOrigin + s.extent[d] - 1}
		}
		return box
	}
	for i, f := range t.Fixed {
		d, line, start := locate(f.Spot, [2]int{})
		if i == 0 {
			box[d], box[d^1] = interval{start, start}, interval{line, line}
		}
		box[d], box[d^1] = box[d].with(start, start+len(f.Letters)-1), box[d^1].with(line, line)
	}
	for d := range box {
		s.origin[d] = floatingOrigin - box[d].low
		box[d] = interval{floatingOrigin, box[d].high + s.origin[d]}
	}
	return box
}

// loadFixed writes the parts of the fixed words that lie within one cell of
// the box, and returns the flaws of their crossings.
func (s *Searcher) loadFixed(t *Task) (flaws int) {
	l := &s.limits
	l.fixed, l.rootGroups = l.fixed[:0], t.Groups
	clear(l.closed[:])
	s.leaders = append(s.leaders[:0], make([]int, len(t.Fixed))...)
	for i, f := range t.Fixed {
		s.leaders[f.Group] = i
	}
	for i, f := range t.Fixed {
		d, line, start := locate(f.Spot, s.origin)
		box := s.top().box[d]
		low, high := max(start, box.low-1), min(start+len(f.Letters)-1, box.high+1)
		s.write(d, line, low, f.Letters[low-start:high-start+1])
		l.fixed = append(l.fixed, laid{d, line, run(low, high-low+1), f.Crossings, s.leaders[f.Group]})
		l.own(l.fixed[i], i)
		flaws += s.rules.CrossingFlaws(f.Direction, f.Crossings)
	}
	for i := range l.fixed {
		w := &l.fixed[i]
		w.crossings -= count(w.span & s.views[w.d].athwart[w.line])
	}
	return flaws
}

// sealHopeless counts the loose pairs among the fixed words. A fragment that no
// word can complete is treated as a word, so that the search can go on round it.
func (s *Searcher) sealHopeless() {
	s.watch(0)
	s.enter()
	for d := range s.views {
		v := &s.views[d]
		for line := range size {
			for rest := fragmentStarts(v.open(line)); rest != 0; rest &= rest - 1 {
				at := lowest(rest)
				length := bits.TrailingZeros64(^(v.open(line) >> at))
				if total(s.fits(d, line, at)) > 0 && s.top().words[d] < s.rules.Words[d].Max {
					s.top().pairs += length - 1
					continue
				}
				s.write(d, line, at, v.letters[line][at:at+length])
				for p := at; p < at+length; p++ {
					s.limits.owners[d][line][p] = s.limits.owners[d^1][p][line]
				}
			}
		}
	}
}

// fragmentStarts returns the first letter of each run of two or more open letters.
func fragmentStarts(open uint64) uint64 { return open & (open >> 1) &^ (open << 1) }
