package edit

import (
	"errors"
	"maps"
	"slices"

	"puzzlebox/crozzle"
)

func (s *sketch) typeLetter(cell crozzle.Cell, text string) error {
	letters := []rune(text)
	if len(letters) != 1 {
		return errors.New("a cell holds one letter")
	}
	if err := s.table.checkLetter(letters[0]); err != nil {
		return err
	}
	return s.write(cell, letters[0])
}

// write sets a cell to a letter, or to 0, and reads the words of its row and
// column afresh as far as their letters run.
func (s *sketch) write(cell crozzle.Cell, letter rune) error {
	if err := s.table.checkCell(cell); err != nil {
		return err
	}
	letters := s.rowAndColumn(cell)
	if letters[cell] == letter {
		return ErrNoChange
	}
	letters[cell] = letter
	for _, d := range crozzle.Directions {
		first, last := cell, cell
		for letters[first.Step(d, -1)] != 0 {
			first = first.Step(d, -1)
		}
		for letters[last.Step(d, 1)] != 0 {
			last = last.Step(d, 1)
		}
		s.reread(letters, first, last, d)
	}
	s.dropCoveredLetters()
	return nil
}

// rowAndColumn returns the letters in the row and the column of a cell. As in a
// crozzle.Grid, the first word in a cell wins.
func (s *sketch) rowAndColumn(centre crozzle.Cell) map[crozzle.Cell]rune {
	letters := maps.Clone(s.loose)
	for _, w := range slices.Backward(s.words) {
		r := roughBounds(w.Placement)
		if (centre.Row < r.Min.Y || centre.Row >= r.Max.Y) && (centre.Column < r.Min.X || centre.Column >= r.Max.X) {
			continue
		}
		for cell, letter := range w.Letters() {
			if (cell.Row == centre.Row || cell.Column == centre.Column) && s.table.contains(cell) {
				letters[cell] = letter
			}
		}
	}
	return letters
}

// reread breaks the words from first to last into loose letters, and places
// those runs there that are words of the list.
func (s *sketch) reread(letters map[crozzle.Cell]rune, first, last crozzle.Cell, d crozzle.Direction) {
	s.words = slices.DeleteFunc(s.words, func(w placed) bool {
		return w.Direction == d &&
			first.Row <= w.Row && w.Row <= last.Row && first.Column <= w.Column && w.Column <= last.Column
	})
	var run []rune
	for cell := first; cell != last.Step(d, 2); cell = cell.Step(d, 1) {
		if letter := letters[cell]; letter != 0 {
			s.loose[cell] = letter
			run = append(run, letter)
			continue
		}
		delete(s.loose, cell)
		if word := string(run); s.table.Words.Contains(word) {
			s.words = append(s.words, placed{Placement: crozzle.PlaceAt(word, cell.Step(d, -len(run)), d)})
		}
		run = run[:0]
	}
}
