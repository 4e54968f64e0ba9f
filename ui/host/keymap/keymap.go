// Package keymap makes keys work on any layout under X11 and Wayland, once it is imported.
//
// Gio sends no event at all for a key whose symbol is not in ASCII, and has no
// hook for it. So the linker passes three of its calls of libxkbcommon's public
// functions through xkb_linux.c. Windows names keys by their place already.
package keymap

import "unicode"

// usKeys is what each key types on a US keyboard, by its XKB keycode.
var usKeys = func() map[uint32]rune {
	keys := map[uint32]rune{}
	for first, row := range map[uint32]string{10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 51: `\zxcvbnm,./`} {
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

// byPlace returns the US character that should name a key, or 0 if the key
// keeps its own name. The key types the given character, unless shortcut says
// that Ctrl is held.
func byPlace(l layout, keycode uint32, typed rune, shortcut bool) rune {
	us, known := usKeys[keycode]
	switch {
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
