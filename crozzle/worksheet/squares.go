package worksheet

import (
	"strconv"

	"puzzlebox/crozzle"
)

// Each square stands a little apart from the next. With shared sides, a gap that has squares all round it would look
// like one more, unless it was inked in. The pitch is the distance from one square to the next.
const (
	sideOfPitch = 0.91
	// SmallestSquare is the side, in millimetres, of the smallest square that a child can write in.
	SmallestSquare = 7.0
	smallestPitch  = SmallestSquare + 0.35
)

// sideAt returns the side of a square. It narrows the gap where that keeps the square large enough to write in.
func sideAt(pitch float64) float64 {
	if pitch < smallestPitch {
		return pitch * sideOfPitch
	}
	return max(pitch*sideOfPitch, SmallestSquare)
}

// drawSquares adds a version's grid to a page, centred from a height on, and returns where it ends.
func (t *typesetter) drawSquares(p *Page, v *version, top, pitch float64) (bottom float64) {
	square := boxStyle{side: sideAt(pitch), outline: min(0.03*pitch, 0.3)}
	letters := style{size: 0.45 * pitch / point, bold: true}
	numbers := style{size: min(0.22*pitch+0.45, 0.28*pitch, 2.6) / point}
	if t.LargePrint {
		square.outline, numbers.size = min(0.04*pitch, 0.5), 0.27*pitch/point
	}
	if len(v.numbers) >= 100 {
		numbers.size *= 0.85
	}
	// A letter stands below the middle, to leave room for an accent, and lower still if it may have a number to clear.
	letterBaseline := 0.72 * square.side
	if t.Kind == Crossword {
		letterBaseline = 0.8 * square.side
	}
	left, gap := (p.Width-pitch*float64(v.Columns))/2, pitch-square.side
	corner := func(c crozzle.Cell) (x, y float64) {
		return left + float64(c.Column)*pitch + gap/2, top + float64(c.Row)*pitch + gap/2
	}
	for cell, letter := range v.squares {
		x, y := corner(cell)
		p.boxes = append(p.boxes, box{square, x, y})
		if t.Kind == Crossword && v.numbers[cell] > 0 {
			baseline := y + 0.08*pitch + numbers.em()*capHeight
			p.texts = append(p.texts, text{numbers, x + 0.09*pitch, baseline, strconv.Itoa(v.numbers[cell])})
		}
		if p.isKey || v.shown[cell] {
			x += (square.side - t.width(string(letter), letters)) / 2
			p.texts = append(p.texts, text{letters, x, y + letterBaseline, string(letter)})
		}
	}
	thickness := 0.13 * pitch
	for _, a := range v.answers {
		for _, cell := range a.breaks() {
			x, y := corner(cell)
			b := bar{x: x - (gap+thickness)/2, y: y, width: thickness, height: square.side}
			if a.place.Direction == crozzle.Vertical {
				b = bar{x: x, y: y - (gap+thickness)/2, width: square.side, height: thickness}
			}
			p.bars = append(p.bars, b)
		}
	}
	return top + pitch*float64(v.Rows)
}
