package kit

import (
	"image"
	"slices"
	"testing"

	"gioui.org/gpu/headless"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

func TestOutlinesAreThoseOfGiosShaper(t *testing.T) {
	const pixels, tolerance = 24, 8
	size := image.Pt(500, 48)
	window, err := headless.NewWindow(size.X, size.Y)
	if err != nil {
		t.Fatal(err)
	}
	defer window.Release()
	render := func(shape clip.Op) []uint8 {
		ops, img := new(op.Ops), image.NewRGBA(image.Rectangle{Max: size})
		op.Offset(image.Pt(4, 32)).Add(ops)
		paint.FillShape(ops, RGB(0xFFFFFF), shape)
		if err := window.Frame(ops); err != nil {
			t.Fatal(err)
		}
		if err := window.Screenshot(img); err != nil {
			t.Fatal(err)
		}
		return img.Pix
	}
	th := NewTheme()
	for _, bold := range []bool{false, true} {
		for _, sample := range []string{"AVAST, waffle 4×4 -> 12%", "Ελλάδα Привет q\u0308", "A line ends\n"} {
			glyphs := th.shapeLine(stampKey{sample, pixels, bold})
			ours, gios := render(th.weight(bold).outline(glyphs, pixels)), render(clip.Outline{Path: th.shaper.Shape(glyphs)}.Op())
			near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
			if !slices.EqualFunc(ours, gios, near) || !slices.Contains(ours, 0xFF) {
				t.Errorf("%q, bold %t, is drawn differently or not at all", sample, bold)
			}
		}
	}
}
