package corners

import (
	"image"

	"gioui.org/io/key"

	"puzzlebox/model/corners"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// choice is a move half made.
type choice struct {
	corner   corners.Square
	selected bool
	// refusal is why the last square chosen could not be the opposite corner.
	refusal error
}

func squareAt(cell image.Point) corners.Square { return corners.Square{Row: cell.Y, Col: cell.X} }

func cellOf(square corners.Square) image.Point { return image.Pt(square.Col, square.Row) }

var arrows = map[key.Name]image.Point{
	key.NameUpArrow: {Y: -1}, key.NameDownArrow: {Y: 1}, key.NameLeftArrow: {X: -1}, key.NameRightArrow: {X: 1},
}

func (s *screen) followInput(gtx kit.Context) {
	for gesture := range s.cells.Gestures(gtx) {
		from, to := squareAt(gesture.From), squareAt(gesture.To)
		s.cursorShown = false
		switch {
		case gesture.Kind == board.Swipe || !s.ready():
		case gesture.Kind == board.Tap || from == to:
			s.cursor = from
			s.choose(from)
		default:
			s.span(from, to)
		}
	}
	s.DealOnEnter(gtx)
	for name := range kit.KeyPresses(gtx, nil,
		key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameRightArrow, key.NameSpace) {
		if !s.ready() {
			continue
		}
		s.cursorShown = true
		if name == key.NameSpace {
			s.choose(s.cursor)
		} else if next := squareAt(cellOf(s.cursor).Add(arrows[name])); s.Game().Board().Grid().Contains(next) {
			s.cursor = next
			gtx.Execute(key.FocusCmd{}) // or Space would press whichever button has the focus
		}
	}
}

// followHint lets go of a corner chosen before a hint came, or the first of the
// hint's two dots would finish another move with it.
func (s *screen) followHint() {
	_, hinted := s.Hint()
	if hinted && !s.hinted {
		s.choice = choice{}
	}
	s.hinted = hinted
}

// ready reports whether the squares react. During Solve they only stop it.
func (s *screen) ready() bool {
	if s.Solving() {
		s.Stop()
		return false
	}
	return !s.Game().Won()
}

func (s *screen) choose(square corners.Square) {
	switch {
	case !s.choice.selected:
		s.choice = choice{corner: square, selected: true}
	case square == s.choice.corner:
		s.choice = choice{}
	default:
		s.span(s.choice.corner, square)
	}
}

func (s *screen) span(from, to corners.Square) {
	move, err := corners.Span(from, to)
	if s.choice.refusal = err; err == nil {
		s.Play(move)
	}
}

// anchor returns the selected square, or the one from which the pointer is being dragged.
func (s *screen) anchor() (corner corners.Square, ok bool) {
	if from, dragging := s.cells.Dragged(); dragging && !s.Game().Won() {
		return squareAt(from), true
	}
	return s.choice.corner, s.choice.selected
}

// aim returns the square that the keyboard or the pointer is on.
func (s *screen) aim() (square corners.Square, ok bool) {
	cell, over := s.cells.Over()
	if _, dragging := s.cells.Dragged(); s.cursorShown && !dragging {
		cell, over = cellOf(s.cursor), true
	}
	return squareAt(cell), over && !s.Game().Won() && !s.Solving()
}

// Back implements [activity.Backer]: it stops Solve, or lets go of the selected square.
func (s *screen) Back() bool {
	wasSelected := s.choice.selected
	s.choice = choice{}
	return s.Session.Back() || wasSelected
}
