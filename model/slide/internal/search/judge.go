package search

import (
	"math/bits"
	"math/rand/v2"
)

// The weights of a position's disorder, tuned on random 5×5, 7×7 and 10×10 boards.
const (
	// squareWeight is for each tile's squared distance from home. Squaring
	// brings far tiles in first, while the board is loose and steps are cheap.
	squareWeight = 10
	// conflictWeight is for each two tiles in their own line but the wrong order.
	conflictWeight = 50
)

// judge ranks positions for the beam search. Unlike the bounds used for
// proofs, it may overestimate: it only has to tell better from worse.
type judge struct {
	*geometry
	cells int
	// These three have a row of cells for each tile, or for each turn.
	cost []int32
	hash []uint64
	pull []int32
	// turn is each tile's place in the order that lines are solved in.
	turn [256]uint8
}

// appraisal is what the judge knows of a position, updated step by step.
type appraisal struct {
	hash     uint64
	astray   [2]uint64 // a bit for the turn of each tile that is not home
	disorder int32     // 0 only when solved
}

func newJudge(g *geometry) *judge {
	cells := g.size * g.size
	j := &judge{
		geometry: g, cells: cells,
		cost: make([]int32, cells*cells), hash: make([]uint64, cells*cells), pull: make([]int32, cells*cells),
	}
	keys := rand.New(rand.NewPCG(1, 2)) // fixed: any well-mixed numbers will do
	var order []uint8
	for line := 0; len(order) < cells-1; line++ {
		order = append(order, g.peel(line)...)
	}
	for turn, home := range order[:cells-1] {
		tile := int(home) + 1
		j.turn[tile] = uint8(turn)
		for cell := range cells {
			down, across := cell/g.size-int(home)/g.size, cell%g.size-int(home)%g.size
			j.cost[tile*cells+cell] = int32(squareWeight * (down*down + across*across))
			j.hash[tile*cells+cell] = keys.Uint64()
			// Left alone, the gap strands small tangles in far corners. This draws it
			// to the first unsolved cell, more strongly the larger the board.
			j.pull[turn*cells+cell] = int32(g.size * (5*(abs(down)+abs(across)) + 3*(cells-turn)) / 5)
		}
	}
	return j
}

// appraise judges a position from scratch.
func (j *judge) appraise(tiles []uint8) appraisal {
	var a appraisal
	for cell, tile := range tiles {
		if tile == 0 {
			continue
		}
		a.hash ^= j.hash[int(tile)*j.cells+cell]
		a.disorder += j.cost[int(tile)*j.cells+cell]
		for axis := range j.coord {
			if j.home[axis][tile] == j.coord[axis][cell] {
				// Each conflict is met twice, once from either tile.
				a.disorder += j.conflicts(tiles, axis, tile, uint8(cell)) * conflictWeight / 2
			}
		}
		if int(tile) != cell+1 {
			j.toggleAstray(&a, tile)
		}
	}
	return a
}

// update changes the appraisal of tiles to what it is once a tile has slid from a cell to the gap.
func (j *judge) update(a *appraisal, tiles []uint8, from, gap uint8) {
	tile := tiles[from]
	before, after := int(tile)*j.cells+int(from), int(tile)*j.cells+int(gap)
	a.hash ^= j.hash[before] ^ j.hash[after]
	a.disorder += j.cost[after] - j.cost[before]
	switch axis := j.axisBetween(from, gap); j.home[axis][tile] {
	case j.coord[axis][gap]:
		a.disorder += j.conflicts(tiles, axis, tile, gap) * conflictWeight
	case j.coord[axis][from]:
		a.disorder -= j.conflicts(tiles, axis, tile, from) * conflictWeight
	default:
		return
	}
	if tile == from+1 || tile == gap+1 {
		j.toggleAstray(a, tile)
	}
}

func (j *judge) toggleAstray(a *appraisal, tile uint8) {
	turn := j.turn[tile]
	a.astray[turn/64%2] ^= 1 << (turn % 64)
}

// conflicts counts the tiles that would have to pass a tile that is at a cell
// of its own row or column.
func (j *judge) conflicts(tiles []uint8, axis int, tile, at uint8) int32 {
	home := &j.home[axis]
	cell, stride := j.line(axis, home[tile])
	var count int32
	for range j.size {
		// Written without branches, which the processor could not predict.
		other := tiles[cell]
		count += bit(home[other] == home[tile]) & (bit(other < tile) ^ bit(cell < int(at)))
		cell += stride
	}
	return count
}

func bit(set bool) int32 {
	if set {
		return 1
	}
	return 0
}

// rank orders unsolved positions: lower is more promising.
func (j *judge) rank(a *appraisal, gap uint8) int32 {
	turn := bits.TrailingZeros64(a.astray[0])
	if turn == 64 {
		turn += bits.TrailingZeros64(a.astray[1])
	}
	return a.disorder + j.pull[turn*j.cells+int(gap)]
}
