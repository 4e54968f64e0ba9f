package generate

import (
	"cmp"
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
)

// ruin puts a grid in the worker's own, without the words nearest to a random point.
func (p *population) ruin(w *worker, pieces []piece) {
	row, column := w.random.Float64()*float64(p.puzzle.Rows), w.random.Float64()*float64(p.puzzle.Columns)
	remoteness := func(pc piece) float64 {
		a := p.areaOf(pc)
		down, across := float64(a.top+a.bottom)/2-row, float64(a.left+a.right)/2-column
		return down*down + across*across
	}
	w.pieces = append(w.pieces[:0], pieces...)
	slices.SortFunc(w.pieces, func(a, b piece) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	share := leastRuin + (mostRuin-leastRuin)*w.random.Float64()
	doomed := 1 + int(share*float64(len(pieces)-len(p.pinned)))
	w.pieces = slices.DeleteFunc(w.pieces, func(pc piece) bool {
		doomed -= oneIf(!pc.pinned)
		return !pc.pinned && doomed >= 0
	})
	w.grid.set(w.pieces)
	if w.grid.groups > p.rules.Groups.Max && w.random.Float64() >= scatterChance {
		w.pieces = w.grid.appendMainGroups(w.pieces[:0])
	}
	if len(p.pinned) == 0 && w.random.Float64() < moveChance {
		p.move(w, w.pieces)
	}
	w.grid.set(w.pieces)
}

// move puts words somewhere else in the grid, perhaps with across and down exchanged.
func (p *population) move(w *worker, pieces []piece) {
	all := p.bounds(pieces)
	if all.rows() <= p.puzzle.Columns && all.columns() <= p.puzzle.Rows && w.random.IntN(2) == 0 {
		for i, pc := range pieces {
			pieces[i].Spot = beam.Spot{Row: pc.Column, Column: pc.Row, Direction: pc.Direction.Other()}
		}
		all = p.bounds(pieces)
	}
	// Words waste least against an edge, so each end has a double chance.
	offset := func(spare int) int { return max(0, min(spare, w.random.IntN(spare+3)-1)) }
	shift(pieces, offset(p.puzzle.Rows-all.rows())-all.top, offset(p.puzzle.Columns-all.columns())-all.left)
}

// appendMainGroups appends the words of the largest group, and of those with a
// pinned word. The groups must just have been counted.
func (l *layout) appendMainGroups(pieces []piece) []piece {
	const pin = 1 << 16 // outweighs every word of a board
	f := &l.flood
	weights := f.waiting // no longer needed for the count
	clear(weights)
	for i, id := range f.sources {
		weights[f.group(i)] += int32(1 + pin*oneIf(l.slots[id].pinned))
	}
	largest := slices.Index(weights, slices.Max(weights))
	for i, id := range f.sources {
		if group := f.group(i); group == largest || weights[group] > pin {
			pieces = append(pieces, l.slots[id].piece)
		}
	}
	return pieces
}
