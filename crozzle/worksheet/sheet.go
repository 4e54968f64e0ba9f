// Package worksheet makes a puzzle to hand out from a list of entries: a crossword
// with numbered clues, or a fill-in that has one solution.
//
// [Arrange] places the entries in a [Grid]. A [Sheet] is a grid with its wording, and
// its one layout gives the PDF, the web page and the preview.
package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/fonts"
	"puzzlebox/model/prose"
)

// Sheet is a puzzle that is ready to print.
type Sheet struct {
	Settings
	grid *Grid
	// answers holds an entry for each word of the grid.
	answers []answer
	// bank holds them in the order of a dictionary, as the grid's order would give them away.
	bank []entries.Entry
	// unplaced holds the entries that are not in the grid.
	unplaced []entries.Entry
}

type answer struct {
	entries.Entry
	number    int
	direction crozzle.Direction
}

// New makes the sheet of a grid. A word of the grid that is not among the entries is shown as it is.
func New(grid *Grid, list []entries.Entry, settings Settings) *Sheet {
	byWord := map[string]entries.Entry{}
	for _, e := range list {
		byWord[e.Word] = e
	}
	s := &Sheet{grid: grid}
	placed := map[string]bool{}
	for _, w := range grid.words {
		e := cmp.Or(byWord[w.Word], entries.Entry{Answer: w.Word, Word: w.Word})
		e.Clue = oneLine(e.Clue)
		s.answers = append(s.answers, answer{e, grid.numbers[w.Start()], w.Direction})
		s.bank = append(s.bank, e)
		placed[e.Word] = true
	}
	entries.Sort(s.bank)
	s.unplaced = slices.DeleteFunc(slices.Clone(list), func(e entries.Entry) bool { return placed[e.Word] })
	s.Settings = settings.Resolved(s.bank)
	return s
}

// NewSheet makes the sheet of one grid, or of up to four, which are then its versions.
func NewSheet(grids []*Grid, list []entries.Entry, settings Settings) *Sheet {
	return New(grids[0], list, settings)
}

// Clues returns the clues as text, to paste into a document.
func (s *Sheet) Clues() string { return s.intro() }

// Unplaced returns the entries that are not in the grid.
func (s *Sheet) Unplaced() []entries.Entry { return s.unplaced }

// Unclued returns a crossword's entries that have no clue, in the list's order.
func (s *Sheet) Unclued() []entries.Entry {
	list := slices.DeleteFunc(
		slices.Clone(s.bank),
		func(e entries.Entry) bool { return e.Clue != "" || s.Kind != Crossword },
	)
	slices.SortStableFunc(list, func(a, b entries.Entry) int { return a.Line - b.Line })
	return list
}

// UncluedMessage points out the entries that have no clue, naming up to so many. It is "" if there are none.
func (s *Sheet) UncluedMessage(named int) string {
	if len(s.Unclued()) == 0 {
		return ""
	}
	return "No clue, so the page gives the letters to unscramble: " + entries.Names(s.Unclued(), named) + "."
}

// Summary describes the puzzle in a line.
func (s *Sheet) Summary() string {
	summary := fmt.Sprintf(
		"%s of %s in %d×%d squares",
		s.Kind,
		prose.Count(len(s.answers), "answer"),
		s.grid.Rows,
		s.grid.Columns,
	)
	if s.Kind == FillIn {
		summary += ", with one solution"
	}
	if n := len(s.starters()); n > 0 {
		summary += " from " + prose.Count(n, "starter letter")
	}
	return "A " + summary
}

// clue returns an answer's clue or, if it has none, one that can be solved all the same.
func (a answer) clue() string {
	if a.Clue != "" {
		return a.Clue
	}
	letters := strings.Split(a.Word, "")
	slices.Sort(letters)
	if strings.Join(letters, "") == a.Word {
		slices.Reverse(letters)
	}
	return "Unscramble: " + strings.Join(letters, " ")
}

// bankText returns an answer as a list of words shows it: with its lengths, if it has parts.
func bankText(e entries.Entry) string {
	if lengths := e.Lengths(); strings.ContainsAny(lengths, ",-") {
		return e.Answer + " (" + lengths + ")"
	}
	return e.Answer
}

// byLength returns the bank in groups of one length, the shortest first.
func (s *Sheet) byLength() (groups [][]entries.Entry) {
	list := slices.Clone(s.bank)
	slices.SortStableFunc(list, func(a, b entries.Entry) int { return letterCount(a) - letterCount(b) })
	for i, e := range list {
		if i == 0 || letterCount(e) != letterCount(list[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], e)
	}
	return groups
}

func letterCount(e entries.Entry) int { return utf8.RuneCountInString(e.Word) }

// CheckFont says why there can be no PDF, if that would have a character which the font lacks.
func (s *Sheet) CheckFont() error {
	texts := [][2]string{{"the title", s.Title}, {"the instruction", s.Instruction}}
	for _, a := range s.bank { // not in the grid's order, so that each layout names the same one
		texts = append(texts, [2]string{entries.Quote(a.Answer), a.Answer + a.Word})
		if s.Kind == Crossword {
			texts = append(texts, [2]string{"the clue for " + entries.Quote(a.Answer), a.Clue})
		}
	}
	for _, text := range texts {
		for _, r := range text[1] {
			if !fonts.Has(r) {
				return fmt.Errorf(
					"a PDF cannot show %s (%U), which is in %s. Remove it, or save the puzzle as a web page",
					entries.Quote(string(r)),
					r,
					text[0],
				)
			}
		}
	}
	return nil
}
