package slide

import (
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

const firstGoal = "Whole picture: Winter Canal"

// nearlyDone is won by one move of three tiles, or by three of one.
const nearlyDone = "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15"

func TestTwinsStartsShuffledAtFourByFour(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	if b := p.board(); len(p.trays()) != 2 || b.Size() != 4 || b.Solved() {
		t.Errorf("%d trays show %v", len(p.trays()), b)
	}
}

func TestTwinsLaysItselfOut(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	for _, window := range []uitest.Display{
		{Width: 1400, Height: 800}, {Width: 600, Height: 1200}, {Width: 900, Height: 330},
	} {
		p.Resize(window)
		first, second := p.bounds(0), p.bounds(1)
		if beside := first.Max.X < second.Min.X; beside != (window.Width > window.Height) ||
			first.Size() != second.Size() {
			t.Errorf("in %v the trays are %v and %v", p.Size(), first, second)
		}
		if share := 200 * first.Dx() * first.Dy() / p.Size().X / p.Size().Y; share < 40 || len(p.Faults()) > 0 {
			t.Errorf("in %v the trays cover %d%%: %q", p.Size(), share, p.Faults())
		}
	}
}

func TestTinyWindowLosesNothing(t *testing.T) {
	for _, game := range []activity.Game{twinsOnly(), pictureOnly()} {
		p := start(t, uitest.Desktop, game)
		p.deal(nearlyDone)
		for _, window := range []uitest.Display{
			{Width: 1, Height: 1}, {Width: 300, Height: 50}, {Width: 30, Height: 300},
		} {
			p.Resize(window)
			p.Settle()
		}
		p.Resize(uitest.Desktop)
		p.expectBoard(nearlyDone)
	}
}

func TestClickShiftsALineOnBothBoards(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal(nearlyDone)
	for _, idle := range []int{12, 1, 7, 10} {
		p.click(0, idle)
	}
	p.expectBoard(nearlyDone)
	p.click(0, 0)
	p.expectBoard("0 2 3 4 1 6 7 8 5 10 11 12 9 13 14 15")
	p.click(1, 2)
	p.expectBoard("2 3 0 4 1 6 7 8 5 10 11 12 9 13 14 15")
	p.expectFigure("Steps", "5")
	p.expectFigure("Par (optimal)", "3")
}

func TestClicksOnBothBoardsInOneFrameKeepTheirOrder(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal(nearlyDone)
	first, second := p.trays()[1][0].Centre(), p.trays()[0][2].Centre()
	p.Send(p.Pointer(pointer.Press, first), p.Pointer(pointer.Release, first),
		p.Pointer(pointer.Press, second), p.Pointer(pointer.Release, second))
	p.expectBoard("2 3 0 4 1 6 7 8 5 10 11 12 9 13 14 15")
}

func TestKeysAndSwipesMoveTiles(t *testing.T) {
	p := start(t, uitest.Phone, twinsOnly())
	p.deal(nearlyDone)
	p.Press(key.NameDownArrow, key.NameLeftArrow)
	p.expectBoard("1 2 3 4 5 6 7 8 10 0 11 12 9 13 14 15")
	p.Press(key.NameRightArrow, key.NameRightArrow, key.NameUpArrow, key.NameUpArrow)
	p.expectBoard(nearlyDone)

	swipe := func(cell int, by image.Point) {
		from := p.trays()[1][cell].Centre()
		p.Drag(from, from.Add(by))
	}
	swipe(3, image.Pt(-120, 20))
	p.expectBoard("1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15")
	swipe(5, image.Pt(5, 60))
	p.expectBoard("1 2 3 4 5 0 7 8 9 6 11 12 13 10 14 15")
	p.expectFigure("Steps", "7")
}

func TestTwinsMenus(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal(nearlyDone)
	p.click(0, 0)
	moved := p.board().String()
	if !p.MenuItem(activity.EditMenu, "Redo").Disabled {
		t.Error("Redo is enabled though nothing was undone")
	}
	p.Menu(activity.EditMenu, "Undo")
	p.expectBoard(nearlyDone)
	p.CrashAfter(time.Second)
	p.Menu(activity.EditMenu, "Redo")
	if p.expectBoard(moved); !p.MenuItem(activity.EditMenu, "Redo").Disabled {
		t.Error("Redo is enabled after everything was redone")
	}
	p.Menu(activity.HelpMenu, "About")
	p.Expect("Twins: Two pictures")
	p.Click("Close")
	if p.Menu(activity.FileMenu, "Exit"); !p.Shell.Window().Exit {
		t.Error("File > Exit did not exit")
	}
}

func TestSetGridSizeDealsAtOnce(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	for size := 2; size <= 10; size++ {
		p.Press(key.NameUpArrow, key.NameLeftArrow) // even over a game under way
		p.Menu(activity.PlayMenu, "Set Grid Size…")
		p.Click(fmt.Sprintf("%d×%d", size, size))
		if b := p.board(); b.Size() != size || b.Solved() {
			t.Fatalf("size %d dealt %v", size, b)
		}
	}
	p.Restart()
	p.Shortcut(activity.Ctrl("N"))
	p.expectTitle("Twins – 10×10")
}

func TestArrowsChooseAGridSize(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.Shortcut(activity.Ctrl("G"))
	p.Press(key.NameUpArrow, key.NameDownArrow, key.NameLeftArrow, key.NameReturn) // from 4, in three columns
	p.expectTitle("Twins – 6×6")
}

func TestSidewaysPhoneShowsEveryButton(t *testing.T) {
	p := start(t, uitest.Landscape, twinsOnly())
	for _, label := range []string{"Goal", "Hint", "New Game"} {
		if button := p.Find(label); button.Visible != button.Bounds {
			t.Errorf("%s is at %v, of which %v shows", label, button.Bounds, button.Visible)
		}
	}
}

func TestUnsolvableIDIsRefused(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	before := p.board().String()
	p.Clipboard = "2 1 3 0"
	p.Menu(activity.EditMenu, "Paste Game ID")
	p.Expect("unsolvable")
	p.Click("OK")
	p.expectBoard(before)
}

func TestWinFadesTheMissingTileInAndComesToRest(t *testing.T) {
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	p.click(1, 15)
	p.Expect("Solved in 3 steps!", "That is optimal. Pasted, so no record.")

	var stages []uint8
	for range 3 {
		p.Advance(fillTime / 4)
		gap := p.trays()[0][15].Centre()
		stages = append(stages, p.Render().RGBAAt(gap.X, gap.Y).R)
	}
	if p.rest(); len(slices.Compact(stages)) < 3 || !p.Idle() {
		t.Errorf("the missing tile faded in as %v, or frames go on", stages)
	}
}

func TestWinMendsBothPicturesSharply(t *testing.T) {
	for _, scale := range []float32{1, 1.25, 2} {
		p, screen := startTwins(t, uitest.Display{Width: small.Width, Height: small.Height, Scale: scale}, openLibrary)
		p.deal(nearlyDone)
		p.click(1, 15)
		p.rest()
		rendered := p.Render()
		for i, builtin := range twinsPictures() {
			// The controls' bounds take in half a seam all round.
			controls, side := p.bounds(i), screen.views[i].mended.wanted.cut.side()
			corner := controls.Min.Add(controls.Size().Sub(image.Pt(side, side)).Div(2))
			if !shows(t, rendered, image.Rect(0, 0, side, side).Add(corner), builtin) {
				t.Errorf("at scale %v, tray %d is not a sharp %s", scale, i+1, builtin.Title)
			}
		}
	}
}

func TestTwinsShowsItsWholePictures(t *testing.T) {
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	p.Click(firstGoal)
	whole := p.look()
	p.Press("P")
	if p.deal("1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12"); p.looksLike(whole) {
		t.Error("the pictures still show")
	}
	if p.Press("P"); !p.looksLike(whole) {
		t.Error("the pictures depend on the position")
	}
}

func TestAnythingElseEndsAPeekAndMovesNoTile(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal(nearlyDone)
	for name, act := range map[string]func(){
		"a click":  func() { p.click(0, 13) },
		"an arrow": func() { p.Press(key.NameLeftArrow) },
		"Esc":      func() { p.Press(key.NameEscape) },
		"Hint":     func() { p.Click("Hint") },
		"Home":     func() { p.Click("Home"); p.Click("Twins") },
	} {
		if p.Click(firstGoal); !p.Find(firstGoal).Selected || !p.Shows("The goal") {
			t.Fatal("nothing tells that the pictures are showing")
		}
		act()
		if p.expectBoard(nearlyDone); p.Find(firstGoal).Selected {
			t.Errorf("the pictures still show after %s", name)
		}
	}
}

func TestSolveHurriesALongSolution(t *testing.T) {
	p, screen := startTwins(t, uitest.Desktop, quickLibrary)
	first := slide.Deal{Size: 10, Rule: slide.Lines}.Shuffle(rand.New(rand.NewPCG(1, 2)))
	screen.Begin(slide.TwinsRound{Game: model.NewGame(first)})
	screen.Leave() // or par would be waited for
	p.Click("Hint")
	p.Settle()
	p.Click("Solve")
	p.Advance(2 * time.Second)
	if moves := screen.Game().Moves(); moves < 40 {
		t.Errorf("Solve made %d moves in two seconds", moves)
	}
}

func TestParThatWasOnlyFoundIsLaterProven(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal(nearlyDone)
	p = p.startFromEdited(twinsOnly(), "twins-game.json", `"optimal": ?true`, `"optimal":false`)
	p.Settle()
	p.expectFigure("Par (optimal)", "3")
}

func TestGoingHomeStopsSolve(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal("6 4 7 8 5 0 3 2 1")
	p.Click("Solve")
	p.Advance(time.Second)
	p.Shortcut(activity.Ctrl("W"))
	p.Advance(time.Minute)
	p.Click("Twins")
	moves := p.figure("Steps")
	p.Advance(time.Minute)
	if p.expectFigure("Steps", moves); moves == "0" || p.Shows("Solved") {
		t.Errorf("Solve made %s moves", moves)
	}
}

func TestHintsAndSolveWinButSetNoRecord(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal("8 6 7 2 5 4 3 0 1")
	p.click(0, 1) // off par's path
	for !p.Shows("Solved") {
		p.Click("Hint")
		p.Settle()
		p.click(0, slices.IndexFunc(p.trays()[0], func(n uitest.Node) bool { return n.Selected }))
	}
	p.Expect("no record")

	p.deal("6 4 7 8 5 0 3 2 1")
	p.Click("Solve")
	p.Advance(time.Second)
	p.Click("Stop")
	stopped := p.board().String()
	p.Advance(time.Minute)
	p.expectBoard(stopped)
	p.Click("Solve")
	p.Advance(time.Minute)
	p.Expect("Solved in", "no record")
	p.Expect("31 steps")
	p.Click("New Game")
	p.expectFigure("Best", "–")
}

func TestButtonsWorkFromTheKeyboard(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal("6 4 7 8 5 0 3 2 1")
	for range 13 { // the five menus, Home, two goals, Hint, the size, Gallery, New Game and Solve
		p.Press(key.NameTab)
	}
	p.Press(key.NameSpace)
	p.Expect("Stop")
	if p.Press(key.NameSpace); p.Shows("Stop") {
		t.Error("the focus did not stay on the button")
	}
}

func TestTouchAloneWinsTwins(t *testing.T) {
	t.Parallel()
	for _, display := range touchDisplays {
		p := start(t, display, twinsOnly())
		p.Menu(activity.PlayMenu, "Set Grid Size…")
		p.Click("3×3")
		moves := prose.Count(p.win(), "step")
		p.Expect("Solved in " + moves)
		p.Click("New Game")
		p.expectFigure("Steps", "0")
		p.Menu(activity.PlayMenu, "Best Scores…")
		p.Expect("3×3", moves)
	}
}

func TestVersion1TwinsSavesOpen(t *testing.T) {
	p := startFromSamples(t, twinsOnly())
	p.expectFigure("Steps", "3")
	p.expectFigure("Best", "–")

	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("4×4, counted in moves", "1 move")
	p.Click("Clear…")
	p.Click("Clear")
	p.Restart()
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("No scores yet")
	p.Click("Close")
	p.expectColours(orange, green)
	if !p.MenuItem(activity.ViewMenu, "Show Numbers").Selected {
		t.Error("the options were lost")
	}
}

func TestTwinsFits(t *testing.T) {
	t.Parallel()
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		p := start(t, display, twinsOnly())
		p.deal(nearlyDone)
		p.Audit("twins")
		p.click(0, 15)
		p.rest()
		p.Audit("twins-won")
		p.Menu(activity.PlayMenu, "Set Grid Size…")
		p.Audit("twins-size")
		p.Click("Cancel")
		p.Menu(activity.PlayMenu, "Load Images…")
		p.Fill("First picture", "nowhere.png")
		p.Click("Load")
		p.Settle()
		p.Audit("twins-load")
	}
}

