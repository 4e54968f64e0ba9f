package tetrix

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

// inProportion enlarges text and controls to suit a board that is taller than usual.
func inProportion(gtx kit.Context, height int) kit.Context {
	const usual unit.Dp = 700
	return kit.Scaled(gtx, max(1, float32(height)/float32(gtx.Dp(usual))))
}

// oneLine centres a widget in the width it is given, shrunk if need be.
func oneLine(w layout.Widget) layout.Widget { return oneLineAt(layout.Center, w) }

func oneLineAt(side layout.Direction, w layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		r := kit.Shrunk(gtx, image.Pt(gtx.Constraints.Max.X, kit.Unbounded), w)
		line := image.Pt(gtx.Constraints.Max.X, r.Size.Y)
		r.Draw(gtx, side.Position(r.Size, line))
		return kit.Dimensions{Size: line}
	}
}

// fitted lays a widget out as wide as room, and shrunk to be no taller.
func fitted(gtx kit.Context, room image.Point, w layout.Widget) kit.Recording {
	room.X = max(room.X, 1)
	return kit.Shrunk(gtx, room, func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = room.X, room.X
		return w(gtx)
	})
}
