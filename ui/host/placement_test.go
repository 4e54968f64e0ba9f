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
	one, two := []image.Rectangle{left}, []image.Rectangle{left, right}
	tests := []struct {
		name         string
		screens      []image.Rectangle
		window, want image.Rectangle
		reachable    bool
	}{
		{"on the screen", one, at(100, 50), at(100, 50), true},
		{"partly off", one, at(-300, 900), at(0, 480), true},
		{"on the second screen", two, at(2000, 50), at(2000, 50), true},
		{"on a screen that has gone", one, at(2000, 50), at(1120, 50), false},
		{"title bar above the top", one, at(100, -200), at(100, 0), false},
		{"nearest of two", two, at(9000, 9000), at(2400, 424), false},
		{"larger than the screen", one, image.Rect(5, 5, 3005, 2005), image.Rect(0, 0, 1920, 1080), true},
		{"screens unknown", nil, at(9000, 0), at(9000, 0), false},
	}
	for _, test := range tests {
		got, reachable := ontoScreen(test.window, test.screens), withinReach(test.window, test.screens)
		if got != test.want || reachable != test.reachable {
			t.Errorf("%s: got %v, %v; want %v, %v", test.name, got, reachable, test.want, test.reachable)
		}
	}
}

func TestPlacementOfFormat1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	_, got := loadPlacement(store.Open(dir, func(err error) { t.Error(err) }))
	want := placement{Positioned: true, Left: 120, Top: -8, Width: 900, Height: 650.5, Maximised: true, Scale: 1.5}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
