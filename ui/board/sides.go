package board

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

const (
	// A column of wingWidth has room for a card and for buttons in full.
	wingWidth    unit.Sp = 2*kit.FigureWidth + 10
	maxWingWidth unit.Sp = 240
	// lowRoom is the height under which there is no room for a label.
	lowRoom unit.Sp = 400
)

// wings puts the panel on both sides of one board, which keeps it centred.
func (a *arranger) wings() arrangement {
	var labelUnder, labelBeside layout.Widget = a.Label, nil
	wing := min(a.gtx.Sp(wingWidth), a.gtx.Dp(unit.Dp(wingWidth))*3/2) + a.gap
	if a.room.Dy() < a.gtx.Sp(lowRoom) {
		labelUnder, labelBeside = nil, a.Label
	} else {
		wing += a.gtx.Dp(kit.SpaceL) // a margin for the figures, which a phone on its side can't spare
	}
	p := a.fit(labelUnder, wing, 0, wing, 0)
	return arrangement{p.boards, func() {
		span := p.bounds().Inset(-a.gap)
		width := min(a.room.Max.X-span.Max.X, a.gtx.Sp(maxWingWidth))
		left := image.Rect(span.Min.X-width, a.room.Min.Y, span.Min.X, a.room.Max.Y)
		a.place(first, left, layout.Center, kit.Column(kit.SpaceS, a.card(a.th), labelBeside))
		a.place(under, p.label, layout.N, labelUnder)
		a.place(second, left.Add(image.Pt(width+span.Dx(), 0)), layout.Center, a.column(width, nil))
	}}
}

// sidebar puts the whole panel in one column, which may be as narrow as a figure.
func (a *arranger) sidebar() arrangement {
	p := a.fit(a.Label, 0, 0, min(a.gtx.Sp(kit.FigureWidth), a.room.Dx()*2/5)+a.gap, 0)
	width := min(a.room.Dx()-p.bounds().Dx()-a.gap, a.gtx.Sp(maxWingWidth))
	both := kit.Centre(image.Pt(p.bounds().Dx()+a.gap+width, 0), a.room)
	p = p.shifted(image.Pt(both.Min.X-p.bounds().Min.X, 0))
	return arrangement{p.boards, func() {
		figures := a.card(a.th)
		if width < a.gtx.Sp(wingWidth) {
			figures = a.chiefFigures(width, a.room.Dy()*2/5, Panel.figures)
		}
		a.place(under, p.label, layout.N, a.Label)
		column := image.Rect(both.Max.X-width, a.room.Min.Y, both.Max.X, a.room.Max.Y)
		a.place(second, column, layout.Center, a.column(width, figures))
	}}
}

// column stacks the goals, the figures and the buttons, giving up what it must to fit.
func (a *arranger) column(width int, figures layout.Widget) layout.Widget {
	const worthMoreThanAGoal = 3 // buttons
	rest := func(buttons []kit.Button, full bool) layout.Widget {
		controls := a.buttons.tools(buttons)
		if full {
			controls = kit.Column(kit.SpaceS, a.buttons.full(buttons)...)
		}
		return kit.Column(kit.SpaceS, figures, busyUnder(a.th, a.Busy, controls))
	}
	goals := len(a.Goals)
	// room returns the side that each goal could have, or a negative number if the rest alone is too tall.
	room := func(rest layout.Widget) int {
		spare := a.room.Dy() - a.height(width, rest)
		if goals == 0 {
			return spare
		}
		return min(width, spare/goals-a.gtx.Dp(kit.SpaceS))
	}

	if full := rest(a.Buttons, true); width >= a.gtx.Sp(wingWidth) && room(full) >= min(goals, 1)*width*2/3 {
		return a.withGoals(goals, room(full), full)
	}
	for buttons := a.Buttons; goals > 0; buttons = oneFewer(buttons) {
		if tools := rest(buttons, false); room(tools) >= a.gtx.Dp(leastGoal) {
			return a.withGoals(goals, room(tools), tools)
		}
		if len(buttons) <= worthMoreThanAGoal {
			break
		}
	}
	buttons := a.Buttons
	if goals > 0 {
		buttons, goals = a.withPeek(), 0
	}
	for len(buttons) > 1 && room(rest(buttons, false)) < 0 {
		buttons = oneFewer(buttons)
	}
	return rest(buttons, false)
}

// withGoals puts the first goal above the rest of a column, and any other below it.
func (a *arranger) withGoals(count, side int, rest layout.Widget) layout.Widget {
	goals := make([]layout.Widget, 2)
	for i, goal := range a.Goals[:count] {
		goals[i] = square(side, goal)
	}
	return kit.Column(kit.SpaceS, goals[0], rest, goals[1])
}
