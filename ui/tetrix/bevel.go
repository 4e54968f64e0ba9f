package tetrix

import (
	"image"
	"image/color"
	"math"
	"slices"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// blockShape is the form of a block at one size in pixels, whatever its colour.
type blockShape struct {
	// kind is one of the shapes', or else ghostKind or blankKind.
	kind tetrix.Kind
	side int
}

const (
	// ghostKind is the outline of a block, and blankKind a block with no mark.
	ghostKind tetrix.Kind = 0
	blankKind tetrix.Kind = 127
)

// shading is the light and shade of a blockShape's pixels, by rows. It is cached apart from the coloured pictures,
// because it is slow to compute and quick to colour.
type shading []shade

// shade is a pixel of a shading. Its tone runs from the well's colour at 0,
// through the block's own at ownTone, to white at twice that.
type shade struct{ tone, alpha uint8 }

const ownTone = 127

// gap is the share of a side that is left clear at the right and bottom. It is
// whole pixels, so the lines between tiles are sharp.
func (b blockShape) gap() float64 { return max(1, math.Round(float64(b.side)/24)) / float64(b.side) }

// coordinates places each row or column of pixels in a square from -0.5 to 0.5.
func (b blockShape) coordinates() []float64 {
	all := make([]float64, b.side)
	for i := range all {
		all[i] = (float64(i)+0.5)/float64(b.side) - 0.5 + b.gap()/2
	}
	return all
}

// inside is how much of a pixel a shape covers, given the pixel's distance outside the shape's edge.
func (b blockShape) inside(distance float64) float64 {
	return kit.Coverage(-distance * float64(b.side))
}

// toneOf converts light, from -1 for the darkest to 1 for the brightest, to a tone.
func toneOf(light float64) uint8 { return uint8(ownTone*(1+light) + 0.5) }

// bevel returns the shading of a ghost, or of a bevelled tile with no mark.
func (b blockShape) bevel() shading {
	square, coordinates := kit.RoundedSquare{Half: 0.5 - b.gap()/2, Radius: 0.15}, b.coordinates()
	shades := make(shading, 0, b.side*b.side)
	for _, y := range coordinates {
		for _, x := range coordinates {
			edge := -square.Depth(x, y)
			var light float64
			if b.kind == ghostKind {
				light = mix(-0.2, -0.84, b.inside(edge+max(1/float64(b.side), 0.06)))
			} else {
				slope, face := mix(-0.4, 0.5, min(max(0.5-1.1*y-0.35*x, 0), 1)), mix(0.2, -0.1, y+0.5)
				light = mix(slope, face, b.inside(edge+0.08))
			}
			shades = append(shades, shade{tone: toneOf(light), alpha: uint8(255*b.inside(edge) + 0.5)})
		}
	}
	return shades
}

// withMark returns a copy of a blank tile, with the kind's mark.
func (b blockShape) withMark(blank shading) shading {
	const reach, depth = 0.27, 0.035
	shades, coordinates := slices.Clone(blank), b.coordinates()
	from, _ := slices.BinarySearch(coordinates, -reach)
	to, _ := slices.BinarySearch(coordinates, reach)
	for row := from; row < to; row++ {
		for column := from; column < to; column++ {
			x, y, s := coordinates[column], coordinates[row], &shades[row*b.side+column]
			groove := mark(b.kind, x, y)
			if groove > depth+1/float64(b.side) {
				continue
			}
			light := mix(float64(s.tone)/ownTone-1, 0.4, b.inside(mark(b.kind, x, y-depth)))
			s.tone = toneOf(mix(light, -0.5, b.inside(groove)))
		}
	}
	return shades
}

// colour paints a shading of the given side in tones of one colour, mixed with so much of the well's.
func (shades shading) colour(side int, own color.NRGBA, dimming float32) *image.RGBA {
	var tones [2*ownTone + 1]color.NRGBA
	for i := range ownTone + 1 {
		share := float32(i) / ownTone
		tones[ownTone-i] = kit.Mix(kit.Mix(own, wellColour, share), wellColour, dimming)
		tones[ownTone+i] = kit.Mix(kit.Mix(own, white, share), wellColour, dimming)
	}
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for i, s := range shades {
		tone := tones[s.tone]
		if s.alpha < 255 {
			covered := func(channel uint8) uint8 { return uint8(uint(channel) * uint(s.alpha) / 255) }
			tone.R, tone.G, tone.B = covered(tone.R), covered(tone.G), covered(tone.B)
		}
		*(*[4]uint8)(img.Pix[4*i:]) = [4]uint8{tone.R, tone.G, tone.B, s.alpha}
	}
	return img
}

func mix(from, to, share float64) float64 { return from + (to-from)*share }

// mark returns a point's distance outside a kind's mark. The marks tell the kinds apart without colour: a bar, a
// square, a triangle, a dot, a diamond, a slash and a cross.
func mark(kind tetrix.Kind, x, y float64) float64 {
	const reach, stroke = 0.17, 0.05
	bar := func(along, across float64) float64 { return math.Hypot(max(math.Abs(along)-reach, 0), across) - stroke }
	rising, falling := (x-y)/math.Sqrt2, (x+y)/math.Sqrt2
	switch kind {
	case tetrix.I:
		return bar(x, y)
	case tetrix.O:
		return math.Abs(kit.RoundedSquare{Half: 0.15, Radius: 0.02}.Depth(x, y)) - 0.04
	case tetrix.T:
		return max(math.Abs(x)*0.866-(y+0.2)*0.5, y-0.14)
	case tetrix.J:
		return math.Hypot(x, y) - 0.12
	case tetrix.L:
		return math.Abs(kit.RoundedSquare{Half: 0.125, Radius: 0.01}.Depth(rising, falling)) - 0.04
	case tetrix.S:
		return bar(rising, falling)
	default:
		return min(bar(rising, falling), bar(falling, rising))
	}
}
