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

// Opener leaves Home for a game.
type Opener interface {
	ShowGame(id string)
	ShowDaily(id string, day daily.Day)
}

// Screen is Home.
type Screen struct {
	env      *activity.Env
	list     kit.List
	cards    cards
	puzzles  puzzles
	calendar calendar
}

// New returns Home for the given games.
func New(env *activity.Env, games []Game, opener Opener) *Screen {
	dailies := slices.DeleteFunc(slices.Clone(games), func(g Game) bool {
		_, hasDaily := g.Screen.(activity.DailyMaker)
		return !hasDaily
	})
	return &Screen{
		env:      env,
		cards:    cards{th: env.Theme, games: games, opener: opener},
		puzzles:  puzzles{env: env, games: dailies, opener: opener},
		calendar: calendar{env: env, games: dailies},
	}
}

// Choose makes a day the calendar's, so that Home comes back to the day that was being played.
func (s *Screen) Choose(day daily.Day) { s.calendar.choose(day) }

// Commands open the games, today's next puzzle and the calendar.
func (s *Screen) Commands() []activity.Command {
	var list []activity.Command
	for i, g := range s.cards.games {
		list = append(list, activity.Command{
			Label: g.Name,
			Menu:  activity.PlayMenu,
			Icon:  g.Icon,
			Keys:  activity.Keys(activity.Key(key.Name(rune('1' + i)))),
			Run:   func() { s.cards.opener.ShowGame(g.ID) },
		})
	}
	today := s.env.Today()
	next := slices.IndexFunc(s.puzzles.games, func(g Game) bool { return !s.env.Dailies.Solved(g.ID, today) })
	return append(
		list,
		activity.TodayCommand(next >= 0, func() { s.puzzles.opener.ShowDaily(s.puzzles.games[next].ID, today) }),
		activity.Command{
			Label: calendarLabel + "…",
			Menu:  activity.PlayMenu,
			Icon:  icons.ActionDateRange,
			Run:   s.showCalendar,
		},
	)
}

// showCalendar shows a calendar of its own, as Home's may be in view behind it.
func (s *Screen) showCalendar() {
	month := &calendar{env: s.env, games: s.puzzles.games}
	month.choose(s.calendar.day())
	list := &puzzles{env: s.env, games: s.puzzles.games, opener: s.puzzles.opener}
	s.env.Show(&kit.Dialog{
		Width: 700, Focus: month, Actions: []kit.Action{kit.CloseAction()},
		Body: kit.Tiles(kit.SpaceL, 280,
			func(gtx kit.Context) kit.Dimensions { return month.layout(gtx, 0) },
			func(gtx kit.Context) kit.Dimensions { return list.layoutList(gtx, month.day(), 0) }),
	})
}

// The least window with room for the calendar beside the cards.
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
	dims := s.list.Around(s.env.Theme, func(gtx kit.Context) kit.Dimensions {
		bottom := page(gtx, image.Rectangle{Max: room}.Inset(gap), gap)
		return kit.Dimensions{Size: image.Pt(room.X, bottom+gap)}
	})(gtx)
	s.followArrows(gtx)
	return dims
}

// layoutWide puts the chosen day's puzzles and the calendar beside the cards. It returns where the page ends.
func (s *Screen) layoutWide(gtx kit.Context, area image.Rectangle, gap int) int {
	side := min(max(area.Dx()*3/10, gtx.Sp(300)), gtx.Sp(400))
	list := kit.RecordAtWidth(gtx, side, func(gtx kit.Context) kit.Dimensions {
		return s.puzzles.layoutList(gtx, s.calendar.day(), area.Dy()*11/20)
	})
	list.Draw(gtx, area.Min)

	top, padding := area.Min.Y+list.Size.Y+gap, kit.SpaceM
	month := kit.RecordAtWidth(
		gtx,
		side,
		s.env.Theme.Panel().Around(kit.Pad(padding, padding, func(gtx kit.Context) kit.Dimensions {
			return s.calendar.layout(gtx, area.Max.Y-top-2*gtx.Dp(padding))
		})),
	)
	month.Draw(gtx, image.Pt(area.Min.X, top))

	area.Min.X += side + gap
	area.Max.Y = top + month.Size.Y
	return s.cards.layout(gtx, area, gap)
}

// layoutStacked puts today's puzzles above the cards. It returns where the page ends.
func (s *Screen) layoutStacked(gtx kit.Context, area image.Rectangle, gap int) int {
	banner := kit.RecordAtWidth(
		gtx,
		area.Dx(),
		func(gtx kit.Context) kit.Dimensions { return s.puzzles.layoutBanner(gtx, s.showCalendar) },
	)
	banner.Draw(gtx, area.Min)
	area.Min.Y += banner.Size.Y + gap
	return s.cards.layout(gtx, area, gap)
}

// followArrows moves the focus round the puzzles and the cards. With none, Down
// starts at the puzzles and Right at the cards.
func (s *Screen) followArrows(gtx kit.Context) {
	for name := range kit.KeyPresses(gtx, nil, key.NameLeftArrow, key.NameUpArrow, key.NameRightArrow, key.NameDownArrow) {
		var stops []*widget.Clickable
		for _, g := range s.puzzles.games {
			stops = append(stops, s.puzzles.clicks.For(g.ID))
		}
		for _, g := range s.cards.games {
			stops = append(stops, s.cards.clicks.For(g.ID))
		}
		at := slices.IndexFunc(stops, func(stop *widget.Clickable) bool { return gtx.Focused(stop) })
		switch {
		case at < 0 && name == key.NameRightArrow:
			at = len(s.puzzles.games)
		case name == key.NameRightArrow || name == key.NameDownArrow:
			at++
		default:
			at = max(at, 0) + len(stops) - 1
		}
		gtx.Execute(key.FocusCmd{Tag: stops[at%len(stops)]})
	}
}
