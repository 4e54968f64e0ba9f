package host

import (
	"image"
	"time"

	"gioui.org/app"
	"gioui.org/unit"

	"puzzlebox/model/store"
	"puzzlebox/ui"
)

// settleTime is how long a window must be still before its place is stored, so that the window manager has finished.
const settleTime = 150 * time.Millisecond

// desktop restores the window's place and stores it as it changes. It also gives the window the title, size and state
// that the shell wants.
type desktop struct {
	gio    gioWindow
	shell  *ui.Shell
	attach attacher
	// phone is whether the window has the phone layout, whose size is not stored.
	phone bool

	// native is nil until there is a view.
	native native
	// settled fires once the window has been still for settleTime.
	settled *time.Timer

	file     store.File[placement]
	saved    placement
	restored bool

	// These are the values that the window was last given.
	title              string
	fixed, least, most image.Point
	fullScreen         bool
	// lastFixed is the last size that a game fixed. The window keeps it for a moment after it is made resizable again,
	// and it must not then be stored as the user's own.
	lastFixed image.Point
	// seenFullScreen is whether the system last reported full screen. It lags behind fullScreen, and the user can
	// change it through the window manager.
	seenFullScreen bool
}

func newDesktop(w *window, phone bool, attach attacher) *desktop {
	d := &desktop{gio: w.gio, shell: w.shell, attach: attach, phone: phone}
	d.file, d.saved = loadPlacement(w.shell.Env().Store)
	d.settled = time.AfterFunc(time.Hour, func() { w.enqueue(d.record) })
	d.settled.Stop()
	return d
}

func (d *desktop) open() {
	size := d.userSize()
	fixed := d.shell.FixedSize(unit.Metric{PxPerDp: 1, PxPerSp: 1})
	if fixed != (image.Point{}) {
		size = app.Size(unit.Dp(fixed.X), unit.Dp(fixed.Y))
	}
	d.gio.Option(app.Title(appName), size)
}

// userSize is the size that the window has unless a game fixes another.
func (d *desktop) userSize() app.Option {
	if d.phone {
		return app.Size(360, 640)
	}
	return app.Size(d.saved.Width, d.saved.Height)
}

func (d *desktop) viewChanged(view app.ViewEvent) {
	if !view.Valid() {
		return
	}
	d.native = d.attach(d.gio, view, func() { d.settled.Reset(settleTime) })
	if !d.native.resizable() {
		d.gio.Option(d.userSize()) // such a window can still be sized before its first frame
	}
	d.shell.SetScreen(d.largestSize())
}

func (d *desktop) configChanged(config app.Config) {
	if d.native != nil {
		d.native.configChanged(config)
	}
}

func (d *desktop) afterFrame(frame app.FrameEvent, wanted ui.Window) {
	if d.native == nil {
		return // Windows draws frames before it has sent the view
	}
	d.native.frameDrawn(frame)
	d.shell.Env().Theme.WheelScale = d.native.wheelScale(frame.Metric)
	d.setFullScreen(wanted)
	if !d.fullScreen && !d.seenFullScreen {
		d.fit(frame, wanted)
	}
	if !d.restored {
		d.restore()
	}
	if title := d.native.fitTitle(wanted.Title); title != d.title {
		d.title = title
		d.native.setTitle(title)
	}
}

func (d *desktop) setFullScreen(wanted ui.Window) {
	if wanted.FullScreen == d.fullScreen {
		return
	}
	d.fullScreen = wanted.FullScreen
	if d.fullScreen {
		d.limit(wanted.Least, image.Point{})
	}
	d.native.setFullScreen(d.fullScreen)
}

// fit gives the window a game's fixed size, or gives it back the user's own.
func (d *desktop) fit(frame app.FrameEvent, wanted ui.Window) {
	if !d.native.resizable() {
		d.limit(wanted.Least, image.Point{})
		return
	}
	switched := wanted.Fixed != d.fixed
	d.fixed = wanted.Fixed
	switch {
	case d.fixed != image.Point{}:
		d.lastFixed = d.fixed
		if switched {
			d.native.setMaximised(false)
		}
		if d.most != d.fixed {
			d.limit(d.fixed, d.fixed)
			d.resizeOnScreen(d.fixed)
		}
	case switched:
		d.limit(wanted.Least, image.Point{})
		d.resizeOnScreen(atLeast(d.saved.size(frame.Metric), wanted.Least))
		d.restoreMaximised()
	case wanted.Least != d.least:
		d.limit(wanted.Least, image.Point{})
		if size := atLeast(frame.Size, wanted.Least); size != frame.Size {
			d.resizeOnScreen(size)
		}
	}
}

