package host

import (
	"image"
	"sync"
	"time"

	"gioui.org/app"
	"gioui.org/unit"

	"puzzlebox/model/store"
	"puzzlebox/ui"
)

// native is what a window system offers beyond Gio. Wayland and macOS have none.
type native interface {
	// geometry returns false for a window that is minimised or gone.
	geometry() (geometry, bool)
	screens() []image.Rectangle
	move(corner image.Point)
	setMaximised(w *app.Window, maximised bool)
	// changes signals that the geometry may have changed, and is closed by close.
	changes() <-chan struct{}
	// wheelScale turns what Gio reports for a mouse wheel into pixels.
	wheelScale(unit.Metric) float32
	close()
}

// geometry is the corner of a window's frame and the size of its content, in pixels.
type geometry struct {
	corner, size image.Point
	positioned   bool
	maximised    bool
}

// settleTime lets a window manager finish a change before the result is stored.
const settleTime = 150 * time.Millisecond

// placer restores the window's place, keeps it stored, and fits the window to a
// game that asks for that.
type placer struct {
	window *app.Window
	native native
	// onWayland, Gio can't resize a window that has been drawn.
	onWayland bool
	mode      app.WindowMode
	file      store.File[placement]
	phone     bool

	restored bool
	least    image.Point
	// remaximise is put off for a frame, until the window may be that large.
	remaximise bool

	mu     sync.Mutex // the rest is shared with the goroutine that follows native
	saved  placement
	metric unit.Metric
	fixed  image.Point
}

func newPlacer(window *app.Window, saves *store.Store, phone bool) *placer {
	p := &placer{window: window, file: store.NewFile[placement](saves, "window", 1), phone: phone, saved: defaultPlacement}
	p.file.Load(defaultPlacement, func(loaded placement) error {
		err := loaded.check()
		if err == nil {
			p.saved = loaded
		}
		return err
	})
	return p
}

// open gives the window its first size.
func (p *placer) open(fixedSize func(unit.Metric) image.Point) {
	fixed := fixedSize(unit.Metric{PxPerDp: 1, PxPerSp: 1})
	switch {
	case p.phone:
		p.window.Option(app.Size(360, 640))
	case fixed != image.Point{}:
		p.window.Option(app.Size(unit.Dp(fixed.X), unit.Dp(fixed.Y)))
	default:
		p.window.Option(app.Size(p.saved.Width, p.saved.Height))
	}
}

func (p *placer) attach(view app.ViewEvent) {
	p.native, p.onWayland = attach(view), isWayland(view)
	if p.onWayland && !p.phone {
		p.window.Option(app.Size(p.saved.Width, p.saved.Height))
	}
}

func (p *placer) afterFrame(frame app.FrameEvent, wanted ui.Window) {
	if p.onWayland {
		wanted.Fixed = image.Point{}
	}
	p.mu.Lock()
	saved, wasFixed := p.saved, p.fixed
	p.metric, p.fixed = frame.Metric, wanted.Fixed
	p.mu.Unlock()

	if p.remaximise {
		p.remaximise = false
		p.setMaximised(true)
	}
	switch free := wanted.Fixed == (image.Point{}); {
	case !free && wanted.Fixed != wasFixed:
		p.setMaximised(false)
		p.limit(wanted.Fixed, wanted.Fixed)
		p.resizeOnScreen(wanted.Fixed)
	case free && (wanted.Fixed != wasFixed || wanted.Least != p.least):
		p.limit(wanted.Least, image.Pt(largestSide, largestSide))
		size := frame.Size
		if wanted.Fixed != wasFixed {
			size = image.Pt(frame.Metric.Dp(saved.Width), frame.Metric.Dp(saved.Height))
		}
		if size = image.Pt(max(size.X, wanted.Least.X), max(size.Y, wanted.Least.Y)); size != frame.Size {
			p.resizeOnScreen(size)
		}
		p.remaximise = saved.Maximised && !p.phone && (wanted.Fixed != wasFixed || !p.restored)
	}
	p.least = wanted.Least

	switch {
	case !p.restored:
		p.restored = true
		p.restore(saved, frame.Size)
	case p.native == nil && p.mode != app.Minimized:
		p.record(geometry{size: frame.Size, maximised: p.mode != app.Windowed})
	}
}

