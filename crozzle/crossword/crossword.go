// Package crossword holds the crosswords that people make from their own lists.
//
// A [Crossword] is a value that never changes: a table of answers and clues, the page's settings, and the grids that
// were found for it. [Crossword.Print] works out everything else from those. The [Library] stores each crossword as
// an [Item], which has its history.
package crossword

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
)

// Row is a line of the table, exactly as the user wrote it.
type Row struct {
	Answer string `json:"answer"`
	Clue   string `json:"clue,omitempty"`
	// Unused keeps the row in the table but out of the puzzle.
	Unused bool `json:"unused,omitempty"`
}

// Blank reports whether nothing is written in the row.
func (r Row) Blank() bool {
	return strings.TrimSpace(r.Answer) == "" && strings.TrimSpace(r.Clue) == ""
}

// Crossword is one puzzle. Its methods return a changed copy, and nothing writes to its slices once it is made.
type Crossword struct {
	Rows     []Row              `json:"rows"`
	Settings worksheet.Settings `json:"settings"`
	// Arrangement may be for an earlier table, until a search has caught up with an edit.
	Arrangement Arrangement `json:"arrangement,omitzero"`
	// Sources are the files that it was made from. Its outputs are offered beside them, and never replace them.
	Sources []string `json:"sources,omitempty"`

	// fixed stands in for the table in a grid that no table can hold.
	fixed []entries.Entry
}

// New returns an empty crossword. It names the system's paper and language, so that it prints the same if those change.
func New() Crossword {
	return Crossword{Settings: worksheet.Settings{Paper: worksheet.LocalPaper(), Language: worksheet.LocalLanguage()}}
}

// Blank reports whether nothing has been written in the crossword, so that there is nothing to keep.
func (c Crossword) Blank() bool {
	return len(c.Rows) == 0 && c.Settings.Title == "" && c.Settings.Instruction == "" && !c.PrintOnly()
}

// PrintOnly reports whether the crossword is a grid that a table cannot hold. It is printed, but not edited or stored.
func (c Crossword) PrintOnly() bool { return c.fixed != nil }

// Equal reports whether two crosswords are the same in every part.
func (c Crossword) Equal(other Crossword) bool {
	return c.Settings == other.Settings && slices.Equal(c.Rows, other.Rows) && c.Arrangement.Equal(other.Arrangement) &&
		slices.Equal(c.Sources, other.Sources) && slices.Equal(c.fixed, other.fixed)
}

// Name returns the title or, without one, the first answers.
func (c Crossword) Name() string {
	const named = 3
	var answers []string
	for _, row := range c.Rows[:min(len(c.Rows), named)] {
		if answer := strings.TrimSpace(row.Answer); answer != "" {
			answers = append(answers, answer)
		}
	}
	name := cmp.Or(strings.TrimSpace(c.Settings.Title), strings.Join(answers, ", "), "New crossword")
	return prose.Clip(name, worksheet.LongestTitle)
}

// Row returns a row of the table. The one after the last is empty, and can be written in.
func (c Crossword) Row(i int) Row {
	if i < len(c.Rows) {
		return c.Rows[i]
	}
	return Row{}
}

// ErrFull is the error for rows that a table has no room for.
var ErrFull = fmt.Errorf("a table holds up to %s", prose.Count(entries.MaxRows, "row"))

// WithRow returns the crossword with row i replaced, or added if i is just past the last.
func (c Crossword) WithRow(i int, row Row) (Crossword, error) {
	return c.withRows(slices.Concat(c.Rows[:i], []Row{row}, c.Rows[min(i+1, len(c.Rows)):]))
}

// WithoutRow returns the crossword with row i deleted.
func (c Crossword) WithoutRow(i int) Crossword {
	c.Rows = trimmed(slices.Concat(c.Rows[:i], c.Rows[i+1:]))
	return c
}

// WithList returns the crossword with a list's rows after its own. It takes the list's title if it has none, and the
// list's grid if it has no rows. The path is that of the list's file, or "".
func (c Crossword) WithList(list lists.List, path string) (Crossword, error) {
	c.Settings.Title = cmp.Or(c.Settings.Title, list.Title)
	c.Settings.Instruction = cmp.Or(c.Settings.Instruction, list.Intro)
	if path != "" && !slices.Contains(c.Sources, path) {
		c.Sources = append(slices.Clip(c.Sources), path)
	}
	if list.Grid != nil && len(c.Rows) == 0 {
		var spelt []entries.Entry
		for _, row := range entries.Check(list.Rows, entries.Spelling{}) {
			spelt = append(spelt, row.Entry)
		}
		return c.withGrid(spelt, list.Grid.Words()), nil
	}
	rows := slices.Grow(slices.Clone(c.Rows), len(list.Rows))
	for _, row := range list.Rows {
		rows = append(rows, Row{Answer: row.Answer, Clue: row.Clue})
	}
	return c.withRows(rows)
}

func (c Crossword) withRows(rows []Row) (Crossword, error) {
	c.Rows = trimmed(rows)
	if len(c.Rows) > entries.MaxRows {
		return Crossword{}, ErrFull
	}
	return c, nil
}

// trimmed drops the empty rows at the end, as the table always shows one there.
func trimmed(rows []Row) []Row {
	for len(rows) > 0 && rows[len(rows)-1].Answer == "" && rows[len(rows)-1].Clue == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// Used returns the number of rows that are meant for the puzzle.
func (c Crossword) Used() int {
	used := 0
	for _, row := range c.Rows {
		if !row.Unused && !row.Blank() {
			used++
		}
	}
	return used
}

// UsingAll returns the crossword with every row used, or with none.
func (c Crossword) UsingAll(used bool) Crossword {
	c.Rows = slices.Clone(c.Rows)
	for i := range c.Rows {
		c.Rows[i].Unused = !used
	}
	return c
}

// Picking returns the crossword with n rows used, chosen at random from all that could go in a grid.
func (c Crossword) Picking(n int, seed uint64) Crossword {
	usable := entries.UsableEntries(c.UsingAll(true).check())
	c = c.UsingAll(false)
	for _, e := range entries.Pick(usable, n, seed) {
		c.Rows[e.Line-1].Unused = false
	}
	return c
}

// check spells each row for the grid. An unused row is checked as a blank one, so that it is no repeat of another.
func (c Crossword) check() []entries.Checked {
	return entries.Check(c.usedRows(), c.Settings.Spelling())
}

func (c Crossword) usedRows() []entries.Row {
	rows := make([]entries.Row, len(c.Rows))
	for i, row := range c.Rows {
		if !row.Unused {
			rows[i] = entries.Row{Answer: row.Answer, Clue: row.Clue}
		}
	}
	return rows
}
