package corners

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/corners"
	"puzzlebox/ui/kit"
)

// roundness is the side of a square divided by the radius of its corners.
const roundness = 8

func cornerRadius(grid kit.Grid) int { return grid.Cell / roundness }

// tile is a square as an icon. The theme keeps its picture, where Gio would
// rasterise every square's outline in every frame.
var tile = func() kit.Icon {
	const half, radius = 32, 2 * 32 / roundness // in IconVG's default view box
	var path iconvg.Encoder
	path.StartPath(0, radius-half, -half)
	for x, y, side := float32(1), float32(0), 0; side < 4; x, y, side = -y, x, side+1 {
		path.RelLineTo(2*(half-radius)*x, 2*(half-radius)*y)
		path.RelArcTo(radius, radius, 0, false, true, radius*(x-y), radius*(x+y))
	}
	path.ClosePathEndPath()
	icon, err := path.Bytes()
	if err != nil {
		panic("built-in icon: " + err.Error())
	}
	return icon
}()

// flip turns over the squares that differ from the board shown before.
type flip struct {
	kit.Animation
	from, to corners.Board
}

func (f *flip) follow(now corners.Board) {
	if now == f.to {
		return
	}
	f.from, f.to = f.to, now
	f.Start()
	if f.from.Grid() != now.Grid() {
		f.Stop()
	}
}

// look is how the squares are drawn, and on what.
type look struct {
	th    *kit.Theme
	floor color.NRGBA
	// marks puts a dot on red squares. raised gives all a darker foot, and lights those that are previewed.
	marks, raised bool
	previewed     *corners.Move
}

// drawSquares draws the board a share of the way through turning over from another.
func (l look) drawSquares(gtx kit.Context, grid kit.Grid, from, to corners.Board, turned float32) {
	edgeOn := 1 - math.Abs(math.Cos(math.Pi*float64(turned)))
	narrowing := image.Pt(int(edgeOn*float64(grid.Cell)/2), 0)
	for row := range grid.Rows {
		for col := range grid.Columns {
			square := corners.Square{Row: row, Col: col}
			r, isRed := grid.Rect(cellOf(square)), to.Red(square)
			if turned < 1 && from.Red(square) != isRed {
				r.Min, r.Max = r.Min.Add(narrowing), r.Max.Sub(narrowing)
				isRed = isRed == (turned >= 0.5)
			}
			l.drawSquare(gtx, r, isRed, l.raised && l.previewed != nil && l.previewed.Contains(square))
		}
	}
}

// drawSquare draws a square, which is narrower than it is tall while it turns.
func (l look) drawSquare(gtx kit.Context, r image.Rectangle, isRed, lit bool) {
	colour := blue
	if isRed {
		colour = red
	}
	if lit {
		colour = kit.Mix(colour, white, 0.3)
	}
	if r.Dx() < r.Dy() {
		kit.Fill(gtx, r, colour)
		return
	}
	if lift := image.Pt(0, r.Dy()/32); l.raised && lift.Y > 0 {
		l.drawIcon(gtx, tile, r.Add(lift), kit.Mix(colour, black, 0.3))
		r = r.Sub(lift)
	}
	l.drawIcon(gtx, tile, r, colour)
	if isRed && l.marks {
		l.drawIcon(gtx, icons.ImageLens, r.Inset(r.Dx()/4), white)
	}
}

func (l look) drawIcon(gtx kit.Context, icon kit.Icon, r image.Rectangle, colour color.NRGBA) {
	kit.Place(gtx, r, l.th.Icon(icon, gtx.Metric.PxToDp(r.Dx()), colour))
}
