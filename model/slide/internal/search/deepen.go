package search

import (
	"context"
	"slices"
)

// prover searches every path up to a given length, cutting off those that a
// lower bound shows to be too long.
type prover interface {
	// bound returns a length that no solution is shorter than.
	bound() int
	// within reports whether there is a solution of at most the given length,
	// and leaves its path in t. Failure proves nothing if the search has been stopped.
	within(t *depthFirst, steps int) bool
}

// depthFirst is what a depth-first search carries along.
type depthFirst struct {
	ctx     context.Context
	visits  uint
	stopped bool
	back    Path // the solution, from its end
}

// visit counts a position, and now and then asks the context whether to stop.
func (t *depthFirst) visit() {
	t.visits++
	if t.visits%4096 == 0 {
		t.stopped = t.ctx.Err() != nil
	}
}

func (t *depthFirst) path() Path {
	slices.Reverse(t.back)
	return t.back
}

// lineProver works at every size, without tables. Its bound is the tiles'
// distances, plus two steps for each tile that must leave its own row or column
// to let others pass.
type lineProver struct {
	Position
	*geometry
}

func (p *lineProver) bound() int {
	bound := p.Distance()
	for line := range uint8(p.size) {
		bound += p.detours(rows, line) + p.detours(cols, line)
	}
	return bound
}

// detours returns the steps that a line's own tiles must take out of it and
// back. All must, but for the longest run that is already in order.
func (p *lineProver) detours(axis int, line uint8) int {
	var ends [maxSize]uint8 // the least tile that ends a rising run of each length
	own, longest := 0, 0
	cell, stride := p.line(axis, line)
	for range p.size {
		if tile := p.Tiles[cell]; p.home[axis][tile] == line {
			length := 0
			for length < longest && ends[length] < tile {
				length++
			}
			ends[length] = tile
			own, longest = own+1, max(longest, length+1)
		}
		cell += stride
	}
	return 2 * (own - longest)
}

func (p *lineProver) within(t *depthFirst, steps int) bool {
	return p.descend(t, p.bound(), steps, nowhere)
}

func (p *lineProver) descend(t *depthFirst, bound, steps int, previous uint8) bool {
	if bound == 0 {
		return true
	}
	t.visit()
	if t.stopped {
		return false
	}
	gap := p.Gap
	for _, cell := range p.next[gap] {
		if cell == previous {
			continue
		}
		after := bound + p.step(cell)
		found := after < steps && p.descend(t, after, steps-1, gap)
		p.slide(gap)
		if found {
			t.back = append(t.back, cell)
			return true
		}
	}
	return false
}

// step slides the tile in a cell and returns the change in the bound.
func (p *lineProver) step(cell uint8) int {
	axis := p.axisBetween(cell, p.Gap)
	home, from, to := p.home[axis][p.Tiles[cell]], p.coord[axis][cell], p.coord[axis][p.Gap]
	change := abs(int(to)-int(home)) - abs(int(from)-int(home))
	if home != from && home != to {
		p.slide(cell)
		return change
	}
	change -= p.detours(axis, home)
	p.slide(cell)
	return change + p.detours(axis, home)
}
