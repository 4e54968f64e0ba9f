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

// heuristic ranks positions for the beam search. Unlike the bounds used for
// proofs, it may overestimate: it only has to tell better from worse.
type heuristic struct {
	*geometry
	cells int
	// cost and hash are indexed by tile and cell. pull, which draws the gap to the first unsolved cell, is indexed
	// by that cell's turn and the gap's cell.
	cost []int32
	hash []uint64
	pull []int32
	// turn is each tile's place in the order that lines are solved in.
	turn [256]uint8
}

// estimate is what the heuristic knows of a position, updated step by step.
type estimate struct {
	hash      uint64
	misplaced [2]uint64 // a bit for the turn of each tile that is not home
	disorder  int32     // 0 only when solved
}

func newHeuristic(g *geometry) *heuristic {
	cells := g.size * g.size
	h := &heuristic{
		geometry: g, cells: cells,
		cost: make([]int32, cells*cells), hash: make([]uint64, cells*cells), pull: make([]int32, cells*cells),
	}
	keys := rand.New(rand.NewPCG(1, 2)) // fixed: any well-mixed numbers will do
	var order []uint8
	for line := 0; len(order) < cells-1; line++ {
		order = append(order, g.nthLine(line)...)
	}
	for turn, home := range order[:cells-1] {
		tile := int(home) + 1
		h.turn[tile] = uint8(turn)
		for cell := range cells {
			down, across := cell/g.size-int(home)/g.size, cell%g.size-int(home)%g.size
			h.cost[tile*cells+cell] = int32(squareWeight * (down*down + across*across))
			h.hash[tile*cells+cell] = keys.Uint64()
			// Left alone, the gap strands small tangles in far corners. This draws it
			// to the first unsolved cell, more strongly the larger the board.
			h.pull[turn*cells+cell] = int32(g.size * (5*(abs(down)+abs(across)) + 3*(cells-turn)) / 5)
		}
	}
	return h
}

// evaluate makes a position's estimate from scratch.
func (h *heuristic) evaluate(tiles []uint8) estimate {
	var a estimate
	for cell, tile := range tiles {
		if tile == 0 {
			continue
		}
		a.hash ^= h.hash[int(tile)*h.cells+cell]
		a.disorder += h.cost[int(tile)*h.cells+cell]
		for axis := range h.coord {
			if h.home[axis][tile] == h.coord[axis][cell] {
				// Each conflict is met twice, once from either tile.
				a.disorder += h.conflicts(tiles, axis, tile, uint8(cell)) * conflictWeight / 2
			}
		}
		if int(tile) != cell+1 {
			h.toggleMisplaced(&a, tile)
		}
	}
	return a
}

// update changes the estimate of tiles to what it is once a tile has slid from a cell to the gap.
func (h *heuristic) update(a *estimate, tiles []uint8, from, gap uint8) {
	tile := tiles[from]
	before, after := int(tile)*h.cells+int(from), int(tile)*h.cells+int(gap)
	a.hash ^= h.hash[before] ^ h.hash[after]
	a.disorder += h.cost[after] - h.cost[before]
	switch axis := h.axisBetween(from, gap); h.home[axis][tile] {
	case h.coord[axis][gap]:
		a.disorder += h.conflicts(tiles, axis, tile, gap) * conflictWeight
	case h.coord[axis][from]:
		a.disorder -= h.conflicts(tiles, axis, tile, from) * conflictWeight
	default:
		return
	}
	if tile == from+1 || tile == gap+1 {
		h.toggleMisplaced(a, tile)
	}
}

func (h *heuristic) toggleMisplaced(a *estimate, tile uint8) {
	turn := h.turn[tile]
	a.misplaced[turn/64%2] ^= 1 << (turn % 64)
}

// conflicts counts the tiles that would have to pass a tile that is at a cell
// of its own row or column.
func (h *heuristic) conflicts(tiles []uint8, axis int, tile, at uint8) int32 {
	home := &h.home[axis]
	cell, stride := h.line(axis, home[tile])
	var count int32
	for range h.size {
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
func (h *heuristic) rank(a *estimate, gap uint8) int32 {
	turn := bits.TrailingZeros64(a.misplaced[0])
	if turn == 64 {
		turn += bits.TrailingZeros64(a.misplaced[1])
	}
	return a.disorder + h.pull[turn*h.cells+int(gap)]
}
