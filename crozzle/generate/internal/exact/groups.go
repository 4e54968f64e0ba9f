package exact

import "math/bits"

// groups tracks which letters are connected. Only the last cell that was filled in each column can still be joined.
type groups struct {
	labels uint64 // four bits a column: the same for connected letters, and 0 for an empty cell
	closed int    // groups that can be joined no more
}

func (g groups) label(column int) uint64 { return g.labels >> (4 * column) & 15 }

// having returns the lowest of the four bits of each column that has a label.
func (g groups) having(label uint64) uint64 {
	const ones = 0x1111111111111111
	differs := g.labels ^ label*ones
	differs |= differs >> 2
	return ^(differs | differs>>1) & ones
}

// fewest returns how many groups there will be at least.
func (g groups) fewest() int {
	if g.labels == 0 {
		return g.closed
	}
	return g.closed + 1
}

// without returns the groups once the next cell of a column is left empty.
func (g groups) without(column int) groups {
	above := g.label(column)
	g.labels &^= 15 << (4 * column)
	if above != 0 && g.having(above) == 0 {
		g.closed++
	}
	return g
}

// with returns the groups once the next cell of a column has a letter.
func (g groups) with(column int) groups {
	above, left := g.label(column), uint64(0)
	if column > 0 {
		left = g.label(column - 1)
	}
	switch {
	case above != 0 && left != 0:
		g.labels ^= g.having(above) * (above ^ left)
	case left != 0:
		g.labels |= left << (4 * column)
	case above == 0:
		unused := uint64(1)
		for g.having(unused) != 0 {
			unused++
		}
		g.labels |= unused << (4 * column)
	}
	return g
}

// canonical returns the labels, numbered afresh from the left.
func (g groups) canonical() (labels uint64) {
	rest := g.labels
	for next := uint64(1); rest != 0; next++ {
		columns := g.having(g.label(bits.TrailingZeros64(rest) / 4))
		labels, rest = labels|columns*next, rest&^(columns*15)
	}
	return labels
}
