package ui_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// counter is the least game there can be, with every optional interface.
type counter struct {
	env      *activity.Env
	count    int
	step     int
	attended bool
	opened   string
	note     widget.Editor
	room     image.Point
}

func (c *counter) Title() string { return fmt.Sprint("Counter – ", c.count) }

func (c *counter) Commands() []activity.Command {
	by := func(step int) activity.Command {
		return activity.Command{
			Label: fmt.Sprint("By ", step),
			Mark:  activity.Radio(c.step == step),
			Run:   func() { c.step = step },
		}
	}
	return []activity.Command{
		activity.UndoCommand(c.count > 0, func() { c.count -= c.step }),
		{
			Label: "Count",
			Menu:  activity.PlayMenu,
			Keys:  activity.Keys(activity.Key("C")),
			Run:   func() { c.count += c.step },
		},
		{Label: "Step", Menu: activity.PlayMenu, Items: []activity.Command{by(1), by(10)}},
	}
}

func (c *counter) Layout(gtx kit.Context) kit.Dimensions {
	c.room = gtx.Constraints.Max
	return kit.Pad(kit.SpaceL, kit.SpaceL, kit.Column(0, kit.Field{Label: "Note"}.Widget(c.env.Theme, &c.note)))(gtx)
}

func (c *counter) Summary() activity.Summary {
	if c.count == 0 {
		return activity.Summary{}
	}
	return activity.Summary{UnderWay: true, Status: prose.Count(c.count, "count"), Best: "Best: 99"}
}

func (c *counter) Preview(gtx kit.Context) kit.Dimensions {
	kit.Fill(gtx, kit.FitGrid(image.Rectangle{Max: gtx.Constraints.Max}, 1, 1, 0).Bounds(), c.env.Theme.Accent.Ink)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (c *counter) SetAttended(attended bool) { c.attended = attended }
func (c *counter) OpenFile(path string)      { c.opened = path }

// start shows Home with five games, of which the first is the counter returned.
func start(t *testing.T, dir string, display uitest.Display) (*uitest.App, *counter) {
	t.Helper()
	first := new(counter)
	var games []activity.Game
	for i, name := range []string{"Counter", "Second", "Third", "Fourth", "Fifth"} {
		games = append(games, activity.Game{
			ID:    strings.ToLower(name),
			Name:  name,
			Blurb: "Count as high as you like, and then one more.",
			Icon:  icons.ContentAdd,
			Tint:  kit.RGB(0x14B8A6),
			Help:  []activity.Topic{{Heading: "Counting", Text: "Press C."}},
			New: func(env *activity.Env) activity.Activity {
				c := first
				if i > 0 {
					c = new(counter)
				}
				*c = counter{env: env, step: 1}
				return c
			},
		})
	}
	return uitest.StartIn(t, dir, display, games...), first
}

func expectTitle(t *testing.T, app *uitest.App, want string) {
	t.Helper()
	if got := app.Shell.Window().Title; got != want {
		t.Fatalf("title = %q, want %q", got, want)
	}
}

func TestHomeOffersToContinue(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app, _ := start(t, t.TempDir(), display)
		if app.Shows("Continue") {
			t.Error("Continue shows before any game is played")
		}
		app.Click("Counter")
		app.Menu(activity.PlayMenu, "Step", "By 10")
		app.Menu(activity.PlayMenu, "Count")
		expectTitle(t, app, "Counter – 10 – Puzzlebox")
		app.Click("Home")
		app.Expect("Continue", "10 counts", "Best: 99")
	}
}

func TestMenusWorkFromTheKeyboard(t *testing.T) {
	app, c := start(t, t.TempDir(), uitest.Desktop)
	app.Press(key.NameRightArrow, key.NameReturn)
	app.Press(key.NameF10, key.NameRightArrow, key.NameRightArrow, key.NameDownArrow, key.NameRightArrow)
	app.Press(key.NameDownArrow, key.NameReturn)
	if activity.OnMac {
		t.Skip("a Mac opens no menu with Alt")
	}
	app.Shortcut(activity.Alt("P"))
	app.Press(key.NameReturn)
	if c.count != 10 {
		t.Fatalf("count = %d, want 10", c.count)
	}
	app.Shortcut(activity.Alt("F"))
	app.Expect(activity.Ctrl("Q").String())
	app.Press(key.NameUpArrow, key.NameSpace)
	if !app.Shell.Window().Exit {
		t.Error("File > Exit did not exit")
	}
}

