package tetrix

import (
	"image"
	"image/color"
	"math"

	"gioui.org/op/paint"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// The well is dark in both themes, so that its blocks are equally vivid.
var (
	wellColour = kit.RGB(0x13112A)
	rimColour  = kit.RGB(0x3B3670)
	white      = kit.RGB(0xFFFFFF)
	wellMuted  = kit.RGB(0xC3BFE6)
	gold       = kit.RGB(0xFFD84D)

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

// sprite is one picture of a block.
type sprite struct {
	block tetrix.Block
	ghost bool
	side  int32
}

// sprites keeps the pictures made so far, each exactly the size it is drawn at.
type sprites map[sprite]paint.ImageOp

func (cache sprites) draw(gtx kit.Context, which sprite, at image.Point) {
	const limit = 400 // resizing a window makes new sizes without end
	picture, ok := cache[which]
	if !ok {
		if len(cache) >= limit {
			clear(cache)
		}
		picture = paint.NewImageOp(which.render())
		cache[which] = picture
	}
	kit.DrawImage(gtx, picture, image.Rectangle{Max: picture.Size()}.Add(at))
}

// drawShape draws a shape as it enters, in the middle of an area.
func (cache sprites) drawShape(gtx kit.Context, block tetrix.Block, side int, area image.Rectangle) {
	piece := tetrix.Piece{Block: block}
	box := piece.Bounds()
	corner := kit.Centre(box.Size().Mul(side), area).Min
	for _, cell := range piece.Cells() {
		at := image.Pt(cell.X-box.Min.X, box.Max.Y-1-cell.Y).Mul(side)
		cache.draw(gtx, sprite{block: block, side: int32(side)}, corner.Add(at))
	}
}

// render paints a bevelled tile, engraved with its kind's mark. Shapes are given
// as signed distances from their edges, in a square from -0.5 to 0.5.
func (sp sprite) render() *image.RGBA {
	side := max(1, int(sp.side))
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	pixel := 1 / float64(side)
	inside := func(distance float64) float32 { return float32(min(max(0.5-distance/pixel, 0), 1)) }
	// One whole pixel or more is left at the right and bottom, so the lines between tiles are sharp.
	gap := math.Max(1, math.Round(float64(side)/24)) * pixel
	base := blockColours[sp.block.Colour]
	shadow := kit.Mix(base, wellColour, 0.62)

	for py := range side {
		for px := range side {
			x, y := (float64(px)+0.5)*pixel-0.5+gap/2, (float64(py)+0.5)*pixel-0.5+gap/2
			edge := roundedSquare(x, y, 0.5-gap/2, 0.15)
			var c color.NRGBA
			if sp.ghost {
				c = kit.Mix(kit.Mix(base, wellColour, 0.2), kit.Mix(base, wellColour, 0.84), inside(edge+max(pixel, 0.06)))
			} else {
				face := kit.Mix(kit.Mix(base, white, 0.2), kit.Mix(base, shadow, 0.16), float32(min(max(y+0.5, 0), 1)))
				lit := float32(min(max(0.5-1.1*y-0.35*x, 0), 1))
				bevel := kit.Mix(kit.Mix(base, shadow, 0.6), kit.Mix(base, white, 0.5), lit)
				c = kit.Mix(bevel, face, inside(edge+0.08))
				c = kit.Mix(c, white, 0.35*inside(mark(sp.block.Kind, x, y-0.035)))
				c = kit.Mix(c, kit.Mix(base, shadow, 0.8), inside(mark(sp.block.Kind, x, y)))
			}
			img.Set(px, py, kit.Fade(c, inside(edge)))
		}
	}
	return img
}

func roundedSquare(x, y, half, radius float64) float64 {
	dx, dy := math.Abs(x)-half+radius, math.Abs(y)-half+radius
	return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
}

// mark tells the kinds apart without colour: a bar, a square, a triangle, a
// dot, a diamond, a slash and a cross.
func mark(kind tetrix.Kind, x, y float64) float64 {
	const reach, stroke = 0.17, 0.05
	bar := func(along, across float64) float64 { return math.Hypot(max(math.Abs(along)-reach, 0), across) - stroke }
	rising, falling := (x-y)/math.Sqrt2, (x+y)/math.Sqrt2
	switch kind {
	case tetrix.I:
		return bar(x, y)
	case tetrix.O:
		return math.Abs(roundedSquare(x, y, 0.15, 0.02)) - 0.04
	case tetrix.T:
		return max(math.Abs(x)*0.866-(y+0.2)*0.5, y-0.14)
	case tetrix.J:
		return math.Hypot(x, y) - 0.12
	case tetrix.L:
		return math.Abs(roundedSquare(rising, falling, 0.125, 0.01)) - 0.04
	case tetrix.S:
		return bar(rising, falling)
	default:
		return min(bar(rising, falling), bar(falling, rising))
	}
}
