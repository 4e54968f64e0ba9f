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
}

// fitWell returns the largest well that fits in the middle of an area.
func fitWell(area image.Rectangle, rules tetrix.Rules) wellView {
	v := wellView{size: image.Pt(rules.Width, 2*rules.Width), rim: max(2, min(area.Dx(), area.Dy()/2)/70)}
	// Marathon's pieces enter with a row above the well. Those of Waves only turn into it.
	skyThirds := 1
	if rules.Mode == tetrix.Marathon {
		skyThirds = 3
	}
	v.cell = max(1, min((area.Dx()-2*v.rim)/v.size.X, (area.Dy()-2*v.rim)*3/(3*v.size.Y+skyThirds)))
	v.frame.Max = v.size.Mul(v.cell).Add(image.Pt(2*v.rim, 2*v.rim+v.cell*skyThirds/3))
	v.centreIn(area)
	return v
}

func (v *wellView) centreIn(area image.Rectangle) { v.frame = kit.Centre(v.frame.Size(), area) }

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

func (v wellView) sprite(block tetrix.Block) sprite { return sprite{block: block, side: int32(v.cell)} }

// drawWell draws a game's well and all that is in it.
func (s *screen) drawWell(gtx kit.Context, v wellView, state *tetrix.State, fx *effects) {
	rim := rimColour
	if !state.Over && state.Well.Top() > v.size.Y*4/5 {
		rim = kit.RGB(0xE5484D)
	}
	kit.FillRounded(gtx, v.frame, v.radius(), rim)
	kit.FillRounded(gtx, v.inside(), v.radius()-v.rim, wellColour)
	defer clip.Rect(v.inside()).Push(gtx.Ops).Pop()
	drawGrid(gtx, v)

	if !state.Over && s.options.Ghost {
		ghost := v.sprite(state.Piece.Block)
		ghost.ghost = true
		s.drawPiece(gtx, v, ghost, state.Ghost())
	}
	if !s.drawLanding(gtx, v, fx) {
		for cell, block := range state.Well.Blocks() {
			s.sprites.draw(gtx, v.sprite(block), v.square(cell).Min)
		}
		s.drawImpact(gtx, v, fx)
	}
	if !state.Over {
		s.drawPiece(gtx, v, v.sprite(state.Piece.Block), state.Piece)
		describe(gtx, v.inside(), fmt.Sprintf("Well, with %s falling", shapeName(state.Rules.Mode, state.Piece.Kind)))
	}
}

func (s *screen) drawPiece(gtx kit.Context, v wellView, look sprite, piece tetrix.Piece) {
	for _, cell := range piece.Cells() {
		s.sprites.draw(gtx, look, v.square(cell).Min)
	}
}

// drawGrid rules lines where the gaps between blocks fall.
func drawGrid(gtx kit.Context, v wellView) {
	const leastCell = 6 // pixels; any smaller and lines would be all there was to see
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
	case mode == tetrix.Marathon || kind == tetrix.T:
		return kind.String()
	case kind == tetrix.O:
		return "Square"
	case kind == tetrix.I:
		return "Line"
	default:
		return "Angle"
	}
}

// Preview draws the game under way or else a sample of the chosen rules.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	state := s.sampleGame()
	if s.underWay() {
		state = &s.game.State
	}
	room := image.Rectangle{Max: gtx.Constraints.Max}
	v := fitWell(room, state.Rules)
	s.drawWell(gtx, v, state, &effects{})

	// A well alone is a sliver on a wide card, so shapes fill the room beside it.
	if beside := min(v.frame.Min.X, v.frame.Dx()); beside > v.frame.Dx()/2 {
		left, right := ends(narrowed(v.frame, -beside), beside)
		for i, kind := range []tetrix.Kind{tetrix.T, tetrix.L, tetrix.O, tetrix.J} {
			area := []image.Rectangle{left, right}[i%2]
			area.Min.Y += i * v.frame.Dy() / 5
			area.Max.Y = area.Min.Y + v.frame.Dy()*2/5
			s.sprites.drawShape(gtx, tetrix.Standard(kind), beside/5, area)
		}
	}
	return kit.Dimensions{Size: room.Max}
}

// sampleGame returns a well that is part full, with its last column left for a Line.
func (s *screen) sampleGame() *tetrix.State {
	const seed = 5
	sample := &s.sample
	if sample.Rules == s.rules() {
		return sample
	}
	*sample = tetrix.New(s.rules(), seed).State
	width := sample.Well.Width()
	for n := range width * width / 6 {
		sample.Well.Add(lowestPlace(&sample.Well, sample.Next(n), width-1))
	}
	sample.Piece = tetrix.Piece{Block: tetrix.Standard(tetrix.I), Core: image.Pt(width-1, width*3/2), Turn: 1}
	return sample
}

// lowestPlace returns where a shape lands lowest within the first so many columns.
func lowestPlace(well *tetrix.Well, shape tetrix.Block, columns int) (best tetrix.Piece) {
	least := kit.Unbounded
	for i := range 4 * columns {
		piece := tetrix.Piece{Block: shape, Core: image.Pt(i/4, well.Height()), Turn: i % 4}
		if !well.Fits(piece) || piece.Bounds().Max.X > columns {
			continue
		}
		piece = well.Dropped(piece)
		height := 0
		for _, cell := range piece.Cells() {
			height += cell.Y
		}
		if height < least {
			best, least = piece, height
		}
	}
	return best
}
