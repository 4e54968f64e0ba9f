// Package slide holds the screens of the sliding puzzles, Twins and Picture
// Puzzle. Both are a puzzle: one board, shown in one tray or in two.
package slide

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"gioui.org/io/key"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// Games describes Twins and Picture Puzzle to the shell. They come together, as they share a gallery.
func Games() (twins, picturePuzzle activity.Game) {
	var shared *library
	libraryOf := func(env *activity.Env) *library {
		if shared == nil || shared.env != env {
			shared = openLibrary(env)
		}
		return shared
	}
	return twinsGame(libraryOf), pictureGame(libraryOf)
}

// solvePace leaves each slide time to finish.
const solvePace = kit.MoveTime * 3 / 2

// puzzle is what the two games share. S is what is dealt with a board.
type puzzle[S comparable] struct {
	*board.Session[slide.Board, slide.Move, S]
	env *activity.Env
	lib *library

	views       []boardView
	cells       board.Cells
	motion      motion
	celebration board.Celebration
	layout      board.Layout
	// peekedAt is the position while the tiles are shown where they belong, until the player does anything else.
	peekedAt slide.Board
}

// boardView is one picture's tray, and its goal.
type boardView struct {
	tray
	goal   canvas
	clicks widget.Clickable
}

func (p *puzzle[S]) open(lib *library, views int, config board.Config[slide.Board, slide.Move, S]) {
	config.Pace, config.Provable = solvePace, slide.Board.Provable
	p.env, p.lib, p.views = lib.env, lib, make([]boardView, views)
	p.Session = board.Open(lib.env, config)
}

func (p *puzzle[S]) peeking() bool { return p.peekedAt == p.Game().Board() }

func (p *puzzle[S]) endPeek() { p.peekedAt = slide.Board{} }

func (p *puzzle[S]) switchPeek() {
	p.Stop()
	if p.peeking() || p.Game().Won() {
		p.endPeek()
	} else {
		p.peekedAt = p.Game().Board()
	}
}

// Back implements [activity.Backer].
func (p *puzzle[S]) Back() bool {
	wasPeeking := p.peeking()
	p.endPeek()
	return p.Session.Back() || wasPeeking
}

// Leave implements [activity.Visitor].
func (p *puzzle[S]) Leave() {
	p.endPeek()
	p.Session.Leave()
}

var (
	directions = map[key.Name]slide.Direction{
		key.NameUpArrow:    slide.Up,
		key.NameDownArrow:  slide.Down,
		key.NameLeftArrow:  slide.Left,
		key.NameRightArrow: slide.Right,
	}
	arrowKeys      = slices.Collect(maps.Keys(directions))
	directionNames = [...]string{slide.Up: "up", slide.Down: "down", slide.Left: "left", slide.Right: "right"}
)

func (p *puzzle[S]) followInput(gtx kit.Context) {
	for gesture := range p.cells.Gestures(gtx) {
		now := p.Game().Board()
		move, movable := now.MoveAt(indexOf(now, gesture.From))
		switch gesture.Kind {
		case board.Tap:
			p.play(move)
		case board.Swipe:
			// A tile that is pushed takes its line along. Any other swipe acts as an arrow key.
			if direction := directionOf(gesture.Travel); !movable || move.Direction != direction {
				move = slide.Move{Direction: direction, Tiles: 1}
			}
			p.play(move)
		case board.Drop:
		}
	}
	for name := range kit.KeyPresses(gtx, nil, arrowKeys...) {
		p.play(slide.Move{Direction: directions[name], Tiles: 1})
	}
	p.Update(gtx)
	if _, hinting := p.Hint(); hinting || !p.peeking() {
		p.endPeek()
	}
}

// play makes a move. During Solve or a peek it only ends that, as the move was not aimed at the board as it is.
func (p *puzzle[S]) play(move slide.Move) {
	if p.Solving() || p.peeking() {
		p.Back()
	} else {
		p.Play(move)
	}
}

func directionOf(travel image.Point) slide.Direction {
	switch sideways := travel.X*travel.X > travel.Y*travel.Y; {
	case sideways && travel.X < 0:
		return slide.Left
	case sideways:
		return slide.Right
	case travel.Y < 0:
		return slide.Up
	default:
		return slide.Down
	}
}

