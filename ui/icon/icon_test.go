package icon

import (
	"image"
	"image/png"
	"math"
	"os"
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

func TestAndroidIconSurvivesAnyMask(t *testing.T) {
	file, err := os.Open("android.png")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	side, background := img.Bounds().Dx(), img.At(0, 0)
	reach := 0.0 // of the art from the centre, as a share of the side
	for i := range side * side {
		if x, y := i%side, i/side; img.At(x, y) != background {
			reach = max(reach, math.Hypot(float64(x-side/2), float64(y-side/2))/float64(side))
		}
	}
	if _, _, _, alpha := background.RGBA(); alpha != 0xffff || reach < 0.25 || reach > 0.3 {
		t.Errorf("the art is within a circle of %.0f%% of the side, on %v; want 50 to 60%%, and opaque",
			200*reach, background)
	}
}
