package corners

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"gioui.org/layout"

	"puzzlebox/model/corners"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.followInput(gtx)
	s.Update(gtx)
	s.followHint()
	if s.env.Theme.Touch {
		s.layoutPhone(gtx)
	} else {
		s.layoutDesktop(gtx)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Fit implements [activity.Fitter].
func (s *screen) Fit(gtx kit.Context, minWidth int) image.Point {
	size := withMargin(fixedGrid(gtx, s.Game().Board().Grid())).Size()
	size.X = max(size.X, minWidth)
	gtx.Constraints.Max.X = size.X
	return size.Add(image.Pt(0, s.recordLabel(gtx).Size.Y))
}

// layoutDesktop also suits a window manager that ignores the size asked for.
func (s *screen) layoutDesktop(gtx kit.Context) {
	room, label := gtx.Constraints.Max, s.recordLabel(gtx)
	grid := fixedGrid(gtx, s.Game().Board().Grid())
	above := image.Rect(0, 0, room.X, room.Y-label.Size.Y)
	grid.Origin = kit.Centre(grid.Bounds().Size(), above).Min
	s.layoutGrid(gtx, grid)
	label.Draw(gtx, image.Pt(0, above.Max.Y))
}

// layoutPhone gives the grid the whole of the shorter side. The label and the
// buttons share what is left, and scroll if large type needs more.
func (s *screen) layoutPhone(gtx kit.Context) {
	th, room := s.env.Theme, gtx.Constraints.Max
	buttons := board.Row(board.ButtonWidgets(th, &s.clicks, s.Buttons()...))
	panel := s.panel.Around(th, kit.Column(0, s.label, kit.Pad(kit.SpaceS, kit.SpaceM, buttons)))

	side := min(room.X, room.Y, max(room.X, room.Y)*3/4)
	square := image.Rect(0, 0, side, side)
	rest := kit.Loose(gtx)
	if room.Y > room.X {
		rest.Constraints.Max.Y -= side
		under := kit.Record(rest, panel)
		square = square.Add(room.Sub(image.Pt(side, side+under.Size.Y)).Div(2))
		under.Draw(gtx, image.Pt(0, square.Max.Y))
	} else {
		rest.Constraints.Max.X -= side
		square = square.Add(image.Pt(0, (room.Y-side)/2))
		kit.Record(rest, panel).DrawCentred(gtx, image.Rect(side, 0, room.X, room.Y))
	}
	s.layoutGrid(gtx, fittedGrid(square, s.Game().Board().Grid()))
}

// recordLabel ignores the window's height, which follows from the label's.
func (s *screen) recordLabel(gtx kit.Context) kit.Recording {
	gtx = kit.Loose(gtx)
	gtx.Constraints.Max.Y = kit.Unbounded
	return kit.Record(gtx, s.label)
}

func (s *screen) label(gtx kit.Context) kit.Dimensions {
	th, fill := s.env.Theme, s.Background()
	defer th.SetDark(th.Dark()) // which restores the palette
	if s.Game().Won() {
		th.SetDark(false)
		fill = yellow
	}
	th.Muted = th.Text // which is too faint on grey
	figures := []board.Figure{s.MovesFigure(), s.ParFigure(), s.BestFigure()}
	gap := kit.SpaceXS
	if th.Touch { // which has no title bar to give the level, and more room
		gap = kit.SpaceM
		figures = slices.Insert(figures, 0, board.Figure{Name: "Level", Value: prose.Number(s.Game().Board().Level())})
	}
	rows := []layout.Widget{board.Figures(th, figures...), s.message().widget(th)}
	if s.Game().Won() && !th.Touch { // which has a button of its own
		rows = []layout.Widget{rows[1], s.newGameButton(rows[0])}
	}
	content := kit.Record(kit.Loose(gtx), kit.Pad(kit.SpaceXS, kit.SpaceS, kit.Column(gap, rows...)))
	kit.Fill(gtx, image.Rectangle{Max: content.Size}, fill)
	return content.Layout(gtx)
}

// newGameButton takes exactly the room of the figures, so that the window keeps its size.
func (s *screen) newGameButton(figures layout.Widget) layout.Widget {
	button := activity.NewGameCommand(s.NewGame).Button()
	button.Emphasis = kit.Primary
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints = layout.Exact(kit.Record(gtx, figures).Size)
		return kit.Centred(button.Widget(s.env.Theme, &s.clicks))(gtx)
	}
}

// message is a headline over a line of advice.
type message struct{ headline, advice string }

// longestMessage sets the label's height, so that nothing moves from one message to the next.
var longestMessage = message{"That is in the same column", "Corners need different columns."}

func (m message) widget(th *kit.Theme) layout.Widget {
	text := func(m message) layout.Widget {
		return kit.Wide(kit.Column(2, th.Strong(m.headline).Centred().Layout, th.Body(m.advice).Centred().Layout))
	}
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.Y = kit.Record(gtx, text(longestMessage)).Size.Y
		return text(m)(gtx)
	}
}

func (s *screen) message() message {
	hint, hinted := s.Hint()
	switch {
	case s.Game().Won():
		return message{board.SolvedIn(s.Game().Moves()), s.verdict()}
	case s.Solving():
		return message{"Solving…", "Choose any square to stop."}
	case errors.Is(s.choice.refusal, corners.ErrSameRow):
		return message{"That is in the same row", "Corners need different rows."}
	case errors.Is(s.choice.refusal, corners.ErrSameColumn):
		return longestMessage
	case hinted:
		where := fmt.Sprintf("Rows %d–%d, columns %d–%d.", hint.Top+1, hint.Bottom+1, hint.Left+1, hint.Right+1)
		return message{"Hint: choose the two dots", where}
	case s.choice.selected:
		return message{"Now the opposite corner", "The rectangle will flip."}
	default:
		return message{"Choose a corner", "Make every square one colour."}
	}
}

// verdict also gives par to a player who was over it.
func (s *screen) verdict() string {
	game := s.Game()
	if par, known := game.Par(); known && game.Steps() > par.Steps && !game.Helped() {
		return strings.TrimSpace(fmt.Sprintf("Par is %d. %s", par.Steps, s.Verdict()))
	}
	return s.Verdict()
}
