package beam

// site holds masks that describe one line. They are worked out once, and serve every word that is tried there.
type site struct {
	d, line               int
	filled, fragments     uint64
	notSolid              uint64    // cells that neither hold a letter nor end a word
	untouched             [3]uint64 // in the line before, this one and the one after
	sideBefore, sideAfter uint64    // empty cells with a letter beside them
	loneBefore, loneAfter uint64    // those where that letter is not in a fragment already
	roomy                 uint64    // cells where a new letter could well be crossed
	shaded                uint64    // cells beside clear anchors of the neighbouring lines
	flaws                 int32     // of the board with one more word in this direction
	terms                 moveTerms // of the word that was considered last
}

func (s *Searcher) loadSite(d, line int) {
	d, line = d&1, line&lineMask
	v, site := &s.views[d], &s.site
	untouched := func(line int) uint64 {
		onBoard := -(s.room[d^1] >> (line & lineMask) & 1)
		return s.room[d] &^ v.touched(line) & onBoard
	}
	site.d, site.line, site.filled, site.fragments = d, line, v.filled(line), v.fragments(line)
	site.notSolid = s.room[d] &^ (site.filled | v.ends(line))
	site.untouched = [3]uint64{untouched(line - 1), untouched(line), untouched(line + 1)}
	site.sideBefore, site.sideAfter = v.filled(line-1)&^site.filled, v.filled(line+1)&^site.filled
	site.roomy = site.untouched[0]&untouched(line-2) | site.untouched[2]&untouched(line+2)
	site.loneBefore, site.loneAfter = site.sideBefore&^v.filled(line-2), site.sideAfter&^v.filled(line+2)
	site.shaded, site.flaws = 0, s.current.flaws
	if s.top().words[d] < s.rules.Words[d].Min {
		site.flaws--
	}
	s.work += 2
}

// loadAssessedSite is loadSite for a board whose prospects are known.
func (s *Searcher) loadAssessedSite(d, line int) {
	s.loadSite(d, line)
	p, before, after := &s.prospects, (line-1)&lineMask, (line+1)&lineMask
	s.site.shaded = p.clear[d][before] | p.clear[d][after]
}

// considerBeside considers a word that lies beside other letters. All the letters of its fragments will be crossed.
func (s *Searcher) considerBeside(word uint16, start int) {
	site, letters := &s.site, s.words[word].Letters
	v, span := &s.views[site.d&1], run(start, len(letters))
	gain := float32(0)
	for rest := span & (site.sideBefore | site.sideAfter); rest != 0; rest &= rest - 1 {
		gain += s.gains[letters[lowest(rest)-start]]
	}
	for rest := span & site.loneBefore; rest != 0; rest &= rest - 1 {
		gain += s.gains[v.letters[(site.line-1)&lineMask][lowest(rest)]]
	}
	for rest := span & site.loneAfter; rest != 0; rest &= rest - 1 {
		gain += s.gains[v.letters[(site.line+1)&lineMask][lowest(rest)]]
	}
	s.consider(word, start, len(letters), count(span&site.sideBefore)+count(span&site.sideAfter), gain)
}

// mayComplete reports whether each fragment that a word would make at the site can be completed.
func (s *Searcher) mayComplete(word uint16, start int, span uint64) bool {
	site, letters := &s.site, s.words[word].Letters
	for i, side := range [2]uint64{site.sideBefore, site.sideAfter} {
		step := 1 - 2*i // from the line beside to this one
		for rest := span & side; rest != 0; rest &= rest - 1 {
			if at := lowest(rest); !s.completable(site.d^1, at, (site.line-step)&lineMask, step, letters[at-start]) {
				return false
			}
		}
	}
	return true
}

// consider makes a quick estimate of a word at the site, and offers it if that would keep it in its bucket.
// The word makes the given number of loose pairs, whose letters will earn pairGain once they are crossed.
func (s *Searcher) consider(word uint16, start, length, pairs int, pairGain float32) {
	site, price := &s.site, &s.wordPrices[word]
	here := &s.views[site.d&1].letters[site.line&lineMask]
	span := run(start, length)
	crossed, fresh, withEnds := span&site.filled, span&^site.filled, span|spread(span)

	m, flaws := newMove(word, site.d, site.line, start), site.flaws
	if s.limits.active {
		added, allowed := s.flawsAdded(m, crossed)
		if !allowed {
			return
		}
		flaws += int32(added)
	}

	points, rank := price.points, int64(0)
	if len(s.task.Premiums) > 0 && s.uses[word] == 0 {
		points, rank = points+s.task.Premiums[word], s.wordRank
	}
	crossedGain := float32(0)
	for rest := crossed; rest != 0; rest &= rest - 1 {
		c := here[lowest(rest)]
		points += s.rules.Gain[c]
		crossedGain += s.gains[c]
	}
	for rest := span & site.fragments; rest != 0; rest &= rest - 1 {
		pairGain -= s.gains[here[lowest(rest)]]
	}
	t, w, roomy := &site.terms, &s.weights, fresh&site.roomy
	pairs -= count(crossed & (crossed >> 1))
	t.Crossings, t.CrossedGain, t.Pairs, t.PairGain = float32(count(crossed)), crossedGain, float32(pairs), pairGain
	t.Solid = float32(count(withEnds & site.notSolid))
	touched := count(span&site.untouched[0]) + count(withEnds&site.untouched[1]) + count(span&site.untouched[2])
	t.Touched = float32(touched)
	t.Roomy, t.DearestGain = float32(count(roomy)), price.dearestGain*bitAt(roomy, start+int(price.dearest))
	t.Shaded = float32(count(span & site.shaded))
	outlook := s.scale * (price.word + t.dot(&w.Terms.Move))

	value := s.current.value + float32(points) + outlook + price.worth + s.flawPrice*float32(flaws-s.current.flaws)
	area := s.current.area + w.Area.Word + w.Area.Letter*float32(count(fresh)) + w.Area.Solid*t.Solid +
		w.Area.Touched*t.Touched + w.Area.Pair*t.Pairs
	pairs += s.top().pairs
	step, tier := min(max(int(area*s.grain), s.step+1), s.step+horizon-1), min((pairs+1)/2, tiers-1)
	score, allFlaws := s.current.score+int64(points)+rank, int64(flaws)+PairFlaw*int64(pairs)
	record := allFlaws <= s.bestFlaws && (score > s.best.score || allFlaws < s.bestFlaws)
	hopeful := value > s.buckets[uint(step)%horizon][tier].floor
	if !record && !hopeful {
		return
	}
	// This test is the slowest, so it comes last.
	if span&(site.sideBefore|site.sideAfter) != 0 && !s.mayComplete(word, start, span) {
		return
	}
	next := state{score, value, s.current.outlook + outlook, s.top().node, m, area, flaws}
	if record {
		s.best, s.bestFlaws = next, allFlaws
	}
	if hopeful {
		s.offer(&next, step, tier)
	}
}
