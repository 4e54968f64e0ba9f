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
	"puzzlebox/ui/host/giofix"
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

// platform is the part of the event loop that differs between a desktop and Android.
type platform interface {
	// open is called before the first event.
	open()
	viewChanged(app.ViewEvent)
	configChanged(app.Config)
	afterFrame(app.FrameEvent, ui.Window)
	close()
}

// window runs the event loop. Other goroutines may use only enqueue and the waker.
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
	// restoreGC ends the relaxed garbage collection of start-up. Only its first call acts.
	restoreGC func()

	drawn, exiting, closed bool

	mu     sync.Mutex
	queued []func()
}

// traceFrames prints the time of each frame and of its layout, for measuring.
var traceFrames = os.Getenv("PUZZLEBOX_TRACE_FRAMES") != ""

// newWindow returns a window, whose platform the caller must set.
func newWindow(gio gioWindow, listen func(event.Event), config ui.Config) *window {
	// Start-up would otherwise stop for the collector six times, to free a few megabytes.
	usualGC := debug.SetGCPercent(800)
	w := &window{gio: gio, waker: &waker{invalidate: gio.Invalidate}, listen: listen, beforeClose: func() {}}
	config.Wake = w.waker.wake
	w.shell = ui.New(config)
	w.restoreGC = sync.OnceFunc(func() { debug.SetGCPercent(usualGC) })
	return w
}

// run handles events until the window has closed and everything is saved.
func (w *window) run() error {
	defer w.close()
	w.platform.open()
	w.runQueued() // the system's theme may be waiting there, and the first event may be a frame
	for {
		e := w.gio.Event()
		w.listen(e)
		switch e := e.(type) {
		case app.DestroyEvent:
			return explainFailure(e.Err, w.drawn)
		case *app.ClosingEvent:
			return nil // the system may end the process as soon as the next event is asked for
		default:
			w.handle(e)
		}
	}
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
		if w.drawn {
			w.frame(e)
		} else {
			w.startGraphics(e)
		}
		w.drawn = true
	}
	// This follows every event, because a window that is minimised or in the background gets no frames.
	w.runQueued()
	w.shell.Env().Work.Deliver()
}

// startGraphics answers the first frame with a plain colour. Gio loads the graphics driver to draw it, which is slow,
// so the shell fills its caches meanwhile.
func (w *window) startGraphics(e app.FrameEvent) {
	gtx := app.NewContext(&w.ops, e)
	paint.Fill(gtx.Ops, w.shell.Env().Theme.Window)
	kit.Redraw(gtx)
	var warming sync.WaitGroup
	warming.Go(func() { w.shell.WarmCaches(gtx.Metric, gtx.Constraints.Max) })
	e.Frame(&w.ops)
	warming.Wait()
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
	w.restoreGC()
	w.idle.restart()
	if traceFrames {
		fmt.Fprintf(os.Stderr, "frame at %d µs, layout %d µs\n", time.Now().UnixMicro(), laidOut.Microseconds())
	}

	wanted := w.shell.Window()
	giofix.SetPlainKeys(wanted.PlainKeys)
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

// enqueue has the event loop make a call between frames, where it may change the window. It is safe for concurrent use.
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
