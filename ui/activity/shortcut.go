package activity

import (
	"strings"

	"gioui.org/io/key"
)

// Shortcut is a key with its modifiers.
type Shortcut struct {
	Name      key.Name
	Modifiers key.Modifiers
}

// Keys lists shortcuts.
func Keys(shortcuts ...Shortcut) []Shortcut { return shortcuts }

// Key is a key on its own.
func Key(name key.Name) Shortcut { return Shortcut{Name: name} }

// Ctrl is a key with Ctrl, or with Command on macOS.
func Ctrl(name key.Name) Shortcut { return Shortcut{name, key.ModShortcut} }

// CtrlShift is Ctrl with Shift as well.
func CtrlShift(name key.Name) Shortcut { return Shortcut{name, key.ModShortcut | key.ModShift} }

// Alt is a key with Alt.
func Alt(name key.Name) Shortcut { return Shortcut{name, key.ModAlt} }

// OnMac is whether the keys are a Mac's. It depends on Gio and not on the system, so that scripts/test-mac-keys.sh can
// test a Mac's conventions anywhere.
const OnMac = key.ModShortcut == key.ModCommand

// OrOnMac returns the shortcut or, where macOS keeps that one for itself, another.
func (s Shortcut) OrOnMac(other Shortcut) Shortcut {
	if OnMac {
		return other
	}
	return s
}

// keyNames spells out the keys that Gio names with a symbol few people know.
var keyNames = map[key.Name]string{
	key.NameReturn:         "Enter",
	key.NameEnter:          "Keypad Enter",
	key.NameEscape:         "Esc",
	key.NameHome:           "Home",
	key.NameEnd:            "End",
	key.NameDeleteBackward: "Backspace",
	key.NameDeleteForward:  "Delete",
	key.NamePageUp:         "Page Up",
	key.NamePageDown:       "Page Down",
}

// macModifiers are in the order in which a Mac shows them.
var macModifiers = []struct {
	modifier key.Modifiers
	sign     string
}{{key.ModCtrl, "⌃"}, {key.ModAlt, "⌥"}, {key.ModShift, "⇧"}, {key.ModCommand, "⌘"}}

// String returns the shortcut as menus show it, such as "Ctrl+Shift+Z", or "⇧⌘Z" on a Mac.
func (s Shortcut) String() string {
	name, spelt := keyNames[s.Name]
	if !spelt {
		name = string(s.Name)
	}
	if s.Modifiers == 0 {
		return name
	}
	if !OnMac {
		return strings.ReplaceAll(s.Modifiers.String(), "-", "+") + "+" + name
	}
	var signs strings.Builder
	for _, m := range macModifiers {
		if s.Modifiers.Contain(m.modifier) {
			signs.WriteString(m.sign)
		}
	}
	return signs.String() + name
}
