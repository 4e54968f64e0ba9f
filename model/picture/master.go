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
	// Without transparency, premultiplied pixels are the same bytes.
	return (*image.RGBA)(resize(picture, side, side))
}

func resize(img image.Image, width, height int) *image.NRGBA {
	return imaging.AsNRGBA(imaging.Resize(img, width, height, imaging.CatmullRom))
}

// newMaster turns the picture last, when it is smallest: a centred square is
// the same square whichever way up it lies.
func newMaster(img image.Image, orientation uint16) *image.RGBA {
	master := centredSquare(img, MasterSide)
	if turn, ok := turnUpright[orientation]; ok {
		master = imaging.AsNRGBA(turn(master))
	}
	if master.Opaque() {
		return (*image.RGBA)(master)
	}
	flat := backdropFor(master)
	draw.Draw(flat, flat.Rect, master, image.Point{}, draw.Over)
	return flat
}

// centredSquare crops a picture and reduces it to at most maxSide pixels.
//
// It copies and reduces a strip at a time. A copy of the whole square would
// treble the memory that a photo needs, and imaging misreads a SubImage of
// some YCbCr images, or panics.
func centredSquare(img image.Image, maxSide int) *image.NRGBA {
	const stripHeight = 64
	bounds := img.Bounds()
	full := min(bounds.Dx(), bounds.Dy())
	side := min(full, maxSide)
	corner := bounds.Min.Add(image.Pt(bounds.Dx()-full, bounds.Dy()-full).Div(2))

	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	strip := image.NewRGBA(image.Rect(0, 0, full, stripHeight*full/side+1))
	for top := 0; top < side; top += stripHeight {
		bottom := min(top+stripHeight, side)
		fullTop, fullBottom := top*full/side, bottom*full/side
		strip.Rect.Max.Y = fullBottom - fullTop
		draw.Draw(strip, strip.Rect, img, corner.Add(image.Pt(0, fullTop)), draw.Src)
		copy(square.Pix[square.PixOffset(0, top):], resize(strip, side, bottom-top).Pix)
	}
	return square
}

// backdropFor returns what shows through a transparent picture: dark behind a
// pale one and otherwise light, and shading from corner to corner so that
// empty tiles can still be told apart.
func backdropFor(picture *image.NRGBA) *image.RGBA {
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
func isPale(picture *image.NRGBA) bool {
	const paleFrom = 180
	var excess int64
	for pixel := range slices.Chunk(picture.Pix, 4) {
		brightness := (3*int64(pixel[0]) + 6*int64(pixel[1]) + int64(pixel[2])) / 10
		excess += (brightness - paleFrom) * int64(pixel[3])
	}
	return excess > 0
}
