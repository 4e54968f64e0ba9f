package kit

import (
	"encoding/binary"

	"gioui.org/f32"
	"gioui.org/font"
	"gioui.org/font/opentype"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/text"
	gotext "github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
)

// weight is one of the two faces of the app's font. It outlines text as
// Shaper.Shape does, but decodes each glyph only once, which halves the time of
// a frame full of new text.
type weight struct {
	font.FontFace
	decoder *gotext.Face
	glyphs  map[gotext.GID][]ot.Segment
	runs    Recent[string, clip.Op]
	key     []byte
}

func newWeight(data []byte, heaviness font.Weight) *weight {
	face, err := opentype.Parse(data)
	if err != nil {
		panic("embedded font: " + err.Error())
	}
	return &weight{
		FontFace: font.FontFace{Font: font.Font{Typeface: "Inter", Weight: heaviness}, Face: face},
		decoder:  face.Face(), glyphs: map[gotext.GID][]ot.Segment{},
	}
}

// outline returns the shape of glyphs on one line, from the first one's origin.
func (w *weight) outline(run []text.Glyph, pixels int) clip.Op {
	const generation = 512
	w.key = w.key[:0]
	for _, g := range run {
		w.key = binary.AppendVarint(binary.AppendUvarint(w.key, uint64(g.ID)), int64(g.X-run[0].X))
	}
	w.runs.AgeBeyond(generation)
	return w.runs.Get(string(w.key), func() clip.Op { return w.trace(run, pixels) })
}

func (w *weight) trace(run []text.Glyph, pixels int) clip.Op {
	var path clip.Path
	path.Begin(new(op.Ops))
	scale := float32(pixels) / float32(w.decoder.Upem())
	for _, g := range run {
		origin := f32.Pt(float32(g.X-run[0].X-g.Offset.X)/64, float32(-g.Offset.Y)/64)
		at := func(p ot.SegmentPoint) f32.Point { return origin.Add(f32.Pt(p.X*scale, -p.Y*scale)) }
		for _, s := range w.segments(g.ID) {
			switch s.Op {
			case ot.SegmentOpMoveTo:
				path.MoveTo(at(s.Args[0]))
			case ot.SegmentOpLineTo:
				path.LineTo(at(s.Args[0]))
			case ot.SegmentOpQuadTo:
				path.QuadTo(at(s.Args[0]), at(s.Args[1]))
			case ot.SegmentOpCubeTo:
				path.CubeTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
			}
		}
	}
	return clip.Outline{Path: path.End()}.Op()
}

func (w *weight) segments(glyph text.GlyphID) []ot.Segment {
	if glyph == 0 { // a line break, which the font would draw as a missing letter
		return nil
	}
	id := gotext.GID(glyph) // Gio keeps the font's own ID in the low half; a test holds it to that
	segments, ok := w.glyphs[id]
	if !ok {
		outline, _ := w.decoder.GlyphDataOutline(id) // a space has none
		segments = outline.Segments
		w.glyphs[id] = segments
	}
	return segments
}
