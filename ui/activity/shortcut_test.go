package activity

import (
	"testing"

	"gioui.org/io/key"
)

func TestShortcutsAreWrittenAsTheSystemWritesThem(t *testing.T) {
	for _, c := range []struct {
		shortcut    Shortcut
		want, onMac string
	}{
		{CtrlShift("Z"), "Ctrl+Shift+Z", "⇧⌘Z"},
		{Alt(key.NameReturn), "Alt+Enter", "⌥Enter"},
		{Key(key.NameEscape), "Esc", "Esc"},
	} {
		if OnMac {
			c.want = c.onMac
		}
		if got := c.shortcut.String(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
