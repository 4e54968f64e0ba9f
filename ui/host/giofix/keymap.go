package giofix

import (
	"sync/atomic"
	"unicode"
)

// Under X11 and Wayland, Gio names a key after the character that it types, and sends no event at all if that is not
// in ASCII. This file chooses a better name, and keymap_linux.c gives it to Gio. Windows names keys by their place.

var plainKeys atomic.Bool

// SetPlainKeys turns on or off a mode for games, in which a key has the same name whatever modifiers are held, and a
// key that would have no name takes that of the US keyboard.
func SetPlainKeys(on bool) { plainKeys.Store(on) }

// usKeys is what each key types on a US keyboard, by its XKB keycode.
var usKeys = func() map[uint32]rune {
	keys := map[uint32]rune{}
	rows := map[uint32]string{10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: `\zxcvbnm,./`}
	for first, row := range rows {
		for i, char := range row {
			keys[first+uint32(i)] = char
		}
	}
	return keys
}()

// layout returns what the key with a keycode types when no modifier is held, or 0.
type layout func(keycode uint32) rune

func (l layout) hasLatinLetters() bool {
	for keycode := range usKeys {
		if isLatinLetter(l(keycode)) {
			return true
		}
	}
	return false
}

func isLatinLetter(char rune) bool { return 'a' <= char && char <= 'z' }

// byPlace returns the US character that should name a key, or 0 if the key keeps its own name. typed is the character
// that the key types, and shortcut is whether Ctrl is held.
func byPlace(l layout, keycode uint32, typed rune, shortcut bool) rune {
	us, known := usKeys[keycode]
	switch {
	case plainKeys.Load() && typed > unicode.MaxASCII:
		return us
	case !known || typed <= ' ' || l.hasLatinLetters(): // a virtual keyboard may have Enter or an arrow anywhere
		return 0
	case isLatinLetter(us): // even if the layout has a sign there, as Greek and Hebrew do
		return us
	case typed <= unicode.MaxASCII:
		return 0
	case unicode.IsLetter(typed) && !shortcut: // a letter on a US sign's key must not run that sign's command
		return 0
	default:
		return us
	}
}
