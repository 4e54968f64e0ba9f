package beam

import "math"

// prospects says where the state being expanded can be crossed. An anchor is an open letter that some word fits
// through.
type prospects struct {
	live         [2][size]uint64 // anchors through which an unused word fits
	liveCrossing [2][size]uint64 // the same, as the lines of the other direction see them
	clear        [2][size]uint64 // anchors where one fits without leaving a fragment
	sources      [size]uint64    // by row: cells that a clear anchor leads to
	terms        anchorTerms
}

// assess is the full evaluation. It finds the prospects of the board, and returns its outlook: an estimate of the
// points that its room and anchors will bring.
func (s *Searcher) assess() float32 {
	p, t := &s.prospects, &s.prospects.terms
	lines := max(s.extent[0], s.extent[1]) + 2*origin
	clear(p.sources[:lines])
	*t = anchorTerms{}
	outlook := float32(0)
	for d := range s.views {
		clear(p.liveCrossing[d^1][:lines])
		clear(p.live[d][:lines])
		clear(p.clear[d][:lines])
		mayAdd := s.mayAdd(d)
		for line := origin; line < origin+s.extent[d^1]; line++ {
			facts := s.facts(d, line)
			outlook += facts.room
			if facts.anchors != 0 && mayAdd {
				s.assessLine(d, line, facts)
			}
		}
	}
	const ampleRoom = 100 // cells
	free, unreached := s.flood()
	room := float32(min(free, ampleRoom)) / ampleRoom
	t.Unreached, t.Root = float32(unreached), float32(math.Sqrt(float64(t.Clear)))
	t.RootRoom, t.ClearRoom, t.GainRoom = room*t.Root, room*t.Clear, room*t.ClearGain
	s.work += 12
	return s.scale * (outlook + dot(values(t), values(&s.weights.Terms.Anchors)))
}

// ampleChoice is a number of fitting words beyond which more make no difference.
const ampleChoice = 16

func (s *Searcher) assessLine(d, line int, facts *lineFacts) {
	d, line = d&1, line&lineMask
	p, t, v, before := &s.prospects, &s.prospects.terms, &s.views[d], (line-1)&lineMask
	var live, clears, rays uint64
	next := facts.first
	for rest := facts.anchors; rest != 0; rest &= rest - 1 {
		a, at, bit := &s.lines.anchors[next], lowest(rest), rest&-rest
		next++
		var fitting, bridging uint64
		choice := 0
		for i := a.first; i < a.last && choice < ampleChoice; i++ {
			f := &s.lines.fits.all[i]
			unused := s.unused[f.block]
			fitting |= f.all & unused
			bridging |= f.clear & f.bridging & unused
			choice += count(f.clear & unused)
		}
		if fitting == 0 {
			continue
		}
		live |= bit
		p.liveCrossing[d^1][at] |= 1 << line
		if choice == 0 {
			continue
		}
		gain := s.gains[v.letters[line][at]]
		doublings, adjacent := float32(highest(uint64(min(choice, ampleChoice)))), bitAt(p.clear[d][before], at)
		t.ClearGain += gain
		t.DearGain += s.dearGains[v.letters[line][at]]
		t.Choice += doublings
		t.ChoiceGain += doublings * gain
		t.Bridges += float32(min(count(bridging), 1))
		t.Adjacent += adjacent
		t.AdjacentGain += adjacent * min(gain, s.gains[v.letters[before][at]])
		t.Shared += bitAt(rays, at)
		clears, rays = clears|bit, rays|a.ray
		p.addSources(d, line, at, a.ray)
	}
	p.live[d][line], p.clear[d][line] = live, clears
	t.Clear += float32(count(clears))
	near := clears | spread(clears)
	near |= spread(near)
	t.Ray += float32(count(rays & (near | spread(near))))
	t.WholeRay += float32(count(rays))
	s.work += count(facts.anchors)
}

// bitAt returns one bit of a mask as a factor, which is faster than a branch that is hard to predict.
func bitAt(mask uint64, at int) float32 { return float32(int(mask >> (at & lineMask) & 1)) }

// addSources marks where the flood fill starts: the cells of a ray that lie two from its anchor, since nearer cells
// touch the anchor and so are never free.
func (p *prospects) addSources(d, line, at int, ray uint64) {
	if d == 0 {
		p.sources[line] |= ray & (1<<at<<2 | 1<<at>>2)
		return
	}
	after, before := (at+2)&lineMask, (at-2)&lineMask
	p.sources[after] |= (ray >> after & 1) << line
	p.sources[before] |= (ray >> before & 1) << line
}

// flood counts the free cells, which touch no letter, and those of them that are
// cut off from every clear anchor. It sweeps down and up once, which misses little.
func (s *Searcher) flood() (free, unreached int) {
	var open [size]uint64
	var last uint64
	reached := &s.prospects.sources
	for row := origin; row < origin+s.extent[1]; row++ {
		open[row&lineMask] = s.room[0] &^ s.views[0].touched(row)
		last = fill(reached[row&lineMask]|last, open[row&lineMask])
		reached[row&lineMask] = last
	}
	for row := origin + s.extent[1] - 1; row >= origin; row-- {
		last = fill(reached[row&lineMask]|last, open[row&lineMask])
		free += count(open[row&lineMask])
		unreached += count(open[row&lineMask] &^ last)
	}
	return free, unreached
}

// fill spreads sources along the open cells of a line: to the end one way, by
// the carry of an addition, and up to 15 cells the other way.
func fill(sources, open uint64) uint64 {
	reached := sources & open
	reached |= ((open + reached) ^ open) & open
	for shift := 1; shift <= 8; shift *= 2 {
		reached |= open & (reached >> (shift & lineMask))
		open &= open >> (shift & lineMask)
	}
	return reached
}

// roomIn describes the room that is left in a line.
func (s *Searcher) roomIn(d, line int) (t roomTerms) {
	v, room := &s.views[d], s.room[d]
	filled := v.filled(line)
	lost := (v.along[line] | v.ends(line) | (v.along[line-1]|v.along[line+1])&^filled) & room
	touched := v.touched(line) & room
	free := room &^ touched
	t.Lost, t.Perimeter = float32(count(lost)), float32(count(touched&(free<<1))+count(touched&(free>>1)))
	if line == origin || line == origin+s.extent[d^1]-1 {
		t.LostEdge, t.FreeEdge = t.Lost, float32(count(free))
	}
	for _, length := range stretches(room &^ lost) {
		if length <= len(t.Stretches) {
			t.Stretches[length-1]++
		}
	}
	if d == 0 { // cells are counted once, by rows
		t.Letters, t.Touched = float32(count(filled&room)), float32(count(touched))
		t.Corners = float32(count(spread(v.filled(line-1)|v.filled(line+1)) & free))
	}
	return t
}
