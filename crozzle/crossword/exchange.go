package crossword

import (
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
)

// A crozzle made from a crossword keeps these settings in comments of its word list, beside the clues.
const (
	kindComment        = "// kind: "
	instructionComment = "// instruction: "
	wordBankComment    = "// word bank: yes"
)

// Crozzle returns a copy of the first grid as a crozzle, with the clues in the comments of its word list.
func (p *Printout) Crozzle() crozzle.Puzzle {
	var lines []string
	settings, a := p.Of.Settings, p.Of.Arrangement
	if settings.Kind != "" {
		lines = append(lines, kindComment+string(settings.Kind))
	}
	if instruction := strings.Fields(settings.Instruction); len(instruction) > 0 {
		lines = append(lines, instructionComment+strings.Join(instruction, " "))
	}
	if settings.WordBank {
		lines = append(lines, wordBankComment)
	}
	puzzle := a.puzzle(a.First())
	puzzle.Config, puzzle.Words = entries.Rules(p.Entries), entries.Words(p.Entries)
	puzzle.Drafts.WordList = strings.Join(append(lines, entries.WordFile(p.Entries)), "\n")
	return puzzle
}

// FromCrozzle returns a copy of a crozzle's grid, with any clues that the comments of its word list hold. The list's
// other words become unused rows, unless there are very many.
func FromCrozzle(title string, p crozzle.Puzzle) Crossword {
	c := New()
	c.Settings.Title = title
	for _, comment := range entries.Comments(p.Drafts.WordList) {
		if kind, found := strings.CutPrefix(comment, kindComment); found {
			c.Settings.Kind = worksheet.Kind(kind)
		}
		if instruction, found := strings.CutPrefix(comment, instructionComment); found {
			c.Settings.Instruction = instruction
		}
		c.Settings.WordBank = c.Settings.WordBank || comment == wordBankComment
	}
	bare := func(word string) entries.Entry {
		if p.Config.Uppercase {
			return entries.Entry{Answer: word, Word: word}
		}
		return entries.Entry{Answer: strings.ToLower(word), Word: word}
	}
	list := entries.Annotated(p.Drafts.WordList)
	if list == nil && p.Words.Len() <= entries.MaxUsed {
		for _, word := range p.Words.All() {
			list = append(list, bare(word))
		}
	}
	grid := crozzle.NewGrid(p.Rows, p.Columns, p.Placements)
	placements := grid.Words()
	listed := wordSet(list)
	for _, w := range placements {
		if !listed[w.Word] {
			list, listed[w.Word] = append(list, bare(w.Word)), true
		}
	}
	return c.withGrid(list, placements)
}

func wordSet(list []entries.Entry) map[string]bool {
	set := make(map[string]bool, len(list))
	for _, e := range list {
		set[e.Word] = true
	}
	return set
}

// withGrid returns the crossword with a grid that was made elsewhere, and a row for each entry of its list. If no
// table gives just the grid's words, the crossword is PrintOnly.
func (c Crossword) withGrid(list []entries.Entry, grid []crozzle.Placement) Crossword {
	placed := map[string]bool{}
	for _, w := range grid {
		placed[w.Word] = true
	}
	used := slices.DeleteFunc(slices.Clone(list), func(e entries.Entry) bool { return !placed[e.Word] })
	c.Arrangement = arrangementOf(used, crozzle.Puzzle{Placements: grid})
	c.Arrangement.Words = slices.Compact(c.Arrangement.Words)
	if 2 <= len(placed) && len(placed) <= entries.MaxUsed && len(list) <= entries.MaxRows {
		editable := c
		unused := slices.DeleteFunc(slices.Clone(list), func(e entries.Entry) bool { return placed[e.Word] })
		for _, e := range slices.Concat(used, unused) {
			editable.Rows = append(editable.Rows, Row{Answer: e.Answer, Clue: e.Clue, Unused: !placed[e.Word]})
		}
		if spelt, ok := editable.spelling(c.Arrangement.Words); ok {
			return spelt
		}
	}
	c.fixed = used
	return c
}

// spelling returns the crossword with the settings under which its rows are spelt as the given sorted words.
func (c Crossword) spelling(words []string) (Crossword, bool) {
	// Plain letters depend on the language, and the grid may have been made for another than the system's.
	for _, language := range slices.Concat([]worksheet.Language{c.Settings.Language}, worksheet.Languages) {
		for _, switches := range [][2]bool{{false, false}, {true, false}, {false, true}, {true, true}} {
			c.Settings.Language, c.Settings.PlainLetters, c.Settings.DropArticles = language, switches[0], switches[1]
			if slices.Equal(sortedWords(entries.UsableEntries(c.check())), words) {
				return c, true
			}
		}
	}
	return Crossword{}, false
}
