package kit

import (
	"iter"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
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

// KeyPresses yields the presses, without modifiers, of the named keys while
// focus has the keyboard's focus, or at any time if focus is nil. Each press is
// followed by another frame.
func KeyPresses(gtx Context, focus event.Tag, names ...key.Name) iter.Seq[key.Name] {
	filters := make([]event.Filter, len(names))
	for i, name := range names {
		filters[i] = key.Filter{Focus: focus, Name: name}
	}
	return func(yield func(key.Name) bool) {
		for e := range Events(gtx, filters...) {
			if press, ok := e.(key.Event); ok && press.State == key.Press {
				Redraw(gtx)
				if !yield(press.Name) {
					return
				}
			}
		}
	}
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
