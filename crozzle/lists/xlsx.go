package lists

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The limits of a workbook, which may be thousands of times larger than its file.
const (
	maxUnpacked = 16 << 20
	maxElements = 500_000
	maxSheets   = 50
)

var (
	errNotWorkbook = errors.New("this is a document or a zip, not an .xlsx spreadsheet. Copy its words and paste them")
	errBigWorkbook = fmt.Errorf("%w: this spreadsheet holds too much. Copy just the columns that you need", ErrTooLong)
)

// readWorkbook returns the visible sheets of an .xlsx file that have something in them, or else one empty sheet.
func readWorkbook(data []byte, limit int) (sheets []sheet, err error) {
	if err := checkWorkbookSize(data); err != nil {
		return nil, err
	}
	defer func() {
		// Excelize trusts the indexes in a file, and so panics on some damaged ones.
		if recover() != nil {
			sheets, err = nil, errNotWorkbook
		}
	}()
	// With the two limits alike, nothing is unpacked to a temporary file.
	options := excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked}
	book, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errNotWorkbook
	}
	defer book.Close()
	budget := maxUnpacked
	names := book.GetSheetList()
	for _, name := range names[:min(len(names), maxSheets)] {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		s, err := readSheet(book, name, &budget)
		switch {
		case err != nil:
			return nil, err
		case len(s.lines) > maxLines(limit) && sheets == nil:
			return nil, tooLong(limit)
		case len(s.lines) > 0:
			sheets = append(sheets, s)
		}
	}
	if sheets == nil {
		sheets = make([]sheet, 1)
	}
	return sheets, nil
}

// readSheet reads one sheet, and takes the memory that its cells need from the budget.
func readSheet(book *excelize.File, name string, budget *int) (sheet, error) {
	const bytesPerCell = 16
	s := sheet{name: name}
	rows, err := book.Rows(name)
	if err != nil {
		return s, nil //nolint:nilerr // A sheet that is a chart has no rows.
	}
	afterGap := false
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return s, errNotWorkbook
		}
		for i, cell := range cells {
			if *budget -= bytesPerCell + len(cell); *budget < 0 {
				return s, errBigWorkbook
			}
			cells[i] = strings.Join(strings.Fields(cell), " ")
		}
		if !slices.ContainsFunc(cells, isFilled) {
			afterGap = len(s.lines) > 0
			continue
		}
		// The empty cell at the end makes the row like one of a CSV file, which has a cell for a missing clue.
		l := line{cells: append(cells, ""), number: number, last: number, afterGap: afterGap}
		l.text = l.joined(Tab)
		s.lines, afterGap = append(s.lines, l), false
	}
	if rows.Close() != nil {
		return s, errNotWorkbook
	}
	return s, nil
}

// checkWorkbookSize bounds what excelize's own limits do not. It makes a large struct of each small element, and it
// copies a shared string or a number's format for each cell of a row that uses it.
func checkWorkbookSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNotWorkbook
	}
	var unpacked uint64
	var elements, longestShared, widestRow int64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return errBigWorkbook
		}
		file, err := part.Open()
		if err != nil {
			return errNotWorkbook
		}
		var start, values int64
		decoder := xml.NewDecoder(file)
		decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
		for offset := int64(0); elements <= maxElements; offset = decoder.InputOffset() {
			token, err := decoder.RawToken()
			if err != nil { // The part has ended, or is a picture.
				break
			}
			switch token := token.(type) {
			case xml.StartElement:
				elements++
				switch token.Name.Local {
				case "si", "numFmt":
					start = offset
				case "row":
					values = 0
				case "v":
					values++
					widestRow = max(widestRow, values)
				}
			case xml.EndElement:
				if token.Name.Local == "si" || token.Name.Local == "numFmt" {
					longestShared = max(longestShared, decoder.InputOffset()-start)
				}
			}
		}
	}
	if elements > maxElements || longestShared*widestRow > maxUnpacked {
		return errBigWorkbook
	}
	return nil
}
