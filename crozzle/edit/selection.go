package edit

import (
	"cmp"
	"image"
	"slices"

	"puzzlebox/crozzle"
)

// Mode is what a Selection holds.
type Mode uint8

// The modes.
const (
	Idle      Mode = iota
	AtCursor       // a cell, and any word that lies in it
	Holding        // a word of the list that is about to be placed; any cursor waits under it
	WholeGrid      // every word and letter, to be moved together
)

// Nowhere is the placement of no word.
var Nowhere crozzle.Placement

// Selection is what the user has chosen in a grid. None of it is saved or undone.
// The zero value is ready for [Selection.SetGrid].
type Selection struct {
	// Direction is the way that typing goes, and which of two crossing words is selected.
	Direction crozzle.Direction

	result *crozzle.Result
	editor *Editor // nil for a grid that can't be edited

	// cursor stays where it was once it is no longer shown, for the keys to bring it back there.
	cursor    crozzle.Cell
	hasCursor bool
	// narrowing asks for the words that fit at the cursor, in place of all.
	narrowing bool
	word      crozzle.Placement

	held  string
	ghost crozzle.Placement // Nowhere until the held word's places are known
	// pointed is where a hover or a drag is previewing the held or the selected word.
	pointed crozzle.Placement
	places  Places

	// whole is the extent of the letters while all are selected, and carried is how far they are being dragged.
	whole   image.Rectangle
	carried crozzle.Cell
}

// Places is where a word fits, the best first.
type Places struct {
	Word  string
	Fits  []Fit
	index map[crozzle.Placement]int
}

// PlacesOf returns the places of a word. An empty grid has none, as one is as good as another there.
func (e *Editor) PlacesOf(word string) Places {
	places := Places{Word: word}
	if len(e.result.Puzzle.Placements) > 0 {
		places.Fits = e.Places(word)
	}
	places.index = make(map[crozzle.Placement]int, len(places.Fits))
	for i, fit := range places.Fits {
		places.index[fit.Placement] = i
	}
	return places
}

// Index returns which of the places a placement is, or -1.
func (p Places) Index(at crozzle.Placement) int {
	if i, found := p.index[at]; found {
		return i
	}
	return -1
}

// SetGrid brings the selection up to date after a change to the grid. A grid of another size starts with nothing
// chosen.
func (s *Selection) SetGrid(result *crozzle.Result, editor *Editor) {
	if s.result != nil &&
		(editor == nil || result.Grid.Rows != s.result.Grid.Rows || result.Grid.Columns != s.result.Grid.Columns) {
		*s = Selection{}
	}
	s.result, s.editor = result, editor
	s.Reselect()
	if s.Mode() == WholeGrid {
		s.SelectAll()
	}
}

// Mode returns what is chosen.
func (s *Selection) Mode() Mode {
	switch {
	case s.held != "":
		return Holding
	case s.hasCursor:
		return AtCursor
	case !s.whole.Empty():
		return WholeGrid
	default:
		return Idle
	}
}

// Cursor returns the cursor's cell and whether it is showing. A hidden cursor is where it last was.
func (s *Selection) Cursor() (crozzle.Cell, bool) { return s.cursor, s.hasCursor }

// Narrowing reports whether the list should show only the words that fit at the cursor.
func (s *Selection) Narrowing() bool { return s.hasCursor && s.narrowing }

// Word returns the word under the cursor, or Nowhere.
func (s *Selection) Word() crozzle.Placement { return s.word }

// Held returns the word in hand, or "".
func (s *Selection) Held() string { return s.held }

// Ghost returns where the word in hand, or one that is being dragged, would go now.
func (s *Selection) Ghost() crozzle.Placement { return cmp.Or(s.pointed, s.ghost) }

// Placeable reports whether a word is in hand, and has been put somewhere.
func (s *Selection) Placeable() bool { return s.ghost != Nowhere }

// Places returns the places of the word in hand, or false until SetPlaces has supplied them.
func (s *Selection) Places() (Places, bool) {
	if s.held == "" || s.places.Word != s.held {
		return Places{}, false
	}
	return s.places, true
}

// MoveCursor puts the cursor in the nearest cell of the grid.
func (s *Selection) MoveCursor(to crozzle.Cell) {
	grid := &s.result.Grid
	if grid.Rows == 0 {
		return
	}
	s.cursor = crozzle.Cell{Row: min(max(to.Row, 0), grid.Rows-1), Column: min(max(to.Column, 0), grid.Columns-1)}
	s.hasCursor, s.narrowing, s.whole = true, true, image.Rectangle{}
	s.Reselect()
}

