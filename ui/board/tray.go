package board

import (
	"image"
	"image/color"

	"puzzlebox/ui/kit"
)

var rimColour = kit.RGB(0x413C73)

// Rim returns the width of the rim of a tray that fills r.
func Rim(gtx kit.Context, r image.Rectangle) int { return max(2, min(r.Dx()/36, gtx.Dp(16))) }

// DrawTray draws a tray around its floor, whose corners have the given radius.
func DrawTray(gtx kit.Context, floor color.NRGBA, inside image.Rectangle, radius, rim int) {
	outside, round := inside.Inset(-rim), min(radius+rim, inside.Dx()/2)
	kit.Shadow(gtx, outside, round, gtx.Metric.PxToDp(rim/2))
	kit.FillBorder(gtx, outside, round, rim, rimColour)
	kit.FillRounded(gtx, inside, radius, floor)
}
