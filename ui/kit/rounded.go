package kit

import (
	"image"
	"image/color"
	"math"
)

// RoundedSquare is a square with round corners, centred on the origin. It is for painting a shape into an image
// once, where Gio would rasterise its outline again in every frame.
type RoundedSquare struct {
	// Half is half of the side.
	Half, Radius float64
}

// Depth returns how far a point lies inside the square's edge. It is negative outside.
func (s RoundedSquare) Depth(x, y float64) float64 {
	across, down := math.Abs(x)-s.Half+s.Radius, math.Abs(y)-s.Half+s.Radius
	if across > 0 && down > 0 {
		return s.Radius - math.Hypot(across, down)
	}
	return s.Radius - max(across, down)
}

// PixelDepth is Depth for the middle of a pixel, counted from the square's top left corner.
func (s RoundedSquare) PixelDepth(x, y int) float64 {
	return s.Depth(float64(x)+0.5-s.Half, float64(y)+0.5-s.Half)
}

// Coverage is the share of a pixel that lies inside a shape, given the depth of its middle in pixels.
func Coverage(depth float64) float64 { return min(max(depth+0.5, 0), 1) }

// FillRoundedSquare is [FillRounded] for a square that a board repeats many times. It draws a cached image.
func (th *Theme) FillRoundedSquare(gtx Context, square image.Rectangle, radius int, c color.NRGBA) {
	if square.Empty() {
		return
	}
	DrawImage(gtx, th.inkedImage(maskKey{pixels: square.Dx(), radius: radius, color: c}, func(mask *image.Alpha) {
		shape := RoundedSquare{Half: float64(square.Dx()) / 2, Radius: float64(radius)}
		for i := range mask.Pix {
			mask.Pix[i] = uint8(255 * Coverage(shape.PixelDepth(i%mask.Stride, i/mask.Stride)))
		}
	}), square)
}