func TestEnterDealsAfterAWinAndNotBefore(t *testing.T) {
	for _, game := range []activity.Game{twinsOnly(), pictureOnly()} {
		p := start(t, uitest.Desktop, game)
		p.deal("1 2 0 3")
		p.Press(key.NameReturn)
		p.expectBoard("1 2 0 3")
		p.Press(key.NameLeftArrow)
		p.Advance(3 * time.Second)
		p.expectBoard("1 2 3 0")
		if p.Press(key.NameReturn); p.board().Solved() {
			t.Errorf("%s has not dealt", game.Name)
		}
	}
}

func TestALineCountsTheSameByMouseAndByKeys(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	for _, push := range []func(){
		func() { p.click(0, 15) },
		func() { p.Press(key.NameLeftArrow, key.NameLeftArrow, key.NameLeftArrow) },
	} {
		p.deal(nearlyDone)
		push()
		p.Expect("Solved in 3 steps!")
	}
}

func TestAPastedBoardSetsNoRecord(t *testing.T) {
	p := start(t, uitest.Desktop, twinsOnly())
	p.deal("6 4 7 8 5 0 3 2 1")
	p.Restart()
	p.win()
	p.Expect("Pasted, so no record.")
	p.Click("New Game")
	p.expectFigure("Best", "–")
	steps := p.win()
	p.Click("New Game")
	p.expectFigure("Best", fmt.Sprint(steps))
}