func TestOnlyAPointerThatMovesChoosesInAMenu(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1")
	exit := app.MenuItem(activity.FileMenu, "Exit").Centre()
	app.Send(app.Pointer(pointer.Move, exit))
	app.Press(key.NameF10)
	app.Frames(3)
	app.Press(key.NameReturn)
	if app.Shell.Window().Exit {
		t.Fatal("Enter ran the row under a pointer at rest")
	}
	expectTitle(t, app, "Puzzlebox")

	app.Press("1")
	app.Press(key.NameF10)
	app.Send(app.Pointer(pointer.Move, exit.Add(image.Pt(1, 0))))
	app.Press(key.NameReturn)
	if !app.Shell.Window().Exit {
		t.Error("Enter did not run the row that the pointer moved on")
	}
}

func TestToastCoversNothingAndLeavesWithItsScreen(t *testing.T) {
	small := uitest.Display{Name: "small", Width: 320, Height: 320}
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone, uitest.Landscape, small} {
		for _, message := range []string{"Saved.", activity.ResumeNotice, strings.Repeat("A long message. ", 10)} {
			app, c := start(t, t.TempDir(), display)
			app.Press("1")
			app.Shell.Env().Toast(message)
			app.Frames(2)
			toast := app.Find(message).Bounds
			screen := image.Rectangle{Max: c.room}.Add(image.Pt(0, app.Nodes()[0].Bounds.Max.Y+4))
			if toast.Overlaps(screen) || !toast.In(image.Rectangle{Max: app.Size()}) {
				t.Errorf("%s: %q is at %v, and the screen at %v", display.Name, message, toast, screen)
			}
			for _, n := range app.Nodes() {
				if n.IsControl() && n.Bounds.Overlaps(toast) {
					t.Errorf("%s: %q covers %s", display.Name, message, n.Label)
				}
			}
			app.Shortcut(activity.Ctrl("W"))
			if app.Shows(message) {
				t.Errorf("%s: %q stays at Home", display.Name, message)
			}
		}
	}
}

func TestDisabledCommandDoesNothing(t *testing.T) {
	app, c := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1", "C")
	for range 3 {
		app.Shortcut(activity.Ctrl("Z"))
	}
	app.Click("Undo")
	if c.count != 0 || !app.MenuItem(activity.EditMenu, "Undo").Disabled {
		t.Errorf("count = %d, or Undo is not greyed out", c.count)
	}
}

func TestDialogsAndFieldsGetKeysFirst(t *testing.T) {
	app, c := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1", key.NameF1, "C")
	app.Expect("How to Play Counter", "Press C.")
	app.Press(key.NameReturn)
	app.Click("Note")
	app.Press("C")
	if c.count != 0 {
		t.Fatalf("count = %d under a dialog and in a field", c.count)
	}
	app.Press(key.NameEscape, "C")
	if c.count != 1 {
		t.Errorf("count = %d after leaving the field", c.count)
	}
}

func TestBackClosesThenGoesHomeThenLeaves(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Phone)
	app.Click("Counter")
	app.Menu(activity.HelpMenu, "About")
	app.Expect("Version 1.2.3", "The Puzzlebox authors", "Counter: Count as high")
	app.Press(key.NameBack)
	expectTitle(t, app, "Counter – 0 – Puzzlebox")
	app.Press(key.NameBack)
	expectTitle(t, app, "Puzzlebox")
	if app.Shell.Window().Exit {
		t.Error("going Home leaves the app")
	}
	if app.Press(key.NameEscape); !app.Shell.Window().Exit {
		t.Error("Esc at Home does not leave the app")
	}
}

