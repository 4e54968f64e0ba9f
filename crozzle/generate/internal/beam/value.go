package beam

import (
	"math/bits"
	"math/rand/v2"
)

// T holds the weights while they are being tuned.
var T = [64]float32{0: 0.5, 1: 0.25, 2: 0.3, 3: 0.4, 4: 0.3, 5: 0.1, 6: 1, 7: 0.5, 8: 0.1, 9: 0, 10: 0.2, 11: 0.25, 12: 0}

// prices turn what a move does into points.
type prices struct {
	letterArea, solidArea, touchedArea, wordArea float32
	areaPrice, flawPrice, pairPrice              float32
	gain, credit                                 [256]float32 // by letter
	wordPrices                                   []wordPrice
}

type wordPrice struct {
	points         int
	liking, credit float32
}

func (s *Searcher) price(t *Task, random *rand.Rand) {
	cells := (1 - t.Thrift) * T[6]
	s.letterArea, s.solidArea, s.touchedArea = T[2]*cells, T[3]*cells, T[4]*cells
	s.wordArea = t.Thrift * 4
	s.areaPrice, s.flawPrice, s.pairPrice = T[5]*s.unit/T[6], T[11]*s.unit, T[10]*s.unit
	for c, gain := range s.rules.Gain {
		s.gain[c] = float32(gain)
		s.credit[c] = T[8]*float32(max(gain, 0)) + T[9]*s.unit
	}
	s.wordPrices = s.wordPrices[:0]
	for i := range s.words {
		p := wordPrice{points: s.words[i].Points, liking: (random.Float32() - 0.5) * (t.Noise + 0.001) * s.unit}
		for _, c := range s.words[i].Letters {
			p.credit += s.credit[c]
		}
		s.wordPrices = append(s.wordPrices, p)
	}
}

func highest(mask uint64) int { return bits.Len64(mask) - 1 }

// findAnchors lists the open letters that can still be crossed, and returns what they promise.
func (s *Searcher) findAnchors() (outlook float32) {
	s.anchors = s.anchors[:0]
	top := s.top()
	for d := range s.views {
		if top.words[d] >= s.rules.Words[d].Max {
			continue
		}
		v := &s.views[d]
		for line := top.box[d^1].low; line <= top.box[d^1].high; line++ {
			open := v.open(line)
			if open == 0 {
				continue
			}
			for rest := open & spread(s.room[d]&^v.ends(line)); rest != 0; rest &= rest - 1 {
				at := lowest(rest)
				if total(s.fits(d, line, at)) > 0 {
					s.anchors = append(s.anchors, anchor{d, line, at})
					outlook += s.credit[v.letters[line][at]]
				}
			}
		}
	}
	return outlook
}

// site is a line as the words that might go there see it.
type site struct {
	d, line               int
	filled, solid         uint64
	touched               [3]uint64
	sideBefore, sideAfter uint64
	fragments             uint64
	flaws                 int32
}

func (s *Searcher) survey(site *site, d, line int) {
	v := &s.views[d]
	site.d, site.line = d, line
	site.filled = v.filled(line)
	site.solid = site.filled | v.ends(line) | ^s.room[d]
	site.touched = [3]uint64{v.touched(line - 1), v.touched(line) | ^s.room[d], v.touched(line + 1)}
	if s.room[d^1]>>(line-1)&1 == 0 {
		site.touched[0] = ^uint64(0)
	}
	if s.room[d^1]>>(line+1)&1 == 0 {
		site.touched[2] = ^uint64(0)
	}
	site.sideBefore, site.sideAfter = v.filled(line-1)&^site.filled, v.filled(line+1)&^site.filled
	open := v.open(line)
	site.fragments = open & spread(open)
	site.flaws = s.current.flaws
	if s.top().words[d] < s.rules.Words[d].Min {
		site.flaws--
	}
	s.work += 2
}

// consider weighs one move, and offers it if it has a chance.
func (s *Searcher) consider(site *site, word uint16, start, length int) {
	d, line := site.d&1, site.line&lineMask
	v := &s.views[d]
	span := run(start, length)
	price := &s.wordPrices[word]
	next := state{score: s.current.score + int64(price.points), flaws: site.flaws}
	outlook := price.credit
	crossed := span & site.filled
	for rest := crossed; rest != 0; rest &= rest - 1 {
		c := v.letters[line][lowest(rest)]
		next.score += int64(s.rules.Gain[c])
		outlook -= 2 * s.credit[c]
		if site.fragments&rest&-rest != 0 {
			outlook -= s.gain[c]
		}
	}
	pairs := s.top().pairs - count(crossed&(crossed>>1))
	if span&(site.sideBefore|site.sideAfter) != 0 {
		letters := s.words[word].Letters
		for rest := span & (site.sideBefore | site.sideAfter); rest != 0; rest &= rest - 1 {
			at := lowest(rest)
			c := letters[at-start]
			outlook += s.gain[c]
			for step := -1; step <= 1; step += 2 {
				side := line - step
				if v.filled(side)>>at&1 == 0 {
					continue
				}
				if !s.completable(d^1, at, side, step, c) {
					return
				}
				pairs++
				if v.filled(side-step)>>at&1 == 0 {
					outlook += s.gain[v.letters[side&lineMask][at]]
				}
			}
		}
	}
	outlook -= s.pairPrice * float32(pairs-s.top().pairs)
	next.move = newMove(word, d, line, start)
	if s.limits.active {
		flaws, allowed := s.flawsAdded(next.move, crossed)
		if !allowed {
			return
		}
		next.flaws += int32(flaws)
	}
	next.parent = s.top().node
	if flaws := int(next.flaws) + PairFlaw*pairs; flaws < s.bestFlaws || flaws == s.bestFlaws && next.score > s.best.score {
		s.best, s.bestFlaws = next, flaws
	}

	capped := span | spread(span)
	area := s.wordArea + s.letterArea*float32(count(span&^crossed)) + s.solidArea*float32(count(capped&^site.solid)) +
		s.touchedArea*float32(count(span&^site.touched[0])+count(capped&^site.touched[1])+count(span&^site.touched[2]))
	area -= s.refund(d, line, start, length)
	next.area = s.current.area + area
	next.outlook = s.current.outlook + outlook
	next.value = s.current.value + float32(next.score-s.current.score) + outlook + price.liking -
		s.areaPrice*area - s.flawPrice*float32(next.flaws-s.current.flaws)
	step := min(max(int(next.area), s.step+1), s.step+horizon-1)
	tier := min(pairs, tiers-1)
	if pairs > 0 {
		tier = 1
		if pairs > int(T[12])+2 {
			tier = 2
		}
	}
	if b := &s.buckets[step%horizon][tier]; next.value > b.floor {
		s.offer(&next, b, step, tier)
	}
}

// refund returns the area that turns out to lie off the grid when a word fixes the frame.
func (s *Searcher) refund(d, line, start, length int) (area float32) {
	box := &s.top().box
	if start >= box[d].low && start+length-1 <= box[d].high {
		return 0
	}
	grown := box[d].with(start, start+length-1)
	if grown.high-grown.low+1 < s.extent[d] {
		return 0
	}
	v := &s.views[d^1]
	for _, edge := range [2]int{grown.low, grown.high} {
		if edge == box[d].low || edge == box[d].high {
			area += s.touchedArea*float32(count(v.filled(edge))) + s.solidArea*float32(count(v.athwart[edge&lineMask]))
		}
	}
	return area
}
