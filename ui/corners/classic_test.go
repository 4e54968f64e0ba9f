package corners_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	rules "puzzlebox/model/corners"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestSquaresHaveTheirSizesAndColours(t *testing.T) {
	for _, scale := range []int{1, 2} {
		for _, side := range []int{8, 12} {
			display := uitest.Desktop
			display.Scale = float32(scale)
			p := startClassic(t, display)
			p.Menu(activity.PlayMenu, "Grid Size", fmt.Sprintf("%d×%d", side, side))
			p.Send(p.Pointer(pointer.Move, image.Point{}))
			p.expectPixel("the label", p.labelCorner(), grey)

			img, squares := p.Render(), p.squares()
			if len(squares) != side*side {
				t.Fatalf("%d squares, want %d×%d", len(squares), side, side)
			}
			for i, square := range squares {
				at := squares[0].Centre().Add(image.Pt(i%side, i/side).Mul(28 * scale))
				want := blue
				if strings.HasSuffix(square.Label, "red") {
					want = red
				}
				got, size, between := img.RGBAAt(at.X, at.Y), extent(img, at), img.RGBAAt(at.X+14*scale, at.Y)
				if !alike(got, want) || size != image.Pt(20, 20).Mul(scale) || between != grey {
					t.Fatalf("at scale %d, %s is %v and %v, on %v", scale, square.Label, got, size, between)
				}
			}
		}
	}
}

func TestClickSelectsAndDeselects(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.click(3, 4)
	p.Advance(time.Second)
	img, centre := p.Render(), p.square(3, 4).Centre()
	left, top := centre.Sub(image.Pt(14, 0)), centre.Sub(image.Pt(0, 14))
	size := image.Pt(extent(img, top).X, extent(img, left).Y)
	if !alike(img.RGBAAt(top.X, top.Y), black) || size != image.Pt(36, 36) {
		t.Errorf("the panel is %v and %v, want black and 36 wide", img.At(top.X, top.Y), size)
	}
	p.click(3, 4)
	p.Send(p.Pointer(pointer.Move, image.Point{}))
	p.expectPixel("the panel's place", top, grey)
	if p.selected() != 0 {
		t.Error("the square is still selected")
	}
	p.expectFigure("Moves", "0")
}

func TestRectangleIsPreviewed(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.click(1, 1)
	p.Send(p.Pointer(pointer.Move, p.square(4, 4).Centre()))
	img, inside, outside := p.Render(), p.square(2, 2).Bounds.Max, p.square(5, 5).Bounds.Max
	if img.RGBAAt(inside.X, inside.Y) == grey || img.RGBAAt(outside.X, outside.Y) != grey {
		t.Error("the rectangle under the pointer does not stand out")
	}
}

func TestEitherColourWins(t *testing.T) {
	everything := rules.Move{Bottom: 7, Right: 7}
	winners := map[string]bool{}
	for _, detour := range [][]rules.Move{nil, {everything}} {
		p := startClassic(t, uitest.Desktop)
		moves := slices.Concat(detour, p.solution())
		p.play(moves...)
		p.Expect("Solved in " + prose.Count(len(moves), "move"))
		p.expectPixel("the label", p.labelCorner(), yellow)

		won := p.colours()
		winners[won] = true
		p.click(1, 1)
		p.Press(key.NameSpace)
		p.Shortcut(activity.Ctrl("Z"))
		p.Drag(p.square(2, 2).Centre(), p.square(5, 5).Centre())
		if p.colours() != won || p.selected() != 0 || !p.MenuItem(activity.EditMenu, "Undo").Disabled {
			t.Error("the squares still react, or Undo is enabled")
		}
		p.Menu(activity.FileMenu, "New Game")
		p.expectPixel("the label", p.labelCorner(), grey)
	}
	if !winners[strings.Repeat("b", 64)] || !winners[strings.Repeat("r", 64)] {
		t.Errorf("the winning boards were %v", winners)
	}
}

func TestConfettiLeavesTheLabelReadable(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	moves := p.solution()
	p.Advance(5 * time.Second) // for the toast about the ID to pass
	p.play(moves...)
	p.Advance(1500 * time.Millisecond)
	during, label := p.Render(), p.square(8, 1).Bounds.Max.Y+p.Metric().Dp(4)
	p.Advance(5 * time.Second)
	after := p.Render()
	changed := map[bool]int{}
	for y := range p.Size().Y {
		for x := range p.Size().X {
			if !alike(during.RGBAAt(x, y), after.RGBAAt(x, y)) {
				changed[y >= label]++
			}
		}
	}
	if changed[false] == 0 || changed[true] > 0 {
		t.Errorf("confetti covers %d pixels of the grid and %d of the label", changed[false], changed[true])
	}
}

