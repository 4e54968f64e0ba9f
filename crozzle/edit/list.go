package edit

import (
	"iter"
	"slices"
	"strings"

	"puzzlebox/crozzle"
)

// Entry is a word of the list.
type Entry struct {
	Word  string
	Worth int // This is the most that it can score: its points as a word, and each letter at its best.
	Uses  int // This is how often it is in the grid.
}

// Order is a way to sort the list. Ties are in alphabetical order.
type Order uint8

// The orders.
const (
	ByAlphabet Order = iota
	ByLength         // shortest first
	ByWorth          // highest first
)

// List is some of a crozzle's words, in order. It makes an Entry only when asked
// for it, so that a move does not copy a long list. The zero value is empty.
type List struct {
	words  listing
	rows   []int32 // These are indexes in words. They may be shared with the lexicon, so they are never changed.
	result *crozzle.Result
}

// List returns the words that contain the search text, in either case.
func (e *Editor) List(search string, order Order) List {
	l := e.State().table.lexicon()
	list := List{words: l.words, rows: l.sorted[order](), result: e.result}
	search = crozzle.Fold(strings.TrimSpace(search))
	if search == "" {
		return list
	}
	// The words are read in the order in which they lie in memory.
	found := make([]bool, len(l.words))
	for i := range l.words {
		found[i] = strings.Contains(l.words[i].word, search)
	}
	list.rows = slices.DeleteFunc(slices.Clone(list.rows), func(i int32) bool { return !found[i] })
	return list
}

// Len returns the number of rows.
func (l List) Len() int { return len(l.rows) }

// At returns the word in a row.
func (l List) At(row int) Entry { return l.entry(l.rows[row]) }

// All yields the words, row by row.
func (l List) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for _, i := range l.rows {
			if !yield(l.entry(i)) {
				return
			}
		}
	}
}

func (l List) entry(i int32) Entry {
	w := &l.words[i]
	return Entry{Word: w.word, Worth: w.worth, Uses: l.result.Uses(w.index)}
}

// row returns where a word is, or -1.
func (l List) row(word string) int {
	i, found := l.words.find(word)
	if !found {
		return -1
	}
	return slices.Index(l.rows, int32(i))
}

// rankedBy returns the list with the lowest ranks first, and ties in their present order.
func (l List) rankedBy(rank func(Entry) int) List {
	l.rows = slices.Clone(l.rows)
	slices.SortStableFunc(l.rows, func(a, b int32) int { return rank(l.entry(a)) - rank(l.entry(b)) })
	return l
}
