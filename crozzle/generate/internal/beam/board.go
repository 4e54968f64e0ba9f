package beam

import (
	"math/bits"

	"puzzlebox/crozzle"
)

// A board is seen from either direction as 64 lines of 64 positions: the rows
// for words across, and the columns for words down. All logic is written for
// one direction d; d^1 is the other.
const (
	size     = 64
	lineMask = size - 1 // indexing with it spares a bounds check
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

// interval is a range of positions, with both ends included.
type interval struct{ low, high int }

func (v interval) mask() uint64 { return run(v.low, v.high-v.low+1) }

func (v interval) with(low, high int) interval { return interval{min(v.low, low), max(v.high, high)} }

// run returns the mask of length positions from start.
func run(start, length int) uint64 { return (1<<(length&lineMask) - 1) << (start & lineMask) }

// spread returns the positions next to those of the mask.
func spread(mask uint64) uint64 { return mask<<1 | mask>>1 }

func count(mask uint64) int { return bits.OnesCount64(mask) }

func lowest(mask uint64) int { return bits.TrailingZeros64(mask) & lineMask }

// view is the board as seen from one direction.
type view struct {
	along   [size]uint64 // by line: cells of words in this direction
	athwart [size]uint64 // by line: cells of words in the other
	// letters is stale where neither mask is set, so taking a word back is cheap.
	letters [size][size]Letter
}

func (v *view) filled(line int) uint64 { return v.along[line&lineMask] | v.athwart[line&lineMask] }

// open returns the letters of a line that no word along it uses yet.
func (v *view) open(line int) uint64 { return v.athwart[line&lineMask] &^ v.along[line&lineMask] }

// ends returns the cells of a line that must stay empty because a word ends next to them.
func (v *view) ends(line int) uint64 {
	along, athwart := v.along[line&lineMask], v.athwart[line&lineMask]
	return spread(along)&^along | (v.athwart[(line-1)&lineMask]|v.athwart[(line+1)&lineMask])&^athwart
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
	pairs int         // neighbouring letters that lie in no common word
	box   [2]interval // by direction: the positions in use along a line
	words [2]int
	hash  uint64
}

// board is a grid to which words are added, and from which the last is taken back.
type board struct {
	*Lexicon
	views    [2]view
	extent   [2]int // by direction: the length of a line of the task
	floating bool
	layers   []layer  // the first holds the fixed words
	uses     []int32  // by word
	unused   []uint64 // the occurrences of words that may still be placed
	maxUses  int32
}

func (b *board) top() *layer { return &b.layers[len(b.layers)-1] }

// allowed returns the positions along direction d that a word may use.
func (b *board) allowed(d int) interval {
	box := b.top().box[d&1]
	return interval{box.high - b.extent[d&1] + 1, box.low + b.extent[d&1] - 1}
}

// write puts letters on the board.
func (b *board) write(d, line, start int, letters []Letter) {
	v, other := &b.views[d&1], &b.views[d&1^1]
	line &= lineMask
	v.along[line] |= run(start, len(letters))
	for i, c := range letters {
		at := (start + i) & lineMask
		v.letters[line][at] = c
		other.letters[at][line] = c
		other.athwart[at] |= 1 << line
	}
}

// pairsAfter returns how many loose pairs there are once a word lies in span.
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
	top.box[d] = top.box[d].with(start, start+len(w.Letters)-1)
	top.box[d^1] = top.box[d^1].with(line, line)
	top.words[d]++
	top.hash += b.key(m)
	b.write(d, line, start, w.Letters)
	if b.uses[m.word]++; b.uses[m.word] == b.maxUses {
		b.toggle(w)
	}
}

func (b *board) pop() {
	m := b.top().move
	b.layers = b.layers[:len(b.layers)-1]
	w := &b.words[m.word]
	d, line, start := m.where()
	b.views[d].along[line] &^= run(start, len(w.Letters))
	other := &b.views[d^1]
	for at := start; at < start+len(w.Letters); at++ {
		other.athwart[at&lineMask] &^= 1 << line
	}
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

// powers holds, by direction, the powers of an odd number. A word's key is
// multiplied by one for its row and one for its column, so moving all the words
// multiplies their sum by a constant, which identity divides out.
var powers = func() (p [2][size]uint64) {
	for d, base := range [2]uint64{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4b} {
		p[d][0] = 1
		for i := 1; i < size; i++ {
			p[d][i] = p[d][i-1] * base
		}
	}
	return p
}()

func (b *board) key(m move) uint64 {
	d, line, start := m.where()
	return b.words[m.word].keys[d] * powers[d][start&lineMask] * powers[d^1][line]
}

// identity returns a hash of the board after a move. Translations have the same
// one, unless fixed words pin the board down.
func (b *board) identity(m move) uint64 {
	top := b.top()
	d, line, start := m.where()
	return (top.hash + b.key(m)) *
		powers[d][^min(top.box[d].low, start)&lineMask] * powers[d^1][^min(top.box[d^1].low, line)&lineMask]
}

// locate returns the direction, line and start of a spot, given the position of the task's corner.
func locate(s Spot, origin [2]int) (d, line, start int) {
	at := [2]int{s.Column + origin[0], s.Row + origin[1]}
	return int(s.Direction), at[s.Direction^1], at[s.Direction]
}

// spotOf is the inverse of locate.
func spotOf(m move, origin [2]int) Spot {
	d, line, start := m.where()
	var at [2]int
	at[d], at[d^1] = start, line
	return Spot{Row: at[1] - origin[1], Column: at[0] - origin[0], Direction: crozzle.Direction(d)}
}
