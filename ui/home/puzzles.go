package home

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// puzzles is the panel with one day's puzzles and the streak.
type puzzles struct {
	env    *activity.Env
	events *activity.Queue[activity.Event]
	clicks kit.Clicks
}

var difficulties = [7]string{"Easiest", "Easy", "Medium", "Medium", "Hard", "Hard", "Hardest"}

// layoutList draws the panel with a row for each puzzle, at least height tall.
func (p *puzzles) layoutList(gtx kit.Context, day daily.Day, height int) kit.Dimensions {
	th, button := p.env.Theme.Featured(), p.env.ShareDayCommand(day).Button()
	share := kit.If(!button.Disabled, button.AsIcon().Widget(th, &p.clicks))
	return panel(th, kit.SpaceM, func(gtx kit.Context) kit.Dimensions {
		head := kit.Record(gtx, kit.Pad(kit.SpaceXS, 0, p.heading(th, day, nil, share)))
		gap := gtx.Dp(6)
		spare := height - 2*gtx.Dp(kit.SpaceM) - head.Size.Y - gtx.Dp(kit.SpaceM) + gap
		return kit.Column(kit.SpaceM, head.Layout, p.rows(th, day, spare/max(1, len(p.env.Dailies.Games))-gap))(gtx)
	})(gtx)
}

// banner is today's panel made as low as it can be, with a button for the calendar.
func (p *puzzles) banner(calendar kit.Button) layout.Widget {
	const leastTile, headingWidth unit.Sp = 56, 320
	th, today := p.env.Theme.Featured(), p.env.Today()
	heading := kit.Pad(kit.SpaceXS, 0, p.heading(th, today, calendar.AsIcon().Widget(th, &p.clicks), nil))
	return panel(th, kit.SpaceS, func(gtx kit.Context) kit.Dimensions {
		switch spare := gtx.Constraints.Max.X - len(p.env.Dailies.Games)*gtx.Sp(leastTile); {
		case spare < 0:
			return kit.Column(kit.SpaceS, heading, p.rows(th, today, 0))(gtx)
		case spare < gtx.Sp(headingWidth):
			return kit.Column(kit.SpaceXS, heading, p.tiles(th, today))(gtx)
		}
		left := kit.RecordAtWidth(gtx, gtx.Sp(headingWidth), heading)
		return kit.Spread(kit.SpaceXS, left.Layout, p.tiles(th, today), nil)(gtx)
	})
}

func panel(th *kit.Theme, padding unit.Dp, content layout.Widget) layout.Widget {
	return kit.Box{Fill: th.Surface, Radius: kit.RadiusPanel}.Around(kit.Pad(padding, padding, kit.Wide(content)))
}

// heading names the day in two lines, each of which may end with a button. Today's has the streak too.
func (p *puzzles) heading(th *kit.Theme, day daily.Day, upper, lower layout.Widget) layout.Widget {
	log, today := p.env.Dailies.Log, p.env.Today()
	title, detail := day.Format("Mon 2 Jan 2006"), "A past day can't add to your streak"
	switch {
	case day == today:
		title, detail = "Daily Puzzles", day.Format("Monday 2 January")+" · "+difficulties[day.Difficulty()]
	case log.Counts(day):
		detail = "Played on the day"
	case log.CanStillCount(day, today):
		detail = "Finish what you began, and it still counts"
	}
	return kit.Column(0,
		kit.Spread(0, nil, kit.Fitted(th.Title(title), 1), kit.Row(0, kit.If(day == today, p.streak(th)), upper)),
		kit.Spread(0, nil, th.Caption(detail).Layout, lower),
	)
}

// streak is the badge that opens the statistics. It lights up once today counts.
func (p *puzzles) streak(th *kit.Theme) layout.Widget {
	log, today := p.env.Dailies.Log, p.env.Today()
	days := log.Streak(today)
	tone, label := kit.Tone{Ink: th.Warning.Ink, Soft: th.Sunken}, daily.StreakText(days)
	if days == 0 {
		tone.Ink, label = th.Muted, "Start a streak"
	} else if log.Counts(today) {
		tone = kit.Tone{Ink: th.OnInk, Soft: th.Warning.Ink}
	}
	button := statisticsCommand(p.env).Button()
	control := kit.Control{Label: button.Label, OnClick: button.OnClick}
	badge := kit.Pad(kit.SpaceXS, 0, th.Badge(tone, icons.SocialWhatsHot, label))
	return control.Widget(th, p.clicks.For(button.Label), badge)
}