func (d *desktop) limit(least, most image.Point) {
	if least != d.least || most != d.most {
		d.least, d.most = least, most
		d.native.limit(least, most)
	}
}

// resizeOnScreen resizes the window, and moves it if it would grow over the edge of its screen.
func (d *desktop) resizeOnScreen(size image.Point) {
	now, ok := d.native.geometry()
	grows := size.X > now.size.X || size.Y > now.size.Y
	if ok && grows && d.restored && now.positioned && !now.maximised {
		now.size = size
		place := ontoScreen(now.outline(), d.native.workAreas())
		d.native.move(place.Min)
		if !d.fitted() {
			size = atLeast(place.Size().Sub(now.frame), d.least)
		}
	}
	d.native.resize(size)
}

// restore puts the window where it was stored. It runs after the first frame, because a window manager ignores an
// earlier move.
func (d *desktop) restore() {
	d.restored = true
	if now, _ := d.native.geometry(); now.positioned {
		d.restorePlace(now)
	}
	d.restoreMaximised()
	d.settled.Reset(settleTime)
}

func (d *desktop) restorePlace(now geometry) {
	if d.saved.Positioned {
		corner := image.Pt(d.saved.Left, d.saved.Top)
		d.native.move(corner)
		now, _ = d.native.geometry() // another screen may have another scale
		now.corner = corner
	}
	want := now
	switch {
	case d.fixed != image.Point{}:
		want.size = d.fixed
	case !d.phone:
		want.size = atLeast(d.saved.size(now.metric), d.least)
	}
	// A window that the user left partly off the screen stays so, unless it has
	// another size than it had then.
	place, screens := want.outline(), d.native.workAreas()
	resized := d.saved.Scale != now.metric.PxPerDp || d.saved.Fitted != d.fitted()
	if !d.saved.Positioned || resized || !withinReach(place, screens) {
		place = ontoScreen(place, screens)
	}
	if size := place.Size().Sub(now.frame); size != now.size && d.fixed == (image.Point{}) {
		d.native.resize(size)
	}
	if d.saved.Positioned || place.Min != now.corner {
		d.native.move(place.Min)
	}
}

func (d *desktop) restoreMaximised() {
	if d.saved.Maximised && !d.fitted() {
		d.native.setMaximised(true)
	}
}

// fitted reports whether the window's size was chosen by a game or the phone layout, and not by the user.
func (d *desktop) fitted() bool { return d.fixed != image.Point{} || d.phone }

// largestSize is the most that the window could be on any screen, or zero if that is unknown.
func (d *desktop) largestSize() (largest image.Point) {
	now, _ := d.native.geometry()
	for _, screen := range d.native.workAreas() {
		if size := screen.Size().Sub(now.frame); size.Y > largest.Y {
			largest = size
		}
	}
	return largest
}

// record stores the place where the window has come to rest.
func (d *desktop) record() {
	if !d.restored {
		return
	}
	now, ok := d.native.geometry()
	if !ok {
		return
	}
	d.shell.SetScreen(d.largestSize())
	if now.fullScreen != d.seenFullScreen {
		d.seenFullScreen, d.fullScreen = now.fullScreen, now.fullScreen
		d.shell.SetFullScreen(now.fullScreen)
	}
	stillFixed := d.lastFixed != image.Point{} && atLeast(now.size, d.least) == atLeast(d.lastFixed, d.least)
	next := d.saved.updated(now, d.fitted() || stillFixed)
	if !d.fullScreen && next != d.saved && next.check() == nil {
		d.saved = next
		d.file.Save(next)
	}
}

// close stores the window's place, in case it has moved within the last settleTime.
func (d *desktop) close() { d.record() }
