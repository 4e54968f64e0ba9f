//go:build linux

package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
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

const recentFiles = `<?xml version="1.0" encoding="UTF-8"?>
<xbel version="1.0" xmlns:bookmark="http://www.freedesktop.org/standards/desktop-bookmarks"
	xmlns:mime="http://www.freedesktop.org/standards/shared-mime-info">
<bookmark href="%s" added="%[2]s" modified="%[2]s" visited="%[2]s"><info><metadata owner="http://freedesktop.org">
<mime:mime-type type="text/plain"/>
<bookmark:applications>
<bookmark:application name="test" exec="test" modified="%[2]s" count="1"/></bookmark:applications>
</metadata></info></bookmark>
</xbel>`

func TestNativeDialogOpensAFile(t *testing.T) {
	u := newUser(t)
	// The dialog starts at its recent files. A typed path would race with its completion.
	file := url.URL{Scheme: "file", Path: u.pets()}
	u.write("recently-used.xbel", fmt.Sprintf(recentFiles, file.String(), time.Now().UTC().Format(time.RFC3339)))
	a := u.start("--game", "crozzle")
	a.press("ctrl+o")
	u.await("the file dialog", func() bool { return len(windows()) == 2 && !a.inFront() })
	closed := func() bool { return len(windows()) == 1 }
	u.await("the file dialog to close", func() bool {
		u.run("xdotool", "key", "Down", "Return") // the list may still be loading
		return within(5*time.Second, closed)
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
		if err := second.Run(); err != nil || !strings.Contains(stderr.String(), "already running") ||
			strings.Contains(stderr.String(), "frame at") {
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

	u.awaitSaved("settings.json", `"game":"tetrix"`)
	a.kill()
	u.start().awaitTitle("Tetrix")
}
