package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"
)

// sample returns a crozzle of the course, or failing that the project's own, and its score.
func sample(t *testing.T) (path, score string) {
	t.Helper()
	path, score = "../../testdata/crozzle/pets.txt", "Score: 84"
	if data := os.Getenv("PUZZLEBOX_DATA"); data != "" {
		path, score = filepath.Join(data, "course", "Test 1 Crozzle.txt"), "Score: 303"
	}
	dir := filepath.Join(t.TempDir(), "my crozzles")
	if err := os.CopyFS(dir, os.DirFS(filepath.Dir(path))); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, filepath.Base(path)), score
}

func TestNativeDialogOpensAFile(t *testing.T) {
	path, score := sample(t)
	a := start(t, t.TempDir(), "--game", "crozzle")
	a.press(windows.VK_CONTROL, 'O')
	dialog := a.awaitWindow(dialogClass)
	const nameBox, nameField, ok = 0x47c, 0x480, 1 // Windows has the one control, and Wine may have the other
	text := windows.StringToUTF16Ptr(path)
	for _, control := range []uintptr{nameBox, nameField} {
		call("SendDlgItemMessageW", uintptr(dialog), control, wmSetText, 0, uintptr(unsafe.Pointer(text)))
	}
	dialog.post(wmCommand, ok)
	a.awaitTitle(score)
	a.close()
}

func TestSecondLaunchHandsOver(t *testing.T) {
	path, score := sample(t)
	a := start(t, t.TempDir())
	a.post(wmSysCommand, scMinimise)
	a.await("the window to be minimised", func() bool { return a.is("IsIconic") })

	second := launch(t, a.home, path)
	second.awaitExit(0)
	if output := second.output(); !strings.Contains(output, "already running") || strings.Contains(output, "frame at") {
		t.Errorf("the second launch said %q", output)
	}
	a.awaitTitle(score)
	a.await("the window to come to the front", func() bool { return !a.is("IsIconic") && a.inFront() })
	a.close()
}

func TestPlaceIsTheSameAfterThreeRestarts(t *testing.T) {
	a := start(t, t.TempDir())
	scale := float32(call("GetDpiForWindow", uintptr(a.window))) / 96
	if want := os.Getenv("PUZZLEBOX_DPI"); want != "" && want != fmt.Sprint(96*scale) {
		t.Fatalf("the window has %v DPI, not %s", 96*scale, want)
	}
	a.awaitSaved("window.json", fmt.Sprintf(`"scale":%v`, scale))
	if !a.bounds().In(workArea()) {
		t.Errorf("the first window is at %v, and the work area is %v", a.bounds(), workArea())
	}

	want := image.Rect(113, 57, 914, 860).Intersect(workArea()) // GitHub's runner has a screen of 1024 by 768
	a.setBounds(want)
	for range 3 {
		a.awaitSaved("window.json", `"left":113,"top":57`)
		a.awaitBounds(want)
		a.close()
		a = start(t, a.home)
	}
	a.awaitBounds(want)
	a.close()
}

func TestWindowIsMaximisedAndFillsTheScreen(t *testing.T) {
	a := start(t, t.TempDir())
	normal := image.Rect(60, 70, 860, 870).Intersect(workArea())
	a.awaitSaved("window.json", `"positioned":true`)
	a.setBounds(normal)
	a.awaitSaved("window.json", `"left":60,"top":70`)
	if !a.hasStyle(maximiseBox) || !a.hasStyle(sizingBorder) {
		t.Fatal("the window can't be maximised, or can't be resized")
	}

	a.press(windows.VK_F11)
	screen := image.Rect(0, 0, int(call("GetSystemMetrics", 0)), int(call("GetSystemMetrics", 1)))
	a.awaitBounds(screen)
	a.press(windows.VK_F11)
	a.awaitBounds(normal)

	a.post(wmSysCommand, scMaximise)
	a.awaitSaved("window.json", `"maximised":true`)
	a.press('4')
	a.awaitTitle("Tetrix")
	if !a.is("IsZoomed") {
		t.Error("a new title has restored the window")
	}
	a.close()

	a = start(t, a.home)
	a.await("the window to be maximised", func() bool { return a.is("IsZoomed") })
	a.post(wmSysCommand, scRestore)
	a.awaitBounds(normal)
	a.close()
}

func TestClassicCornersFixesTheWindowAndGivesItBack(t *testing.T) {
	a := start(t, t.TempDir(), "--game", "corners")
	a.awaitSaved("window.json", `"positioned":true`)
	free := a.bounds()
	a.press(windows.VK_CONTROL, 'K')
	a.await(
		"a small, fixed window",
		func() bool { return a.bounds().Dx() < free.Dx()/2 && !a.hasStyle(sizingBorder|maximiseBox) },
	)
	a.press(windows.VK_CONTROL, 'W')
	a.awaitBounds(free)
	if !a.hasStyle(maximiseBox) {
		t.Error("the window can't be maximised again")
	}
	a.close()
}

func TestAltOpensAMenu(t *testing.T) {
	a := start(t, t.TempDir())
	a.awaitIdle()
	before := a.output()
	a.press(windows.VK_MENU, 'F')
	a.await("a frame", func() bool { return a.output() != before })
	a.awaitIdle() // a menu takes keys only once it has been drawn
	a.press(windows.VK_END)
	a.press(windows.VK_RETURN) // Exit
	a.awaitExit(0)
}

func TestSigningOutSaves(t *testing.T) {
	a := start(t, t.TempDir())
	a.press('4')
	a.awaitTitle("Tetrix")
	call("SendNotifyMessageW", uintptr(a.window), wmEndSession, 1, 0)
	a.await("the window to close", func() bool { return !a.is("IsWindow") })
	a.awaitExit(0)
	a.awaitSaved("settings.json", `"game":"tetrix"`)
}

func TestRefusedWindowIsExplainedInAMessageBox(t *testing.T) {
	if os.Getenv("WINEPREFIX") == "" {
		t.Skip("only the Gio that scripts/wine.sh makes can be refused a window at will")
	}
	t.Setenv("REFUSE_WINDOW", "yes")
	a := launch(t, t.TempDir())
	box := a.awaitWindow(dialogClass)
	explains := func(w window) bool { return strings.HasPrefix(w.title(), "Puzzlebox can't open its window, because ") }
	if !slices.ContainsFunc(box.children(), explains) {
		t.Errorf("the box does not say why: %s", a.output())
	}
	box.post(wmClose, 0)
	a.awaitExit(2)
}
