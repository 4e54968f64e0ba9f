package host

import (
	"image"

	"gioui.org/app"
	"gioui.org/unit"
)

const appName = "Puzzlebox"

// attacher returns the native window of a view. The native window calls changed, from any goroutine, whenever its
// geometry may have changed.
type attacher func(gio gioWindow, view app.ViewEvent, changed func()) native

// native is the system's own window, which can do more than Gio offers. Sizes are those of its content, in pixels.
type native interface {
	configChanged(app.Config)
	frameDrawn(app.FrameEvent)

	// geometry returns false, and its best guess, for a window that is not showing.
	geometry() (geometry, bool)
	// workAreas are the screens less their panels, or none if they are unknown.
	workAreas() []image.Rectangle
	// wheelScale turns what Gio reports for a mouse wheel into pixels.
	wheelScale(unit.Metric) float32

	move(corner image.Point)
	// resizable reports whether the program can resize a window that it has drawn.
	resizable() bool
	resize(image.Point)
	// limit sets the range of sizes. A zero most means that there is no upper limit.
	limit(least, most image.Point)
	setMaximised(bool)
	setFullScreen(bool)
	// fitTitle shortens a title if the title bar cannot do that itself.
	fitTitle(string) string
	setTitle(string)
}

// portable implements native with only what Gio offers everywhere. That is enough for macOS. The other systems embed it
// and override what they must.
type portable struct {
	gio     gioWindow
	changed func()

	mode   app.WindowMode
	size   image.Point
	metric unit.Metric
	title  string
}

func (p *portable) configChanged(config app.Config) {
	before := p.mode
	p.mode = config.Mode
	if p.mode != before {
		p.changed()
	}
	if before == app.Fullscreen && p.mode != before {
		p.setTitle(p.title) // Gio ignores a title that is set in full screen
	}
}

func (p *portable) frameDrawn(frame app.FrameEvent) {
	if frame.Size != p.size || frame.Metric != p.metric {
		p.size, p.metric = frame.Size, frame.Metric
		p.changed()
	}
}

func (p *portable) geometry() (geometry, bool) {
	return geometry{
		size: p.size, metric: p.metric, maximised: p.mode == app.Maximized, fullScreen: p.mode == app.Fullscreen,
	}, p.mode != app.Minimized
}

func (p *portable) workAreas() []image.Rectangle { return nil }

func (p *portable) wheelScale(unit.Metric) float32 { return 1 }

func (p *portable) move(image.Point) {}

func (p *portable) resizable() bool { return true }

// resize and limit work in pixels, where Gio's own options would round from dp.
func (p *portable) resize(size image.Point) {
	p.gio.Option(func(_ unit.Metric, config *app.Config) { config.Size = size })
}

func (p *portable) limit(least, most image.Point) {
	if most == (image.Point{}) {
		most = image.Pt(largestSide, largestSide) // zero would leave the old limit in place
	}
	p.gio.Option(func(_ unit.Metric, config *app.Config) { config.MinSize, config.MaxSize = least, most })
}

func (p *portable) setMaximised(maximised bool) { p.setMode(app.Maximized, maximised) }

func (p *portable) setFullScreen(fullScreen bool) { p.setMode(app.Fullscreen, fullScreen) }

func (p *portable) setMode(mode app.WindowMode, on bool) {
	if !on {
		mode = app.Windowed
	}
	p.gio.Option(mode.Option())
}

func (p *portable) fitTitle(title string) string { return title }

func (p *portable) setTitle(title string) {
	p.title = title
	p.gio.Option(app.Title(title))
}
