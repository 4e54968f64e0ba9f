package beam

import "math/bits"

// fitCache remembers, for the state being expanded, which words fit through each open letter.
type fitCache struct {
	stamp uint32
	cells [2][size][size]struct{ stamp, at uint32 }
	sets  []uint64
}

func (c *fitCache) forget() {
	c.sets = c.sets[:0]
	if c.stamp++; c.stamp == 0 {
		clear(c.cells[:])
		c.stamp++
	}
}

// fits returns the occurrences whose words can pass through an open letter in
// direction d. Where such a word would lie beside another, each pair of letters
// is found in some word, but need not be completable here: see completable.
func (s *Searcher) fits(d, line, at int) []uint64 {
	v := &s.views[d&1]
	line, at = line&lineMask, at&lineMask
	index := &s.letters[v.letters[line][at]]
	cached := &s.cache.cells[d&1][line][at]
	if cached.stamp != s.cache.stamp {
		cached.stamp, cached.at = s.cache.stamp, uint32(len(s.cache.sets))
		s.findFits(d, line, at, index)
	}
	return s.cache.sets[cached.at:][:index.blocks]
}

func (s *Searcher) findFits(d, line, at int, index *letterIndex) {
	v := &s.views[d&1]
	walls := v.ends(line) | v.along[line&lineMask] | ^s.room[d&1] | s.limits.closed[d&1][line&lineMask]
	if walls>>at&1 != 0 || s.room[d&1^1]>>line&1 == 0 {
		for range index.blocks {
			s.cache.sets = append(s.cache.sets, 0)
		}
		return
	}
	after := min(bits.TrailingZeros64(walls>>at), s.longest)
	before := min(bits.LeadingZeros64(walls<<(lineMask-at)), s.longest)
	filled := v.filled(line)
	letters := filled & run(at-before, before+after+1) &^ (1 << at)
	empty := run(at-before+1, before+after-1) &^ filled
	sideBefore, sideAfter := empty&v.filled(line-1), empty&v.filled(line+1)

	here := &v.letters[line&lineMask]
	lineBefore, lineAfter := &v.letters[(line-1)&lineMask], &v.letters[(line+1)&lineMask]
	sets, kinds, blocks := s.sets, s.kinds, index.blocks
	s.work += blocks
	for block := range blocks {
		origin := index.centre + block - at*kinds*blocks
		set := s.unused[index.first+block] & s.shortEnough[d&1][index.first+block] &
			sets[origin+(at+after)*kinds*blocks] & sets[origin+(at-before)*kinds*blocks]
		for rest := letters; rest != 0; rest &= rest - 1 {
			p := lowest(rest)
			set &= sets[origin+(p*kinds+s.kind(holdsLetter, here[p]))*blocks]
		}
		for rest := sideBefore; rest != 0; rest &= rest - 1 {
			p := lowest(rest)
			set &= sets[origin+(p*kinds+s.kind(followsSide, lineBefore[p]))*blocks]
		}
		for rest := sideAfter; rest != 0; rest &= rest - 1 {
			p := lowest(rest)
			set &= sets[origin+(p*kinds+s.kind(precedesSide, lineAfter[p]))*blocks]
		}
		s.cache.sets = append(s.cache.sets, set)
	}
}

// completable reports whether some word through an open letter, in direction
// d, has the letter c one step from it.
func (s *Searcher) completable(d, line, at, step int, c Letter) bool {
	having := s.set(s.views[d&1].letters[line&lineMask][at&lineMask], step, s.kind(holdsLetter, c))
	for i, set := range s.fits(d, line, at) {
		if set&having[i] != 0 {
			return true
		}
	}
	return false
}

func total(sets []uint64) int {
	n := 0
	for _, set := range sets {
		n += count(set)
	}
	return n
}
