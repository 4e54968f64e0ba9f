package edit

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"index/suffixarray"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"puzzlebox/crozzle"
)

// lexicon is a word list, prepared for the queries.
type lexicon struct {
	alphabet []rune
	points   []crozzle.LetterPoints // These are in the order of alphabet.
	words    listing
	longest  int // This is the length of the longest word.
	// text holds the words, each between commas. It is slow to make, and only a word that lies beside letters needs it.
	text func() *suffixarray.Index
	// sorted has the indexes of words in each Order, as sorting a long list takes longer than a move.
	sorted [ByWorth + 1]func() []int32
}

// listing is the words of a list, in alphabetical order.
type listing []listed

func (l listing) find(word string) (index int, found bool) {
	return slices.BinarySearchFunc(l, word, func(w listed, word string) int { return strings.Compare(w.word, word) })
}

type listed struct {
	word    string
	letters []int32 // These are indexes in the alphabet.
	worth   int
	index   int // This is its place in the puzzle's own list.
}

func newLexicon(p crozzle.Puzzle) *lexicon {
	words := p.Words.All()
	l := &lexicon{alphabet: p.Config.Alphabet(), words: make([]listed, len(words))}
	for _, letter := range l.alphabet {
		l.points = append(l.points, p.Config.Letters[letter])
	}
	// The words and their letters are laid end to end, in the order in which queries read them.
	sorted := make([]string, len(words))
	for i, key := range alphabetical(words) {
		sorted[i], l.words[i].index = words[key.index], key.index
	}
	joined := strings.Join(sorted, ",")
	letters, rest := make([]int32, 0, len(joined)), joined
	for i := range l.words {
		w, start := &l.words[i], len(letters)
		w.word, rest = rest[:len(sorted[i])], strings.TrimPrefix(rest[len(sorted[i]):], ",")
		w.worth = p.Config.PointsPerWord
		for _, letter := range w.word {
			n, _ := slices.BinarySearch(l.alphabet, letter)
			letters = append(letters, int32(n))
			w.worth += max(l.points[n].Crossing, l.points[n].Plain)
		}
		w.letters = letters[start:]
		l.longest = max(l.longest, len(w.letters))
	}
	l.text = sync.OnceValue(func() *suffixarray.Index { return suffixarray.New([]byte("," + joined + ",")) })
	l.sorted[ByAlphabet] = l.sortedBy(func(*listed) int { return 0 })
	l.sorted[ByLength] = l.sortedBy(func(w *listed) int { return len(w.letters) })
	l.sorted[ByWorth] = l.sortedBy(func(w *listed) int { return -w.worth })
	return l
}

// sortKey holds a word's first bytes, so that sorting seldom has to fetch the word.
type sortKey struct {
	prefix uint64
	index  int
}

func alphabetical(words []string) []sortKey {
	keys := make([]sortKey, len(words))
	for i, word := range words {
		var prefix [8]byte
		copy(prefix[:], word)
		keys[i] = sortKey{binary.BigEndian.Uint64(prefix[:]), i}
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if a.prefix != b.prefix {
			return cmp.Compare(a.prefix, b.prefix)
		}
		return strings.Compare(words[a.index], words[b.index])
	})
	return keys
}

// sortedBy returns a function that orders the words by a key, once. It uses a counting sort, as the keys are few.
func (l *lexicon) sortedBy(key func(*listed) int) func() []int32 {
	return sync.OnceValue(func() []int32 {
		counts := map[int]int{}
		for i := range l.words {
			counts[key(&l.words[i])]++
		}
		next, total := map[int]int{}, 0
		for _, k := range slices.Sorted(maps.Keys(counts)) {
			next[k] = total
			total += counts[k]
		}
		sorted := make([]int32, total)
		for i := range l.words {
			k := key(&l.words[i])
			sorted[next[k]] = int32(i)
			next[k]++
		}
		return sorted
	})
}

// occurrences caches, for one query, the words that each fragment lies in. Each is placed as if the fragment began in
// the first cell of the grid and ran across.
type occurrences map[string][]crozzle.Placement

// wordsAround yields the words that contain a fragment, each placed so that it covers it. It stops at a number that
// bounds the search in a very long list.
func (l *lexicon) wordsAround(fragment crozzle.Placement, known occurrences) iter.Seq[crozzle.Placement] {
	const most = 64
	words, found := known[fragment.Word]
	if !found {
		text := l.text().Bytes()
		for _, at := range l.text().Lookup([]byte(fragment.Word), most) {
			first, end := bytes.LastIndexByte(text[:at], ',')+1, at+bytes.IndexByte(text[at:], ',')
			lettersBefore := utf8.RuneCount(text[first:at])
			words = append(words, crozzle.Placement{Word: string(text[first:end]), Column: -lettersBefore})
		}
		known[fragment.Word] = words
	}
	return func(yield func(crozzle.Placement) bool) {
		for _, w := range words {
			start := fragment.Start().Step(fragment.Direction, w.Column)
			if !yield(crozzle.PlaceAt(w.Word, start, fragment.Direction)) {
				return
			}
		}
	}
}
