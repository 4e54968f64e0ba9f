package exact

import (
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
)

// Trie is a prefix tree of the words. Only one search may use it at a time.
type Trie struct {
	rules *beam.Rules
	words []beam.Word
	nodes []node // the first is the root
}

// node is the beginning of one or more words.
type node struct {
	letter      beam.Letter
	first, last int32  // its children, in the order of their letters
	word        int32  // that ends here, or -1
	spare       int32  // how many more words that begin so may be put in the grid
	rests       uint64 // bit n: a word ends n letters later
}

const ample = 1 << 30 // more words than any board holds

// NewTrie indexes different words of up to beam.MaxSide letters.
func NewTrie(rules *beam.Rules, words []beam.Word) *Trie {
	order := make([]int32, 0, len(words))
	for i := range words {
		order = append(order, int32(i))
	}
	slices.SortFunc(order, func(a, b int32) int { return slices.Compare(words[a].Letters, words[b].Letters) })
	t := &Trie{rules: rules, words: words, nodes: make([]node, 1)}
	t.branch(0, order, 0)
	t.nodes[0].spare = ample
	return t
}

// branch fills in a node and all below it, from the sorted words that begin with its letters.
func (t *Trie) branch(id int32, words []int32, depth int) {
	n := node{letter: t.nodes[id].letter, word: -1, first: int32(len(t.nodes))}
	n.spare = int32(min(int64(len(words))*int64(min(t.rules.MaxUses(), ample)), ample))
	for _, word := range words {
		letters := t.words[word].Letters
		n.rests |= 1 << (len(letters) - depth)
		switch {
		case len(letters) == depth:
			n.word = word
		case len(t.nodes) == int(n.first) || t.nodes[len(t.nodes)-1].letter != letters[depth]:
			t.nodes = append(t.nodes, node{letter: letters[depth]})
		}
	}
	n.last = int32(len(t.nodes))
	t.nodes[id] = n
	if n.word >= 0 {
		words = words[1:]
	}
	for child := n.first; child < n.last; child++ {
		end := 0
		for end < len(words) && t.words[words[end]].Letters[depth] == t.nodes[child].letter {
			end++
		}
		t.branch(child, words[:end], depth+1)
		words = words[end:]
	}
}

// child returns the node that follows another by a letter, or 0.
func (t *Trie) child(id int32, letter beam.Letter) int32 {
	for child := t.nodes[id].first; child < t.nodes[id].last; child++ {
		if t.nodes[child].letter == letter {
			return child
		}
	}
	return 0
}
