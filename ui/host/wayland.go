package host

import (
	"strings"
	"time"
	"unicode/utf8"

	"gioui.org/app"
	"gioui.org/unit"
)

// wayland makes up for Gio not passing on the states that a compositor gives a
// window, by going on the sizes that follow from them.
type wayland struct {
	portable

	// dragged is the last size that the user dragged the window to, if any.
	dragged geometry
	// steps counts the resizes that came in quick succession, the last at lastStep.
	steps    int
	lastStep time.Time
	// widest is the window's greatest width since Gio last maximised it.
	widest unit.Dp
}

const (
	// A drag resizes a window many times a second. Maximising or tiling it does so once or twice.
	dragSteps = 4
	dragPause = 400 * time.Millisecond
)

func (w *wayland) frameDrawn(frame app.FrameEvent) {
	resized := frame.Size != w.size
	w.portable.frameDrawn(frame)
	if w.mode == app.Maximized {
		w.widest = max(w.widest, w.width())
	} else {
		w.widest = 0
	}
	if !resized {
		return
	}
	if frame.Now.Sub(w.lastStep) > dragPause {
		w.steps = 0
	}
	w.steps++
	w.lastStep = frame.Now
	if w.steps >= dragSteps && w.mode == app.Windowed {
		w.dragged, _ = w.portable.geometry()
	}
	// The compositor has undone it, and Gio would maximise the window again with its next title.
	if w.width() < w.widest {
		w.gio.Option(app.Windowed.Option(), func(_ unit.Metric, config *app.Config) { config.Size = frame.Size })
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
