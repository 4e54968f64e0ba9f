package editor

import (
	"slices"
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

// Keys lists the keys that are not the shortcuts of commands.
var Keys = []activity.KeyUse{
	{Action: "Move the cursor or words", Keys: "Arrows"},
	{Action: "A screen up or down", Keys: "PgUp, PgDn"},
	{Action: "A screen left or right", Keys: "Home, End"},
	{Action: "Type into the grid", Keys: "Letters"},
	{Action: "Erase a letter", Keys: "Backspace"},
	{Action: "Switch across and down", Keys: "Space"},
	{Action: "Move the selected word", Keys: "Shift+Arrows"},
	{Action: "Go to the list, or place the word", Keys: "Enter"},
	{Action: "Put the word back, or stop", Keys: "Esc"},
}

func (e *Editor) readKeys(gtx kit.Context) {
	view := &e.grid.view
	filters := []event.Filter{key.FocusFilter{Target: view}}
	for _, name := range []key.Name{
		key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow,
		key.NameHome, key.NameEnd, key.NamePageUp, key.NamePageDown,
		key.NameSpace, key.NameReturn, key.NameEnter, key.NameDeleteBackward,
	} {
		filters = append(filters, key.Filter{Focus: view, Name: name, Optional: key.ModShift})
	}
	e.keys = slices.AppendSeq(e.keys, kit.Events(gtx, filters...))
}

// handleNextKey acts on one key or piece of text, and reports whether it did. Keys wait while a word is being taken up,
// so that a quick typist's next Enter places it.
func (e *Editor) handleNextKey() bool {
	selection := &e.grid.selection
	if len(e.keys) == 0 || e.words.submitted || selection.Mode() == edit.Holding && !selection.Placeable() {
		return false
	}
	input := e.keys[0]
	e.keys = e.keys[1:]
	switch input := input.(type) {
	case key.EditEvent:
		e.typeLetters(input.Text)
	case key.Event:
		if input.State == key.Press {
			e.press(input)
		}
	}
	return true
}

func (e *Editor) press(press key.Event) {
	g, page := e.grid, e.grid.view.Visible().Size()
	steps := map[key.Name]crozzle.Cell{
		key.NameLeftArrow:  {Column: -1},
		key.NameRightArrow: {Column: 1},
		key.NameUpArrow:    {Row: -1},
		key.NameDownArrow:  {Row: 1},
		key.NameHome:       {Column: -page.X},
		key.NameEnd:        {Column: page.X},
		key.NamePageUp:     {Row: -page.Y},
		key.NamePageDown:   {Row: page.Y},
	}
	step, moves := steps[press.Name]
	_, hasCursor := g.selection.Cursor()
	switch {
	case moves:
		g.applySelection(g.selection.Step(step, press.Modifiers.Contain(key.ModShift) && g.editable()))
	case !g.editable():
	case g.selection.Mode() == edit.WholeGrid:
		g.selection.Deselect()
	case press.Name == key.NameDeleteBackward && hasCursor:
		g.erase()
	case press.Name == key.NameDeleteBackward:
		sought := []rune(e.words.search.Text())
		e.searchFor(string(sought[:max(0, len(sought)-1)]))
	case press.Name == key.NameSpace && g.selection.Placeable():
		g.turn()
	case press.Name == key.NameSpace:
		g.selection.Direction = g.selection.Direction.Other()
		g.selection.Reselect()
	case g.selection.Placeable():
		g.place()
	case e.words.search.Len() > 0:
		e.words.submitSearch()
	default:
		e.show(wordsTab)
		g.focus = &e.words.list
	}
}

// typeLetters writes from the cursor on, as far as the edge of the grid.
// Without a cursor, it searches the list for the text instead.
func (e *Editor) typeLetters(text string) {
	_, hasCursor := e.grid.selection.Cursor()
	for _, letter := range crozzle.Fold(text) {
		switch {
		case !unicode.IsLetter(letter) || !e.grid.editable():
		case hasCursor:
			more := e.grid.typeLetter(letter)
			if !more {
				return
			}
		default:
			e.searchFor(e.words.search.Text() + string(unicode.ToLower(letter)))
		}
	}
}

// searchFor leaves the focus in the grid: letters typed while it moved to the field could land out of order.
func (e *Editor) searchFor(text string) {
	e.show(wordsTab)
	e.grid.clearSelection()
	search := &e.words.search
	search.SetText(text)
	search.SetCaret(search.Len(), search.Len())
}

// askForLetters opens a dialog for typing into the grid, because a soft keyboard needs a text field in which to
// compose and correct words.
func (e *Editor) askForLetters() {
	th, selection := e.env.Theme, &e.grid.selection
	cell, _ := selection.Cursor()
	letters := &widget.Editor{InputHint: key.HintText}
	e.env.Show(&kit.Dialog{
		Title: "Type into the Grid",
		Focus: letters,
		Body: func(gtx kit.Context) kit.Dimensions {
			direction := kit.Choice{
				Name: "direction", Options: []string{"Across", "Down"}, Chosen: int(selection.Direction),
				OnChange: func(chosen int) { selection.Direction = crozzle.Direction(chosen) },
			}
			field := kit.Field{Label: "Letters", Hint: "From " + cell.String(), Limit: mostLetters}
			return kit.Column(kit.SpaceM, field.Widget(th, letters), direction.Widget(th, &e.clicks))(gtx)
		},
		Actions: []kit.Action{
			{Label: "Cancel"},
			{Label: "Write", Emphasis: kit.Primary, Run: func() { e.typeLetters(letters.Text()) }},
		},
	})
}
