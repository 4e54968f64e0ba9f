package picture

import "image"

// MaxZoom limits how small a crop may be: its side is at least the picture's shorter side divided by this.
const MaxZoom = 4

// Crop is the square of a picture that is played with. The picture is turned first, and the square is measured in the
// pixels of the turned picture, so the methods take the turned size. The zero value is the largest central square.
type Crop struct {
	Left int `json:"left"`
	Top  int `json:"top"`
	Side int `json:"side"`
	// Turns is the number of quarter turns clockwise, from 0 to 3.
	Turns int `json:"turns,omitzero"`
}

// Within returns the nearest crop that a picture of the given size allows.
func (c Crop) Within(size image.Point) Crop {
	if c == (Crop{}) {
		side := min(size.X, size.Y)
		return Crop{Left: (size.X - side) / 2, Top: (size.Y - side) / 2, Side: side}
	}
	side := allowedSide(c.Side, size)
	left, top := min(max(c.Left, 0), size.X-side), min(max(c.Top, 0), size.Y-side)
	return Crop{Left: left, Top: top, Side: side, Turns: c.Turns & 3}
}

func allowedSide(side int, size image.Point) int {
	largest := min(size.X, size.Y)
	return min(max(side, (largest+MaxZoom-1)/MaxZoom), largest)
}

// Rect returns the crop as a rectangle.
func (c Crop) Rect() image.Rectangle { return image.Rect(c.Left, c.Top, c.Left+c.Side, c.Top+c.Side) }

// Moved returns the crop shifted as far as a picture of the given size allows.
func (c Crop) Moved(by, size image.Point) Crop {
	c.Left, c.Top = c.Left+by.X, c.Top+by.Y
	return c.Within(size)
}

// Resized returns the crop with another side. The anchor, a point of the
// picture such as the crop's middle or a corner, keeps its place in the crop.
func (c Crop) Resized(side int, anchor, size image.Point) Crop {
	side = allowedSide(side, size)
	corner := anchor.Sub(anchor.Sub(c.Rect().Min).Mul(side).Div(c.Side))
	return Crop{Left: corner.X, Top: corner.Y, Side: side, Turns: c.Turns}.Within(size)
}

// Turned returns the crop that holds the same pixels once a picture of the given size has had another quarter turn.
func (c Crop) Turned(size image.Point) Crop {
	return Crop{Left: size.Y - c.Top - c.Side, Top: c.Left, Side: c.Side, Turns: (c.Turns + 1) & 3}
}

// TurnedSize returns the size that a picture has after the crop's turns.
func (c Crop) TurnedSize(size image.Point) image.Point {
	if c.Turns&1 == 1 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// apply returns the crop's square of a picture, at most maxSide pixels wide. It cuts the square out first and turns it
// last, because turning the whole of a photograph would take far more time and memory.
func (c Crop) apply(whole image.Image, maxSide int) *image.RGBA {
	size := whole.Bounds().Size()
	c = c.Within(c.TurnedSize(size))
	unturned := c
	for unturned.Turns != 0 {
		unturned = unturned.Turned(unturned.TurnedSize(size))
	}
	side := min(c.Side, maxSide)
	square := reduce(whole, unturned.Rect(), image.Pt(side, side))
	return orient(square, orientationOfTurns[c.Turns])
}
