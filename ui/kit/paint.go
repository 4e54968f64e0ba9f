package kit

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
)

// Fill paints a rectangle.
func Fill(gtx Context, r image.Rectangle, c color.NRGBA) {
	paint.FillShape(gtx.Ops, c, clip.Rect(r).Op())
}

// Rounded is the shape of a rectangle with round corners. The radius is in
// pixels, and at most half the shorter side is used.
func Rounded(r image.Rectangle, radius int) clip.RRect {
	return clip.UniformRRect(r, max(0, min(radius, r.Dx()/2, r.Dy()/2)))
}

// FillRounded paints a rectangle with round corners.
func FillRounded(gtx Context, r image.Rectangle, radius int, c color.NRGBA) {
	FillCorners(gtx, Rounded(r, radius), c)
}

// FillCorners paints a rectangle of which some corners are round.
func FillCorners(gtx Context, shape clip.RRect, c color.NRGBA) {
	if c.A == 0 || shape.Rect.Empty() {
		return
	}
	// Gio rasterises all of a curved shape in every frame, but not a plain
	// rectangle, so a large one is drawn as two round ends and a middle.
	const large = 64 * 64
	top, middle, bottom := sliced(shape)
	if middle.Dx()*middle.Dy() < large {
		paint.FillShape(gtx.Ops, c, Shape(gtx, shape))
		return
	}
	FillCorners(gtx, top, c)
	Fill(gtx, middle, c)
	FillCorners(gtx, bottom, c)
}

// FillBorder paints the border of a rounded rectangle, for the caller to cover with an opaque fill inset by width.
// Leaving out the middle saves painting a large area twice.
func FillBorder(gtx Context, r image.Rectangle, radius, width int, c color.NRGBA) {
	top, middle, bottom := sliced(Rounded(r, max(radius, width)))
	FillCorners(gtx, top, c)
	FillCorners(gtx, bottom, c)
	Fill(gtx, image.Rect(middle.Min.X, middle.Min.Y, middle.Min.X+width, middle.Max.Y), c)
	Fill(gtx, image.Rect(middle.Max.X-width, middle.Min.Y, middle.Max.X, middle.Max.Y), c)
}

// sliced cuts a shape across, so that its round corners are all in the two ends.
func sliced(shape clip.RRect) (top clip.RRect, middle image.Rectangle, bottom clip.RRect) {
	middle = shape.Rect
	middle.Min.Y += max(shape.NW, shape.NE)
	middle.Max.Y -= max(shape.SW, shape.SE)
	top = clip.RRect{Rect: shape.Rect, NW: shape.NW, NE: shape.NE}
	bottom = clip.RRect{Rect: shape.Rect, SW: shape.SW, SE: shape.SE}
	top.Rect.Max.Y, bottom.Rect.Min.Y = middle.Min.Y, middle.Max.Y
	return top, middle, bottom
}

// Outline paints a line of the given width in pixels just inside r.
func Outline(gtx Context, r image.Rectangle, radius, width int, c color.NRGBA) {
	outer := Rounded(r, radius)
	var path clip.Path
	path.Begin(gtx.Ops)
	addContour(&path, outer, clockwise)
	addContour(&path, Rounded(r.Inset(width), outer.NW-width), anticlockwise)
	paint.FillShape(gtx.Ops, c, clip.Outline{Path: path.End()}.Op())
}

// Hairline is the width in pixels of the thinnest line that suits the display.
func Hairline(gtx Context) int { return max(1, int(gtx.Metric.PxPerDp)) }

// Shadow paints a soft shadow around an opaque shape that floats at the given height.
func Shadow(gtx Context, r image.Rectangle, radius int, height unit.Dp) {
	const darkest = 48
	layers := min(max(gtx.Dp(height), 1), 8)
	ink := color.NRGBA{B: 20, A: uint8(darkest / layers)}
	for layer := 1; layer <= layers; layer++ {
		spread := gtx.Dp(height) * layer / layers
		top, middle, bottom := sliced(Rounded(r.Inset(-spread).Add(image.Pt(0, spread/2)), radius+spread))
		FillCorners(gtx, top, ink)
		FillCorners(gtx, bottom, ink)
		// Between the ends, the shape hides all but the sides.
		hiddenTo := max(middle.Min.Y, min(middle.Max.Y, r.Max.Y-radius))
		Fill(gtx, image.Rect(middle.Min.X, middle.Min.Y, r.Min.X, hiddenTo), ink)
		Fill(gtx, image.Rect(r.Max.X, middle.Min.Y, middle.Max.X, hiddenTo), ink)
		Fill(gtx, image.Rect(middle.Min.X, hiddenTo, middle.Max.X, middle.Max.Y), ink)
	}
}

// DrawImage paints an image stretched over r. It is quickest at the image's own size.
func DrawImage(gtx Context, img paint.ImageOp, r image.Rectangle) {
	if img.Size() == r.Size() {
		// This spares Gio the mipmaps, the first of which takes 50 ms without a graphics card.
		img.Filter = paint.FilterNearest
	} else {
		defer clip.Rect(r).Push(gtx.Ops).Pop() // a scaled edge may round outwards
	}
	size := layout.FPt(img.Size())
	scale := f32.Pt(float32(r.Dx())/size.X, float32(r.Dy())/size.Y)
	defer op.Affine(f32.AffineId().Scale(f32.Point{}, scale).Offset(layout.FPt(r.Min))).Push(gtx.Ops).Pop()
	img.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}

// Redraw asks for another frame at once.
func Redraw(gtx Context) { gtx.Execute(op.InvalidateCmd{}) }
