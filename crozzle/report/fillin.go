package report

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// Lengths on paper, in millimetres. The page is what both A4 and Letter leave
// inside the margins of fillin.html.
const (
	pageWidth, pageHeight = 178.0, 245.0
	headingHeight         = 38.0
	bankWidth, bankLine   = 152.0, 6.5 // beside the labels
	bankGap               = 3.0        // between two lengths
	letterWidth, wordGap  = 3.1, 10.0  // a word's gap holds its tick box
	largestBox            = 13.0
	smallestBox           = 7.0 // that a child can write in
)

type fillIn struct {
	Title          string
	Box            string // the side of a cell, with its unit
	Empty, Answers template.HTML
	Bank           []bankRow
}

type bankRow struct {
	Length int
	Words  []string
}

// FillIn writes a page to print: the empty grid with its words sorted by
// length, and the answers on a second sheet. It fits A4 and Letter paper. An
// empty title becomes "Fill-in puzzle".
func FillIn(w io.Writer, r *crozzle.Result, title string) error {
	if len(r.Grid.Runs) == 0 {
		return errors.New("the grid has no words yet")
	}
	first, end := wordBounds(&r.Grid)
	page := fillIn{Title: prose.Printable(cmp.Or(strings.TrimSpace(title), "Fill-in puzzle")), Bank: wordBank(r)}
	page.Box = fmt.Sprintf("%.2fmm", boxSize(end.Row-first.Row, end.Column-first.Column, page.Bank))
	grid := func(answers bool) template.HTML {
		return table(r, first, end, func(cell crozzle.Cell) (string, bool) {
			if r.Grid.Group(cell) < 0 { // a stray letter is no part of the puzzle
				return "e", false
			}
			return "", answers
		})
	}
	page.Empty, page.Answers = grid(false), grid(true)
	return templates.ExecuteTemplate(w, "fillin.html", page)
}

// wordBounds returns the corners of the part of the grid that holds words.
func wordBounds(grid *crozzle.Grid) (first, end crozzle.Cell) {
	first = crozzle.Cell{Row: grid.Rows, Column: grid.Columns}
	for _, run := range grid.Runs {
		last := run.Start().Step(run.Direction, run.Len()-1)
		first = crozzle.Cell{Row: min(first.Row, run.Row), Column: min(first.Column, run.Column)}
		end = crozzle.Cell{Row: max(end.Row, last.Row+1), Column: max(end.Column, last.Column+1)}
	}
	return first, end
}

func wordBank(r *crozzle.Result) []bankRow {
	byLength := map[int][]string{}
	for _, run := range r.Grid.Runs {
		word := run.Word
		if !r.Puzzle.Config.Uppercase {
			word = strings.ToLower(word)
		}
		byLength[run.Len()] = append(byLength[run.Len()], word)
	}
	var bank []bankRow
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		slices.Sort(byLength[length]) // the grid's order would give the answers away
		bank = append(bank, bankRow{length, byLength[length]})
	}
	return bank
}

// boxSize keeps the grid on one sheet, and the bank with it unless that would
// make the boxes too small to write in.
func boxSize(rows, columns int, bank []bankRow) float64 {
	bankHeight := 0.0
	for _, row := range bank {
		perLine := max(1, math.Floor(bankWidth/(float64(row.Length)*letterWidth+wordGap)))
		bankHeight += math.Ceil(float64(len(row.Words))/perLine)*bankLine + bankGap
	}
	const room = pageHeight - headingHeight
	height := (room - bankHeight) / float64(rows)
	if height < smallestBox {
		height = room / float64(rows)
	}
	return min(largestBox, pageWidth/float64(columns), height)
}
