package kit

import (
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"
)

func TestTextHasEnoughContrast(t *testing.T) {
	for name, p := range map[string]Palette{
		"light": lightPalette, "dark": darkPalette, "light, featured": lightFeatured, "dark, featured": darkFeatured,
	} {
		check := func(ink, fill color.NRGBA) {
			if got := Contrast(ink, fill); got < 4.5 {
				t.Errorf("%s: %v on %v has a contrast of %.2f", name, ink, fill, got)
			}
		}
		inks := []color.NRGBA{p.Text, p.Muted}
		for _, tone := range []Tone{p.Accent, p.Success, p.Warning, p.Danger} {
			inks = append(inks, tone.Ink)
			check(tone.Ink, tone.Soft)
			check(p.Text, tone.Soft)
			check(p.Muted, tone.Soft)
			check(p.OnInk, tone.Ink)
		}
		for _, ink := range inks {
			for _, fill := range []color.NRGBA{p.Window, p.Surface, p.Sunken} {
				check(ink, fill)
			}
		}
	}
	if got := Contrast(RGB(0x777777), RGB(0xFFFFFF)); got < 4.47 || got > 4.49 {
		t.Errorf("mid grey on white has a contrast of %v, want 4.48", got)
	}
}

func TestFittedGridIsLargestAndFindsItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
		area := image.Rect(0, 0, number("width", 300, 4000), number("height", 300, 4000)).Add(image.Pt(7, -3))
		grid := FitGrid(area, number("columns", 1, 20), number("rows", 1, 20), number("gap", 0, 8))
		larger := grid
		larger.Cell++
		if size := larger.Bounds().Size(); !grid.Bounds().In(area) || size.X <= area.Dx() && size.Y <= area.Dy() {
			t.Fatalf("%+v is not the largest grid in %v", grid, area)
		}
		cell := image.Pt(number("column", 0, grid.Columns-1), number("row", 0, grid.Rows-1))
		for _, p := range []image.Point{grid.Rect(cell).Min, grid.Rect(cell).Max.Sub(image.Pt(1, 1))} {
			if got, ok := grid.At(p); !ok || got != cell {
				t.Fatalf("At(%v) = %v, %v, want %v", p, got, ok, cell)
			}
		}
		if _, ok := grid.At(grid.Origin.Sub(image.Pt(grid.Gap+1, 0))); ok {
			t.Fatal("a point left of the grid is in it")
		}
	})
}
