package host

import (
	"errors"
	"image"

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
}

const (
	leastSide   unit.Dp = 320
	largestSide         = 1 << 14 // what graphics cards can draw, in pixels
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

// ontoScreen returns a window as it is if it can be dragged on some screen.
// Otherwise it moves it onto the nearest, and shrinks it to fit there.
func ontoScreen(window image.Rectangle, screens []image.Rectangle) image.Rectangle {
	titleBar := image.Rect(window.Min.X, window.Min.Y+grip/4, window.Max.X, window.Min.Y+grip/2)
	best, shortest := window, -1
	for _, screen := range screens {
		tooLarge := window.Dx() > screen.Dx() || window.Dy() > screen.Dy()
		if seen := titleBar.Intersect(screen); seen.Dx() >= grip && seen.Dy() == titleBar.Dy() && (!tooLarge || len(screens) > 1) {
			return window
		}
		size := window.Size()
		if tooLarge {
			size = image.Pt(min(size.X, screen.Dx()), min(size.Y, screen.Dy()-grip))
		}
		corner := image.Pt(
			max(screen.Min.X, min(window.Min.X, screen.Max.X-size.X)),
			max(screen.Min.Y, min(window.Min.Y, screen.Max.Y-size.Y-grip)))
		shift := corner.Sub(window.Min)
		if distance := max(shift.X, -shift.X) + max(shift.Y, -shift.Y); shortest < 0 || distance < shortest {
			best, shortest = image.Rectangle{Max: size}.Add(corner), distance
		}
	}
	return best
}
