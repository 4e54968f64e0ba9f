package board

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

const (
	bandWidth unit.Sp = 580
	// A goal smaller than leastGoal shows too little. In a band it needs no more than mostGoal.
	leastGoal unit.Dp = 48
	mostGoal  unit.Dp = 150
)

// bands puts the goals and the figures above the boards, and the buttons below.
func (a *arranger) bands() arrangement {
	band := kit.Centre(image.Pt(min(a.room.Dx(), a.gtx.Sp(bandWidth)), 0), a.room)
	card := a.chiefFigures(band.Dx(), a.room.Dy()/3, Panel.card)
	top := min(a.height(band.Dx(), card), a.room.Dy()/3)
	oneRow := busyUnder(a.th, false, a.buttons.tools([]kit.Button{{Label: "A"}}))
	bottom := min(a.height(band.Dx(), oneRow), a.room.Dy()/4)
	p := a.fit(a.Label, 0, top+a.gap, 0, bottom+a.gap)

	// The goals get only what height the boards have no use for.
	goal, header := a.goalInHeader(band.Dx(), a.room.Dy()-p.bounds().Dy()-bottom-2*a.gap)
	p = p.shifted(image.Pt(0, max(0, header-top)/2))
	return arrangement{p.boards, func() {
		head, foot := card, a.footer(band.Dx(), a.withPeek())
		if goal > 0 {
			head, foot = a.header(goal), a.footer(band.Dx(), a.Buttons)
		}
		span := p.bounds().Inset(-a.gap)
		a.place(first, image.Rect(band.Min.X, a.room.Min.Y, band.Max.X, span.Min.Y), layout.S, head)
		a.place(under, p.label, layout.N, a.Label)
		a.place(second, image.Rect(band.Min.X, span.Max.Y, band.Max.X, a.room.Max.Y), layout.N, foot)
	}}
}

// goalInHeader returns the side of the goals beside the card and the height of the two, or zeros if they don't fit.
func (a *arranger) goalInHeader(width, height int) (side, header int) {
	if len(a.Goals) == 0 {
		return 0, 0
	}
	side = min(height, width*2/5/len(a.Goals), a.gtx.Dp(mostGoal))
	header = max(side, a.height(width-len(a.Goals)*(side+a.gtx.Dp(kit.SpaceS)), a.card(a.th)))
	if side < a.gtx.Dp(leastGoal) || header > height {
		return 0, 0
	}
	return side, header
}

// header has the first goal before the card, and any other after it.
func (a *arranger) header(side int) layout.Widget {
	card := func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.Y = side
		return a.card(a.th)(gtx)
	}
	var after layout.Widget
	if len(a.Goals) > 1 {
		after = square(side, a.Goals[1])
	}
	return kit.Spread(kit.SpaceS, square(side, a.Goals[0]), card, after)
}

// footer has the buttons in one row: in full if they fit, and otherwise as tools.
func (a *arranger) footer(width int, buttons []kit.Button) layout.Widget {
	row := kit.Row(kit.SpaceS, a.buttons.full(buttons)...)
	if a.measure(kit.Unbounded, row).X <= width {
		return busyUnder(a.th, a.Busy, kit.Centred(row))
	}
	for len(buttons) > max(2, toolColumns(a.gtx, width)) {
		buttons = oneFewer(buttons)
	}
	return busyUnder(a.th, a.Busy, a.buttons.tools(buttons))
}
