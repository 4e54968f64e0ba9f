package activity

import (
	"testing"

	"gioui.org/io/key"
)

func TestShortcutsAreSpeltOut(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Shortcut{"-", key.ModCtrl | key.ModShift}.format(false), "Ctrl+Shift+-"},
		{Shortcut{"Z", key.ModCommand | key.ModShift}.format(true), "⇧⌘Z"},
		{Key(key.NameEscape).String(), "Esc"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
