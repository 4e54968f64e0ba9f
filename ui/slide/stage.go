package slide

import (
	"image"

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

// furniture is everything on the screen but the trays.
type furniture struct {
	heading string // optional
	figures []board.Figure
	// whole, if given, draws the whole picture over a square.
	whole   func(gtx kit.Context, r image.Rectangle)
	buttons []kit.Button
	busy    bool
	// headline and verdict tell of a win.
	headline, verdict string
}

// stage sets the furniture above and below the trays, or in wings beside them,
// whichever leaves the trays larger.
type stage struct {
	clicks kit.Clicks
	wings  [2]kit.List
}

// layout draws the furniture and returns a square for each tray.
func (st *stage) layout(gtx kit.Context, th *kit.Theme, f furniture, trays int) []image.Rectangle {
	size := gtx.Constraints.Max
	gap := max(gtx.Dp(kit.SpaceS), min(min(size.X, size.Y)/36, gtx.Dp(kit.SpaceXL)))
	room := image.Rectangle{Max: size}.Inset(gap)

	between := room
	if trays == 1 { // a wing either side keeps it centred
		wing := min(gtx.Sp(wingWidth), room.Dx()/4)
		between.Min.X, between.Max.X = room.Min.X+wing+gap, room.Max.X-wing-gap
	} else {
		between.Max.X -= min(gtx.Sp(wingWidth), room.Dx()/3) + gap
	}
	winged := fitSquares(between, trays, gap)

	// The bands are only measured here: a control may be laid out but once in a frame.
	band := kit.Loose(gtx.Disabled())
	band.Constraints.Max.X = min(room.Dx(), gtx.Sp(bandWidth))
	top, bottom := kit.Record(band, f.blank().header(th)).Size.Y, st.footerHeight(band, th, f)
	middle := room
	middle.Min.Y, middle.Max.Y = room.Min.Y+top+gap, room.Max.Y-bottom-gap
	banded := fitSquares(middle, trays, gap)

	if size.X > size.Y && winged[0].Dx() > banded[0].Dx() {
		st.layoutWings(gtx, th, f, room, winged, gap)
		return winged
	}
	span := banded[0].Union(banded[trays-1])
	width := band.Constraints.Max.X
	left := (size.X - width) / 2
	kit.Place(gtx, image.Rect(left, span.Min.Y-gap-top, left+width, span.Min.Y-gap), f.header(th))
	kit.Place(gtx, image.Rect(left, span.Max.Y+gap, left+width, span.Max.Y+gap+bottom), kit.Centred(st.footer(th, f)))
	return banded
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

func (st *stage) layoutWings(gtx kit.Context, th *kit.Theme, f furniture, room image.Rectangle, trays []image.Rectangle, gap int) {
	span := trays[0].Union(trays[len(trays)-1])
	width := min(room.Max.X-span.Max.X-gap, gtx.Sp(maxWingWidth))
	place := func(list *kit.List, left int, parts ...layout.Widget) {
		gtx := kit.Loose(gtx)
		gtx.Constraints.Max = image.Pt(max(0, width), room.Dy())
		wing := kit.Record(gtx, list.Around(th, kit.Column(kit.SpaceS, parts...)))
		wing.DrawCentred(gtx, image.Rect(left, room.Min.Y, left+width, room.Max.Y))
	}
	buttons := board.ButtonWidgets(th, &st.clicks, f.buttons...)
	won := f.headline != ""
	if won {
		buttons = []layout.Widget{winNotice(th, f), buttons[len(buttons)-1]}
	}
	controls := busyUnder(th, f.busy, kit.Column(kit.SpaceS, buttons...))
	if len(trays) > 1 { // news of a win comes first, where it needs no scrolling
		place(&st.wings[1], span.Max.X+gap, kit.If(won, controls), f.card(th), kit.If(!won, controls))
		return
	}
	place(&st.wings[0], span.Min.X-gap-width, f.card(th))
	// On a low screen the picture gives way to the buttons.
	spare := room.Dy() - kit.Record(withWidth(gtx.Disabled(), width), controls).Size.Y - gtx.Dp(kit.SpaceS)
	place(&st.wings[1], span.Max.X+gap, f.picture(min(width, max(spare, width/2))), controls)
}

func withWidth(gtx kit.Context, width int) kit.Context {
	gtx.Constraints.Min, gtx.Constraints.Max.X = image.Pt(max(0, width), 0), max(0, width)
	return gtx
}

// blank is the furniture for measuring, which must not ask for the picture at another size.
func (f furniture) blank() furniture {
	if f.whole != nil {
		f.whole = func(kit.Context, image.Rectangle) {}
	}
	return f
}

func (f furniture) card(th *kit.Theme) layout.Widget {
	heading := func(gtx kit.Context) kit.Dimensions {
		text := th.Strong(f.heading)
		if gtx.Constraints.Max.X < gtx.Sp(board.FigureWidth) { // where a long word would be broken
			text = th.Caption(f.heading)
		}
		return text.In(th.Accent.Ink).Centred().Layout(gtx)
	}
	return th.Panel().Around(kit.Pad(kit.SpaceXS, kit.SpaceS, kit.Wide(kit.Column(kit.SpaceS,
		kit.If(f.heading != "", heading), board.Figures(th, f.figures...)))))
}

// picture returns the whole picture, centred in the least width, or nil if it is hidden.
func (f furniture) picture(side int) layout.Widget {
	return kit.If(f.whole != nil, func(gtx kit.Context) kit.Dimensions {
		size := image.Pt(max(side, gtx.Constraints.Min.X), side)
		f.whole(gtx, kit.Centre(image.Pt(side, side), image.Rectangle{Max: size}))
		return kit.Dimensions{Size: size}
	})
}

func (f furniture) header(th *kit.Theme) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		return kit.Spread(kit.SpaceS, f.picture(gtx.Constraints.Max.X*2/5), f.card(th), nil)(gtx)
	}
}

