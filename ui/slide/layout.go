package slide

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	wingWidth    unit.Sp = 2*board.FigureWidth + 10
	maxWingWidth unit.Sp = 240
	bandWidth    unit.Sp = 460
)

// panelLayout arranges the panel in whichever way leaves the trays largest.
type panelLayout struct {
	clicks kit.Clicks
	// lists scroll the panel's two groups, when large type makes them too tall.
	lists [2]kit.List
}

// arrangement is one way to share the screen. Its panel is only measured
// until it is chosen, as a control may be laid out but once in a frame.
type arrangement struct {
	trays     []image.Rectangle
	drawPanel func()
}

// arranger works out the arrangements for one frame.
type arranger struct {
	*panelLayout
	panel
	gtx        kit.Context
	th         *kit.Theme
	room       image.Rectangle
	gap, count int
}

// layout draws the panel and returns a square for each tray.
func (st *panelLayout) layout(gtx kit.Context, th *kit.Theme, f panel, trays int) []image.Rectangle {
	size := gtx.Constraints.Max
	gap := max(gtx.Dp(kit.SpaceS), min(min(size.X, size.Y)/36, gtx.Dp(kit.SpaceXL)))
	a := arranger{panelLayout: st, panel: f, gtx: gtx, th: th, room: image.Rectangle{Max: size}.Inset(gap), gap: gap, count: trays}

	best, other := a.bands(), a.wings
	if size.Y >= size.X {
		other = a.rail
	}
	// The bands have words on their buttons and centre the trays, so they win a close contest.
	if rival := other(); rival.trays[0].Dx() > best.trays[0].Dx()*21/20 {
		best = rival
	}
	best.drawPanel()
	return best.trays
}

// bands puts the figures above the trays and the buttons below.
func (a arranger) bands() arrangement {
	band := a.band()
	top := min(a.height(band.Dx(), a.blank().header(a.th)), a.room.Dy()/3)
	// With room for news of a win, the trays keep their size when it comes.
	bottom := min(a.room.Dy()/4, a.height(band.Dx(),
		a.footer(), a.buttonRow(), a.busyUnder(panel{headline: "A", verdict: "A"}.winNotice(a.th))))
	trays, span := a.fit(0, top+a.gap, 0, bottom+a.gap)
	return arrangement{trays, func() {
		a.place(0, image.Rect(band.Min.X, span.Min.Y-top, band.Max.X, span.Min.Y), a.header(a.th))
		a.place(1, image.Rect(band.Min.X, span.Max.Y, band.Max.X, span.Max.Y+bottom), a.footer())
	}}
}

// rail suits trays that stand in a column: the buttons go beside them, as icons.
func (a arranger) rail() arrangement {
	band, side := a.band(), a.gtx.Dp(a.th.ControlSize())
	top := min(a.height(band.Dx(), a.blank().header(a.th)), a.room.Dy()/3)
	trays, span := a.fit(side, top+a.gap, side, 0)
	return arrangement{trays, func() {
		header := a.header(a.th)
		if a.won() {
			header = kit.Centred(a.winNotice(a.th))
		}
		a.place(0, image.Rect(band.Min.X, span.Min.Y-top, band.Max.X, span.Min.Y), header)
		left := (span.Max.X - a.gap + a.gtx.Constraints.Max.X - side) / 2
		a.place(1, image.Rect(left, span.Min.Y, left+side, a.room.Max.Y), a.busyUnder(kit.Column(kit.SpaceS, a.iconWidgets()...)))
	}}
}

