package crozzle

import (
	"strings"

	"puzzlebox/model/prose"
)

const (
	keyConfigFile   = "CONFIGURATION_FILE"
	keyWordListFile = "WORDLIST_FILE"
	keyRows         = "ROWS"
	keyColumns      = "COLUMNS"
	keyRow          = "ROW"
	keyColumn       = "COLUMN"
)

var crozzleKeys = keySet{
	required:   []string{keyConfigFile, keyWordListFile, keyRows, keyColumns},
	repeatable: []string{keyRow, keyColumn},
}

// crozzleReader reads a crozzle file. Its words are read last, because the
// configuration that the file names says what a letter is.
type crozzleReader struct {
	*keyReader
	rows, columns int // 0 if unreadable
	where         sourceMap
}

func readCrozzle(text string, f *faults) *crozzleReader {
	r := &crozzleReader{keyReader: readKeys(text, crozzleKeys, f)}
	r.rows, r.where.rows = r.size(keyRows)
	r.columns, r.where.columns = r.size(keyColumns)
	if r.rows > 0 && r.columns > 0 && !SizeAllowed(r.rows, r.columns) {
		r.addf(r.where.rows, CodeTooLarge, "%s", sizeRefusal(r.rows, r.columns))
	}
	return r
}

func (r *crozzleReader) size(key string) (n int, at position) {
	if value, ok := r.value(key, false); ok {
		n, _ = r.number(key, value, positive)
	}
	return n, r.single[key].at
}

// fileName returns the name that a key gives, or "".
func (r *crozzleReader) fileName(key string) string {
	value, ok := r.value(key, true)
	if err := checkFileName(value.text); ok && err != nil {
		r.addf(value.at, CodeBadValue, "%s %v.", key, err)
	}
	return strings.TrimSpace(value.text)
}

// readPlacements fills in the puzzle's words and size. A side that could not be
// read is made long enough for the words, so that they can still be shown.
func (r *crozzleReader) readPlacements(p *Puzzle, s speller) {
	p.Rows, p.Columns = r.rows, r.columns
	p.Placements = make([]Placement, 0, len(r.repeated))
	r.where.placements = make([]position, 0, len(r.repeated))
	for _, e := range r.repeated {
		placement, ok := r.placement(e, s)
		if !ok {
			continue
		}
		p.Placements = append(p.Placements, placement)
		r.where.placements = append(r.where.placements, e.at)

		last := placement.Start().Step(placement.Direction, placement.Len()-1)
		rows, columns := p.Rows, p.Columns
		if r.rows == 0 {
			rows = max(rows, last.Row+1)
		}
		if r.columns == 0 {
			columns = max(columns, last.Column+1)
		}
		if SizeAllowed(rows, columns) {
			p.Rows, p.Columns = rows, columns
		}
	}
}

func (r *crozzleReader) placement(e entry, s speller) (Placement, bool) {
	first, rest, _ := e.value.cut(",")
	middle, last, _ := rest.cut(",")
	d, row, column, form := Horizontal, first, last, "a row, a word and a column, as in ROW=2,OSCAR,9"
	if e.key == keyColumn {
		d, row, column, form = Vertical, last, first, "a column, a word and a row, as in COLUMN=11,CHARLES,2"
	}
	if strings.Count(e.value.text, ",") != 2 {
		r.addf(e.value.at, CodeSyntax, "%s needs three parts with commas between them: %s.", e.key, form)
		return Placement{}, false
	}
	rowIndex, rowOK := r.coordinate("row", row, r.rows)
	columnIndex, columnOK := r.coordinate("column", column, r.columns)
	if middle.text == "" {
		r.addf(middle.at, CodeBadWord, "The word is missing: %s needs %s.", e.key, form)
		return Placement{}, false
	}
	word, wordOK := r.word(middle, s)
	return PlaceAt(word, Cell{rowIndex, columnIndex}, d), rowOK && columnOK && wordOK
}

// coordinate reads a row or a column, and returns it counted from 0.
func (r *crozzleReader) coordinate(noun string, t token, size int) (int, bool) {
	n, ok := r.number("The "+noun, t, positive)
	if ok && size > 0 && n > size {
		const format = "The word starts in %s %d, outside the grid, which has %s."
		r.addf(t.at, CodeOutsideGrid, format, noun, n, prose.Count(size, noun))
		return 0, false
	}
	return n - 1, ok
}
