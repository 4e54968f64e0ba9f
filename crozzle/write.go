package crozzle

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Text returns the crozzle file of the puzzle, which names its two other files
// as given. It lists every word of the grid, also those that arise where
// placed words touch, because other readers of the format expect that. It
// leaves out single letters, which the format cannot hold.
func (p Puzzle) Text(configFile, wordListFile string) []byte {
	lines := []assignment{
		{key: keyConfigFile, value: `"` + configFile + `"`}, {key: keyWordListFile, value: `"` + wordListFile + `"`},
		{key: keyRows, value: strconv.Itoa(p.Rows)}, {key: keyColumns, value: strconv.Itoa(p.Columns)},
	}
	grid := NewGrid(p.Rows, p.Columns, p.Placements)
	lines = slices.Grow(lines, len(p.Placements))
	for w := range inFileOrder(p.Declared(&grid)) {
		line, offset := w.lineAndOffset()
		value := fmt.Sprintf("%d,%s,%d", line+1, w.Word, offset+1)
		lines = append(lines, assignment{[...]string{keyRow, keyColumn}[w.Direction], value, w.Word})
	}
	if p.Drafts.Crozzle != "" {
		return revise(p.Drafts.Crozzle, lines)
	}
	var b bytes.Buffer
	for i, s := range lines {
		if s.key == keyRows || s.word != "" && s.key != lines[i-1].key {
			b.WriteByte('\n')
		}
		b.WriteString(s.String() + "\n")
	}
	return b.Bytes()
}

// assignment is a line of a crozzle file. word is "" unless it places one.
type assignment struct{ key, value, word string }

func (a assignment) String() string { return a.key + "=" + a.value }

// Declared yields the words that Text lists, given the puzzle's grid: the
// placements, and the listed words that they form without being placed.
func (p Puzzle) Declared(grid *Grid) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		placed := make([]bool, len(grid.Runs))
		for _, w := range p.Placements {
			if run := grid.runIndex(w.Start(), w.Direction); run >= 0 {
				placed[run] = true
			}
			if w.Len() > 1 && !yield(w) {
				return
			}
		}
		for i, run := range grid.Runs {
			if !placed[i] && p.Words.Contains(run.Word) && !yield(run.Placement) {
				return
			}
		}
	}
}

// inFileOrder yields the words of each row from the left, and then those of each column from
// the top. It sorts line by line, which in a large grid is far quicker than all at once.
func inFileOrder(words iter.Seq[Placement]) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		byPosition := func(a, b Placement) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }
		byLine := [2]map[int][]Placement{{}, {}}
		for w := range words {
			line, _ := w.lineAndOffset()
			byLine[w.Direction][line] = append(byLine[w.Direction][line], w)
		}
		for _, lines := range byLine {
			for _, line := range slices.Sorted(maps.Keys(lines)) {
				slices.SortStableFunc(lines[line], byPosition)
				for _, w := range lines[line] {
					if !yield(w) {
						return
					}
				}
			}
		}
	}
}

// lineAndOffset returns the row or column that the word lies in, and where in it the word begins.
func (p Placement) lineAndOffset() (line, offset int) {
	if p.Direction == Horizontal {
		return p.Row, p.Column
	}
	return p.Column, p.Row
}

// Text returns the configuration as a file.
func (c Config) Text() []byte {
	var b bytes.Buffer
	section := ""
	for _, s := range c.settings() {
		if s.section != section {
			section = s.section
			fmt.Fprintf(&b, "\n// %s\n", section)
		}
		b.WriteString(s.line(s.format()))
	}
	return b.Bytes()[1:]
}

// line returns the setting's line in a file, or "" for an optional one without a value.
func (s setting) line(value string) string {
	switch {
	case s.optional && value == "":
		return ""
	case s.quoted:
		return s.key + `="` + value + "\"\n"
	default:
		return s.key + "=" + value + "\n"
	}
}

// Text returns the list as a file: one line, with commas between the words.
func (l WordList) Text() []byte { return []byte(strings.Join(l.words, ",") + "\n") }