// Pick handles a click on a cell. A second click on the same cell switches direction.
func (s *Selection) Pick(cell crozzle.Cell) {
	if s.hasCursor && s.cursor == cell {
		s.Direction = s.Direction.Other()
		s.MoveCursor(cell)
		return
	}
	s.MoveCursor(cell)
	if s.word != Nowhere {
		s.Direction = s.word.Direction
	}
}

// Reselect selects the word under the cursor. Where two cross, it takes the one in the Direction.
func (s *Selection) Reselect() {
	s.word = Nowhere
	if !s.hasCursor || s.editor == nil {
		return
	}
	for _, word := range s.editor.wordsAt(s.cursor) {
		if word.Len() > 1 && (s.word == Nowhere || word.Direction == s.Direction) {
			s.word = word
		}
	}
}

// Select selects a word of the grid, without narrowing the list.
func (s *Selection) Select(word crozzle.Placement) {
	s.Release()
	s.Deselect()
	s.cursor, s.hasCursor, s.narrowing = word.Start(), true, false
	s.word, s.Direction = word, word.Direction
}

// SelectAll selects every letter of a grid that can be edited.
func (s *Selection) SelectAll() {
	s.Release()
	s.Deselect()
	s.whole, s.carried = s.editor.State().extent(), crozzle.Cell{}
}

// Whole returns the extent of the letters while all are selected, and how far they are being dragged.
func (s *Selection) Whole() (extent image.Rectangle, carried crozzle.Cell) { return s.whole, s.carried }

// Room limits a shift of the whole grid so that no letter goes over the edge.
func (s *Selection) Room(by crozzle.Cell) crozzle.Cell {
	return limitShift(by, s.whole, s.result.Grid.Rows, s.result.Grid.Columns)
}

// Deselect leaves nothing in the grid selected.
func (s *Selection) Deselect() { s.hasCursor, s.word, s.whole = false, Nowhere, image.Rectangle{} }

// Release puts the word in hand back.
func (s *Selection) Release() { s.held, s.ghost, s.pointed = "", Nowhere, Nowhere }

// Hold takes up a word of the list. Given Nowhere, it goes to its best place once that is known.
func (s *Selection) Hold(word string, at crozzle.Placement) {
	s.held, s.ghost, s.pointed = word, at, Nowhere
	if at == Nowhere {
		s.Deselect()
	}
}

// SetPlaces supplies the places of the word in hand. If it has none and is nowhere
// yet, it goes near the cell middle, where it hides no letters.
func (s *Selection) SetPlaces(places Places, middle crozzle.Cell) {
	s.places = places
	switch {
	case places.Word != s.held || s.ghost != Nowhere:
	case len(places.Fits) > 0:
		s.ghost = places.Fits[0].Placement
	default:
		s.ghost = s.clearPlace(middle)
	}
}

func (s *Selection) clearPlace(middle crozzle.Cell) crozzle.Placement {
	grid := &s.result.Grid
	word := crozzle.PlaceAt(s.held, middle, crozzle.Horizontal)
	if word.Len() > grid.Columns {
		word.Direction = crozzle.Vertical
	}
	word = s.inside(word, middle.Step(word.Direction, -word.Len()/2))
	for _, aside := range []int{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6} {
		moved := s.inside(word, word.Start().Step(word.Direction.Other(), aside))
		if !slices.ContainsFunc(grid.Cells(moved), func(c crozzle.Cell) bool { return grid.At(c) != 0 }) {
			return moved
		}
	}
	return word
}

// inside returns a word moved to start, or as near as keeps it in the grid.
func (s *Selection) inside(word crozzle.Placement, start crozzle.Cell) crozzle.Placement {
	grid, last := &s.result.Grid, crozzle.Cell{}.Step(word.Direction, word.Len()-1)
	word.Row = max(0, min(start.Row, grid.Rows-1-last.Row))
	word.Column = max(0, min(start.Column, grid.Columns-1-last.Column))
	return word
}

func offset(c, by crozzle.Cell) crozzle.Cell {
	return crozzle.Cell{Row: c.Row + by.Row, Column: c.Column + by.Column}
}

func distance(from, to crozzle.Cell) crozzle.Cell {
	return crozzle.Cell{Row: to.Row - from.Row, Column: to.Column - from.Column}
}

func (s *Selection) moveGhost(to crozzle.Placement) { s.ghost, s.pointed = to, Nowhere }

// NextPlace moves the word in hand on through its places, or back with a step of -1.
func (s *Selection) NextPlace(step int) {
	places, _ := s.Places()
	n := len(places.Fits)
	if n == 0 {
		return
	}
	at := places.Index(s.ghost)
	if at < 0 && step < 0 {
		at = 0
	}
	s.moveGhost(places.Fits[(at+step+n)%n].Placement)
}

