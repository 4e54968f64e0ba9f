package host

import (
	"image"
	"os"
	"testing"

	"puzzlebox/model/store"
)

func TestOntoScreen(t *testing.T) {
	left, right := image.Rect(0, 0, 1920, 1080), image.Rect(1920, 0, 3200, 1024)
	at := func(x, y int) image.Rectangle { return image.Rect(x, y, x+800, y+600) }
	tests := []struct {
		name         string
		window, want image.Rectangle
		screens      []image.Rectangle
	}{
		{"on the screen", at(100, 50), at(100, 50), []image.Rectangle{left}},
		{"partly off, yet within reach", at(-300, 900), at(-300, 900), []image.Rectangle{left}},
		{"on the second screen", at(2000, 50), at(2000, 50), []image.Rectangle{left, right}},
		{"on a screen that has gone", at(2000, 50), at(1120, 50), []image.Rectangle{left}},
		{"title bar above the top", at(100, -200), at(100, 0), []image.Rectangle{left}},
		{"nearest of two", at(9000, 9000), at(2400, 360), []image.Rectangle{left, right}},
		{"larger than the screen", image.Rect(5, 5, 3005, 2005), image.Rect(0, 0, 1920, 1016), []image.Rectangle{left}},
		{"screens unknown", at(9000, 0), at(9000, 0), nil},
	}
	for _, test := range tests {
		if got := ontoScreen(test.window, test.screens); got != test.want {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestPlacementOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	got := newPlacer(nil, store.Open(dir, func(err error) { t.Error(err) }), false).saved
	if want := (placement{Positioned: true, Left: 120, Top: -8, Width: 900, Height: 650.5, Maximised: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
