// Package slide holds the screens of the sliding puzzles, Twins and Picture
// Puzzle. Both are a puzzle: one board, shown in one tray or in two.
package slide

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"gioui.org/io/key"

	"puzzlebox/model/fetch"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// solvePace leaves each slide time to finish.
const solvePace = kit.MoveTime * 3 / 2

// puzzle is what the two games share. S is what is dealt with a board.
type puzzle[S comparable] struct {
	*board.Session[slide.Board, slide.Move, S]
	env *activity.Env
	// patience is for downloading a picture.
	patience fetch.Patience

	trays       []tray
	cells       board.Cells
	motion      motion
	confetti    kit.Confetti
	panelLayout panelLayout
	// peeking shows the tiles where they belong, until the player does anything else.
	peeking bool
}

func (p *puzzle[S]) open(env *activity.Env, trays int, config board.Config[slide.Board, slide.Move, S]) {
	config.Pace, config.Provable = solvePace, slide.Board.Provable
	p.env, p.patience, p.trays = env, fetch.Usual(), make([]tray, trays)
	p.Session = board.Open(env, config)
}

// changed follows every change of position.
func (p *puzzle[S]) changed() {
	p.confetti.Stop()
	p.peeking = false
}

func (p *puzzle[S]) switchPeek() {
	p.Stop()
	p.peeking = !p.peeking && !p.Game().Won()
}

// Back implements [activity.Backer].
func (p *puzzle[S]) Back() bool {
	wasPeeking := p.peeking
	p.peeking = false
	return p.Session.Back() || wasPeeking
}

// Leave implements [activity.Visitor].
func (p *puzzle[S]) Leave() {
	p.peeking = false
	p.Session.Leave()
}

var (
	directions = map[key.Name]slide.Direction{
		key.NameUpArrow: slide.Up, key.NameDownArrow: slide.Down, key.NameLeftArrow: slide.Left, key.NameRightArrow: slide.Right,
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
	if _, hinting := p.Hint(); hinting {
		p.peeking = false
	}
}

// play only ends Solve or a peek, if one is going on: the move was not aimed at the board as it is.
func (p *puzzle[S]) play(move slide.Move) {
	if p.Solving() || p.peeking {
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

// layout draws the trays, each with its picture, and the panel around them.
func (p *puzzle[S]) layout(gtx kit.Context, around panel, numbers bool, pictures ...*artwork) kit.Dimensions {
	th := p.env.Theme
	s := p.scene(gtx, numbers)
	around.buttons, around.busy = append(around.buttons, p.Buttons()...), p.Thinking()
	if p.Game().Won() {
		around.headline, around.verdict = board.SolvedIn(p.Game().Moves()), p.Verdict()
	}
	var grids []kit.Grid
	for i, r := range p.panelLayout.layout(gtx, th, around, len(p.trays)) {
		grids = append(grids, p.trays[i].draw(gtx, p.env, pictures[i], r, s))
	}
	p.cells.Add(gtx, s.describe, grids...)
	if p.peeking {
		for _, grid := range grids {
			labelGoal(gtx, th, grid.Bounds())
		}
	}
	p.confetti.Layout(gtx, th)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (p *puzzle[S]) scene(gtx kit.Context, numbers bool) scene {
	now := p.Game().Board()
	s := scene{pose: p.motion.advance(gtx, p.env.Theme, now), numbers: numbers}
	if p.peeking {
		s.pose = goalPose(now)
	}
	if p.peeking || p.Solving() || now.Solved() {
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
func (p *puzzle[S]) preview(gtx kit.Context, pictures ...*artwork) kit.Dimensions {
	resting := restingPose(p.Game().Board())
	for i, r := range fitSquares(image.Rectangle{Max: gtx.Constraints.Max}, len(p.trays), gtx.Dp(kit.SpaceXS)) {
		p.trays[i].draw(gtx, p.env, pictures[i], r, scene{pose: &resting})
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Keys implements [activity.KeyLister].
func (p *puzzle[S]) Keys() []activity.KeyUse {
	return []activity.KeyUse{{Action: "Slide a tile into the gap", Keys: "Arrows"}, {Action: "Stop Solve", Keys: "Esc"}, board.EnterDeals}
}

func numbersCommand[T comparable](options *board.Options[T], shown *bool) activity.Command {
	return options.Switch("Show Numbers", shown, activity.Key("N"))
}
