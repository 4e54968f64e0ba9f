package board

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"

	"puzzlebox/ui/kit"
)

// Layout shares a screen between square boards and their [Panel], in whichever
// way leaves the boards largest. The zero value is ready to use.
type Layout struct {
	clicks kit.Clicks
	// lists scroll the parts of the panel, when large type makes them too tall.
	lists [parts]kit.List
	// After a win the boards glide from inPlay, where they were, into the room that the result leaves them.
	inPlay []image.Rectangle
	glide  kit.Animation
}

const glideTime = 300 * time.Millisecond

// part is one of the places around the boards: first is above them or to their left, second is below them or to
// their right, and under is the label's.
type part int

const (
	first part = iota
	second
	under
	parts
)

// arrangement is one way to share the screen. Its panel is only measured
// until it is chosen, as a control may be laid out but once in a frame.
type arrangement struct {
	boards []image.Rectangle
	draw   func()
}

func (a arrangement) side() int { return a.boards[0].Dx() }

// arranger works out the arrangements for one frame.
type arranger struct {
	Panel
	lists      *[parts]kit.List
	buttons    buttonSet
	gtx        kit.Context
	th         *kit.Theme
	room       image.Rectangle
	gap, count int
}

// Layout draws the panel, and calls drawBoards with a square for each of so many boards.
func (l *Layout) Layout(
	gtx kit.Context, th *kit.Theme, panel Panel, boards int, drawBoards func(squares []image.Rectangle),
) {
	size := gtx.Constraints.Max
	gap := max(gtx.Dp(kit.SpaceS), min(min(size.X, size.Y)/44, gtx.Dp(kit.SpaceXL)))
	a := &arranger{
		Panel: panel, lists: &l.lists, buttons: buttonSet{th, &l.clicks},
		gtx: gtx, th: th, room: image.Rectangle{Max: size}.Inset(gap), gap: gap, count: boards,
	}
	best := a.best()
	best.draw()
	if !panel.Won {
		l.inPlay = best.boards
		l.glide.Start()
	} else if l.inPlay != nil {
		left := 1 - l.glide.Progress(gtx, th, glideTime)
		defer op.Affine(towards(best.boards, l.inPlay, left)).Push(gtx.Ops).Pop()
	}
	drawBoards(best.boards)
}

// towards returns the transform that takes boards a share of the way to the place and size of others.
func towards(boards, others []image.Rectangle, share float32) f32.Affine2D {
	centre := func(all []image.Rectangle) f32.Point { return layout.FPt(all[0].Min.Add(all[len(all)-1].Max)).Div(2) }
	scale := 1 + share*(float32(others[0].Dx())/float32(boards[0].Dx())-1)
	shift := centre(others).Sub(centre(boards)).Mul(share)
	return f32.AffineId().Scale(centre(boards), f32.Pt(scale, scale)).Offset(shift)
}

// best returns the arrangement that leaves the boards largest.
func (a *arranger) best() arrangement {
	if a.Won {
		p := a.fit(a.Label, 0, 0, 0, 0)
		return arrangement{p.boards, func() { a.place(under, p.label, layout.N, a.Label) }}
	}
	best := a.bands()
	if wings := a.wings(); a.count == 1 && wings.side() > best.side() {
		best = wings
	}
	// A sidebar puts the boards off centre, so it must gain more than a little.
	if sidebar := a.sidebar(); sidebar.side() > best.side()*8/7 {
		best = sidebar
	}
	return best
}

// measure returns the size of a widget in a given width. A nil widget has none.
func (a *arranger) measure(width int, w layout.Widget) image.Point {
	if w == nil {
		return image.Point{}
	}
	gtx := a.gtx.Disabled()
	gtx.Constraints = layout.Constraints{Max: image.Pt(max(width, 0), kit.Unbounded)}
	return kit.Record(gtx, w).Size
}

func (a *arranger) height(width int, w layout.Widget) int { return a.measure(width, w).Y }

// chiefFigures shows a part of the panel, leaving out its last figures if it would be too tall.
func (a *arranger) chiefFigures(width, height int, show func(Panel, *kit.Theme) layout.Widget) layout.Widget {
	panel := a.Panel
	for len(panel.Figures) > 2 && a.height(width, show(panel, a.th)) > height {
		panel.Figures = panel.Figures[:len(panel.Figures)-1]
	}
	return show(panel, a.th)
}

// placement is where the boards and their label go.
type placement struct {
	boards []image.Rectangle
	label  image.Rectangle
}

// fit places the boards, and any label under them, within some margins.
func (a *arranger) fit(label layout.Widget, left, top, right, bottom int) placement {
	area := image.Rectangle{Min: a.room.Min.Add(image.Pt(left, top)), Max: a.room.Max.Sub(image.Pt(right, bottom))}
	p := placement{boards: FitSquares(area, a.count, a.gap)}
	if label == nil {
		return p
	}
	height := 0
	for range 2 { // the label narrows the boards, which may make it wrap
		height = min(a.height(p.bounds().Dx(), label), area.Dy()/3)
		above := image.Rectangle{Min: area.Min, Max: area.Max.Sub(image.Pt(0, height+a.gap))}
		p.boards = FitSquares(above, a.count, a.gap)
	}
	boards := p.bounds()
	p.label = image.Rect(boards.Min.X, boards.Max.Y+a.gap, boards.Max.X, boards.Max.Y+a.gap+height)
	return p
}

func (p placement) bounds() image.Rectangle {
	return p.boards[0].Union(p.boards[len(p.boards)-1]).Union(p.label)
}

func (p placement) shifted(by image.Point) placement {
	moved := placement{label: p.label.Add(by)}
	for _, board := range p.boards {
		moved.boards = append(moved.boards, board.Add(by))
	}
	return moved
}

// FitSquares returns the largest equal squares that fit in the middle of an area, in a row or a column.
func FitSquares(area image.Rectangle, count, gap int) []image.Rectangle {
	row, column := kit.FitGrid(area, count, 1, gap), kit.FitGrid(area, 1, count, gap)
	squares := make([]image.Rectangle, count)
	for i := range squares {
		squares[i] = row.Rect(image.Pt(i, 0))
		if column.Cell > row.Cell {
			squares[i] = column.Rect(image.Pt(0, i))
		}
	}
	return squares
}

// place draws one part of the panel as wide as r, at its top, middle or bottom.
func (a *arranger) place(which part, r image.Rectangle, at layout.Direction, w layout.Widget) {
	if w != nil && !r.Empty() {
		kit.Place(a.gtx, r, func(gtx kit.Context) kit.Dimensions {
			return at.Layout(gtx, a.lists[which].Around(a.th, w))
		})
	}
}

// square gives a goal a square of the given side, in the middle of the minimum width.
func square(side int, goal layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		size := image.Pt(max(side, gtx.Constraints.Min.X), side)
		kit.Place(gtx, kit.Centre(image.Pt(side, side), image.Rectangle{Max: size}), goal)
		return kit.Dimensions{Size: size}
	}
}
