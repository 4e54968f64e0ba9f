package gridview

import (
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

// Handler is told of taps, hovering and drags. The View does its own zooming and panning.
type Handler interface {
	Tap(c crozzle.Cell)
	// Hover gives the cell under the mouse, or nil.
	Hover(c *crozzle.Cell)
	// Grabs reports whether a drag that starts in a cell moves something. If not, the drag pans the view, which does
	// nothing when wholeInView is true.
	Grabs(c crozzle.Cell, wholeInView bool) bool
	// Drag is called each time that such a drag reaches another cell, and Drop when it ends. If the drag is cancelled,
	// Drag is called with its first cell before Drop.
	Drag(from, to crozzle.Cell)
	Drop()
}

// gesture is what the pressed pointers are doing.
type gesture struct {
	pointers []contact
	start    f32.Point
	from, to crozzle.Cell
	// dragging is set once the pointer has moved too far for a tap. carrying is set if the drag moves something of the
	// handler's, and does not pan.
	dragging, carrying bool
	hovered            *crozzle.Cell
	// scrolled is the time of the last frame, if a drag at the view's edge panned the grid in it, and otherwise zero.
	scrolled time.Time
}

type contact struct {
	id pointer.ID
	at f32.Point
}

// Update handles the pointer, over the grid as it was last laid out.
func (v *View) Update(gtx kit.Context, th *kit.Theme, grid *crozzle.Grid, handler Handler) {
	anyDistance := pointer.ScrollRange{Min: math.MinInt32, Max: math.MaxInt32}
	const presses = pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel
	kinds := presses | pointer.Move | pointer.Leave | pointer.Scroll
	filter := pointer.Filter{Target: v, Kinds: kinds, ScrollX: anyDistance, ScrollY: anyDistance}
	in := input{gesture: &v.gesture, camera: &v.camera, gtx: gtx, th: th, grid: grid, handler: handler}
	for e := range kit.Events(gtx, filter) {
		switch e, _ := e.(pointer.Event); e.Kind {
		case pointer.Press:
			gtx.Execute(key.FocusCmd{Tag: v})
			in.press(e)
		case pointer.Drag:
			in.drag(e)
		case pointer.Release:
			in.release(e)
		case pointer.Move, pointer.Leave:
			in.hover(e)
		case pointer.Scroll:
			in.scroll(e)
		default:
			in.cancelDrag()
			v.gesture.pointers, v.gesture.dragging = nil, false
		}
	}
	in.scrollAtEdge()
}

// input holds the gesture together with what its methods need during one frame.
type input struct {
	*gesture
	camera  *camera
	gtx     kit.Context
	th      *kit.Theme
	grid    *crozzle.Grid
	handler Handler
}

func (in input) find(id pointer.ID) int {
	return slices.IndexFunc(in.pointers, func(c contact) bool { return c.id == id })
}

func (in input) press(e pointer.Event) {
	if in.find(e.PointerID) >= 0 {
		return // a second button of the mouse
	}
	in.pointers = append(in.pointers, contact{e.PointerID, e.Position})
	if len(in.pointers) > 1 {
		in.cancelDrag()
		in.dragging = true
		return
	}
	in.start, in.from = e.Position, in.camera.cellAt(e.Position)
	in.to = in.from
	in.dragging = e.Source == pointer.Mouse && e.Buttons != pointer.ButtonPrimary // the other buttons only pan
}

func (in input) cancelDrag() {
	if in.carrying {
		in.carry(in.from)
		in.handler.Drop()
		in.carrying = false
	}
}

func (in input) carry(to crozzle.Cell) {
	in.to = to
	in.handler.Drag(in.from, to)
}

func (in input) drag(e pointer.Event) {
	const slop = 6 // dp that a tap may wander
	i := in.find(e.PointerID)
	if i < 0 {
		return
	}
	if !in.dragging {
		if length(e.Position.Sub(in.start)) < float64(in.gtx.Dp(slop)) {
			return
		}
		in.dragging = true
		in.carrying = in.handler.Grabs(in.from, in.camera.showsAll())
		if in.carrying {
			in.carry(in.from)
		}
	}
	before := in.pointers[i].at
	in.pointers[i].at = e.Position
	switch to := in.camera.cellAt(e.Position); {
	case len(in.pointers) > 1:
		in.pinch(before, e.Position, in.pointers[max(0, 1-i)].at)
	case !in.carrying:
		in.camera.pan(e.Position.Sub(before))
	case to != in.to:
		in.carry(to)
	}
}

// scrollAtEdge pans while something is dragged near the edge of the view, faster as the pointer goes further out.
func (in input) scrollAtEdge() {
	// The zone is in dp. Each second, the view pans by perSecond times the pointer's depth in it.
	const zone, perSecond = 32, 12
	last := in.scrolled
	in.scrolled = time.Time{}
	if !in.carrying {
		return
	}
	at, width := in.pointers[0].at, float32(in.gtx.Dp(zone))
	push := f32.Pt(in.camera.edgeDepth(0, at.X, width), in.camera.edgeDepth(1, at.Y, width))
	if push == (f32.Point{}) {
		return
	}
	in.scrolled = in.gtx.Now
	if !last.IsZero() {
		in.camera.pan(push.Mul(perSecond * float32(in.gtx.Now.Sub(last).Seconds())))
	}
	if to := in.camera.cellAt(at); to != in.to {
		in.carry(to)
	}
	kit.Redraw(in.gtx)
}

// pinch keeps the grid under two fingers, of which one has moved.
func (in input) pinch(before, after, other f32.Point) {
	in.camera.pan(after.Sub(before).Div(2))
	if from, to := length(before.Sub(other)), length(after.Sub(other)); min(from, to) >= 1 {
		in.camera.zoom(to/from, after.Add(other).Div(2))
	}
	kit.Redraw(in.gtx)
}

func (in input) release(e pointer.Event) {
	i := in.find(e.PointerID)
	if i < 0 {
		return
	}
	in.pointers = slices.Delete(in.pointers, i, i+1)
	switch cell := in.from; {
	case in.carrying:
		in.handler.Drop()
	case !in.dragging && in.grid.Contains(cell):
		in.handler.Tap(cell)
	}
	in.carrying, in.dragging = false, len(in.pointers) > 0
}

func (in input) hover(e pointer.Event) {
	var now *crozzle.Cell
	if cell := in.camera.cellAt(e.Position); e.Kind == pointer.Move && !in.th.Touch && in.grid.Contains(cell) {
		now = &cell
	}
	if now == in.hovered || now != nil && in.hovered != nil && *now == *in.hovered {
		return
	}
	in.hovered = now
	in.handler.Hover(now)
}

// scroll zooms for vertical scrolling, and pans for horizontal.
func (in input) scroll(e pointer.Event) {
	// Scrolling by doubling dp doubles the scale, and one event gives at most mostAtOnce doublings.
	const doubling, mostAtOnce = 400, 0.5
	distance := e.Scroll.Mul(in.th.WheelScale)
	in.camera.pan(f32.Pt(-distance.X, 0))
	if distance.Y != 0 {
		doublings := -float64(distance.Y) / float64(in.gtx.Dp(doubling))
		in.camera.zoom(math.Exp2(min(max(doublings, -mostAtOnce), mostAtOnce)), e.Position)
	}
	kit.Redraw(in.gtx)
}

func length(p f32.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }
