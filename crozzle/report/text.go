// Package report renders a [crozzle.Result] as text, JSON, a log, a web page
// and a picture. Each escapes the text that comes from a file, so that it cannot act on a terminal or a browser.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// maxTextSide is the most rows or columns shown: more would only flood a terminal.
const maxTextSide = 100

const excerptWidth = 72

// Text writes the report for a terminal: the grid, the faults and the score.
func Text(w io.Writer, r *crozzle.Result) error {
	b := bufio.NewWriter(w)
	fmt.Fprintf(b, "%s: %s\n\n", prose.Printable(r.Name()), Verdict(r))
	writeGrid(b, r)
	if !r.Valid() {
		writeFaults(b, r)
		fmt.Fprintln(b)
	}
	fmt.Fprintf(b, "Score: %s", prose.Printable(r.ScoreText()))
	if r.Valid() {
		var parts []string
		for _, part := range ScoreParts(r.Score) {
			parts = append(parts, fmt.Sprintf("%d for %s", part.Points, part.Label))
		}
		fmt.Fprintf(b, " (%s)", strings.Join(parts, ", "))
	}
	fmt.Fprintln(b)
	return b.Flush()
}

// writeGrid writes the grid or, if that is too large, the corner where its words begin.
func writeGrid(w io.Writer, r *crozzle.Result) {
	whole := crozzle.Cell{Row: r.Grid.Rows, Column: r.Grid.Columns}
	first, end := crozzle.Cell{}, whole
	if max(whole.Row, whole.Column) > maxTextSide {
		first, end = crozzle.Bounds(r.Grid.Words())
		end = crozzle.Cell{Row: min(end.Row, first.Row+maxTextSide), Column: min(end.Column, first.Column+maxTextSide)}
	}
	if first.Row >= end.Row {
		return
	}
	for _, line := range r.Lines()[first.Row:end.Row] {
		fmt.Fprintf(w, "  %s\n", strings.Join(strings.Split(line, "")[first.Column:end.Column], " "))
	}
	if first != (crozzle.Cell{}) || end != whole {
		fmt.Fprintf(w, "  (rows %d to %d and columns %d to %d of %d × %d; --html and --json give all)\n",
			first.Row+1, end.Row, first.Column+1, end.Column, whole.Row, whole.Column)
	}
	fmt.Fprintln(w)
}

// writeFaults writes one line a fault.
func writeFaults(w io.Writer, r *crozzle.Result) {
	for _, p := range r.Problems {
		fmt.Fprintf(w, "%s: %s\n", p.Place(), p.Message)
	}
	for source, omitted := range r.Omitted {
		if omitted > 0 {
			fmt.Fprintln(w, OmittedText(crozzle.Source(source), omitted))
		}
	}
}

// OmittedText returns a sentence with the count of a source's faults that are not listed.
func OmittedText(source crozzle.Source, omitted int) string {
	return fmt.Sprintf("… and %s in the %s.", prose.Count(omitted, "more fault"), source.Noun())
}

// Verdict sums up a result in a few words, such as "invalid crozzle, 6 faults".
func Verdict(r *crozzle.Result) string {
	switch {
	case r.Valid():
		return "valid crozzle"
	case r.FilesValid():
		return "invalid crozzle, " + prose.Count(r.Faults(), "fault")
	default:
		return prose.Count(r.Faults(), "fault") + " in the files, so the crozzle was not checked"
	}
}

// ScorePart is one line of a score's breakdown.
type ScorePart struct {
	Label  string // such as "12 words"
	Points int
}

// ScoreParts returns the breakdown of a score.
func ScoreParts(s crozzle.Score) []ScorePart {
	return []ScorePart{
		{prose.Count(s.Words, "word"), s.WordPoints},
		{prose.Count(s.Crossings, "crossing"), s.CrossingPoints},
		{prose.Count(s.Plain, "other letter"), s.PlainPoints},
	}
}
