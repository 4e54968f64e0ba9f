package tetrix

import (
	"math"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/op/clip"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// Distances are in dp, at the usual sensitivity.
const (
	tapSlop = 10
	tapTime = 400 * time.Millisecond
	// leastStep keeps a drag steady where the cells are tiny.
	leastStep = 18
	// A flick covers flickDistance in the last flickTime before the finger lifts.
	flickDistance = 48
	flickTime     = 140 * time.Millisecond
	// swipeDistance upwards, at any speed, holds the piece.
	swipeDistance = 40
)

// gesture tracks one finger, or the mouse, over the well and around it.
type gesture struct {
	// cell is the side of the well's cells in the last frame, in pixels.
	cell int

	active  bool
	pointer pointer.ID
	// landed ties the gesture to one piece: it ends when that lands.
	landed int
	start  touchPoint
	// anchor is where the next step is measured from.
	anchor f32.Point
	// recent holds the points of the last flickTime.
	recent []touchPoint
	// strayed is set once the finger has gone too far for a tap, and stepped once it has moved the piece.
	strayed, stepped bool
}

// touchPoint is a place, in dp, and when the finger was there.
type touchPoint struct {
	at   f32.Point
	time time.Duration
}

func abs(v float32) float32 { return float32(math.Abs(float64(v))) }

// listen takes the pointer's events from all of the screen that no button covers.
func (g *gesture) listen(gtx kit.Context, cell int) {
	g.cell = cell
	defer clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops).Pop()
	event.Op(gtx.Ops, g)
}

// update turns the frame's pointer events into moves.
func (g *gesture) update(gtx kit.Context, driver *tetrix.Driver, sensitivity int) {
	reach := usualSensitivity / float32(sensitivity)
	for e := range kit.Events(gtx, pointer.Filter{Target: g, Kinds: pointer.Press | pointer.Drag | pointer.Release}) {
		e, ok := e.(pointer.Event)
		if !ok {
			continue
		}
		driver.CatchUp()
		point := touchPoint{e.Position.Div(gtx.Metric.PxPerDp), e.Time}
		switch {
		case e.Kind == pointer.Press && e.Buttons == pointer.ButtonSecondary:
			driver.Do(tetrix.RotateLeft)
		case e.Kind == pointer.Press && e.Buttons == pointer.ButtonTertiary:
			driver.Do(tetrix.HalfTurn)
		case kit.IsPrimaryPress(e) && g.active && g.tapping(point) && driver.Game.Rules.Mode.Modern():
			g.active = false // A second finger has joined the first.
			driver.Do(tetrix.HalfTurn)
		case kit.IsPrimaryPress(e) && !g.active:
			*g = gesture{
				cell: g.cell, active: true, pointer: e.PointerID, landed: driver.Game.Shapes(),
				start: point, anchor: point.at, recent: []touchPoint{point},
			}
		case e.Kind == pointer.Cancel || g.landed != driver.Game.Shapes():
			g.active = false
		case !g.active || e.PointerID != g.pointer:
		case e.Kind == pointer.Drag:
			g.move(point, reach*max(float32(g.cell)/gtx.Metric.PxPerDp, leastStep), driver.Do)
		case e.Kind == pointer.Release:
			g.lift(point, reach, driver.Do)
		}
	}
}

// move steps the piece along with the finger. Each step forgets any drift across
// it, so that a slanting swipe down never shifts the piece.
func (g *gesture) move(to touchPoint, step float32, do func(tetrix.Action)) {
	g.track(to)
	d := to.at.Sub(g.anchor)
	if abs(d.X) > abs(d.Y) {
		for ; abs(to.at.X-g.anchor.X) >= step; g.anchor.Y, g.stepped = to.at.Y, true {
			g.anchor.X += step * d.X / abs(d.X)
			do(towards(d.X))
		}
		return
	}
	for ; to.at.Y-g.anchor.Y >= step; g.anchor.X, g.stepped = to.at.X, true {
		g.anchor.Y += step
		do(tetrix.SoftDrop)
	}
}

func towards(dx float32) tetrix.Action {
	if dx < 0 {
		return tetrix.Left
	}
	return tetrix.Right
}

func (g *gesture) track(point touchPoint) {
	g.recent = append(g.recent, point)
	within := slices.IndexFunc(g.recent, func(p touchPoint) bool { return point.time-p.time <= flickTime })
	g.recent = g.recent[within:]
	d := point.at.Sub(g.start.at)
	g.strayed = g.strayed || max(abs(d.X), abs(d.Y)) > tapSlop
}

// tapping reports whether lifting the finger now would make a tap.
func (g *gesture) tapping(at touchPoint) bool { return !g.strayed && at.time-g.start.time <= tapTime }

// lift ends the gesture. A flick or a swipe must go reach times as far as usual.
func (g *gesture) lift(at touchPoint, reach float32, do func(tetrix.Action)) {
	g.track(at)
	g.active = false
	whole, last := at.at.Sub(g.start.at), at.at.Sub(g.recent[0].at)
	switch {
	case g.tapping(at):
		do(tetrix.RotateRight)
	case last.Y >= reach*flickDistance && last.Y > abs(last.X):
		do(tetrix.HardDrop)
	case -whole.Y >= reach*swipeDistance && -whole.Y > 2*abs(whole.X):
		do(tetrix.Hold)
	case !g.stepped && abs(whole.X) > max(tapSlop, abs(whole.Y)):
		do(towards(whole.X)) // A swipe shorter than a cell still means a move.
	}
}
