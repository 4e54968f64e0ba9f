package lists

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// Format is one way to read a list.
type Format struct {
	// Sheet is an index into [Source.Sheets].
	Sheet     int
	Separator Separator
	// Skip is the number of lines at the top of the file that are a title or a header.
	Skip int
	// Answers and Clues are columns, counted from 0.
	Answers, Clues int
	// DropOdd leaves out the lines that are unlike the rest, and so may be headings or notes.
	DropOdd bool
}

const (
	// EveryColumn is the value of [Format.Answers] that makes each cell an answer.
	EveryColumn = -1
	// NoColumn is the value of [Format.Clues] for a list without clues.
	NoColumn = -2
)

// List is what a source was read as.
type List struct {
	Title string
	// Rows holds the answers and clues as they were written, whether or not a grid can take them.
	Rows []entries.Row
	// Headings holds the lines that were left out as headings or notes. Each one's text is its Answer.
	Headings []entries.Row
	// Intro and Grid are those of an ipuz crossword. Grid is nil unless its words are just those of the Rows.
	Intro string
	Grid  *crozzle.Grid
	// notes are the further parts of the Summary.
	notes []string
}

// Summary says in one line how the list was read: "20 answers with clues; the first row is a header".
func (l List) Summary() string {
	summary := prose.Count(len(l.Rows), "answer")
	switch clued := count(l.Rows, func(row entries.Row) bool { return row.Clue != "" }); {
	case clued == 0 && len(l.Rows) > 1:
		summary += ", from " + entries.Quote(l.Rows[0].Answer) + " to " + entries.Quote(l.Rows[len(l.Rows)-1].Answer)
	case clued == 0:
	case clued < len(l.Rows):
		summary += ", " + prose.Number(clued) + " of them with a clue"
	case clued == 1:
		summary += " with a clue"
	default:
		summary += " with clues"
	}
	parts := append([]string{summary}, l.notes...)
	if l.Title != "" {
		parts = append(parts, entries.Quote(l.Title)+" is the title")
	}
	if n := len(l.Headings); n == 1 {
		parts = append(parts, entries.Quote(l.Headings[0].Answer)+" is left out")
	} else if n > 1 {
		parts = append(parts, prose.Count(n, "line")+" left out, such as "+entries.Quote(l.Headings[0].Answer))
	}
	return strings.Join(parts, "; ")
}

const longestCell = 1000

// Read reads the list in a format. It fails if that gives too many rows, or one that is too long.
func (s *Source) Read(f Format) (List, error) {
	var list List
	if s.complete != nil {
		list = *s.complete
	} else {
		list = s.sheets[f.Sheet].split(f.Separator, f.Skip).read(f)
	}
	if len(s.sheets) > 1 {
		list.notes = append(list.notes, "from the sheet "+entries.Quote(s.sheets[f.Sheet].name))
	}
	if len(list.Rows) > s.limit {
		return List{}, tooLong(s.limit)
	}
	for _, row := range list.Rows {
		if utf8.RuneCountInString(row.Answer) > longestCell || utf8.RuneCountInString(row.Clue) > longestCell {
			return List{}, fmt.Errorf("the entry %s is too long: an answer or a clue may have up to %s",
				entries.Quote(row.Answer), prose.Count(longestCell, "character"))
		}
	}
	return list, nil
}

// read is the second step of reading.
func (t table) read(f Format) List {
	var list List
	// A chatbot's greeting comes above the title, which it marks as Markdown does.
	top, _ := t.cut(f.Skip)
	marked := slices.IndexFunc(top, func(l line) bool { return strings.HasPrefix(l.marker, "#") })
	leaveOut := func(text string, number int) {
		if len(list.Rows) == 0 && list.Title == "" && hasLetter(text) && (marked < 0 || top[marked].number == number) {
			list.Title = titleOf(text)
		} else {
			list.Headings = append(list.Headings, entries.Row{Answer: text, Line: number})
		}
	}
	roles := t.roles(f)
	for i, l := range t {
		switch role := roles[i]; {
		case role == header && len(list.Rows) == 0:
			list.notes = append(list.notes, entries.Quote(l.joined(f.Separator))+" is a header")
		case !role.isRead(f):
			leaveOut(l.joined(f.Separator), l.number)
		case f.Answers == EveryColumn:
			for _, cell := range l.cells {
				if strings.HasSuffix(cell, ":") {
					leaveOut(cell, l.number)
				} else if cell != "" {
					list.Rows = append(list.Rows, entries.Row{Answer: cell, Line: l.number})
				}
			}
		case l.cell(f.Answers)+l.cell(f.Clues) != "":
			list.Rows = append(list.Rows, entries.Row{Answer: l.cell(f.Answers), Clue: l.cell(f.Clues), Line: l.number})
		default:
			leaveOut(l.joined(f.Separator), l.number)
		}
	}
	return list
}

// joined returns a line as it was written, but without the quotes and empty cells of a spreadsheet.
func (l line) joined(separator Separator) string {
	if !separator.makesColumns() && isDivided(l) {
		return l.text
	}
	return strings.Join(slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool { return cell == "" }), ", ")
}

// hasTitleLabel reports whether a line is like "Topic: Farms".
func hasTitleLabel(text string) bool {
	label, rest, _ := strings.Cut(text, ":")
	return rest != "" && wordCount(label) == 1 && mentions(label, " TITLE TOPIC THEME TITRE TITEL TITULO ")
}

// titleOf strips what marks a line as a title.
func titleOf(text string) string {
	if hasTitleLabel(text) {
		_, text, _ = strings.Cut(text, ":")
	}
	return strings.Join(strings.Fields(strings.Trim(text, ":#* \"")), " ")
}

// Preview is a list's cells, for the user to choose columns from.
type Preview struct {
	// Columns is the number of columns, up to MaxColumns.
	Columns int
	Rows    []PreviewRow
	// Odd is the number of lines that [Format.DropOdd] leaves out, and FirstOdd is the first of them.
	Odd      int
	FirstOdd string
}

// PreviewRow is a line with its cells.
type PreviewRow struct {
	Line  int
	Cells []string
	// Read is false for a title, a header or a heading.
	Read bool
}

// Preview returns the cells that a format gives.
func (s *Source) Preview(f Format) Preview {
	t := s.sheets[f.Sheet].split(f.Separator, f.Skip)
	preview := Preview{Columns: t.width(), Rows: make([]PreviewRow, len(t))}
	for i, role := range t.roles(f) {
		preview.Rows[i] = PreviewRow{Line: t[i].number, Cells: t[i].cells, Read: role.isRead(f)}
		if role == odd {
			preview.Odd, preview.FirstOdd = preview.Odd+1, cmp.Or(preview.FirstOdd, t[i].joined(f.Separator))
		}
	}
	return preview
}

// Formats yields the likely ways to read a text, for a caller that knows which answers it should give.
func (s *Source) Formats() iter.Seq[Format] {
	const mostSkipped, mostColumns = 3, 6
	lines := s.sheets[0].lines
	return func(yield func(Format) bool) {
		for _, separator := range append([]Separator{""}, Separators...) {
			guess, _ := s.Guess(Given{Separator: separator}) // Only a column that is given can be wrong.
			skips := []int{guess.Skip, 0}
			for _, l := range lines[:min(len(lines), mostSkipped)] {
				skips = append(skips, l.number)
			}
			columns := [][2]int{{guess.Answers, guess.Clues}}
			width := min(s.Preview(guess.Format).Columns, mostColumns)
			for i := range width * width {
				if answers, clues := i/width, i%width; answers != clues {
					columns = append(columns, [2]int{answers, clues})
				}
			}
			for _, pair := range append(columns, [2]int{EveryColumn, NoColumn}) {
				for _, skip := range skips {
					if !yield(Format{Separator: guess.Separator, Skip: skip, Answers: pair[0], Clues: pair[1]}) {
						return
					}
				}
			}
		}
	}
}
