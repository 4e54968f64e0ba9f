// Package home is the first screen: today's puzzles, the calendar, and a card for each game.
package home

import (
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/op"
	"gioui.org/unit"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Game is a game with its ordinary screen.
type Game struct {
	activity.Game
	Screen activity.Activity
}

// Screen is Home.
type Screen struct {
	env      *activity.Env
	events   activity.Queue[activity.Event]
	list     kit.List
	cards    cards
	puzzles  puzzles
	calendar calendar
}

// New returns Home, with a card for each of the given games.
func New(env *activity.Env, games []Game) *Screen {
	s := &Screen{env: env, calendar: calendar{env: env}}
	s.cards = cards{th: env.Theme, games: games, events: &s.events}
	s.puzzles = puzzles{env: env, events: &s.events}
	return s
}

// Choose makes a day the calendar's, so that Home comes back to the day that was being played.
func (s *Screen) Choose(day daily.Day) { s.calendar.choose(day) }

// Update reads the frame's input, and returns the game or puzzle that the user has asked for, if any.
func (s *Screen) Update(gtx kit.Context) []activity.Event {
	s.calendar.update(gtx)
	s.moveFocus(gtx)
	return s.events.Take()
}

// Commands open the games, today's next puzzle, the calendar and the statistics.
func (s *Screen) Commands() []activity.Command {
	var list []activity.Command
	for i, g := range s.cards.games {
		list = append(list, activity.Command{
			Label: g.Name,
			Menu:  activity.PlayMenu,
			Icon:  g.Icon,
			Keys:  activity.Keys(activity.Key(key.Name(rune('1' + i)))),
			Run:   s.events.Pusher(activity.ShowGame{ID: g.ID}),
		})
	}
	next, unsolved := s.env.Dailies.Unsolved(s.env.Today(), "")
	return append(list,
		activity.TodayCommand(unsolved, s.events.Pusher(next)),
		s.calendarCommand(),
		statisticsCommand(s.env),
		s.env.ShareDayCommand(s.env.Today()),
	)
}

func (s *Screen) calendarCommand() activity.Command {
	return activity.Command{
		Label: "Calendar…",
		Menu:  activity.PlayMenu,
		Icon:  icons.ActionDateRange,
		Run:   s.showCalendar,
	}
}

// showCalendar shows a calendar of its own, as Home's may be in view behind it.
func (s *Screen) showCalendar() {
	month := &calendar{env: s.env}
	month.choose(s.calendar.day())
	list := &puzzles{env: s.env, events: &s.events}
	layoutMonth := func(gtx kit.Context) kit.Dimensions {
		month.update(gtx) // Only the dialog's own context has input.
		return month.layout(gtx, gtx.Sp(310))
	}
	layoutList := func(gtx kit.Context) kit.Dimensions { return list.layoutList(gtx, month.day(), 0) }
	s.env.Show(&kit.Dialog{
		Width: 700, Focus: month, Actions: []kit.Action{kit.CloseAction()},
		Body: kit.Tiles(kit.SpaceL, 280, layoutMonth, layoutList),
	})
}

// These give the size of the smallest window that has room for the calendar beside the cards.
const (
	wideWidth  unit.Sp = 900
	wideHeight unit.Sp = 640
)

// Layout fills the room it is given, and scrolls if that is too little.
func (s *Screen) Layout(gtx kit.Context) kit.Dimensions {
	gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(daily.UntilTomorrow(s.env.Now()))})
	room, gap := gtx.Constraints.Max, gtx.Dp(kit.SpaceL)
	if min(room.X, room.Y) < gtx.Dp(600) {
		gap = gtx.Dp(kit.SpaceS)
	}
	page := s.layoutStacked
	if room.X >= gtx.Sp(wideWidth) && room.Y >= gtx.Sp(wideHeight) && room.X > room.Y {
		page = s.layoutWide
	}
	return s.list.Around(s.env.Theme, func(gtx kit.Context) kit.Dimensions {
		bottom := page(gtx, image.Rectangle{Max: room}.Inset(gap), gap)
		return kit.Dimensions{Size: image.Pt(room.X, bottom+gap)}
	})(gtx)
}

// layoutWide puts the chosen day's puzzles and the calendar beside the cards. It returns where the page ends.
func (s *Screen) layoutWide(gtx kit.Context, area image.Rectangle, gap int) int {
	side := min(max(area.Dx()*3/10, gtx.Sp(300)), gtx.Sp(400))
	list := kit.RecordAtWidth(gtx, side, func(gtx kit.Context) kit.Dimensions {
		return s.puzzles.layoutList(gtx, s.calendar.day(), area.Dy()*11/20)
	})
	list.Draw(gtx, area.Min)

	top, padding := area.Min.Y+list.Size.Y+gap, kit.SpaceM
	height := area.Max.Y - top - 2*gtx.Dp(padding)
	layoutMonth := func(gtx kit.Context) kit.Dimensions { return s.calendar.layout(gtx, height) }
	month := kit.RecordAtWidth(gtx, side, s.env.Theme.Panel().Around(kit.Pad(padding, padding, layoutMonth)))
	month.Draw(gtx, image.Pt(area.Min.X, top))

	area.Min.X += side + gap
	area.Max.Y = top + month.Size.Y
	return s.cards.layout(gtx, area, gap)
}

// layoutStacked puts today's puzzles above the cards. It returns where the page ends.
func (s *Screen) layoutStacked(gtx kit.Context, area image.Rectangle, gap int) int {
	banner := kit.RecordAtWidth(gtx, area.Dx(), s.puzzles.banner(s.calendarCommand().Button()))
	banner.Draw(gtx, area.Min)
	area.Min.Y += banner.Size.Y + gap
	return s.cards.layout(gtx, area, gap)
}

// moveFocus lets the arrow keys go round the puzzles and the cards. When nothing has the focus, Down starts at the
// puzzles and Right at the cards.
func (s *Screen) moveFocus(gtx kit.Context) {
	for name := range kit.KeyPresses(gtx, nil, kit.ArrowKeys...) {
		var stops []*widget.Clickable
		for _, g := range s.env.Dailies.Games {
			stops = append(stops, s.puzzles.clicks.For(g.ID))
		}
		for _, g := range s.cards.inOrder() {
			stops = append(stops, s.cards.clicks.For(g.ID))
		}
		at := slices.IndexFunc(stops, func(stop *widget.Clickable) bool { return gtx.Focused(stop) })
		firstCard, arrow := len(s.env.Dailies.Games), kit.Arrows[name]
		switch {
		case at < 0 && name == key.NameRightArrow:
			at = firstCard
		case at >= firstCard && arrow.Y != 0:
			at = min(max(at+arrow.Y*s.cards.plan.columns, firstCard-1), len(stops))
		default:
			at = max(at+arrow.X+arrow.Y, -1)
		}
		gtx.Execute(key.FocusCmd{Tag: stops[(at+len(stops))%len(stops)]})
	}
}
