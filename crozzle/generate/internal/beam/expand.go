package beam

// anchor is an open letter through which some word fits.
type anchor struct{ d, line, at int }

// enter prepares for questions about the board as it now is.
func (s *Searcher) enter() {
	s.cache.forget()
	s.room = [2]uint64{s.allowed(0).mask(), s.allowed(1).mask()}
}

// expand offers every move from a state, which is on the board.
func (s *Searcher) expand(st state) {
	s.current = st
	s.enter()
	s.watch(int(st.flaws))
	var site site
	if s.top().pairs > 0 {
		if a, ok := s.tightestFragment(); ok {
			s.survey(&site, a.d, a.line)
			s.cross(&site, a.at, false)
		}
		return
	}
	outlook := s.findAnchors()
	s.current.value += outlook - st.outlook
	s.current.outlook = outlook
	site.line = -1
	for _, a := range s.anchors {
		if a.line != site.line || a.d != site.d {
			s.survey(&site, a.d, a.line)
		}
		s.cross(&site, a.at, true)
	}
	if len(s.layers) == 1 && len(s.task.Fixed) == 0 && s.floating {
		s.begin()
	} else if s.task.Sow && len(s.words) > 0 && s.mayBeginGroup() {
		s.sow()
	}
}

// tightestFragment returns the fragment that the fewest words complete. It
// fails if there is one that none does.
func (s *Searcher) tightestFragment() (tightest anchor, ok bool) {
	fewest := 1 << 30
	for d := range s.views {
		lines := s.top().box[d^1]
		for line := lines.low; line <= lines.high; line++ {
			for rest := fragmentStarts(s.views[d].open(line)); rest != 0; rest &= rest - 1 {
				n := total(s.fits(d, line, lowest(rest)))
				if n == 0 || s.top().words[d] >= s.rules.Words[d].Max {
					return anchor{}, false
				}
				if n < fewest {
					fewest, tightest, ok = n, anchor{d, line, lowest(rest)}, true
				}
			}
		}
	}
	return tightest, ok
}

// cross offers the words that fit through an open letter. With firstOnly it
// leaves out those that also cross an earlier letter, which offers them itself.
func (s *Searcher) cross(site *site, at int, firstOnly bool) {
	c := s.views[site.d].letters[site.line][at]
	first := s.letters[c].first
	var short []uint64
	if earlier := site.filled & (1<<at - 1); firstOnly && earlier != 0 {
		if distance := at - highest(earlier); distance < s.longest {
			short = s.set(c, -distance, wallKind)
		}
	}
	for block, set := range s.fits(site.d, site.line, at) {
		if short != nil {
			set &= short[block]
		}
		s.work += count(set)
		for ; set != 0; set &= set - 1 {
			o := s.occurrences[(first+block)*64+lowest(set)]
			s.consider(site, o.word, at-int(o.offset), int(o.length))
		}
	}
}

// begin offers every word as the first of a floating board.
func (s *Searcher) begin() {
	var site site
	for d := range s.views {
		s.survey(&site, d, floatingOrigin)
		for word := range s.words {
			if length := len(s.words[word].Letters); length <= s.extent[d] && s.mayPlace(d, word) {
				s.consider(&site, uint16(word), floatingOrigin, length)
			}
		}
	}
	s.work += 2 * len(s.words)
}

func (s *Searcher) mayPlace(d, word int) bool {
	return s.uses[word] < s.maxUses && s.top().words[d] < s.rules.Words[d].Max
}

// sow offers a few random words at each end of each stretch that touches nothing.
func (s *Searcher) sow() {
	const tries = 4
	var site site
	for d := range s.views {
		lines := s.allowed(d ^ 1)
		for line := lines.low; line <= lines.high; line++ {
			free := s.room[d] &^ s.views[d].touched(line)
			if free&(free>>1) == 0 {
				continue
			}
			s.survey(&site, d, line)
			for ; free != 0; free &= free + free&-free {
				start := lowest(free)
				stretch := lowest(^(free >> start))
				for try := range tries {
					word := int(s.random.Uint64() % uint64(len(s.words)))
					if length := len(s.words[word].Letters); length <= min(stretch, s.extent[d]) && s.mayPlace(d, word) {
						s.consider(&site, uint16(word), start+try%2*(stretch-length), length)
					}
				}
				s.work += tries
			}
		}
	}
}
