// Package corners is the screen of Corners.
package corners

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/corners"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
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
				Heading: "Choosing corners",
				Text: "The two corners must be in different rows and columns. You can also drag from one to the " +
					"other, or use the arrow keys and Space. To let go of a square, choose it again.",
			},
			activity.Topic{
				Heading: "Levels and records",
				Text: "The level is the fewest moves in which the board can be won. Win in that many, and the next " +
					"level is offered. Your records are your longest run of such wins, and your best time for one.",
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

type session = board.Session[corners.Board, corners.Move, corners.Setting]

type screen struct {
	*session
	env     *activity.Env
	options *board.Options[options]

	grid        gridView
	celebration board.Celebration
	layout      board.Layout
	classic     classicForm
}

type config = board.Config[corners.Board, corners.Move, corners.Setting]

func open(env *activity.Env) activity.Activity {
	s := &screen{env: env, options: board.LoadOptions(env, id, options{Level: corners.MinLevel})}
	s.start(config{
		Deal: func(before corners.Round) corners.Round {
			if s.options.Value.Large {
				return s.deal(before, corners.Large, s.options.Value.Level)
			}
			return s.deal(before, corners.Small, s.options.Value.Level)
		},
		Parse: func(id string, _ corners.Setting) (corners.Board, corners.Setting, error) {
			first, err := corners.ParseID(id)
			return first, corners.Setting{Timed: true}, err
		},
	})
	return s
}

// Daily implements [activity.DailyMaker].
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	daily := &screen{env: s.env, options: s.options}
	daily.start(config{Daily: puzzle, Deal: func(corners.Round) corners.Round {
		return corners.Round{Game: corners.Daily(puzzle.Rand(), puzzle.Day.Weekday())}
	}})
	return daily
}

func (s *screen) start(c config) {
	c.Name, c.Ranking, c.Timing, c.Pace = id, corners.Ranking(), board.FromFirstSight, 800*time.Millisecond
	s.session = board.Open(s.env, c)
	s.grid.input = input{env: s.env, session: s.session}
}

// deal returns the round that follows another, and carries its run on.
func (s *screen) deal(before corners.Round, grid corners.Grid, level int) corners.Round {
	setting := corners.Setting{Run: corners.Run(before), Timed: true}
	return corners.Round{Game: corners.Deal(s.env.Rand, grid, level), Setting: setting}
}

func (s *screen) begin(grid corners.Grid, level int) { s.Begin(s.deal(s.Round(), grid, level)) }

// Update implements [activity.Activity].
func (s *screen) Update(gtx kit.Context) []activity.Event {
	s.grid.input.update(gtx)
	s.Advance(gtx)
	if outcome, won := s.outcome(); won && s.isClassic() {
		goOnWithEnter(gtx, outcome.Next)
	}
	now := s.Game().Board()
	s.grid.input.dropStaleChoice()
	s.grid.flip.turnTo(now)
	s.celebration.Update(now.Solved())
	if !s.IsDaily() { // the options follow the board, which a game ID or Resume Last Game may have brought
		s.options.Value.Level, s.options.Value.Large = now.Level(), now.Grid() == corners.Large
		s.options.Save()
	}
	return nil
}

func levelName(level int) string { return fmt.Sprint("Level ", level) }

func (s *screen) Title() string { return name + " – " + levelName(s.Game().Board().Level()) }

// levelCommand and gridCommand are submenus, whose items each deal a new game.
func (s *screen) levelCommand() activity.Command {
	levels := activity.Command{Label: "Level", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ActionTrendingUp}
	for level := corners.MinLevel; level <= corners.MaxLevel; level++ {
		levels.Items = append(levels.Items, s.dealCommand(levelName(level), s.Game().Board().Grid(), level))
	}
	return levels
}

func (s *screen) gridCommand() activity.Command {
	grids := activity.Command{Label: "Grid Size", Menu: activity.PlayMenu, Icon: icons.ImageGridOn}
	for _, grid := range corners.Grids {
		grids.Items = append(grids.Items, s.dealCommand(grid.String(), grid, s.Game().Board().Level()))
	}
	return grids
}

func (s *screen) dealCommand(label string, grid corners.Grid, level int) activity.Command {
	now := s.Game().Board()
	chosen := grid == now.Grid() && level == now.Level()
	return activity.Command{Label: label, Mark: activity.Radio(chosen), Run: func() {
		if !chosen {
			s.begin(grid, level)
		}
	}}
}

func (s *screen) Commands() []activity.Command {
	own := []activity.Command{
		s.levelCommand(), s.gridCommand(),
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
	}
}

// Back implements [activity.Backer]: it stops Solve, or lets go of the selected square.
func (s *screen) Back() bool {
	wasSelected := s.grid.input.letGo()
	return s.session.Back() || wasSelected
}
