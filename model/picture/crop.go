package picture

import "image"

// MaxZoom is how many times smaller than the largest square a crop may be.
const MaxZoom = 4

// Crop is a square of a picture, in its pixels. The zero value is the largest square in the middle.
type Crop struct {
	Left int `json:"left"`
	Top  int `json:"top"`
	Side int `json:"side"`
}

// Within returns the nearest crop that a picture of the given size allows.
func (c Crop) Within(size image.Point) Crop {
	if c == (Crop{}) {
		side := min(size.X, size.Y)
		return Crop{Left: (size.X - side) / 2, Top: (size.Y - side) / 2, Side: side}
	}
	side := allowedSide(c.Side, size)
	return Crop{Left: min(max(c.Left, 0), size.X-side), Top: min(max(c.Top, 0), size.Y-side), Side: side}
}

func allowedSide(side int, size image.Point) int {
	largest := min(size.X, size.Y)
	return min(max(side, (largest+MaxZoom-1)/MaxZoom), largest)
}

// Rect returns the crop as a rectangle.
func (c Crop) Rect() image.Rectangle { return image.Rect(c.Left, c.Top, c.Left+c.Side, c.Top+c.Side) }

// Moved returns the crop shifted as far as a picture of the given size allows.
func (c Crop) Moved(by, size image.Point) Crop {
	return Crop{Left: c.Left + by.X, Top: c.Top + by.Y, Side: c.Side}.Within(size)
}

// Resized returns the crop with another side. The anchor, a point of the
// picture such as the crop's middle or a corner, keeps its place in the crop.
func (c Crop) Resized(side int, anchor, size image.Point) Crop {
	side = allowedSide(side, size)
	corner := anchor.Sub(anchor.Sub(c.Rect().Min).Mul(side).Div(c.Side))
	return Crop{Left: corner.X, Top: corner.Y, Side: side}.Within(size)
}
