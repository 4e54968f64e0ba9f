package generate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
	"puzzlebox/crozzle/generate/internal/tuning"
)

const (
	// ruinBase caps the number of words of which a ruin takes its share.
	ruinBase = 32.0
	// scatterChance is the chance that a ruin keeps all the groups that it leaves, and not just the largest.
	scatterChance = 0.6
	// patchSide is the longest side of the rectangle whose words are removed for a patch.
	patchSide = 7
)

// ruin sets the layout to a grid less the words nearest to a random point, which is the first half of "ruin and
// recreate". It returns where the nearest word lay.
func (l *layout) ruin(random *rand.Rand, grid []piece, how tuning.Ruin) (nearest beam.Spot) {
	row, column := random.Float64()*float64(l.puzzle.Rows), random.Float64()*float64(l.puzzle.Columns)
	remoteness := func(pc piece) float64 {
		a := l.areaOf(pc)
		down, across := float64(a.top+a.bottom)/2-row, float64(a.left+a.right)/2-column
		return down*down + across*across
	}
	l.spare = append(l.spare[:0], grid...)
	left := l.spare
	slices.SortFunc(left, func(a, b piece) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	if len(left) > 0 {
		nearest = left[0].Spot
	}
	pinned := 0
	for _, pc := range grid {
		pinned += oneIf(pc.pinned)
	}
	share := how.Least + (how.Most-how.Least)*random.Float64()
	toRemove := 1 + int(share*min(float64(len(grid)-pinned), ruinBase))
	left = slices.DeleteFunc(left, func(pc piece) bool {
		toRemove -= oneIf(!pc.pinned)
		return !pc.pinned && toRemove >= 0
	})
	l.set(left)
	if l.groups > l.rules.Groups.Max && random.Float64() >= scatterChance {
		left = l.appendMainGroups(left[:0])
	}
	if pinned == 0 && random.Float64() < how.MoveChance {
		l.move(random, left)
	}
	l.set(left)
	return nearest
}

// move puts words somewhere else in the grid, perhaps with across and down exchanged.
func (p *problem) move(random *rand.Rand, pieces []piece) {
	all := p.bounds(pieces)
	if all.rows() <= p.puzzle.Columns && all.columns() <= p.puzzle.Rows && random.IntN(2) == 0 {
		transpose(pieces)
		all = p.bounds(pieces)
	}
	// Words waste least against an edge, so each end has a double chance.
	offset := func(spare int) int { return max(0, min(spare, random.IntN(spare+3)-1)) }
	shift(pieces, offset(p.puzzle.Rows-all.rows())-all.top, offset(p.puzzle.Columns-all.columns())-all.left)
}

// appendPatch appends the words near a cell that a search of the window could put back.
func (l *layout) appendPatch(pieces []piece, random *rand.Rand, window area, row, column int) []piece {
	rows, columns := 2+random.IntN(patchSide-1), 2+random.IntN(patchSide-1)
	l.ids = l.appendWordsIn(l.ids[:0], l.window(row-rows/2, column-columns/2, rows, columns))
	for _, id := range l.ids {
		if pc := l.slots[id].piece; !pc.pinned && window.contains(l.areaOf(pc)) {
			pieces = append(pieces, pc)
		}
	}
	return pieces
}

// prune removes words until no letters touch outside a word, and then all but the largest group.
func (l *layout) prune() {
	pairs := func() int { return l.flaws / beam.PairFlaw }
	for pairs() > 0 {
		// Of the words that could go, take the one that leaves fewest loose pairs.
		chosen, fewest := piece{}, math.MaxInt
		for _, pc := range l.appendPieces(nil) {
			l.remove(l.slotOf(pc))
			if pairs() < fewest && l.liesBeside(pc) {
				chosen, fewest = pc, pairs()
			}
			l.add(pc)
		}
		l.remove(l.slotOf(chosen))
	}
	l.recountGroups()
	if l.groups > 1 {
		l.set(l.appendMainGroups(nil))
	}
}

// liesBeside reports whether a word that has been removed lay beside another in its own direction.
func (l *layout) liesBeside(pc piece) bool {
	d, at := pc.Direction, l.index(pc.Row, pc.Column)
	side := l.stride[d.Other()]
	for range l.words[pc.word].Letters {
		if l.cells[at-side].owners[d]|l.cells[at+side].owners[d] != 0 {
			return true
		}
		at += l.stride[d]
	}
	return false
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
