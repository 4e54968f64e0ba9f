package table

import (
	"image"
	"slices"
	"strconv"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// view is the state of Gio's widgets, which laying out keeps up to date.
type view struct {
	list    kit.List
	buttons kit.Clicks
	// clicks has a gesture for each cell that was last laid out.
	clicks map[cell]*gesture.Click
	size   image.Point

	// revealing is the row to scroll to, for revealFrames more frames. It takes two, as the rows' heights vary.
	revealing, revealFrames int
	// caretAt is where a cell was clicked. The caret goes there once the editor has laid out that cell's text.
	caretAt *image.Point
}

func (v *view) reveal(row int) { v.revealing, v.revealFrames = row, 2 }

// frame lays the table out once.
type frame struct {
	*Table
	th       *kit.Theme
	printout *crossword.Printout
	previous map[cell]*gesture.Click
	// edges are the left edges of the answers and the clues, and the right edge of the clues.
	edges [3]int
	// lineHeight is that of one line of a cell, and margin the space round its text.
	lineHeight int
	margin     image.Point
}

// Layout fills the room with a heading and the rows, and then foot. The printout, which may be nil or a moment out of
// date, has the rows' problems.
func (t *Table) Layout(gtx kit.Context, printout *crossword.Printout, foot layout.Widget) kit.Dimensions {
	th, v, size := t.env.Theme, &t.view, gtx.Constraints.Max
	f := frame{Table: t, th: th, printout: printout, previous: v.clicks}
	v.clicks = make(map[cell]*gesture.Click, len(f.previous))
	control := gtx.Dp(th.ControlSize())
	f.edges = [3]int{control, control + (size.X-control)*36/100, size.X}
	f.lineHeight = kit.Record(kit.Loose(gtx), th.Body("A").Layout).Size.Y
	f.margin = image.Pt(gtx.Dp(kit.SpaceS), max(gtx.Dp(6), (control-f.lineHeight+1)/2))
	if size != v.size && gtx.Focused(&t.editor) && f.previous[t.cursor] != nil && v.revealFrames == 0 {
		v.reveal(t.cursor.row) // An on-screen keyboard may have covered it.
	}
	v.size = size

	kit.Fill(gtx, image.Rectangle{Max: size}, th.Surface)
	rows := image.Rectangle{Max: size}
	if size.Y > 4*control { // Otherwise the rows need all the room.
		rows.Min.Y = f.heading(gtx).Size.Y
	}
	// This keeps the focus in the editor while its row is scrolled out of view.
	hidden := clip.Rect{}.Push(gtx.Ops)
	event.Op(gtx.Ops, &t.editor)
	hidden.Pop()
	kit.Place(gtx, rows, func(gtx kit.Context) kit.Dimensions {
		return v.list.Layout(gtx, th, t.lastRow()+2, func(gtx kit.Context, i int) kit.Dimensions {
			if i > t.lastRow() {
				return foot(gtx)
			}
			return f.row(gtx, i)
		})
	})
	if gtx.Focused(&t.editor) {
		kit.ClaimTyping(gtx)
	}
	if v.revealFrames > 0 {
		v.revealFrames--
		v.list.Reveal(v.revealing)
		kit.Redraw(gtx)
	}
	return kit.Dimensions{Size: size}
}

func (f frame) heading(gtx kit.Context) kit.Dimensions {
	th, c := f.th, f.item.Crossword()
	bounds := image.Rect(0, 0, f.edges[2], max(f.edges[0], f.lineHeight+2*f.margin.Y))
	kit.Fill(gtx, bounds, th.Window)
	for _, name := range []column{answerColumn, clueColumn} {
		label := kit.Record(kit.Loose(gtx), th.Strong(name.String()).In(th.Muted).Layout)
		label.Draw(gtx, image.Pt(f.edges[name], 0).Add(f.margin))
	}
	if len(c.Rows) > 0 {
		all := !slices.ContainsFunc(c.Rows, func(row crossword.Row) bool { return row.Unused })
		toggle := kit.Control{Label: "Use every row", Class: semantic.CheckBox, Selected: all, OnClick: func() {
			f.item.Change(c.UsingAll(!all))
		}}
		box := toggle.Widget(th, f.view.buttons.For(toggle.Label), kit.Centred(f.tick(all)))
		kit.Place(gtx, image.Rect(0, 0, f.edges[0], bounds.Max.Y), box)
	}
	if remove := f.deleteCommand().Button(); !remove.Disabled {
		place := image.Rect(bounds.Max.X-f.edges[0], 0, bounds.Max.X, bounds.Max.Y)
		kit.Place(gtx, place, remove.AsIcon().Widget(th, &f.view.buttons))
	}
	line := kit.Hairline(gtx)
	kit.Fill(gtx, image.Rect(0, bounds.Max.Y, bounds.Max.X, bounds.Max.Y+line), th.Border)
	return kit.Dimensions{Size: bounds.Max.Add(image.Pt(0, line))}
}

func (f frame) tick(on bool) layout.Widget {
	if on {
		return f.th.Icon(icons.ToggleCheckBox, 20, f.th.Accent.Ink)
	}
	return f.th.Icon(icons.ToggleCheckBoxOutlineBlank, 20, f.th.Muted)
}

// problem says why a row is not in the grid. A word that has only been begun is not complained of.
func (f frame) problem(gtx kit.Context, i int) string {
	row := f.item.Crossword().Row(i)
	begun := f.cursor == cell{i, answerColumn} && gtx.Focused(&f.editor) && f.editor.Len() < 2
	if begun || f.printout == nil || i >= len(f.printout.Problems) || f.printout.Of.Row(i).Answer != row.Answer {
		return ""
	}
	return f.printout.Problems[i]
}

func (f frame) row(gtx kit.Context, i int) kit.Dimensions {
	th, line := f.th, kit.Hairline(gtx)
	texts, height := [2]kit.Recording{}, f.lineHeight
	for c := range texts {
		width := f.edges[c+1] - f.edges[c] - 2*f.margin.X - c*gtx.Dp(kit.SpaceXS) // The clues clear the scroll bar.
		texts[c] = kit.RecordAtWidth(gtx, width, f.cellText(cell{i, column(c)}))
		height = max(height, texts[c].Size.Y)
	}
	height += 2 * f.margin.Y
	size := image.Pt(f.edges[2], height+line)
	if problem := f.problem(gtx, i); problem != "" {
		warning := kit.Spread(kit.SpaceXS, th.Icon(icons.AlertWarning, 14, th.Warning.Ink),
			th.Caption(problem).In(th.Warning.Ink).Layout, nil)
		note := kit.RecordAtWidth(gtx, size.X-f.edges[0]-2*f.margin.X, warning)
		size.Y += note.Size.Y + gtx.Dp(6)
		kit.Fill(gtx, image.Rectangle{Max: size}, th.Warning.Soft)
		note.Draw(gtx, image.Pt(f.edges[0]+f.margin.X, height))
	}
	kit.Fill(gtx, image.Rect(0, size.Y-line, size.X, size.Y), th.Border)
	kit.Fill(gtx, image.Rect(f.edges[1], 0, f.edges[1]+line, height), th.Border)

	if rows := f.item.Crossword().Rows; i < len(rows) {
		f.cell(gtx, cell{i, usedColumn}, image.Rect(0, 0, f.edges[0], height), func(bounds image.Rectangle) {
			semantic.CheckBox.Add(gtx.Ops)
			semantic.SelectedOp(!rows[i].Unused).Add(gtx.Ops)
			pointer.CursorPointer.Add(gtx.Ops)
			bounds.Max.Y = f.lineHeight + 2*f.margin.Y
			kit.Record(kit.Loose(gtx), f.tick(!rows[i].Unused)).DrawCentred(gtx, bounds)
		})
	}
	for c, text := range texts {
		at := cell{i, column(c)}
		f.cell(gtx, at, image.Rect(f.edges[c], 0, f.edges[c+1], height), func(bounds image.Rectangle) {
			semantic.Editor.Add(gtx.Ops)
			pointer.CursorText.Add(gtx.Ops)
			if at == f.cursor && gtx.Focused(&f.editor) {
				kit.Outline(gtx, bounds, gtx.Dp(4), gtx.Dp(2), th.Accent.Ink)
			}
			text.Draw(gtx, f.margin)
		})
	}
	return kit.Dimensions{Size: size}
}

// cell makes a part of a row clickable, and draws its content there.
func (f frame) cell(gtx kit.Context, at cell, place image.Rectangle, content func(bounds image.Rectangle)) {
	click := f.previous[at]
	if click == nil {
		click = new(gesture.Click)
		click.Update(gtx.Source) // This registers it for the first press.
	}
	f.view.clicks[at] = click
	bounds := image.Rectangle{Max: place.Size()}
	defer op.Offset(place.Min).Push(gtx.Ops).Pop()
	defer clip.Rect(bounds).Push(gtx.Ops).Pop()
	click.Add(gtx.Ops)
	semantic.LabelOp(at.column.String() + " " + strconv.Itoa(at.row+1)).Add(gtx.Ops)
	content(bounds)
}

func (f frame) cellText(at cell) layout.Widget {
	const mostLines = 3
	th, text, ink := f.th, f.text(at), f.th.Text
	if f.item.Crossword().Row(at.row).Unused {
		ink = th.Muted
	}
	label := th.Body(prose.Clip(text, longestCell)).In(ink).Lines(mostLines)
	if at.row == len(f.item.Crossword().Rows) {
		label = th.Body([...]string{"Type here", ""}[at.column]).In(th.Muted).Lines(1)
	}
	if at != f.cursor {
		return label.Layout
	}
	return func(gtx kit.Context) kit.Dimensions {
		if text == "" {
			label.Layout(gtx)
		}
		dims := th.Editor(&f.editor, ink)(gtx)
		if f.view.caretAt != nil {
			caret := nearestCaret(&f.editor, f.view.caretAt.Sub(f.margin))
			f.editor.SetCaret(caret, caret)
			f.view.caretAt = nil
			dims = kit.Record(gtx, th.Editor(&f.editor, ink)).Dimensions
		}
		// An editor does not tell screen readers its text.
		defer clip.Rect{Max: dims.Size}.Push(gtx.Ops).Pop()
		semantic.LabelOp(text).Add(gtx.Ops)
		return dims
	}
}

// nearestCaret returns the place in an editor's text that is nearest to a point.
func nearestCaret(editor *widget.Editor, p image.Point) int {
	for i := range editor.Len() {
		for _, letter := range editor.Regions(i, i+1, nil) {
			if b := letter.Bounds; p.Y < b.Min.Y && i > 0 && b.Min.Y > 0 {
				return i - 1
			} else if p.Y < b.Max.Y && p.X < (b.Min.X+b.Max.X)/2 {
				return i
			}
		}
	}
	return editor.Len()
}
