package host

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/system"
	"gioui.org/op"
	"gioui.org/op/paint"

	"puzzlebox/ui"
	"puzzlebox/ui/kit"
)

// gioWindow is what the host uses of an [app.Window], so that a test can play the system's part.
type gioWindow interface {
	Event() event.Event
	Invalidate()
	Option(...app.Option)
	Perform(system.Action)
	Run(func())
}

// platform gives the shell the window that it wants, on a desktop or on Android.
type platform interface {
	// open comes before the first event.
	open()
	viewChanged(app.ViewEvent)
	configChanged(app.Config)
	afterFrame(app.FrameEvent, ui.Window)
	close()
}

// window runs the event loop. Only enqueue and the waker are for other goroutines.
type window struct {
	gio      gioWindow
	shell    *ui.Shell
	platform platform
	waker    *waker
	// listen sees every event, and beforeClose is called before the last saves.
	listen      func(event.Event)
	beforeClose func()

	ops  op.Ops
	idle idleTimer
	// started is called after each frame, and acts after the first.
	started   func()
	frames    int
	lastFrame time.Time

	exiting, closed bool

	mu     sync.Mutex
	queued []func()
}

// traceFrames prints the time of each frame and of its layout, for measuring.
var traceFrames = os.Getenv("PUZZLEBOX_TRACE_FRAMES") != ""

// newWindow returns a window that still needs its platform.
func newWindow(gio gioWindow, listen func(event.Event), config ui.Config) *window {
	// Start-up would otherwise stop for the collector six times, to free a few megabytes.
	usualGC := debug.SetGCPercent(800)
	w := &window{gio: gio, waker: &waker{invalidate: gio.Invalidate}, listen: listen, beforeClose: func() {}}
	config.Wake = w.waker.wake
	w.shell = ui.New(config)
	w.started = sync.OnceFunc(func() { debug.SetGCPercent(usualGC) })
	return w
}

// run handles events until the window has closed and everything is saved.
func (w *window) run() error {
	defer w.close()
	w.platform.open()
	for e := firstEvent(w.gio); ; e = w.gio.Event() {
		w.listen(e)
		switch e := e.(type) {
		case app.DestroyEvent:
			return explainFailure(e.Err, w.frames > 0)
		case *app.ClosingEvent:
			// The system may end the process as soon as the next event is asked for.
			w.close()
			if !w.graphicsMayHaveFailed() {
				return nil
			}
		default:
			if !w.closed {
				w.handle(e)
			}
		}
	}
}

// graphicsMayHaveFailed reports whether Gio itself may be closing the window.
// Only DestroyEvent says why, and waiting for it flashes a second window on Linux.
func (w *window) graphicsMayHaveFailed() bool {
	const firstFew = 10
	return !w.exiting && w.frames <= firstFew && time.Since(w.lastFrame) < time.Second
}

func (w *window) handle(e event.Event) {
	switch e := e.(type) {
	case app.ViewEvent:
		w.waker.setEnabled(e.Valid())
		w.platform.viewChanged(e)
		w.waker.wake()
	case app.ConfigEvent:
		w.shell.SetFocused(e.Config.Focused && e.Config.Mode != app.Minimized)
		w.platform.configChanged(e.Config)
	case app.FrameEvent:
		if w.frames == 0 {
			w.startGraphics(e)
		} else {
			w.frame(e)
		}
		w.frames++
		w.lastFrame = time.Now()
	}
	// After any event, since a window that is minimised or in the background gets no frames.
	w.runQueued()
	w.shell.Env().RunPosted()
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
}

func (w *window) frame(e app.FrameEvent) {
	w.waker.frameBegan()
	started := time.Now()

	gtx := app.NewContext(&w.ops, e)
	if e.Insets != (app.Insets{}) {
		paint.Fill(gtx.Ops, w.shell.Env().Theme.Surface) // behind the system's bars
	}
	w.shell.Layout(gtx)
	laidOut := time.Since(started)
	e.Frame(&w.ops)
	w.started()
	w.idle.restart()
	if traceFrames {
		fmt.Fprintf(os.Stderr, "frame at %d µs, layout %d µs\n", time.Now().UnixMicro(), laidOut.Microseconds())
	}

	wanted := w.shell.Window()
	w.platform.afterFrame(e, wanted)
	if wanted.Exit {
		w.exit()
	}
}

func (w *window) exit() {
	if !w.exiting {
		w.exiting = true
		w.gio.Perform(system.ActionClose)
	}
}

func (w *window) close() {
	if w.closed {
		return
	}
	w.closed = true
	w.waker.setEnabled(false)
	w.beforeClose()
	w.platform.close()
	w.shell.Close()
}

// enqueue has the event goroutine make a call. It is safe for concurrent use. Unlike
// what is posted to the shell, the call comes between frames, where it may change the window.
func (w *window) enqueue(call func()) {
	w.mu.Lock()
	w.queued = append(w.queued, call)
	w.mu.Unlock()
	w.waker.wake()
}

func (w *window) runQueued() {
	w.mu.Lock()
	calls := w.queued
	w.queued = nil
	w.mu.Unlock()
	for _, call := range calls {
		call()
	}
}
