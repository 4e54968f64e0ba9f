package host

import (
	"image"
	"strings"
	"time"
	"unicode/utf8"

	"gioui.org/app"
	"gioui.org/unit"
)

// wayland infers from a window's sizes whether the user has dragged or maximised it, because Gio discards the states
// that the compositor reports.
type wayland struct {
	portable

	// dragged is the last size that the user dragged the window to, if any.
	dragged geometry
	// steps counts the resizes that came in quick succession, the last at lastStep.
	steps    int
	lastStep time.Time

	// unmaximised is the size to go back to, which Gio forgets with each new title.
	unmaximised image.Point
	// widest is the greatest width that the window has had since Gio maximised it. A smaller one means that the
	// compositor has restored it.
	widest unit.Dp
	// wasMaximised is whether the window was maximised when it went into full screen.
	wasMaximised bool
}

const (
	// A drag resizes a window in a run of steps, which end small even if frames
	// are slow. Maximising or tiling it takes one leap, and perhaps an adjustment.
	dragSteps = 3
	dragPause = 1500 * time.Millisecond
	dragReach = unit.Dp(100)
)

func (w *wayland) configChanged(config app.Config) {
	before := w.mode
	w.portable.configChanged(config)
	if w.mode == before {
		return
	}
	w.widest = 0
	switch {
	case before == app.Windowed:
		w.unmaximised = w.size
	case before == app.Maximized && w.mode == app.Windowed:
		w.resize(w.unmaximised) // resizing works only now, as the compositor is about to send a size
	}
}

func (w *wayland) frameDrawn(frame app.FrameEvent) {
	before := w.size
	w.portable.frameDrawn(frame)
	switch {
	case before == frame.Size || before == image.Point{}:
	case w.mode == app.Windowed:
		w.detectDrag(frame.Now, frame.Size.Sub(before))
	case w.mode == app.Maximized && w.width() < w.widest:
		// The compositor has restored the window, and Gio would maximise it again along with its next title.
		w.unmaximised = frame.Size
		w.setMaximised(false)
	default:
		w.widest = w.width()
	}
}

func (w *wayland) detectDrag(now time.Time, step image.Point) {
	if now.Sub(w.lastStep) > dragPause {
		w.steps = 0
	}
	w.steps++
	w.lastStep = now
	if w.steps >= dragSteps && max(step.X, -step.X, step.Y, -step.Y) <= w.metric.Dp(dragReach) {
		w.dragged, _ = w.portable.geometry()
	}
}

func (w *wayland) setFullScreen(fullScreen bool) {
	w.portable.setFullScreen(fullScreen)
	if fullScreen {
		w.wasMaximised = w.mode == app.Maximized
	} else if w.wasMaximised {
		w.setMaximised(true) // the compositor still has the window maximised
	}
}

func (w *wayland) width() unit.Dp { return w.metric.PxToDp(w.size.X) }

func (w *wayland) geometry() (geometry, bool) {
	now, _ := w.portable.geometry()
	now.size, now.metric = w.dragged.size, w.dragged.metric
	return now, true // Gio never learns that a minimised window is back
}

// wheelScale makes up for Gio scrolling as many pixels at any scale.
func (w *wayland) wheelScale(metric unit.Metric) float32 { return metric.PxPerDp }

// resizable is false because Gio would go on drawing at the old size.
func (w *wayland) resizable() bool { return false }

func (w *wayland) fitTitle(title string) string { return shortTitle(title, w.width()) }

// shortTitle drops a title's last parts until it should fit the title bar that
// Gio draws on Wayland, where a longer one would wrap and cover the menus.
func shortTitle(title string, windowWidth unit.Dp) string {
	const buttons, perLetter = 150, 9 // in dp
	room := max(1, int(windowWidth-buttons)/perLetter)
	for utf8.RuneCountInString(title) > room {
		last := strings.LastIndex(title, " – ")
		if last < 0 {
			return string([]rune(title)[:room-1]) + "…"
		}
		title = title[:last]
	}
	return title
}