// wings puts the panel beside the trays: on both sides of one, to keep it centred.
func (a arranger) wings() arrangement {
	before, after := 0, min(a.gtx.Sp(wingWidth), a.room.Dx()/3)+a.gap
	if a.count == 1 {
		after = min(a.gtx.Sp(wingWidth), a.room.Dx()/4) + a.gap
		before = after
	}
	trays, span := a.fit(before, 0, after, 0)
	return arrangement{trays, func() {
		width := max(0, min(a.room.Max.X-span.Max.X, a.gtx.Sp(maxWingWidth)))
		left := image.Rect(span.Min.X-width, a.room.Min.Y, span.Min.X, a.room.Max.Y)
		right := image.Rect(span.Max.X, a.room.Min.Y, span.Max.X+width, a.room.Max.Y)
		controls := a.busyUnder(kit.Column(kit.SpaceS, a.controls()...))
		if a.count > 1 { // news of a win comes first, where it needs no scrolling
			if !a.won() && a.height(width, kit.Column(kit.SpaceS, a.card(a.th), controls)) > a.room.Dy() {
				controls = a.busyUnder(kit.Tiles(kit.SpaceS, a.gtx.Metric.PxToDp(width/3), a.iconWidgets()...))
			}
			a.place(1, right, kit.If(a.won(), controls), a.card(a.th), kit.If(!a.won(), controls))
			return
		}
		// On a low screen the picture gives way to the buttons.
		spare := a.room.Dy() - a.height(width, controls) - a.gtx.Dp(kit.SpaceS)
		a.place(0, left, a.card(a.th))
		a.place(1, right, a.picture(min(width, max(spare, width/2))), controls)
	}}
}

// band is the middle of the room, as wide as a band may be.
func (a arranger) band() image.Rectangle {
	return kit.Centre(image.Pt(min(a.room.Dx(), a.gtx.Sp(bandWidth)), 0), a.room)
}

// height measures the tallest of some widgets.
func (a arranger) height(width int, widgets ...layout.Widget) (tallest int) {
	gtx := a.gtx.Disabled()
	gtx.Constraints = layout.Constraints{Max: image.Pt(width, kit.Unbounded)}
	for _, w := range widgets {
		tallest = max(tallest, kit.Record(gtx, w).Size.Y)
	}
	return tallest
}

// fit returns the trays within some margins, and their bounds with a gap all round.
func (a arranger) fit(left, top, right, bottom int) (trays []image.Rectangle, span image.Rectangle) {
	area := image.Rectangle{Min: a.room.Min.Add(image.Pt(left, top)), Max: a.room.Max.Sub(image.Pt(right, bottom))}
	trays = fitSquares(area, a.count, a.gap)
	return trays, trays[0].Union(trays[a.count-1]).Inset(-a.gap)
}

// fitSquares returns the largest equal squares that fit in the middle of an area, in a row or a column.
func fitSquares(area image.Rectangle, count, gap int) []image.Rectangle {
	row, column := kit.FitGrid(area, count, 1, gap), kit.FitGrid(area, 1, count, gap)
	squares := make([]image.Rectangle, count)
	for i := range squares {
		if squares[i] = row.Rect(image.Pt(i, 0)); column.Cell > row.Cell {
			squares[i] = column.Rect(image.Pt(0, i))
		}
	}
	return squares
}

// place stacks parts in the middle of r, as the first or the second group.
func (a arranger) place(group int, r image.Rectangle, parts ...layout.Widget) {
	gtx := a.gtx
	gtx.Constraints = layout.Constraints{Max: r.Size()}
	kit.Record(gtx, a.lists[group].Around(a.th, kit.Column(kit.SpaceS, parts...))).DrawCentred(gtx, r)
}

func (a arranger) buttonWidgets() []layout.Widget {
	return board.ButtonWidgets(a.th, &a.clicks, a.buttons...)
}

// iconWidgets are the buttons without their words.
func (a arranger) iconWidgets() []layout.Widget {
	a.buttons = slices.Clone(a.buttons)
	for i := range a.buttons {
		a.buttons[i].IconOnly = true
	}
	return a.buttonWidgets()
}

// controls are the buttons or, after a win, the news of it and New Game.
func (a arranger) controls() []layout.Widget {
	buttons := a.buttonWidgets()
	if a.won() {
		return []layout.Widget{a.winNotice(a.th), buttons[len(buttons)-1]}
	}
	return buttons
}

func (a arranger) buttonRow() layout.Widget { return a.busyUnder(board.Row(a.buttonWidgets())) }

func (a arranger) footer() layout.Widget { return a.busyUnder(board.Row(a.controls())) }

// busyUnder keeps a strip under the buttons for the busy bar, so that nothing moves when it shows.
func (a arranger) busyUnder(buttons layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		dims := buttons(gtx)
		strip := image.Rect(0, dims.Size.Y+gtx.Dp(2), dims.Size.X, dims.Size.Y+gtx.Dp(kit.SpaceS))
		if a.busy {
			kit.Place(gtx, strip, a.th.BusyBar)
		}
		dims.Size.Y = strip.Max.Y
		return dims
	}
}
