package home

import (
	"fmt"
	"image"
	"strconv"

	"gioui.org/gesture"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// calendar shows the month of the chosen day. It is one stop for the Tab key,
// within which the arrow keys choose.
type calendar struct {
	env *activity.Env
	// The choice lapses when the date is no longer chosenOn, so a window left open overnight shows the new day.
	chosen, chosenOn daily.Day
	days             [31]gesture.Click
	clicks           kit.Clicks
}

func (c *calendar) day() daily.Day {
	if today := c.env.Today(); today != c.chosenOn {
		return today
	}
	return c.chosen
}

func (c *calendar) choose(day daily.Day) {
	c.chosenOn = c.env.Today()
	c.chosen = min(day, c.chosenOn)
}

// turn chooses the same day of another month, or its last.
func (c *calendar) turn(months int) {
	day := c.day()
	c.choose(min(day.Month(months)+day-day.Month(0), day.Month(months+1)-1))
}

// update chooses the day that was clicked, or that the arrow keys lead to.
func (c *calendar) update(gtx kit.Context) {
	for name := range kit.KeyPresses(gtx, c, kit.ArrowKeys...) {
		c.choose(c.day() + daily.Day(kit.Arrows[name].X+7*kit.Arrows[name].Y))
	}
	for i := range c.days {
		for range kit.Clicked(gtx, &c.days[i]) {
			c.choose(c.day().Month(0) + daily.Day(i))
		}
	}
}

// layout draws the calendar at least height tall.
func (c *calendar) layout(gtx kit.Context, height int) kit.Dimensions {
	head := kit.Record(gtx, c.heading())
	month := func(gtx kit.Context) kit.Dimensions { return c.layoutMonth(gtx, height-head.Size.Y) }
	return kit.Column(0, head.Layout, month)(gtx)
}

func (c *calendar) heading() layout.Widget {
	th, day, today := c.env.Theme, c.day(), c.env.Today()
	button := func(label string, icon kit.Icon, enabled bool, run func()) layout.Widget {
		return kit.Button{Label: label, Icon: icon, Disabled: !enabled, OnClick: run}.AsIcon().Widget(th, &c.clicks)
	}
	return kit.Spread(0, nil, kit.Pad(kit.SpaceXS, 0, th.Heading(day.Format("January 2006")).Layout), kit.Row(0,
		button("Go to Today", icons.ActionToday, day != today, func() { c.choose(today) }),
		button("Previous Month", icons.NavigationChevronLeft, true, func() { c.turn(-1) }),
		button("Next Month", icons.NavigationChevronRight, day.Month(1) <= today, func() { c.turn(+1) }),
	))
}

// layoutMonth takes the same room for any month, so that nothing moves when it is turned.
func (c *calendar) layoutMonth(gtx kit.Context, height int) kit.Dimensions {
	const mostWeeks = 6
	th, first := c.env.Theme, c.day().Month(0)
	days := int(first.Month(1) - first)
	width, top := gtx.Constraints.Max.X, gtx.Sp(26)
	size := image.Pt(width, max(height, top+mostWeeks*max(gtx.Dp(th.ControlSize()*0.8), gtx.Sp(28))))
	blanks := first.Difficulty() // This is also the number of days since Monday.
	weeks := (blanks + days + 6) / 7
	pitch, left := image.Pt(width/7, (size.Y-top)/weeks), width%7/2

	defer clip.Rect{Max: size}.Push(gtx.Ops).Pop()
	focused := kit.Focusable(gtx, c) && !th.Touch
	for i, initial := range "MTWTFSS" {
		stamp := kit.Stamp{Text: string(initial), Pixels: gtx.Sp(11), Color: th.Muted}
		stamp.Draw(gtx, th, image.Rect(left+i*pitch.X, top/4, left+(i+1)*pitch.X, top))
	}
	for i := range days {
		column, week := (blanks+i)%7, (blanks+i)/7
		cell := image.Rectangle{Max: pitch}.Add(image.Pt(left+column*pitch.X, top+week*pitch.Y))
		c.layoutDay(gtx, first+daily.Day(i), &c.days[i], cell, focused)
	}
	return kit.Dimensions{Size: size}
}

func (c *calendar) layoutDay(gtx kit.Context, day daily.Day, click *gesture.Click, cell image.Rectangle, focused bool) {
	th, log, today := c.env.Theme, c.env.Dailies.Log, c.env.Today()
	defer clip.Rect(cell).Push(gtx.Ops).Pop()
	solved := 0
	for _, g := range c.env.Dailies.Games {
		if log.Solved(g.ID, day) {
			solved++
		}
	}
	kit.BoardCell.Add(gtx.Ops)
	semantic.Button.Add(gtx.Ops)
	name := fmt.Sprintf("%s: %d of %d solved", day.Format("2 January"), solved, len(c.env.Dailies.Games))
	semantic.LabelOp(name).Add(gtx.Ops)
	semantic.SelectedOp(day == c.day()).Add(gtx.Ops)
	semantic.EnabledOp(day <= today).Add(gtx.Ops)

	cell = kit.Centre(image.Pt(cell.Dx(), min(cell.Dx(), cell.Dy())), cell)
	face, radius := cell.Inset(gtx.Dp(2)), gtx.Dp(10)
	fill, ink := kit.Transparent, th.Text
	switch {
	case log.Counts(day):
		fill, ink = th.Warning.Soft, th.Warning.Ink
	case day > today:
		ink = th.Disabled
	}
	if day <= today && gtx.Enabled() {
		click.Add(gtx.Ops)
		pointer.CursorPointer.Add(gtx.Ops)
		fill = th.Shade(fill, click.Hovered(), click.Pressed())
	}
	kit.FillRounded(gtx, face, radius, fill)
	if day == c.day() {
		kit.Outline(gtx, face, radius, gtx.Dp(2), th.Accent.Ink)
		if focused {
			kit.Outline(gtx, cell, radius+gtx.Dp(2), gtx.Dp(4), th.Accent.Ink)
		}
	}
	if day == today {
		ink = th.Accent.Ink
	}
	_, _, number := day.Date()
	label, pixels := face, min(gtx.Sp(13), face.Dx()/2)
	if solved > 0 {
		label = face.Sub(image.Pt(0, gtx.Dp(4)))
		c.drawDots(gtx, day, image.Pt((face.Min.X+face.Max.X)/2, (face.Min.Y+face.Max.Y+pixels)/2), solved)
	}
	stamp := kit.Stamp{Text: strconv.Itoa(number), Pixels: pixels, Bold: day == today || log.Counts(day), Color: ink}
	stamp.Draw(gtx, th, label)
}

// drawDots draws a dot in the colour of each game solved, centred under a point.
func (c *calendar) drawDots(gtx kit.Context, day daily.Day, under image.Point, solved int) {
	side, gap := gtx.Dp(4), gtx.Dp(1)
	dot := image.Rect(0, 0, side, side).Add(under).Sub(image.Pt((solved*(side+gap)-gap)/2, 0))
	for _, g := range c.env.Dailies.Games {
		if c.env.Dailies.Solved(g.ID, day) {
			kit.Fill(gtx, dot, g.Tint)
			dot = dot.Add(image.Pt(side+gap, 0))
		}
	}
}