func TestGameIsAttendedOnlyWhileInFront(t *testing.T) {
	app, c := start(t, t.TempDir(), uitest.Desktop)
	steps := []struct {
		name string
		do   func()
		want bool
	}{
		{"entered", func() { app.Press("1") }, true},
		{"menu", func() { app.Press(key.NameF10) }, false},
		{"menu closed", func() { app.Press(key.NameEscape) }, true},
		{"dialog", func() { app.Press(key.NameF1) }, false},
		{"dialog closed", func() { app.Click("Close") }, true},
		{"focus lost", func() { app.Shell.SetFocused(false) }, false},
		{"focus back", func() { app.Shell.SetFocused(true); app.Frame() }, true},
		{"left", func() { app.Click("Home") }, false},
	}
	for _, step := range steps {
		if step.do(); c.attended != step.want {
			t.Fatalf("%s: attended = %v", step.name, c.attended)
		}
	}
}

func TestSettingsAndPlaceSurviveACrash(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Click("Third")
	app.Menu(activity.ViewMenu, "Theme", "Dark")
	app.Shortcut(activity.CtrlShift("+"))
	app.Shortcut(activity.Ctrl("="))
	app.CrashAfter(time.Second)
	expectTitle(t, app, "Counter – 0 – Puzzlebox")
	if zoom := app.Shell.Window().Zoom; zoom != 1.25 || !app.Shell.Env().Theme.Dark() {
		t.Errorf("zoom = %v, dark = %v", zoom, app.Shell.Env().Theme.Dark())
	}
}

func TestCrashLosesWhatWasNotYetWritten(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1")
	app.Crash()
	expectTitle(t, app, "Puzzlebox")
}

func TestZoomStopsAtItsLimits(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	for name, want := range map[key.Name]float32{"+": 3, "-": 0.75, "0": 1} {
		for range 12 {
			app.Shortcut(activity.Ctrl(name))
		}
		if got := app.Shell.Window().Zoom; got != want {
			t.Errorf("Ctrl+%s ends at %v, want %v", name, got, want)
		}
		if faults := app.Faults(); len(faults) > 0 {
			t.Errorf("at zoom %v: %q", want, faults)
		}
	}
}

func TestZoomStopsWhereTheScreenIsFull(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Phone)
	expectZoom := func(screen image.Point, want float32) {
		t.Helper()
		app.Shell.SetScreen(screen)
		if app.Frame(); app.Shell.Window().Zoom != want {
			t.Errorf("on a screen of %v the zoom is %v, want %v", screen, app.Shell.Window().Zoom, want)
		}
	}
	app.Shell.SetScreen(app.Size())
	for range 12 {
		app.Shortcut(activity.Ctrl("+"))
	}
	expectZoom(app.Size(), 1.5)
	if !app.MenuItem(activity.ViewMenu, "Zoom In").Disabled {
		t.Error("Zoom In is offered with no room for it")
	}
	expectZoom(image.Pt(640, 300), 1.25)
	expectZoom(image.Pt(100, 100), 1)
	expectZoom(image.Pt(4000, 4000), 1.5)
}

func TestLeastSizeHasTheWayHomeAndFitsTheScreen(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Display{Width: 320, Height: 320})
	app.Press("1")
	app.Find("Home")
	if least := app.Shell.Window().Least; least != image.Pt(360, 480) {
		t.Errorf("the least size is %v", least)
	}
	app.Shell.SetScreen(image.Pt(1920, 1000))
	for range 12 {
		app.Shortcut(activity.Ctrl("+"))
	}
	if window := app.Shell.Window(); window.Zoom != 3 || window.Least != image.Pt(1080, 1000) {
		t.Errorf("at zoom %v the least size is %v", window.Zoom, window.Least)
	}
}

func TestSettingsOfFormat1Open(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	app, _ := start(t, dir, uitest.Desktop)
	if th := app.Shell.Env().Theme; !th.Dark() || !th.ReduceMotion || app.Shell.Window().Zoom != 1.5 {
		t.Errorf("dark = %v, reduce motion = %v, zoom = %v", th.Dark(), th.ReduceMotion, app.Shell.Window().Zoom)
	}
	app.Expect("Note")
}

