package corners

import (
	"image"

	"gioui.org/io/key"

	"puzzlebox/model/corners"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// input turns the pointer and the keyboard into moves.
type input struct {
	env     *activity.Env
	session *session
	cells   board.Cells
	choice  choice
	// board and hinted are the position, and whether a hint was showing, when the choice was last checked.
	board  corners.Board
	hinted bool
	// cursor is the keyboard's square. It shows from the first key to the next click.
	cursor      corners.Square
	cursorShown bool
}

// choice is a move half made.
type choice struct {
	corner   corners.Square
	selected bool
	// refusal is why the last square chosen could not be the opposite corner.
	refusal error
}

func squareAt(cell image.Point) corners.Square { return corners.Square{Row: cell.Y, Col: cell.X} }

func cellOf(square corners.Square) image.Point { return image.Pt(square.Col, square.Row) }

var gridKeys = append([]key.Name{key.NameSpace}, kit.ArrowKeys...)

func (in *input) update(gtx kit.Context) {
	in.dropStaleChoice()
	for gesture := range in.cells.Gestures(gtx) {
		from, to := squareAt(gesture.From), squareAt(gesture.To)
		in.cursorShown = false
		switch {
		case gesture.Kind == board.Swipe || in.session.Game().Won():
		case in.session.Solving(): // any input stops Solve, and does nothing else
			in.session.Stop()
		case gesture.Kind == board.Tap || from == to:
			in.cursor = from
			in.choose(from)
		default:
			in.span(from, to)
		}
	}
	if in.session.Game().Won() { // Space is then left to the buttons
		return
	}
	for name := range kit.KeyPresses(gtx, nil, gridKeys...) {
		if in.session.Solving() {
			in.session.Stop()
		} else {
			in.press(gtx, name)
		}
	}
}

func (in *input) press(gtx kit.Context, name key.Name) {
	in.cursorShown = true
	if name == key.NameSpace {
		in.choose(in.cursor)
		return
	}
	if next := squareAt(cellOf(in.cursor).Add(kit.Arrows[name])); in.board.Grid().Contains(next) {
		in.cursor = next
		gtx.Execute(key.FocusCmd{}) // or Space would press whichever button has the focus
	}
}

// dropStaleChoice lets go of a corner that was chosen on another board. It does so for a new hint too, since a click
// on the first of the hint's two dots would otherwise finish some other move.
func (in *input) dropStaleChoice() {
	now := in.session.Game().Board()
	_, hinted := in.session.Hint()
	if now != in.board || hinted && !in.hinted {
		in.letGo()
	}
	if !now.Grid().Contains(in.cursor) {
		in.cursor = corners.Square{}
	}
	in.board, in.hinted = now, hinted
}

// letGo reports whether a square was selected.
func (in *input) letGo() bool {
	wasSelected := in.choice.selected
	in.choice = choice{}
	return wasSelected
}

func (in *input) choose(square corners.Square) {
	switch {
	case !in.choice.selected:
		in.choice = choice{corner: square, selected: true}
		in.env.Play(sound.Turn)
	case square == in.choice.corner:
		in.choice = choice{}
	default:
		in.span(in.choice.corner, square)
	}
}

func (in *input) span(from, to corners.Square) {
	move, err := corners.Span(from, to)
	in.choice.refusal = err
	if err == nil {
		in.session.Play(move)
		in.dropStaleChoice()
	}
}

// anchor returns the selected square, or the one from which the pointer is being dragged.
func (in *input) anchor() (corner corners.Square, ok bool) {
	if from, dragging := in.cells.Dragged(); dragging && !in.session.Game().Won() {
		return squareAt(from), true
	}
	return in.choice.corner, in.choice.selected
}

// aim returns the square that the keyboard or the pointer is on.
func (in *input) aim() (square corners.Square, ok bool) {
	cell, over := in.cells.Over()
	if _, dragging := in.cells.Dragged(); in.cursorShown && !dragging {
		cell, over = cellOf(in.cursor), true
	}
	return squareAt(cell), over && !in.session.Game().Won() && !in.session.Solving()
}
