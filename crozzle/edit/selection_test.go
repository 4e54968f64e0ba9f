package edit_test

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

func TestSelection(t *testing.T) {
	type selection = *edit.Selection
	cat, cow := across("CAT", 0, 0), down("COW", 0, 0)
	e := play(t, edit.Place(cat), edit.Place(cow))
	hold := func(s selection, word string) {
		s.Hold(word, edit.Nowhere)
		s.SetPlaces(e.PlacesOf(word), cell(1, 2))
	}
	for name, c := range map[string]struct {
		do          func(selection)
		mode        edit.Mode
		word, ghost crozzle.Placement
	}{
		"a click selects a word": {func(s selection) { s.Pick(cell(1, 0)) }, edit.AtCursor, cow, edit.Nowhere},
		"a second selects the other": {
			func(s selection) { s.Pick(cell(0, 0)); s.Pick(cell(0, 0)) }, edit.AtCursor, cow, edit.Nowhere,
		},
		"the cursor stops at the edge": {
			func(s selection) { s.Pick(cell(2, 1)); s.Step(cell(9, -9), false) }, edit.AtCursor, cow, edit.Nowhere,
		},
		"an arrow brings it back": {
			func(s selection) { s.Pick(cell(0, 2)); s.Deselect(); s.Step(cell(1, 0), false) },
			edit.AtCursor, cat, edit.Nowhere,
		},
		"a word goes to its best place": {
			func(s selection) { s.Pick(cell(0, 1)); hold(s, "TO") }, edit.Holding, edit.Nowhere, down("TO", 0, 2),
		},
		"it stays inside when moved": {
			func(s selection) { hold(s, "TO"); s.Step(cell(9, 9), false) },
			edit.Holding, edit.Nowhere, down("TO", 1, 4),
		},
		"it turns about its first cell": {
			func(s selection) { hold(s, "TO"); s.Turn() }, edit.Holding, edit.Nowhere, across("TO", 0, 2),
		},
		"hovering is only for now": {
			func(s selection) { hold(s, "TO"); s.Hover(new(cell(1, 4))); s.Hover(nil) },
			edit.Holding, edit.Nowhere, down("TO", 0, 2),
		},
		"with no place it hides nothing": {
			func(s selection) { hold(s, "ZOO") }, edit.Holding, edit.Nowhere, across("ZOO", 1, 1),
		},
		"putting it back shows the cursor": {
			func(s selection) { s.Pick(cell(0, 2)); s.Hold("TO", down("TO", 0, 2)); s.Release() },
			edit.AtCursor, cat, edit.Nowhere,
		},
		"late places are for another word": {
			func(s selection) { s.Hold("ON", edit.Nowhere); s.SetPlaces(e.PlacesOf("TO"), cell(0, 0)) },
			edit.Holding, edit.Nowhere, edit.Nowhere,
		},
	} {
		var s edit.Selection
		s.SetGrid(e.Result(), e)
		c.do(&s)
		expect(t, name+": mode", s.Mode(), c.mode)
		expect(t, name+": word", s.Word(), c.word)
		expect(t, name+": ghost", s.Ghost(), c.ghost)
	}
}

func TestDraggingAWordTakesTheCursorAlong(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 0, 0)))
	var s edit.Selection
	s.SetGrid(e.Result(), e)
	s.Drag(cell(0, 1), cell(2, 9))
	move, moved := s.Drop()
	cursor, _ := s.Cursor()
	expect(t, "moved", moved, true)
	expect(t, "move", move, edit.Shift(across("CAT", 0, 0), cell(2, 2)))
	expect(t, "cursor", cursor, cell(2, 3))
}

func TestOtherRulesKeepTheGridAndIfTheyCanTheHistory(t *testing.T) {
	words := crozzle.NewWordList("CAT", "CO")
	placed := play(t, edit.Place(across("CAT", 0, 0)), edit.Place(down("COW", 0, 0)))
	placed.Undo()
	e, err := placed.WithRules(crozzle.Classic(), words)
	must(t, err)
	expect(t, "grid", picture(e), "CAT.. ..... .....")
	e.Redo()
	expect(t, "COW is no longer a word", e.Result().Problems[0].Code, crozzle.CodeNotInList)

	// Typed again, these letters would have become a placed word.
	loose := play(t, typed(down("CO", 0, 0))...)
	e, err = loose.WithRules(crozzle.Classic(), words)
	must(t, err)
	expect(t, "same state", e.State().Equal(loose.State()), true)
}
