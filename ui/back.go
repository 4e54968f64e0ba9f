package ui

import (
	"iter"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/ui/kit"
)

// backKeys reads Esc and a phone's Back. A held Esc counts once, since each of its repeats would go back another step.
type backKeys struct{ escapeDown bool }

// presses yields the frame's presses. Back is left to the system unless it is wanted.
func (b *backKeys) presses(gtx kit.Context, wantBack bool) iter.Seq[key.Name] {
	filters := []event.Filter{key.Filter{Name: key.NameEscape, Optional: ^key.Modifiers(0)}}
	if wantBack {
		filters = append(filters, key.Filter{Name: key.NameBack})
	}
	return func(yield func(key.Name) bool) {
		for e := range kit.Events(gtx, filters...) {
			stroke, ok := e.(key.Event)
			if !ok {
				continue
			}
			if !b.isNewPress(stroke) {
				continue
			}
			kit.Redraw(gtx)
			if !yield(stroke.Name) {
				return
			}
		}
	}
}

// isNewPress reports whether an event is a new press. Android sends no release of Back.
func (b *backKeys) isNewPress(e key.Event) bool {
	pressed, repeated := e.State == key.Press, false
	if e.Name == key.NameEscape {
		repeated, b.escapeDown = b.escapeDown, pressed
	}
	return pressed && !repeated && e.Modifiers&^(key.ModShift|key.ModCtrl) == 0
}
