package search

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// mostStalledSteps is the number of steps without progress after which a beam gives up.
const mostStalledSteps = 60

// beam is a breadth-first search that keeps only the most promising positions
// at each depth.
type beam struct {
	*heuristic
	widest int

	nodes, spareNodes []node
	tiles, spareTiles []uint8 // a board for each node
	children          []child
	// seen remembers positions by their hash. It forgets old ones as it fills,
	// and only rarely mistakes a new one, which costs no more than that position.
	seen []uint32
	// kept has a byte for each node of each depth, with a bit for each child that
	// was kept. Children stay in their parents' order, so that is enough to trace a path.
	kept [][]uint8
}

type node struct {
	estimate
	gap, previous uint8
}

type child struct {
	node
	parent int32
	rank   int32
	way    uint8 // which of the cells next to the parent's gap it is
}

// mostChildren is the number of ways to go on without stepping back.
const mostChildren = 3

func newBeam(h *heuristic, widest int) *beam {
	return &beam{
		heuristic: h, widest: widest,
		nodes: make([]node, 0, widest), spareNodes: make([]node, 0, widest),
		tiles: make([]uint8, widest*h.cells), spareTiles: make([]uint8, widest*h.cells),
		children: make([]child, 0, mostChildren*widest+1),
		seen:     make([]uint32, 16<<bits.Len(uint(widest))),
	}
}

// widthFunc returns the number of positions to keep at a depth, given how many
// were kept at the depth before.
type widthFunc func(depth, last int) int

// solve returns a path of fewer than limit steps, if it finds one before ctx
// ends. Wherever the beam is stuck, the line solver takes over for one line.
func (b *beam) solve(ctx context.Context, start Position, limit int, width widthFunc) (Path, bool) {
	s := newLineSolver(b.geometry, start)
	for !s.solved() && len(s.path) < limit && ctx.Err() == nil {
		s.applyPath(b.advance(ctx, s, limit, width))
		s.solveLine()
	}
	return s.path, s.solved() && len(s.path) < limit
}

// advance returns the way from the solver's position to the goal, or else to
// the best position that the beam reaches.
func (b *beam) advance(ctx context.Context, s *lineSolver, limit int, width widthFunc) Path {
	clear(b.seen)
	b.kept = b.kept[:0]
	copy(b.tiles, s.Tiles[:b.cells])
	b.nodes = append(b.nodes[:0], node{estimate: b.evaluate(b.board(0)), gap: s.Gap, previous: nowhere})

	best, bestDepth := child{rank: math.MaxInt32}, -1
	for depth := 0; depth-bestDepth <= mostStalledSteps && len(s.path)+depth < limit && ctx.Err() == nil; depth++ {
		bestChild := b.expand(&s.locked)
		if bestChild.rank < best.rank {
			best, bestDepth = bestChild, depth
		}
		if bestChild.rank == 0 || len(b.children) == 0 {
			break
		}
		b.keep(min(b.widest, width(len(s.path)+depth, len(b.nodes))), bestChild.rank)
	}
	if bestDepth < 0 {
		return nil
	}
	return b.trace(s.Gap, best, bestDepth)
}

func (b *beam) board(index int) []uint8 { return b.tiles[index*b.cells:][:b.cells] }

// expand lists the nodes' new children and returns the best. The goal has rank 0.
func (b *beam) expand(locked *[256]bool) child {
	children, bestChild := b.children[:0], child{rank: math.MaxInt32}
	for i := range b.nodes {
		parent, tiles := &b.nodes[i], b.board(i)
		for way, cell := range b.next[parent.gap] {
			if cell == parent.previous || locked[cell] {
				continue
			}
			children = children[:len(children)+1]
			c := &children[len(children)-1]
			c.estimate, c.gap, c.previous = parent.estimate, cell, parent.gap
			c.parent, c.way = int32(i), uint8(way)
			b.update(&c.estimate, tiles, cell, parent.gap)
			if c.disorder == 0 {
				c.rank = 0
				return *c
			}
			c.rank = b.rank(&c.estimate, cell)
			if c.rank < bestChild.rank {
				bestChild = *c
			}
		}
	}
	b.children = children
	return bestChild
}

// keep makes the best children the nodes of the next depth. It finds the
// cut-off by counting ranks, which is far quicker than sorting.
func (b *beam) keep(width int, bestRank int32) {
	var counts [1024]int32
	bucket := func(c *child) int32 { return min(c.rank-bestRank, int32(len(counts)-1)) }
	for i := range b.children {
		c := &b.children[i]
		if slot := &b.seen[c.hash&uint64(len(b.seen)-1)]; *slot == uint32(c.hash>>32) {
			c.parent = -1
		} else {
			*slot = uint32(c.hash >> 32)
			counts[bucket(c)]++
		}
	}
	cutOff, room := int32(0), int32(width) // room is for those just at the cut-off
	for ; int(cutOff) < len(counts)-1 && counts[cutOff] < room; cutOff++ {
		room -= counts[cutOff]
	}

	kept, nodes := make([]uint8, len(b.nodes)), b.spareNodes[:0]
	for i := range b.children {
		c := &b.children[i]
		if c.parent < 0 || bucket(c) > cutOff {
			continue
		}
		if bucket(c) == cutOff {
			room--
			if room < 0 {
				continue
			}
		}
		tiles := b.spareTiles[len(nodes)*b.cells:][:b.cells]
		copy(tiles, b.board(int(c.parent)))
		tiles[c.previous], tiles[c.gap] = tiles[c.gap], 0
		nodes = append(nodes, c.node)
		kept[c.parent] |= 1 << c.way
	}
	b.kept = append(b.kept, kept)
	b.nodes, b.spareNodes = nodes, b.nodes
	b.tiles, b.spareTiles = b.spareTiles, b.tiles
}

// trace returns the gap's path to a child of a node at the given depth.
func (b *beam) trace(gap uint8, end child, depth int) Path {
	ways, index := []uint8{end.way}, int(end.parent)
	for _, kept := range slices.Backward(b.kept[:depth]) {
		parent := 0
		for ; bits.OnesCount8(kept[parent]) <= index; parent++ {
			index -= bits.OnesCount8(kept[parent])
		}
		later := kept[parent]
		for range index {
			later &= later - 1
		}
		ways, index = append(ways, uint8(bits.TrailingZeros8(later))), parent
	}
	path := make(Path, 0, len(ways))
	for _, way := range slices.Backward(ways) {
		gap = b.next[gap][way]
		path = append(path, gap)
	}
	return path
}
