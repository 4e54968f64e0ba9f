package corners

import (
	"fmt"
	"image"
	"image/color"

	"gioui.org/unit"

	"puzzlebox/model/corners"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// Every other size on the screen follows from these two and the board's grid.
const (
	squareSize unit.Dp = 20
	spacing    unit.Dp = 8
)

var (
	blue      = kit.RGB(0x4169E1) // RoyalBlue
	red       = kit.RGB(0xFF0000)
	lightGrey = kit.RGB(0xD3D3D3) // LightGray
	yellow    = kit.RGB(0xFFFF00)
	black     = kit.RGB(0x000000)
	white     = kit.RGB(0xFFFFFF)
)

// fixedGrid has squares of their proper size, and its origin at 0, 0.
func fixedGrid(gtx kit.Context, shape corners.Grid) kit.Grid {
	return kit.Grid{Columns: shape.Cols, Rows: shape.Rows, Cell: gtx.Dp(squareSize), Gap: gtx.Dp(spacing)}
}

// fittedGrid fills an area, in the same proportions, with a margin of one spacing.
func fittedGrid(area image.Rectangle, shape corners.Grid) kit.Grid {
	length := func(squares int) float32 { return float32(unit.Dp(squares)*(squareSize+spacing) + spacing) }
	scale := min(float32(area.Dx())/length(shape.Cols), float32(area.Dy())/length(shape.Rows))
	gap := max(1, int(scale*float32(spacing)))
	return kit.FitGrid(area.Inset(gap), shape.Cols, shape.Rows, gap)
}

// withMargin is the grid's bounds with room for the selection's panel.
func withMargin(grid kit.Grid) image.Rectangle { return grid.Bounds().Inset(-grid.Gap) }

func (s *screen) layoutGrid(gtx kit.Context, grid kit.Grid) {
	th, now := s.env.Theme, s.Game().Board()
	anchor, anchored := s.anchor()
	aim, aiming := s.aim()
	hint, hinted := s.Hint()

	if hinted {
		band(gtx, grid, hint, th.Warning.Soft, th.Warning.Ink)
	}
	move, err := corners.Span(anchor, aim)
	previewing := anchored && aiming && err == nil
	if previewing {
		band(gtx, grid, move, kit.Mix(s.Background(), white, previewLight(th)), th.Text)
	}
	if anchored {
		panel := grid.Rect(cellOf(anchor)).Inset(-grid.Gap)
		kit.FillRounded(gtx, panel, cornerRadius(grid), black)
		if th.Dark() {
			kit.Outline(gtx, panel, cornerRadius(grid), gtx.Dp(1.5), th.Text)
		}
	}
	if aiming && (s.cursorShown || !previewing) {
		s.drawAim(gtx, grid, aim, anchored && aim == anchor)
	}
	s.flip.follow(now)
	s.drawSquares(gtx, grid, s.flip.from, now, s.flip.Progress(gtx, th, kit.MoveTime))
	if hinted && !s.Solving() {
		markCorners(gtx, grid, hint)
	}

	s.cells.Add(gtx, func(cell image.Point) board.Cell {
		square, colour := squareAt(cell), "blue"
		if now.Red(square) {
			colour = "red"
		}
		return board.Cell{
			Label:    fmt.Sprintf("Row %d, column %d: %s", square.Row+1, square.Col+1, colour),
			Selected: anchored && square == anchor, Inert: now.Solved(),
		}
	}, grid)

	// Over the grid alone, so that the label can be read.
	kit.Place(gtx, withMargin(grid), func(gtx kit.Context) kit.Dimensions {
		s.confetti.Layout(gtx, th)
		return kit.Dimensions{Size: gtx.Constraints.Max}
	})
}

func previewLight(th *kit.Theme) float32 {
	if th.Dark() {
		return 0.25
	}
	return 0.85
}

// band lies behind the squares of a rectangle.
func band(gtx kit.Context, grid kit.Grid, move corners.Move, fill, edge color.NRGBA) {
	from, to := move.Corners()
	reach := grid.Gap * 5 / 8
	r := grid.Rect(cellOf(from)).Union(grid.Rect(cellOf(to))).Inset(-reach)
	kit.FillRounded(gtx, r, cornerRadius(grid)+reach, fill)
	kit.Outline(gtx, r, cornerRadius(grid)+reach, max(1, grid.Gap/4), edge)
}

// markCorners puts a target on two squares that make a move, which tells a hint from a preview.
func markCorners(gtx kit.Context, grid kit.Grid, move corners.Move) {
	from, to := move.Corners()
	for _, corner := range []corners.Square{from, to} {
		square := grid.Rect(cellOf(corner))
		kit.FillRounded(gtx, square.Inset(grid.Cell/10), grid.Cell, black)
		kit.FillRounded(gtx, square.Inset(grid.Cell/5), grid.Cell, board.HintInk)
	}
}

// drawAim rings a square: boldly for the keyboard, which has no pointer to show where it is.
func (s *screen) drawAim(gtx kit.Context, grid kit.Grid, aim corners.Square, onPanel bool) {
	ink, reach := s.env.Theme.Text, grid.Gap/2
	if onPanel {
		ink = white
	}
	ring := grid.Rect(cellOf(aim)).Inset(-reach)
	if s.cursorShown {
		kit.Outline(gtx, ring, cornerRadius(grid)+reach, max(1, grid.Gap/3), ink)
	} else if !onPanel {
		kit.FillRounded(gtx, ring, cornerRadius(grid)+reach, kit.Mix(s.Background(), ink, 0.3))
	}
}

func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	now := s.Game().Board()
	grid := fittedGrid(image.Rectangle{Max: gtx.Constraints.Max}, now.Grid())
	kit.FillRounded(gtx, withMargin(grid), grid.Gap+cornerRadius(grid), s.Background())
	s.drawSquares(gtx, grid, now, now, 1)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}
