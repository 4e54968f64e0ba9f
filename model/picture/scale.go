package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging"
)

// A loaded picture is reduced to at most keptPixels, which is enough for a zoomed crop to be sharp, and to a side of at
// most keptSide, because a JPEG's side can't exceed 65,535.
const (
	keptPixels = 8_000_000
	keptSide   = 60_000
)

// turnUpright undoes each EXIF orientation.
var turnUpright = map[uint16]func(image.Image) image.Image{
	2: imaging.FlipH,
	3: imaging.Rotate180,
	4: imaging.FlipV,
	5: imaging.Transpose,
	6: imaging.Rotate270,
	7: imaging.Transverse,
	8: imaging.Rotate90,
}

// orientationOfTurns gives the EXIF orientation that asks for each number of quarter turns clockwise.
var orientationOfTurns = [4]uint16{1, 6, 3, 8}

// Scale returns a square picture as a new image, side pixels
// square (at least one), in the form that a GPU takes without conversion.
func Scale(picture image.Image, side int) *image.RGBA {
	side = max(side, 1)
	return asOpaque(imaging.Resize(picture, side, side, imaging.CatmullRom))
}

// asOpaque relabels an opaque image as RGBA without copying it. With no transparency, NRGBA has the same bytes.
func asOpaque(img image.Image) *image.RGBA { return (*image.RGBA)(imaging.AsNRGBA(img)) }

// Fit returns a picture of any shape as a new image, reduced to be no longer than side.
func Fit(picture image.Image, side int) *image.RGBA {
	size := picture.Bounds().Size()
	return shrink(picture, float64(side)/float64(max(size.X, size.Y)))
}

// shrink scales a picture by a factor, unless that would enlarge it.
func shrink(picture image.Image, factor float64) *image.RGBA {
	const rounding = 1e-6 // keeps a length such as 399.9999999 from being cut to 399
	scaled := func(length int) int { return max(1, int(float64(length)*min(factor, 1)+rounding)) }
	bounds := picture.Bounds()
	return reduce(picture, bounds, image.Pt(scaled(bounds.Dx()), scaled(bounds.Dy())))
}

// normalise makes a decoded picture small enough to keep, opaque and upright. It is turned last, when it is smallest.
func normalise(img image.Image, orientation uint16) *image.RGBA {
	width, height := float64(img.Bounds().Dx()), float64(img.Bounds().Dy())
	kept := shrink(img, min(math.Sqrt(keptPixels/(width*height)), keptSide/max(width, height)))
	if !kept.Opaque() {
		flat := backdropFor(kept)
		draw.Draw(flat, flat.Rect, kept, image.Point{}, draw.Over)
		kept = flat
	}
	return orient(kept, orientation)
}

// orient turns or mirrors an opaque picture as an EXIF orientation says. An unknown one leaves it as it is.
func orient(img *image.RGBA, orientation uint16) *image.RGBA {
	if turn, ok := turnUpright[orientation]; ok {
		return asOpaque(turn((*image.NRGBA)(img)))
	}
	return img
}

// backdropFor returns what shows through a transparent picture: dark behind a
// pale one and otherwise light, and shading from corner to corner so that
// empty tiles can still be told apart.
func backdropFor(picture *image.RGBA) *image.RGBA {
	const light, dark, shading = 195, 25, 60
	base := light
	if isPale(picture) {
		base = dark
	}
	backdrop := image.NewRGBA(picture.Rect)
	size := picture.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			across, down := shading*x/size.X, shading*y/size.Y
			backdrop.SetRGBA(x, y, color.RGBA{
				R: uint8(base + across),
				G: uint8(base + shading/4 + down/2),
				B: uint8(base + shading - down),
				A: 255,
			})
		}
	}
	return backdrop
}

// isPale reports whether the visible part of a picture is light on average.
func isPale(picture *image.RGBA) bool {
	const paleFrom = 180
	var excess int64
	for pixel := range slices.Chunk(picture.Pix, 4) {
		brightness := (3*int64(pixel[0]) + 6*int64(pixel[1]) + int64(pixel[2])) / 10
		excess += 255*brightness - paleFrom*int64(pixel[3]) // brightness is premultiplied
	}
	return excess > 0
}
