package kit

import (
	"image"
	"math"

	"gioui.org/layout"
	"gioui.org/unit"
)

// smallestText is a caption's size when the system does not scale fonts.
const smallestText unit.Dp = 12

// Scaled returns the context with all sizes, of text too, multiplied by a factor.
func Scaled(gtx Context, factor float32) Context {
	gtx.Metric.PxPerDp *= factor
	gtx.Metric.PxPerSp *= factor
	return gtx
}

// Shrunk lays a widget out, unbounded, with its text made as much smaller as it takes to fit the room.
func Shrunk(gtx Context, room image.Point, w layout.Widget) Recording {
	const attempts = 8
	gtx.Constraints = layout.Constraints{Max: image.Pt(Unbounded, Unbounded)}
	for attempt := 1; ; attempt++ {
		r := Record(gtx, w)
		// Text that wraps loses height twice over: its lines get lower, and fewer.
		share := min(float64(room.X)/float64(r.Size.X), math.Sqrt(float64(room.Y)/float64(r.Size.Y)))
		if share >= 1 || attempt == attempts {
			return r
		}
		gtx.Metric.PxPerSp *= float32(max(0.2, min(share, 0.94)))
	}
}

// Fitted gives text the height of at most so many of its lines. Text that needs
// more is set smaller, and is cut only if it is too long even at the smallest size.
func Fitted(text Text, lines int) layout.Widget {
	return func(gtx Context) Dimensions {
		usual, least := gtx.Metric.PxPerSp, min(gtx.Metric.PxPerSp, float32(gtx.Dp(smallestText))/float32(text.Size))
		width := layout.Constraints{
			Min: image.Pt(gtx.Constraints.Min.X, 0),
			Max: image.Pt(gtx.Constraints.Max.X, Unbounded),
		}
		tall := gtx
		tall.Constraints = width
		room := image.Pt(Unbounded, Record(tall, text.Lines(lines).Layout).Size.Y)
		shrunk := Shrunk(gtx, room, func(gtx Context) Dimensions {
			gtx.Constraints, gtx.Metric.PxPerSp = width, max(gtx.Metric.PxPerSp, least)
			most := int(float32(lines) * usual / gtx.Metric.PxPerSp)
			if gtx.Metric.PxPerSp > least {
				most++ // a line too many, which shows that it does not fit
			}
			return text.Lines(most).Layout(gtx)
		})
		shrunk.Size = gtx.Constraints.Constrain(shrunk.Size)
		return shrunk.Layout(gtx)
	}
}

// Enlarged makes everything grow with a large window, so that the controls keep in proportion to the board.
func Enlarged(gtx Context) Context {
	const long, short = 1040, 680 // the largest room that needs no enlarging
	const steps = 4               // the scale rises by quarters, since text is shaped afresh at each scale
	room := gtx.Constraints.Max
	fits := min(steps*max(room.X, room.Y)/gtx.Sp(long), steps*min(room.X, room.Y)/gtx.Sp(short))
	return Scaled(gtx, float32(max(fits, steps))/steps)
}