// placeFor returns where the word in hand goes for a cell that is pointed at: it
// begins there, or crosses the letter there, and fits if it can.
func (s *Selection) placeFor(cell crozzle.Cell) crozzle.Placement {
	if s.ghost.Covers(cell) {
		return s.ghost
	}
	places, _ := s.Places()
	i := slices.IndexFunc(places.Fits, func(fit Fit) bool { return fit.Start() == cell })
	if i < 0 && s.result.Grid.At(cell) != 0 {
		i = slices.IndexFunc(places.Fits, func(fit Fit) bool { return fit.Covers(cell) })
	}
	if i < 0 {
		return s.inside(s.ghost, cell)
	}
	return places.Fits[i].Placement
}

// Aim moves the word in hand to a cell, and reports whether it lay there already.
func (s *Selection) Aim(cell crozzle.Cell) (already bool) {
	already = s.ghost.Covers(cell)
	s.moveGhost(s.placeFor(cell))
	return already
}

// Snap returns the cell that a finger is likely to have meant: one next to where it
// landed, if a place of the word in hand begins there and nothing else explains the tap.
func (s *Selection) Snap(cell crozzle.Cell) crozzle.Cell {
	places, _ := s.Places()
	if s.ghost.Covers(cell) || places.Index(s.placeFor(cell)) >= 0 {
		return cell
	}
	for _, fit := range places.Fits {
		away := distance(cell, fit.Start())
		if away.Row*away.Row+away.Column*away.Column == 1 && !s.ghost.Covers(fit.Start()) {
			return fit.Start()
		}
	}
	return cell
}

// Hover previews the word in hand at a cell. A nil cell ends the preview.
func (s *Selection) Hover(cell *crozzle.Cell) {
	s.pointed = Nowhere
	if cell != nil && s.Placeable() {
		s.pointed = s.placeFor(*cell)
	}
}

// Step handles an arrow key. It moves the word in hand or the whole grid, or else the cursor. With
// withWord it returns the move that takes the selected word along, if there is one.
func (s *Selection) Step(by crozzle.Cell, withWord bool) (Move, bool) {
	switch ghost := s.Ghost(); {
	case ghost != Nowhere:
		s.moveGhost(s.inside(ghost, offset(ghost.Start(), by)))
	case s.Mode() == WholeGrid:
		return ShiftAll(s.Room(by)), true
	case !s.hasCursor:
		s.MoveCursor(s.cursor)
	case withWord && s.word != Nowhere:
		return s.shift(s.inside(s.word, offset(s.word.Start(), by))), true
	default:
		s.MoveCursor(offset(s.cursor, by))
	}
	return Move{}, false
}

// Drag previews a drag from one cell to another. It moves the whole grid if that is selected, or else the word in
// hand, or else the word on which the drag began.
func (s *Selection) Drag(from, to crozzle.Cell) {
	word := s.ghost
	switch {
	case s.Mode() == WholeGrid:
		s.carried = s.Room(distance(from, to))
	case s.held == "":
		if !s.word.Covers(from) {
			s.MoveCursor(from)
		}
		word = s.word
	case !word.Covers(from):
		s.ghost = s.Ghost()
		word = s.ghost
	}
	if word != Nowhere {
		s.pointed = s.inside(word, offset(word.Start(), distance(from, to)))
	}
}

// Drop ends a drag. If it was of words in the grid, it returns the move.
func (s *Selection) Drop() (Move, bool) {
	to, by := s.pointed, s.carried
	s.pointed, s.carried = Nowhere, crozzle.Cell{}
	switch {
	case s.Mode() == WholeGrid:
		return ShiftAll(by), true
	case to == Nowhere:
	case s.held != "":
		s.ghost = to
	case s.word != Nowhere:
		return s.shift(to), true
	}
	return Move{}, false
}

// shift returns the move of the selected word. It moves the cursor at once, so that the word stays selected.
func (s *Selection) shift(to crozzle.Placement) Move {
	from := s.word
	s.cursor = offset(s.cursor, distance(from.Start(), to.Start()))
	s.word, s.Direction = to, to.Direction
	return Shift(from, to.Start())
}

// Turn turns the word in hand, or else returns the move that turns the selected word about the cursor.
func (s *Selection) Turn() (Move, bool) {
	grid := &s.result.Grid
	if ghost := s.Ghost(); ghost != Nowhere {
		s.moveGhost(Turn(ghost, ghost.Start(), grid.Rows, grid.Columns).To)
		return Move{}, false
	}
	move := Turn(s.word, s.cursor, grid.Rows, grid.Columns)
	s.Direction = move.To.Direction
	return move, s.word != Nowhere
}

// Landed clears the selection after a word is placed. The next arrow key brings the cursor back at that word.
func (s *Selection) Landed(word crozzle.Placement) {
	s.Deselect()
	s.cursor = word.Start()
}
