package host

import (
	"testing"

	"gioui.org/unit"
)

func TestShortTitle(t *testing.T) {
	const title = "Corners – Level 2 – Puzzlebox"
	for width, want := range map[unit.Dp]string{800: title, 360: "Corners – Level 2", 250: "Corners", 190: "Cor…", 0: "…"} {
		if got := shortTitle(title, width); got != want {
			t.Errorf("at %v dp: got %q, want %q", width, got, want)
		}
	}
}