func (st *stage) footer(th *kit.Theme, f furniture) layout.Widget {
	if f.headline != "" {
		buttons := board.ButtonWidgets(th, &st.clicks, f.buttons...)
		return kit.Wide(kit.Flow(kit.SpaceM, layout.Middle, winNotice(th, f), buttons[len(buttons)-1]))
	}
	return busyUnder(th, f.busy, board.ButtonRow(th, &st.clicks, f.buttons...))
}

// busyUnder keeps a strip under the buttons for the busy bar, so that nothing moves when it shows.
func busyUnder(th *kit.Theme, busy bool, buttons layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		dims := buttons(gtx)
		strip := image.Rect(0, dims.Size.Y+gtx.Dp(2), dims.Size.X, dims.Size.Y+gtx.Dp(kit.SpaceS))
		if busy {
			kit.Place(gtx, strip, th.BusyBar)
		}
		dims.Size.Y = strip.Max.Y
		return dims
	}
}

// footerHeight leaves room for news of a win, so that the trays keep their size when it comes.
func (st *stage) footerHeight(gtx kit.Context, th *kit.Theme, f furniture) int {
	playing := f
	playing.headline = ""
	notice := winNotice(th, furniture{headline: "A", verdict: "A"})
	height := 0
	for _, footer := range []layout.Widget{st.footer(th, f), st.footer(th, playing), notice} {
		height = max(height, kit.Record(gtx, footer).Size.Y)
	}
	return height
}

func winNotice(th *kit.Theme, f furniture) layout.Widget {
	ink := th.Success.Ink
	return kit.Box{Fill: th.Success.Soft, Radius: kit.RadiusControl}.Around(kit.Pad(kit.SpaceM, kit.SpaceXS, kit.Column(0,
		th.Strong(f.headline).In(ink).Layout, kit.If(f.verdict != "", th.Caption(f.verdict).In(ink).Layout))))
}
