package beam

import "math"

// expand offers every move from a state, which is on the board.
func (s *Searcher) expand(st state) {
	s.current = st
	s.lines.boardChanged()
	s.updateLimits(int(st.flaws))
	if s.top().pairs > 0 {
		s.completeFragment()
		return
	}
	outlook := s.assess()
	s.current.value += outlook - st.outlook
	s.current.outlook = outlook
	s.leading = max(s.leading, s.current.value)
	if s.current.value < s.leading-s.weights.Slack*s.scale {
		return
	}
	if s.task.Focus == 0 || len(s.layers) == 1 || !s.crossWithin(s.nearLastWord()) {
		s.crossWithin(s.room)
	}
	if s.task.NewGroups && len(s.words) > 0 && s.mayBeginGroup() {
		s.offerNewGroups()
	}
}

// nearLastWord returns, by direction, the positions along a line that lie within the task's focus of the last word.
func (s *Searcher) nearLastWord() (near [2]uint64) {
	m := s.top().move
	d, line, start := m.where()
	near[d], near[d^1] = run(start, len(s.words[m.word].Letters)), 1<<line
	for range s.task.Focus {
		near[0], near[1] = near[0]|spread(near[0]), near[1]|spread(near[1])
	}
	return [2]uint64{near[0] & s.room[0], near[1] & s.room[1]}
}

// crossWithin offers the words through the live anchors of a rectangle, and reports whether any of those is clear.
func (s *Searcher) crossWithin(rectangle [2]uint64) (found bool) {
	for d := range s.views {
		for rest := rectangle[d^1]; rest != 0; rest &= rest - 1 {
			line := lowest(rest)
			if live := s.prospects.live[d][line] & rectangle[d]; live != 0 {
				s.crossLine(d, line, live)
				found = found || live&s.prospects.clear[d][line] != 0
			}
		}
	}
	return found
}

// mayAdd reports whether the rules allow another word in direction d.
func (s *Searcher) mayAdd(d int) bool { return s.top().words[d&1] < s.rules.Words[d&1].Max }

// completeFragment offers the words for the fragment that has fewest. Every
// fragment must be completed some time, so nothing is lost by choosing one.
func (s *Searcher) completeFragment() {
	var tightest struct{ d, line, at int }
	fewest := math.MaxInt
	for d := range s.views {
		for line := origin; line < origin+s.extent[d^1]; line++ {
			for at := range stretches(s.views[d].fragments(line)) {
				n := s.fitting(d, line, at)
				if n == 0 || !s.mayAdd(d) {
					return
				}
				if n < fewest {
					fewest, tightest.d, tightest.line, tightest.at = n, d, line, at
				}
			}
		}
	}
	s.loadSite(tightest.d, tightest.line)
	s.cross(tightest.at, s.longest, s.longest)
}

// crossLine offers the words that fit through the live anchors of a line.
func (s *Searcher) crossLine(d, line int, live uint64) {
	s.loadAssessedSite(d, line)
	p, v := &s.prospects, &s.views[d]
	before, after := (line-1)&lineMask, (line+1)&lineMask
	// No word can lie beside a letter that nothing crosses.
	stops := (v.filled(before)&^p.liveCrossing[d][before] | v.filled(after)&^p.liveCrossing[d][after]) &^ s.site.filled
	for ; live != 0; live &= live - 1 {
		// A word through an earlier letter has been offered already.
		at := lowest(live)
		stopBefore, stopAfter := reach(stops|s.site.filled&(1<<at-1), at, s.longest)
		s.cross(at, stopBefore, stopAfter)
	}
}

// cross offers the words that fit through a letter of the site, and stop short of the given distances.
func (s *Searcher) cross(at, before, after int) {
	site := &s.site
	c := s.views[site.d].letters[site.line][at&lineMask]
	first, shortBefore, shortAfter := s.letters[c].first, s.set(c, -before, wallKind), s.set(c, after, wallKind)
	// A long list has far more words than could enter the beam. Its best come
	// first, so beyond these quotas only words that cross another letter count.
	apartQuota, besideQuota := 16, 48
	for _, f := range s.fits(site.d, site.line, at) {
		if f.bridging == 0 && apartQuota <= 0 && besideQuota <= 0 {
			continue
		}
		block := int(f.block)
		set := f.all & s.unused[block] & shortBefore[block-first] & shortAfter[block-first]
		apart, beside := set&f.clear, set&^f.clear
		if apartQuota <= 0 {
			apart &= f.bridging
		}
		if besideQuota <= 0 {
			beside &= f.bridging
		}
		apartQuota, besideQuota = apartQuota-count(apart), besideQuota-count(beside)
		s.work += count(apart | beside)
		for ; apart != 0; apart &= apart - 1 {
			o := s.occurrences[block*64+lowest(apart)]
			s.consider(o.word, at-int(o.offset), int(o.length), 0, 0)
		}
		for ; beside != 0; beside &= beside - 1 {
			o := s.occurrences[block*64+lowest(beside)]
			s.considerBeside(o.word, at-int(o.offset))
		}
	}
}

// offerNewGroups offers random words in each stretch that touches nothing.
func (s *Searcher) offerNewGroups() {
	tries := 3
	if len(s.layers) == 1 {
		tries = 24 // the first word decides much, and is chosen only once
	}
	for d := range s.views {
		for line := origin; line < origin+s.extent[d^1] && s.mayAdd(d); line++ {
			for start, length := range stretches(s.room[d] &^ s.views[d].touched(line)) {
				if length >= 2 {
					s.loadSite(d, line)
					s.offerInStretch(start, length, tries)
				}
			}
		}
	}
}

// offerInStretch tries words at the start of a stretch, at its end and anywhere between, in turn.
func (s *Searcher) offerInStretch(start, room, tries int) {
	for try := range tries {
		word := s.below(len(s.words))
		length := len(s.words[word].Letters)
		if spare := room - length; spare >= 0 && s.uses[word] < s.maxUses {
			s.consider(uint16(word), start+[...]int{0, spare, s.below(spare + 1)}[try%3], length, 0, 0)
		}
	}
	s.work += tries
}

// below returns a random number from 0 to n-1.
func (s *Searcher) below(n int) int { return int(s.random.Uint64() >> 32 * uint64(n) >> 32) }
