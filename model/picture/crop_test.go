package picture

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestACropStaysASquareWithinItsPicture(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length, offset := rapid.IntRange(1, 3000), rapid.IntRange(-4000, 4000)
		size := image.Pt(length.Draw(t, "width"), length.Draw(t, "height"))
		crop := Crop{}.Within(size)
		for range 10 {
			point := image.Pt(offset.Draw(t, "x"), offset.Draw(t, "y"))
			switch rapid.SampledFrom([]string{"move", "resize", "turn"}).Draw(t, "change") {
			case "move":
				crop = crop.Moved(point, size)
			case "resize":
				crop = crop.Resized(offset.Draw(t, "side"), point, size)
			case "turn":
				crop, size = crop.Turned(size), image.Pt(size.Y, size.X)
			}
			if crop.Side*MaxZoom < min(size.X, size.Y) || !crop.Rect().In(image.Rectangle{Max: size}) {
				t.Fatalf("%+v is not allowed in %v", crop, size)
			}
		}
	})
}

func TestResizingKeepsItsAnchor(t *testing.T) {
	crop, size := Crop{Left: 100, Top: 40, Side: 200, Turns: 1}, image.Pt(600, 400)
	for anchor, want := range map[image.Point]Crop{
		{100, 40}: {100, 40, 120, 1}, {300, 240}: {180, 120, 120, 1}, {200, 140}: {140, 80, 120, 1},
	} {
		if got := crop.Resized(120, anchor, size); got != want {
			t.Errorf("about %v: got %+v, want %+v", anchor, got, want)
		}
	}
}
