package edit

import (
	"slices"
	"strings"

	"puzzlebox/crozzle"
)

// Query asks for the words of the list that hold some text. Equal queries of one grid have equal results.
type Query struct {
	Text  string
	Order Order
	// Narrow asks for just those that fit through Cell, if any do.
	Narrow bool
	Cell   crozzle.Cell
	// Advice, if not nil, puts the words that fit before the others, the best first.
	Advice *Advice
}

// Matches is the result of a Query: either Fits or Entries.
type Matches struct {
	Entries List
	Fits    []Fit
	// Longest is the letters in the longest word of the whole list.
	Longest int
}

// Len returns the number of matches.
func (m Matches) Len() int { return m.Entries.Len() + len(m.Fits) }

// Index returns the first match that is a word, or -1.
func (m Matches) Index(word string) int {
	return max(slices.IndexFunc(m.Fits, func(fit Fit) bool { return fit.Word == word }), m.Entries.row(word))
}

// Search answers a query.
func (e *Editor) Search(q Query) Matches {
	m := Matches{Longest: e.State().table.lexicon().longest}
	if q.Narrow {
		text := crozzle.Fold(strings.TrimSpace(q.Text))
		m.Fits = slices.DeleteFunc(e.fitsAt(q.Cell), func(fit Fit) bool { return !strings.Contains(fit.Word, text) })
	}
	if len(m.Fits) == 0 {
		m.Entries = e.List(q.Text, q.Order)
	}
	if q.Advice != nil {
		m.Entries = m.Entries.rankedBy(q.Advice.rank)
	}
	return m
}
