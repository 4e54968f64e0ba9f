// Package giofix mends faults in Gio that a program cannot avoid through Gio's own API. docs/gio-faults.md describes
// each, and a test fails when Gio's source no longer has it.
//
// The remedies need no changed copy of Gio, so a plain 'go run' gets them. Some are in [Window]. The others take
// effect when the package is imported, because the linker sends some of Gio's C calls through this package.
package giofix

import (
	"fmt"
	"reflect"
	"runtime"

	"gioui.org/app"
	"gioui.org/io/event"
)

// Window is an [app.Window] that always ends with an [app.DestroyEvent] or an [*app.ClosingEvent]. Its caller must not
// ask for an event after either.
type Window struct {
	app.Window
	created bool
}

// Event waits for the next event.
func (w *Window) Event() event.Event {
	if !w.created {
		w.created = true
		return firstEvent(w.Window.Event)
	}
	allowNextPaste(&w.Window)
	// On Linux, Gio drops its driver before it has sent the DestroyEvent. Asked for that event, it opens a second
	// window, or waits for ever if it cannot. So the event is made here, from the one before.
	switch e := w.Window.Event().(type) {
	case *app.ClosingEvent:
		if err, failed := reflect.TypeAssert[error](private(&w.Window, "gpuErr")); failed {
			w.Window.Event() // closes the window
			return app.DestroyEvent{Err: err}
		}
		return e
	case app.ViewEvent:
		if !e.Valid() && runtime.GOOS == "linux" {
			return app.DestroyEvent{} // the compositor has ended, as it does when the user logs out
		}
		return e
	default:
		return e
	}
}

// firstEvent makes Gio create the window. When Windows refuses one, Gio races with itself, and panics more often than
// it sends the DestroyEvent.
func firstEvent(next func() event.Event) (first event.Event) {
	defer func() {
		if reason := recover(); reason != nil {
			first = app.DestroyEvent{Err: fmt.Errorf("%v", reason)}
		}
	}()
	return next()
}

// private follows a path of unexported fields, through pointers and interfaces, and returns the last in a form that
// can be read and set. It returns the zero Value if the path meets nil or a struct without the field.
func private(window *app.Window, path ...string) reflect.Value {
	value := reflect.ValueOf(window)
	for _, name := range path {
		for value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface {
			value = value.Elem()
		}
		if value.IsValid() {
			value = value.FieldByName(name)
		}
	}
	if !value.IsValid() {
		return value
	}
	return reflect.NewAt(value.Type(), value.Addr().UnsafePointer()).Elem()
}

// allowNextPaste clears the mark that a read of Wayland's clipboard is under way. Gio leaves the mark when the
// clipboard has no text, and then never reads again. Other systems have no such fields.
func allowNextPaste(window *app.Window) {
	if offer := private(window, "driver", "disp", "seat", "clipboard"); offer.IsValid() && offer.IsNil() {
		private(window, "driver", "disp", "readClipClose").SetZero()
	}
}
