//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// pets copies the sample crozzle and its two files to the user's folder.
func (u user) pets() string {
	u.Helper()
	dir := filepath.Join(u.home, "my crozzles")
	if err := os.CopyFS(dir, os.DirFS("../../testdata/crozzle")); err != nil {
		u.Fatal(err)
	}
	return filepath.Join(dir, "pets.txt")
}

const petsTitle = "pets.txt – Score: 84"

func TestWindowOpensAFileAndFollowsIt(t *testing.T) {
	u := newUser(t)
	a := u.start(u.pets())
	a.awaitTitle(petsTitle)
	u.write("my crozzles/pets-words.txt", "OTHER,WORDS")
	a.awaitTitle("INVALID")
}

func TestNativeDialogOpensAFile(t *testing.T) {
	u := newUser(t)
	path := u.pets()
	a := u.start("--game", "crozzle")
	a.press("ctrl+o")
	u.await("the file dialog", func() bool { return len(windows()) == 2 && !a.inFront() })
	u.run("xdotool", "type", "--delay", "25", path)
	// The dialog ignores Enter until it has looked the name up.
	u.await("the file dialog to close", func() bool {
		if len(windows()) == 1 {
			return true
		}
		u.run("xdotool", "key", "Return", "sleep", "0.5")
		return false
	})
	a.awaitTitle(petsTitle)
}

func TestSecondLaunchHandsOverAndOpensNoWindow(t *testing.T) {
	u := newUser(t)
	u.pets()
	a := u.start()
	u.run("xdotool", "windowminimize", "--sync", a.window)

	for _, launch := range []struct{ argument, title string }{
		{"my crozzles/pets.txt", petsTitle},
		{"--game=tetrix", "Tetrix"},
	} {
		second := u.command(launch.argument)
		var stderr strings.Builder
		second.Stderr = &stderr
		if err := second.Run(); err != nil || !strings.Contains(stderr.String(), "already running") || strings.Contains(stderr.String(), "frame at") {
			t.Fatalf("the second launch: %v, %q", err, stderr.String())
		}
		a.awaitTitle(launch.title)
		u.await("the window to come to the front", a.inFront)
		if open := windows(); len(open) != 1 {
			t.Fatalf("the windows are %q", open)
		}
	}

	check := u.command("check", "my crozzles/pets.txt")
	check.Env = append(check.Env, "DISPLAY=")
	if output, err := check.CombinedOutput(); err != nil || !strings.Contains(string(output), "84") {
		t.Errorf("check, while the window is open: %v, %s", err, output)
	}

	u.awaitSaved("settings.json", "tetrix")
	a.kill()
	u.start().awaitTitle("Tetrix")
}
