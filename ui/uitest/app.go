// Package uitest drives the shell and its games as a user would, through Gio's
// input router, with no window and on a clock of its own.
//
// No result arrives by the speed of the machine. That of a Job's Compute arrives in the frame that starts it. Any
// other result, a job's progress and a signal arrive only during [App.Settle] or [App.Await].
package uitest

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gioui.org/io/input"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"puzzlebox/model/daily"
	"puzzlebox/model/sound"
	"puzzlebox/ui"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Display is a window's size and scale, and how the app is started in it.
type Display struct {
	Name          string
	Width, Height unit.Dp
	// Scale is pixels per dp, and FontScale the system's; both are 1 if left out.
	Scale, FontScale float32
	// Phone chooses the phone layout, and makes the pointer a finger.
	Phone bool
	// FirstVisit shows each game's first card, as a new player sees it. Otherwise a test begins past the cards.
	FirstVisit bool
	// Hurried ends every timed search with its first result, which is the same on any machine.
	Hurried bool
}

// Displays that the app must suit.
var (
	Desktop   = Display{Name: "desktop", Width: 1000, Height: 720}
	Phone     = Display{Name: "phone", Width: 360, Height: 640, Phone: true}
	Landscape = Display{Name: "landscape", Width: 640, Height: 360, Phone: true}
	Tablet    = Display{Name: "tablet", Width: 800, Height: 1280, Phone: true}
)

// screen has room for any window at any zoom.
var screen = image.Pt(kit.Unbounded, kit.Unbounded)

// frameTime is how far the clock moves on with each frame.
const frameTime = time.Second / 60

// App is a running shell.
type App struct {
	Shell *ui.Shell
	Files *Files
	// Dir holds the settings and saves.
	Dir       string
	Clipboard string
	Now       time.Time
	// IgnoreFixedSize keeps the window's size whatever a game asks for, as Wayland does.
	IgnoreFixedSize bool
	// OnLayout, if set, is told how long each frame took to lay out.
	OnLayout func(time.Duration)

	tb      testing.TB
	games   []activity.Game
	display Display
	// fixed is the size that the game gives the window, if it does.
	fixed  image.Point
	router *input.Router
	ops    op.Ops
	woken  atomic.Bool
	// nextFrame is when the last frame wants another, if wantsFrame.
	nextFrame  time.Time
	wantsFrame bool
	runs       uint64
	random     *rand.PCG
	heard      []sound.Effect
	// earlier holds the shells that have exited or crashed, whose jobs may still be running.
	earlier []*ui.Shell
}

// Start runs the shell with the given games and an empty folder for its saves.
// With just one game, that game is showing.
func Start(tb testing.TB, display Display, games ...activity.Game) *App {
	tb.Helper()
	return StartIn(tb, tb.TempDir(), display, games...)
}

// StartIn is Start with the saves in dir.
func StartIn(tb testing.TB, dir string, display Display, games ...activity.Game) *App {
	tb.Helper()
	a := &App{
		Files: &Files{Streams: display.Phone}, Dir: dir, Now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC),
		tb: tb, games: games, display: display,
	}
	a.launch()
	tb.Cleanup(func() {
		a.earlier = append(a.earlier, a.Shell)
		a.EndEarlierRuns() // or a job might touch a folder that is being removed
	})
	if len(games) == 1 {
		a.Shell.ShowGame(games[0].ID)
	}
	a.Frames(2)
	return a
}

func (a *App) launch() {
	if a.Shell != nil {
		a.earlier = append(a.earlier, a.Shell)
	}
	a.runs++
	a.router, a.random = new(input.Router), rand.NewPCG(a.runs, 0)
	_, benchmark := a.tb.(*testing.B) // which measures frames as a real window draws them
	a.Shell = ui.New(ui.Config{
		Games: a.games, Threads: 1, Version: "1.2.3", Dir: a.Dir, Files: a.Files, Phone: a.display.Phone,
		Now: func() time.Time { return a.Now }, Speaker: a.speaker(),
		SkipIntros: !a.display.FirstVisit, ManualWork: !benchmark,
		Rand: rand.New(a.random), Wake: func() { a.woken.Store(true) },
	})
	if a.display.Hurried {
		a.Shell.Env().SearchTime = func(time.Duration) time.Duration { return time.Nanosecond }
	}
	a.Shell.Env().Store.Advance(0)
	a.Shell.Env().Work.Deliver() // any problem with a saved file
	a.Shell.Resume()
	a.Shell.SetScreen(screen)
	a.Shell.WarmCaches(a.Metric(), a.Size())
}

// Restart exits and starts again.
func (a *App) Restart() {
	a.Shell.Close()
	a.launch()
	a.Frames(2)
}

// Crash starts again as after kill -9: with only what the store had written by now.
func (a *App) Crash() {
	a.Shell.Env().Store.Abandon()
	a.launch()
	a.Frames(2)
}

