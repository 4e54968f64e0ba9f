package corners

import (
	"image"
	"image/color"
	"slices"

	"puzzlebox/model/corners"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// allowsClassic reports whether the classic window is offered. In a daily puzzle it is not, so the window keeps its
// size from one puzzle to the next.
func (s *screen) allowsClassic() bool { return !s.env.Theme.Touch && !s.IsDaily() }

func (s *screen) isClassic() bool { return s.options.Value.Classic && s.allowsClassic() }

// Background implements [activity.Backdrop].
func (s *screen) Background() color.NRGBA {
	if s.isClassic() && !s.env.Theme.Dark() {
		return lightGrey
	}
	return s.env.Theme.Window
}

// Fit implements [activity.Fitter].
func (s *screen) Fit(gtx kit.Context, minWidth int) image.Point {
	if !s.isClassic() {
		return image.Point{}
	}
	return s.classic.fit(gtx, s.env.Theme, s.Game().Board().Grid(), minWidth)
}

// Layout implements [activity.Activity].
func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	if s.isClassic() {
		s.layoutClassic(gtx)
	} else {
		s.layoutFilled(kit.Enlarged(gtx))
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// choiceButton shows which item of a submenu is chosen, and offers the others.
func (s *screen) choiceButton(submenu activity.Command) kit.Button {
	var labels []string
	for _, item := range submenu.Items {
		labels = append(labels, item.Label)
	}
	chosen := slices.IndexFunc(submenu.Items, func(c activity.Command) bool { return c.Mark == activity.Chosen })
	return kit.Button{Label: labels[chosen], Icon: submenu.Icon, OnClick: func() {
		board.AskToChoose(s.env, submenu.Label, labels, chosen, func(i int) { submenu.Items[i].Run() })
	}}
}

func (s *screen) layoutFilled(gtx kit.Context) {
	th, now := s.env.Theme, s.Game().Board()
	panel := s.Panel(s.choiceButton(s.levelCommand()), s.choiceButton(s.gridCommand()))
	if run := s.Round().Setting.Run; run > 0 {
		panel.Figures = append(panel.Figures, runFigure(run))
	}
	panel.Label = s.message().banner(th)
	s.layout.Layout(gtx, th, panel, 1, func(squares []image.Rectangle) {
		grid, look := drawTray(gtx, th, squares[0], now.Grid())
		s.layoutGrid(gtx, grid, look)
	})
}

func (s *screen) layoutClassic(gtx kit.Context) {
	th := s.env.Theme
	label := classicLabel{message: s.message(), figures: s.Panel().Figures}
	if outcome, won := s.outcome(); won {
		label.buttons = slices.Concat(outcome.Others, []activity.Command{outcome.Next})
	}
	grid := s.classic.layout(gtx, th, s.Game().Board().Grid(), label)
	s.layoutGrid(gtx, grid, look{th: th, floor: s.Background()})
}

func (s *screen) layoutGrid(gtx kit.Context, grid kit.Grid, look look) {
	look.marks = s.options.Value.Marks
	s.grid.layout(gtx, grid, look)
	// Over the grid alone, so that the label can be read.
	kit.Place(gtx, withMargin(grid), func(gtx kit.Context) kit.Dimensions {
		s.celebration.Layout(gtx, look.th)
		return kit.Dimensions{Size: gtx.Constraints.Max}
	})
}

// Preview shows a won game as it was dealt, since a grid of one colour would not look like Corners.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	now := s.Game().Board()
	if now.Solved() {
		now = s.Game().First()
	}
	square := board.FitSquares(image.Rectangle{Max: gtx.Constraints.Max}, 1, 0)[0]
	grid, look := drawTray(gtx, s.env.Theme, square, now.Grid())
	look.marks = s.options.Value.Marks
	look.drawSquares(gtx, grid, now, now, 1)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// drawTray fills a square with an empty tray, and returns where its squares go and how they look.
func drawTray(gtx kit.Context, th *kit.Theme, square image.Rectangle, shape corners.Grid) (kit.Grid, look) {
	const pitchInGaps = 7
	rim := board.Rim(gtx, square)
	gap := max(1, square.Dx()/shape.Cols/pitchInGaps)
	grid := kit.FitGrid(square.Inset(rim+gap), shape.Cols, shape.Rows, gap)
	tray := look{th: th, floor: lightFloor, raised: true}
	if th.Dark() {
		tray.floor = darkFloor
	}
	board.DrawTray(gtx, tray.floor, withMargin(grid), cornerRadius(grid)+gap/2, rim)
	return grid, tray
}

// Intro implements [activity.Introducer].
func (s *screen) Intro() activity.Intro {
	th, shape, move := s.env.Theme, corners.Grid{Rows: 5, Cols: 5}, corners.Move{Top: 1, Left: 1, Bottom: 3, Right: 4}
	draw := func(gtx kit.Context, side int, square image.Rectangle) {
		grid, look := drawTray(gtx, th, square, shape)
		before := side == 0
		for i := range shape.Rows * shape.Cols {
			cell := image.Pt(i%shape.Cols, i/shape.Cols)
			look.drawSquare(gtx, grid.Rect(cell), before && move.Contains(squareAt(cell)), false)
		}
		if before {
			markCorners(gtx, grid, move)
		}
	}
	return activity.Intro{
		Picture: board.MovePicture(th, board.Becomes, draw),
		Text: "Choose two opposite corners, and every square in that rectangle changes colour. " +
			"Make the whole board one colour, in as few moves as you can.",
	}
}
