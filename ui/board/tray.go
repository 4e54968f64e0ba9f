package board

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/ui/kit"
)

var rimTop, rimBottom = kit.RGB(0x4B4680), kit.RGB(0x2F2B57)

// Rim returns the width of the rim of a tray that fills r.
func Rim(gtx kit.Context, r image.Rectangle) int { return max(2, min(r.Dx()/36, gtx.Dp(16))) }

// DrawTray draws a tray around its floor, whose corners have the given radius.
func DrawTray(gtx kit.Context, floor color.NRGBA, inside image.Rectangle, radius, rim int) {
	outside, round := inside.Inset(-rim), min(radius+rim, inside.Dx()/2)
	kit.Shadow(gtx, outside, round, gtx.Metric.PxToDp(rim/2))
	// The rim is drawn in four parts, so that nothing is painted under the floor.
	left, top, right, bottom := outside.Min.X, outside.Min.Y+round, outside.Max.X, outside.Max.Y-round
	kit.FillCorners(gtx, clip.RRect{Rect: image.Rect(left, top-round, right, top), NW: round, NE: round}, rimTop)
	kit.FillCorners(gtx, clip.RRect{Rect: image.Rect(left, bottom, right, bottom+round), SW: round, SE: round}, rimBottom)
	paint.LinearGradientOp{
		Stop1: f32.Pt(0, float32(top)), Color1: rimTop, Stop2: f32.Pt(0, float32(bottom)), Color2: rimBottom,
	}.Add(gtx.Ops)
	for _, x := range []int{left, inside.Max.X} {
		side := clip.Rect(image.Rect(x, top, x+rim, bottom)).Push(gtx.Ops)
		paint.PaintOp{}.Add(gtx.Ops)
		side.Pop()
	}
	kit.FillRounded(gtx, inside, radius, floor)
}
