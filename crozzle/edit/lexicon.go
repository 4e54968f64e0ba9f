package edit

import (
	"bytes"
	"cmp"
	"index/suffixarray"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"puzzlebox/crozzle"
)

// lexicon is a word list, prepared for the queries.
type lexicon struct {
	alphabet []rune
	points   []crozzle.LetterPoints // by index in alphabet
	words    []listed               // in alphabetical order
	text     *suffixarray.Index     // of the words, each between commas
	// sorted has the indexes of words in each Order, as sorting a long list takes longer than a move.
	sorted [ByWorth + 1]func() []int32
}

type listed struct {
	word    string
	letters []int32 // indexes in alphabet
	worth   int
}

func newLexicon(p crozzle.Puzzle) *lexicon {
	joined := "," + strings.Join(p.Words.All(), ",") + ","
	l := &lexicon{alphabet: p.Config.Alphabet(), text: suffixarray.New([]byte(joined))}
	for _, letter := range l.alphabet {
		l.points = append(l.points, p.Config.Letters[letter])
	}
	for _, word := range slices.Sorted(slices.Values(p.Words.All())) {
		entry := listed{word: word, letters: make([]int32, 0, len(word)), worth: p.Config.PointsPerWord}
		for _, letter := range word {
			i, _ := slices.BinarySearch(l.alphabet, letter)
			entry.letters = append(entry.letters, int32(i))
			entry.worth += max(l.points[i].Crossing, l.points[i].Plain)
		}
		l.words = append(l.words, entry)
	}
	l.sorted[ByAlphabet] = l.sortedBy(func(*listed) int { return 0 })
	l.sorted[ByLength] = l.sortedBy(func(w *listed) int { return len(w.letters) })
	l.sorted[ByWorth] = l.sortedBy(func(w *listed) int { return -w.worth })
	return l
}

func (l *lexicon) sortedBy(key func(*listed) int) func() []int32 {
	return sync.OnceValue(func() []int32 {
		order, keys := make([]int32, len(l.words)), make([]int, len(l.words))
		for i := range order {
			order[i], keys[i] = int32(i), key(&l.words[i])
		}
		slices.SortFunc(order, func(a, b int32) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
		return order
	})
}

// occurrences remembers, for one query, where in a lexicon's text each part of a word was found.
type occurrences map[string][]int

// canFinish reports whether letters that are not a word can be made into one that
// is accepted. It says yes to letters that lie in very many words, without trying each.
func (l *lexicon) canFinish(part crozzle.Placement, known occurrences, accepted func(crozzle.Placement) bool) bool {
	const many = 32
	matches, found := known[part.Word]
	if !found {
		matches = l.text.Lookup([]byte(part.Word), many)
		known[part.Word] = matches
	}
	text := l.text.Bytes()
	return len(matches) == many || slices.ContainsFunc(matches, func(at int) bool {
		first, end := bytes.LastIndexByte(text[:at], ',')+1, at+bytes.IndexByte(text[at:], ',')
		start := part.Start().Step(part.Direction, -utf8.RuneCount(text[first:at]))
		return accepted(crozzle.PlaceAt(string(text[first:end]), start, part.Direction))
	})
}

// Entry is a word of the list.
type Entry struct {
	Word   string
	Length int
	Worth  int // the most that it can score: its points as a word, and each letter at its best
	Uses   int // how often it is in the grid
}

// Order is a way to sort the list. Ties are in alphabetical order.
type Order uint8

// The orders.
const (
	ByAlphabet Order = iota
	ByLength         // shortest first
	ByWorth          // highest first
)

// List returns the words that contain the search text, in either case.
func (e *Editor) List(search string, order Order) []Entry {
	search = crozzle.Fold(strings.TrimSpace(search))
	l := e.State().table.lexicon()
	var entries []Entry
	if search == "" {
		entries = make([]Entry, 0, len(l.words))
	}
	for _, i := range l.sorted[order]() {
		if w := &l.words[i]; strings.Contains(w.word, search) {
			entries = append(entries, Entry{Word: w.word, Length: len(w.letters), Worth: w.worth, Uses: e.uses[w.word]})
		}
	}
	return entries
}
