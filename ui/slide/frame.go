package slide

import (
	"image"
	"math"
	"slices"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/picture"
	"puzzlebox/ui/kit"
)

const (
	// zoomStep is in per cent.
	zoomStep = 25
	// cornerReach is how near a press must be to a corner to take hold of it.
	cornerReach unit.Dp = 24
)

// frame is a crop that the player moves, resizes and turns by mouse, keyboard or touch.
type frame struct {
	// size is that of the picture, turned as the crop says.
	size image.Point
	crop picture.Crop

	// pointers are those that are down. A drag is measured from the moment when the last one went down or up, and
	// dragStart is the crop at that moment.
	pointers  []heldPointer
	dragStart picture.Crop
	// resizing is set while a corner is dragged, and anchor is the opposite corner, which stays where it is.
	resizing bool
	anchor   image.Point
}

// heldPointer is a finger or mouse button that is down. Its positions are in the picture's pixels.
type heldPointer struct {
	id       pointer.ID
	from, at f32.Point
}

// viewport says where a picture is on the screen, and how many of the screen's pixels one of its own covers.
type viewport struct {
	origin image.Point
	scale  float32
}

func (v viewport) toScreen(r image.Rectangle) image.Rectangle {
	scaled := func(p image.Point) image.Point { return layout.FPt(p).Mul(v.scale).Round() }
	return image.Rectangle{Min: scaled(r.Min), Max: scaled(r.Max)}.Add(v.origin)
}

func (v viewport) toPicture(p f32.Point) f32.Point { return p.Sub(layout.FPt(v.origin)).Div(v.scale) }

// cornersOf lists a rectangle's corners in reading order, so corner i is opposite corner 3-i.
func cornersOf(r image.Rectangle) []image.Point {
	return []image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
}

func middle(c picture.Crop) image.Point { return c.Rect().Min.Add(c.Rect().Max).Div(2) }

func (f *frame) largestSide() int { return min(f.size.X, f.size.Y) }

// zoom returns the magnification in per cent, to the nearest five. The largest square that fits is 100.
func (f *frame) zoom() int { return 5 * ((20*f.largestSide() + f.crop.Side/2) / f.crop.Side) }

func (f *frame) setZoom(percent int) {
	percent = max(percent, 100)
	f.crop = f.crop.Resized((100*f.largestSide()+percent/2)/percent, middle(f.crop), f.size)
}

// turn gives the picture a quarter turn clockwise. It ends any drag, whose positions would no longer fit.
func (f *frame) turn() { *f = frame{size: image.Pt(f.size.Y, f.size.X), crop: f.crop.Turned(f.size)} }

// listen takes the keys, and the pointer in the current clip area. As with every control, they take effect after the
// layout.
func (f *frame) listen(gtx kit.Context, view viewport) {
	event.Op(gtx.Ops, f)
	pointer.CursorGrab.Add(gtx.Ops)
	pointers := pointer.Filter{
		Target: f, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel | pointer.Scroll,
		ScrollY: pointer.ScrollRange{Min: -kit.Unbounded, Max: kit.Unbounded},
	}
	// The plus sign is on the key of the equals sign, with Shift, on many keyboards.
	plus, equals := key.Filter{Name: "+", Optional: key.ModShift}, key.Filter{Name: "=", Optional: key.ModShift}
	for e := range kit.Events(gtx, pointers, plus, equals) {
		switch e := e.(type) {
		case pointer.Event:
			if e.Kind == pointer.Press {
				gtx.Execute(pointer.GrabCmd{Tag: f, ID: e.PointerID}) // otherwise a drag would scroll the dialog
			}
			kit.AfterLayout(gtx, func() { f.handlePointer(e, view, gtx.Metric) })
		case key.Event:
			if e.State == key.Press {
				kit.AfterLayout(gtx, func() { f.handleKey(e.Name) })
			}
		}
	}
	for name := range kit.KeyPresses(gtx, nil, append([]key.Name{"-", "T"}, kit.ArrowKeys...)...) {
		kit.AfterLayout(gtx, func() { f.handleKey(name) })
	}
}

func (f *frame) handleKey(name key.Name) {
	switch name {
	case "+", "=":
		f.setZoom(f.zoom() + zoomStep)
	case "-":
		f.setZoom(f.zoom() - zoomStep)
	case "T":
		f.turn()
	default:
		f.crop = f.crop.Moved(kit.Arrows[name].Mul(max(1, f.crop.Side/20)), f.size)
	}
}

func (f *frame) handlePointer(e pointer.Event, view viewport, metric unit.Metric) {
	at := view.toPicture(e.Position)
	held := slices.IndexFunc(f.pointers, func(p heldPointer) bool { return p.id == e.PointerID })
	switch {
	case e.Kind == pointer.Scroll:
		// Systems differ in how far one notch of the wheel scrolls, so a notch changes the size by a tenth at most.
		change := min(max(e.Scroll.Y/float32(metric.Dp(200)), -0.1), 0.1)
		side := math.Round(float64(f.crop.Side) * math.Exp(float64(change)))
		f.crop = f.crop.Resized(int(side), middle(f.crop), f.size)
		f.restartDrag()
	case e.Kind == pointer.Cancel:
		f.pointers = nil
	case e.Kind == pointer.Press && held < 0:
		f.pointers, f.resizing = append(f.pointers, heldPointer{id: e.PointerID, at: at}), false
		if len(f.pointers) == 1 {
			f.press(at, float32(metric.Dp(cornerReach))/view.scale)
		}
		f.restartDrag()
	case e.Kind == pointer.Drag && held >= 0:
		f.pointers[held].at = at
		f.drag()
	case e.Kind == pointer.Release && held >= 0:
		f.pointers, f.resizing = slices.Delete(f.pointers, held, held+1), false
		f.restartDrag()
	}
}

// press starts resizing if it is within reach of a corner. Elsewhere outside the frame, it brings the frame there.
func (f *frame) press(at f32.Point, reach float32) {
	reach = min(reach, float32(f.crop.Side)/3) // a small frame keeps a middle by which it can be moved
	corners := cornersOf(f.crop.Rect())
	for i, corner := range corners {
		if length(at.Sub(layout.FPt(corner))) <= reach {
			f.anchor, f.resizing = corners[3-i], true
			return
		}
	}
	if !at.Round().In(f.crop.Rect()) {
		f.crop = f.crop.Moved(at.Round().Sub(middle(f.crop)), f.size)
	}
}

func (f *frame) restartDrag() {
	f.dragStart = f.crop
	for i := range f.pointers {
		f.pointers[i].from = f.pointers[i].at
	}
}

func (f *frame) drag() {
	first, start := f.pointers[0], f.dragStart
	moved := first.at.Sub(first.from)
	switch {
	case len(f.pointers) > 1: // a pinch
		second := f.pointers[1]
		spread := length(first.at.Sub(second.at)) / max(1, length(first.from.Sub(second.from)))
		moved = moved.Add(second.at.Sub(second.from)).Div(2)
		f.crop = start.Resized(int(float32(start.Side)*spread), middle(start), f.size).Moved(moved.Round(), f.size)
	case f.resizing: // moving away from the anchor enlarges the frame
		if f.anchor.X > start.Left {
			moved.X = -moved.X
		}
		if f.anchor.Y > start.Top {
			moved.Y = -moved.Y
		}
		f.crop = start.Resized(start.Side+int((moved.X+moved.Y)/2), f.anchor, f.size)
	default:
		f.crop = start.Moved(moved.Round(), f.size)
	}
}

func length(p f32.Point) float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }
