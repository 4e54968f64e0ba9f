package picture

import (
	"image"
	"image/color"
	"strconv"
	"testing"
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

func BenchmarkScale(b *testing.B) {
	scene := mustShow(b, Gallery()[0])
	for _, side := range []int{200, 700, 1400} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Scale(scene, side)
			}
		})
	}
}
