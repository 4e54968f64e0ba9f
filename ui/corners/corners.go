// Package corners is the screen of Corners.
package corners

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model"
	"puzzlebox/model/corners"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
)

const (
	id   = "corners"
	name = "Corners"
)

// Game describes Corners to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: id, Name: name, Tint: blue, Icon: icons.ImageCropFree,
		Blurb:  "Flip rectangles until every square has the same colour.",
		Credit: "Corners was invented by Kevin Lerman.",
		Help: board.Help(
			activity.Topic{
				Heading: "The aim",
				Text:    "Make all the squares one colour, blue or red, in as few moves as you can.",
			},
			activity.Topic{
				Heading: "A move",
				Text: "Choose a square, then another in a different row and column: every square in the " +
					"rectangle between them changes colour. You can also drag from corner to corner, or use the " +
					"arrow keys and Space. To let go of a square, choose it again.",
			},
			activity.Topic{
				Heading: "Levels",
				Text:    "The level is the fewest moves in which the board can be won. Win in that many, and the next level is offered.",
			},
		),
		New: open,
	}
}

type options struct {
	Level   int  `json:"level"`
	Large   bool `json:"large"`
	Marks   bool `json:"marks"`
	Classic bool `json:"classic"`
}

type session = board.Session[corners.Board, corners.Move, model.NoSetting]

type screen struct {
	*session
	env     *activity.Env
	options *board.Options[options]

	grid        gridView
	celebration board.Celebration
	layout      board.Layout
	classic     classicForm
}

type config = board.Config[corners.Board, corners.Move, model.NoSetting]

func open(env *activity.Env) activity.Activity {
	s := &screen{env: env, options: board.LoadOptions(env, id, options{Level: corners.MinLevel})}
	s.start(config{
		Deal: func(model.NoSetting) corners.Round {
			if s.options.Value.Large {
				return s.deal(corners.Large, s.options.Value.Level)
			}
			return s.deal(corners.Small, s.options.Value.Level)
		},
		Parse: func(id string, none model.NoSetting) (corners.Board, model.NoSetting, error) {
			first, err := corners.ParseID(id)
			return first, none, err
		},
	})
	return s
}

// Daily implements [activity.DailyMaker].
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	daily := &screen{env: s.env, options: s.options}
	daily.start(config{Daily: puzzle, Deal: func(model.NoSetting) corners.Round {
		return corners.Round{Game: corners.Daily(puzzle.Rand(), puzzle.Day.Weekday())}
	}})
	return daily
}

func (s *screen) start(c config) {
	c.Name, c.Ranking, c.Pace = id, corners.Ranking(), 800*time.Millisecond
	s.session = board.Open(s.env, c)
	s.grid.input = input{env: s.env, session: s.session}
}

func (s *screen) deal(grid corners.Grid, level int) corners.Round {
	return corners.Round{Game: corners.Deal(s.env.Rand, grid, level)}
}

// rememberLevel makes the options follow the board, however it came.
func (s *screen) rememberLevel() {
	if s.IsDaily() {
		return
	}
	now := s.Game().Board()
	s.options.Value.Level, s.options.Value.Large = now.Level(), now.Grid() == corners.Large
	s.options.Save()
}

func levelName(level int) string { return fmt.Sprint("Level ", level) }

func (s *screen) Title() string { return name + " – " + levelName(s.Game().Board().Level()) }

func (s *screen) Commands() []activity.Command {
	now := s.Game().Board()
	option := func(label string, grid corners.Grid, level int) activity.Command {
		chosen := grid == now.Grid() && level == now.Level()
		return activity.Command{Label: label, Mark: activity.Radio(chosen), Run: func() {
			if !chosen {
				s.Begin(s.deal(grid, level))
			}
		}}
	}
	var levels, sizes []activity.Command
	for level := corners.MinLevel; level <= corners.MaxLevel; level++ {
		levels = append(levels, option(levelName(level), now.Grid(), level))
	}
	for _, grid := range corners.Grids {
		sizes = append(sizes, option(grid.String(), grid, now.Level()))
	}
	own := []activity.Command{
		{Label: "Level", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ActionTrendingUp, Items: levels},
		{Label: "Grid Size", Menu: activity.PlayMenu, Icon: icons.ImageGridOn, Items: sizes},
		s.options.Switch("Mark Red Squares", &s.options.Value.Marks),
	}
	if s.allowsClassic() {
		own = append(own, s.options.Switch("Classic Window", &s.options.Value.Classic, activity.Ctrl("K")))
	}
	return s.CommandsWith(own...)
}

// Keys implements [activity.KeyLister].
func (s *screen) Keys() []activity.KeyUse {
	return []activity.KeyUse{
		{Action: "Go to a square", Keys: "Arrows"},
		{Action: "Choose it", Keys: "Space"},
		{Action: "Let go, or stop Solve", Keys: "Esc"},
		board.EnterGoesOn,
	}
}

// Back implements [activity.Backer]: it stops Solve, or lets go of the selected square.
func (s *screen) Back() bool {
	wasSelected := s.grid.input.letGo()
	return s.session.Back() || wasSelected
}
