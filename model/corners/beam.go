package corners

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// shortlist is how many lattices are looked at closely for each that is kept.
const shortlist = 4

// beam is a breadth-first search that keeps only the most promising lattices
// at each depth. It finds short solutions to boards too scrambled for a proof.
type beam struct {
	grid  Grid
	width int
	// byMarks holds the next moves by the number of marks that they leave.
	byMarks [len(lattice{})*len(lattice{}) + 1][]edge
}

// node is a lattice in the beam, and the way to it.
type node struct {
	lattice
	edge
	// disorder is the number of marks plus the lattice's rank, and so is 0 only when the lattice is clear.
	disorder int
}

// edge is a move from a node, which leads to another.
type edge struct {
	parent *node
	move   rectangle
}

// clear looks for fewer than limit moves that clear one of the goals.
func (b *beam) clear(ctx context.Context, goals [2]lattice, limit int) (solution []rectangle, ok bool) {
	nodes := []*node{{lattice: goals[0]}, {lattice: goals[1]}}
	for range limit - 1 {
		for _, parent := range nodes {
			if ctx.Err() != nil {
				return nil, false
			}
			b.expand(parent)
		}
		nodes = b.keep()
		if best := nodes[0]; best.disorder == 0 {
			for ; best.parent != nil; best = best.parent {
				solution = append(solution, best.move)
			}
			return solution, true
		}
	}
	return nil, false
}

// expand lists the moves that remove marks, and others in case there are none.
func (b *beam) expand(parent *node) {
	marks := parent.marks()
	for _, moves := range []iter.Seq[rectangle]{parent.markRemoving(), parent.throughFirstMark(b.grid)} {
		for move := range moves {
			// The spare room is for moves that turn out to give the same lattice.
			if list := &b.byMarks[marks-parent.gain(move)]; len(*list) < 2*shortlist*b.width {
				*list = append(*list, edge{parent, move})
			}
		}
	}
}

// keep takes the listed moves and returns the best nodes that they make, best first.
func (b *beam) keep() []*node {
	var nodes []*node
	seen := make(map[lattice]bool)
	for marks, edges := range b.byMarks {
		b.byMarks[marks] = edges[:0]
		for _, o := range edges {
			if len(nodes) == shortlist*b.width {
				break
			}
			l := o.parent.lattice
			l.flip(o.move)
			if !seen[l] {
				seen[l] = true
				nodes = append(nodes, &node{lattice: l, edge: o, disorder: marks + l.rank()})
			}
		}
	}
	slices.SortFunc(nodes, func(x, y *node) int { return cmp.Compare(x.disorder, y.disorder) })
	return nodes[:min(b.width, len(nodes))]
}