func TestTilesThatLookAlikeAreNumberedUnasked(t *testing.T) {
	logo := image.NewRGBA(image.Rect(0, 0, 120, 120))
	draw.Draw(logo, logo.Rect, image.NewUniform(orange), image.Point{}, draw.Src)
	draw.Draw(logo, image.Rect(45, 45, 75, 75), image.Black, image.Point{}, draw.Src) // on four tiles
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	p.loadImages(writePicture(t, logo), "")
	if got := p.numbered(); got != 11 {
		t.Errorf("%d tiles have numbers, want the 11 blank ones", got)
	}
}

func TestOnAPhoneTheButtonsHaveWordsAndSolveAsksFirst(t *testing.T) {
	p := start(t, uitest.Phone, twinsOnly())
	p.Menu(activity.PlayMenu, "Set Grid Size…")
	p.Click("3×3")
	for _, label := range []string{"Hint", "Solve", "New Game"} {
		if !slices.ContainsFunc(p.Nodes(), func(n uitest.Node) bool { return n.Label == label && !n.IsControl() }) {
			t.Errorf("no button says %s", label)
		}
	}
	p.Expect(firstGoal, "Whole picture: Jungle Toucan")
	p.Press(key.NameUpArrow, key.NameDownArrow)
	p.Click("Solve")
	p.Expect("With help, this game sets no record.")
	p.Click("Cancel")
	p.win()
	p.Expect("A new best!")
}
