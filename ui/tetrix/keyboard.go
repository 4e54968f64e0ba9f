package tetrix

import (
	"slices"
	"unicode"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/ui/kit"
)

// keyboard knows which keys are down, since the system's own repeats look just
// like presses. It outlasts a pause: a key held through one does nothing more.
type keyboard struct{ down []key.Name }

// stroke is a control being pressed or let go.
type stroke struct {
	control control
	down    bool
}

// strokes returns what the frame's keys do.
func (k *keyboard) strokes(gtx kit.Context, keys bindings, live bool) (strokes []stroke) {
	names := []key.Name{key.NameShift, key.NameReturn, key.NameEnter}
	for c := range controls {
		names = append(names, keys.of(c)...)
	}
	switch {
	case live:
		names = append(names, key.NameTab) // taken, so that it does not move the focus to a button
	case !gtx.Focused(nil):
		// The button that has the focus is pressed with these.
		names = slices.DeleteFunc(
			names,
			func(name key.Name) bool { return name == key.NameReturn || name == key.NameSpace },
		)
	}
	var filters []event.Filter
	for _, name := range names {
		filters = append(filters, key.Filter{Name: name, Optional: key.ModShift})
	}
	for _, name := range commandKeys {
		filters = append(filters, key.Filter{Name: name, Optional: ^key.Modifiers(0)})
	}
	for e := range kit.Events(gtx, filters...) {
		if e, ok := e.(key.Event); ok {
			strokes = append(strokes, k.follow(e, keys)...)
		}
	}
	return strokes
}

func (k *keyboard) follow(e key.Event, keys bindings) []stroke {
	switch {
	// Some releases would go unseen: under Ctrl they belong to the shell's
	// shortcuts, and Shift gives a digit or a sign another name.
	case slices.Contains(commandKeys, e.Name):
		return k.lift(keys, func(key.Name) bool { return true })
	case e.State == key.Release:
		return k.lift(
			keys,
			func(name key.Name) bool { return name == e.Name || e.Name == key.NameShift && changesWithShift(name) },
		)
	case e.Name == key.NameShift:
		return append(k.lift(keys, changesWithShift), k.press(keys, e.Name)...)
	default:
		return k.press(keys, e.Name)
	}
}

func changesWithShift(name key.Name) bool { return len(name) == 1 && !unicode.IsLetter(rune(name[0])) }

func (k *keyboard) isDown(name key.Name) bool { return slices.Contains(k.down, name) }

func (k *keyboard) press(keys bindings, name key.Name) []stroke {
	if k.isDown(name) {
		return nil
	}
	k.down = append(k.down, name)
	if name == key.NameReturn || name == key.NameEnter {
		return []stroke{{enterControl, true}}
	}
	if c, _, bound := keys.find(name); bound {
		return []stroke{{c, true}}
	}
	return nil
}

// lift releases the chosen keys, and each control that then has no key down.
func (k *keyboard) lift(keys bindings, chosen func(key.Name) bool) (strokes []stroke) {
	before := k.down
	k.down = slices.DeleteFunc(slices.Clone(before), chosen)
	for _, name := range before {
		if c, _, bound := keys.find(name); bound && !slices.ContainsFunc(keys.of(c), k.isDown) {
			strokes = append(strokes, stroke{control: c})
		}
	}
	return strokes
}
