package kit

import (
	"image"
	"iter"
	"maps"
	"slices"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/widget"
)

// Events yields the frame's events that match any of the filters.
func Events(gtx Context, filters ...event.Filter) iter.Seq[event.Event] {
	return func(yield func(event.Event) bool) {
		for {
			e, ok := gtx.Event(filters...)
			if !ok || !yield(e) {
				return
			}
		}
	}
}

// KeysDown yields the frame's key events that match any of the filters, leaving out releases.
func KeysDown(gtx Context, filters ...event.Filter) iter.Seq[key.Event] {
	return func(yield func(key.Event) bool) {
		for e := range Events(gtx, filters...) {
			if press, ok := e.(key.Event); ok && press.State == key.Press && !yield(press) {
				return
			}
		}
	}
}

// Clicked yields the clicks that a gesture has completed since the last frame.
func Clicked(gtx Context, click *gesture.Click) iter.Seq[gesture.ClickEvent] {
	return func(yield func(gesture.ClickEvent) bool) {
		for e, ok := click.Update(gtx.Source); ok; e, ok = click.Update(gtx.Source) {
			if e.Kind == gesture.KindClick && !yield(e) {
				return
			}
		}
	}
}

// IsPrimaryPress reports whether an event is the press of a finger, or of the mouse's main button alone.
func IsPrimaryPress(e pointer.Event) bool {
	return e.Kind == pointer.Press && (e.Source == pointer.Touch || e.Buttons == pointer.ButtonPrimary)
}

// KeyPresses yields the presses, without modifiers, of the named keys while
// focus has the keyboard's focus, or at any time if focus is nil. Each press is
// followed by another frame.
func KeyPresses(gtx Context, focus event.Tag, names ...key.Name) iter.Seq[key.Name] {
	filters := make([]event.Filter, len(names))
	for i, name := range names {
		filters[i] = key.Filter{Focus: focus, Name: name}
	}
	return func(yield func(key.Name) bool) {
		for press := range KeysDown(gtx, filters...) {
			Redraw(gtx)
			if !yield(press.Name) {
				return
			}
		}
	}
}

// Arrows gives the step that each arrow key takes on a grid, and ArrowKeys lists those keys.
var (
	Arrows = map[key.Name]image.Point{
		key.NameUpArrow: {Y: -1}, key.NameDownArrow: {Y: 1}, key.NameLeftArrow: {X: -1}, key.NameRightArrow: {X: 1},
	}
	ArrowKeys = slices.Collect(maps.Keys(Arrows))
)

// MoveFocus lets the arrow keys move the focus among controls that stand in rows of so many columns. It returns the
// index of the control that the focus went to, or -1.
func MoveFocus(gtx Context, controls []*widget.Clickable, columns int) (reached int) {
	reached = -1
	for i, control := range controls {
		for name := range KeyPresses(gtx, control, ArrowKeys...) {
			next := i + Arrows[name].Y*columns + Arrows[name].X
			if next >= 0 && next/columns <= (len(controls)-1)/columns {
				reached = min(next, len(controls)-1) // the last row may be short
				gtx.Execute(key.FocusCmd{Tag: controls[reached]})
			}
		}
	}
	return reached
}

// Pressed makes the current clip area take the pointer, hiding it from whatever
// lies underneath, and reports whether the area, or one inside it, was pressed.
func Pressed(gtx Context, tag event.Tag) bool {
	pressed := false
	for e := range Events(gtx, pointer.Filter{Target: tag, Kinds: pointer.Press}) {
		if e, ok := e.(pointer.Event); ok && e.Kind == pointer.Press { // Cancel matches every filter
			pressed = true
		}
	}
	event.Op(gtx.Ops, tag)
	return pressed
}

// Focusable makes the current clip area a stop for the Tab key, and reports
// whether it has the focus.
func Focusable(gtx Context, tag event.Tag) bool {
	for range Events(gtx, key.FocusFilter{Target: tag}) {
		continue // asking is what makes the tag focusable
	}
	event.Op(gtx.Ops, tag)
	return gtx.Focused(tag)
}
