package generate

import (
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
)

// area is a rectangle of cells. It ends before bottom and right.
type area struct{ top, left, bottom, right int }

func (a area) rows() int    { return a.bottom - a.top }
func (a area) columns() int { return a.right - a.left }
func (a area) cells() int   { return a.rows() * a.columns() }

func (a area) grown(n int) area { return area{a.top - n, a.left - n, a.bottom + n, a.right + n} }

func (a area) union(b area) area {
	return area{min(a.top, b.top), min(a.left, b.left), max(a.bottom, b.bottom), max(a.right, b.right)}
}

func (a area) within(b area) area {
	return area{max(a.top, b.top), max(a.left, b.left), min(a.bottom, b.bottom), min(a.right, b.right)}
}

func (a area) overlaps(b area) bool {
	return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right
}

// distance returns the fewest steps, down and across, from a cell of one area to a cell of another.
func (a area) distance(b area) int {
	common := a.within(b)
	return max(0, 1-common.rows()) + max(0, 1-common.columns())
}

func (a area) contains(b area) bool { return b.within(a) == b }

func (p *problem) whole() area { return area{bottom: p.puzzle.Rows, right: p.puzzle.Columns} }

// window returns an area of the given size, moved or cut to lie in the grid.
func (p *problem) window(top, left, rows, columns int) area {
	top, left = max(0, min(top, p.puzzle.Rows-rows)), max(0, min(left, p.puzzle.Columns-columns))
	return area{top, left, top + rows, left + columns}.within(p.whole())
}

func (p *problem) areaOf(pc piece) area {
	length := len(p.words[pc.word].Letters)
	if pc.Direction == crozzle.Horizontal {
		return area{pc.Row, pc.Column, pc.Row + 1, pc.Column + length}
	}
	return area{pc.Row, pc.Column, pc.Row + length, pc.Column + 1}
}

// bounds returns the smallest area that holds the pieces.
func (p *problem) bounds(pieces []piece) (all area) {
	for i, pc := range pieces {
		if i == 0 {
			all = p.areaOf(pc)
		}
		all = all.union(p.areaOf(pc))
	}
	return all
}

// boardAt returns the largest board that has a spot as near its middle as can be.
func (p *problem) boardAt(s beam.Spot) area {
	return p.window(s.Row-beam.MaxSide/2, s.Column-beam.MaxSide/2, beam.MaxSide, beam.MaxSide)
}

// cover returns overlapping boards that cover the grid, the nearest to an area first.
func (p *problem) cover(first area) (boards []area) {
	const overlap = 10
	for top := 0; top < max(1, p.puzzle.Rows-overlap); top += beam.MaxSide - overlap {
		for left := 0; left < max(1, p.puzzle.Columns-overlap); left += beam.MaxSide - overlap {
			boards = append(boards, area{top, left, top + beam.MaxSide, left + beam.MaxSide}.within(p.whole()))
		}
	}
	slices.SortStableFunc(boards, func(a, b area) int { return a.distance(first) - b.distance(first) })
	return boards
}
