package worksheet

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

// Picture draws the page so many pixels wide, for a preview.
func (p *Page) Picture(width int) *image.RGBA {
	grey := p.rasterize(width)
	picture := image.NewRGBA(grey.Rect)
	draw.Draw(picture, picture.Rect, grey, image.Point{}, draw.Src)
	return picture
}

// PictureSize returns the size of the Picture of that width.
func (p *Page) PictureSize(width int) image.Point {
	return image.Pt(width, round(p.Height*float64(width)/p.Width))
}

func round(x float64) int { return int(math.Round(x)) }

// writePNG writes the grid at 300 dots an inch.
func (s *Sheet) writePNG(w io.Writer) error {
	const dotsPerMetre = 11811
	page := s.gridsAlone()
	var file bytes.Buffer
	if err := png.Encode(&file, page.rasterize(round(page.Width*dotsPerMetre/1000))); err != nil {
		return err
	}
	// The encoder cannot write the pHYs chunk, which gives the size on paper, so it is put in after the header.
	const headerLength, chunkLength, inMetres = 33, "\x00\x00\x00\x09", 1
	density := binary.BigEndian.AppendUint32(nil, dotsPerMetre)
	chunk := slices.Concat([]byte("pHYs"), density, density, []byte{inMetres})
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	_, err := w.Write(slices.Concat(file.Next(headerLength), []byte(chunkLength), chunk, file.Bytes()))
	return err
}

// raster is a page in pixels. A page repeats a few shapes many times, so each is worked out once, as a mask.
type raster struct {
	*image.Gray
	scale  float64 // pixels in a millimetre
	glyphs map[placedGlyph]*image.Alpha
}

// placedGlyph is a character in a style, some quarters of a pixel to the right of a pixel's edge.
type placedGlyph struct {
	style
	letter   rune
	quarters int
}

func (p *Page) rasterize(width int) *image.Gray {
	r := raster{
		Gray:   image.NewGray(image.Rectangle{Max: p.PictureSize(width)}),
		scale:  float64(width) / p.Width,
		glyphs: map[placedGlyph]*image.Alpha{},
	}
	for i := range r.Pix {
		r.Pix[i] = 0xff
	}
	var mask *image.Alpha
	for i, b := range p.boxes {
		if i == 0 || b.boxStyle != p.boxes[i-1].boxStyle {
			mask = r.boxMask(b.boxStyle)
		}
		r.stamp(mask, int(b.x*r.scale), int(b.y*r.scale), b.ink)
	}
	for _, b := range p.bars {
		r.stamp(barMask(b.width*r.scale, b.height*r.scale), round(b.x*r.scale), round(b.y*r.scale), b.ink)
	}
	var m measurer
	for _, t := range p.texts {
		for _, letter := range t.content {
			quarters := round(4 * t.x * r.scale)
			r.stamp(r.glyphMask(placedGlyph{t.style, letter, quarters % 4}), quarters/4, round(t.y*r.scale), t.ink)
			t.x += m.advance(glyph{letter, t.bold}) * t.em()
		}
	}
	return r.Gray
}

// stamp darkens the pixels under a mask whose origin is at x and y.
func (r raster) stamp(mask *image.Alpha, x, y int, ink uint8) {
	area := mask.Rect.Add(image.Pt(x, y)).Intersect(r.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		pixels := r.Pix[r.PixOffset(area.Min.X, row):][:area.Dx()]
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X-x, row-y):][:area.Dx()] {
			if cover > 0 && pixels[i] > ink {
				pixels[i] -= uint8(int(pixels[i]-ink) * int(cover) / 0xff)
			}
		}
	}
}

func (r raster) glyphMask(g placedGlyph) *image.Alpha {
	if r.glyphs[g] == nil {
		dot := fixed.Point26_6{X: fixed.Int26_6(16 * g.quarters)}
		// The library draws the font's box for a character that it lacks, so there is nothing to do about a failure.
		area, mask, origin, _, _ := fonts.Face(g.bold, g.em()*r.scale).Glyph(dot, g.letter)
		r.glyphs[g] = image.NewAlpha(area)
		draw.Draw(r.glyphs[g], area, mask, origin, draw.Src)
	}
	return r.glyphs[g]
}

// boxMask puts a box's sides along the middles of pixels, which keeps them sharp and all alike.
func (r raster) boxMask(b boxStyle) *image.Alpha {
	size := max(1, int(b.side*r.scale+0.25))
	half, radius, pen := float64(size)/2, b.side*cornerOfSide*r.scale, b.outline*r.scale
	mask := image.NewAlpha(image.Rect(0, 0, size+1, size+1).Inset(-int(pen/2) - 1))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			dx, dy := math.Abs(float64(x)-half)-half+radius, math.Abs(float64(y)-half)-half+radius
			distance := math.Abs(math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius)
			cover := min(max(pen, 1)/2+0.5-distance, 1) * min(pen, 1)
			mask.Pix[mask.PixOffset(x, y)] = uint8(0xff * max(cover, 0))
		}
	}
	return mask
}

// barMask returns a rectangle of whole pixels, which is paler if the bar is thinner than one.
func barMask(width, height float64) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, max(1, round(width)), max(1, round(height))))
	for i := range mask.Pix {
		mask.Pix[i] = uint8(0xff * min(width, height, 1))
	}
	return mask
}
