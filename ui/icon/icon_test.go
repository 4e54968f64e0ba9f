package icon

import (
	"image"
	"testing"
)

func TestIconIsARoundedSquare(t *testing.T) {
	img := Scaled(256)
	if got, want := img.Bounds(), image.Rect(0, 0, 256, 256); got != want {
		t.Fatalf("bounds are %v, want %v", got, want)
	}
	_, _, _, corner := img.At(10, 10).RGBA()
	_, _, _, centre := img.At(128, 128).RGBA()
	if corner != 0 || centre != 0xffff {
		t.Errorf("alpha is %#x in the corner and %#x in the centre, want clear and opaque", corner, centre)
	}
}
