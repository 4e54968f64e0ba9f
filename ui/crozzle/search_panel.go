package crozzle

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// layoutSearch is the panel while the generator runs, and just after.
func (b *bench) layoutSearch(gtx kit.Context) kit.Dimensions {
	const tick = 100 * time.Millisecond
	th, s := b.th, b.search
	chart := chart{points: s.points, now: s.spent}
	var top layout.Widget
	if s.job.Running() {
		if s.started.IsZero() {
			s.started = gtx.Now
		}
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(tick)})
		elapsed := min(gtx.Now.Sub(s.started), s.limit)
		latest, _ := s.job.Progress()
		chart.points, chart.now = s.history(latest), s.spent+max(elapsed, latest.took)
		stop := kit.Button{Label: "Stop", Icon: icons.AVStop, Emphasis: kit.Primary, OnClick: s.job.Stop}
		title := kit.Column(0, fitted(th.Heading("Generating…"), 1), th.Caption(prose.Clock(s.limit-elapsed+time.Second-1)+" left").Layout)
		progress := th.ProgressBar(float32(elapsed) / float32(s.limit))
		top = kit.Column(kit.SpaceS, kit.Spread(kit.SpaceS, nil, title, stop.Widget(th, &b.clicks)), progress)
	} else {
		top = b.searchOutcome()
	}
	height := min(max(gtx.Constraints.Max.Y/2, gtx.Sp(90)), gtx.Sp(200))
	return s.list.Around(th, kit.Pad(kit.SpaceM, kit.SpaceXS, kit.Column(kit.SpaceL, top, chart.widget(th, height))))(gtx)
}

func (b *bench) searchOutcome() layout.Widget {
	th := b.th
	again := kit.Button{Label: "Keep Improving", Icon: icons.ActionTrendingUp, Disabled: b.busy(), OnClick: b.keepImproving}
	save := b.screen.saveAsCommand().Button()
	save.Icon = icons.ContentSave
	done := kit.Button{Label: "Done", Emphasis: kit.Primary, OnClick: func() { b.search, b.focus = nil, &b.view }}
	best := b.search.points[len(b.search.points)-1].score
	title := kit.Column(0, fitted(th.Heading(prose.Count(best, "point")), 1), kit.If(!b.busy(), th.Caption(b.wordsPlaced()).Layout))
	return kit.Column(kit.SpaceS,
		kit.Spread(kit.SpaceS, nil, title, done.Widget(th, &b.clicks)),
		kit.Flow(kit.SpaceXS, layout.Start,
			again.Widget(th, &b.clicks), save.Widget(th, &b.clicks), b.screen.printCommand().Button().Widget(th, &b.clicks)))
}

// wordsPlaced names the words left out when they are few, since then they are missed.
func (b *bench) wordsPlaced() string {
	const few = 6
	listed, placed := b.result.Puzzle.Words.Len(), len(b.result.Grid.Runs)
	summary := fmt.Sprintf("%s from a list of %s", prose.Count(placed, "word"), prose.Number(listed))
	if listed-placed > few || !b.small() {
		return summary
	}
	var left []string
	for _, entry := range b.doc.editor.List("", edit.ByAlphabet) {
		if entry.Uses == 0 {
			left = append(left, b.cased(entry.Word))
		}
	}
	switch {
	case len(left) == 0:
		return fmt.Sprintf("All %s placed", prose.Count(listed, "word"))
	case len(left) > few:
		return summary
	default:
		return summary + ". Left out: " + strings.Join(left, ", ")
	}
}

// chart plots the best score against time.
type chart struct {
	points []point // in order
	now    time.Duration
}

func (c chart) end() time.Duration { return max(c.now, time.Second) }

func (c chart) widget(th *kit.Theme, height int) layout.Widget {
	if len(c.points) == 0 {
		return nil
	}
	// The rough grids of the first moments would squash all that follows into a line.
	byScore := func(a, b point) int { return a.score - b.score }
	best := slices.MaxFunc(c.points, byScore).score
	later, _ := slices.BinarySearchFunc(c.points, c.end()/30, func(p point, at time.Duration) int { return cmp.Compare(p.at, at) })
	lowest := slices.MinFunc(c.points[max(0, later-1):], byScore).score
	floor := lowest - max(1, (best-lowest)/5) // room under the line, which is no score and so is not named
	span := prose.Number(best)
	if lowest < best {
		span = prose.Number(lowest) + " to " + span
	}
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
	return kit.Column(kit.SpaceXS, ends("Score over time", span), plot, ends("0 s", timeText(c.end())))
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
