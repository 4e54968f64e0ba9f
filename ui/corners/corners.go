// Package corners is the screen of Corners.
package corners

import (
	"fmt"
	"image/color"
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
		ID: id, Name: name, Tint: blue,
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
				Text:    "The level is the number of rectangles that were flipped to deal the board.",
			},
		),
		New: open,
	}
}

var grids = []corners.Grid{corners.Small, corners.Large}

type options struct {
	Level int  `json:"level"`
	Large bool `json:"large"`
	Marks bool `json:"marks"`
}

type screen struct {
	*board.Session[corners.Board, corners.Move, board.NoSetting]
	env     *activity.Env
	options *board.Options[options]

	cells  board.Cells
	choice choice
	// hinted is whether a hint was showing in the last frame.
	hinted bool
	// cursor is the keyboard's square. It shows from the first key to the next click.
	cursor      corners.Square
	cursorShown bool

	flip     flip
	confetti kit.Confetti
	panel    kit.List
	clicks   kit.Clicks
}

func open(env *activity.Env) activity.Activity {
	s := &screen{env: env, options: board.LoadOptions(env, id, options{Level: corners.MinLevel})}
	s.Session = board.Open(env, board.Config[corners.Board, corners.Move, board.NoSetting]{
		Name: id,
		Deal: s.deal,
		Parse: func(id string, _ board.NoSetting) (corners.Board, board.NoSetting, error) {
			first, err := corners.ParseID(id)
			return first, board.NoSetting{}, err
		},
		Category: func(first corners.Board, _ board.NoSetting) board.Category {
			return category(first.Grid(), first.Level())
		},
		Categories: categories,
		Pace:       800 * time.Millisecond,
		Changed:    s.changed,
		Won:        s.confetti.Start,
	})
	s.changed()
	return s
}

func (s *screen) deal(board.NoSetting) (corners.Board, board.NoSetting) {
	grid := corners.Small
	if s.options.Value.Large {
		grid = corners.Large
	}
	return corners.Deal(s.env.Rand, grid, s.options.Value.Level), board.NoSetting{}
}

// changed also makes the options follow a board that came from a game ID.
func (s *screen) changed() {
	now := s.Game().Board()
	s.choice = choice{}
	s.confetti.Stop()
	if !now.Grid().Contains(s.cursor) {
		s.cursor = corners.Square{}
	}
	s.options.Value.Level, s.options.Value.Large = now.Level(), now.Grid() == corners.Large
	s.options.Save()
}

func category(grid corners.Grid, level int) board.Category {
	return board.Category{
		Key:   fmt.Sprintf("%dx%d-level-%d", grid.Rows, grid.Cols, level),
		Title: fmt.Sprintf("Level %d, %v", level, grid),
	}
}

func categories() []board.Category {
	var all []board.Category
	for _, grid := range grids {
		for level := corners.MinLevel; level <= corners.MaxLevel; level++ {
			all = append(all, category(grid, level))
		}
	}
	return all
}

func (s *screen) Title() string {
	return fmt.Sprintf("%s – Level %d", name, s.Game().Board().Level())
}

func (s *screen) Commands() []activity.Command {
	now := s.Game().Board()
	option := func(label string, grid corners.Grid, level int) activity.Command {
		chosen := grid == now.Grid() && level == now.Level()
		return activity.Command{Label: label, Mark: activity.Radio(chosen), Run: func() {
			if !chosen {
				s.Begin(corners.Deal(s.env.Rand, grid, level), board.NoSetting{})
			}
		}}
	}
	var levels, sizes []activity.Command
	for level := corners.MinLevel; level <= corners.MaxLevel; level++ {
		levels = append(levels, option(fmt.Sprint("Level ", level), now.Grid(), level))
	}
	for _, grid := range grids {
		sizes = append(sizes, option(grid.String(), grid, now.Level()))
	}
	return s.CommandsWith(
		activity.Command{Label: "Level", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ActionTrendingUp, Items: levels},
		activity.Command{Label: "Grid Size", Menu: activity.PlayMenu, Icon: icons.ImageGridOn, Items: sizes},
		s.options.Switch("Mark Red Squares", &s.options.Value.Marks),
	)
}

// Keys implements [activity.KeyLister].
func (s *screen) Keys() []activity.KeyUse {
	return []activity.KeyUse{
		{Action: "Go to a square", Keys: "Arrows"},
		{Action: "Choose it", Keys: "Space"},
		{Action: "Let go, or stop Solve", Keys: "Esc"},
		board.EnterDeals,
	}
}

// Background implements [activity.Backdrop].
func (s *screen) Background() color.NRGBA {
	if s.env.Theme.Dark() {
		return s.env.Theme.Window
	}
	return lightGrey
}
