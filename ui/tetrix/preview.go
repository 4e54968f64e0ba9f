package tetrix

import (
	"image"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// drawPreview draws a game for its card on Home.
func drawPreview(gtx kit.Context, th *kit.Theme, sprites *sprites, state *tetrix.State, ghost bool) kit.Dimensions {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	v := fitWell(room, state.Rules)
	v.ghost = ghost
	v.draw(gtx, th, sprites, state, &effects{})

	// A well alone is a sliver on a wide card, so shapes fill the room beside it.
	if beside := min(v.frame.Min.X, v.frame.Dx()); beside > v.frame.Dx()/2 {
		left, right := ends(narrowed(v.frame, -beside), beside)
		for i, kind := range []tetrix.Kind{tetrix.T, tetrix.L, tetrix.O, tetrix.J} {
			area := []image.Rectangle{left, right}[i%2]
			area.Min.Y += i * v.frame.Dy() / 5
			area.Max.Y = area.Min.Y + v.frame.Dy()*2/5
			sprites.drawShape(gtx, tetrix.Standard(kind), beside/5, area)
		}
	}
	return kit.Dimensions{Size: room.Max}
}

// sample is a well that is part full, with its last column left for a Line.
type sample struct{ state tetrix.State }

func (s *sample) of(rules tetrix.Rules) *tetrix.State {
	const seed = 5
	sample := &s.state
	if sample.Rules == rules {
		return sample
	}
	*sample = tetrix.New(rules, seed).State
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
