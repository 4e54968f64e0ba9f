package exact

import (
	"math/bits"

	"puzzlebox/crozzle"
)

// memo keeps the most that the rest of the board can add to a state. It may
// forget one, which only costs time. States are told apart by a 64-bit hash.
type memo []entry

type entry struct {
	key  uint64
	rest int64
}

func newMemo(states int) memo {
	const mostBits = 21
	return make(memo, 1<<min(bits.Len(uint(states/4)), mostBits))
}

func (m memo) get(key uint64) (rest int64, known bool) {
	e := m[key&uint64(len(m)-1)]
	return e.rest, e.key == key
}

func (m memo) put(key uint64, rest int64) { m[key&uint64(len(m)-1)] = entry{key, rest} }

func mix(hash, value uint64) uint64 {
	high, low := bits.Mul64(hash^value^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return high ^ low
}

// key returns the same number for states from which the same can follow. No word across may be under way.
func (s *solver) key(st state) uint64 {
	hash := mix(mix(s.usesHash, uint64(st.row*MaxColumns+st.column)), st.groups.canonical())
	hash = mix(hash, uint64(matters(st.groups.closed, s.rules.Groups, s.capacity)))
	for d, n := range s.counts {
		hash = mix(hash, uint64(matters(n, s.rules.Words[d], s.capacity)))
	}
	for _, r := range s.down[:s.task.Columns] {
		crossings := matters(int(r.crossings), s.rules.Crossings[crozzle.Vertical], s.task.Rows)
		hash = mix(hash, uint64(r.node)<<8|uint64(crossings))
	}
	return hash
}

// matters caps a count at its minimum if it can never pass its maximum, so that equivalent states share a key.
func matters(n int, limits crozzle.Range, most int) int {
	if limits.Max >= most {
		return min(n, limits.Min)
	}
	return n
}

func (s *solver) usesThatMatter(n int) int {
	limits := crozzle.Range{Max: s.rules.MaxUses()}
	if s.rules.SameWord.Min > 2 {
		limits.Min = s.rules.SameWord.Min
	} else if s.rules.WordsFirst {
		limits.Min = 1
	}
	return matters(n, limits, s.capacity)
}
