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
	return scaled(gtx, max(1, float32(height)/float32(gtx.Dp(usual))))
}

func scaled(gtx kit.Context, scale float32) kit.Context {
	gtx.Metric.PxPerDp *= scale
	gtx.Metric.PxPerSp *= scale
	return gtx
}

// shrunk lays a widget out with its text made as much smaller as it takes to fit
// the room, since nothing beside or on the well can scroll.
func shrunk(gtx kit.Context, room image.Point, w layout.Widget) kit.Recording {
	const attempts = 6
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, kit.Unbounded)}
	for attempt := 1; ; attempt++ {
		r := kit.Record(gtx, w)
		share := min(float32(room.X)/float32(r.Size.X), float32(room.Y)/float32(r.Size.Y))
		if share >= 1 || attempt == attempts {
			return r
		}
		gtx.Metric.PxPerSp *= max(0.2, min(share, 0.94))
	}
}

// oneLine centres a widget in the width it is given, shrunk if need be.
func oneLine(w layout.Widget) layout.Widget { return oneLineAt(layout.Center, w) }

func oneLineAt(side layout.Direction, w layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		r := shrunk(gtx, image.Pt(gtx.Constraints.Max.X, kit.Unbounded), w)
		line := image.Pt(gtx.Constraints.Max.X, r.Size.Y)
		r.Draw(gtx, side.Position(r.Size, line))
		return kit.Dimensions{Size: line}
	}
}

// fitted lays a widget out as wide as room, and shrunk to be no taller.
func fitted(gtx kit.Context, room image.Point, w layout.Widget) kit.Recording {
	room.X = max(room.X, 1)
	return shrunk(gtx, room, func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = room.X, room.X
		return w(gtx)
	})
}
