package picture

import (
	"image"
	"image/color"
	"image/color/palette"
	"math/rand/v2"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestScaleGivesANewOpaqueSquare(t *testing.T) {
	source := card(64, 64, upright)
	for _, side := range []int{16, 63, 64, 200} {
		scaled := Scale(source, side)
		if scaled.Rect != image.Rect(0, 0, side, side) || readCard(scaled) != upright || !scaled.Opaque() {
			t.Errorf("side %d: got %s in %v, opaque: %t", side, readCard(scaled), scaled.Rect, scaled.Opaque())
		}
		clear(scaled.Pix) // must leave the source alone for the next round
	}
	if got := Scale(source, 0).Rect; got != image.Rect(0, 0, 1, 1) {
		t.Errorf("side 0: got %v, want one pixel", got)
	}
}

func TestScaleAveragesFineDetail(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 200, 200))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 255)
	}
	scaled := Scale(stripes, 37)
	for x := 1; x < 36; x++ {
		if got := scaled.At(x, 18); distance(got, color.Gray{Y: 128}) > 12 {
			t.Fatalf("pixel %d is %v, want an even grey", x, got)
		}
	}
}

// noisyImages returns one image of each type that the decoders give.
func noisyImages(bounds image.Rectangle) []image.Image {
	noise := rand.NewChaCha8([32]byte{})
	fill := func(planes ...[]byte) {
		for _, plane := range planes {
			_, _ = noise.Read(plane)
		}
	}
	grey, deepGrey, cmyk := image.NewGray(bounds), image.NewGray16(bounds), image.NewCMYK(bounds)
	clearish, deep := image.NewNRGBA(bounds), image.NewNRGBA64(bounds)
	indexed := image.NewPaletted(bounds, palette.Plan9)
	webP := image.NewNYCbCrA(bounds, image.YCbCrSubsampleRatio420)
	fill(grey.Pix, deepGrey.Pix, cmyk.Pix, clearish.Pix, deep.Pix, indexed.Pix, webP.Y, webP.Cb, webP.Cr, webP.A)
	images := []image.Image{grey, deepGrey, cmyk, clearish, deep, indexed, webP}
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		photo := image.NewYCbCr(bounds, ratio)
		fill(photo.Y, photo.Cb, photo.Cr)
		images = append(images, photo)
	}
	return images
}

// A crop that starts at an odd place splits the samples that neighbours share.
func TestCroppingKeepsThePixelsOfEveryImageType(t *testing.T) {
	for _, size := range []image.Point{{15, 9}, {9, 15}, {73, 70}, {1, 7}} {
		for kind, img := range noisyImages(image.Rectangle{Max: size}) {
			side := min(size.X, size.Y)
			corner := size.Sub(image.Pt(side, side)).Div(2)
			kept := centredSquare(img, masterSide)
			for i := range side * side {
				x, y := i%side, i/side
				if got, want := kept.At(x, y), img.At(corner.X+x, corner.Y+y); distance(got, want) > 6 {
					t.Errorf("%T (%d) of size %v: pixel %d,%d is %v, want %v", img, kind, size, x, y, got, want)
					break
				}
			}
		}
	}
}

func TestReducingAveragesEveryImageType(t *testing.T) {
	// Each new pixel covers whole samples of colour, however few of those a JPEG keeps.
	const side, factor, margin = 5, 4, 4
	for kind, img := range noisyImages(image.Rect(0, 0, side*factor+2*margin, side*factor)) {
		if photo, ok := img.(*image.YCbCr); ok {
			for _, plane := range [][]uint8{photo.Y, photo.Cb, photo.Cr} {
				stretch(plane, -600, 855) // towards grey, where no colour is clipped
			}
		}
		reduced := centredSquare(img, side)
		for i := range side * side {
			x, y := i%side, i/side
			covered := image.Rect(0, 0, factor, factor).Add(image.Pt(margin+x*factor, y*factor))
			if got, want := reduced.At(x, y), meanColour(img, covered); distance(got, want) > 6 {
				t.Errorf("%T (%d): pixel %d,%d is %v, want %v", img, kind, x, y, got, want)
				break
			}
		}
	}
}

func meanColour(img image.Image, area image.Rectangle) color.Color {
	var red, green, blue uint32
	count := area.Dx() * area.Dy()
	for i := range count {
		r, g, b, _ := img.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()).RGBA()
		red, green, blue = red+r, green+g, blue+b
	}
	n := uint32(count)
	return color.RGBA64{R: uint16(red / n), G: uint16(green / n), B: uint16(blue / n), A: 0xffff}
}

func TestReducingByAnyRatioKeepsARampEven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(2, 128).Draw(t, "width"), rapid.IntRange(2, 128).Draw(t, "height"))
		ratio := rapid.IntRange(0, int(image.YCbCrSubsampleRatio410)).Draw(t, "ratio")
		ramp := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio(ratio))
		for i := range ramp.Y {
			ramp.Y[i] = uint8(i%size.X + i/size.X)
		}
		for i := range ramp.Cb {
			ramp.Cb[i], ramp.Cr[i] = 128, 128
		}
		full := min(size.X, size.Y)
		side := rapid.IntRange(1, full-1).Draw(t, "side")
		reduced := centredSquare(ramp, side)
		for i := range side * side {
			x, y := i%side, i/side
			want := color.Gray{Y: uint8((size.X+size.Y)/2 - full + (x+y+1)*full/side - 1)}
			if got := reduced.At(x, y); distance(got, want) > 6 {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
			}
		}
	})
}

func BenchmarkScale(b *testing.B) {
	scene := mustShow(b, Builtins()[0])
	for _, side := range []int{200, 700, 1400} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Scale(scene, side)
			}
		})
	}
}