// addGoals puts the finished pictures on the panel. They are small, so choosing one shows them in the trays.
func (p *puzzle[S]) addGoals(panel *board.Panel, pictures ...picture.Picture) {
	panel.Peek = kit.Button{Label: "Goal", Icon: icons.ImagePhoto, Selected: p.peeking(), OnClick: p.switchPeek}
	for i, goal := range pictures {
		view := &p.views[i]
		control := kit.Control{Label: "Whole picture: " + goal.Title, Selected: p.peeking(), OnClick: p.switchPeek}
		panel.Goals = append(panel.Goals, func(gtx kit.Context) kit.Dimensions {
			return control.Layout(gtx, p.env.Theme, &view.clicks, view.goal.widget(p.lib, goal))
		})
	}
}

// draw lays out the panel and the trays, each with its picture.
func (p *puzzle[S]) draw(gtx kit.Context, panel board.Panel, numbers bool, pictures ...picture.Picture) kit.Dimensions {
	th := p.env.Theme
	p.lib.room = gtx.Constraints.Max
	gtx = kit.Enlarged(gtx)
	board.GoOnWithEnter(gtx, panel)
	p.celebration.Layout(gtx, th, p.Game().Won()) // first, so that nothing lies on the finished picture
	s := p.scene(gtx, numbers)
	var grids []kit.Grid
	for i, r := range p.layout.Layout(gtx, th, panel, len(p.views)) {
		grids = append(grids, p.views[i].draw(gtx, p.lib, pictures[i], r, s))
	}
	p.cells.Add(gtx, s.describe, grids...)
	if p.peeking() {
		for _, grid := range grids {
			labelGoal(gtx, th, grid.Bounds())
		}
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (p *puzzle[S]) scene(gtx kit.Context, numbers bool) scene {
	now := p.Game().Board()
	s := scene{pose: p.motion.advance(gtx, p.env.Theme, now), numbers: numberAlikes}
	if numbers {
		s.numbers = numberAll
	}
	if p.peeking() {
		s.pose = goalPose(now)
	}
	if p.peeking() || p.Solving() || now.Solved() {
		return s
	}
	if hint, ok := p.Hint(); ok {
		s.hint, s.hinted = hint, now.Moved(hint)
	}
	if cell, over := p.cells.Over(); over {
		move, _ := now.MoveAt(indexOf(now, cell))
		s.lit = now.Moved(move)
	}
	return s
}

func (s scene) describe(cell image.Point) board.Cell {
	index := indexOf(s.board, cell)
	_, movable := s.board.MoveAt(index)
	described := board.Cell{Inert: !movable || s.board.Solved(), Selected: slices.Contains(s.hinted, index)}
	if tile := s.board.Tile(index); tile == slide.Gap {
		described.Label = fmt.Sprintf("Gap, row %d, column %d", cell.Y+1, cell.X+1)
	} else {
		described.Label = fmt.Sprintf("Tile %d, row %d, column %d", tile, cell.Y+1, cell.X+1)
	}
	if described.Selected {
		described.Label += ". Hint: slide " + directionNames[s.hint.Direction]
	}
	return described
}

// preview draws the trays for Home.
func (p *puzzle[S]) preview(gtx kit.Context, pictures ...picture.Picture) kit.Dimensions {
	resting := restingPose(p.Game().Board())
	for i, r := range board.FitSquares(image.Rectangle{Max: gtx.Constraints.Max}, len(p.views), gtx.Dp(kit.SpaceXS)) {
		p.views[i].draw(gtx, p.lib, pictures[i], r, scene{pose: &resting})
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Keys implements [activity.KeyLister].
func (p *puzzle[S]) Keys() []activity.KeyUse {
	return []activity.KeyUse{
		{Action: "Slide a tile into the gap", Keys: "Arrows"},
		{Action: "Stop Solve", Keys: "Esc"},
		board.EnterGoesOn,
	}
}

func numbersCommand[T comparable](options *board.Options[T], shown *bool) activity.Command {
	return options.Switch("Show Numbers", shown, activity.Key("N"))
}
