package host

import (
	"strings"
	"unicode/utf8"

	"gioui.org/unit"
)

// shortTitle drops a title's last parts until it should fit the title bar that
// Gio draws on Wayland, where a longer one would wrap and cover the menus.
func shortTitle(title string, windowWidth unit.Dp) string {
	const buttons, perLetter = 150, 9 // in dp
	room := max(1, int(windowWidth-buttons)/perLetter)
	for utf8.RuneCountInString(title) > room {
		last := strings.LastIndex(title, " – ")
		if last < 0 {
			return string([]rune(title)[:room-1]) + "…"
		}
		title = title[:last]
	}
	return title
}
