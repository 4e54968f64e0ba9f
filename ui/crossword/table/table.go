// Package table is a crossword's answers and clues, edited in place as a spreadsheet is.
//
// One of Gio's editors moves from cell to cell, and the other cells are plain text. Only the rows in view are laid
// out, so a frame takes no longer for a long table.
package table

import (
	"image"
	"strings"
	"unicode/utf8"

	"gioui.org/io/key"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// longestCell is the most characters that can be typed or pasted in a cell.
const longestCell = 1000

type column int

const (
	answerColumn column = iota
	clueColumn
	usedColumn
)

func (c column) String() string { return [...]string{"Answer", "Clue", "Use row"}[c] }

type cell struct {
	row    int
	column column
}

// PastedList is the event for pasted text that is a list, and so belongs in no single cell.
type PastedList struct{ Text string }

// Table is the state of the control.
type Table struct {
	env    *activity.Env
	item   *crossword.Item
	events activity.Queue[PastedList]

	// cursor is the cell that the editor is in.
	cursor cell
	editor widget.Editor
	// tabbed is whether the cursor came to a clue from its answer, so that Enter leads on to the next answer.
	tabbed bool
	// wantsFocus asks for the keyboard's focus in the next Update.
	wantsFocus bool
	focused    bool
	view       view
}

// New returns the table of a crossword, with the cursor in the empty row at its end.
func New(env *activity.Env, item *crossword.Item) *Table {
	return &Table{env: env, item: item, cursor: cell{row: len(item.Crossword().Rows)}}
}

// Update reads the frame's input and makes the changes that it asks for.
func (t *Table) Update(gtx kit.Context) []PastedList {
	t.showCursor()
	t.readKeyboard(gtx)
	for at, click := range t.view.clicks {
		for e := range kit.Clicked(gtx, click) {
			if at.row <= t.lastRow() {
				t.click(at, e.Position)
			}
		}
	}
	if !gtx.Enabled() && t.focused && !t.env.Theme.Touch { // The focus comes back after a menu or a dialog.
		t.wantsFocus = true
	}
	if t.wantsFocus && gtx.Enabled() {
		t.wantsFocus = false
		gtx.Execute(key.FocusCmd{Tag: &t.editor})
		gtx.Execute(key.SoftKeyboardCmd{Show: true})
	}
	t.focused = gtx.Focused(&t.editor)
	return t.events.Take()
}

// Focused reports whether the table has the keyboard's focus.
func (t *Table) Focused() bool { return t.focused }

// Commands returns the commands for the row that the cursor is in.
func (t *Table) Commands() []activity.Command {
	row, empty := t.cursor.row, t.cursor.row >= len(t.item.Crossword().Rows)
	return []activity.Command{
		{
			Label: "Use This Row", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("U")),
			Mark: activity.Check(!t.item.Crossword().Row(row).Unused), Disabled: empty, Run: func() { t.toggle(row) },
		},
		t.deleteCommand(),
	}
}

func (t *Table) deleteCommand() activity.Command {
	return activity.Command{
		Label: "Delete This Row", Menu: activity.EditMenu, Keys: activity.Keys(activity.Ctrl("K")),
		Icon: icons.ActionDelete, Disabled: t.cursor.row >= len(t.item.Crossword().Rows),
		Run: func() { t.item.Change(t.item.Crossword().WithoutRow(t.cursor.row)) },
	}
}

// Edit puts the cursor and the keyboard's focus on a row's answer or, if clue is set, on its clue.
func (t *Table) Edit(row int, clue bool) {
	at := cell{row, answerColumn}
	if clue {
		at.column = clueColumn
	}
	t.moveTo(at)
	t.wantsFocus = true
}

// ScrollTo brings a row to the top, and leaves the cursor in the empty row, where a paste changes no other.
func (t *Table) ScrollTo(row int) {
	t.moveTo(cell{row: t.lastRow()})
	t.view.reveal(row)
}

// lastRow is the empty row at the end, unless the table is full.
func (t *Table) lastRow() int { return min(len(t.item.Crossword().Rows), entries.MaxRows-1) }

func (t *Table) text(at cell) string {
	if at.column == clueColumn {
		return t.item.Crossword().Row(at.row).Clue
	}
	return t.item.Crossword().Row(at.row).Answer
}

// showCursor gives the editor its cell's text, which Undo or an import may have changed.
func (t *Table) showCursor() {
	t.cursor.row = min(t.cursor.row, t.lastRow())
	kit.ShowText(&t.editor, t.text(t.cursor))
}

// moveTo selects all of a cell, so that typing replaces it.
func (t *Table) moveTo(at cell) {
	at.row = min(max(at.row, 0), t.lastRow())
	t.tabbed = at.row == t.cursor.row && t.cursor.column == answerColumn
	t.cursor = at
	t.showCursor()
	t.editor.SetCaret(t.editor.Len(), 0)
	t.view.reveal(at.row)
}

func (t *Table) click(at cell, position image.Point) {
	if at.column == usedColumn {
		t.toggle(at.row)
		return
	}
	if at != t.cursor {
		t.moveTo(at)
		t.view.caretAt = &position
	}
	t.wantsFocus = true
}

func (t *Table) toggle(i int) {
	row := t.item.Crossword().Row(i)
	row.Unused = !row.Unused
	t.write(i, row, crossword.Field{})
}

func (t *Table) write(i int, row crossword.Row, field crossword.Field) {
	next, err := t.item.Crossword().WithRow(i, row)
	if err != nil {
		t.env.Toast(prose.Sentence(err))
		return
	}
	t.item.Type(next, field)
}

// commit writes the editor's text to its cell.
func (t *Table) commit() {
	text, old := t.editor.Text(), t.text(t.cursor)
	switch {
	case text == old:
		return
	case strings.Contains(text, "\n"):
		// An on-screen keyboard sends its pastes, and sometimes Enter, as typed text.
		t.showCursor()
		if strings.TrimSpace(text) == "" || strings.Replace(text, "\n", "", 1) == old {
			t.press(key.Event{Name: key.NameReturn})
		} else {
			t.events.Push(PastedList{text})
		}
		return
	case utf8.RuneCountInString(text) > max(longestCell, utf8.RuneCountInString(old)):
		t.refuseLongText()
		return
	}
	row := t.item.Crossword().Row(t.cursor.row)
	if t.cursor.column == clueColumn {
		row.Clue = text
	} else {
		row.Answer = text
	}
	t.write(t.cursor.row, row, crossword.Field{Name: t.cursor.column.String(), Row: t.cursor.row})
	t.showCursor()
	t.view.reveal(t.cursor.row)
}

func (t *Table) refuseLongText() {
	t.env.Toast("A cell holds up to " + prose.Count(longestCell, "character") + ".")
	t.showCursor()
}

// paste puts a line of text in the cell. Several lines, or anything that begins a new row, are read as a list.
func (t *Table) paste(text string) {
	line := strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(line, "\r\n\t") || t.cursor == cell{row: len(t.item.Crossword().Rows)}:
		t.events.Push(PastedList{text})
	case utf8.RuneCountInString(line) > longestCell:
		t.refuseLongText()
	default:
		t.editor.Insert(strings.Trim(text, "\r\n\t"))
		t.commit()
	}
}
