package games_test

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

func visitAll(app *uitest.App) {
	for _, game := range games.All() {
		app.Shell.ShowGame(game.ID)
		app.Frame()
		app.Settle()
	}
	app.Shell.ShowHome()
	app.Frame()
	app.Settle()
}

func TestHomeAndHelpFitEveryDisplay(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app := uitest.Start(t, display, games.All()...)
		app.Settle()
		app.Audit("home-new")
		visitAll(app)
		app.Audit("home")
		for _, game := range games.All() {
			app.Click(game.Name)
			app.Settle()
			for _, dialog := range []string{cmp.Or(game.HelpTitle, "How to Play"), "Keyboard Shortcuts", "About"} {
				app.Menu(activity.HelpMenu, dialog)
				app.Audit(game.ID + "-" + dialog)
				app.Click("Close")
			}
			app.Shell.ShowHome()
			app.Frame()
		}
	}
}

func TestEveryScreenComesToRest(t *testing.T) {
	app := uitest.Start(t, uitest.Desktop, games.All()...)
	visitAll(app)
	if app.Advance(5 * time.Second); !app.Idle() {
		t.Error("Home keeps drawing")
	}
	for _, game := range games.All() {
		app.Shell.ShowGame(game.ID)
		app.Settle()
		if app.Advance(15 * time.Second); !app.Idle() { // Gio blinks a caret for ten seconds
			t.Errorf("%s keeps drawing", game.Name)
		}
	}
}

func TestSwitchingGamesLeaksNothing(t *testing.T) {
	app := uitest.Start(t, uitest.Desktop, games.All()...)
	after := func(switches int) (heap int64) {
		for i := range switches {
			app.Shell.ShowGame(games.All()[i%len(games.All())].ID)
			app.Frames(2)
		}
		visitAll(app)
		app.Shell.Env().Store.Flush()
		// A solver may still be building its tables. Only main and this test may remain.
		app.Await("every other goroutine to end", func() bool { return runtime.NumGoroutine() <= 2 })
		runtime.GC()
		runtime.GC() // the second empties the pools
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	before := after(50)
	heap := after(1000)
	t.Logf("the heap went from %d to %d KiB", before>>10, heap>>10)
	if heap-before > 1<<20 {
		t.Error("that is a leak")
	}
}

// TestDamagedSaves cuts short and garbles each stored file in turn.
func TestDamagedSaves(t *testing.T) {
	played := newMonkey(t, uitest.Desktop, 2)
	for _, game := range games.All() {
		played.Shell.ShowGame(game.ID)
		for range 150 {
			played.act()
		}
	}
	played.Shell.Close()
	files, _ := filepath.Glob(filepath.Join(played.Dir, "*.json"))
	if len(files) <= len(games.All()) {
		t.Fatalf("only %v were saved", files)
	}
	for _, file := range files {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			whole, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			cut := whole[:len(whole)/2]
			app := startWith(t, played.Dir, name, cut)
			app.Settle()
			// A file is set aside, with a message, when it is first needed.
			place := name
			if app.Shows(name + " could not be loaded") {
				place = strings.Replace(name, ".json", ".kept-1.json", 1)
			}
			app.Shell.Env().Store.Flush()
			if content, err := os.ReadFile(filepath.Join(app.Dir, place)); err != nil || !bytes.Equal(content, cut) {
				t.Errorf("%s holds %q, %v", place, content, err)
			}

			// A wrong digit may leave a sound file, but must never bring the app down.
			garbled := bytes.Clone(whole)
			for i, b := range garbled[len(`{"version":1`):] {
				if b >= '0' && b <= '9' && played.IntN(4) == 0 {
					garbled[len(`{"version":1`)+i] = byte('1' + played.IntN(9))
				}
			}
			app = startWith(t, played.Dir, name, garbled)
			for _, game := range games.All() {
				app.Shell.ShowGame(game.ID)
				app.Frames(2)
			}
		})
	}
}

// startWith starts the app on a copy of dir in which one file has other content.
func startWith(t *testing.T, dir, name string, content []byte) *uitest.App {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(copied, name), content, 0o600); err != nil {
		t.Fatal(err)
	}
	return uitest.StartIn(t, copied, uitest.Desktop, games.All()...)
}

func BenchmarkHomeFrame(b *testing.B) {
	app := uitest.Start(b, uitest.Desktop, games.All()...)
	visitAll(app)
	for b.Loop() {
		app.Layout()
	}
}

func BenchmarkSwitchGame(b *testing.B) {
	app := uitest.Start(b, uitest.Desktop, games.All()...)
	visitAll(app)
	for i := 0; b.Loop(); i++ {
		app.Shell.ShowGame(games.All()[i%len(games.All())].ID)
		app.Layout()
	}
}

func TestEveryShortcutIsInViewOnTheDesktop(t *testing.T) {
	app := uitest.Start(t, uitest.Desktop, games.All()...)
	for _, id := range []string{"twins", "picture", "tetrix", "crozzle"} {
		app.Shell.ShowGame(id)
		app.Settle()
		app.Menu(activity.HelpMenu, "Keyboard Shortcuts")
		for _, n := range app.Nodes() {
			if n.Label != "" && n.Visible != n.Bounds {
				t.Errorf("%s's sheet must be scrolled to %q", id, n.Label)
			}
		}
		app.Expect("Exit", "Close a menu or dialog")
		app.Click("Close")
	}
}
