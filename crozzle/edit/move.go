package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"puzzlebox/crozzle"
)

// Kind is what a Move does.
type Kind string

// The kinds of move. Each is made by the function of the same name.
const (
	KindPlace    Kind = "place"
	KindShift    Kind = "shift"
	KindTurn     Kind = "turn"
	KindRemove   Kind = "remove"
	KindPin      Kind = "pin"
	KindUnpin    Kind = "unpin"
	KindType     Kind = "type"
	KindErase    Kind = "erase"
	KindReplace  Kind = "replace"
	KindShiftAll Kind = "shift-all"
	KindLoad     Kind = "load"
)

// Move is one step of the history.
type Move struct {
	Kind   Kind                `json:"kind"`
	Word   crozzle.Placement   `json:"word,omitzero"` // the word acted on
	To     crozzle.Placement   `json:"to,omitzero"`   // where a shifted or turned word goes
	Cell   crozzle.Cell        `json:"cell,omitzero"`
	By     crozzle.Cell        `json:"by,omitzero"` // the rows and columns by which everything is shifted
	Letter string              `json:"letter,omitempty"`
	Words  []crozzle.Placement `json:"words,omitempty"`
	// Only Load has these.
	Pinned  []crozzle.Placement `json:"pinned,omitempty"`
	Rows    int                 `json:"rows,omitempty"`
	Columns int                 `json:"columns,omitempty"`
}

// ErrNoChange is the error for a move that would leave the grid as it is, such
// as typing the letter that a cell already has. It makes no undo step, and is
// not worth showing.
var ErrNoChange = errors.New("nothing changes")

// Place puts a word in the grid. It must start inside, and may break any rule.
// It takes the place of loose letters under it, and of words that it extends.
func Place(p crozzle.Placement) Move { return Move{Kind: KindPlace, Word: p} }

// Shift moves a word so that it starts in another cell.
func Shift(p crozzle.Placement, start crozzle.Cell) Move {
	return Move{Kind: KindShift, Word: p, To: crozzle.PlaceAt(p.Word, start, p.Direction)}
}

// ShiftAll moves every word and letter by a number of rows and columns. None may leave the grid.
func ShiftAll(by crozzle.Cell) Move { return Move{Kind: KindShiftAll, By: by} }

// Turn changes a word's direction, about its letter in pivot or else its first.
// The word slides along as far as it must to stay inside a grid of the given size.
func Turn(p crozzle.Placement, pivot crozzle.Cell, rows, columns int) Move {
	if !p.Covers(pivot) {
		pivot = p.Start()
	}
	d := p.Direction.Other()
	start := pivot.Step(d, p.Row-pivot.Row+p.Column-pivot.Column)
	last := start.Step(d, p.Len()-1)
	start.Row = max(0, start.Row-max(0, last.Row+1-rows))
	start.Column = max(0, start.Column-max(0, last.Column+1-columns))
	return Move{Kind: KindTurn, Word: p, To: crozzle.PlaceAt(p.Word, start, d)}
}

// Remove takes out a word, or a run of loose letters. Letters that also lie in
// another placed word stay.
func Remove(p crozzle.Placement) Move { return Move{Kind: KindRemove, Word: p} }

// Pin marks a word as one to keep when the generator improves the grid.
func Pin(p crozzle.Placement) Move { return Move{Kind: KindPin, Word: p} }

// Unpin undoes a Pin.
func Unpin(p crozzle.Placement) Move { return Move{Kind: KindUnpin, Word: p} }

// Type puts a letter, in either case, in a cell. Words that it spoils become
// loose letters, and runs that it makes into words of the list become placed words.
func Type(c crozzle.Cell, letter rune) Move {
	return Move{Kind: KindType, Cell: c, Letter: crozzle.Fold(string(letter))}
}

// Erase empties a cell, and otherwise acts as Type does.
func Erase(c crozzle.Cell) Move { return Move{Kind: KindErase, Cell: c} }

// Replace makes the grid hold just these words, in one step; none clears it.
// A pinned word that is among them stays pinned.
func Replace(words []crozzle.Placement) Move {
	return Move{Kind: KindReplace, Words: slices.Clone(words)}
}

// Load makes the grid this size, with just these words and pins, in one step.
func Load(rows, columns int, words, pinned []crozzle.Placement) Move {
	return Move{Kind: KindLoad, Rows: rows, Columns: columns, Words: slices.Clone(words), Pinned: slices.Clone(pinned)}
}

