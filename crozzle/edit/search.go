package edit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
)

// Query asks for the words of the list that hold some text. Equal queries of one grid have equal results.
type Query struct {
	Text  string
	Order Order
	// Narrow asks for just those that fit through Cell, if any do.
	Narrow bool
	Cell   crozzle.Cell
	// First, if not nil, has the words to put before the others.
	First *Placeable
}

// Matches is the result of a Query: either Fits or Entries.
type Matches struct {
	Entries []Entry
	Fits    []Fit
	// Longest is the letters in the longest word of the whole list.
	Longest int
}

// Len returns the number of matches.
func (m Matches) Len() int { return len(m.Entries) + len(m.Fits) }

// Index returns the first match that is a word, or -1.
func (m Matches) Index(word string) int {
	return max(
		slices.IndexFunc(m.Fits, func(fit Fit) bool { return fit.Word == word }),
		slices.IndexFunc(m.Entries, func(entry Entry) bool { return entry.Word == word }))
}

// Search answers a query.
func (e *Editor) Search(q Query) Matches {
	var m Matches
	if q.Narrow {
		text := crozzle.Fold(strings.TrimSpace(q.Text))
		m.Fits = slices.DeleteFunc(e.FitsAt(q.Cell), func(fit Fit) bool { return !strings.Contains(fit.Word, text) })
	}
	if len(m.Fits) == 0 {
		m.Entries = e.List(q.Text, q.Order)
	}
	if q.First != nil {
		others := slices.DeleteFunc(slices.Clone(m.Entries), func(entry Entry) bool { return q.First.Has(entry.Word) })
		m.Entries = append(slices.DeleteFunc(m.Entries, func(entry Entry) bool { return !q.First.Has(entry.Word) }), others...)
	}
	for _, word := range e.result.Puzzle.Words.All() {
		m.Longest = max(m.Longest, utf8.RuneCountInString(word))
	}
	return m
}

// Placeable is the words that fit somewhere without leaving letters to finish.
type Placeable struct{ words map[string]bool }

// NewPlaceable returns those of the best fits that leave nothing to finish.
func NewPlaceable(best []Fit) *Placeable {
	p := &Placeable{map[string]bool{}}
	for _, fit := range best {
		if fit.Unfinished == 0 {
			p.words[fit.Word] = true
		}
	}
	return p
}

// Has reports whether a word is one of them.
func (p *Placeable) Has(word string) bool { return p.words[word] }

// Len returns how many there are.
func (p *Placeable) Len() int { return len(p.words) }
