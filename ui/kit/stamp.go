package kit

import (
	"image"
	"image/color"

	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/text"
	"golang.org/x/image/math/fixed"
)

// Stamp is a few characters on a board: a letter in a cell, a number on a tile.
// It is sized in pixels, and so quick that thousands fit in a frame.
type Stamp struct {
	Text   string
	Pixels int // the font size
	Bold   bool
	Color  color.NRGBA
}

type stampKey struct {
	text   string
	pixels int
	bold   bool
}

type stamp struct {
	outline clip.Op
	width   int
}

const (
	capHeight   = 0.727 // Inter's, as a share of the font size
	largestType = 1023  // in pixels; Gio panics at more
	// cacheLimit bounds the caches of stamps and icons, as zooming makes new sizes.
	cacheLimit = 2048
)

// Draw paints the stamp with its capitals centred in r.
func (s Stamp) Draw(gtx Context, th *Theme, r image.Rectangle) {
	s.Pixels = min(s.Pixels, largestType)
	shape := th.stamp(stampKey{s.Text, s.Pixels, s.Bold})
	baseline := image.Pt(r.Dx()-shape.width, r.Dy()+int(capHeight*float32(s.Pixels)+0.5)).Div(2)
	offset := op.Offset(r.Min.Add(baseline)).Push(gtx.Ops)
	paint.FillShape(gtx.Ops, s.Color, shape.outline)
	offset.Pop()
}

func (th *Theme) stamp(key stampKey) stamp {
	if cached, ok := th.stamps[key]; ok {
		return cached
	}
	if len(th.stamps) >= cacheLimit {
		clear(th.stamps)
	}
	glyphs := th.shapeLine(key)
	var width fixed.Int26_6
	for _, g := range glyphs {
		width += g.Advance
	}
	th.stamps[key] = stamp{outline: clip.Outline{Path: th.shaper().Shape(glyphs)}.Op(), width: width.Round()}
	return th.stamps[key]
}

func (th *Theme) shapeLine(key stampKey) (glyphs []text.Glyph) {
	style := text.Parameters{Font: inter(key.bold), PxPerEm: fixed.I(key.pixels), MaxWidth: Unbounded}
	th.shaper().LayoutString(style, key.text)
	for g, ok := th.shaper().NextGlyph(); ok; g, ok = th.shaper().NextGlyph() {
		glyphs = append(glyphs, g)
	}
	return glyphs
}
