package lists

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Separator is what splits a line into cells: one of these, or any other text, which is taken literally.
type Separator string

// The separators. Those that are not literal begin with a line break, which no line can hold.
const (
	Tab       Separator = "\t"
	Comma     Separator = ","
	Semicolon Separator = ";"
	Bar       Separator = "|"
	// Mark is the first dash, colon, equals sign or arrow or, failing those, a wide gap or the end of a question.
	Mark       Separator = "\nmark"
	FirstComma Separator = "\nfirst-comma"
	FirstSpace Separator = "\nfirst-space"
	LastSpace  Separator = "\nlast-space"
	// Phrases is every comma, semicolon and tab, and Words is every space as well. Both drop "//" comments.
	Phrases Separator = "\nphrases"
	Words   Separator = "\nwords"
	// Pairs makes a row of every two lines.
	Pairs Separator = "\npairs"
	// WholeLines splits nothing.
	WholeLines Separator = "\nnone"
)

// Separators lists those that have a name.
var Separators = []Separator{
	Tab, Comma, Semicolon, Bar, Mark, FirstComma, FirstSpace, LastSpace, Phrases, Words, Pairs, WholeLines,
}

// Name returns the word for a separator on the command line, or its own text if it has none.
func (s Separator) Name() string {
	if name, ok := map[Separator]string{Tab: "tab", Comma: "comma", Semicolon: "semicolon", Bar: "bar"}[s]; ok {
		return name
	}
	return strings.TrimPrefix(string(s), "\n")
}

// makesColumns reports whether a separator is that of a table, which may have a header, and not punctuation.
func (s Separator) makesColumns() bool {
	return !slices.Contains([]Separator{Mark, FirstSpace, LastSpace, Phrases, Words}, s)
}

// ParseSeparator is the inverse of [Separator.Name]. It also takes `\t` for a tab.
func ParseSeparator(text string) Separator {
	if i := slices.IndexFunc(Separators, func(s Separator) bool { return s.Name() == text }); i >= 0 {
		return Separators[i]
	}
	return Separator(strings.ReplaceAll(text, `\t`, "\t"))
}

var (
	clearMark = regexp.MustCompile(` [-–‒−] |-+>|=>|→|=+|—|--+|:(?:\s|$)|\.{4,}|…{2,}|\t+`)
	// A doubtful mark counts only in a line with no clear one, because it may be part of "der Hund, -e" or "a–z".
	doubtfulMark = regexp.MustCompile(`[-‒−] | [-‒−]|–|:|   +|(?: \S+[?.])( +)[^?.]+$`)
	enclosed     = regexp.MustCompile(`"[^"]*"|\([^()]*\)|://|\d:\d|::+`)
	comment      = regexp.MustCompile(`[ ,]//(?:[^/].*)?$`)
)

// masked hides what lies in quotes or brackets, and the colons of times and addresses. All else keeps its place.
func masked(text string) string {
	if !strings.ContainsAny(text, `"(:`) {
		return text
	}
	return enclosed.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("x", len(s)) })
}

// findMark returns the start and end of the first mark in a line, or nil.
func findMark(text string) []int {
	if !strings.ContainsAny(text, "-:=.?\t…→–—‒−") && !strings.Contains(text, "   ") {
		return nil
	}
	text = masked(firstPart(text))
	if mark := clearMark.FindStringIndex(text); mark != nil {
		return mark
	}
	mark := doubtfulMark.FindStringSubmatchIndex(text)
	if mark != nil && mark[2] >= 0 {
		return mark[2:]
	}
	return mark
}

// firstPart returns enough of a line to tell its form. A crozzle's word list is one line, which may be of megabytes.
func firstPart(text string) string { return text[:min(len(text), 2000)] }

