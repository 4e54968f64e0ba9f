package lists

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

// The limits of an ipuz file.
const (
	maxIpuzSize = 1 << 20
	maxIpuzSide = 250
)

type ipuzFile struct {
	Kind             []string
	Title, Intro     string
	Block, Empty     ipuzValue
	Styles           map[string]ipuzStyle
	Puzzle, Solution [][]ipuzValue
	Clues            map[string][]ipuzValue
}

type ipuzStyle struct{ Barred string }

// ipuzValue is a square or a clue. The format lets each be a string, a number, an array or an object.
type ipuzValue struct {
	// text is a square's number or letters, or a clue's number.
	text string
	*ipuzDetails
}

type ipuzDetails struct {
	Cell, Value, Number, Enumeration json.RawMessage
	Clue, Answer                     string
	Style                            json.RawMessage
}

// scalar returns the text of a JSON string or number, and "" for anything else.
func scalar(data json.RawMessage) string {
	var text string
	var number float64
	if json.Unmarshal(data, &text) != nil && json.Unmarshal(data, &number) == nil {
		return fmt.Sprint(number)
	}
	return text
}

func (v *ipuzValue) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '{':
		v.ipuzDetails = new(ipuzDetails)
		err := json.Unmarshal(data, v.ipuzDetails)
		v.text = cmp.Or(scalar(v.Cell), scalar(v.Number), scalar(v.Value))
		return err
	case '[':
		var pair [2]json.RawMessage
		err := json.Unmarshal(data, &pair)
		v.text, v.ipuzDetails = scalar(pair[0]), &ipuzDetails{Clue: scalar(pair[1])}
		return err
	}
	v.text = scalar(data)
	return nil
}

var lineBreak = regexp.MustCompile(`<br\b`)

// readIpuz reads a crossword in the ipuz format, and refuses any other JSON.
func readIpuz(text string) (*List, error) {
	if !strings.Contains(text, "ipuz.org") {
		return nil, errors.New(
			"this is JSON, which is not read. Give one answer on each line, with any clue after a dash",
		)
	}
	if len(text) > maxIpuzSize {
		return nil, fmt.Errorf("%w: an ipuz file may have up to 1 MiB", ErrTooLong)
	}
	var file ipuzFile
	if json.Unmarshal([]byte(strings.TrimSuffix(strings.TrimPrefix(text, "ipuz("), ")")), &file) != nil {
		return nil, errors.New("this ipuz file is damaged")
	}
	if !slices.ContainsFunc(file.Kind, func(kind string) bool { return strings.Contains(kind, "ipuz.org/crossword") }) {
		return nil, errors.New("this ipuz file is not a crossword")
	}
	width := 0
	for _, row := range file.Solution {
		width = max(width, len(row))
	}
	if max(width, len(file.Solution)) > maxIpuzSide {
		return nil, fmt.Errorf("%w: an ipuz grid may have up to %d squares a side", ErrTooLong, maxIpuzSide)
	}
	// Our own files list their words after the first line, which would give them away in another kind of puzzle.
	list := &List{Title: withoutMarkup(file.Title), Intro: withoutMarkup(lineBreak.Split(file.Intro, 2)[0])}
	placements := file.readGrid(list, width)
	if grid := crozzle.NewGrid(len(file.Solution), width, placements); len(list.Rows) > 0 &&
		slices.Equal(grid.Words(), placements) {
		list.Grid = &grid
		return list, nil
	}
	if len(list.Rows) == 0 {
		for _, clue := range slices.Concat(file.cluesFor(crozzle.Horizontal), file.cluesFor(crozzle.Vertical)) {
			if clue.ipuzDetails != nil && clue.Answer != "" {
				list.Rows = append(list.Rows, entries.Row{Answer: clue.Answer, Clue: withoutMarkup(clue.Clue)})
			}
		}
	}
	if len(list.Rows) == 0 {
		return nil, errors.New("this ipuz crossword does not hold its answers")
	}
	list.notes = []string{"its grid is not kept, as it has bars, several letters in a square, or no solution"}
	return list, nil
}

// readGrid adds a row to the list for each word of the solution, and returns where the words lie.
func (f ipuzFile) readGrid(list *List, width int) (placements []crozzle.Placement) {
	for _, direction := range []crozzle.Direction{crozzle.Horizontal, crozzle.Vertical} {
		clues := map[string]*ipuzDetails{}
		for _, clue := range f.cluesFor(direction) {
			clues[clue.text] = clue.ipuzDetails
		}
		side := max(width, len(f.Solution))
		for i := range side * side {
			start := crozzle.Cell{}.Step(direction.Other(), i/side).Step(direction, i%side)
			if !f.joins(start, direction) || f.joins(start.Step(direction, -1), direction) {
				continue
			}
			squares := []string{f.letters(start)}
			for cell := start; f.joins(cell, direction); cell = cell.Step(direction, 1) {
				squares = append(squares, f.letters(cell.Step(direction, 1)))
			}
			row := entries.Row{Answer: strings.Join(squares, "")}
			placement := crozzle.PlaceAt(row.Answer, start, direction)
			if utf8.RuneCountInString(row.Answer) != len(squares) {
				placement.Word = "" // No grid has such a word, so the grid is not kept.
			}
			if clue := clues[squareAt(f.Puzzle, start).text]; clue != nil {
				row.Answer, row.Clue = withBreaks(row.Answer, scalar(clue.Enumeration)), withoutMarkup(clue.Clue)
			}
			list.Rows, placements = append(list.Rows, row), append(placements, placement)
		}
	}
	return placements
}

// cluesFor returns the clues of a direction, whose key may carry a label, as "Across:Horizontal" does.
func (f ipuzFile) cluesFor(direction crozzle.Direction) []ipuzValue {
	for _, key := range slices.Sorted(maps.Keys(f.Clues)) {
		if name, _, _ := strings.Cut(key, ":"); strings.EqualFold(name, [...]string{"Across", "Down"}[direction]) {
			return f.Clues[key]
		}
	}
	return nil
}

func squareAt(squares [][]ipuzValue, c crozzle.Cell) ipuzValue {
	if uint(c.Row) >= uint(len(squares)) || uint(c.Column) >= uint(len(squares[c.Row])) {
		return ipuzValue{}
	}
	return squares[c.Row][c.Column]
}

// letters returns what the solution has in a square, or "" for a block.
func (f ipuzFile) letters(c crozzle.Cell) string {
	text := squareAt(f.Solution, c).text
	if text == cmp.Or(f.Block.text, "#") || text == cmp.Or(f.Empty.text, "0") {
		return ""
	}
	return crozzle.Fold(strings.TrimSpace(text))
}

// joins reports whether a square and the next are in one word.
func (f ipuzFile) joins(c crozzle.Cell, direction crozzle.Direction) bool {
	barred := func(c crozzle.Cell, side byte) bool {
		square := squareAt(f.Puzzle, c)
		if square.ipuzDetails == nil {
			return false
		}
		var style ipuzStyle
		if json.Unmarshal(square.Style, &style) != nil {
			style = f.Styles[scalar(square.Style)]
		}
		return strings.IndexByte(style.Barred, side) >= 0
	}
	next := c.Step(direction, 1)
	return f.letters(c) != "" && f.letters(next) != "" && !barred(c, "RB"[direction]) && !barred(next, "LT"[direction])
}

var enumerationPart = regexp.MustCompile(`(\d+)(\D*)`)

// withBreaks puts the spaces and hyphens of an enumeration such as "3,5" into a word, if the lengths agree.
func withBreaks(word, enumeration string) string {
	var b strings.Builder
	letters := []rune(word)
	for _, part := range enumerationPart.FindAllStringSubmatch(firstPart(enumeration), len(letters)) {
		n, _ := strconv.Atoi(part[1])
		if n > len(letters) {
			return word
		}
		b.WriteString(string(letters[:n]))
		switch letters = letters[n:]; {
		case len(letters) == 0:
			return b.String()
		case part[2] == "-" || part[2] == "'":
			b.WriteString(part[2])
		default:
			b.WriteByte(' ')
		}
	}
	return word
}
