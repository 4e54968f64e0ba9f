//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestPlaceSurvivesRestartsAndKill(t *testing.T) {
	u := newUser(t)
	a := u.start()
	want := a.place(213, 87, 801, 603)
	for range 2 {
		a.exit()
		a = u.start()
		a.awaitBounds(want)
	}
	want = a.place(340, 150, 700, 560)
	a.kill()
	u.start().awaitBounds(want)
}

func TestWindowOffEveryScreenComesBack(t *testing.T) {
	u := newUser(t)
	saved := `{"version":1,"data":{"positioned":true,"left":9000,"top":-500,"width":800,"height":600}}`
	u.write("puzzlebox/window.json", saved)
	a := u.start()
	u.awaitSaved("window.json", `"top":0`)
	if bounds := a.bounds(); !bounds.In(image.Rect(0, 0, screenWidth, screenHeight)) {
		t.Errorf("the window is at %v", bounds)
	}
}

func TestMaximisedWindowRemembersItsEarlierPlace(t *testing.T) {
	u := newUser(t)
	a := u.start()
	want := a.place(100, 120, 800, 600)
	u.run("wmctrl", "-ir", a.window, "-b", "add,maximized_vert,maximized_horz")
	u.awaitSaved("window.json", `"maximised":true`)
	a.exit()

	a = u.start()
	u.await("the window to be maximised", func() bool { return a.bounds().Dx() == screenWidth })
	u.run("wmctrl", "-ir", a.window, "-b", "remove,maximized_vert,maximized_horz")
	a.awaitBounds(want)
}

func TestTerminatedAppSavesAndExits(t *testing.T) {
	u := newUser(t)
	a := u.start()
	icon := u.run("xprop", "-id", a.window, "-len", "16", "32c", "_NET_WM_ICON")
	if !strings.Contains(icon, "128, 128") {
		t.Errorf("the window's icon is %q", icon)
	}
	if err := a.process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := a.process.Wait(); err != nil {
		t.Fatal(err)
	}
	u.awaitSaved("window.json", `"positioned":true`)
}

func TestIdleWindowDrawsNoFrames(t *testing.T) {
	a := newUser(t).start()
	a.await("two seconds without a frame", func() bool {
		before := a.frames()
		time.Sleep(2 * time.Second)
		return a.frames() == before
	})
}

func (u user) write(name, content string) {
	u.Helper()
	path := filepath.Join(u.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		u.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.Fatal(err)
	}
}

func TestClassicCornersFixesTheWindowAndGivesItBack(t *testing.T) {
	u := newUser(t)
	a := u.start()
	free := a.place(150, 100, 900, 640)
	a.press("1")
	a.awaitTitle("Corners – Level 2 – Puzzlebox")
	a.awaitBounds(free)
	a.press("ctrl+k")
	u.await("the window to shrink", func() bool { return a.bounds().Dx() < 300 })
	fitted := a.bounds()
	size := fmt.Sprintf("size: %d by %d", fitted.Dx(), fitted.Dy())
	if hints := u.run("xprop", "-id", a.window, "WM_NORMAL_HINTS"); strings.Count(hints, size) != 2 {
		t.Errorf("the window can be resized from %v: %s", fitted.Size(), hints)
	}

	a.exit()
	a = u.start()
	a.awaitBounds(fitted)
	a.press("ctrl+w")
	a.awaitBounds(free)

	u.run("wmctrl", "-ir", a.window, "-b", "add,maximized_vert,maximized_horz")
	u.awaitSaved("window.json", `"maximised":true`)
	maximised := a.bounds()
	a.press("1")
	a.awaitBounds(fitted)
	a.press("ctrl+k")
	a.awaitBounds(maximised)
}

// Each size is asked for before the window manager has granted the last.
func TestQuickChangesOfFormLeaveTheWindowItsOwnSize(t *testing.T) {
	a := newUser(t).start()
	free := a.place(150, 100, 900, 640)
	twice, once := []string{"ctrl+k", "ctrl+k", "ctrl+w"}, []string{"ctrl+k", "ctrl+w"}
	for _, keys := range [][]string{twice, once, twice} { // the last begins in the classic form
		a.press("1")
		a.awaitTitle("Corners")
		a.press(keys...)
		a.await("Home", func() bool { return windows()[a.window] == "Puzzlebox" })
		a.awaitBounds(free)
	}
}

func (u user) chooseClassicCorners() {
	u.write("puzzlebox/corners-options.json", `{"version":1,"data":{"classic":true}}`)
}

func TestWindowThatGrowsStaysOnTheScreen(t *testing.T) {
	for _, restart := range []bool{false, true} {
		u := newUser(t)
		u.chooseClassicCorners()
		a := u.start("--game", "corners")
		u.run("wmctrl", "-ir", a.window, "-e", "0,1300,750,-1,-1")
		u.awaitSaved("window.json", `"left":1300`)
		if restart {
			a.exit()
			a = u.start("--game", "tetrix")
		} else {
			a.press("ctrl+w")
		}
		u.await("a large window on the screen", func() bool {
			return a.bounds().Dx() > 1000 && a.bounds().In(image.Rect(0, 0, screenWidth, screenHeight))
		})
		a.exit()
	}
}

func TestZoomedWindowStaysOnTheScreen(t *testing.T) {
	u := newUser(t)
	u.chooseClassicCorners()
	u.write("puzzlebox/settings.json", settingsWith(`"zoom":300,"game":"corners"`))
	a := u.start()
	u.await("a zoomed window on the screen", func() bool {
		return a.bounds().Dy() > screenHeight*3/4 && a.bounds().In(image.Rect(0, 0, screenWidth, screenHeight))
	})
}
