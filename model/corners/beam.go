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
	byMarks [len(lattice{})*len(lattice{}) + 1][]offshoot
}

// branch is a lattice in the beam, and the way to it.
type branch struct {
	lattice
	offshoot
	disorder int // 0 only when the lattice is clear
}

// offshoot is a move from a branch.
type offshoot struct {
	parent *branch
	move   rectangle
}

// clear looks for fewer than limit moves that clear one of the goals.
func (b *beam) clear(ctx context.Context, goals [2]lattice, limit int) (solution []rectangle, ok bool) {
	branches := []*branch{{lattice: goals[0]}, {lattice: goals[1]}}
	for range limit - 1 {
		for _, parent := range branches {
			if ctx.Err() != nil {
				return nil, false
			}
			b.expand(parent)
		}
		branches = b.keep()
		if best := branches[0]; best.disorder == 0 {
			for ; best.parent != nil; best = best.parent {
				solution = append(solution, best.move)
			}
			return solution, true
		}
	}
	return nil, false
}

// expand lists the moves that remove marks, and others in case there are none.
func (b *beam) expand(parent *branch) {
	marks := parent.marks()
	for _, moves := range []iter.Seq[rectangle]{parent.gainful(), parent.throughFirstMark(b.grid)} {
		for move := range moves {
			// The spare room is for moves that turn out to give the same lattice.
			if list := &b.byMarks[marks-parent.gain(move)]; len(*list) < 2*shortlist*b.width {
				*list = append(*list, offshoot{parent, move})
			}
		}
	}
}

// keep takes the listed moves and returns the best branches that they make, best first.
func (b *beam) keep() []*branch {
	var branches []*branch
	seen := make(map[lattice]bool)
	for marks, offshoots := range b.byMarks {
		b.byMarks[marks] = offshoots[:0]
		for _, o := range offshoots {
			if len(branches) == shortlist*b.width {
				break
			}
			l := o.parent.lattice
			l.flip(o.move)
			if !seen[l] {
				seen[l] = true
				branches = append(branches, &branch{lattice: l, offshoot: o, disorder: marks + l.rank()})
			}
		}
	}
	slices.SortFunc(branches, func(x, y *branch) int { return cmp.Compare(x.disorder, y.disorder) })
	return branches[:min(b.width, len(branches))]
}
