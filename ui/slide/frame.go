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

// frame is a crop that the player moves and resizes by mouse, keyboard or touch.
type frame struct {
	// size is the picture's, in whose pixels the crop is.
	size image.Point
	crop picture.Crop
	// origin and scale place the picture on the screen.
	origin image.Point
	scale  float32

	// grips are the pointers that are down, and before is the crop when they last changed.
	grips  []grip
	before picture.Crop
	// pivot is the corner that stays put, while the opposite one is dragged.
	pivot    image.Point
	pivoting bool
}

// grip is a pointer that is down. Its places are on the screen.
type grip struct {
	id       pointer.ID
	from, at f32.Point
}

// cornersOf lists corners so that the opposite of each is as far from the end.
func cornersOf(r image.Rectangle) []image.Point {
	return []image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max}
}

func (f *frame) toScreen(p image.Point) image.Point {
	return layout.FPt(p).Mul(f.scale).Round().Add(f.origin)
}

func (f *frame) toPicture(p f32.Point) image.Point {
	return p.Sub(layout.FPt(f.origin)).Div(f.scale).Round()
}

func (f *frame) onScreen() image.Rectangle {
	return image.Rectangle{Min: f.toScreen(f.crop.Rect().Min), Max: f.toScreen(f.crop.Rect().Max)}
}

func middle(c picture.Crop) image.Point { return c.Rect().Min.Add(c.Rect().Max).Div(2) }

func (f *frame) largest() int { return min(f.size.X, f.size.Y) }

// zoom is how many times the largest square is larger, in per cent and to the nearest five.
func (f *frame) zoom() int { return 5 * ((20*f.largest() + f.crop.Side/2) / f.crop.Side) }

func (f *frame) setZoom(percent int) {
	percent = max(percent, 100)
	f.crop = f.crop.Resized((100*f.largest()+percent/2)/percent, middle(f.crop), f.size)
}

// add makes the current clip area take the pointer.
func (f *frame) add(gtx kit.Context) {
	event.Op(gtx.Ops, f)
	pointer.CursorGrab.Add(gtx.Ops)
}

func (f *frame) update(gtx kit.Context) {
	const kinds = pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel | pointer.Scroll
	for e := range kit.Events(gtx,
		pointer.Filter{Target: f, Kinds: kinds, ScrollY: pointer.ScrollRange{Min: -kit.Unbounded, Max: kit.Unbounded}},
		key.Filter{Name: "+", Optional: key.ModShift}, key.Filter{Name: "=", Optional: key.ModShift}, key.Filter{Name: "-"},
	) {
		switch e := e.(type) {
		case pointer.Event:
			f.followPointer(gtx, e)
		case key.Event:
			if e.State == key.Press && e.Name == "-" {
				f.setZoom(f.zoom() - zoomStep)
			} else if e.State == key.Press {
				f.setZoom(f.zoom() + zoomStep)
			}
		}
	}
	for name := range kit.KeyPresses(gtx, nil, arrowKeys...) {
		down, across := directions[name].Offset()
		f.crop = f.crop.Moved(image.Pt(across, down).Mul(max(1, f.crop.Side/20)), f.size)
	}
}

func (f *frame) followPointer(gtx kit.Context, e pointer.Event) {
	held := slices.IndexFunc(f.grips, func(g grip) bool { return g.id == e.PointerID })
	switch {
	case e.Kind == pointer.Scroll:
		// A notch's distance differs from one system to the next, so none counts for more than a tenth.
		change := min(max(e.Scroll.Y/float32(gtx.Dp(200)), -0.1), 0.1)
		f.crop = f.crop.Resized(int(math.Round(float64(f.crop.Side)*math.Exp(float64(change)))), middle(f.crop), f.size)
		f.regrip()
	case e.Kind == pointer.Cancel:
		f.grips = nil
	case e.Kind == pointer.Press && held < 0:
		gtx.Execute(pointer.GrabCmd{Tag: f, ID: e.PointerID}) // or a drag would scroll the dialog
		f.grips = append(f.grips, grip{id: e.PointerID, at: e.Position})
		f.takeHold(gtx, e.Position)
		f.regrip()
	case e.Kind == pointer.Drag && held >= 0:
		f.grips[held].at = e.Position
		f.drag()
	case e.Kind == pointer.Release && held >= 0:
		f.grips, f.pivoting = slices.Delete(f.grips, held, held+1), false
		f.regrip()
	}
}

// takeHold finds the corner that a lone press is on. One outside the frame brings the frame there.
func (f *frame) takeHold(gtx kit.Context, at f32.Point) {
	f.pivoting = false
	if len(f.grips) > 1 {
		return
	}
	square, corners := f.onScreen(), cornersOf(f.crop.Rect())
	reach := float32(min(gtx.Dp(cornerReach), square.Dx()/3))
	for i, corner := range cornersOf(square) {
		if length(at.Sub(layout.FPt(corner))) <= reach {
			f.pivot, f.pivoting = corners[len(corners)-1-i], true
			return
		}
	}
	if !at.Round().In(square) {
		f.crop = f.crop.Moved(f.toPicture(at).Sub(middle(f.crop)), f.size)
	}
}

func (f *frame) regrip() {
	f.before = f.crop
	for i := range f.grips {
		f.grips[i].from = f.grips[i].at
	}
}

func (f *frame) drag() {
	first := f.grips[0]
	travel := first.at.Sub(first.from).Div(f.scale)
	switch {
	case len(f.grips) > 1:
		second := f.grips[1]
		spread := length(first.at.Sub(second.at)) / max(1, length(first.from.Sub(second.from)))
		travel = travel.Add(second.at.Sub(second.from).Div(f.scale)).Div(2)
		f.crop = f.before.Resized(int(float32(f.before.Side)*spread), middle(f.before), f.size).
			Moved(travel.Round(), f.size)
	case f.pivoting:
		if f.pivot.X > f.before.Left {
			travel.X = -travel.X
		}
		if f.pivot.Y > f.before.Top {
			travel.Y = -travel.Y
		}
		f.crop = f.before.Resized(f.before.Side+int((travel.X+travel.Y)/2), f.pivot, f.size)
	default:
		f.crop = f.before.Moved(travel.Round(), f.size)
	}
}

func length(p f32.Point) float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }
