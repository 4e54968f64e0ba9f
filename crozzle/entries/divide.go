package entries

import (
	"slices"
	"strings"

	"puzzlebox/model/prose"
)

// read divides the rows into items.
func (t *table) read(as Reading) draft {
	t.as = as
	cells := 0
	for _, r := range t.rows {
		cells += len(r.filled())
	}
	t.items = make([]Entry, 0, cells)
	switch as {
	case AsWords, AsLines:
		if t.guessing && len(t.rows) > 0 && isHeader(t.rows[0], t.sample()) >= probable {
			t.doubtFirst()
		}
		for _, r := range t.rows {
			t.readAnswers(r)
		}
	default:
		t.readClues()
	}
	return t.draft
}

func (t *table) add(answer, clue string, r row) {
	if e := item(answer, clue, r.number); e.Answer != "" || e.Clue != "" {
		t.items = append(t.items, e)
	}
}

// readAnswers takes each part of a row, or each word, for an answer.
func (t *table) readAnswers(r row) {
	cells := r.cells
	if len(cells) == 1 && findMarks(cells[0]) != nil {
		cells = cutAtMark(cells[0], false)
	}
	labelled := len(cells) == 2 && (t.separator == byMark || len(r.cells) == 1) && !strings.ContainsAny(cells[0], ",;")
	switch {
	case labelled && isWordSeries(cells[1]):
		t.takeLabel(cells[0], r)
		cells = cells[1:]
	case labelled && len(r.cells) == 1 && t.as == AsLines: // the odd line with a clue, in a list without
		t.add(cells[0], cells[1], r)
		return
	}
	parts := make([]string, 0, len(cells))
	for _, cell := range cells {
		if strings.ContainsAny(cell, ",;\t") {
			parts = append(parts, splitAny(cell, ",;\t")...)
		} else {
			parts = append(parts, cell)
		}
	}
	if len(parts) == 2 && isNumber(parts[0]) && strings.Contains(r.text, "\t") {
		parts = parts[1:] // a row's number
	}
	// The "and" of "cat, dog, and hen" is no answer.
	last := strings.Fields(parts[len(parts)-1])
	if at := len(last) - 2; len(parts) > 1 && at >= 0 && among(last[at], conjunctions) && (at == 0 || t.as == AsWords) {
		parts[len(parts)-1] = strings.Join(slices.Delete(last, at, at+1), " ")
	}
	for _, part := range parts {
		if t.as == AsLines {
			t.add(part, "", r)
			continue
		}
		for word := range strings.FieldsSeq(part) {
			t.add(word, "", r)
		}
	}
}

// takeLabel takes off the "Fruit" of "Fruit: apple, pear, plum".
func (t *table) takeLabel(label string, r row) {
	if len(t.rows) > 1 || t.title != "" {
		t.skip(line{text: label, number: r.number})
		return
	}
	t.title = titleOf(label)
	t.notes = append(t.notes, Quote(t.title)+" is the title")
}

func (t *table) readClues() {
	t.guessHeader()
	columns := t.usedColumns()
	switch {
	case len(columns) == 0:
	case len(columns) == 1 && t.header == nil:
		t.readUndivided(columns[0])
	default:
		t.readColumns(columns)
	}
}

// guessHeader takes off a first row that is unlike the rest, now that the rows are known to hold clues.
func (t *table) guessHeader() {
	if !t.guessing || len(t.rows) == 0 {
		return
	}
	switch isHeader(t.rows[0], t.sample()) {
	case probable:
		t.firstLine = Heading
		t.notes = append(t.notes, Quote(titleOf(t.rows[0].text))+" is a header")
		t.rows = t.rows[1:]
	case possible:
		t.doubtFirst()
	}
}

// readUndivided reads clues that only a space or a line break sets apart from their answers.
func (t *table) readUndivided(at int) {
	if t.as == AsClues && t.inPairs() {
		for pair := range slices.Chunk(t.rows, 2) {
			t.add(pair[0].cell(at), pair[1].cell(at), pair[0])
		}
		t.notes = append(t.notes, "each clue is on the line below its answer")
		return
	}
	hyphenated := most(t.rows, func(r row) bool { return strings.Contains(strings.Fields(r.cell(at))[0], "-") })
	for _, r := range t.rows {
		text := r.cell(at)
		answer, clue, _ := strings.Cut(text, " ")
		switch {
		case t.as == AsCluesFirst:
			clue, answer = cutLastAnswer(text)
		case hyphenated && strings.Contains(answer, "-"):
			answer, clue, _ = strings.Cut(text, "-")
		}
		t.add(answer, clue, r)
	}
}

func (t *table) readColumns(columns []int) {
	answer, clue := t.chooseColumns(columns)
	if t.separator == byMark && answer > clue {
		for i, r := range t.rows {
			t.rows[i].cells = cutAtMark(r.text, true)
		}
	}
	// A comma in a clue that was typed, not quoted, makes more cells than the table has columns.
	width := t.declaredWidth(columns)
	for _, r := range t.rows {
		switch surplus := len(r.cells) - width; {
		case len(r.cells) == 1 && t.separator != noSeparator:
			r.cells = t.divideOddRow(r, answer, clue)
		case surplus > 0 && clue >= 0 && clue < width:
			joined := strings.Join(
				row{cells: r.cells[clue : clue+surplus+1]}.filled(),
				strings.TrimSpace(string(t.separator))+" ",
			)
			r.cells = slices.Replace(slices.Clone(r.cells), clue, clue+surplus+1, joined)
		}
		t.add(r.cell(answer), r.cell(clue), r)
	}
	if answer > clue && clue >= 0 && t.header == nil {
		t.notes = append(t.notes, "the clues come first")
	}
	t.noteUnused(slices.DeleteFunc(columns, func(i int) bool { return i == answer || i == clue || i >= width }))
}

// divideOddRow reads a row that lacks the table's separator: it may have another, or be an answer alone.
func (t *table) divideOddRow(r row, answer, clue int) []string {
	cells := make([]string, max(answer, clue)+1)
	parts := cutAtMark(r.text, answer > clue)
	switch {
	case len(parts) == 2 && clue >= 0:
		cells[min(answer, clue)], cells[max(answer, clue)] = parts[0], parts[1]
	case clue >= 0 && isProse(r.cells[0]):
		cells[clue] = r.cells[0]
	default:
		cells[answer] = r.cells[0]
	}
	return cells
}

// declaredWidth returns the number of columns that the table is meant to have.
func (t *table) declaredWidth(columns []int) int {
	if t.header != nil {
		return len(t.header.cells)
	}
	if t.typed() && len(columns) > 1 {
		return columns[1] + 1
	}
	return t.width()
}

// typed reports whether the rows are unlike a spreadsheet's, which all have as many cells and no space before them.
func (t *table) typed() bool {
	if t.separator != "," && t.separator != ";" {
		return t.separator == byGap
	}
	between := string(t.separator) + " "
	return slices.ContainsFunc(t.rows, func(r row) bool {
		return len(r.cells) > 1 && len(r.cells) != t.width() || strings.Contains(masked(r.text), between)
	})
}

// chooseColumns returns the columns of the answers and the clues. The second is -1 if there are none.
func (t *table) chooseColumns(columns []int) (answer, clue int) {
	answer = -1
	without := func(i int) []int { return slices.DeleteFunc(slices.Clone(columns), func(j int) bool { return i == j }) }
	switch {
	case t.header != nil && (t.header.answer >= 0 || t.header.clue >= 0):
		answer, clue = t.header.answer, t.header.clue
	case len(columns) == 1:
		return columns[0], -1
	case len(columns) > 2 && !t.typed():
		clue = t.wordiest(columns)
	case t.as == AsCluesFirst,
		most(column(t.rows, columns[0]), func(cell string) bool { return !couldBeAnswer(cell) }) && most(column(t.rows, columns[1]), couldBeAnswer):
		return columns[1], columns[0]
	default:
		return columns[0], columns[1]
	}
	if answer < 0 {
		answer = t.mostVaried(without(clue))
	}
	if clue < 0 {
		clue = t.wordiest(without(answer))
		if clue >= 0 && clue < len(t.header.cells) {
			t.notes = append(t.notes, "the clues are the column "+Quote(t.header.cells[clue]))
		}
	}
	return answer, clue
}

// mostVaried returns the column with the most different answers, so not one such as "noun, noun, verb".
func (t *table) mostVaried(columns []int) int {
	best, bestCount := t.width(), -1
	for _, i := range columns {
		cells := slices.DeleteFunc(column(t.rows, i), func(cell string) bool { return !couldBeAnswer(cell) })
		slices.Sort(cells)
		if n := len(slices.Compact(cells)); n > bestCount {
			best, bestCount = i, n
		}
	}
	return best
}

func (t *table) noteUnused(columns []int) {
	for _, i := range columns {
		label := prose.Number(i + 1)
		if t.header != nil && t.header.cells[i] != "" {
			label = Quote(t.header.cells[i])
		}
		t.notes = append(t.notes, "column "+label+" is not used")
	}
}
