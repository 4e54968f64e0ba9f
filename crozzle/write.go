package crozzle

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Text returns the crozzle file of the puzzle, which names its two other files
// as given. It lists every word of the grid, also those that arise where
// placed words touch, because other readers of the format expect that. It
// leaves out single letters, which the format cannot hold.
func (p Puzzle) Text(configFile, wordListFile string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s=\"%s\"\n%s=\"%s\"\n\n", keyConfigFile, configFile, keyWordListFile, wordListFile)
	fmt.Fprintf(&b, "%s=%d\n%s=%d\n", keyRows, p.Rows, keyColumns, p.Columns)
	placements := p.declared()
	for i, w := range placements {
		if i == 0 || w.Direction != placements[i-1].Direction {
			b.WriteByte('\n')
		}
		line, offset := w.lineAndOffset()
		fmt.Fprintf(&b, "%s=%d,%s,%d\n", [...]string{keyRow, keyColumn}[w.Direction], line+1, w.Word, offset+1)
	}
	return b.Bytes()
}

// declared returns the placements and the listed words that they form without
// being placed, in the order of a file.
func (p Puzzle) declared() []Placement {
	grid := NewGrid(p.Rows, p.Columns, p.Placements)
	placed := make([]bool, len(grid.Runs))
	for _, w := range p.Placements {
		if run := grid.runIndex(w.Start(), w.Direction); run >= 0 {
			placed[run] = true
		}
	}
	all := slices.DeleteFunc(slices.Clone(p.Placements), func(w Placement) bool { return w.Len() < 2 })
	for i, run := range grid.Runs {
		if !placed[i] && p.Words.Contains(run.Word) {
			all = append(all, run.Placement)
		}
	}
	slices.SortStableFunc(all, func(a, b Placement) int {
		lineA, offsetA := a.lineAndOffset()
		lineB, offsetB := b.lineAndOffset()
		return cmp.Or(cmp.Compare(a.Direction, b.Direction), lineA-lineB, offsetA-offsetB)
	})
	return all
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