func TestALightThemeOfFormat1FollowsTheSystem(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1-0.3.0")); err != nil {
		t.Fatal(err)
	}
	app, _ := start(t, dir, uitest.Desktop)
	app.Shell.SetSystemDark(true)
	if dark, sound := app.Shell.Env().Theme.Dark(), app.MenuItem(activity.ViewMenu, "Sound").Selected; !dark || sound {
		t.Errorf("dark = %t, sound = %t", dark, sound)
	}
}

func TestDamagedSettingsAreReported(t *testing.T) {
	dir := t.TempDir()
	damaged := []byte(`{"version":1,"data":{"zoom":0}}`)
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	app, _ := start(t, dir, uitest.Desktop)
	app.Shell.ShowGame("second") // as a second launch may, before the message has been read
	app.Frame()
	app.Expect("zoom of 0%", "settings.kept-1.json")
	app.Click("OK")
	app.Expect("Note")
}

func TestDialogClosesWithItsScreen(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Menu(activity.HelpMenu, "About")
	app.Shell.ShowGame("counter")
	app.Frame()
	app.Expect("Note")
}

func TestFileGoesToTheGameThatOpensFiles(t *testing.T) {
	app, c := start(t, t.TempDir(), uitest.Desktop)
	app.Press("2", key.NameF1)
	app.Shell.OpenFile("a.txt")
	app.Frame()
	if c.opened != "a.txt" || !c.attended {
		t.Errorf("opened %q, attended %v", c.opened, c.attended)
	}
}

func TestIdleShellDrawsNoFrames(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	for _, name := range []key.Name{key.NameTab, "1", key.NameF10, key.NameEscape, key.NameF1} {
		app.Press(name)
		app.Shell.Env().Toast("Soon gone")
		if app.Advance(5 * time.Second); !app.Idle() || app.Shows("Soon gone") {
			t.Errorf("still drawing after %s", name)
		}
	}
}

func TestShellFitsEveryDisplay(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app, _ := start(t, t.TempDir(), display)
		app.Press("1", "C")
		app.Audit("shell-game")
		app.OpenMenu(activity.ViewMenu)
		app.Audit("shell-menu")
		app.Click("Reduce Motion")
		for _, dialog := range []string{"How to Play", "Keyboard Shortcuts", "About"} {
			app.Menu(activity.HelpMenu, dialog)
			app.Audit("shell-" + dialog)
			app.Click("Close")
		}
		app.Click("Home")
		app.Audit("shell-home")
	}
}

func TestDialogsGrowWithALargeWindow(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Menu(activity.PlayMenu, "Calendar…")
	usual := app.Find("Close").Bounds.Dy()
	app.Resize(uitest.Display{Width: 2560, Height: 1600})
	if large := app.Find("Close").Bounds.Dy(); large < usual*3/2 {
		t.Errorf("a button of %d pixels has grown to %d", usual, large)
	}
	if faults := app.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestShortcutSheetListsCommands(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1")
	app.Menu(activity.HelpMenu, "Keyboard Shortcuts")
	labels := app.Labels()
	if i := slices.Index(labels, "Undo"); i < 0 || labels[i+1] != activity.Ctrl("Z").String() {
		t.Errorf("the sheet shows %q", labels)
	}
}

func TestHomeAndExitKeepTheirKeysOnAPhone(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Phone)
	app.Press("1")
	if app.Click("Menu"); app.Shows("Exit") {
		t.Error("the menu has Exit")
	}
	if app.Shortcut(activity.Ctrl("W")); app.Shell.Window().Title != "Puzzlebox" {
		t.Errorf("%q is showing", app.Shell.Window().Title)
	}
	if app.Shortcut(activity.Ctrl("Q")); !app.Shell.Window().Exit {
		t.Error("the app goes on")
	}
}

// Update implements activity.Activity.
func (c *counter) Update(kit.Context) []activity.Event { return nil }
