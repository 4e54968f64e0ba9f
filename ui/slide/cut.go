package slide

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
	"puzzlebox/ui/kit"
)

// cut is how a picture is made into tiles, in pixels. Their corners, bevels and
// numbers are worked into the picture once, because Gio would rasterise every
// such shape again in every frame.
type cut struct {
	// grid has its origin at 0, 0.
	grid          kit.Grid
	radius, bevel int
	numbers       numbering
	fontSize      int
}

// numbering says which tiles show their numbers.
type numbering int

const (
	numberNone numbering = iota
	// numberAlikes numbers only the tiles that could not be put in order by sight.
	numberAlikes
	numberAll
)

// wholeCut only rounds a picture's corners.
func wholeCut(side, radius int) cut {
	return cut{grid: kit.Grid{Columns: 1, Rows: 1, Cell: max(1, side)}, radius: radius}
}

func tileCut(gtx kit.Context, grid kit.Grid, numbers numbering) cut {
	grid.Origin = image.Point{}
	side := grid.Cell
	return cut{
		grid: grid, radius: min(side/9, gtx.Dp(10)), bevel: max(1, min(side/40, gtx.Dp(3))),
		numbers: numbers, fontSize: max(1, min(max(side*15/100, gtx.Sp(12)), side*2/5)),
	}
}

func (c cut) side() int { return c.grid.Bounds().Dx() }

// place returns where a tile lies in the picture.
func (c cut) place(tile int) image.Rectangle {
	return c.grid.Rect(image.Pt((tile-1)%c.grid.Columns, (tile-1)/c.grid.Columns))
}

// apply cuts a picture of the right side, in place. It is told which tiles look alike, if that matters.
func (c cut) apply(picture *image.RGBA, alike []bool) {
	if c.numbers != numberNone {
		c.number(picture, alike)
	}
	edge := c.edge()
	for tile := 1; tile <= c.grid.Columns*c.grid.Rows; tile++ {
		corner := c.place(tile).Min
		for _, t := range edge {
			at := corner.Add(t.at)
			picture.SetRGBA(at.X, at.Y, t.over(picture.RGBAAt(at.X, at.Y)))
		}
	}
}

// number puts a plate in the corner of tiles, but never the last, which shows only in a win.
func (c cut) number(picture *image.RGBA, alike []bool) {
	face := fonts.Face(true, float64(c.fontSize))
	text := image.Rect(0, 0, c.fontSize*17/10, c.fontSize*13/10).Add(image.Pt(c.bevel, c.bevel))
	plate := image.NewAlpha(image.Rectangle{Max: text.Max})
	// The plate is the bottom right corner of a rounded square, of which the rest lies off the tile.
	shape := kit.RoundedSquare{Half: float64(text.Max.X), Radius: float64(c.fontSize / 2)}
	for y := range text.Max.Y {
		for x := range text.Max.X {
			depth := shape.PixelDepth(x+text.Max.X, y+2*text.Max.X-text.Max.Y)
			plate.SetAlpha(x, y, color.Alpha{A: uint8(235 * kit.Coverage(depth))})
		}
	}
	pen := font.Drawer{Dst: picture, Src: image.White, Face: face}
	for tile := 1; tile < c.grid.Columns*c.grid.Rows; tile++ {
		if c.numbers == numberAlikes && !alike[tile-1] {
			continue
		}
		place, digits := c.place(tile), strconv.Itoa(tile)
		draw.DrawMask(picture, place, image.NewUniform(night), image.Point{}, plate, image.Point{}, draw.Over)
		size := image.Pt(pen.MeasureString(digits).Round(), face.Metrics().CapHeight.Round())
		box := kit.Centre(size, text.Add(place.Min))
		pen.Dot = fixed.P(box.Min.X, box.Max.Y)
		pen.DrawString(digits)
	}
}

// tint is what becomes of one pixel at a tile's edge. Its shares run from 0 to 1.
type tint struct {
	at                    image.Point
	light, shadow, opaque float64
}

func (t tint) over(c color.RGBA) color.RGBA {
	mix := func(value uint8) uint8 {
		return uint8((float64(value)*(1-t.light) + 255*t.light) * (1 - t.shadow) * t.opaque)
	}
	return color.RGBA{R: mix(c.R), G: mix(c.G), B: mix(c.B), A: uint8(255 * t.opaque)}
}

// edge returns the tints of a tile. Light from above catches the top of the
// bevel and leaves its foot in shadow.
func (c cut) edge() []tint {
	side, reach := c.grid.Cell, max(c.radius, c.bevel)
	shape := kit.RoundedSquare{Half: float64(side) / 2, Radius: float64(c.radius)}
	var tints []tint
	for y := range side {
		for x := 0; x < side; x++ {
			if x == reach && y >= reach && y < side-reach {
				x = max(x, side-reach) // over the middle, which stays as it is
			}
			depth := shape.PixelDepth(x, y)
			bevel, down := kit.Coverage(float64(c.bevel)-depth), float64(x+3*y)/float64(4*side)
			if x < side && (bevel > 0 || kit.Coverage(depth) < 1) {
				tints = append(tints, tint{
					at: image.Pt(x, y), opaque: kit.Coverage(depth),
					light: bevel * max(0, 0.4-0.9*down), shadow: bevel * max(0, 0.65*down-0.2),
				})
			}
		}
	}
	return tints
}
