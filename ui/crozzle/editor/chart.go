package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

type point struct {
	at    time.Duration
	score int
}

// chart plots the best score against time.
type chart struct {
	points []point // in order
	now    time.Duration
}

func (c chart) end() time.Duration { return max(c.now, time.Second) }

// scoreRange leaves out the rough grids of the first moments, which would squash all that follows into a line.
func (c chart) scoreRange() (lowest, best int) {
	byScore := func(a, b point) int { return a.score - b.score }
	byTime := func(p point, at time.Duration) int { return cmp.Compare(p.at, at) }
	later, _ := slices.BinarySearchFunc(c.points, c.end()/30, byTime)
	return slices.MinFunc(c.points[max(0, later-1):], byScore).score, slices.MaxFunc(c.points, byScore).score
}

func span(lowest, best int) string {
	if lowest == best {
		return prose.Number(best)
	}
	return prose.Number(lowest) + " to " + prose.Number(best)
}

func (c chart) widget(th *kit.Theme, height int) layout.Widget {
	if len(c.points) == 0 {
		return nil
	}
	lowest, best := c.scoreRange()
	floor := lowest - max(1, (best-lowest)/5) // room under the line, which is no score and so is not named
	ends := func(left, right string) layout.Widget {
		return kit.Spread(kit.SpaceS, nil, th.Caption(left).Layout, th.Caption(right).Layout)
	}
	plot := func(gtx kit.Context) kit.Dimensions {
		area := image.Rect(0, 0, gtx.Constraints.Max.X, height)
		defer kit.Rounded(area, gtx.Dp(kit.RadiusControl)).Push(gtx.Ops).Pop()
		semantic.LabelOp(fmt.Sprintf("Chart of the score, from %d to %d", c.points[0].score, best)).Add(gtx.Ops)
		kit.Fill(gtx, area, th.Window)
		c.draw(gtx, th, area, floor, best)
		return kit.Dimensions{Size: area.Max}
	}
	return kit.Column(kit.SpaceXS, ends("Score over time", span(lowest, best)), plot, ends("0 s", timeText(c.end())))
}

func (c chart) draw(gtx kit.Context, th *kit.Theme, area image.Rectangle, floor, best int) {
	size, top := layout.FPt(area.Max), float32(gtx.Dp(kit.SpaceM))
	x := func(at time.Duration) float32 { return size.X * min(1, float32(at)/float32(c.end())) }
	y := func(score int) float32 { return size.Y - (size.Y-top)*float32(max(score-floor, 0))/float32(best-floor) }
	steps := func(closed bool) clip.PathSpec {
		var path clip.Path
		path.Begin(gtx.Ops)
		path.MoveTo(f32.Pt(x(c.points[0].at), size.Y))
		for i, p := range c.points {
			if at := x(p.at); at-path.Pos().X >= 1 || i == len(c.points)-1 || x(c.points[i+1].at)-at >= 1 {
				path.LineTo(f32.Pt(at, path.Pos().Y))
				path.LineTo(f32.Pt(at, y(p.score)))
			}
		}
		path.LineTo(f32.Pt(x(c.now), path.Pos().Y))
		if closed {
			path.LineTo(f32.Pt(x(c.now), size.Y))
			path.Close()
		}
		return path.End()
	}
	paint.FillShape(gtx.Ops, th.Accent.Soft, clip.Outline{Path: steps(true)}.Op())
	paint.FillShape(gtx.Ops, th.Accent.Ink, clip.Stroke{Path: steps(false), Width: float32(gtx.Dp(2))}.Op())
}
