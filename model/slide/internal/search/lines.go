package search

import (
	"bytes"
	"slices"
)

// lineSolver solves a board as people do, a line at a time from the outside
// in. Its solutions are long, but it is quick and cannot fail.
type lineSolver struct {
	Position
	*geometry
	path   Path
	lines  int // the number solved and locked
	locked [256]bool
	// cameFrom is searchUntil's table, kept between calls to save growing it again.
	cameFrom map[partialState]partialState
}

// partialState is a position as the line solver's searches see it: the cells of the gap and of up to two tiles.
type partialState struct{ gap, a, b uint8 }

func newLineSolver(g *geometry, p Position) *lineSolver {
	return &lineSolver{Position: p, geometry: g, cameFrom: make(map[partialState]partialState)}
}

func (s *lineSolver) solved() bool { return s.Distance() == 0 }

// applyPath moves the gap along a path that keeps out of the locked cells.
func (s *lineSolver) applyPath(path Path) {
	for _, cell := range path {
		s.slide(cell)
	}
	s.path = append(s.path, path...)
}

// finish solves the rest of the board and returns the whole path.
func (s *lineSolver) finish() Path {
	for !s.solved() {
		s.solveLine()
	}
	return s.path
}

// solveLine solves and locks lines, up to the first that takes any steps.
func (s *lineSolver) solveLine() {
	for before := len(s.path); len(s.path) == before && !s.solved(); s.lines++ {
		line := s.nthLine(s.lines)
		if s.lines == 2*(s.size-2) {
			// Three tiles are left, and they can only go round in a ring.
			corner, last := line[0], uint8(s.size*s.size-1)
			inCorner := func(f partialState) bool { return f.a == corner && f.gap == last }
			s.searchUntil(s.track(corner, nowhere), s.unlocked, inCorner)
			return
		}
		pair := len(line) - 2
		for _, cell := range line[:pair] {
			s.place(cell, cell)
			s.locked[cell] = true
		}
		s.placePair(line[pair], line[pair+1])
	}
}

// place brings the tile that belongs in home to a cell.
func (s *lineSolver) place(home, cell uint8) {
	s.searchUntil(s.track(home, nowhere), s.unlocked, func(f partialState) bool { return f.a == cell })
}

// placePair fills and locks the last two cells of a line. Neither can be
// filled alone, so both tiles are brought into the 2×3 room that extends
// inwards from those cells, and arranged there.
func (s *lineSolver) placePair(first, second uint8) {
	inwards := uint8(s.size) / (second - first)
	room := []uint8{first, second, first + inwards, second + inwards, first + 2*inwards, second + 2*inwards}
	inRoom := func(cell uint8) bool { return slices.Contains(room, cell) }

	if s.Tiles[first] != first+1 || s.Tiles[second] != second+1 {
		s.place(first, second)
		s.locked[second] = true
		gathered := func(f partialState) bool { return inRoom(f.a) && inRoom(f.gap) }
		s.searchUntil(s.track(second, nowhere), s.unlocked, gathered)
		placed := func(f partialState) bool { return f.a == first && f.b == second }
		s.searchUntil(s.track(first, second), inRoom, placed)
	}
	s.locked[first], s.locked[second] = true, true
}

func (s *lineSolver) unlocked(cell uint8) bool { return !s.locked[cell] }

// track returns the state of the gap and of the tiles that belong in two cells.
func (s *lineSolver) track(homeA, homeB uint8) partialState {
	find := func(home uint8) uint8 {
		if home == nowhere {
			return nowhere
		}
		return uint8(bytes.IndexByte(s.Tiles[:], home+1))
	}
	return partialState{gap: s.Gap, a: find(homeA), b: find(homeB)}
}

// searchUntil moves the gap, through open cells and in the fewest steps, to a state that satisfies done. The search is
// breadth first, and there must be such a state.
func (s *lineSolver) searchUntil(start partialState, open func(cell uint8) bool, done func(partialState) bool) {
	clear(s.cameFrom)
	s.cameFrom[start] = start
	queue := []partialState{start}
	for ; !done(queue[0]); queue = queue[1:] {
		from := queue[0]
		for _, cell := range s.next[from.gap] {
			to := from.after(cell)
			if _, seen := s.cameFrom[to]; !seen && open(cell) {
				s.cameFrom[to] = from
				queue = append(queue, to)
			}
		}
	}
	var back Path
	for f := queue[0]; f != start; f = s.cameFrom[f] {
		back = append(back, f.gap)
	}
	slices.Reverse(back)
	s.applyPath(back)
}

// after returns the partialState once the gap has moved to a cell.
func (f partialState) after(cell uint8) partialState {
	switch cell {
	case f.a:
		f.a = f.gap
	case f.b:
		f.b = f.gap
	}
	f.gap = cell
	return f
}
