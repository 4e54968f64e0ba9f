package fillin

import (
	"math/bits"

	"puzzlebox/crozzle"
)

// inOrder returns starters for a grid that is too large for the solver. It takes the slots in
// turn, and gives letters until those known leave only one of the remaining words for the slot.
func inOrder(words []crozzle.Placement) (cells []crozzle.Cell) {
	banks := newBanks(words)
	known := map[crozzle.Cell]bool{}
	for _, word := range words {
		b, letters := banks[word.Len()], []rune(word.Word)
		b.take(word.Word)
		var matching []set // for each letter that is known, the words that have it there
		for at, letter := range letters {
			if known[word.Start().Step(word.Direction, at)] {
				matching = append(matching, b.having[letterAt{letter, at}])
			}
		}
		own := b.index[word.Word]
		for part, remaining := range b.remaining {
			if part == own/64 {
				remaining &^= 1 << (own % 64)
			}
			for i := 0; i < len(matching) && remaining != 0; i++ {
				remaining &= matching[i][part]
			}
			for remaining != 0 {
				at := firstDifference(letters, b.words[64*part+bits.TrailingZeros64(remaining)])
				having := b.having[letterAt{letters[at], at}]
				cells = append(cells, word.Start().Step(word.Direction, at))
				matching = append(matching, having)
				remaining &= having[part]
			}
		}
		for cell := range word.Letters() {
			known[cell] = true
		}
	}
	return cells
}

func firstDifference(a, b []rune) int {
	at := 0
	for a[at] == b[at] {
		at++
	}
	return at
}

// bank is the different words of one length.
type bank struct {
	words [][]rune
	index map[string]int
	// copies counts the slots that each word has yet to fill, and remaining holds the words that have any.
	copies    []int
	remaining set
	having    map[letterAt]set
}

type letterAt struct {
	letter rune
	at     int
}

// newBanks returns the banks by length.
func newBanks(words []crozzle.Placement) map[int]*bank {
	banks := map[int]*bank{}
	for _, word := range words {
		b := banks[word.Len()]
		if b == nil {
			b = &bank{index: map[string]int{}, having: map[letterAt]set{}}
			banks[word.Len()] = b
		}
		if _, seen := b.index[word.Word]; !seen {
			b.index[word.Word] = len(b.words)
			b.words, b.copies = append(b.words, []rune(word.Word)), append(b.copies, 0)
		}
		b.copies[b.index[word.Word]]++
	}
	for _, b := range banks {
		b.remaining = make(set, len(b.words)/64+1)
		for i, word := range b.words {
			b.remaining.add(i)
			for at, letter := range word {
				key := letterAt{letter, at}
				if b.having[key] == nil {
					b.having[key] = make(set, len(b.remaining))
				}
				b.having[key].add(i)
			}
		}
	}
	return banks
}

func (b *bank) take(word string) {
	i := b.index[word]
	b.copies[i]--
	if b.copies[i] == 0 {
		b.remaining.remove(i)
	}
}
