package tetrix

import (
	"fmt"
	"image"

	"gioui.org/io/semantic"
	"gioui.org/op/clip"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// wellView is where a well is drawn.
type wellView struct {
	// frame is the whole of it, with a rim and with sky above the rows.
	frame     image.Rectangle
	size      image.Point // in cells
	cell, rim int
	// dimmed is set while a notice lies on the well.
	dimmed bool
	ghost  bool
}

// fitWell returns the largest well that fits in the middle of an area.
func fitWell(area image.Rectangle, rules tetrix.Rules) wellView {
	// Modern pieces enter with a row above the well, so it is shown. Those of Waves only turn into it.
	skyThirds := 1
	if rules.Mode.Modern() {
		skyThirds = 3
	}
	return fitCells(area, image.Pt(rules.Width, 2*rules.Width), skyThirds)
}

// fitCells is fitWell for any number of columns and rows, with so many thirds of a row above them.
func fitCells(area image.Rectangle, size image.Point, skyThirds int) wellView {
	v := wellView{size: size, rim: max(2, min(area.Dx(), area.Dy()/2)/70)}
	v.cell = max(1, min((area.Dx()-2*v.rim)/v.size.X, (area.Dy()-2*v.rim)*3/(3*v.size.Y+skyThirds)))
	v.frame.Max = v.size.Mul(v.cell).Add(image.Pt(2*v.rim, 2*v.rim+v.cell*skyThirds/3))
	v.frame = kit.Centre(v.frame.Size(), area)
	return v
}

func (v wellView) inside() image.Rectangle { return v.frame.Inset(v.rim) }

func (v wellView) radius() int { return v.rim + v.cell/6 }

// rect returns the pixels of a rectangle of cells, whose rows count upwards.
func (v wellView) rect(cells image.Rectangle) image.Rectangle {
	origin := image.Pt(v.frame.Min.X+v.rim, v.frame.Max.Y-v.rim)
	return image.Rect(cells.Min.X*v.cell, -cells.Max.Y*v.cell, cells.Max.X*v.cell, -cells.Min.Y*v.cell).Add(origin)
}

func (v wellView) square(cell image.Point) image.Rectangle {
	return v.rect(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
}

func (v wellView) look() look { return look{side: v.cell, dimmed: v.dimmed} }

// draw draws a game's well and all that is in it.
func (v wellView) draw(gtx kit.Context, th *kit.Theme, sprites *sprites, state *tetrix.State, fx *effects) {
	sprites.tidy()
	rim := rimColour
	if !state.Over && state.Well.Top() > v.size.Y*4/5 {
		rim = dangerColour
	}
	kit.FillBorder(gtx, v.frame, v.radius(), v.rim, rim)
	kit.FillRounded(gtx, v.inside(), v.radius()-v.rim, wellColour)
	defer clip.Rect(v.inside()).Push(gtx.Ops).Pop()
	if !v.dimmed {
		drawGrid(gtx, v)
	}

	shown := fx.drawClearing(gtx, v, sprites, state)
	if shown == nil {
		shown = &state.Well
		for y, row := range shown.Rows() {
			sprites.drawRow(gtx, strip{v.look(), row}, v.square(image.Pt(0, y)).Min)
		}
	}
	fx.drawImpact(gtx, v)
	fx.drawCallout(gtx, th, v)
	if !state.Over {
		if v.ghost {
			v.drawPiece(gtx, sprites, tetrix.Block{Colour: state.Piece.Colour}, shown.Dropped(state.Piece))
		}
		v.drawPiece(gtx, sprites, state.Piece.Block, state.Piece)
		describe(gtx, v.inside(), fmt.Sprintf("Well, with %s falling", shapeName(state.Rules.Mode, state.Piece.Kind)))
	}
}

// drawPiece draws block in each of a piece's cells.
func (v wellView) drawPiece(gtx kit.Context, sprites *sprites, block tetrix.Block, piece tetrix.Piece) {
	for _, cell := range piece.Cells() {
		sprites.draw(gtx, sprite{v.look(), block}, v.square(cell).Min)
	}
}

// drawGrid rules lines where the gaps between blocks fall.
func drawGrid(gtx kit.Context, v wellView) {
	const leastCell = 6 // In cells of fewer pixels, the lines would be all there was to see.
	rows, line := v.rect(image.Rectangle{Max: v.size}), kit.Hairline(gtx)
	if v.cell >= leastCell {
		colour := kit.Mix(wellColour, rimColour, 0.42)
		for x := rows.Min.X + v.cell; x < rows.Max.X; x += v.cell {
			kit.Fill(gtx, image.Rect(x-line, rows.Min.Y, x, rows.Max.Y), colour)
		}
		for y := rows.Min.Y + v.cell; y < rows.Max.Y; y += v.cell {
			kit.Fill(gtx, image.Rect(rows.Min.X, y-line, rows.Max.X, y), colour)
		}
	}
	kit.Fill(gtx, image.Rect(rows.Min.X, rows.Min.Y-line, rows.Max.X, rows.Min.Y), rimColour)
}

// describe tells a screen reader what a picture shows.
func describe(gtx kit.Context, r image.Rectangle, description string) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	semantic.DescriptionOp(description).Add(gtx.Ops)
}

func shapeName(mode tetrix.Mode, kind tetrix.Kind) string {
	switch {
	case mode.Modern() || kind == tetrix.T:
		return kind.String()
	case kind == tetrix.O:
		return "Square"
	case kind == tetrix.I:
		return "Line"
	default:
		return "Angle"
	}
}
