package tetrix

import (
	"image"
	"image/color"
	"math"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// mould is the form of a block, whatever its colour.
type mould struct {
	// kind is zero for the outline of a ghost.
	kind tetrix.Kind
	side int
}

// relief is a mould's pixels, by rows. Carving one is slow, and colouring it is quick.
type relief []shade

// shade is a pixel of a relief. Its tone runs from the well's colour at 0,
// through the block's own at ownTone, to white at twice that.
type shade struct{ tone, alpha uint8 }

const ownTone = 127

// carve makes a bevelled tile, engraved with its kind's mark. Shapes are given as
// signed distances from their edges, in a square from -0.5 to 0.5, and light from -1 to 1.
func (m mould) carve() relief {
	const markReach = 0.27
	pixel := 1 / float64(m.side)
	inside := func(distance float64) float64 { return clamp(0.5 - distance*float64(m.side)) }
	// One whole pixel or more is left at the right and bottom, so the lines between tiles are sharp.
	gap := max(1, math.Round(float64(m.side)/24)) * pixel

	shades := make(relief, 0, m.side*m.side)
	for py := range m.side {
		for px := range m.side {
			x, y := (float64(px)+0.5)*pixel-0.5+gap/2, (float64(py)+0.5)*pixel-0.5+gap/2
			edge := roundedSquare(x, y, 0.5-gap/2, 0.15)
			var light float64
			if m.kind == 0 {
				light = mix(-0.2, -0.84, inside(edge+max(pixel, 0.06)))
			} else {
				bevel, face := mix(-0.4, 0.5, clamp(0.5-1.1*y-0.35*x)), mix(0.2, -0.1, y+0.5)
				light = mix(bevel, face, inside(edge+0.08))
				if math.Abs(x) < markReach && math.Abs(y) < markReach {
					light = mix(light, 0.4, inside(mark(m.kind, x, y-0.035)))
					light = mix(light, -0.5, inside(mark(m.kind, x, y)))
				}
			}
			shades = append(shades, shade{tone: uint8(ownTone*(1+light) + 0.5), alpha: uint8(255*inside(edge) + 0.5)})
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
		tone, pixel := tones[s.tone], img.Pix[4*i:][:4]
		covered := func(channel uint8) uint8 { return uint8(uint(channel) * uint(s.alpha) / 255) }
		pixel[0], pixel[1], pixel[2], pixel[3] = covered(tone.R), covered(tone.G), covered(tone.B), s.alpha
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
