package table

import (
	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// pageRows is how far Page Up and Page Down move the cursor.
const pageRows = 10

func (t *Table) readKeyboard(gtx kit.Context) {
	paste := activity.Ctrl("V")
	for range kit.KeysDown(gtx, key.Filter{Focus: &t.editor, Name: paste.Name, Required: paste.Modifiers}) {
		t.env.Paste(t.paste)
	}
	for press := range kit.KeysDown(gtx, t.moveKeys(&t.editor)...) {
		t.moveInOrder(gtx, press)
		break
	}
	for _, more := t.editor.Update(gtx); more; {
		_, more = t.editor.Update(gtx)
	}
	t.commit()
}

// moveKeys returns the keys that move the cursor. At either end of the table, Tab is left to move the focus out of it.
func (t *Table) moveKeys(focus event.Tag) []event.Filter {
	var filters []event.Filter
	for _, name := range []key.Name{
		key.NameReturn, key.NameEnter, key.NameUpArrow, key.NameDownArrow, key.NamePageUp, key.NamePageDown,
	} {
		filters = append(filters, key.Filter{Focus: focus, Name: name, Optional: key.ModShift})
	}
	if t.cursor != (cell{t.lastRow(), clueColumn}) {
		filters = append(filters, key.Filter{Focus: focus, Name: key.NameTab})
	}
	if t.cursor != (cell{}) {
		filters = append(filters, key.Filter{Focus: focus, Name: key.NameTab, Required: key.ModShift})
	}
	return filters
}

// moveInOrder handles a key that moves the cursor, with whatever else was typed in the same frame.
//
// The editor would put all of that in one cell, as it knows nothing of the move. So the focus is taken from it for a
// moment. Gio then queues its loss of focus at the very place of the key, which divides what came before from the rest.
func (t *Table) moveInOrder(gtx kit.Context, move key.Event) {
	keys := append(t.moveKeys(t), key.Filter{Focus: t, Name: key.NameDeleteBackward},
		key.Filter{Focus: t, Name: key.NameTab, Optional: key.ModShift})
	gtx.Event(keys...) // Gio keeps only the keys that have been asked for.
	gtx.Execute(key.FocusCmd{Tag: t})
	for e := range kit.Events(gtx, append(keys, key.FocusFilter{Target: &t.editor})...) {
		if e == (key.FocusEvent{Focus: false}) {
			break
		}
		if edit, ok := e.(key.EditEvent); ok { // After the move, an edit's range would be one in the earlier cell.
			t.editor.SetCaret(edit.Range.Start, edit.Range.End)
		}
		t.apply(e)
	}
	t.press(move)
	for e := range kit.Events(gtx, append(keys, key.FocusFilter{Target: t})...) {
		t.apply(e)
	}
	// This must come before the editor reports its new selection, which Gio takes only from what has the focus.
	gtx.Execute(key.FocusCmd{Tag: &t.editor})
}

// apply does what the editor would with a typed text or a key.
func (t *Table) apply(e event.Event) {
	switch e := e.(type) {
	case key.EditEvent:
		t.editor.Insert(e.Text)
		t.commit()
	case key.Event:
		if e.State == key.Press {
			t.press(e)
		}
	}
}

// press acts on a key other than a letter.
func (t *Table) press(e key.Event) {
	at, step := t.cursor, 1
	if e.Modifiers.Contain(key.ModShift) {
		step = -1
	}
	enter := e.Name == key.NameReturn || e.Name == key.NameEnter
	switch {
	case e.Name == key.NameDeleteBackward:
		t.editor.Delete(-1)
		t.commit()
		return
	case e.Name == key.NameTab, enter && t.env.Theme.Touch: // An on-screen keyboard has no Tab.
		place := max(0, 2*at.row+int(at.column)+step)
		at = cell{place / 2, column(place % 2)}
	case enter && step > 0 && (t.tabbed || at.row+1 >= t.lastRow()):
		at = cell{at.row + 1, answerColumn}
	case enter:
		at.row += step
	default:
		at.row += map[key.Name]int{
			key.NameUpArrow: -1, key.NameDownArrow: 1, key.NamePageUp: -pageRows, key.NamePageDown: pageRows,
		}[e.Name]
	}
	t.moveTo(at)
}