// EndEarlierRuns stops the jobs of the runs before this one, and lets their memory go.
func (a *App) EndEarlierRuns() {
	for _, shell := range slices.Backward(a.earlier) {
		shell.Close()
		shell.Env().Work.Wait()
	}
	a.earlier = nil
}

// CrashAfter lets time pass and then crashes. After a second, nothing may be lost.
func (a *App) CrashAfter(d time.Duration) {
	a.Advance(d)
	a.Crash()
}

// tick moves the clock on by a sixtieth of a second.
func (a *App) tick() {
	a.Now = a.Now.Add(frameTime)
	a.Shell.Env().Store.Advance(frameTime)
}

// Resize changes the window's size and scale. The layout, phone or not, stays.
func (a *App) Resize(display Display) {
	display.Phone, display.FirstVisit, display.Hurried = a.display.Phone, a.display.FirstVisit, a.display.Hurried
	a.display, a.fixed = display, a.Shell.FixedSize(display.metric())
	a.Frames(3)
}

// Metric is the display's scale.
func (a *App) Metric() unit.Metric { return a.display.metric() }

func (d Display) metric() unit.Metric {
	scale := cmp.Or(d.Scale, 1)
	return unit.Metric{PxPerDp: scale, PxPerSp: scale * cmp.Or(d.FontScale, 1)}
}

// Size is the window's size in pixels, which follows a game that fixes it.
func (a *App) Size() image.Point {
	if a.fixed != (image.Point{}) && !a.IgnoreFixedSize {
		return a.fixed
	}
	return image.Pt(a.Metric().Dp(a.display.Width), a.Metric().Dp(a.display.Height))
}

// Layout lays out one frame and nothing more, for benchmarks.
func (a *App) Layout() {
	a.ops.Reset()
	a.Shell.Layout(a.Context())
}

// Context returns the context of the next frame, with the input that has been queued for it.
func (a *App) Context() kit.Context {
	return kit.Context{
		Ops: &a.ops, Now: a.Now, Metric: a.Metric(), Source: a.router.Source(), Constraints: layout.Exact(a.Size()),
	}
}

// RandomState changes whenever the app draws a random number.
func (a *App) RandomState() string { return fmt.Sprint(*a.random) }

// Frame moves the clock on by a sixtieth of a second and runs one frame.
func (a *App) Frame() {
	a.tick()
	a.woken.Store(false)
	started := time.Now()
	a.Layout()
	if a.OnLayout != nil {
		a.OnLayout(time.Since(started))
	}
	a.fixed = a.Shell.Window().Fixed
	a.router.Frame(&a.ops)
	if _, text, ok := a.router.WriteClipboard(); ok {
		a.Clipboard = string(text)
	}
	if a.router.ClipboardRequested() && a.Clipboard != "" { // as on X11, an empty one gives no answer
		a.router.Queue(transfer.DataEvent{
			Type: "application/text",
			Open: func() io.ReadCloser { return io.NopCloser(strings.NewReader(a.Clipboard)) },
		})
	}
	a.nextFrame, a.wantsFrame = a.router.WakeupTime()
}

// Frames runs n frames.
func (a *App) Frames(n int) {
	for range n {
		a.Frame()
	}
}

// Idle reports whether a real window would now draw no more frames until the date changes.
func (a *App) Idle() bool {
	return !a.woken.Load() && (!a.wantsFrame || daily.On(a.nextFrame) > daily.On(a.Now))
}

func (a *App) frameDue() bool {
	return a.woken.Load() || a.wantsFrame && !a.nextFrame.After(a.Now.Add(frameTime))
}

// Advance lets time pass, with only the frames that a real window would draw.
func (a *App) Advance(d time.Duration) {
	for end := a.Now.Add(d); a.Now.Before(end); {
		if a.frameDue() {
			a.Frame()
		} else {
			a.tick()
		}
	}
}

// react draws the frames that follow an event at once, but no whole animation.
func (a *App) react() {
	a.Frame()
	for n := 0; n < 3 && a.frameDue(); n++ {
		a.Frame()
	}
}

// Settle waits for all jobs, and for those they start, and lets moves finish animating.
func (a *App) Settle() {
	a.tb.Helper()
	const patience = 100
	for frames := 0; ; frames++ {
		a.Shell.Env().Work.Wait()
		a.Shell.Env().Work.Deliver()
		if !a.woken.Load() {
			break
		}
		if frames == patience {
			a.tb.Fatalf("still busy after %d frames; the screen shows %q", patience, a.Labels())
		}
		a.Frame()
	}
	a.Advance(2 * kit.MoveTime)
}

// Await draws frames, in real time, until something that another goroutine brings about is true.
func (a *App) Await(what string, done func() bool) {
	a.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			a.tb.Fatalf("gave up waiting for %s; the screen shows %q", what, a.Labels())
		}
		a.Shell.Env().Work.Deliver()
		a.Advance(frameTime)
	}
}
