package entries

import (
	"slices"
	"strings"
)

// row is a line, divided into cells.
type row struct {
	line
	cells []string
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string {
	if !slices.Contains(r.cells, "") {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// column returns the cells of a column that are not empty.
func column(rows []row, i int) []string {
	cells := make([]string, 0, len(rows))
	for _, r := range rows {
		if r.cell(i) != "" {
			cells = append(cells, r.cell(i))
		}
	}
	return cells
}

// table is a list's rows, with what stands above them taken off. A plain list has one column.
type table struct {
	draft
	separator separator
	rows      []row
	header    *header
	// guessing is whether the first row may yet be taken for a heading on weak evidence.
	guessing bool
}

// newTable finds a list's form. A reading that makes everything an answer takes off only what is surely a title.
func newTable(lines []line, declared separator, o Options) *table {
	t := &table{guessing: o.FirstLine == "" && o.As != AsWords && o.As != AsLines}
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		heading := isFormLine(l.text)
		if heading {
			t.skip(l)
		}
		return heading
	})
	if len(lines) == 1 {
		lines = splitLoneLine(lines[0])
	}

	separators := []separator{"\t", "|", ";", ",", byMark, byGap}
	if declared != noSeparator {
		separators = []separator{declared}
	}
	at := -1
	if o.FirstLine != Content && o.As != AsWords && o.As != AsLines {
		at, t.separator = findHeader(lines, separators...)
	}
	switch {
	case at >= 0:
	case declared != noSeparator:
		t.separator = declared
	case len(lines) == 2 && (soundsLikeTitle(splitAny(lines[0].text, ",;\t")[0]) || o.FirstLine == Heading):
		t.separator = chooseSeparator(lines[1:])
	default:
		t.separator = chooseSeparator(lines)
	}
	t.split(lines)

	if at >= 0 {
		t.takePreamble(at)
		t.takeHeader()
	} else {
		t.takeHeadings(o.FirstLine)
	}
	t.dropSections()
	t.dropNumbers()
	return t
}

func (t *table) split(lines []line) {
	s := splitter{separator: t.separator}
	t.rows = make([]row, 0, len(lines))
	for _, l := range lines {
		r := row{l, s.cells(l.text)}
		if len(r.filled()) > 0 {
			t.rows = append(t.rows, r)
		}
	}
}

func (t *table) skip(l line) {
	t.skipped = append(t.skipped, Entry{Answer: strings.Trim(l.text, " \t,;|"), Line: l.number})
}

// takePreamble takes off the rows above the header. The first is the title.
func (t *table) takePreamble(lines int) {
	for range min(lines, len(t.rows)-1) {
		t.takeTitle()
	}
}

func (t *table) takeTitle() {
	first := t.rows[0]
	t.rows = t.rows[1:]
	switch title := titleOf(first.text); {
	case t.title != "":
		t.skip(first.line)
	case wordCount(title) == 1 && isColumnName(title, answerNames+sectionNames):
		t.notes = append(t.notes, Quote(title)+" is a header")
	default:
		t.title = title
		t.notes = append(t.notes, Quote(title)+" is the title")
	}
}

func (t *table) takeHeader() {
	h := readHeader(t.rows[0].cells)
	// The rows' "1." and the tab after it have gone, so their column's name goes too.
	numbered := most(t.rows[1:], func(r row) bool { return r.marked && r.cells[0] != "" })
	if numbered && len(h.cells) > 1 && h.answer != 0 && h.clue != 0 &&
		most(t.rows[1:], func(r row) bool { return len(r.cells) < len(h.cells) }) {
		h = readHeader(h.cells[1:])
	}
	note := "the first row is a header"
	if t.title != "" {
		note = "the next row is a header"
	}
	t.notes = append(t.notes, note)
	t.header, t.rows, t.guessing = &h, t.rows[1:], false
}

// sample returns enough of the rows after the first to judge it by.
func (t *table) sample() []row { return t.rows[1:min(len(t.rows), 200)] }

// takeHeadings takes off a title, and a header that has only one name that is known.
func (t *table) takeHeadings(first Role) {
	if len(t.rows) < 2 || first == Content {
		return
	}
	if first == Heading {
		t.firstLine = Heading
		if len(t.rows[0].filled()) > 1 && t.separator != byMark {
			t.takeHeader()
		} else {
			t.takeTitle()
		}
		return
	}
	headerFits := func() bool { return t.guessing && len(t.rows) > 1 && readHeader(t.rows[0].cells).fits(t.sample()) }
	switch verdict := isTitle(t.rows[0], t.sample(), t.separator); {
	case len(t.rows[0].filled()) > 1 && headerFits():
		t.firstLine = Heading
		t.takeHeader()
	case verdict == sure, verdict == probable && t.guessing:
		t.firstLine = Heading
		t.takeTitle()
		for len(t.rows) > 1 && strings.HasPrefix(t.rows[0].text, "# ") {
			t.takeTitle()
		}
		if headerFits() {
			t.takeHeader()
		}
	case verdict == possible && t.guessing:
		t.doubtFirst()
	}
}

func (t *table) doubtFirst() {
	t.firstLine, t.guessing = Content, false
	t.notes = append(t.notes, Quote(titleOf(t.rows[0].text))+" is not taken for a heading")
}

// dropSections takes out the headings and instructions between the entries.
func (t *table) dropSections() {
	clued := half(t.rows, func(r row) bool { return len(r.filled()) > 1 })
	short := most(t.rows, func(r row) bool { return wordCount(firstPart(r.text)) <= 3 })
	numbered := most(t.rows, func(r row) bool { return r.marked })
	kept := t.rows[:0]
	for i, r := range t.rows {
		text := r.filled()[0]
		lone := len(r.filled()) == 1 && !r.marked
		label := strings.HasSuffix(r.text, ":") && (t.separator != byMark || soundsLikeTitle(text) || numbered)
		switch {
		case t.header != nil && slices.Equal(r.cells, t.header.cells): // it was repeated on each page
		case lone && (label || strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "##")),
			lone && (clued || numbered) && !isLowerCase(text) && (wordCount(text) == 1 && isColumnName(text, sectionNames) || soundsLikeTitle(text)),
			lone && (short || clued && !numbered) && isSentence(text) && !strings.Contains(text, ","):
			t.skip(r.line)
		case lone && clued && numbered && len(kept) > 0 && runsOn(kept[len(kept)-1], t.rows[i:]):
			last := &kept[len(kept)-1]
			last.text, last.cells[1] = last.text+" "+r.text, last.cells[1]+" "+r.text
			t.noteOnce("a line with no number goes on from the clue above")
		default:
			kept = append(kept, r)
		}
	}
	t.rows = kept
}

