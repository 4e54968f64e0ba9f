package host

import (
	"errors"
	"image"
	"math"
	"slices"

	"gioui.org/unit"

	"puzzlebox/model/store"
)

// geometry is where a window is now, in pixels.
type geometry struct {
	// corner is the top left of the window's frame. It is known only if positioned is set, which it is not on Wayland.
	corner     image.Point
	positioned bool
	// size is that of the content, or zero if it is unknown. frame is what the title bar and borders add to it.
	size, frame image.Point
	metric      unit.Metric

	maximised, fullScreen bool
}

func (g geometry) outline() image.Rectangle {
	return image.Rectangle{Max: g.size.Add(g.frame)}.Add(g.corner)
}

// placement is where the window is on the desktop, as it is stored.
type placement struct {
	// Left and Top, if Positioned, are the corner of the window's frame in pixels.
	Positioned bool `json:"positioned"`
	Left       int  `json:"left"`
	Top        int  `json:"top"`
	// Width and Height are the content's, when it is neither maximised nor fitted to a game.
	Width     unit.Dp `json:"width"`
	Height    unit.Dp `json:"height"`
	Maximised bool    `json:"maximised"`
	// Fitted is whether the window had the size of a game or a phone when it was at Left and Top.
	Fitted bool `json:"fitted"`
	// Scale is the display's pixels per dp at the time, or 0 if unknown.
	Scale float32 `json:"scale"`
}

const (
	largestSide = 1 << 14 // what graphics cards can draw, in pixels
	// grip is how many pixels of the title bar must be on a screen for it to be dragged.
	grip = 64
)

var defaultPlacement = placement{Width: 1040, Height: 740}

func (p placement) check() error {
	if min(p.Width, p.Height) < 1 || max(p.Width, p.Height) > largestSide {
		return errors.New("the window's size is out of range")
	}
	return nil
}

func loadPlacement(saves *store.Store) (store.File[placement], placement) {
	file, saved := store.NewFile[placement](saves, "window", 1), defaultPlacement
	file.Load(defaultPlacement, func(loaded placement) error {
		err := loaded.check()
		if err == nil {
			saved = loaded
		}
		return err
	})
	return file, saved
}

func (p placement) size(metric unit.Metric) image.Point {
	return image.Pt(metric.Dp(p.Width), metric.Dp(p.Height))
}

// updated returns the placement that should be stored for a geometry. It ignores the place of a maximised window, and
// the size of one that is fitted to a game.
func (p placement) updated(now geometry, fitted bool) placement {
	if !fitted {
		p.Maximised = now.maximised
	}
	if now.maximised {
		return p
	}
	if now.positioned {
		p.Positioned, p.Left, p.Top = true, now.corner.X, now.corner.Y
		p.Fitted, p.Scale = fitted, now.metric.PxPerDp
	}
	if !fitted && now.size != (image.Point{}) {
		p.Width, p.Height = now.metric.PxToDp(now.size.X), now.metric.PxToDp(now.size.Y)
	}
	return p
}

func atLeast(size, least image.Point) image.Point {
	return image.Pt(max(size.X, least.X), max(size.Y, least.Y))
}

// withinReach reports whether a window's title bar can be dragged on some screen.
func withinReach(window image.Rectangle, screens []image.Rectangle) bool {
	titleBar := image.Rect(window.Min.X, window.Min.Y+grip/4, window.Max.X, window.Min.Y+grip/2)
	return slices.ContainsFunc(screens, func(screen image.Rectangle) bool {
		seen := titleBar.Intersect(screen)
		return seen.Dx() >= grip && seen.Dy() == titleBar.Dy()
	})
}

// ontoScreen moves a window as little as it takes to lie wholly on one screen,
// and shrinks it if it is larger than that.
func ontoScreen(window image.Rectangle, screens []image.Rectangle) image.Rectangle {
	best, shortest := window, math.MaxInt
	for _, screen := range screens {
		size := image.Pt(min(window.Dx(), screen.Dx()), min(window.Dy(), screen.Dy()))
		corner := image.Pt(
			max(screen.Min.X, min(window.Min.X, screen.Max.X-size.X)),
			max(screen.Min.Y, min(window.Min.Y, screen.Max.Y-size.Y)))
		shift := corner.Sub(window.Min)
		if distance := shift.X*shift.X + shift.Y*shift.Y; distance < shortest {
			best, shortest = image.Rectangle{Max: size}.Add(corner), distance
		}
	}
	return best
}
