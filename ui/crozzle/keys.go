package crozzle

import (
	"unicode"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/widget"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// mostLetters is the most that can be searched for, or written at once.
const mostLetters = 200

var gridKeys = []activity.KeyUse{
	{Action: "Move the cursor or word", Keys: "Arrows"},
	{Action: "A screen up or down", Keys: "PgUp, PgDn"},
	{Action: "A screen left or right", Keys: "Home, End"},
	{Action: "Type into the grid", Keys: "Letters"},
	{Action: "Erase a letter", Keys: "Backspace"},
	{Action: "Switch across and down", Keys: "Space"},
	{Action: "Move the selected word", Keys: "Shift+Arrows"},
	{Action: "Go to the list, or place the word", Keys: "Enter"},
	{Action: "Put the word back, or stop", Keys: "Esc"},
}

// followKeys comes before the grid's view, which would drop what is typed.
func (b *bench) followKeys(gtx kit.Context) {
	filters := []event.Filter{key.FocusFilter{Target: &b.view}}
	for _, name := range []key.Name{
		key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow, key.NameHome, key.NameEnd, key.NamePageUp,
		key.NamePageDown, key.NameSpace, key.NameReturn, key.NameEnter, key.NameDeleteBackward,
	} {
		filters = append(filters, key.Filter{Focus: &b.view, Name: name, Optional: key.ModShift})
	}
	for e := range kit.Events(gtx, filters...) {
		switch e := e.(type) {
		case key.EditEvent:
			b.typeLetters(e.Text)
			kit.Redraw(gtx)
		case key.Event:
			if e.State == key.Press {
				b.press(e)
				kit.Redraw(gtx)
			}
		}
	}
}

func (b *bench) press(e key.Event) {
	page := b.view.Visible().Size()
	steps := map[key.Name]crozzle.Cell{
		key.NameLeftArrow: {Column: -1}, key.NameRightArrow: {Column: 1}, key.NameUpArrow: {Row: -1}, key.NameDownArrow: {Row: 1},
		key.NameHome: {Column: -page.X}, key.NameEnd: {Column: page.X}, key.NamePageUp: {Row: -page.Y}, key.NamePageDown: {Row: page.Y},
	}
	step, moves := steps[e.Name]
	switch {
	case moves:
		b.step(step, e.Modifiers.Contain(key.ModShift))
	case !b.editable():
	case e.Name == key.NameDeleteBackward && b.cursor == nil:
		sought := []rune(b.words.search.Text())
		b.searchFor(string(sought[:max(0, len(sought)-1)]))
	case e.Name == key.NameDeleteBackward:
		b.erase()
	case e.Name == key.NameSpace && b.ghost != nowhere:
		b.turn()
	case e.Name == key.NameSpace:
		b.switchDirection()
	case b.ghost != nowhere:
		b.place()
	case b.words.search.Len() > 0:
		b.chooseSought()
	default:
		b.search, b.tab, b.focus = nil, wordsTab, &b.words.list
	}
}

func (b *bench) step(by crozzle.Cell, withWord bool) {
	moved := func(c crozzle.Cell) crozzle.Cell {
		return crozzle.Cell{Row: c.Row + by.Row, Column: c.Column + by.Column}
	}
	switch ghost := b.shownGhost(); {
	case ghost != nowhere:
		b.showGhost(b.inside(ghost, moved(ghost.Start())))
	case b.cursor == nil:
		b.moveCursor(b.lastCursor)
	case withWord && b.selected != nowhere && b.editable():
		b.shift(b.inside(b.selected, moved(b.selected.Start())))
	default:
		b.moveCursor(moved(*b.cursor))
	}
}

// typeLetters writes from the cursor on, as far as the edge of the grid.
func (b *bench) typeLetters(text string) {
	for _, letter := range crozzle.Fold(text) {
		if !unicode.IsLetter(letter) || !b.editable() {
			continue
		}
		if b.cursor == nil { // with nowhere to write, it can only be a word to look for
			b.searchFor(b.words.search.Text() + string(unicode.ToLower(letter)))
			continue
		}
		cell := *b.cursor
		b.release()
		b.do(edit.Type(cell, letter), nil)
		if _, known := b.result.Puzzle.Config.Letters[letter]; known {
			if b.moveCursor(cell.Step(b.direction, 1)); *b.cursor == cell {
				return
			}
		}
	}
}

// erase empties the cursor's cell or, if that is empty, the one before.
func (b *bench) erase() {
	if b.cursor == nil {
		return
	}
	b.release()
	if b.result.Grid.At(*b.cursor) == 0 || b.doc.checking() {
		b.moveCursor(b.cursor.Step(b.direction, -1))
	}
	b.do(edit.Erase(*b.cursor), nil)
}

// askForLetters is typing for a soft keyboard, which needs a text field to
// compose and correct words in.
func (b *bench) askForLetters() {
	letters := new(widget.Editor)
	letters.InputHint = key.HintText
	b.env.Show(&kit.Dialog{
		Title: "Type into the Grid", Focus: letters,
		Body: func(gtx kit.Context) kit.Dimensions {
			direction := kit.Choice{
				Name: "direction", Options: []string{"Across", "Down"}, Chosen: int(b.direction),
				OnChange: func(chosen int) { b.direction = crozzle.Direction(chosen) },
			}
			field := kit.Field{Label: "Letters", Hint: "From " + b.lastCursor.String(), Limit: mostLetters}
			return kit.Column(kit.SpaceM, field.Widget(b.th, letters), direction.Widget(b.th, &b.clicks))(gtx)
		},
		Actions: []kit.Action{{Label: "Cancel"}, {Label: "Write", Emphasis: kit.Primary, Run: func() { b.typeLetters(letters.Text()) }}},
	})
}
