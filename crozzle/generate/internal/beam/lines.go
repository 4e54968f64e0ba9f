package beam

import "math/bits"

// What can go in a line depends only on that line, its two neighbours and the words already used. The states of a beam
// have most of their lines in common, so what fits is cached under a hash of the three lines, and the words that are
// used are masked out afterwards.

// lineFacts is what a line offers, whichever words have been used.
type lineFacts struct {
	key     uint64
	anchors uint64  // open letters through which some word fits
	first   int32   // index of the first of them in lineCache.anchors
	room    float32 // see roomIn
}

// anchor is an open letter through which some word fits.
type anchor struct {
	// ray is the stretch of the line round the anchor in which a word would lie beside no other letter.
	ray uint64
	fitRange
}

type lineCache struct {
	table   [1 << tableBits]lineFacts
	salt    uint64 // part of every key, so that changing it empties the table
	anchors []anchor
	fits    fitStore
	query   query // scratch space

	current [2][size]lineFacts // of the board as it now is
	known   [2]uint64          // which of those are up to date
}

const (
	tableBits             = 12
	mostAnchors, mostFits = 1 << 15, 1 << 18
)

func (c *lineCache) flush() {
	c.salt++
	c.anchors = c.anchors[:0]
	c.fits.flush()
	clear(c.current[:])
}

// boardChanged must be called when the board has changed.
func (c *lineCache) boardChanged() {
	c.known = [2]uint64{}
	if len(c.anchors) > mostAnchors || len(c.fits.all) > mostFits {
		c.flush()
	}
}

func (s *Searcher) facts(d, line int) *lineFacts {
	d, line = d&1, line&lineMask
	c := &s.lines
	facts := &c.current[d][line]
	if c.known[d]>>line&1 != 0 {
		return facts
	}
	c.known[d] |= 1 << line
	h := &s.views[d].hashes
	key := h[(line-1)&lineMask]*0x9e3779b97f4a7c15 + h[line]*0xc2b2ae3d27d4eb4f +
		h[(line+1)&lineMask]*0xd6e8feb86659fd93 +
		s.limits.closed[d][line]*0xff51afd7ed558ccd + (c.salt*2*size+uint64(d*size+line))*0xc4ceb9fe1a85ec53
	if facts.key != key {
		kept := &c.table[key>>(64-tableBits)]
		if kept.key != key {
			*kept = s.computeFacts(d, line)
			kept.key = key
		}
		*facts = *kept
	}
	return facts
}

func (s *Searcher) computeFacts(d, line int) lineFacts {
	facts := lineFacts{first: int32(len(s.lines.anchors))}
	if s.room[d^1]>>line&1 == 0 {
		return facts
	}
	v := &s.views[d]
	terms := s.roomIn(d, line)
	facts.room = dot(values(&terms), values(&s.weights.Terms.Room))
	walls := v.ends(line) | v.along[line] | ^s.room[d] | s.limits.closed[d][line]
	for rest := v.open(line) &^ walls & spread(^walls); rest != 0; rest &= rest - 1 {
		if a := s.findAnchor(v, line, lowest(rest), walls); a.last > a.first {
			s.lines.anchors = append(s.lines.anchors, a)
			facts.anchors |= rest & -rest
		}
	}
	s.work += 4
	return facts
}

// reach returns the distances from a position to the nearest stop on each side, up to a limit.
func reach(stops uint64, at, limit int) (before, after int) {
	at &= lineMask
	return min(bits.LeadingZeros64(stops<<(lineMask-at)), limit), min(bits.TrailingZeros64(stops>>at), limit)
}

// findAnchor works out what fits through an open letter.
func (s *Searcher) findAnchor(v *view, line, at int, walls uint64) anchor {
	here := &v.letters[line&lineMask]
	index := &s.letters[here[at&lineMask]]
	if index.blocks == 0 {
		return anchor{} // a letter of a kept word that no listed word has
	}
	before, after := reach(walls, at, s.longest)
	filled := v.filled(line)
	letters := filled & run(at-before, before+after+1) &^ (1 << at)
	empty := run(at-before+1, before+after-1) &^ filled
	sideBefore, sideAfter := empty&v.filled(line-1), empty&v.filled(line+1)
	clearBefore, clearAfter := reach(walls|sideBefore|sideAfter, at, s.longest)
	_, next := reach(letters, at, s.longest)

	// agreeing returns the index in Lexicon.sets of the bit set of words that allow a kind of cell at a position.
	stride := s.kinds * index.blocks
	base, blocks := index.centre-at*stride, index.blocks
	agreeing := func(position, kind int) int { return base + position*stride + kind*blocks }
	q := &s.lines.query
	q.needs[0], q.needs[1] = agreeing(at-before, wallKind), agreeing(at+after, wallKind)
	n := uint8(2)
	for rest := letters; rest != 0; rest, n = rest&(rest-1), n+1 {
		q.needs[n] = agreeing(lowest(rest), kind(holdsLetter, here[lowest(rest)]))
	}
	for rest := sideBefore; rest != 0; rest, n = rest&(rest-1), n+1 {
		q.needs[n] = agreeing(lowest(rest), kind(followsSide, v.letters[(line-1)&lineMask][lowest(rest)]))
	}
	for rest := sideAfter; rest != 0; rest, n = rest&(rest-1), n+1 {
		q.needs[n] = agreeing(lowest(rest), kind(precedesSide, v.letters[(line+1)&lineMask][lowest(rest)]))
	}
	q.count = n
	q.clearBefore, q.clearAfter = agreeing(at-clearBefore, wallKind), agreeing(at+clearAfter, wallKind)
	q.short = agreeing(at+next, wallKind)
	found, work := s.lines.fits.find(q, index, s.sets)
	s.work += work
	return anchor{run(at-clearBefore+1, clearBefore+clearAfter-1), found}
}

// fits returns the words that fit through an open letter in direction d, used or not.
func (s *Searcher) fits(d, line, at int) []fit {
	facts, bit := s.facts(d, line), uint64(1)<<(at&lineMask)
	if facts.anchors&bit == 0 {
		return nil
	}
	a := &s.lines.anchors[int(facts.first)+count(facts.anchors&(bit-1))]
	return s.lines.fits.all[a.first:a.last]
}

// fitting counts the unused words that fit through an open letter.
func (s *Searcher) fitting(d, line, at int) (n int) {
	for _, f := range s.fits(d, line, at) {
		n += count(f.all & s.unused[f.block])
	}
	return n
}

// completable reports whether some unused word through an open letter has the letter c one step from it.
func (s *Searcher) completable(d, line, at, step int, c Letter) bool {
	index := &s.letters[s.views[d&1].letters[line&lineMask][at&lineMask]]
	having := index.centre + (step*s.kinds+kind(holdsLetter, c))*index.blocks - index.first
	for _, f := range s.fits(d, line, at) {
		if f.all&s.unused[f.block]&s.sets[having+int(f.block)] != 0 {
			return true
		}
	}
	return false
}