// runsOn reports whether the first of some rows is the rest of a numbered clue. A word at the very end is more likely a
// late addition.
func runsOn(clue row, rest []row) bool {
	return clue.marked && !clue.apart && len(clue.cells) == 2 &&
		(len(rest) > 1 && rest[1].marked || isProse(rest[0].text))
}

func (t *table) noteOnce(note string) {
	if !slices.Contains(t.notes, note) {
		t.notes = append(t.notes, note)
	}
}

// dropNumbers empties the columns that hold only numbers or dates, but for one that the header says is the clues.
func (t *table) dropNumbers() {
	if t.separator == byMark || len(t.rows) < 2 && t.header == nil {
		return
	}
	for i := range min(t.width(), maxColumns) {
		cells := column(t.rows, i)
		if t.header != nil && i == t.header.clue || 2*len(cells) < len(t.rows) || !all(cells, isNumber) {
			continue
		}
		if strings.ContainsAny(strings.Join(cells, ""), "+×÷*=") { // sums are clues
			continue
		}
		t.noteOnce("a column of numbers is not used")
		for _, r := range t.rows {
			if i < len(r.cells) {
				r.cells[i] = ""
			}
		}
	}
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return len(r.filled()) == 0 })
}

func (t *table) width() int {
	width := 0
	for _, r := range t.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// usedColumns returns the columns that have something in them.
func (t *table) usedColumns() []int {
	var used []int
	for i := range min(t.width(), maxColumns) {
		if slices.ContainsFunc(t.rows, func(r row) bool { return r.cell(i) != "" }) {
			used = append(used, i)
		}
	}
	return used
}
