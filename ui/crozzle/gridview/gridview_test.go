package gridview

import (
	"image"
	"image/color"
	"testing"

	"gioui.org/f32"
	"gioui.org/op"
	"pgregory.net/rapid"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

func TestTheCameraNeverLosesTheGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grid := crozzle.Grid{
			Rows:    rapid.IntRange(1, 2000).Draw(t, "rows"),
			Columns: rapid.IntRange(1, 2000).Draw(t, "columns"),
		}
		room := image.Pt(rapid.IntRange(200, 3840).Draw(t, "width"), rapid.IntRange(200, 2160).Draw(t, "height"))
		var c camera
		scale := rapid.SampledFrom([]float32{1, 1.25, 3}).Draw(t, "scale")
		c.setFrame(room, image.Pt(24, 14), 8, &grid, f32.Pt(27, 21), scale)
		if c.visible() != c.whole() {
			t.Fatalf("at first only %v is in view", c.visible())
		}
		for range 8 {
			point := f32.Pt(rapid.Float32Range(-5000, 5000).Draw(t, "x"), rapid.Float32Range(-5000, 5000).Draw(t, "y"))
			c.zoom(rapid.Float64Range(0.1, 10).Draw(t, "factor"), point)
			c.pan(point)
			if c.visible().Empty() {
				t.Fatal("no cell is in view")
			}
		}
		cell := crozzle.Cell{
			Row:    rapid.IntRange(0, grid.Rows-1).Draw(t, "row"),
			Column: rapid.IntRange(0, grid.Columns-1).Draw(t, "column"),
		}
		c.reveal(block(cell))
		r := c.rect(block(cell))
		if !block(cell).In(c.visible()) || c.cellAt(f32.Pt(float32(r.Min.X), float32(r.Min.Y))) != cell {
			t.Fatalf("%v is at %v, with %v in view", cell, r, c.visible())
		}
		if first := c.rect(block(crozzle.Cell{})); first.Size() != r.Size() {
			t.Fatalf("readable cells are uneven: %v and %v", first.Size(), r.Size())
		}
	})
}

func twoGroups(config crozzle.Config) *crozzle.Result {
	return crozzle.Check(crozzle.Puzzle{Rows: 3, Columns: 3, Config: config, Placements: []crozzle.Placement{
		{Word: "AT"}, {Word: "AN", Direction: crozzle.Vertical}, {Word: "SO", Row: 2, Column: 1},
	}})
}

func TestAConfigurationsLookIsHonoured(t *testing.T) {
	config := crozzle.Classic()
	config.EmptyColour, config.FilledColour = kit.RGB(0x102030), kit.RGB(0xFFEEDD)
	config.Style = "<style> table { border: 4px solid blue } " +
		"td { border: 2px solid lime; color: red; font: bold 30px serif } </style>"
	picture := Picture{Result: twoGroups(config), Look: Configured(config, 3, 3)}
	empty, _ := picture.colours(crozzle.Cell{Row: 1, Column: 1})
	filled, ink := picture.colours(crozzle.Cell{})
	look := picture.Look
	got := [...]color.NRGBA{empty, filled, ink, look.line.Colour, look.frame.Colour}
	if want := [...]color.NRGBA{
		config.EmptyColour,
		config.FilledColour,
		kit.RGB(0xFF0000),
		kit.RGB(0x00FF00),
		kit.RGB(0x0000FF),
	}; got != want {
		t.Errorf("the colours are %v, want %v", got, want)
	}
	if look.line.Width != 2 || look.frame.Width != 4 || look.fontSize != 30 || !look.bold {
		t.Errorf("the look is %+v", look)
	}
}

func TestGroupsAreShadedApartAndLettersCanBeRead(t *testing.T) {
	th := kit.NewTheme()
	picture := Picture{Result: twoGroups(crozzle.Classic()), Look: Themed(th), ShadeGroups: true}
	fill := func(row, column int) color.NRGBA {
		fill, _ := picture.colours(crozzle.Cell{Row: row, Column: column})
		return fill
	}
	if fill(0, 1) != fill(1, 0) || fill(0, 1) == fill(2, 2) {
		t.Error("the shades do not follow the groups")
	}
	for _, fill := range append(groupFills[:], markFills[Unfinished:]...) {
		if contrast := kit.Contrast(darkInk, fill); contrast < 4.5 {
			t.Errorf("letters on %v have a contrast of %.1f", fill, contrast)
		}
	}
}

func TestEmptyCellsStandOutFromTheBoard(t *testing.T) {
	th := kit.NewTheme()
	for _, dark := range []bool{false, true} {
		th.SetDark(dark)
		if contrast := kit.Contrast(Themed(th).empty, th.Surface); contrast < 1.2 || dark && contrast < 1.45 {
			t.Errorf("dark %t: a contrast of %.2f", dark, contrast)
		}
	}
}

func TestNumbersAreThinnedOutToRoundOnes(t *testing.T) {
	for pitch, want := range map[float64]int{40: 1, 20: 1, 19: 2, 9: 5, 3: 10, 0.3: 100} {
		if got := numberStep(20, pitch); got != want {
			t.Errorf("at %v pixels a cell, every %d is numbered; want %d", pitch, got, want)
		}
	}
}

func TestAVastOverviewKeepsUpWithConstantChange(t *testing.T) {
	var o overview
	var c camera
	result := crozzle.Check(crozzle.Puzzle{Rows: 400, Columns: 800, Config: crozzle.Classic()})
	c.setFrame(image.Pt(900, 500), image.Point{}, 8, &result.Grid, f32.Pt(30, 30), 1)
	draw := func(shaded bool) {
		o.draw(kit.Context{Ops: new(op.Ops)}, &Picture{Result: result, ShadeGroups: shaded}, &c)
	}

	draw(false)
	if len(o.patches) != mostPainted/(patchSide*patchSide) {
		t.Errorf("the first frame painted %d patches", len(o.patches))
	}
	for frame := range 14 {
		draw(frame%2 == 0)
	}
	if len(o.patches) != 7*4 {
		t.Errorf("%d of 28 patches have been painted", len(o.patches))
	}
	for range 28 {
		draw(false)
	}
	if o.unfinished || o.changed {
		t.Error("it never comes to rest")
	}
}
