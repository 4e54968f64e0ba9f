package corners

import (
	"fmt"
	"image"
	"image/color"

	"puzzlebox/model/corners"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

var (
	blue      = kit.RGB(0x4169E1) // RoyalBlue
	red       = kit.RGB(0xFF0000)
	lightGrey = kit.RGB(0xD3D3D3) // LightGray
	yellow    = kit.RGB(0xFFFF00)
	black     = kit.RGB(0x000000)
	white     = kit.RGB(0xFFFFFF)

	// The floors of the tray, on both of which the selection's black panel stands out.
	lightFloor, darkFloor = kit.RGB(0xE8E6F2), kit.RGB(0x403E51)
)

// withMargin is the grid's bounds with room for the selection's panel.
func withMargin(grid kit.Grid) image.Rectangle { return grid.Bounds().Inset(-grid.Gap) }

// gridView is the squares, with the selection, the preview and the hint.
type gridView struct {
	input input
	flip  flip
}

func (v *gridView) layout(gtx kit.Context, grid kit.Grid, look look) {
	th, session := look.th, v.input.session
	now := session.Game().Board()
	anchor, anchored := v.input.anchor()
	aim, aiming := v.input.aim()
	hint, hinted := session.Hint()

	if hinted {
		band(gtx, grid, hint, th.Warning.Soft, th.Warning.Ink)
	}
	move, err := corners.Span(anchor, aim)
	previewing := anchored && aiming && err == nil
	if previewing {
		look.previewed = &move
		band(gtx, grid, move, kit.Mix(look.floor, white, previewLight(look)), th.Text)
	}
	if anchored {
		panel := grid.Rect(cellOf(anchor)).Inset(-grid.Gap)
		kit.FillRounded(gtx, panel, cornerRadius(grid), black)
		if th.Dark() {
			kit.Outline(gtx, panel, cornerRadius(grid), gtx.Dp(1.5), th.Text)
		}
	}
	if aiming && (v.input.cursorShown || !previewing) {
		v.drawAim(gtx, grid, look, aim, anchored && aim == anchor)
	}
	look.drawSquares(gtx, grid, v.flip.from, now, v.flip.Progress(gtx, th, kit.MoveTime))
	if hinted && !session.Solving() {
		markCorners(gtx, grid, hint)
	}

	v.input.cells.Add(gtx, func(cell image.Point) board.Cell {
		square := squareAt(cell)
		return board.Cell{
			Label:    fmt.Sprintf("Row %d, column %d: %s", square.Row+1, square.Col+1, colourName(now, square)),
			Selected: anchored && square == anchor, Inert: now.Solved(),
		}
	}, grid)
}

func colourName(b corners.Board, square corners.Square) string {
	if b.Red(square) {
		return "red"
	}
	return "blue"
}

// previewLight is how much lighter than the floor the band of a preview is.
func previewLight(look look) float32 {
	switch {
	case look.raised: // raised squares show the preview themselves
		return 0
	case look.th.Dark():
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
func (v *gridView) drawAim(gtx kit.Context, grid kit.Grid, look look, aim corners.Square, onPanel bool) {
	ink, reach := look.th.Text, grid.Gap/2
	if onPanel {
		ink = white
	}
	ring := grid.Rect(cellOf(aim)).Inset(-reach)
	if v.input.cursorShown {
		kit.Outline(gtx, ring, cornerRadius(grid)+reach, max(1, grid.Gap/3), ink)
	} else if !onPanel {
		kit.FillRounded(gtx, ring, cornerRadius(grid)+reach, kit.Mix(look.floor, ink, 0.3))
	}
}
