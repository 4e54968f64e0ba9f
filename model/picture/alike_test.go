package picture

import (
	"image"
	"image/draw"
	"slices"
	"testing"
)

func TestTheBlankTilesOfALogoLookAlike(t *testing.T) {
	logo := image.NewRGBA(image.Rect(0, 0, 300, 300))
	draw.Draw(logo, logo.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(logo, image.Rect(120, 120, 220, 180), image.Black, image.Point{}, draw.Src)
	want := []bool{true, true, true, true, false, false, true, true}
	if got := LookAlikes(mustDecode(t, asJPEG(t, logo)), 3); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoBuiltinTilesLookAlikeInChallenge(t *testing.T) {
	for _, builtin := range Builtins() {
		thumbnail, err := builtinThumbnail(builtin)
		if err != nil {
			t.Fatal(err)
		}
		for size := 2; size <= 6; size++ {
			if tile := slices.Index(LookAlikes(thumbnail, size), true); tile >= 0 {
				t.Errorf("tile %d of %s at size %d looks like another", tile+1, builtin.Key, size)
			}
		}
	}
}
