package editor

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op/clip"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/kit"
)

// listDrag is a word on its way from the list to the grid. It is the tag of an area over the whole editor, which
// tracks the pointer from one to the other. The rows only report which of them was pressed.
type listDrag struct {
	// pressed is set from a press on a row until its release, and carrying once that has become a drag.
	pressed, carrying bool
	row               int
	start, at         f32.Point
}

// rowTag is the tag of a row of the list.
type rowTag int

// draggableRow is wordRow with an area in which a drag can begin.
func (w *wordsPanel) draggableRow(i int) (string, layout.Widget) {
	label, content := w.wordRow(i)
	w.rowsInView = append(w.rowsInView, rowTag(i))
	return label, func(gtx kit.Context) kit.Dimensions {
		dims := content(gtx)
		// The area reaches over the row's margins. The list clips it to the row.
		defer clip.Rect(image.Rectangle{Max: dims.Size}.Inset(-gtx.Dp(kit.SpaceL))).Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, rowTag(i))
		return dims
	}
}

func (e *Editor) handleListDrag(gtx kit.Context) {
	d := &e.drag
	for _, row := range e.words.rowsInView {
		for input := range kit.Events(gtx, pointer.Filter{Target: row, Kinds: pointer.Press}) {
			if press, _ := input.(pointer.Event); press.Kind == pointer.Press && !d.carrying {
				d.pressed, d.row = e.grid.editable(), int(row)
			}
		}
	}
	kinds := pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel
	for input := range kit.Events(gtx, pointer.Filter{Target: d, Kinds: kinds}) {
		input, _ := input.(pointer.Event)
		d.at = input.Position
		switch {
		case input.Kind == pointer.Press:
			d.start = d.at
		case input.Kind != pointer.Drag:
			if d.carrying && input.Kind == pointer.Release {
				e.dropFromList()
			}
			d.pressed, d.carrying = false, false
			e.grid.selection.Hover(nil)
		case d.pressed && !d.carrying && e.beginsDrag(gtx, input):
			gtx.Execute(pointer.GrabCmd{Tag: d, ID: input.PointerID})
			d.carrying = true
			e.words.choose(d.row)
		}
	}
	if d.carrying {
		e.grid.selection.Hover(e.cellUnderDrag())
	}
}

// beginsDrag tells a drag from a click. A finger that moves up or down scrolls the list, unless it is on the chosen
// word. It must be recognised within the few pixels after which the list would take it.
func (e *Editor) beginsDrag(gtx kit.Context, input pointer.Event) bool {
	const slop = 6 // dp
	moved := input.Position.Sub(e.drag.start)
	across, down := math.Abs(float64(moved.X)), math.Abs(float64(moved.Y))
	if input.Source == pointer.Mouse {
		return max(across, down) >= float64(gtx.Dp(slop))
	}
	return e.drag.row == e.words.row || across >= float64(gtx.Dp(slop)) && across > down
}

// cellUnderDrag returns the cell that the dragged word is aimed at, or nil if it is not over the grid.
func (e *Editor) cellUnderDrag() *crozzle.Cell {
	g, area := e.grid, e.last.gridArea
	cell := g.view.CellAt(e.drag.at.Sub(layout.FPt(area.Min)))
	if !e.drag.at.Round().In(area) || !g.result.Grid.Contains(cell) || !g.selection.Placeable() {
		return nil
	}
	return new(g.selection.Snap(cell))
}

// dropFromList places the dragged word if it fits where it is dropped. Otherwise the word stays in hand, so that a
// near miss spoils no other word, and Place still puts it there.
func (e *Editor) dropFromList() {
	g, cell := e.grid, e.cellUnderDrag()
	if cell == nil {
		return
	}
	g.selection.Aim(*cell)
	g.parked = edit.Nowhere
	places, _ := g.selection.Places()
	if len(g.result.Grid.Runs) == 0 || places.Index(g.selection.Ghost()) >= 0 {
		g.place()
	}
}

// layoutListDrag tracks the pointer, and draws the dragged word beside it until the grid shows it.
func (e *Editor) layoutListDrag(gtx kit.Context) {
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	defer pointer.PassOp{}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, &e.drag)
	th, word := e.env.Theme, e.grid.selection.Held()
	if !e.drag.carrying || word == "" {
		return
	}
	pointer.CursorGrabbing.Add(gtx.Ops)
	if e.cellUnderDrag() == nil {
		box := kit.Box{Fill: th.Accent.Soft, Border: th.Accent.Ink, Radius: kit.RadiusControl}
		text := th.Strong(cased(e.grid.result, word)).Lines(1)
		chip := kit.Record(kit.Loose(gtx), box.Around(kit.Pad(kit.SpaceS, kit.SpaceXS, text.Layout)))
		chip.Draw(gtx, e.drag.at.Round().Sub(image.Pt(chip.Size.X/2, chip.Size.Y)))
	}
}