func TestWindowFitsAndKeepsItsSize(t *testing.T) {
	for scale, fontScale := range map[float32]float32{1: 1, 1.25: 1, 1.5: 2, 2: 1, 3: 1.1} {
		display := uitest.Desktop
		display.Scale, display.FontScale = scale, fontScale
		p := startClassic(t, display)
		size, dp := p.Shell.Window().Fixed, p.Metric().Dp
		if spare := size.X - p.Find("Help").Bounds.Max.X; spare != dp(kit.SpaceXS) {
			t.Errorf("at scale %v, %d pixels are spare after the menus", scale, spare)
		}
		label := p.Find("Make every square one colour.").Bounds
		if spare := size.Y - label.Max.Y; fontScale == 1 && spare != dp(kit.SpaceS) {
			t.Errorf("at scale %v, %d pixels are spare under the label", scale, spare)
		}
		for _, step := range []func(){
			func() { p.click(1, 1) }, func() { p.click(1, 2) }, func() { p.click(2, 1) },
			func() { p.click(1, 1); p.Shortcut(activity.HintKey) },
			func() { p.play(p.solution()...) },
		} {
			if step(); p.Shell.Window().Fixed != size {
				t.Fatalf("at scale %v the window went from %v to %v", scale, size, p.Shell.Window().Fixed)
			}
		}
		p.Menu(activity.PlayMenu, "Grid Size", "12×12")
		if got, want := p.Shell.Window().Fixed.X, max(12*dp(20)+13*dp(8), size.X); got != want {
			t.Errorf("at scale %v the large grid's window is %d wide, want %d", scale, got, want)
		}
		if p.Menu(activity.FileMenu, "Home"); p.Shell.Window().Fixed != (image.Point{}) {
			t.Error("the window is still fixed at Home")
		}
	}
}

func TestOnlyTheDarkThemeReplacesTheGrey(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.Menu(activity.ViewMenu, "Theme", "Dark")
	p.expectPixel("the label", p.labelCorner(), color.RGBA(p.Shell.Env().Theme.Window))
	p.play(p.solution()...)
	p.expectPixel("the label", p.labelCorner(), yellow)
}

func TestDividersShowOnTheGrey(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.play(p.solution()...)
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Advance(5 * time.Second)
	img, heading, row := p.Render(), p.Find("Best Scores").Bounds, p.Find("Level 2, 8×8").Bounds
	darkest := grey.G
	for y := heading.Max.Y; y < row.Min.Y; y++ {
		darkest = min(darkest, img.RGBAAt(p.Size().X/2, y).G)
	}
	if grey.G-darkest < 26 {
		t.Errorf("the divider is only %d shades darker than the grey", grey.G-darkest)
	}
}

func TestClassicWindowIsAChoiceThatIsRemembered(t *testing.T) {
	p := start(t, uitest.Desktop)
	side := p.square(1, 1).Bounds.Union(p.square(8, 8).Bounds).Dy()
	if p.Shell.Window().Fixed != (image.Point{}) || side < 500 {
		t.Errorf("at first the window is fixed at %v, with a grid of %d", p.Shell.Window().Fixed, side)
	}
	p.Menu(activity.ViewMenu, "Classic Window")
	p.Restart()
	if p.Shell.Window().Fixed == (image.Point{}) {
		t.Error("the classic window is not remembered")
	}
	p.Shortcut(activity.Ctrl("K"))
	if p.Shell.Window().Fixed != (image.Point{}) {
		t.Error("the window is not given back")
	}
}

func TestClassicFormIsCentredInAWindowThatCannotBeSized(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.IgnoreFixedSize = true
	p.Frames(2)
	form := p.square(1, 1).Bounds.Union(p.square(8, 8).Bounds).Union(p.Find("Make every square one colour.").Bounds)
	below := image.Rectangle{Min: image.Pt(0, p.Find("File").Bounds.Max.Y), Max: p.Size()}
	if off := form.Min.Sub(kit.Centre(form.Size(), below).Min); !off.In(image.Rect(-2, -6, 2, 6)) || form.Dy() > 340 {
		t.Errorf("the form is at %v in %v", form, below)
	}
}

func TestToastLeavesTheMenusAndSquaresInView(t *testing.T) {
	p := startClassic(t, uitest.Desktop)
	p.Shell.Env().Toast(activity.ResumeNotice)
	p.Frames(2)
	toast := p.Find(activity.ResumeNotice).Bounds
	for _, n := range p.Nodes() {
		if n.IsControl() && n.Bounds.Overlaps(toast) {
			t.Errorf("the toast covers %s", n.Label)
		}
	}
}
