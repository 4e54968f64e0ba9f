// Package slide holds the screens of the sliding puzzles, Twins and Picture
// Puzzle. Both are a puzzle: one board, shown in one tray or in two.
package slide

import (
	"fmt"
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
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
	p.SetPaused(false)
	if p.peeking() || p.Game().Won() {
		p.endPeek()
	} else {
		p.peekedAt = p.Game().Board()
	}
}

// Back implements [activity.Backer].
func (p *puzzle[S]) Back() bool { return p.interrupt() || p.Session.Back() }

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
	directionNames = [...]string{slide.Up: "up", slide.Down: "down", slide.Left: "left", slide.Right: "right"}
)

// Update implements [activity.Activity].
func (p *puzzle[S]) Update(gtx kit.Context) []activity.Event {
	for gesture := range p.cells.Gestures(gtx) {
		p.handleGesture(gesture)
	}
	for name := range kit.KeyPresses(gtx, nil, kit.ArrowKeys...) {
		if !p.interrupt() {
			p.Play(slide.Move{Direction: directions[name], Tiles: 1})
		}
	}
	p.Advance(gtx)
	if _, hinting := p.Hint(); hinting || p.Paused() || !p.peeking() {
		p.endPeek()
	}
	p.motion.moveTo(p.Game().Board())
	p.celebration.Update(p.Game().Won())
	return nil
}

func (p *puzzle[S]) handleGesture(gesture board.Gesture) {
	if gesture.Kind == board.Drop || p.interrupt() {
		return
	}
	now := p.Game().Board()
	cell, direction := indexOf(now, gesture.From), directionOf(gesture.Travel)
	move, movable := now.MoveAt(cell)
	switch push := now.Push(cell); {
	case gesture.Kind == board.Swipe && len(push) > 0 && push[0].Direction == direction:
		p.Play(push...)
	case gesture.Kind == board.Swipe: // any other swipe acts as an arrow key
		p.Play(slide.Move{Direction: direction, Tiles: 1})
	case movable:
		p.Play(move)
	case now.Rule() == slide.Adjacent && !now.Solved() && cell != now.GapCell():
		p.env.Toast("Only a tile next to the gap moves.")
	}
}

// interrupt ends Solve, a peek or a pause, and reports whether there was one. Input then does nothing else, since
// it was not aimed at the board as it is.
func (p *puzzle[S]) interrupt() bool {
	interrupted := p.Solving() || p.peeking() || p.Paused()
	if interrupted {
		p.endPeek()
		p.SetPaused(false)
	}
	return interrupted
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
		panel.Goals = append(panel.Goals, control.Widget(p.env.Theme, &view.clicks, view.goal.widget(p.lib, goal)))
	}
}

// draw lays out the panel and the trays, each with its picture.
func (p *puzzle[S]) draw(gtx kit.Context, panel board.Panel, numbers bool, pictures ...picture.Picture) kit.Dimensions {
	th := p.env.Theme
	gtx = kit.Enlarged(gtx)
	p.celebration.Layout(gtx, th) // first, so that nothing lies on the finished picture
	s := p.scene(gtx, numbers)
	p.layout.Layout(gtx, th, panel, len(p.views), func(squares []image.Rectangle) {
		var grids []kit.Grid
		for i, square := range squares {
			grids = append(grids, p.views[i].draw(gtx, p.lib, pictures[i], square, s))
			if p.peeking() {
				labelGoal(gtx, th, grids[i].Bounds())
			}
		}
		p.cells.Add(gtx, s.describe, grids...)
	})
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (p *puzzle[S]) scene(gtx kit.Context, numbers bool) scene {
	now := p.Game().Board()
	s := scene{pose: p.motion.advance(gtx, p.env.Theme, now), numbers: numberAlikes, paused: p.Paused()}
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
	if s.paused {
		return board.Cell{Label: "Hidden tile"}
	}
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

// introPicture draws two scenes of a small board, each with its picture, for a game's first card.
func (p *puzzle[S]) introPicture(sign kit.Icon, scenes [2]scene, pictures ...picture.Picture) layout.Widget {
	var trays [2]tray
	return board.MovePicture(p.env.Theme, sign, func(gtx kit.Context, i int, square image.Rectangle) {
		trays[i].draw(gtx, p.lib, pictures[i], square, scenes[i])
	})
}

// lastMoveScene shows a small board one move from its goal, with that move marked as a hint is.
func lastMoveScene(rule slide.Rule, move slide.Move, numbers numbering) scene {
	b, _ := slide.Ordered(easySize, rule).Apply(move.Reverse()) // the callers' moves are legal
	return scene{pose: new(restingPose(b)), numbers: numbers, hint: move, hinted: b.Moved(move)}
}

// Keys implements [activity.KeyLister].
func (p *puzzle[S]) Keys() []activity.KeyUse {
	return []activity.KeyUse{
		{Action: "Slide a tile into the gap", Keys: "Arrows"},
		{Action: "Stop Solve", Keys: "Esc"},
	}
}

func numbersCommand[T comparable](options *board.Options[T], shown *bool) activity.Command {
	return options.Switch("Show Numbers", shown, activity.Key("N"))
}

func galleryCommand(run func(), keys ...activity.Shortcut) activity.Command {
	return activity.Command{
		Label: "Gallery…", Menu: activity.PlayMenu, Keys: keys, Icon: icons.ImagePhotoLibrary, Run: run,
	}
}
