package tetrix

import (
	"image"
	"image/color"
	"math"
	"slices"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// mould is the form of a block, whatever its colour.
type mould struct {
	// kind is one of the shapes', or else ghostKind or blankKind.
	kind tetrix.Kind
	side int
}

const (
	// ghostKind is the outline of a block, and blankKind a block with no mark.
	ghostKind tetrix.Kind = 0
	blankKind tetrix.Kind = 127
)

// relief is a mould's pixels, by rows. Carving one is slow, and colouring it is quick.
type relief []shade

// shade is a pixel of a relief. Its tone runs from the well's colour at 0,
// through the block's own at ownTone, to white at twice that.
type shade struct{ tone, alpha uint8 }

const ownTone = 127

// gap is the share of a side that is left clear at the right and bottom. It is
// whole pixels, so the lines between tiles are sharp.
func (m mould) gap() float64 { return max(1, math.Round(float64(m.side)/24)) / float64(m.side) }

// coordinates places each row or column of pixels in a square from -0.5 to 0.5.
func (m mould) coordinates() []float64 {
	all := make([]float64, m.side)
	for i := range all {
		all[i] = (float64(i)+0.5)/float64(m.side) - 0.5 + m.gap()/2
	}
	return all
}

// inside is how much of a pixel a shape covers, given the signed distance from its edge.
func (m mould) inside(distance float64) float64 { return clamp(0.5 - distance*float64(m.side)) }

// toneOf takes light from -1 to 1.
func toneOf(light float64) uint8 { return uint8(ownTone*(1+light) + 0.5) }

// carve makes a ghost, or a bevelled tile with no mark.
func (m mould) carve() relief {
	half, coordinates := 0.5-m.gap()/2, m.coordinates()
	shades := make(relief, 0, m.side*m.side)
	for _, y := range coordinates {
		for _, x := range coordinates {
			edge := roundedSquare(x, y, half, 0.15)
			var light float64
			if m.kind == ghostKind {
				light = mix(-0.2, -0.84, m.inside(edge+max(1/float64(m.side), 0.06)))
			} else {
				bevel, face := mix(-0.4, 0.5, clamp(0.5-1.1*y-0.35*x)), mix(0.2, -0.1, y+0.5)
				light = mix(bevel, face, m.inside(edge+0.08))
			}
			shades = append(shades, shade{tone: toneOf(light), alpha: uint8(255*m.inside(edge) + 0.5)})
		}
	}
	return shades
}

// engrave returns a copy of a blank tile, with the kind's mark.
func (m mould) engrave(blank relief) relief {
	const reach, depth = 0.27, 0.035
	shades, coordinates := slices.Clone(blank), m.coordinates()
	from, _ := slices.BinarySearch(coordinates, -reach)
	to, _ := slices.BinarySearch(coordinates, reach)
	for row := from; row < to; row++ {
		for column := from; column < to; column++ {
			x, y, s := coordinates[column], coordinates[row], &shades[row*m.side+column]
			groove := mark(m.kind, x, y)
			if groove > depth+1/float64(m.side) {
				continue
			}
			light := mix(float64(s.tone)/ownTone-1, 0.4, m.inside(mark(m.kind, x, y-depth)))
			s.tone = toneOf(mix(light, -0.5, m.inside(groove)))
		}
	}
	return shades
}

// colour paints a relief of the given side in tones of one colour, mixed with so much of the well's.
func (r relief) colour(side int, own color.NRGBA, dimming float32) *image.RGBA {
	var tones [2*ownTone + 1]color.NRGBA
	for i := range ownTone + 1 {
		share := float32(i) / ownTone
		tones[ownTone-i] = kit.Mix(kit.Mix(own, wellColour, share), wellColour, dimming)
		tones[ownTone+i] = kit.Mix(kit.Mix(own, white, share), wellColour, dimming)
	}
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, s := range r {
		tone := tones[s.tone]
		if s.alpha < 255 {
			covered := func(channel uint8) uint8 { return uint8(uint(channel) * uint(s.alpha) / 255) }
			tone.R, tone.G, tone.B = covered(tone.R), covered(tone.G), covered(tone.B)
		}
		*(*[4]uint8)(img.Pix[4*i:]) = [4]uint8{tone.R, tone.G, tone.B, s.alpha}
	}
	return img
}

func clamp(share float64) float64 {
	switch { // quicker than min and max, which look for NaN
	case share < 0:
		return 0
	case share > 1:
		return 1
	}
	return share
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }

func roundedSquare(x, y, half, radius float64) float64 {
	dx, dy := math.Abs(x)-half+radius, math.Abs(y)-half+radius
	if dx > 0 && dy > 0 {
		return math.Hypot(dx, dy) - radius
	}
	return max(dx, dy) - radius
}

// mark tells the kinds apart without colour: a bar, a square, a triangle, a
// dot, a diamond, a slash and a cross.
func mark(kind tetrix.Kind, x, y float64) float64 {
	const reach, stroke = 0.17, 0.05
	bar := func(along, across float64) float64 { return math.Hypot(max(math.Abs(along)-reach, 0), across) - stroke }
	rising, falling := (x-y)/math.Sqrt2, (x+y)/math.Sqrt2
	switch kind {
	case tetrix.I:
		return bar(x, y)
	case tetrix.O:
		return math.Abs(roundedSquare(x, y, 0.15, 0.02)) - 0.04
	case tetrix.T:
		return max(math.Abs(x)*0.866-(y+0.2)*0.5, y-0.14)
	case tetrix.J:
		return math.Hypot(x, y) - 0.12
	case tetrix.L:
		return math.Abs(roundedSquare(rising, falling, 0.125, 0.01)) - 0.04
	case tetrix.S:
		return bar(rising, falling)
	default:
		return min(bar(rising, falling), bar(falling, rising))
	}
}
