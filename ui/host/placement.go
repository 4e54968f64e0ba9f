package host

import (
	"errors"
	"image"
	"math"
	"slices"

	"gioui.org/unit"
)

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

// withinReach reports whether a window's title bar can be dragged on some screen.
func withinReach(window image.Rectangle, screens []image.Rectangle) bool {
	titleBar := image.Rect(window.Min.X, window.Min.Y+grip/4, window.Max.X, window.Min.Y+grip/2)
	return slices.ContainsFunc(screens, func(screen image.Rectangle) bool {
		seen := titleBar.Intersect(screen)
		return seen.Dx() >= grip && seen.Dy() == titleBar.Dy()
	})
}

// ontoScreen moves a window as little as it takes to lie wholly on one screen,
// and shrinks it if it is larger than that. It leaves room for the title bar.
func ontoScreen(window image.Rectangle, screens []image.Rectangle) image.Rectangle {
	best, shortest := window, math.MaxInt
	for _, screen := range screens {
		screen.Max.Y -= grip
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
