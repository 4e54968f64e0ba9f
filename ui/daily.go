package ui

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
)

// ShowDaily opens a game's puzzle of the given day, if it has one.
func (s *Shell) ShowDaily(id string, day daily.Day) {
	g := s.game(id)
	if g == nil || !g.hasDaily() {
		return
	}
	if g.daily != nil && g.daily.puzzle.Day != day {
		if s.current == g.daily {
			s.show(nil)
		}
		s.env.Store.Flush() // the screen is dropped, and its file may be read again at once
		g.daily = nil
	}
	if g.daily == nil {
		puzzle := s.env.DailyPuzzle(g.Game, day, &s.events)
		g.daily = &game{Game: g.Game, activity: g.activity.(activity.DailyMaker).Daily(puzzle), puzzle: puzzle}
	}
	s.show(g.daily)
}

func (g *game) hasDaily() bool {
	_, ok := g.activity.(activity.DailyMaker)
	return ok
}

// noteBegun logs a daily puzzle once a move has been made in it.
func (g *game) noteBegun() {
	if g != nil && g.puzzle != nil && g.activity.Summary().UnderWay {
		g.puzzle.Begin()
	}
}

// dailyLabel returns a text like "Daily · Sat 2 Jan", or "" unless a daily puzzle is showing.
func (g *game) dailyLabel() string {
	if g == nil || g.puzzle == nil {
		return ""
	}
	return "Daily · " + g.puzzle.Day.Format("Mon 2 Jan")
}

// dailyCommands lead from a game to its daily puzzle and back.
func (s *Shell) dailyCommands() []activity.Command {
	g := s.current
	switch {
	case g == nil:
	case g.puzzle != nil:
		back := activity.TodayCommand(true, func() { s.ShowGame(g.ID) }) // the same key goes both ways
		back.Label, back.Icon = "Back to "+g.Name, icons.NavigationArrowBack
		return []activity.Command{g.puzzle.CopyCommand().InNewGroup(), back}
	case g.hasDaily():
		return []activity.Command{activity.TodayCommand(true, func() { s.ShowDaily(g.ID, s.env.Today()) })}
	}
	return nil
}