// splitAt divides a text at each of the ASCII separators that is not in quotes or brackets.
func splitAt(text, separators string) []string {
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

// cutAround divides a text into what is before and after a span of it, unless the span's start is negative.
func cutAround(text string, start, end int) []string {
	if start < 0 {
		return []string{text}
	}
	return []string{text[:start], text[end:]}
}

// split divides a line into cells. The buffer saves each line's CSV reader from allocating its own.
func (s Separator) split(text string, buffer *bufio.Reader) []string {
	switch s {
	case WholeLines, "":
		return []string{text}
	case Mark:
		mark := append(findMark(text), -1, -1)
		return cutAround(text, mark[0], mark[1])
	case FirstComma:
		if cells := Comma.split(text, buffer); len(cells) > 2 {
			return []string{cells[0], strings.TrimRight(strings.Join(cells[1:], ","), ",")}
		}
		return Comma.split(text, buffer)
	case FirstSpace:
		at := strings.IndexAny(text, " \t")
		return cutAround(text, at, at)
	case LastSpace:
		at := strings.LastIndexAny(text, " \t")
		return cutAround(text, at, at)
	case Phrases:
		return splitWords(text, ",;\t")
	case Words:
		return splitWords(text, ",;\t ")
	case Bar:
		text = strings.TrimPrefix(text, "|")
	}
	if comma, size := utf8.DecodeRuneInString(string(s)); size == len(s) && strings.Contains(text, `"`) {
		buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.TrimLeadingSpace = comma, s != Tab && strings.Contains(text, string(s)+` "`)
		// Quotes that are not a spreadsheet's were typed, and stay.
		if cells, err := reader.Read(); err == nil {
			return cells
		}
	}
	if s == Comma || s == Semicolon {
		return splitAt(text, string(s))
	}
	return strings.Split(text, string(s))
}

// splitWords divides a line that holds only answers. A label, as in "Fruit: apple, pear", is a cell with its colon.
func splitWords(text, separators string) []string {
	if strings.Contains(text, "//") {
		text = comment.ReplaceAllString(text, "")
	}
	cells := splitAt(strings.Replace(strings.Replace(text, ": ", ":,", 1), ", and ", ", ", 1), separators)
	return slices.DeleteFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) == "" })
}

// table is a sheet's lines with their cells.
type table []line

// split is the first step of reading. The lines up to the one numbered skip are not paired.
func (s sheet) split(separator Separator, skip int) table {
	if s.name != "" {
		return s.lines
	}
	t := make(table, 0, len(s.lines))
	buffer := bufio.NewReader(nil)
	for i := 0; i < len(s.lines); i++ {
		l := s.lines[i]
		switch {
		case separator != Pairs:
			l.cells = separator.split(l.text, buffer)
		case l.number <= skip || i == len(s.lines)-1:
			l.cells = []string{l.text}
		default:
			i++
			l.cells, l.marker, l.last = []string{l.text, s.lines[i].text}, "", s.lines[i].last
		}
		s.anki.clean(l.cells)
		for j, cell := range l.cells {
			l.cells[j] = strings.TrimSpace(cell)
		}
		if l.filled() > 0 {
			t = append(t, l)
		}
	}
	if separator == Tab {
		t.alignTabs()
	}
	return t
}

// alignTabs mends the two ways in which a document's tabs put cells in the wrong columns.
func (t table) alignTabs() {
	// The numbering has gone with its tab, so the header's name for it goes too.
	if at := t.findHeader(); at >= 0 && at+1 < len(t) && t[at+1].marker == numbered &&
		len(t[at].cells) == len(t[at+1].cells)+1 {
		t[at].cells = t[at].cells[1:]
	}
	// Several tabs may line the clues up.
	if all(t, func(l line) bool { return l.filled() <= 2 }) {
		for i, l := range t {
			if isDivided(l) {
				t[i].cells = slices.DeleteFunc(l.cells, func(cell string) bool { return cell == "" })
			}
		}
	}
}

// MaxColumns is the most columns that can be chosen from.
const MaxColumns = 50

func (l line) cell(column int) string {
	if column < 0 || column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}

func isFilled(cell string) bool { return cell != "" }

func (l line) filled() int { return count(l.cells, isFilled) }

// first returns the first cell that is not empty.
func (l line) first() string { return l.cell(slices.IndexFunc(l.cells, isFilled)) }

func isDivided(l line) bool { return l.filled() > 1 }

// column returns the cells of a column that are not empty.
func (t table) column(column int) []string {
	var cells []string
	for _, l := range t {
		if l.cell(column) != "" {
			cells = append(cells, l.cell(column))
		}
	}
	return cells
}

// width returns the number of columns up to the last that has something in it.
func (t table) width() int {
	width := 0
	for _, l := range t {
		for i := width; i < min(len(l.cells), MaxColumns); i++ {
			if l.cells[i] != "" {
				width = i + 1
			}
		}
	}
	return width
}

// cut divides the table after the line that is numbered skip.
func (t table) cut(skip int) (top, body table) {
	n := count(t, func(l line) bool { return l.number <= skip })
	return t[:n], t[n:]
}
