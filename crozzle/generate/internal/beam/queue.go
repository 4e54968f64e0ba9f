package beam

import "math"

// state is a move that waits to be made, and what the board will be worth after it.
type state struct {
	score   int64   // points gained since the start
	value   float32 // the score and the outlook, with the worth of its words and flaws
	outlook float32 // what the room, the anchors and the fragments promise
	parent  int32
	move    move
	area    float32
	flaws   int32 // not counting loose pairs
}

// bucket keeps the best of the states that have used about the same area.
type bucket struct {
	states []state
	floor  float32 // a state must be worth more to have a chance
}

var noFloor = float32(math.Inf(-1))

func (b *bucket) empty() { b.states, b.floor = b.states[:0], noFloor }

// trim drops all but the best width states. It keeps their order, in which
// neighbours share most of their words.
func (b *bucket) trim(width int, scratch *[]float32) {
	if len(b.states) <= width {
		return
	}
	values := (*scratch)[:0]
	for i := range b.states {
		values = append(values, b.states[i].value)
	}
	*scratch = values
	b.floor = kthLargest(values, width-1)
	ties := width
	for _, v := range values[:width] {
		if v > b.floor {
			ties--
		}
	}
	kept := 0
	for i := range b.states {
		v := b.states[i].value
		if v == b.floor {
			ties--
		}
		if v > b.floor || v == b.floor && ties >= 0 {
			b.states[kept] = b.states[i]
			kept++
		}
	}
	b.states = b.states[:kept]
}

// kthLargest returns what values[k] would be in descending order, and moves
// every larger value before it.
func kthLargest(values []float32, k int) float32 {
	for low, high := 0, len(values)-1; low < high; {
		pivot := values[k]
		i, j := low, high
		for i <= j {
			for values[i] > pivot {
				i++
			}
			for values[j] < pivot {
				j--
			}
			if i <= j {
				values[i], values[j] = values[j], values[i]
				i++
				j--
			}
		}
		if j < k {
			low = i
		}
		if k < i {
			high = j
		}
	}
	return values[k]
}

// seenSet remembers recent states. It may forget one, which only costs time.
type seenSet struct {
	slots []uint32
	shift uint
	salt  uint64 // differs between searches, so the slots are never cleared
}

func (t *seenSet) reset(width int) {
	const slotsPerWidth, mostBits = 512, 22
	bits := uint(10)
	for 1<<bits < width*slotsPerWidth && bits < mostBits {
		bits++
	}
	if len(t.slots) < 1<<bits {
		t.slots = make([]uint32, 1<<bits)
	}
	t.shift = 64 - bits
	t.salt += 0x9e3779b97f4a7c15
}

// add reports whether the hash is new.
func (t *seenSet) add(hash uint64) bool {
	hash = (hash ^ hash>>32 ^ t.salt) * 0xd6e8feb86659fd93
	slot, mark := &t.slots[hash>>t.shift], uint32(hash>>8)
	if *slot == mark {
		return false
	}
	*slot = mark
	return true
}