// Apply returns the state after a move.
func (s State) Apply(m Move) (State, error) {
	next := s.sketch()
	var err error
	switch m.Kind {
	case KindPlace:
		err = next.place(placed{Placement: m.Word})
	case KindShift, KindTurn:
		err = next.move(m.Word, placed{m.To, slices.Contains(s.Pinned(), m.Word)})
	case KindShiftAll:
		err = next.shiftAll(m.By)
	case KindRemove:
		err = next.remove(m.Word)
	case KindPin, KindUnpin:
		err = next.pin(m.Word, m.Kind == KindPin)
	case KindType:
		err = next.typeLetter(m.Cell, m.Letter)
	case KindErase:
		err = next.write(m.Cell, 0)
	case KindReplace:
		err = next.replace(m.Words, s.Pinned())
	case KindLoad:
		if next.table, err = s.table.resized(m.Rows, m.Columns); err == nil {
			err = next.replace(m.Words, m.Pinned)
		}
	default:
		err = fmt.Errorf("unknown move %q", m.Kind)
	}
	if err != nil {
		return s, err
	}
	if next.table == s.table && next.equals(s) {
		return s, ErrNoChange
	}
	shared := s.pieces
	if m.Kind == KindReplace || m.Kind == KindLoad {
		shared = nil // Sharing a few words would keep a whole earlier grid in memory.
	}
	after := next.state(shared)
	after.cost = s.cost + next.costOf(m)
	return after, nil
}

func (s *sketch) indexOf(p crozzle.Placement) int {
	return slices.IndexFunc(s.words, func(w placed) bool { return w.Placement == p })
}

func (s *sketch) place(w placed) error {
	if err := s.table.checkPlacement(w.Placement); err != nil {
		return err
	}
	if s.indexOf(w.Placement) >= 0 {
		return ErrNoChange
	}
	letters := maps.Collect(w.Letters())
	s.words = slices.DeleteFunc(s.words, func(old placed) bool {
		return old.Direction == w.Direction && spelledBy(letters, old.Placement)
	})
	s.words = append(s.words, w)
	s.dropCoveredLetters()
	return nil
}

func (s *sketch) move(from crozzle.Placement, to placed) error {
	if from == to.Placement {
		return ErrNoChange
	}
	if err := s.remove(from); err != nil {
		return err
	}
	return s.place(to)
}

func spelledBy(letters map[crozzle.Cell]rune, p crozzle.Placement) bool {
	for cell, letter := range p.Letters() {
		if letters[cell] != letter {
			return false
		}
	}
	return true
}

func (s *sketch) remove(p crozzle.Placement) error {
	if i := s.indexOf(p); i >= 0 {
		s.words = slices.Delete(s.words, i, i+1)
		return nil
	}
	if !s.shows(p) {
		return errNotThere
	}
	before := len(s.loose)
	for cell := range p.Letters() {
		delete(s.loose, cell)
	}
	if len(s.loose) == before {
		return errors.New("those letters belong to the words that cross them; move or remove one of those")
	}
	return nil
}

var errNotThere = errors.New("that word is not in the grid")

// shows reports whether the grid has the letters of p in its cells.
func (s *sketch) shows(p crozzle.Placement) bool { return spelledBy(s.rowAndColumn(p.Start()), p) }

func (s *sketch) pin(p crozzle.Placement, pinned bool) error {
	switch i := s.indexOf(p); {
	case i >= 0:
		s.words[i].Pinned = pinned
		return nil
	case !s.shows(p):
		return errNotThere
	case !pinned:
		return ErrNoChange
	case !s.table.Words.Contains(p.Word):
		return errors.New("only a word of the list can be pinned")
	default: // The words that cross it have spelt it, so it was never placed.
		return s.place(placed{p, true})
	}
}

func (s *sketch) replace(placements, pins []crozzle.Placement) error {
	pinned := map[crozzle.Placement]bool{}
	for _, p := range pins {
		pinned[p] = true
	}
	s.words, s.loose = make([]placed, len(placements)), map[crozzle.Cell]rune{}
	for i, p := range placements {
		if err := s.table.checkPlacement(p); err != nil {
			return err
		}
		s.words[i] = placed{p, pinned[p]}
	}
	return nil
}