// largestSize is the most that the window could be on any screen, or zero if that is unknown.
func (p *placer) largestSize() (largest image.Point) {
	if p.native != nil {
		for _, screen := range p.native.screens() {
			if size := screen.Size().Sub(image.Pt(0, grip)); size.Y > largest.Y {
				largest = size
			}
		}
	}
	return largest
}

// resizeOnScreen also moves a window that would grow over the edge of its screen.
func (p *placer) resizeOnScreen(size image.Point) {
	if p.native != nil && p.restored {
		if now, ok := p.native.geometry(); ok && !now.maximised && (size.X > now.size.X || size.Y > now.size.Y) {
			p.native.move(ontoScreen(image.Rectangle{Max: size}.Add(now.corner), p.native.screens()).Min)
		}
	}
	p.resize(size)
}

// restore runs after the first frame, as a window manager ignores an earlier move.
func (p *placer) restore(saved placement, size image.Point) {
	if p.native == nil {
		return
	}
	corner := image.Pt(saved.Left, saved.Top)
	if now, ok := p.native.geometry(); ok && !saved.Positioned {
		corner = now.corner
	}
	// A window that the user left partly off the screen stays so, unless it has
	// another size than it had then.
	place, screens := image.Rectangle{Max: size}.Add(corner), p.native.screens()
	resized := saved.Scale != p.metric.PxPerDp || saved.Fitted != p.fitted()
	if !saved.Positioned || resized || !withinReach(place, screens) {
		place = ontoScreen(place, screens)
	}
	if place.Size() != size && p.fixed == (image.Point{}) {
		p.resize(place.Size())
	}
	if saved.Positioned || place.Min != corner {
		p.native.move(place.Min)
	}
	go func(native native) {
		for range native.changes() {
			time.Sleep(settleTime)
			if now, ok := native.geometry(); ok {
				p.record(now)
			}
		}
	}(p.native)
}

// fitted reports whether the window has another size than the user gave it.
func (p *placer) fitted() bool { return p.fixed != image.Point{} || p.phone }

func (p *placer) record(now geometry) {
	p.mu.Lock()
	defer p.mu.Unlock()
	next, ownSize := p.saved, !p.fitted()
	if ownSize {
		next.Maximised = now.maximised
	}
	if now.positioned && !now.maximised {
		next.Positioned, next.Left, next.Top = true, now.corner.X, now.corner.Y
		next.Fitted, next.Scale = p.fitted(), p.metric.PxPerDp
	}
	if ownSize && !now.maximised {
		next.Width, next.Height = p.metric.PxToDp(now.size.X), p.metric.PxToDp(now.size.Y)
	}
	if next != p.saved && next.check() == nil {
		p.saved = next
		p.file.Save(next)
	}
}

// close stores a move too recent to have settled.
func (p *placer) close() {
	if p.native == nil {
		return
	}
	if now, ok := p.native.geometry(); ok && p.restored {
		p.record(now)
	}
	p.native.close()
	p.native = nil
}

func (p *placer) wheelScale(metric unit.Metric) float32 {
	if p.native == nil {
		return 1
	}
	return p.native.wheelScale(metric)
}

func (p *placer) setMaximised(maximised bool) {
	if p.native != nil {
		p.native.setMaximised(p.window, maximised)
	} else {
		setMode(p.window, maximised)
	}
}

func setMode(w *app.Window, maximised bool) {
	if maximised {
		w.Option(app.Maximized.Option())
	} else {
		w.Option(app.Windowed.Option())
	}
}

// limit and resize work in pixels, where Gio's own options would round from dp.
// They are separate calls because Gio resizes first, under the old limits.
func (p *placer) limit(least, most image.Point) {
	p.window.Option(func(_ unit.Metric, config *app.Config) { config.MinSize, config.MaxSize = least, most })
}

func (p *placer) resize(size image.Point) {
	if !p.onWayland {
		p.window.Option(func(_ unit.Metric, config *app.Config) { config.Size = size })
	}
}
