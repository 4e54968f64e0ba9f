package picture

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/kovidgoyal/imaging"
)

// MasterSide is the most pixels along a side that a loaded picture keeps.
const MasterSide = 2048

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

// Scale returns a master or a built-in picture as a new image, side pixels
// square (at least one), in the form that a GPU takes without conversion.
func Scale(picture image.Image, side int) *image.RGBA {
	side = max(side, 1)
	return asOpaque(imaging.Resize(picture, side, side, imaging.CatmullRom))
}

// asOpaque saves a conversion: without transparency, premultiplied pixels are the same bytes.
func asOpaque(img image.Image) *image.RGBA { return (*image.RGBA)(imaging.AsNRGBA(img)) }

// newMaster turns the picture last, when it is smallest: a centred square is
// the same square whichever way up it lies.
func newMaster(img image.Image, orientation uint16) *image.RGBA {
	master := centredSquare(img, MasterSide)
	if !master.Opaque() {
		flat := backdropFor(master)
		draw.Draw(flat, flat.Rect, master, image.Point{}, draw.Over)
		master = flat
	}
	if turn, ok := turnUpright[orientation]; ok {
		return asOpaque(turn((*image.NRGBA)(master)))
	}
	return master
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
	side := picture.Rect.Dx()
	for y := range side {
		for x := range side {
			across, down := shading*x/side, shading*y/side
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
