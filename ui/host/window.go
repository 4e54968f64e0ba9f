package host

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"gioui.org/app"
	"gioui.org/io/system"
	"gioui.org/op"
	"gioui.org/op/paint"

	"puzzlebox/ui"
	"puzzlebox/ui/kit"
)

// window runs the event loop. Its fields belong to that goroutine, except for
// errands and frameWanted.
type window struct {
	app.Window
	shell  *ui.Shell
	files  *files
	placer *placer
	tidier tidier
	ops    op.Ops
	shown  ui.Window

	firstFrame time.Time

	errands     chan func()
	frameWanted atomic.Bool
}

// traceFrames prints the time of each frame and of its layout, for measuring.
var traceFrames = os.Getenv("PUZZLEBOX_TRACE_FRAMES") != ""

func (w *window) loop() error {
	w.Option(app.Title("Puzzlebox"))
	w.placer.open(w.shell.FixedSize)
	closing := false
	for {
		e := w.Event()
		w.files.listen(e)
		switch e := e.(type) {
		case app.DestroyEvent:
			return e.Err
		case *app.ClosingEvent:
			w.placer.close()
			// Waiting for DestroyEvent makes Gio flash a second window on X11. It
			// is worth that only if the first frame may have failed, to learn why.
			if closing = true; time.Since(w.firstFrame) > time.Second {
				return nil
			}
		case app.ViewEvent:
			if e.Valid() && !closing {
				w.placer.attach(e)
			}
		case app.ConfigEvent:
			w.placer.mode = e.Config.Mode
			if onAndroid {
				w.shell.SetScreen(e.Config.Size)
			} else {
				w.shell.SetScreen(w.placer.largestSize())
			}
			w.shell.SetFocused(e.Config.Focused && e.Config.Mode != app.Minimized)
		case app.FrameEvent:
			if w.firstFrame.IsZero() {
				w.startGraphics(e)
			} else {
				w.frame(e)
			}
		}
		// After any event, since a minimised window may get no frames.
		for len(w.errands) > 0 {
			(<-w.errands)()
		}
	}
}

// startGraphics answers the first frame with a plain colour. Gio takes a while
// over it, to load the graphics driver, and the shell gets ready meanwhile.
func (w *window) startGraphics(e app.FrameEvent) {
	gtx := app.NewContext(&w.ops, e)
	paint.Fill(gtx.Ops, w.shell.Env().Theme.Window)
	kit.Redraw(gtx)
	var rehearsal sync.WaitGroup
	rehearsal.Go(func() { w.shell.Rehearse(gtx.Metric, gtx.Constraints.Max) })
	e.Frame(&w.ops)
	rehearsal.Wait()
	w.firstFrame = time.Now()
}

func (w *window) frame(e app.FrameEvent) {
	w.frameWanted.Store(false)
	w.shell.Env().Theme.WheelScale = w.placer.wheelScale(e.Metric)
	started := time.Now()

	gtx := app.NewContext(&w.ops, e)
	if e.Insets != (app.Insets{}) {
		paint.Fill(gtx.Ops, w.shell.Env().Theme.Surface) // behind the system's bars
	}
	w.shell.Layout(gtx)
	laidOut := time.Since(started)
	e.Frame(&w.ops)
	w.tidier.postpone()
	if traceFrames {
		fmt.Fprintf(os.Stderr, "frame at %d µs, layout %d µs\n", time.Now().UnixMicro(), laidOut.Microseconds())
	}

	wanted := w.shell.Window()
	if w.placer.onWayland {
		wanted.Title = shortTitle(wanted.Title, e.Metric.PxToDp(e.Size.X))
	}
	if wanted.Title != w.shown.Title {
		w.Option(app.Title(wanted.Title))
	}
	if onAndroid && wanted.Background != w.shown.Background {
		w.Option(app.StatusColor(wanted.Background), app.NavigationColor(wanted.Background))
	}
	if !onAndroid {
		w.placer.afterFrame(e, wanted)
	}
	if wanted.Exit && !w.shown.Exit {
		w.Perform(system.ActionClose)
	}
	w.shown = wanted
}

// ask runs an errand on the event goroutine. It is safe for concurrent use.
func (w *window) ask(errand func()) {
	w.errands <- errand
	w.wake()
}

// wake asks for a frame, from any goroutine. Gio drops an Invalidate that comes
// while it is handling an event, so this asks again until a frame has begun.
func (w *window) wake() {
	w.Invalidate()
	if !w.frameWanted.Swap(true) {
		w.insist(time.Millisecond)
	}
}

func (w *window) insist(wait time.Duration) {
	const hidden = 2 * time.Second // a window that takes this long draws no frames for now
	time.AfterFunc(wait, func() {
		switch {
		case !w.frameWanted.Load():
		case wait > hidden:
			w.frameWanted.Store(false)
		default:
			w.Invalidate()
			w.insist(wait * 3 / 2)
		}
	})
}
