package beam

// fit is one block of the occurrences whose words fit through an anchor. Where
// such a word would lie beside another, each pair of letters is found in some
// word, but need not be completable here: see Searcher.completable.
type fit struct {
	all      uint64
	clear    uint64 // those that lie within the ray, and so leave no fragment
	bridging uint64 // those that reach a later letter of the line
	block    int32
}

// fitRange is a part of fitStore.all.
type fitRange struct{ first, last int32 }

// query asks which words fit through a letter. It is made of places in
// Lexicon.sets, so it is the same wherever on the board the letter lies.
type query struct {
	needs                   [256]int // the sets that a word must be in
	count                   uint8    // of those
	clearBefore, clearAfter int      // the sets that it is in if it lies within the ray
	short                   int      // the set that it is in unless it reaches a later letter
}

// fitStore holds the answers to queries.
type fitStore struct {
	all     []fit
	answers *[1 << answerBits]answer // nil until a long list needs it
	salt    uint64                   // part of every key, so that changing it empties answers
	scratch []uint64
}

type answer struct {
	key uint64
	fitRange
}

const (
	answerBits = 15
	// For a letter of up to this many blocks, an answer is quicker worked out than looked up.
	fewBlocks = 3
)

func (f *fitStore) flush() {
	f.all = f.all[:0]
	f.salt += 0xc2b2ae3d27d4eb4f
}

// find answers a query about a letter, and says how much work that took.
func (f *fitStore) find(q *query, index *letterIndex, sets []uint64) (found fitRange, work int) {
	needs, first := q.needs[:q.count], int32(len(f.all))
	if index.blocks <= fewBlocks {
		for block := range index.blocks {
			set := ^uint64(0)
			for _, start := range needs {
				set &= sets[start+block]
			}
			if set != 0 {
				f.all = append(f.all, q.fit(set, sets[block:], index.first+block))
			}
		}
		return fitRange{first, int32(len(f.all))}, 2 + index.blocks
	}

	const lookUpWork = 4
	key := f.salt
	for _, start := range needs {
		key = (key ^ key>>32 + uint64(start)) * 0x9e3779b97f4a7c15
	}
	if f.answers == nil {
		f.answers = new([1 << answerBits]answer)
	}
	kept := &f.answers[key>>(64-answerBits)]
	if kept.key == key {
		return kept.fitRange, lookUpWork
	}
	f.scratch = append(f.scratch[:0], sets[needs[0]:][:index.blocks]...)
	common := f.scratch
	for _, start := range needs[1:] {
		for block, set := range sets[start:][:len(common)] {
			common[block] &= set
		}
	}
	for block, set := range common {
		if set != 0 {
			f.all = append(f.all, q.fit(set, sets[block:], index.first+block))
		}
	}
	*kept = answer{key, fitRange{first, int32(len(f.all))}}
	return kept.fitRange, lookUpWork + index.blocks
}

// fit sorts the occurrences of one block that meet the query's needs. The sets begin at that block.
func (q *query) fit(all uint64, sets []uint64, block int) fit {
	return fit{all, all & sets[q.clearBefore] & sets[q.clearAfter], all &^ sets[q.short], int32(block)}
}
