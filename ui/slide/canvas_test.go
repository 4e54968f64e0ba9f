package slide

import (
	"image"
	"image/draw"
	"testing"

	"gioui.org/unit"
	"pgregory.net/rapid"

	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestBoardIsSharpAtOnceAfterHome(t *testing.T) {
	p, screen := startTwins(t, uitest.Desktop)
	p.deal(nearlyDone)
	canvas := &screen.trays[0].tiles
	playing := canvas.shown
	p.Click("Home")
	if p.rest(); canvas.shown == playing {
		t.Fatal("Home does not show the picture at a size of its own")
	}
	if p.Click("Twins"); canvas.shown != playing {
		t.Error("the picture was scaled again")
	}
}

func TestResizingScalesOnlyTheFirstAndLastSizes(t *testing.T) {
	p, screen := startTwins(t, uitest.Desktop)
	var sides []int
	screen.slots[0].art = &artwork{source: func(side int) (image.Image, error) {
		sides = append(sides, side)
		return image.NewRGBA(image.Rect(0, 0, 1, 1)), nil
	}}
	p.deal(nearlyDone)
	sides = nil
	for width := unit.Dp(900); width > 600; width -= 20 {
		p.Resize(uitest.Display{Width: width, Height: 720})
		p.Shell.Env().WaitForJobs()
	}
	p.rest()
	if canvas := &screen.trays[0].tiles; len(sides) != 2 || canvas.shown.cut != canvas.wanted.cut || !p.Idle() {
		t.Errorf("scaled to %v, for a tray that ends at %d; idle: %t", sides, canvas.wanted.cut.side(), p.Idle())
	}
}

func TestRecentSheetsAreBounded(t *testing.T) {
	var recent recentSheets
	for _, side := range []int{100, 800, 700, 2000} {
		recent.keep(sheet{cut: wholeCut(side, 0)})
	}
	for side, want := range map[int]bool{100: true, 800: false, 700: true, 2000: false} {
		if _, kept := recent.find(wholeCut(side, 0)); kept != want {
			t.Errorf("side %d kept: %v, want %v", side, kept, want)
		}
	}
}

func TestCuttingRoundsEachTileAndLeavesItsMiddle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, cell := rapid.IntRange(2, 4).Draw(t, "size"), rapid.IntRange(1, 60).Draw(t, "cell")
		grid := kit.Grid{Columns: size, Rows: size, Cell: cell, Gap: 1}
		c := tileCut(kit.Context{}, grid, rapid.Bool().Draw(t, "numbered"))
		picture := image.NewRGBA(grid.Bounds())
		draw.Draw(picture, picture.Rect, image.NewUniform(orange), image.Point{}, draw.Src)
		if err := c.apply(picture); err != nil {
			t.Fatal(err)
		}
		for tile := 1; tile <= size*size && c.radius >= 4; tile++ {
			last, lower := c.place(tile).Max.Sub(image.Pt(1, 1)), c.place(tile).Min.Add(image.Pt(cell/2, cell*3/4))
			corner, foot, face := picture.RGBAAt(last.X, last.Y), picture.RGBAAt(lower.X, last.Y), picture.RGBAAt(lower.X, lower.Y)
			if corner.A != 0 || foot.A != 255 || foot.R >= orange.R || face != orange {
				t.Fatalf("tile %d has corner %v, foot %v and face %v", tile, corner, foot, face)
			}
		}
	})
}
