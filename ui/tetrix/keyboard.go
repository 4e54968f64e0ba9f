package tetrix

import (
	"slices"
	"strings"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// keyboard tracks which keys are down, because the system's auto-repeat looks just like a new press. It is kept
// through a pause, so that a key held all that time does not act again.
type keyboard struct{ down []key.Name }

// stroke is a control being pressed or released.
type stroke struct {
	control control
	down    bool
}

const anyModifiers = ^key.Modifiers(0)

// Gio names a key by the character that it types, which Shift changes. The host undoes that on Linux, and Windows
// names keys by their place. A Mac offers neither, so there a US keyboard's signs are paired by these two rows.
const (
	plainSigns   = "`1234567890-=[]\\;',./"
	shiftedSigns = `~!@#$%^&*()_+{}|:"<>?`
)

// counterpart returns the sign that stands in one row where name stands in the other.
func counterpart(name key.Name, from, to string) (other key.Name, found bool) {
	if i := strings.Index(from, string(name)); i >= 0 && len(name) == 1 {
		return key.Name(to[i : i+1]), true
	}
	return name, false
}

// strokes reads the frame's keys, and returns what they do.
func (k *keyboard) strokes(gtx kit.Context, keys bindings, live bool) (strokes []stroke) {
	names := append(keys.all(), key.NameReturn, key.NameEnter, key.NameShift, key.NameCommand)
	held := key.ModShift | key.ModCtrl // Alt with a letter opens a menu, unless the game is live.
	switch {
	case live:
		names, held = append(names, key.NameTab), anyModifiers // Tab would move the focus to a button.
	case !gtx.Focused(nil):
		pressesButton := func(name key.Name) bool { return name == key.NameReturn || name == key.NameSpace }
		names = slices.DeleteFunc(names, pressesButton)
	}
	var filters []event.Filter
	for _, name := range names {
		filters = append(filters, key.Filter{Name: name, Optional: held})
		if shifted, found := counterpart(name, plainSigns, shiftedSigns); found {
			filters = append(filters, key.Filter{Name: shifted, Required: key.ModShift, Optional: held})
		}
	}
	for e := range kit.Events(gtx, filters...) {
		if e, ok := e.(key.Event); ok {
			strokes = append(strokes, k.translate(e, keys)...)
		}
	}
	return strokes
}

func (k *keyboard) translate(e key.Event, keys bindings) []stroke {
	if _, _, bound := keys.find(e.Name); !bound {
		e.Name, _ = counterpart(e.Name, shiftedSigns, plainSigns)
	}
	strokes := k.release(keys, func(name key.Name) bool {
		// A Mac reports no release under Command, nor that of a sign which Shift has renamed since it was pressed.
		renamed := activity.OnMac && e.Name == key.NameShift && strings.Contains(plainSigns, string(name))
		return e.Name == key.NameCommand || renamed || e.Name == name && e.State == key.Release
	})
	if e.State == key.Release || k.isDown(e.Name) {
		return strokes
	}
	k.down = append(k.down, e.Name)
	if c, _, bound := keys.find(e.Name); bound {
		return append(strokes, stroke{c, true})
	}
	if e.Name == key.NameReturn || e.Name == key.NameEnter {
		return append(strokes, stroke{enterControl, true})
	}
	return strokes
}

func (k *keyboard) isDown(name key.Name) bool { return slices.Contains(k.down, name) }

// release lets go of the chosen keys, and of each control that then has no key down.
func (k *keyboard) release(keys bindings, chosen func(key.Name) bool) (strokes []stroke) {
	before := k.down
	k.down = slices.DeleteFunc(slices.Clone(before), chosen)
	for _, name := range before {
		if c, _, bound := keys.find(name); bound && !slices.ContainsFunc(keys.of(c), k.isDown) {
			strokes = append(strokes, stroke{control: c})
		}
	}
	return strokes
}
