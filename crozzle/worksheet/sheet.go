// Package worksheet makes a puzzle to hand out from a list of entries: a crossword with numbered clues, or a fill-in
// that has one solution.
//
// [Arrange] places the entries in a [Grid]. A [Sheet] is one grid or several with their wording, and its one [Layout]
// gives the preview, the PDF and the printed web page. The same grids, entries and settings always give the same bytes.
package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebox/crozzle/entries"
	"puzzlebox/fonts"
	"puzzlebox/model/prose"
)

// Sheet is a puzzle that is ready to print.
type Sheet struct {
	Settings
	words    wording
	versions []*version
	// placed holds the entries that are in any of the grids, in the order of a dictionary.
	placed []entries.Entry
	// unplaced holds the entries that are missing from any of the grids.
	unplaced []entries.Entry
}

// NewSheet makes the sheet of one grid, or of up to four, which are then its lettered versions. A word of a grid that
// is not among the entries is shown as it is.
func NewSheet(grids []*Grid, list []entries.Entry, settings Settings) *Sheet {
	byWord := map[string]entries.Entry{}
	for _, e := range list {
		byWord[e.Word] = e
	}
	s := &Sheet{}
	gridsWith := map[string]int{}
	for i, grid := range grids {
		for _, w := range grid.words {
			if gridsWith[w.Word] == 0 {
				s.placed = append(s.placed, cmp.Or(byWord[w.Word], entries.Entry{Answer: w.Word, Word: w.Word}))
			}
			gridsWith[w.Word] = min(gridsWith[w.Word]+1, i+1) // a crozzle may have a word twice
		}
	}
	entries.Sort(s.placed)
	s.unplaced = slices.DeleteFunc(slices.Clone(list), func(e entries.Entry) bool {
		return gridsWith[e.Word] == len(grids)
	})
	s.Settings = settings.Resolved(s.placed)
	s.words = translations[s.Language]
	for i, grid := range grids {
		v := s.newVersion(grid)
		if len(grids) > 1 {
			v.letter = string(rune('A' + i))
			v.name = strings.Replace(s.words.Version, "#", v.letter, 1)
		}
		s.versions = append(s.versions, v)
	}
	return s
}

// Unplaced returns the entries that are not in the grid, or not in every version of it.
func (s *Sheet) Unplaced() []entries.Entry { return s.unplaced }

// Isolated reports whether an unplaced entry has none of the grid's letters. Only then is it certain that the entry
// can't be joined, since the search for a grid does not try every one.
func (s *Sheet) Isolated(unplaced entries.Entry) bool {
	crosses := func(e entries.Entry) bool { return strings.ContainsAny(e.Word, unplaced.Word) }
	return !slices.ContainsFunc(s.placed, crosses)
}

// Unclued returns a crossword's entries that have no clue, in the list's order.
func (s *Sheet) Unclued() []entries.Entry {
	list := slices.DeleteFunc(slices.Clone(s.placed), func(e entries.Entry) bool {
		return e.Clue != "" || s.Kind != Crossword
	})
	slices.SortStableFunc(list, func(a, b entries.Entry) int { return a.Line - b.Line })
	return list
}

// UncluedMessage points out the entries that have no clue, naming up to so many. It is "" if there are none.
func (s *Sheet) UncluedMessage(named int) string {
	unclued := s.Unclued()
	if len(unclued) == 0 {
		return ""
	}
	return "No clue, so the page gives the letters to unscramble: " + entries.Names(unclued, named) + "."
}

// Summary describes the puzzle in a line. The figures are those of the first version.
func (s *Sheet) Summary() string {
	v := s.versions[0]
	answers := prose.Count(len(v.answers), "answer")
	summary := fmt.Sprintf("A %s of %s in %d×%d squares", s.Kind, answers, v.Rows, v.Columns)
	if s.Kind == FillIn {
		summary += ", with one solution"
		if len(v.shown) > 0 {
			summary += " from " + prose.Count(len(v.shown), "starter letter")
		}
	}
	if len(s.versions) > 1 {
		summary += ", in " + prose.Count(len(s.versions), "version")
	}
	return summary
}

// Clues returns the clues, and the words if the page lists them, as text to paste into a document.
func (s *Sheet) Clues() string {
	var paragraphs []string
	for _, v := range s.versions {
		if v.name != "" {
			paragraphs = append(paragraphs, v.name)
		}
		for _, clues := range v.clues {
			lines := []string{clues.heading}
			for _, a := range clues.answers {
				lines = append(lines, fmt.Sprintf("%d. %s", a.number, a.clueWithLengths()))
			}
			paragraphs = append(paragraphs, strings.Join(lines, "\n"))
		}
		for _, bank := range v.banks {
			paragraphs = append(paragraphs, bank.heading+"\n"+strings.Join(bank.texts(), ", "))
		}
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

// CheckFont says why there can be no PDF, if that would have a character which the font lacks.
func (s *Sheet) CheckFont() error {
	check := func(text, place string) error {
		for _, r := range oneLine(text) {
			if !fonts.Has(r) {
				const message = "a PDF cannot show %s (%U), which is in %s. Remove it, or save the puzzle as a web page"
				return fmt.Errorf(message, entries.Quote(string(r)), r, place)
			}
		}
		return nil
	}
	err := cmp.Or(check(s.Title, "the title"), check(s.Instruction, "the instruction"))
	for _, e := range s.placed {
		answer := entries.Quote(e.Answer)
		err = cmp.Or(err, check(e.WithArticle()+e.Word, answer))
		if s.Kind == Crossword {
			err = cmp.Or(err, check(e.Clue+e.Note, "the clue for "+answer))
		}
	}
	return err
}
