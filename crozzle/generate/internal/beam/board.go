package beam

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"puzzlebox/crozzle"
)

// A board is seen from either direction as 64 lines of 64 positions: the rows
// for words across, and the columns for words down. All logic is written for
// one direction d; d^1 is the other.
const (
	size     = 64
	lineMask = size - 1 // indexing with it spares a bounds check
	origin   = 2        // where the task's first row and column lie
)

// move places a word.
type move struct {
	word  uint16
	start uint8
	lane  uint8 // direction × size + line
}

func newMove(word uint16, d, line, start int) move {
	return move{word, uint8(start), uint8(d*size + line)}
}

func (m move) where() (d, line, start int) {
	return int(m.lane/size) & 1, int(m.lane % size), int(m.start)
}

// run returns the mask of length positions from start.
func run(start, length int) uint64 { return (1<<(length&lineMask) - 1) << (start & lineMask) }

// spread returns the positions next to those of the mask.
func spread(mask uint64) uint64 { return mask<<1 | mask>>1 }

func count(mask uint64) int { return bits.OnesCount64(mask) }

func lowest(mask uint64) int { return bits.TrailingZeros64(mask) & lineMask }

func highest(mask uint64) int { return bits.Len64(mask) - 1 }

// stretches yields the start and length of each run of positions in a mask that lacks the last.
func stretches(mask uint64) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for ; mask != 0; mask &= mask + mask&-mask {
			if start := lowest(mask); !yield(start, lowest(^(mask >> start))) {
				return
			}
		}
	}
}

// view is the board as seen from one direction. Each mask has a bit for each position along a line.
type view struct {
	along    [size]uint64 // by line: cells of words in this direction
	crossing [size]uint64 // by line: cells of words in the other
	hashes   [size]uint64 // by line: of its letters and their directions
	// letters is stale where neither mask is set, so taking a word back is cheap.
	letters [size][size]Letter
}

func (v *view) filled(line int) uint64 { return v.along[line&lineMask] | v.crossing[line&lineMask] }

// open returns the letters of a line that no word along it uses yet, and so could be crossed there.
func (v *view) open(line int) uint64 { return v.crossing[line&lineMask] &^ v.along[line&lineMask] }

// fragments returns the open letters of a line that lie next to another.
func (v *view) fragments(line int) uint64 { return v.open(line) & spread(v.open(line)) }

// ends returns the cells of a line that must stay empty because a word ends next to them.
func (v *view) ends(line int) uint64 {
	along, crossing := v.along[line&lineMask], v.crossing[line&lineMask]
	return spread(along)&^along | (v.crossing[(line-1)&lineMask]|v.crossing[(line+1)&lineMask])&^crossing
}

// touched returns the cells of a line that hold a letter or lie next to one.
func (v *view) touched(line int) uint64 {
	filled := v.filled(line)
	return filled | spread(filled) | v.filled(line-1) | v.filled(line+1)
}

// layer is one word on the board, and the state of the board once it is there.
type layer struct {
	move
	node  int32
	pairs int // neighbouring letters that lie in no common word
	words [2]int
	hash  uint64
}

// board is a grid to which words are added, and from which the last is taken back.
type board struct {
	*Lexicon
	views   [2]view
	extent  [2]int    // by direction: the length of a line of the task
	room    [2]uint64 // the same as a mask
	layers  []layer   // the first holds the fixed words
	uses    []int32   // by word
	unused  []uint64  // a bit set of the occurrences (see Lexicon) of words that may still be placed
	maxUses int32
}

func (b *board) top() *layer { return &b.layers[len(b.layers)-1] }

// flip puts letters on the board, or takes them off again.
func (b *board) flip(d, line, start int, letters []Letter) {
	v, other := &b.views[d&1], &b.views[d&1^1]
	line &= lineMask
	v.along[line] ^= run(start, len(letters))
	for i, c := range letters {
		at := (start + i) & lineMask
		v.letters[line][at], other.letters[at][line] = c, c
		other.crossing[at] ^= 1 << line
		v.hashes[line] ^= bits.RotateLeft64(letterKeys[c][0], at)
		other.hashes[at] ^= bits.RotateLeft64(letterKeys[c][1], line)
	}
}

// letterKeys holds random numbers for each letter: in a word along a line, and in one that crosses it.
var letterKeys = func() (keys [256][2]uint64) {
	random := rand.NewPCG(2, 2)
	for c := range keys {
		keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
	}
	return keys
}()

// pairsAfter returns how many loose pairs there are once a word lies in span. A loose pair is two neighbouring letters
// that lie in no common word.
func (b *board) pairsAfter(v *view, line int, span uint64) int {
	filled := v.filled(line) & span
	fresh := span &^ filled
	return b.top().pairs - count(filled&(filled>>1)) + count(fresh&v.filled(line-1)) + count(fresh&v.filled(line+1))
}

func (b *board) push(m move, node int32) {
	w := &b.words[m.word]
	d, line, start := m.where()
	pairs := b.pairsAfter(&b.views[d], line, run(start, len(w.Letters)))
	b.layers = append(b.layers, *b.top())
	top := b.top()
	top.move, top.node, top.pairs = m, node, pairs
	top.words[d]++
	top.hash += m.hash()
	b.flip(d, line, start, w.Letters)
	b.uses[m.word]++
	if b.uses[m.word] == b.maxUses {
		b.toggle(w)
	}
}

func (b *board) pop() {
	m := b.top().move
	b.layers = b.layers[:len(b.layers)-1]
	w := &b.words[m.word]
	d, line, start := m.where()
	b.flip(d, line, start, w.Letters)
	if b.uses[m.word] == b.maxUses {
		b.toggle(w)
	}
	b.uses[m.word]--
}

// toggle marks a word as used up, or as free again.
func (b *board) toggle(w *entry) {
	for _, bit := range w.bits {
		b.unused[bit/64] ^= 1 << (bit % 64)
	}
}

func (m move) hash() uint64 {
	h := (uint64(m.word)<<16 | uint64(m.start)<<8 | uint64(m.lane) + 1) * 0x9e3779b97f4a7c15
	return (h ^ h>>29) * 0xc2b2ae3d27d4eb4f
}

// locate returns the direction, line and start of a spot.
func locate(s Spot) (d, line, start int) {
	at := [2]int{s.Column + origin, s.Row + origin}
	return int(s.Direction), at[s.Direction^1], at[s.Direction]
}

// spot is the inverse of locate.
func (m move) spot() Spot {
	d, line, start := m.where()
	var at [2]int
	at[d], at[d^1] = start, line
	return Spot{Row: at[1] - origin, Column: at[0] - origin, Direction: crozzle.Direction(d)}
}
