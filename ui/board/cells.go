package board

import (
	"image"
	"iter"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

// dragSlop is how far a press may stray and still be a tap, on all but the smallest cells.
const dragSlop unit.Dp = 16

// Cells makes each cell of a board a control of its own, in every grid that
// shows the board. It reads them all together, so that quick taps keep their
// order even within one frame. The zero value is ready to use.
type Cells struct {
	grids   []kit.Grid // as last drawn, which is what the player aimed at
	tags    []byte     // only their addresses matter
	filters []event.Filter

	over    image.Point
	isOver  bool
	press   pointer.Event
	from    image.Point
	down    bool
	strayed bool
}

// GestureKind tells gestures apart.
type GestureKind int

// A press that is released where it began is a Tap. One that moves away is a Swipe as soon as it does, and a Drop
// too if it is then released on a cell.
const (
	Tap GestureKind = iota
	Swipe
	Drop
)

// Gesture is something done to the cells. X is a cell's column and Y its row.
type Gesture struct {
	Kind     GestureKind
	From, To image.Point
	// Travel is how far the pointer has come, in pixels.
	Travel image.Point
}

// Cell is what a screen reader learns of a cell.
type Cell struct {
	Label    string
	Selected bool
	// Inert is set if a tap on the cell would do nothing.
	Inert bool
}

// Over returns the cell under the mouse, or under a finger that is down.
func (c *Cells) Over() (cell image.Point, ok bool) { return c.over, c.isOver }

// Dragged returns the cell at which a drag that is still going on began.
func (c *Cells) Dragged() (from image.Point, ok bool) { return c.from, c.down && c.strayed }

// Gestures yields what was done since the last frame.
func (c *Cells) Gestures(gtx kit.Context) iter.Seq[Gesture] {
	return func(yield func(Gesture) bool) {
		if !gtx.Enabled() {
			c.isOver, c.down = false, false
		}
		for e := range kit.Events(gtx, c.filters...) {
			if e, ok := e.(pointer.Event); ok {
				gesture, ok := c.handle(gtx, e)
				if ok {
					kit.Redraw(gtx)
					if !yield(gesture) {
						return
					}
				}
			}
		}
	}
}

func (c *Cells) handle(gtx kit.Context, e pointer.Event) (Gesture, bool) {
	switch {
	case e.Kind == pointer.Cancel:
		c.isOver, c.down = false, false
		return Gesture{}, false
	case c.down && (e.PointerID != c.press.PointerID || e.Kind == pointer.Leave):
		return Gesture{}, false // a second finger, or a drag from one cell into the next
	}
	at, onGrid := c.at(e.Position.Round())
	c.over, c.isOver = at, onGrid && e.Kind != pointer.Leave
	if !c.down {
		if kit.IsPrimaryPress(e) && onGrid {
			c.press, c.from, c.down, c.strayed = e, at, true, false
		}
		return Gesture{}, false
	}

	gesture := Gesture{Kind: Tap, From: c.from, To: at, Travel: e.Position.Sub(c.press.Position).Round()}
	if e.Kind == pointer.Release {
		c.down, c.isOver = false, c.isOver && e.Source == pointer.Mouse
		if c.strayed {
			gesture.Kind = Drop
		}
		return gesture, onGrid || !c.strayed
	}
	slop := min(gtx.Dp(dragSlop), c.grids[0].Pitch()/2)
	if c.strayed || gesture.Travel.In(image.Rect(-slop, -slop, slop, slop)) {
		return Gesture{}, false
	}
	c.strayed, gesture.Kind = true, Swipe
	return gesture, true
}

func (c *Cells) at(p image.Point) (cell image.Point, ok bool) {
	for _, grid := range c.grids {
		cell, ok = grid.At(p)
		if ok {
			break
		}
	}
	return cell, ok
}

// Add makes the cells controls for the next frame. The grids all have one shape.
func (c *Cells) Add(gtx kit.Context, describe func(cell image.Point) Cell, grids ...kit.Grid) {
	columns, count := grids[0].Columns, grids[0].Rows*grids[0].Columns
	if len(c.tags) != count*len(grids) {
		c.makeTags(count * len(grids))
		kit.Redraw(gtx) // a control takes no events until they have been asked for
	}
	c.grids = grids
	for i := range c.tags {
		grid, at := grids[i/count], image.Pt(i%columns, i%count/columns)
		// As in Grid.At, the space between two cells belongs to the nearer.
		corner := grid.Rect(at).Min.Sub(image.Pt(grid.Gap/2, grid.Gap/2))
		area := clip.Rect{Min: corner, Max: corner.Add(image.Pt(grid.Pitch(), grid.Pitch()))}.Push(gtx.Ops)
		event.Op(gtx.Ops, &c.tags[i])
		describe(at).add(gtx)
		area.Pop()
	}
}

func (cell Cell) add(gtx kit.Context) {
	semantic.Button.Add(gtx.Ops)
	kit.BoardCell.Add(gtx.Ops)
	semantic.LabelOp(cell.Label).Add(gtx.Ops)
	semantic.SelectedOp(cell.Selected).Add(gtx.Ops)
	semantic.EnabledOp(!cell.Inert).Add(gtx.Ops)
	if !cell.Inert && gtx.Enabled() {
		pointer.CursorPointer.Add(gtx.Ops)
	}
}

func (c *Cells) makeTags(count int) {
	const kinds = pointer.Press | pointer.Drag | pointer.Release | pointer.Enter | pointer.Leave | pointer.Cancel
	*c = Cells{tags: make([]byte, count), filters: make([]event.Filter, count)}
	for i := range c.tags {
		c.filters[i] = pointer.Filter{Target: &c.tags[i], Kinds: kinds}
	}
}
