package kit

import (
	"slices"
	"time"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"
)

// Dialog is a box over the screen that takes all input until it is closed. Its
// fields may be changed while it shows.
type Dialog struct {
	Title string
	// Header, if given, goes under the title, and both stay in view while the body scrolls, if there is room.
	Header layout.Widget
	// Body is laid out in every frame, and scrolls when it is too tall.
	Body layout.Widget
	// Actions are the buttons at the bottom, from left to right.
	Actions []Action
	// Width is 420 if left out. Height, if given, fixes the size. Both shrink to fit the window.
	Width, Height unit.Dp
	// Focus, if given, has the keyboard's focus at first: a *widget.Editor, say.
	Focus event.Tag
	// OnDismiss is called when Esc or Back closes the dialog.
	OnDismiss func()
	// AppWide keeps the dialog open when the screen under it changes.
	AppWide bool
	// Transient lets any key, or a click anywhere but on a button, close the dialog.
	Transient bool

	// focused is set once the dialog has taken the keyboard's focus, in its first frame.
	open, focused bool
	list          List
	// anywhere takes the clicks that close a Transient dialog.
	anywhere gesture.Click
	shownAt  time.Time
	clicks   Clicks
	// bodyTop is how far the body is below the top of what scrolls.
	bodyTop int
}

// Action is one of a dialog's buttons. Enter presses the Primary one.
type Action struct {
	Label    string
	Emphasis Emphasis
	// Disabled, if given, is asked in every frame.
	Disabled func() bool
	// Run may be nil. The dialog closes first, unless KeepOpen is set.
	Run      func()
	KeepOpen bool
}

// CloseAction is the button of a dialog that asks nothing.
func CloseAction() Action { return Action{Label: "Close", Emphasis: Primary} }

// Close closes the dialog. It does nothing to a nil or closed one.
func (d *Dialog) Close() {
	if d != nil {
		d.open = false
	}
}

// Open reports whether the dialog is showing, or waiting under another.
func (d *Dialog) Open() bool { return d != nil && d.open }

// Reveal scrolls as little as it takes to show the part of the body between two heights, in pixels.
func (d *Dialog) Reveal(top, bottom int) {
	offset := &d.list.list.Position.Offset
	if top == 0 {
		top = -d.bodyTop // with the title
	}
	*offset = min(max(*offset, d.bodyTop+bottom-d.list.height), d.bodyTop+top)
}

// Dismiss closes the dialog as Esc does.
func (d *Dialog) Dismiss() {
	d.Close()
	if d.OnDismiss != nil {
		d.OnDismiss()
	}
}

func (a Action) disabled() bool { return a.Disabled != nil && a.Disabled() }

func (d *Dialog) perform(a Action) {
	if !d.open || a.disabled() {
		return
	}
	if !a.KeepOpen {
		d.Close()
	}
	if a.Run != nil {
		a.Run()
	}
}

// Dialogs is a stack of open dialogs. The zero value is empty.
type Dialogs struct{ stack []*Dialog }

// Push opens a dialog, over any others.
func (s *Dialogs) Push(d *Dialog) {
	d.open, d.focused = true, false
	s.stack = append(slices.DeleteFunc(s.stack, func(other *Dialog) bool { return other == d }), d)
}

// Top returns the dialog on top, or nil.
func (s *Dialogs) Top() *Dialog {
	s.stack = slices.DeleteFunc(s.stack, func(d *Dialog) bool { return !d.open })
	if len(s.stack) == 0 {
		return nil
	}
	return s.stack[len(s.stack)-1]
}

// CloseScreen closes all but those that are AppWide.
func (s *Dialogs) CloseScreen() {
	for _, d := range s.stack {
		d.open = d.open && d.AppWide
	}
}
