package picture

import (
	"image"
	"image/color"
	"io/fs"
	"math"
	"testing"
)

func mustShow(tb testing.TB, builtin Picture) image.Image {
	tb.Helper()
	img, err := builtinMaster(builtin)
	if err != nil {
		tb.Fatal(err)
	}
	return img
}

func TestBuiltinsListsEveryEmbeddedPicture(t *testing.T) {
	files, err := fs.Glob(art, "art/*.jpg")
	if err != nil || len(files) != len(Builtins()) {
		t.Errorf("%d files for %d pictures: %v", len(files), len(Builtins()), err)
	}
}

func TestThumbnailsShowTheirPictures(t *testing.T) {
	const mostDifference = 30
	for _, builtin := range Builtins() {
		thumbnail, err := builtinThumbnail(builtin)
		if err != nil || thumbnail.Bounds() != image.Rect(0, 0, ThumbnailSide, ThumbnailSide) {
			t.Fatalf("%s: %v, or the wrong size", builtin.Key, err)
		}
		small, large := Scale(thumbnail, tilesAcross), Scale(mustShow(t, builtin), tilesAcross)
		for i := range tilesAcross * tilesAcross {
			x, y := i%tilesAcross, i/tilesAcross
			if difference := distance(small.At(x, y), large.At(x, y)); difference > mostDifference {
				t.Errorf("%s: tile %d differs by %d", builtin.Key, i+1, difference)
			}
		}
	}
}

// A glance is a 5×5 board as a hurried player sees it: a few blocks of colour a tile.
type glance struct{ *image.RGBA }

const tilesAcross, blocksAcross = 5, 12

func (g glance) block(tile, index int) color.Color {
	return g.At(tile%tilesAcross*blocksAcross+index%blocksAcross, tile/tilesAcross*blocksAcross+index/blocksAcross)
}

// difference is the mean distance in colour between two tiles, block by block.
func (g glance) difference(a, b int) int {
	sum := 0
	for i := range blocksAcross * blocksAcross {
		sum += distance(g.block(a, i), g.block(b, i))
	}
	return sum / (blocksAcross * blocksAcross)
}

// sharpestEdge is the greatest distance between two blocks side by side. It is
// small for an empty tile, even one with a gradient.
func (g glance) sharpestEdge(tile int) int {
	sharpest := 0
	for i := range blocksAcross * blocksAcross {
		if i%blocksAcross > 0 {
			sharpest = max(sharpest, distance(g.block(tile, i-1), g.block(tile, i)))
		}
	}
	return sharpest
}

func TestNoTileIsEmptyOrLikeAnother(t *testing.T) {
	const leastDifference, leastEdge = 60, 60
	for _, builtin := range Builtins() {
		t.Run(builtin.Key, func(t *testing.T) {
			img := mustShow(t, builtin)
			if img.Bounds() != image.Rect(0, 0, 1600, 1600) {
				t.Errorf("bounds are %v", img.Bounds())
			}
			board := glance{Scale(img, tilesAcross*blocksAcross)}
			closest := math.MaxInt
			for a := range tilesAcross * tilesAcross {
				if edge := board.sharpestEdge(a); edge < leastEdge {
					t.Errorf("tile %d is nearly empty: its sharpest edge is %d", a+1, edge)
				}
				for b := range a {
					difference := board.difference(a, b)
					if difference < leastDifference {
						t.Errorf("tiles %d and %d differ by only %d", b+1, a+1, difference)
					}
					closest = min(closest, difference)
				}
			}
			t.Logf("the closest two tiles differ by %d", closest)
		})
	}
}

func BenchmarkBuiltinImage(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		mustShow(b, Builtins()[0])
	}
}
