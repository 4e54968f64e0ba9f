package uitest

import (
	"image"
	"slices"
	"time"
	"unicode/utf8"

	"puzzlebox/ui/activity"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
)

// Send delivers raw events, and draws the frames that follow at once.
func (a *App) Send(events ...event.Event) {
	a.Queue(events...)
	a.react()
}

// Queue leaves raw events for the next frame.
func (a *App) Queue(events ...event.Event) { a.router.Queue(events...) }

// Pointer returns an event of the mouse or, on a phone, of a finger.
func (a *App) Pointer(kind pointer.Kind, at image.Point) pointer.Event {
	e := pointer.Event{Kind: kind, Position: layout.FPt(at), Time: time.Duration(a.Now.UnixNano())}
	switch {
	case a.display.Phone:
		e.Source = pointer.Touch
	case kind == pointer.Press:
		e.Buttons = pointer.ButtonPrimary
	}
	return e
}

// Tap clicks or taps a point.
func (a *App) Tap(at image.Point) {
	if !a.display.Phone {
		a.Send(a.Pointer(pointer.Move, at))
	}
	a.Send(a.Pointer(pointer.Press, at))
	a.Send(a.Pointer(pointer.Release, at))
}

// Click clicks or taps what has this label, slowly enough not to be a double click.
func (a *App) Click(label string) {
	a.tb.Helper()
	a.Now = a.Now.Add(250 * time.Millisecond)
	a.Tap(a.Find(label).Centre())
}

// Drag presses at one point, moves in steps to another and lets go.
func (a *App) Drag(from, to image.Point) {
	const steps = 6
	a.Send(a.Pointer(pointer.Press, from))
	for step := 1; step <= steps; step++ {
		move := a.Pointer(pointer.Move, from.Add(to.Sub(from).Mul(step).Div(steps)))
		move.Buttons = a.Pointer(pointer.Press, from).Buttons
		a.Send(move)
	}
	a.Send(a.Pointer(pointer.Release, to))
}

// Scroll turns the wheel at a point, by so many pixels down.
func (a *App) Scroll(at image.Point, pixels int) {
	a.Send(pointer.Event{Kind: pointer.Scroll, Position: layout.FPt(at), Scroll: f32.Pt(0, float32(pixels))})
}

// Press presses and releases each of the keys.
func (a *App) Press(names ...key.Name) {
	for _, name := range names {
		a.Shortcut(activity.Key(name))
	}
}

// Shortcut presses and releases a key with its modifiers. As in a window, a Tab
// that nothing takes moves the focus.
func (a *App) Shortcut(s activity.Shortcut) {
	press := key.Event{Name: s.Name, Modifiers: s.Modifiers, State: key.Press}
	if s.Name == key.NameTab {
		a.tab(press)
	} else {
		a.Send(press)
	}
	a.Send(key.Event{Name: s.Name, Modifiers: s.Modifiers, State: key.Release})
}

func (a *App) tab(press key.Event) {
	a.router.Queue(input.SystemEvent{Event: press})
	if _, taken := a.router.WakeupTime(); !taken {
		direction := key.FocusForward
		if press.Modifiers.Contain(key.ModShift) {
			direction = key.FocusBackward
		}
		a.router.MoveFocus(direction)
		a.router.RevealFocus(image.Rectangle{Max: a.Size()})
	}
	a.react()
}

// Type enters text where the keyboard's focus is, in place of the selection.
func (a *App) Type(text string) {
	selection := a.router.EditorState().Selection.Range
	caret := min(selection.Start, selection.End) + utf8.RuneCountInString(text)
	a.Send(key.EditEvent{Range: selection, Text: text}, key.SelectionEvent{Start: caret, End: caret})
}

// Fill replaces the text of the field with this label.
func (a *App) Fill(label, text string) {
	a.tb.Helper()
	a.Click(label)
	a.Shortcut(activity.Ctrl("A"))
	a.Type(text)
}

// OpenMenu opens a menu or, on a phone, the part of the overflow menu with its commands.
func (a *App) OpenMenu(menu activity.Menu) {
	a.tb.Helper()
	if _, overflow := a.Lookup("Menu"); !overflow {
		// The bar comes first, and a screen may have a button of the same name.
		nodes := a.Nodes()
		title := slices.IndexFunc(nodes, func(n Node) bool { return n.Label == string(menu) })
		if title < 0 {
			a.tb.Fatalf("no %s menu; the screen shows %q", menu, a.Labels())
		}
		a.Tap(nodes[title].Centre())
		return
	}
	a.Click("Menu")
	a.Scroll(a.Nodes()[0].Centre(), a.Size().Y*10) // submenus come last
	if _, submenu := a.Lookup(string(menu)); submenu {
		a.Click(string(menu))
	}
}

// Menu runs a command by pointer: the labels are any submenus, then the command.
func (a *App) Menu(menu activity.Menu, labels ...string) {
	a.tb.Helper()
	a.OpenMenu(menu)
	for _, label := range labels {
		if a.Find(label).Disabled {
			a.tb.Fatalf("%s > %s is disabled", menu, label)
		}
		a.Click(label)
	}
}

// MenuItem returns a command's row as its menu shows it, and closes the menu again.
func (a *App) MenuItem(menu activity.Menu, label string) Node {
	a.tb.Helper()
	a.OpenMenu(menu)
	row := a.Find(label)
	if _, inSubmenu := a.Lookup("Back"); inSubmenu {
		a.Press(key.NameEscape)
	}
	a.Press(key.NameEscape)
	return row
}
