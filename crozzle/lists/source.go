// Package lists reads word lists as people paste and save them: text, CSV, .xlsx and ipuz.
//
// A list is read in two steps. Its lines are split into cells, and then columns are chosen for the answers and the
// clues. A [Format] holds both choices. [Source.Guess] proposes one, and says whether the user must be asked about it.
package lists

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// Source is a list that is yet to be read. It never changes, so goroutines may share it.
type Source struct {
	limit int
	// sheets has one element for a text.
	sheets []sheet
	// complete is the list of a file that leaves nothing to choose, such as an ipuz crossword.
	complete *List
}

// sheet is the lines of a text, or of one sheet of a workbook.
type sheet struct {
	name  string
	lines []line
	// declared is the separator that the file itself gives, if it does.
	declared Separator
	anki     ankiSettings
}

// ErrTooLong is wrapped by the error for a list that is past its limit.
var ErrTooLong = errors.New("the list is too long")

// maxSize returns the most bytes that a list of up to so many rows may have.
func maxSize(limit int) int {
	const leastSize, bytesPerRow = 8 << 20, 256
	return min(max(leastSize, limit*bytesPerRow), crozzle.MaxFileSize)
}

func tooLong(limit int) error {
	return fmt.Errorf("%w: the limit is %s, in up to %d MiB", ErrTooLong, prose.Count(limit, "row"), maxSize(limit)>>20)
}

// maxLines allows for an entry that takes two lines, and for the headings.
func maxLines(limit int) int { return 2*limit + 100 }

// maxCells bounds the memory that splitting takes.
const maxCells = 8 * crozzle.MaxWords

var jsonObject = regexp.MustCompile(`^(ipuz\()?(\[\s*)?\{\s*"`)

// Open takes a file's contents or a pasted text, which may have up to limit rows. It fails if that is not a list.
func Open(data []byte, limit int) (*Source, error) {
	if len(data) > maxSize(limit) {
		return nil, tooLong(limit)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		sheets, err := readWorkbook(data, limit)
		if err != nil {
			return nil, err
		}
		return &Source{limit: limit, sheets: sheets}, nil
	}
	text, err := crozzle.ListText(data)
	if err != nil {
		return nil, err
	}
	if count(data, func(b byte) bool { return b == ',' || b == ';' || b == '|' || b <= ' ' && b != 0 }) > maxCells {
		return nil, tooLong(limit)
	}
	source := &Source{limit: limit, sheets: make([]sheet, 1)}
	trimmed := strings.TrimSpace(text)
	switch annotated := entries.Annotated(text); {
	case jsonObject.MatchString(trimmed), strings.HasPrefix(trimmed, "[") && json.Valid([]byte(trimmed)):
		source.complete, err = readIpuz(trimmed)
	case annotated != nil:
		source.complete = &List{}
		for _, e := range annotated {
			source.complete.Rows = append(
				source.complete.Rows,
				entries.Row{Answer: e.Answer, Clue: e.Clue, Line: e.Line},
			)
		}
	default:
		source.sheets[0], err = readText(text, limit)
	}
	if err != nil {
		return nil, err
	}
	return source, nil
}

// Sheets returns the names of a workbook's sheets that have something in them, or nil for any other file.
func (s *Source) Sheets() []string {
	var names []string
	for _, sheet := range s.sheets {
		if sheet.name != "" {
			names = append(names, sheet.name)
		}
	}
	return names
}

// Fixed reports whether the file says itself what its answers and clues are, so that a Format changes nothing.
func (s *Source) Fixed() bool { return s.complete != nil }

func count[T any](items []T, is func(T) bool) int {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// all reports whether there are items, and something holds for each.
func all[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && count(items, is) == len(items)
}

// most reports whether something holds for two items in three, or more.
func most[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && 3*count(items, is) >= 2*len(items)
}

// half reports whether something holds for half of the items, or more.
func half[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && 2*count(items, is) >= len(items)
}

// sample returns enough of the items to judge their form by.
func sample[S ~[]T, T any](items S) S { return items[:min(len(items), 200)] }
