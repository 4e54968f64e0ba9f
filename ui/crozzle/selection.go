package crozzle

import (
	"cmp"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// selection is what the user has chosen. None of it is saved or undone.
type selection struct {
	// cursor is nil while no cell is chosen. lastCursor is where the keys bring it back.
	cursor     *crozzle.Cell
	lastCursor crozzle.Cell
	direction  crozzle.Direction
	// selected is the word under the cursor, if there is one.
	selected crozzle.Placement
	// fitting narrows the list to the words that fit at the cursor.
	fitting bool

	// held is a word of the list that is about to be placed, at ghost.
	held  string
	ghost crozzle.Placement
	// pointed is where the mouse or a drag has the held or the selected word for now.
	pointed crozzle.Placement
}

var nowhere crozzle.Placement

func (s *selection) shownGhost() crozzle.Placement { return cmp.Or(s.pointed, s.ghost) }

func (s *selection) release() { s.held, s.ghost, s.pointed = "", nowhere, nowhere }

func (b *bench) deselect() {
	b.cursor, b.fitting = nil, false
	b.selectWord()
	b.ask()
}

// moveCursor puts the cursor in the nearest cell of the grid.
func (b *bench) moveCursor(to crozzle.Cell) {
	grid := &b.result.Grid
	if grid.Rows == 0 {
		return
	}
	to = crozzle.Cell{Row: min(max(to.Row, 0), grid.Rows-1), Column: min(max(to.Column, 0), grid.Columns-1)}
	b.cursor, b.lastCursor, b.fitting = &to, to, true
	b.view.Reveal(to, to)
	b.selectWord()
	b.ask()
}

// selectWord selects the word under the cursor, by choice in its direction.
func (b *bench) selectWord() {
	b.selected = nowhere
	if b.cursor == nil || b.doc.editor == nil {
		return
	}
	for _, word := range b.doc.editor.WordsAt(*b.cursor) {
		if word.Len() > 1 && (b.selected == nowhere || word.Direction == b.direction) {
			b.selected = word
		}
	}
}

// selectPlaced selects a word of the grid without narrowing the list.
func (b *bench) selectPlaced(word crozzle.Placement) {
	b.release()
	b.cursor, b.lastCursor, b.direction = new(word.Start()), word.Start(), word.Direction
	b.selected, b.fitting = word, false
	b.reveal(word)
}

func (b *bench) reveal(word crozzle.Placement) {
	b.view.Reveal(word.Start(), word.Start().Step(word.Direction, word.Len()-1))
}

// hold takes up a word of the list. With no place given, it goes to its best once that is known.
func (b *bench) hold(word string, at crozzle.Placement) {
	b.release()
	if b.held = word; at != nowhere {
		b.showGhost(at)
	} else {
		b.cursor, b.selected = nil, nowhere
	}
	b.ask()
}

func (b *bench) showGhost(at crozzle.Placement) {
	b.ghost, b.pointed = at, nowhere
	b.reveal(at)
}

// places returns where the held word fits, the best first.
func (b *bench) places() []edit.Fit {
	if b.words.held != b.held {
		return nil
	}
	return b.words.places
}

func (b *bench) placeIndex(p crozzle.Placement) int {
	w := &b.words
	if p != w.sought { // it is asked in every frame, and a large grid has many places
		w.sought, w.found = p, slices.IndexFunc(w.places, func(fit edit.Fit) bool { return fit.Placement == p })
	}
	return w.found
}

// firstPlace is the best place for the held word or else, near the middle of
// the view, one where it hides no letters.
func (b *bench) firstPlace() crozzle.Placement {
	if places := b.places(); len(places) > 0 {
		return places[0].Placement
	}
	grid, visible := &b.result.Grid, b.view.Visible()
	middle := visible.Min.Add(visible.Max).Div(2)
	word := crozzle.PlaceAt(b.held, crozzle.Cell{Row: middle.Y, Column: middle.X}, crozzle.Horizontal)
	if word.Len() > grid.Columns {
		word.Direction = crozzle.Vertical
	}
	word = b.inside(word, word.Start().Step(word.Direction, -word.Len()/2))
	for _, aside := range []int{0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6} {
		moved := b.inside(word, word.Start().Step(word.Direction.Other(), aside))
		if !slices.ContainsFunc(grid.Cells(moved), func(c crozzle.Cell) bool { return grid.At(c) != 0 }) {
			return moved
		}
	}
	return word
}

func (b *bench) nextPlace(step int) {
	places := b.places()
	if len(places) == 0 {
		return
	}
	at := b.placeIndex(b.ghost)
	if at < 0 && step < 0 {
		at = 0
	}
	b.showGhost(places[(at+step+len(places))%len(places)].Placement)
}

// inside returns a word moved to start, or as near as keeps it in the grid.
func (b *bench) inside(word crozzle.Placement, start crozzle.Cell) crozzle.Placement {
	grid, last := &b.result.Grid, crozzle.Cell{}.Step(word.Direction, word.Len()-1)
	word.Row = max(0, min(start.Row, grid.Rows-1-last.Row))
	word.Column = max(0, min(start.Column, grid.Columns-1-last.Column))
	return word
}

// placeFor returns where the held word goes for a cell that is pointed at: it
// begins there, or crosses the letter there, and fits if it can.
func (b *bench) placeFor(cell crozzle.Cell) crozzle.Placement {
	if b.ghost.Covers(cell) {
		return b.ghost
	}
	places := b.places()
	i := slices.IndexFunc(places, func(fit edit.Fit) bool { return fit.Start() == cell })
	if i < 0 && b.result.Grid.At(cell) != 0 {
		i = slices.IndexFunc(places, func(fit edit.Fit) bool { return fit.Covers(cell) })
	}
	if i < 0 {
		return b.inside(b.ghost, cell)
	}
	return places[i].Placement
}

// Tap implements gridview.Handler. A finger hides what it touches, so it first
// moves the held word and then, on the word, places it.
func (b *bench) Tap(cell crozzle.Cell) {
	switch {
	case b.generating():
	case b.ghost != nowhere && (!b.th.Touch || b.ghost.Covers(cell)):
		b.ghost = b.placeFor(cell)
		b.place()
	case b.ghost != nowhere:
		b.showGhost(b.placeFor(cell))
	default:
		again := b.cursor != nil && *b.cursor == cell
		b.search = nil
		if b.moveCursor(cell); again {
			b.switchDirection()
		} else if b.selected != nowhere {
			b.direction = b.selected.Direction
		}
		if b.doc.editor != nil && (b.compact || b.result.Grid.At(cell) == 0) {
			b.tab = wordsTab
		}
	}
}

func (b *bench) switchDirection() {
	b.direction = b.direction.Other()
	b.selectWord()
}

// Hover implements gridview.Handler.
func (b *bench) Hover(cell *crozzle.Cell) {
	if b.pointed = nowhere; cell != nil && b.ghost != nowhere {
		b.pointed = b.placeFor(*cell)
	}
}

// Grabs implements gridview.Handler.
func (b *bench) Grabs(cell crozzle.Cell, wholeInView bool) bool {
	switch {
	case !b.editable():
		return false
	case b.held != "":
		return b.shownGhost() != nowhere && b.shownGhost().Covers(cell)
	default:
		return b.selected != nowhere && b.selected.Covers(cell) || wholeInView && b.result.Grid.Group(cell) >= 0
	}
}

// Drag implements gridview.Handler.
func (b *bench) Drag(from, to crozzle.Cell) {
	word := b.ghost
	switch {
	case b.held == "":
		if b.selected == nowhere || !b.selected.Covers(from) {
			b.moveCursor(from)
		}
		word = b.selected
	case !word.Covers(from):
		b.ghost = b.shownGhost()
		word = b.ghost
	}
	if word != nowhere {
		b.pointed = b.inside(word, crozzle.Cell{Row: word.Row + to.Row - from.Row, Column: word.Column + to.Column - from.Column})
	}
}

// Drop implements gridview.Handler.
func (b *bench) Drop() {
	to := b.pointed
	switch b.pointed = nowhere; {
	case to == nowhere:
	case b.held != "":
		b.ghost = to
	case b.selected != nowhere:
		b.shift(to)
	}
}

// shift moves the selected word, and the cursor with it.
func (b *bench) shift(to crozzle.Placement) {
	word, cursor := b.selected, *b.cursor
	b.direction, b.selected = word.Direction, to
	b.cursor = &crozzle.Cell{Row: cursor.Row + to.Row - word.Row, Column: cursor.Column + to.Column - word.Column}
	b.reveal(to)
	b.do(edit.Shift(word, to.Start()), nil)
}

func (b *bench) place() {
	if word := b.shownGhost(); word != nowhere {
		b.release()
		b.endSearch()
		b.focus = &b.view
		b.do(edit.Place(word), func() { b.land(word) })
	}
}

// land draws the eye to a word that has just been placed.
func (b *bench) land(word crozzle.Placement) {
	b.cursor, b.lastCursor, b.fitting = nil, word.Start(), false
	b.landed = word
	b.landing.Start()
	b.reveal(word)
}

// turn turns the held word, or else the selected one about the cursor.
func (b *bench) turn() {
	grid := &b.result.Grid
	if ghost := b.shownGhost(); ghost != nowhere {
		b.showGhost(edit.Turn(ghost, ghost.Start(), grid.Rows, grid.Columns).To)
		return
	}
	move := edit.Turn(b.selected, *b.cursor, grid.Rows, grid.Columns)
	b.do(move, func() { b.direction = move.To.Direction })
}

func (b *bench) remove() {
	b.do(edit.Remove(b.selected), func() { b.cursor, b.fitting = nil, false })
}

func (b *bench) selectedIsPinned() bool { return slices.Contains(b.pinned, b.selected) }

func (b *bench) togglePin() {
	if b.selectedIsPinned() {
		b.do(edit.Unpin(b.selected), nil)
	} else {
		b.do(edit.Pin(b.selected), nil)
	}
}
