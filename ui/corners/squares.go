package corners

import (
	"image"
	"image/color"
	"math"

	"puzzlebox/model/corners"
	"puzzlebox/ui/kit"
)

// roundness is the side of a square divided by the radius of its corners.
const roundness = 8

func cornerRadius(grid kit.Grid) int { return grid.Cell / roundness }

// flip turns over the squares that differ from the board shown before.
type flip struct {
	kit.Animation
	from, to corners.Board
}

func (f *flip) turnTo(now corners.Board) {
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
		l.th.FillRoundedSquare(gtx, r.Add(lift), r.Dx()/roundness, kit.Mix(colour, black, 0.3))
		r = r.Sub(lift)
	}
	l.th.FillRoundedSquare(gtx, r, r.Dx()/roundness, colour)
	if isRed && l.marks {
		dot := r.Inset(r.Dx() * 2 / 7)
		l.th.FillRoundedSquare(gtx, dot, dot.Dx()/2, white)
	}
}
