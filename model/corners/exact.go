package corners

import "context"

// exactSearch looks for solutions of a given length, and misses none.
type exactSearch struct {
	ctx  context.Context
	grid Grid
}

// clear returns at most the given number of moves that clear l, if there are
// such. A failure proves nothing once the context has ended.
func (s exactSearch) clear(l *lattice, moves int) (solution []rectangle, ok bool) {
	marks := l.marks()
	if marks == 0 {
		return nil, true
	}
	if l.lowerBound() > moves || s.ctx.Err() != nil {
		return nil, false
	}
	leastGain := marks - 4*(moves-1)
	for r := range l.throughFirstMark(s.grid) {
		if l.gain(r) < leastGain {
			continue
		}
		l.flip(r)
		solution, ok = s.clear(l, moves-1)
		l.flip(r)
		if ok {
			return append(solution, r), true
		}
	}
	return nil, false
}
