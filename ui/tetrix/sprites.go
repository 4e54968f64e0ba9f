package tetrix

import (
	"image"
	"image/color"
	"image/draw"

	"gioui.org/op/paint"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// The well is dark in both themes, so that its blocks are equally vivid.
var (
	wellColour   = kit.RGB(0x13112A)
	rimColour    = kit.RGB(0x3B3670)
	dangerColour = kit.RGB(0xE5484D)
	white        = kit.RGB(0xFFFFFF)
	wellMuted    = kit.RGB(0xC3BFE6)
	gold         = kit.RGB(0xFFD84D)

	// blockColours ends with grey, for a shape that stands for its kind or can't be used.
	blockColours = [tetrix.Colours + 1]color.NRGBA{
		kit.RGB(0x2BCBEA), kit.RGB(0xFAD03C), kit.RGB(0xB572F7), kit.RGB(0x4C82FB),
		kit.RGB(0xFB923C), kit.RGB(0x47D175), kit.RGB(0xF65870), kit.RGB(0x9692B8),
	}
)

func greyed(block tetrix.Block) tetrix.Block {
	block.Colour = tetrix.Colours
	return block
}

// look is how blocks are drawn.
type look struct {
	side int
	// Blocks are dimmed while the game is paused.
	dimmed bool
}

// sprite is one picture of a block. With no kind, it is a ghost.
type sprite struct {
	look
	block tetrix.Block
}

// strip is one picture of a whole row, because Gio's time for a frame grows with the number of pictures.
type strip struct {
	look
	row tetrix.Row
}

// sprites keeps the pictures in use, each exactly the size it is drawn at.
type sprites struct {
	shadings kit.Recent[blockShape, shading]
	blocks   kit.Recent[sprite, picture]
	rows     kit.Recent[strip, picture]
}

// tidy drops unused pictures in every frame, as play makes new rows without end, and resizing makes new sizes.
func (s *sprites) tidy() {
	const shadings, blocks = 40, 64 // These are more than one frame uses.
	s.rows.Age()
	s.shadings.AgeBeyond(shadings)
	s.blocks.AgeBeyond(blocks)
}

type picture struct {
	pixels *image.RGBA
	op     paint.ImageOp
}

func newPicture(pixels *image.RGBA) picture { return picture{pixels, paint.NewImageOp(pixels)} }

func (p picture) draw(gtx kit.Context, at image.Point) {
	kit.DrawImage(gtx, p.op, p.pixels.Rect.Add(at))
}

func (s *sprites) block(which sprite) picture {
	return s.blocks.Get(which, func() picture {
		const dimming = 0.72
		form := blockShape{kind: which.block.Kind, side: which.side}
		var share float32
		if which.dimmed {
			share = dimming
		}
		return newPicture(s.shading(form).colour(form.side, blockColours[which.block.Colour], share))
	})
}

func (s *sprites) shading(form blockShape) shading {
	return s.shadings.Get(form, func() shading {
		if form.kind == ghostKind || form.kind == blankKind {
			return form.bevel()
		}
		return form.withMark(s.shading(blockShape{blankKind, form.side}))
	})
}

func (s *sprites) draw(gtx kit.Context, which sprite, at image.Point) { s.block(which).draw(gtx, at) }

// drawRow draws a row with its left end at a point.
func (s *sprites) drawRow(gtx kit.Context, which strip, at image.Point) {
	first, end := len(which.row), 0
	for x, block := range which.row {
		if !block.Empty() {
			first, end = min(first, x), x+1
		}
	}
	if end == 0 {
		return
	}
	s.rows.Get(which, func() picture {
		pixels := image.NewRGBA(image.Rect(0, 0, (end-first)*which.side, which.side))
		for i, block := range which.row[first:end] {
			if !block.Empty() {
				tile := s.block(sprite{which.look, block}).pixels
				draw.Draw(pixels, tile.Rect.Add(image.Pt(i*which.side, 0)), tile, image.Point{}, draw.Src)
			}
		}
		return newPicture(pixels)
	}).draw(gtx, at.Add(image.Pt(first*which.side, 0)))
}

// drawShape draws a shape as it enters, in the middle of an area.
func (s *sprites) drawShape(gtx kit.Context, block tetrix.Block, side int, area image.Rectangle) {
	piece := tetrix.Piece{Block: block}
	box := piece.Bounds()
	corner := kit.Centre(box.Size().Mul(side), area).Min
	for _, cell := range piece.Cells() {
		at := image.Pt(cell.X-box.Min.X, box.Max.Y-1-cell.Y).Mul(side)
		s.draw(gtx, sprite{look{side: side}, block}, corner.Add(at))
	}
}
