package lists

import (
	"strings"

	"puzzlebox/crozzle/entries"
)

// Typed reads words as they are being typed, by a rule that needs no question. A line with a mark, such as
// "moat - A deep ditch", is an answer and its clue. Any other line is answers with commas between them, or with spaces
// if it is the only line and has three words or more.
func Typed(text string) []entries.Row {
	separator := Phrases
	if !strings.ContainsAny(strings.TrimSpace(text), ",;\t\n") && len(strings.Fields(text)) >= 3 {
		separator = Words
	}
	var rows []entries.Row
	for i, text := range strings.Split(text, "\n") {
		l := line{text: strings.TrimSpace(text)}
		l.cutMarker()
		if cells := Mark.split(l.text, nil); len(cells) == 2 {
			rows = append(rows, entries.Row{Answer: cells[0], Clue: cells[1], Line: i + 1})
			continue
		}
		for _, cell := range separator.split(l.text, nil) {
			rows = append(rows, entries.Row{Answer: cell, Line: i + 1})
		}
	}
	return rows
}

// TextOf writes rows as someone would type them.
func TextOf(rows []entries.Row) string {
	parts, between := make([]string, len(rows)), ", "
	for i, row := range rows {
		if parts[i] = row.Answer; row.Clue != "" {
			parts[i], between = row.Answer+" - "+row.Clue, "\n"
		}
	}
	return strings.Join(parts, between)
}
