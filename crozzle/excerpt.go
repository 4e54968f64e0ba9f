package crozzle

import (
	"strings"
	"unicode/utf8"

	"puzzlebox/model/prose"
)

// Excerpt is the part of a line round a fault, safe to show. Both parts are ""
// for a problem that has no line.
type Excerpt struct {
	Before string // up to the fault
	After  string // from the fault on
}

// Excerpts returns the source line of each of the Problems, cut to about width
// characters. It reads each file once, however many faults it has.
func (r *Result) Excerpts(width int) []Excerpt {
	excerpts := make([]Excerpt, len(r.Problems))
	var source Source
	var line token         // the rest of the current line, from the last fault on
	var whole, rest string // the current line, and the lines after it
	for i, p := range r.Problems {
		if i == 0 || p.Source != source {
			source, line, rest = p.Source, token{}, r.Files[p.Source.File()].text
		}
		if p.Line == 0 {
			continue
		}
		for line.at.line < p.Line {
			whole, rest, _ = strings.Cut(rest, "\n")
			line = token{whole, position{line.at.line + 1, 1}}
		}
		line = line.from(len(firstRunes(line.text, p.Column-line.at.column)))
		excerpts[i] = excerpt(whole[:len(whole)-len(line.text)], line.text, width)
	}
	return excerpts
}

func excerpt(before, after string, width int) Excerpt {
	e := Excerpt{After: firstRunes(after, width*2/3)}
	start := len(before)
	for range width - utf8.RuneCountInString(e.After) {
		_, size := utf8.DecodeLastRuneInString(before[:start])
		start -= size
	}
	e.Before = before[start:]
	if start > 0 {
		e.Before = "…" + e.Before
	}
	if len(e.After) < len(after) {
		e.After += "…"
	}
	show := func(s string) string { return prose.Printable(strings.ReplaceAll(s, "\t", " ")) }
	return Excerpt{show(e.Before), show(e.After)}
}

// firstRunes returns at most the first n characters of s.
func firstRunes(s string, n int) string {
	for i := range s {
		n--
		if n < 0 {
			return s[:i]
		}
	}
	return s
}
