package crozzle

import (
	"strings"
	"unicode/utf8"

	"puzzlebox/model/prose"
)

// Excerpt is the part of a line round a fault, safe to show. It is empty for a problem that has no line.
type Excerpt struct{ Before, Fault, After string }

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
			line = token{whole, position{line: line.at.line + 1, column: 1}}
		}
		line = line.from(len(firstRunes(line.text, p.Column-line.at.column)))
		excerpts[i] = excerpt(whole[:len(whole)-len(line.text)], line.text, p.Size, width)
	}
	return excerpts
}

// excerpt cuts a line to a width. The fault is the first size bytes of rest.
func excerpt(before, rest string, size, width int) Excerpt {
	shown := firstRunes(rest, width*2/3)
	start := len(before)
	for range width - utf8.RuneCountInString(shown) {
		_, bytes := utf8.DecodeLastRuneInString(before[:start])
		start -= bytes
	}
	size = min(size, len(shown))
	e := Excerpt{before[start:], shown[:size], shown[size:]}
	if start > 0 {
		e.Before = "…" + e.Before
	}
	if len(shown) < len(rest) {
		e.After += "…"
	}
	show := func(s string) string { return prose.Printable(strings.ReplaceAll(s, "\t", " ")) }
	return Excerpt{show(e.Before), show(e.Fault), show(e.After)}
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
