package slide

import (
	"image"
	"image/draw"
	"sync/atomic"
	"testing"

	"gioui.org/unit"
	"pgregory.net/rapid"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestBoardIsSharpAtOnceAfterHome(t *testing.T) {
	p, screen := startTwins(t, uitest.Desktop, quickLibrary)
	p.deal(nearlyDone)
	canvas := &screen.views[0].tiles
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
	p, screen := startTwins(t, uitest.Desktop, quickLibrary)
	p.deal(nearlyDone)
	canvas, ordered := &screen.views[0].tiles, map[sheetKey]bool{}
	for width := unit.Dp(900); width > 700; width -= 20 {
		p.Resize(uitest.Display{Width: width, Height: 560})
		p.Shell.Env().Work.Wait()
		p.Shell.Env().Work.Deliver()
		ordered[canvas.ordered] = true
	}
	p.rest()
	if len(ordered) > 2 || canvas.shown.cut != canvas.wanted.cut || !p.Idle() {
		t.Errorf("scaled %d times on the way to %d; idle: %t", len(ordered), canvas.wanted.cut.side(), p.Idle())
	}
}

func TestTheFirstFrameShowsADraftOfThePicture(t *testing.T) {
	var screen *picturePuzzle
	var masters atomic.Int32
	game := pictureOnly()
	game.New = func(env *activity.Env) activity.Activity {
		screen = openPicture(openLibrary(env))
		screen.lib.images = fakeImages(func(master bool) image.Image {
			if master {
				masters.Add(1)
			}
			return image.NewRGBA(image.Rect(0, 0, 1, 1))
		})
		return screen
	}
	p := start(t, uitest.Desktop, game)
	p.deal(twoToGo)
	p.Shell.ShowHome()
	p.Frame()
	p.Shell.Env().Work.Wait()
	masters.Store(0)
	screen.lib.sheets, screen.views[0] = recentSheets{}, boardView{}

	p.Shell.ShowGame(pictureID)
	p.Shell.WarmCaches(p.Metric(), p.Size())
	p.Shell.Env().Work.Wait()
	p.Shell.Env().Work.Deliver()
	p.Frame()
	p.Shell.Env().Work.Wait()
	if !screen.views[0].tiles.shown.ready() || masters.Load() > 0 {
		t.Errorf("the first frame has no draft, or came after %d whole pictures", masters.Load())
	}
	if p.rest(); masters.Load() != 1 {
		t.Errorf("the draft was followed by %d whole pictures", masters.Load())
	}
}

func TestRecentSheetsAreBounded(t *testing.T) {
	var recent recentSheets
	for _, side := range []int{100, 1600, 1400, 3000} {
		recent.keep(sheetKey{cut: wholeCut(side, 0)}, sheet{cut: wholeCut(side, 0)})
	}
	for side, want := range map[int]bool{100: true, 1600: false, 1400: true, 3000: false} {
		if _, kept := recent.find(sheetKey{cut: wholeCut(side, 0)}); kept != want {
			t.Errorf("side %d kept: %v, want %v", side, kept, want)
		}
	}
}

func TestCuttingRoundsEachTileAndLeavesItsMiddle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, cell := rapid.IntRange(2, 4).Draw(t, "size"), rapid.IntRange(1, 60).Draw(t, "cell")
		grid := kit.Grid{Columns: size, Rows: size, Cell: cell, Gap: 1}
		c := tileCut(kit.Context{}, grid, rapid.SampledFrom([]numbering{numberNone, numberAll}).Draw(t, "numbers"))
		picture := image.NewRGBA(grid.Bounds())
		draw.Draw(picture, picture.Rect, image.NewUniform(orange), image.Point{}, draw.Src)
		c.apply(picture, nil)
		for tile := 1; tile <= size*size && c.radius >= 4; tile++ {
			last, lower := c.place(tile).Max.Sub(image.Pt(1, 1)), c.place(tile).Min.Add(image.Pt(cell/2, cell*3/4))
			corner := picture.RGBAAt(last.X, last.Y)
			foot, face := picture.RGBAAt(lower.X, last.Y), picture.RGBAAt(lower.X, lower.Y)
			if corner.A != 0 || foot.A != 255 || foot.R >= orange.R || face != orange {
				t.Fatalf("tile %d has corner %v, foot %v and face %v", tile, corner, foot, face)
			}
		}
	})
}
