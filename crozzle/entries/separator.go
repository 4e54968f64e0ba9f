package entries

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// separator is what divides a line into cells: a table's delimiter, or one of these.
type separator string

const (
	noSeparator separator = ""
	// byMark is the colon, dash or equals sign between an answer and its clue.
	byMark separator = ":"
	// byGap is the spaces that line up a column.
	byGap separator = "  "
)

var (
	// A hyphen is a mark only with a space beside it, and a colon is none inside 10:30 or http://.
	mark = regexp.MustCompile(` ?(?:-+>|=>|→|=|—|--+|\.{4,}|…{2,}) ?| [-–‒−] ?|[-–‒−] | ?:(?: |$|\b)`)
	// tightDash is a mark only if most lines have one, as some write well–known with it.
	tightDash = regexp.MustCompile(`–|:`)
	gap       = regexp.MustCompile(`  +`)
	enclosed  = regexp.MustCompile(`"[^"]*"|\([^()]*\)|://|\d:\d`)
)

// masked hides what lies in quotes or brackets, and keeps the place of everything else.
func masked(text string) string {
	if !strings.ContainsAny(text, `"(:`) {
		return text
	}
	return enclosed.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("x", len(s)) })
}

// findMarks returns the start and end of each mark in the first part of a line.
func findMarks(text string) [][]int {
	text = firstPart(text)
	if !strings.ContainsAny(text, "-:=.…→–—‒−") {
		return nil
	}
	return mark.FindAllStringIndex(masked(text), -1)
}

// index returns where a line first has the separator, or -1.
func (s separator) index(text string) int {
	if s != byMark {
		return strings.Index(masked(text), string(s))
	}
	if cells := cutAtMark(text, false); len(cells) == 2 {
		return len(cells[0])
	}
	return -1
}

// chooseSeparator returns the separator that most lines have. Of two that are as
// common, it is the one that comes first in them: the other lies in the clues.
func chooseSeparator(lines []line) separator {
	const enough = 200
	lines = lines[:min(len(lines), enough)]
	candidates := []separator{"\t", "|", ";", byMark, ","}
	var having, leading [5]int
	for _, l := range lines {
		text := firstPart(l.text)
		first, firstAt := -1, len(text)+1
		for i, s := range candidates {
			at := s.index(text)
			if at < 0 {
				continue
			}
			having[i]++
			switch {
			case s == "\t" || s == "|":
				at = 0
			case s == "," && strings.HasPrefix(text[at:], ", "): // as in a sentence, and unlike a CSV file
				at = len(text)
			}
			if at < firstAt {
				first, firstAt = i, at
			}
		}
		if first >= 0 {
			leading[first]++
		}
	}
	best := 0
	for i := range candidates {
		if having[i] > having[best] || having[i] == having[best] && leading[i] > leading[best] {
			best = i
		}
	}
	if having[best] > 0 && 2*having[best] >= len(lines) && (candidates[best] != "," || !most(lines, isRunningText)) {
		return candidates[best]
	}
	if most(lines, func(l line) bool { return byGap.index(l.text) >= 0 }) {
		return byGap
	}
	return noSeparator
}

// isRunningText reports whether a line's commas, if it has any, are those of a sentence.
func isRunningText(l line) bool {
	parts := splitAny(firstPart(l.text), ",")
	last := parts[len(parts)-1]
	return isProse(parts[0]) && (len(parts) == 1 || strings.HasPrefix(last, " ") && wordCount(last) > 1)
}

// firstPart returns enough of a line to tell its form. A word list file is one line, of megabytes.
func firstPart(text string) string {
	const enough = 2000
	return text[:min(len(text), enough)]
}

// splitter divides lines into cells.
type splitter struct {
	separator
	// buffer is shared by the lines' CSV readers, each of which would otherwise allocate its own.
	buffer *bufio.Reader
}

func (s *splitter) cells(text string) []string {
	var cells []string
	switch s.separator {
	case noSeparator:
		return []string{strings.Trim(text, " \t")}
	case byMark:
		cells = cutAtMark(text, false)
	case byGap:
		cells = gap.Split(text, -1)
	case "|":
		cells = s.record(strings.TrimPrefix(text, "|"))
	default:
		cells = s.record(text)
	}
	for i, cell := range cells {
		cells[i] = singleSpaced(cell)
	}
	return cells
}

// cutAtMark divides a line at its first mark or, for a clue that comes first and may hold marks too, at its last.
func cutAtMark(text string, fromRight bool) []string {
	marks := findMarks(text)
	if marks == nil {
		marks = tightDash.FindAllStringIndex(masked(firstPart(text)), -1)
	}
	if marks == nil {
		return []string{text}
	}
	at := marks[0]
	if fromRight {
		at = marks[len(marks)-1]
	}
	return []string{text[:at[0]], text[at[1]:]}
}

// record reads a row of a table. One whose quotes are not a spreadsheet's was typed, and keeps them.
func (s *splitter) record(text string) []string {
	if s.buffer == nil {
		s.buffer = bufio.NewReader(nil)
	}
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma = rune(s.separator[0])
	reader.TrimLeadingSpace = s.separator != "\t"
	cells, err := reader.Read()
	if err != nil || strings.Contains(text, "(") && !strings.Contains(text, `"`) {
		return splitAny(text, string(s.separator))
	}
	return cells
}

// splitAny divides a text at each of the ASCII separators that is not in quotes or brackets.
func splitAny(text, separators string) []string {
	var parts []string
	for mask := masked(text); ; {
		at := strings.IndexAny(mask, separators)
		if at < 0 {
			return append(parts, text)
		}
		parts = append(parts, text[:at])
		text, mask = text[at+1:], mask[at+1:]
	}
}

func singleSpaced(text string) string {
	if !strings.ContainsAny(text, " \t") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// splitLoneLine divides a list that is all on one line, as in "cat - dog - hen"
// and "apple: red fruit; tiger: big cat", into a line for each entry.
func splitLoneLine(l line) []line {
	parts := []string{l.text}
	pair := func(part string) bool { return len(findMarks(part)) == 1 }
	for _, between := range []string{"/", " - ", " – ", " • ", " · ", ";", ","} {
		if strings.Count(l.text, between) > 2*MaxWorksheet {
			continue
		}
		split := slices.DeleteFunc(
			strings.Split(l.text, between),
			func(part string) bool { return strings.TrimSpace(part) == "" },
		)
		words := between != ";" && between != "," && len(split) > 2 &&
			all(split, func(part string) bool { return wordCount(part) <= 2 && couldBeAnswer(part) })
		if words || len(split) > 1 && all(split, pair) {
			parts = split
			break
		}
	}
	lines := make([]line, len(parts))
	for i, part := range parts {
		lines[i] = line{text: strings.Trim(part, " "), number: l.number, marked: l.marked}
	}
	return lines
}
