package tetrix

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gioui.org/io/key"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
)

// control is something a key can do: one of the game's actions, pausing or restarting.
type control = tetrix.Action

const (
	pauseControl   = tetrix.HalfTurn + 1
	restartControl = pauseControl + 1
	controls       = restartControl + 1
	// enterControl starts and resumes. Its key can't be changed.
	enterControl = controls
)

var controlNames = [controls]string{
	tetrix.Left:        "Move left",
	tetrix.Right:       "Move right",
	tetrix.SoftDrop:    "Soft drop",
	tetrix.HardDrop:    "Hard drop",
	tetrix.RotateRight: "Rotate right",
	tetrix.RotateLeft:  "Rotate left",
	tetrix.Hold:        "Hold",
	tetrix.HalfTurn:    "Half turn",
	pauseControl:       "Pause",
	restartControl:     "Restart a race",
}

// bindings gives each control up to two keys. Those that are stored give each at least one.
type bindings [controls][2]key.Name

var defaultBindings = bindings{
	tetrix.Left: {key.NameLeftArrow}, tetrix.Right: {key.NameRightArrow},
	tetrix.SoftDrop: {key.NameDownArrow}, tetrix.HardDrop: {key.NameSpace},
	tetrix.RotateRight: {key.NameUpArrow, "X"}, tetrix.RotateLeft: {"Z"}, tetrix.Hold: {"C"}, tetrix.HalfTurn: {"A"},
	pauseControl: {"P"}, restartControl: {"R"},
}

// reservedKeys mean the same throughout the app, or belong to the system.
var reservedKeys = []key.Name{
	key.NameReturn, key.NameEnter, key.NameEscape, key.NameBack, key.NameTab, key.NameF1, key.NameF10, key.NameF11,
	key.NameAlt, key.NameSuper, key.NameCommand,
}

func keyLabel(name key.Name) string { return activity.Key(name).String() }

// of returns a control's keys.
func (b bindings) of(c control) []key.Name {
	return slices.DeleteFunc(b[c][:], func(name key.Name) bool { return name == "" })
}

// all returns every key that is bound.
func (b bindings) all() (names []key.Name) {
	for c := range controls {
		names = append(names, b.of(c)...)
	}
	return names
}

// in returns the bindings without the controls that a mode lacks.
func (b bindings) in(mode tetrix.Mode) bindings {
	if !mode.Modern() {
		clear(b[tetrix.Hold][:])
		clear(b[tetrix.HalfTurn][:])
	}
	if !mode.Race() {
		clear(b[restartControl][:])
	}
	return b
}

// find returns the control that a key works, and which of its two keys it is.
func (b bindings) find(name key.Name) (c control, slot int, ok bool) {
	for c := range controls {
		if slot := slices.Index(b[c][:], name); slot >= 0 && name != "" {
			return c, slot, true
		}
	}
	return 0, 0, false
}

// with returns the bindings with one key changed, or removed if name is empty. A control that had the new key gets
// the old one in exchange. If there was no old one, and that leaves it with none, it gets a free key.
func (b bindings) with(c control, slot int, name key.Name) (bindings, error) {
	if other, otherSlot, taken := b.find(name); taken {
		b[other][otherSlot] = b[c][slot]
	}
	b[c][slot] = name
	b = b.completed()
	return b, b.check()
}

// completed gives each control that has no key its usual one or, if that is taken, a letter that is not.
func (b bindings) completed() bindings {
	// There are more of these than the other controls can hold.
	spare := []key.Name{"V", "B", "F", "G", "H", "N", "M", "T", "Y", "U", "Q", "W", "E", "S", "D", "I", "O", "J", "K"}
	for c := range controls {
		for _, name := range append(defaultBindings.of(c), spare...) {
			if _, _, taken := b.find(name); !taken && len(b.of(c)) == 0 {
				b[c][0] = name
			}
		}
	}
	return b
}

func (b bindings) check() error {
	const longestName = 16
	var seen []key.Name
	for c := range controls {
		if len(b.of(c)) == 0 {
			return fmt.Errorf("%q would be left with no key", controlNames[c])
		}
		for _, name := range b.of(c) {
			switch {
			case len(name) > longestName:
				return errors.New("a key is unknown")
			case slices.Contains(reservedKeys, name) || slices.Contains(seen, name):
				return fmt.Errorf("%s already has another use", keyLabel(name))
			}
			seen = append(seen, name)
		}
	}
	return nil
}

// uses returns rows for the sheet of shortcuts. Pause is listed with the Play menu.
func (b bindings) uses() []activity.KeyUse {
	uses := []activity.KeyUse{{Action: "Start a game", Keys: keyLabel(key.NameReturn)}}
	for c := range controls {
		if c != pauseControl && len(b.of(c)) > 0 {
			uses = append(uses, activity.KeyUse{Action: controlNames[c], Keys: b.label(c)})
		}
	}
	return uses
}

// label names a control's keys: "↑ or X".
func (b bindings) label(c control) string {
	var labels []string
	for _, name := range b.of(c) {
		labels = append(labels, keyLabel(name))
	}
	return strings.Join(labels, " or ")
}

// first names a control's first key.
func (b bindings) first(c control) string { return keyLabel(b.of(c)[0]) }
