package kit

import (
	"slices"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/unit"
)

// Dialog is a box over the screen that takes all input until it is closed. Its
// fields may be changed while it shows.
type Dialog struct {
	Title string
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

	open, focused bool
	list          List
	clicks        Clicks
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

// Show opens a dialog, over any others, and returns it.
func (env *Env) Show(d *Dialog) *Dialog {
	d.open, d.focused = true, false
	env.dialogs = append(slices.DeleteFunc(env.dialogs, func(other *Dialog) bool { return other == d }), d)
	env.Wake()
	return d
}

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

// Dialog returns the dialog on top, or nil.
func (env *Env) Dialog() *Dialog {
	env.dialogs = slices.DeleteFunc(env.dialogs, func(d *Dialog) bool { return !d.open })
	if len(env.dialogs) == 0 {
		return nil
	}
	return env.dialogs[len(env.dialogs)-1]
}

// CloseScreenDialogs closes the dialogs that belong to the screen that is showing.
func (env *Env) CloseScreenDialogs() {
	for _, d := range env.dialogs {
		d.open = d.open && d.AppWide
	}
}

// Dismiss closes the dialog as Esc does.
func (d *Dialog) Dismiss() {
	d.Close()
	if d.OnDismiss != nil {
		d.OnDismiss()
	}
}

// Paragraph is body text that follows a change of theme, for a dialog's Body.
func (env *Env) Paragraph(text string) layout.Widget {
	return func(gtx Context) Dimensions { return env.Theme.Body(text).Layout(gtx) }
}

// Alert tells the user something that they must acknowledge.
func (env *Env) Alert(title, message string) *Dialog {
	return env.Show(&Dialog{Title: title, Body: env.Paragraph(message), Actions: []Action{{Label: "OK", Emphasis: Primary}}})
}

// Present shows something to read, with a Close button.
func (env *Env) Present(title string, body layout.Widget) {
	env.Show(&Dialog{Title: title, Body: body, Actions: []Action{CloseAction()}})
}

// Confirm asks before an action, offering Cancel beside it.
func (env *Env) Confirm(title, message string, action Action) {
	env.Show(&Dialog{Title: title, Body: env.Paragraph(message), Actions: []Action{{Label: "Cancel"}, action}})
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
