package ui

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"puzzlebox/ui/icon"
	"puzzlebox/ui/kit"
)

// appIcon is the app's icon, scaled once for each side in pixels.
type appIcon map[int]paint.ImageOp

func (a appIcon) widget(side unit.Dp) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		r := image.Rect(0, 0, gtx.Dp(side), gtx.Dp(side))
		if _, scaled := a[r.Dx()]; !scaled {
			a[r.Dx()] = paint.NewImageOp(icon.Scaled(r.Dx()))
		}
		kit.DrawImage(gtx, a[r.Dx()], r)
		return kit.Dimensions{Size: r.Max}
	}
}
