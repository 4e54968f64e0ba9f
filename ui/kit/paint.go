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
	if c.A == 0 || r.Empty() {
		return
	}
	// Gio rasterises all of a curved shape in every frame, but not a plain
	// rectangle, so a tall one is drawn as two round ends and a middle.
	const tall = 128
	if ends := 2 * radius; c.A == 0xFF && radius >= 0 && r.Dy() > 2*ends+tall {
		FillRounded(gtx, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+ends), radius, c)
		FillRounded(gtx, image.Rect(r.Min.X, r.Max.Y-ends, r.Max.X, r.Max.Y), radius, c)
		Fill(gtx, image.Rect(r.Min.X, r.Min.Y+radius, r.Max.X, r.Max.Y-radius), c)
		return
	}
	paint.FillShape(gtx.Ops, c, Rounded(r, radius).Op(gtx.Ops))
}

// Outline paints a line of the given width in pixels just inside r.
func Outline(gtx Context, r image.Rectangle, radius, width int, c color.NRGBA) {
	// A stroke is centred on its path. Drawn twice as wide and clipped to the
	// shape, its edges fall on whole pixels at any width.
	shape := Rounded(r, radius)
	defer shape.Push(gtx.Ops).Pop()
	paint.FillShape(gtx.Ops, c, clip.Stroke{Path: shape.Path(gtx.Ops), Width: float32(2 * width)}.Op())
}

// Hairline is the width in pixels of the thinnest line that suits the display.
func Hairline(gtx Context) int { return max(1, int(gtx.Metric.PxPerDp)) }

// Shadow paints a soft shadow for a shape that floats at the given height.
func Shadow(gtx Context, r image.Rectangle, radius int, height unit.Dp) {
	const layers = 4
	for layer := 1; layer <= layers; layer++ {
		spread := gtx.Dp(height * unit.Dp(layer) / layers)
		FillRounded(gtx, r.Inset(-spread).Add(image.Pt(0, spread/2)), radius+spread, color.NRGBA{B: 20, A: 13})
	}
}

// DrawImage paints an image stretched over r.
func DrawImage(gtx Context, img paint.ImageOp, r image.Rectangle) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	size := layout.FPt(img.Size())
	scale := f32.Pt(float32(r.Dx())/size.X, float32(r.Dy())/size.Y)
	defer op.Affine(f32.AffineId().Scale(f32.Point{}, scale).Offset(layout.FPt(r.Min))).Push(gtx.Ops).Pop()
	img.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}

// Redraw asks for another frame at once.
func Redraw(gtx Context) { gtx.Execute(op.InvalidateCmd{}) }
