package search

import (
	"cmp"
	"math/bits"
	"runtime"
	"runtime/debug"
	"sync"
)

// patternSize is the size of board that has pattern tables.
const patternSize = 4

// LargestProvable is the largest size at which a shuffled board is proven in a useful time.
const LargestProvable = patternSize

// groups splits the tiles of the 4×4 board. A step moves a tile of just one
// group, so the steps that each group needs on its own add up to a lower bound.
var groups = [3][]uint8{{1, 5, 6, 9, 10, 13}, {7, 8, 11, 12, 14, 15}, {2, 3, 4}}

// patterns holds the fewest steps of each group's own tiles that bring it home.
// The index has four bits for the cell of each tile. That wastes two thirds of
// the 32 MiB, but a step changes it with one exclusive or.
type patterns struct {
	first, second [1 << 24]uint8
	third         [1 << 12]uint8
}

// The tables are built once, in the background, and kept. A search that is
// cancelled meanwhile returns at once and leaves the building to finish.
var (
	patternsBuilt = make(chan struct{})
	builtPatterns *patterns // may be read once patternsBuilt is closed
	patternsOnce  sync.Once
)

func startPatterns(threads int) {
	patternsOnce.Do(func() {
		go func() {
			builtPatterns = buildPatterns(threads)
			// Otherwise the scratch space would stay with the process, and set the size that the heap may double from.
			debug.FreeOSMemory()
			close(patternsBuilt)
		}()
	})
}

// buildPatterns fills the tables side by side, on at most so many threads unless that is 0.
func buildPatterns(threads int) *patterns {
	p := new(patterns)
	var tables sync.WaitGroup
	free := make(chan struct{}, cmp.Or(threads, len(groups)))
	for i, table := range [][]uint8{p.first[:], p.second[:], p.third[:]} {
		free <- struct{}{}
		tables.Go(func() {
			fillPattern(table, groups[i])
			<-free
		})
	}
	tables.Wait()
	return p
}

// cellSet has a bit for each cell of the 4×4 board.
type cellSet uint16

// beside returns the cells next to any in the set.
func (s cellSet) beside() cellSet {
	const notLeftColumn, notRightColumn = 0xEEEE, 0x7777
	return s<<4 | s>>4 | s<<1&notLeftColumn | s>>1&notRightColumn
}

// flood returns the free cells that can be reached from the set.
func (s cellSet) flood(free cellSet) cellSet {
	for {
		wider := s | s.beside()&free
		if wider == s {
			return s
		}
		s = wider
	}
}

func (s cellSet) first() uint32 { return uint32(bits.TrailingZeros16(uint16(s))) }

// fillPattern searches breadth first from the goal. Other tiles move for
// nothing, so a state is the group's cells and a region that the gap is in.
// The frontier is a set of bits rather than a queue: visiting it in order
// keeps the memory that it touches in the cache.
func fillPattern(table, group []uint8) {
	f := tableBuilder{
		table: table, indexBits: uint32(4 * len(group)),
		reached: make([]cellSet, len(table)), next: make([]uint64, len(table)/64),
	}
	var goal uint32
	for i, tile := range group {
		goal |= uint32(tile-1) << (4 * i)
	}
	const lastCell cellSet = 1 << 15
	f.reach(goal, lastCell.flood(f.freeCells(goal)))

	frontier := make([]uint64, len(f.next))
	for f.grew {
		frontier, f.next = f.next, frontier
		f.steps, f.grew = f.steps+1, false
		for i, word := range frontier {
			if i%1024 == 0 {
				runtime.Gosched() // the tables may hold every core, and a frame must not wait
			}
			for ; word != 0; word &= word - 1 {
				f.expand(uint32(i*64 + bits.TrailingZeros64(word)))
			}
		}
		clear(frontier)
	}
}

// tableBuilder is the state of fillPattern's search.
type tableBuilder struct {
	table     []uint8
	reached   []cellSet // for each index, where the gap has been
	next      []uint64  // a bit for each index with a newly reached region
	indexBits uint32
	steps     uint8
	grew      bool
}

func (f *tableBuilder) freeCells(index uint32) cellSet {
	free := ^cellSet(0)
	for shift := uint32(0); shift < f.indexBits; shift += 4 {
		free &^= 1 << (index >> (shift % 32) & 15)
	}
	return free
}

// expand moves each tile into each region reached so far. None of them can be
// from the present step, because the same cells never recur after just one.
func (f *tableBuilder) expand(index uint32) {
	free, regions := f.freeCells(index), f.reached[index]
	for shift := uint32(0); shift < f.indexBits; shift += 4 {
		from := index >> (shift % 32) & 15
		gap := cellSet(1) << from
		for ways := gap.beside() & regions; ways != 0; ways &= ways - 1 {
			to := ways.first()
			if moved := index ^ (from^to)<<(shift%32); f.reached[moved]&gap == 0 {
				f.reach(moved, gap.flood(free^gap^1<<(to%16)))
			}
		}
	}
}

func (f *tableBuilder) reach(index uint32, region cellSet) {
	if f.reached[index] == 0 {
		f.table[index] = f.steps
	}
	f.reached[index] |= region
	f.next[index/64] |= 1 << (index % 64)
	f.grew = true
}

// steps adds up the tables for the cells of all fifteen tiles, in the order of groups.
func (p *patterns) steps(cells uint64) int {
	return int(p.first[cells&0xFFFFFF] + p.second[cells>>24&0xFFFFFF] + p.third[cells>>48&0xFFF])
}