// state returns a puzzle's result, "Under way", or nothing if it has not been begun.
func (p *puzzles) state(g activity.Game, day daily.Day) (text string, solved bool) {
	if result, solved := p.env.Dailies.Result(g.ID, day); solved {
		return result.String(), true
	}
	if p.env.Dailies.Begun(g.ID, day) {
		return "Under way", false
	}
	return "", false
}

func (p *puzzles) control(
	th *kit.Theme, g activity.Game, day daily.Day, fill color.NRGBA, content layout.Widget,
) layout.Widget {
	control := kit.Control{
		Label: fmt.Sprint("Daily ", g.Name), Selected: p.env.Dailies.Solved(g.ID, day), Fill: fill, Radius: 10,
		OnClick: p.events.Pusher(activity.ShowDaily{ID: g.ID, Day: day}),
	}
	return control.Widget(th, p.clicks.For(g.ID), content)
}

// rows lists the puzzles with their results, each at least height tall.
func (p *puzzles) rows(th *kit.Theme, day daily.Day, height int) layout.Widget {
	rows := make([]layout.Widget, len(p.env.Dailies.Games))
	for i, g := range p.env.Dailies.Games {
		state, solved := p.state(g, day)
		mark := th.Icon(icons.NavigationChevronRight, 22, th.Muted)
		if solved {
			mark = th.Icon(icons.ActionCheckCircle, 22, th.Success.Ink)
		}
		text := kit.Column(0, th.Strong(g.Name).Layout, kit.If(state != "", th.Caption(state).Layout))
		content := kit.Pad(kit.SpaceS, kit.SpaceXS, kit.Spread(10, emblem(th, g, 34), text, mark))
		row := p.control(th, g, day, th.Sunken, content)
		rows[i] = func(gtx kit.Context) kit.Dimensions {
			gtx.Constraints.Min.Y = max(0, height)
			return row(gtx)
		}
	}
	return kit.Column(6, rows...)
}

// tiles sets the puzzles side by side, with a tick on those solved.
func (p *puzzles) tiles(th *kit.Theme, day daily.Day) layout.Widget {
	tiles := make([]layout.FlexChild, len(p.env.Dailies.Games))
	for i, g := range p.env.Dailies.Games {
		state, solved := p.state(g, day)
		picture := func(gtx kit.Context) kit.Dimensions {
			dims := emblem(th, g, 44)(gtx)
			if state != "" {
				markCorner(gtx, th, dims.Size, solved)
			}
			return dims
		}
		name := th.Caption(cmp.Or(g.ShortName, g.Name)).In(th.Text).Centred()
		content := kit.Pad(0, 6, kit.Column(kit.SpaceXS, kit.Centred(picture), name.Layout))
		tiles[i] = layout.Flexed(1, p.control(th, g, day, kit.Transparent, content))
	}
	return func(gtx kit.Context) kit.Dimensions { return layout.Flex{}.Layout(gtx, tiles...) }
}

// markCorner puts a tick, or dots for a puzzle under way, on an emblem.
func markCorner(gtx kit.Context, th *kit.Theme, emblem image.Point, solved bool) {
	const side, overhang = 18, 6
	icon, fill := kit.Icon(icons.NavigationMoreHoriz), th.Text
	if solved {
		icon, fill = icons.NavigationCheck, th.Success.Ink
	}
	disc := image.Rect(-gtx.Dp(side), 0, 0, gtx.Dp(side)).Add(image.Pt(emblem.X+gtx.Dp(overhang), -gtx.Dp(3)))
	kit.FillRounded(gtx, disc.Inset(-gtx.Dp(2)), disc.Dx(), th.Surface)
	kit.FillRounded(gtx, disc, disc.Dx(), fill)
	kit.Record(kit.Loose(gtx), th.Icon(icon, 14, th.OnInk)).DrawCentred(gtx, disc)
}

// emblem is a game's icon on a square of its colour.
func emblem(th *kit.Theme, g activity.Game, side unit.Dp) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		square := image.Rect(0, 0, gtx.Dp(side), gtx.Dp(side))
		kit.FillRounded(gtx, square, square.Dx()/4, kit.Mix(g.Tint, kit.RGB(0xFFFFFF), 0.7))
		icon := th.Icon(g.Icon, side*0.65, kit.Mix(g.Tint, kit.RGB(0), 0.3))
		kit.Record(kit.Loose(gtx), icon).DrawCentred(gtx, square)
		return kit.Dimensions{Size: square.Max}
	}
}
