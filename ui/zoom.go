package ui

import (
	"cmp"
	"image"
	"slices"

	"gioui.org/unit"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// zoom is the user's own scale in per cent, on top of the display's.
type zoom int

const actualSize zoom = 100

var zoomSteps = []zoom{75, 90, actualSize, 110, 125, 150, 175, 200, 250, 300}

// step returns the next zoom up (+1) or down (-1), or the same one at either end.
func (z zoom) step(direction int) zoom {
	i, exact := slices.BinarySearch(zoomSteps, z)
	if exact || direction < 0 {
		i += direction
	}
	return zoomSteps[min(max(i, 0), len(zoomSteps)-1)]
}

func (z zoom) share() float32 { return float32(z) / float32(actualSize) }

func (z zoom) of(display unit.Metric) unit.Metric {
	return unit.Metric{PxPerDp: display.PxPerDp * z.share(), PxPerSp: display.PxPerSp * z.share()}
}

// enlarged makes Home or a dialog grow with a large window, so that its text keeps
// in proportion to the pictures. It does not undo Zoom Out.
func (s *Shell) enlarged(gtx kit.Context, room image.Point) kit.Context {
	const usualWidth, usualHeight = 1040, 700
	// It grows by a share of the window's excess, and in steps, since text is shaped afresh at each scale.
	const share, steps = 0.7, 8
	ratio := min(float32(room.X)/usualWidth, float32(room.Y)/usualHeight) / max(s.display.PxPerSp, gtx.Metric.PxPerSp)
	return kit.Scaled(gtx, 1+float32(int(max(0, ratio-1)*share*steps))/steps)
}

// SetScreen tells the shell the largest size in pixels that its window could
// have. Until then, every zoom is taken to fit.
func (s *Shell) SetScreen(size image.Point) { s.screen = size }

// SetFullScreen tells the shell that the system has put its window into full screen, or taken it out.
func (s *Shell) SetFullScreen(fullScreen bool) { s.window.FullScreen = fullScreen }

// FixedSize returns the one size in pixels that the window may have on a
// display, or zero if it may have any.
func (s *Shell) FixedSize(display unit.Metric) image.Point {
	return s.fixedSize(s.fittingZoom(display, s.settings.Zoom).of(display))
}

func (s *Shell) fixedSize(metric unit.Metric) image.Point {
	fitter, ok := s.Screen().(activity.Fitter)
	if !ok || s.env.Theme.Touch {
		return image.Point{}
	}
	s.scratch.Reset()
	gtx := kit.Context{Ops: &s.scratch, Metric: metric}
	gtx.Constraints.Max = image.Pt(kit.Unbounded, kit.Unbounded)
	bar := s.bar.menuBarSize(gtx)
	size := fitter.Fit(gtx, bar.X)
	if size == (image.Point{}) {
		return size
	}
	return image.Pt(max(size.X, bar.X), size.Y+bar.Y)
}

// leastSize is the smallest window in which every screen is comfortable, or as much of that as the screen has.
func (s *Shell) leastSize(metric unit.Metric) image.Point {
	size := image.Pt(metric.Dp(360), metric.Dp(480))
	if s.env.Theme.Touch { // a phone may be held either way up
		return s.usableSize(metric)
	}
	if s.screen != (image.Point{}) {
		size = image.Pt(min(size.X, s.screen.X), min(size.Y, s.screen.Y))
	}
	return size
}

// usableSize is the smallest window in which every screen can be used at all. It limits the zoom.
func (s *Shell) usableSize(metric unit.Metric) image.Point {
	side := metric.Dp(320)
	if s.env.Theme.Touch {
		side = metric.Dp(240)
	}
	return image.Pt(side, side)
}

// fittingZoom steps a zoom down until the window fits on the screen.
func (s *Shell) fittingZoom(display unit.Metric, z zoom) zoom {
	for !s.fits(display, z) {
		z = z.step(-1)
	}
	return z
}

// fits reports whether the screen has room for the window at a zoom. Actual size is always allowed.
func (s *Shell) fits(display unit.Metric, z zoom) bool {
	if z <= actualSize || s.screen == (image.Point{}) {
		return true
	}
	needed := cmp.Or(s.fixedSize(z.of(display)), s.usableSize(z.of(display)))
	return needed.X <= s.screen.X && needed.Y <= s.screen.Y
}
