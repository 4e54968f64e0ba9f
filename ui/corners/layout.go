package corners

import (
	"image"
	"image/color"

	"golang.org/x/exp/shiny/materialdesign/icons"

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

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.Update(gtx)
	s.grid.input.update(gtx)
	s.rememberLevel()
	panel := s.panel()
	board.GoOnWithEnter(gtx, panel)
	if s.isClassic() {
		s.layoutClassic(gtx, panel)
	} else {
		s.layoutFilled(kit.Enlarged(gtx), panel)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (s *screen) panel() board.Panel {
	panel, now := s.Panel(), s.Game().Board()
	panel.Heading = levelName(now.Level())
	if level, ok := corners.NextLevel(s.Game()); ok && !s.IsDaily() {
		panel.Buttons[0].Emphasis = kit.Normal
		panel.Buttons = append(panel.Buttons, kit.Button{
			Label: levelName(level), Icon: icons.ActionTrendingUp, Emphasis: kit.Primary,
			OnClick: func() { s.Begin(s.deal(now.Grid(), level)) },
		})
	}
	return panel
}

func (s *screen) layoutFilled(gtx kit.Context, panel board.Panel) {
	th := s.env.Theme
	panel.Label = s.grid.input.message(panel).banner(th)
	panel.Headline = "" // the label announces a win instead
	square := s.layout.Layout(gtx, th, panel, 1)[0]
	grid, look := drawTray(gtx, th, square, s.Game().Board().Grid())
	s.layoutGrid(gtx, grid, look)
}

func (s *screen) layoutClassic(gtx kit.Context, panel board.Panel) {
	th := s.env.Theme
	grid := s.classic.layout(gtx, th, s.Game().Board().Grid(), s.grid.input.message(panel), panel)
	s.layoutGrid(gtx, grid, look{th: th, floor: s.Background()})
}

func (s *screen) layoutGrid(gtx kit.Context, grid kit.Grid, look look) {
	look.marks = s.options.Value.Marks
	s.grid.layout(gtx, grid, look)
	// Over the grid alone, so that the label can be read.
	kit.Place(gtx, withMargin(grid), func(gtx kit.Context) kit.Dimensions {
		s.celebration.Layout(gtx, look.th, s.Game().Won())
		return kit.Dimensions{Size: gtx.Constraints.Max}
	})
}

func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	now := s.Game().Board()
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

// Update implements activity.Activity.
func (s *screen) Update(kit.Context) []activity.Event { return nil }
