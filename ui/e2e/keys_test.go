//go:build linux

package e2e

import (
	"image"
	"strings"
	"testing"
)

// keycodes has the X server's number for each key, by what it is on a US keyboard.
var keycodes = strings.NewReplacer(strings.Fields(
	"ctrl 37  shift 50  , 59  q 24  w 25  e 26  y 29  [ 34  a 38  f 41  ; 47  z 52  c 54  v 55  n 57  = 21")...)

// pressByPlace presses the keys that a US keyboard names so, whatever they are on the layout.
func (a *app) pressByPlace(keys string) {
	a.Helper()
	a.press(append([]string{"--delay", "100"}, strings.Fields(keycodes.Replace(keys))...)...)
}

func (u user) useLayout(layouts string) {
	u.Helper()
	u.run("xdotool", "key", "shift") // the first use of xdotool's keyboard would undo the layout
	u.run("setxkbmap", layouts)
	u.Cleanup(func() { u.run("setxkbmap", "us") })
}

func TestKeysWorkOnAnyLayout(t *testing.T) {
	for _, layout := range []struct{ name, a, w, typing, typed string }{
		{"ru,us", "a", "w", "w shift+y [", "цНх"},
		{"gr", "a", "w", "y ; a", "υά"},
		{"il", "a", "w", "a y", "שט"},
		{"fr", "q", "z", "q w [ e", "azê"},
		{"de", "a", "w", "y [ = e", "züé"},
	} {
		t.Run(layout.name, func(t *testing.T) {
			u := newUser(t)
			u.useLayout(layout.name)
			a := u.start("--game", "crosswords")
			a.pressByPlace(layout.typing + " ctrl+" + layout.a + " ctrl+c")
			u.await(layout.typed+" on the clipboard", func() bool {
				// It fails while there is none. With its usual target xclip would then ask for STRING, and
				// wait for ever if the window had copied meanwhile: Gio does not answer for a target that it lacks.
				text, _ := child("xclip", "-o", "-selection", "clipboard", "-t", "text/plain;charset=utf-8").Output()
				return string(text) == layout.typed
			})
			a.pressByPlace("ctrl+" + layout.w)
			u.await("Home", func() bool { return windows()[a.window] == "Puzzlebox" })

			u.launch(u.command("--game", "twins"))
			a.awaitTitle("Twins")
			a.pressByPlace("n") // Show Numbers
			u.awaitSaved("twins-options.json", `"numbers":true`)
		})
	}
}

func TestAGamesKeysActWhateverIsHeldAndWhateverTheyType(t *testing.T) {
	// On a German keyboard these keys type ";", "ö" and an accent.
	for keys, hardDrop := range map[string]string{"shift+,": ",", ";": ";", "=": "="} {
		t.Run(keys, func(t *testing.T) {
			u := newUser(t)
			u.useLayout("de")
			bindings := `[["←"],["→"],["↓"],["` + hardDrop + `"],["↑"],["Z"],["C"],["A"],["P"],["R"]]`
			u.write("puzzlebox/tetrix-options.json", `{"version":2,"data":{"keys":`+bindings+`}}`)
			a := u.start("--game", "tetrix")
			a.press("Return")
			u.awaitSaved("tetrix-game.json", `"score":0`)
			a.pressByPlace(keys)
			u.awaitMatch("tetrix-game.json", `"score":[1-9]`)
		})
	}
}

func TestF11FillsTheScreenAndGivesTheWindowBack(t *testing.T) {
	u := newUser(t)
	a := u.start()
	windowed, screen := a.place(150, 100, 900, 640), image.Rect(0, 0, screenWidth, screenHeight)
	a.press("F11")
	a.awaitBounds(screen)
	a.press("2")
	a.awaitTitle("Twins")
	a.press("F11")
	a.awaitBounds(windowed)

	a.press("F11")
	a.awaitBounds(screen)
	a.exit()
	u.start().awaitBounds(windowed)
}
