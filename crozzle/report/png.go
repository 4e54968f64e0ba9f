package report

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/style"
	"puzzlebox/fonts"
)

// Sizes in pixels.
const (
	largestCell    = 72
	smallestLetter = 7 // a smaller cell shows only its colour
	longestSide    = 16_000
	mostPixels     = 24_000_000
)

// PNG writes a picture of the grid, in the configuration's colours. Cells
// shrink as the grid grows, so that it has at most about 24 million pixels.
func PNG(w io.Writer, r *crozzle.Result) error {
	rows, columns := r.Grid.Rows, r.Grid.Columns
	if rows == 0 {
		return errors.New("there is no grid to draw")
	}
	size := max(1, min(largestCell, longestSide/max(rows, columns), int(math.Sqrt(mostPixels/float64(rows*columns)))))
	painter := newTilePainter(r.Puzzle.Config, size)
	picture := image.NewRGBA(image.Rect(0, 0, columns*size+painter.line, rows*size+painter.line))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(painter.lineColour), image.Point{}, draw.Src)
	for row := range rows {
		for column := range columns {
			tile := painter.tile(r.Shown(crozzle.Cell{Row: row, Column: column}))
			corner := image.Pt(column*size+painter.line, row*size+painter.line)
			draw.Draw(picture, tile.Bounds().Add(corner), tile, image.Point{}, draw.Src)
		}
	}
	return png.Encode(w, picture)
}

// tilePainter draws the inside of a cell, once for each letter.
type tilePainter struct {
	config          crozzle.Config
	face            font.Face
	size, line      int
	ink, lineColour color.NRGBA
	tiles           map[rune]*image.RGBA
}

func newTilePainter(config crozzle.Config, size int) *tilePainter {
	look := style.Parse(config.Style).Look()
	p := &tilePainter{
		config: config, face: fonts.Face(true, 0.58*float64(size)), size: size, tiles: map[rune]*image.RGBA{},
		ink: look.Ink(config.FilledColour), lineColour: color.NRGBA{R: 0x33, G: 0x33, B: 0x33, A: 0xff},
	}
	border := look.Cell.Border
	if !border.Set {
		border.Width = 1
	}
	if border.Colour.A != 0 {
		p.lineColour = border.Colour
	}
	if size >= smallestLetter {
		// Borders are scaled as if the cell were 36 CSS pixels wide.
		p.line = min(int(math.Ceil(float64(border.Width)*float64(size)/36)), size/4)
	}
	return p
}

func (p *tilePainter) tile(letter rune) *image.RGBA {
	if tile, ok := p.tiles[letter]; ok {
		return tile
	}
	side := p.size - p.line
	tile := image.NewRGBA(image.Rect(0, 0, side, side))
	background := p.config.FilledColour
	if letter == 0 {
		background = p.config.EmptyColour
	}
	draw.Draw(tile, tile.Bounds(), image.NewUniform(background), image.Point{}, draw.Src)
	if letter != 0 && p.size >= smallestLetter {
		capital, _, _ := p.face.GlyphBounds('H')
		pen := font.Drawer{Dst: tile, Src: image.NewUniform(p.ink), Face: p.face}
		pen.Dot.X = (fixed.I(side) - pen.MeasureString(string(letter))) / 2
		pen.Dot.Y = fixed.I(((fixed.I(side) - capital.Min.Y) / 2).Round())
		pen.DrawString(string(letter))
	}
	p.tiles[letter] = tile
	return tile
}
