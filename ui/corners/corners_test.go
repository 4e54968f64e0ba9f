package corners_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	rules "puzzlebox/model/corners"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/corners"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestSquaresHaveTheirSizesAndColours(t *testing.T) {
	for _, scale := range []int{1, 2} {
		for _, side := range []int{8, 12} {
			display := uitest.Desktop
			display.Scale = float32(scale)
			p := start(t, display)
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
	p := start(t, uitest.Desktop)
	p.click(3, 4)
	p.Advance(time.Second)
	img, centre := p.Render(), p.square(3, 4).Centre()
	left, top := centre.Sub(image.Pt(14, 0)), centre.Sub(image.Pt(0, 14))
	if size := image.Pt(extent(img, top).X, extent(img, left).Y); !alike(img.RGBAAt(top.X, top.Y), black) || size != image.Pt(36, 36) {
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

func TestTwoCornersToggleTheirRectangle(t *testing.T) {
	ways := map[string]func(player){
		"clicks": func(p player) { p.click(4, 2); p.click(2, 3) },
		"a drag": func(p player) { p.Drag(p.square(4, 3).Centre(), p.square(2, 2).Centre()) },
		"keys":   func(p player) { p.Press("↑", "↓", "→", key.NameSpace, "↓", "↓", "→", key.NameSpace) },
		"clicks within one frame": func(p player) {
			from, to := p.square(4, 3).Centre(), p.square(2, 2).Centre()
			p.Send(p.Pointer(pointer.Press, from), p.Pointer(pointer.Release, from),
				p.Pointer(pointer.Press, to), p.Pointer(pointer.Release, to))
		},
	}
	for name, toggle := range ways {
		p := start(t, uitest.Desktop)
		before := p.colours()
		toggle(p)
		for i, colour := range []byte(p.colours()) {
			row, col := i/8+1, i%8+1
			if inside := row >= 2 && row <= 4 && col >= 2 && col <= 3; (colour != before[i]) != inside {
				t.Fatalf("with %s, row %d, column %d is wrong", name, row, col)
			}
		}
		if p.expectFigure("Moves", "1"); p.selected() != 0 {
			t.Errorf("with %s, a square is still selected", name)
		}
	}
}

func TestRectangleIsPreviewed(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.click(1, 1)
	p.Send(p.Pointer(pointer.Move, p.square(4, 4).Centre()))
	img, inside, outside := p.Render(), p.square(2, 2).Bounds.Max, p.square(5, 5).Bounds.Max
	if img.RGBAAt(inside.X, inside.Y) == grey || img.RGBAAt(outside.X, outside.Y) != grey {
		t.Error("the rectangle under the pointer does not stand out")
	}
}

func TestSameRowOrColumnIsExplained(t *testing.T) {
	p := start(t, uitest.Desktop)
	before := p.colours()
	p.click(2, 2)
	p.click(2, 6)
	p.Expect("same row")
	p.click(7, 2)
	p.Expect("same column")
	if p.expectFigure("Moves", "0"); p.colours() != before || !p.square(2, 2).Selected || p.selected() != 1 {
		t.Error("the board or the selection changed")
	}
}

func TestEitherColourWins(t *testing.T) {
	everything := rules.Move{Bottom: 7, Right: 7}
	winners := map[string]bool{}
	for _, detour := range [][]rules.Move{nil, {everything}} {
		p := start(t, uitest.Desktop)
		moves := slices.Concat(detour, p.solution())
		p.play(moves...)
		p.Expect("Solved in "+prose.Count(len(moves), "move"), "A new best!")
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
		p.expectFigure("Best", fmt.Sprint(len(moves)))
	}
	if !winners[strings.Repeat("b", 64)] || !winners[strings.Repeat("r", 64)] {
		t.Errorf("the winning boards were %v", winners)
	}
}

func TestConfettiLeavesTheLabelReadable(t *testing.T) {
	p := start(t, uitest.Desktop)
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

func TestLevelsDealAndAreRemembered(t *testing.T) {
	p := start(t, uitest.Desktop)
	for level := 2; level <= 5; level++ {
		before := p.colours()
		if level > 2 {
			p.Menu(activity.PlayMenu, "Level", fmt.Sprint("Level ", level))
		} else {
			p.Menu(activity.FileMenu, "New Game")
		}
		if p.colours() == before || len(p.solution()) > level || len(p.solution()) == 0 {
			t.Errorf("level %d dealt %s, after %s", level, p.colours(), before)
		}
		p.Restart()
		p.Shortcut(activity.Ctrl("N"))
		if got, want := p.Shell.Window().Title, fmt.Sprintf("Corners – Level %d – Puzzlebox", level); got != want {
			t.Errorf("title = %q, want %q", got, want)
		}
	}
}

func TestUndoGoesBackToMoveZero(t *testing.T) {
	p := start(t, uitest.Desktop)
	var boards []string
	for i := range 3 {
		boards = append(boards, p.colours())
		p.play(rules.Move{Top: i, Bottom: i + 2, Right: i + 1})
	}
	p.CrashAfter(time.Second)
	for moves, want := range slices.Backward(boards) {
		p.Menu(activity.EditMenu, "Undo")
		if p.expectFigure("Moves", fmt.Sprint(moves)); p.colours() != want {
			t.Fatalf("move %d was not restored", moves)
		}
	}
	if !p.MenuItem(activity.EditMenu, "Undo").Disabled {
		t.Error("Undo is enabled at move 0")
	}
	p.Menu(activity.EditMenu, "Redo")
	p.expectFigure("Moves", "1")
	p.Menu(activity.PlayMenu, "Restart")
	if p.colours() != boards[0] {
		t.Error("Restart did not bring back the first board")
	}
}

func TestWindowFitsAndKeepsItsSize(t *testing.T) {
	for scale, fontScale := range map[float32]float32{1: 1, 1.25: 1, 1.5: 2, 2: 1, 3: 1.1} {
		display := uitest.Desktop
		display.Scale, display.FontScale = scale, fontScale
		p := start(t, display)
		size, dp := p.Shell.Window().Fixed, p.Metric().Dp
		if spare := size.X - p.Find("Help").Bounds.Max.X; spare != dp(kit.SpaceXS) {
			t.Errorf("at scale %v, %d pixels are spare after the menus", scale, spare)
		}
		if spare := size.Y - p.Find("Make every square one colour.").Bounds.Max.Y; fontScale == 1 && spare != dp(kit.SpaceS) {
			t.Errorf("at scale %v, %d pixels are spare under the label", scale, spare)
		}
		for _, step := range []func(){
			func() { p.click(1, 1) }, func() { p.click(1, 2) }, func() { p.click(2, 1) },
			func() { p.click(1, 1); p.Shortcut(activity.Ctrl("H")) }, func() { p.play(p.solution()...) },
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
	p := start(t, uitest.Desktop)
	p.Menu(activity.ViewMenu, "Dark Theme")
	p.expectPixel("the label", p.labelCorner(), color.RGBA(p.Shell.Env().Theme.Window))
	p.play(p.solution()...)
	p.expectPixel("the label", p.labelCorner(), yellow)
}

func TestDividersShowOnTheGrey(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(p.solution()...)
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Advance(5 * time.Second)
	img, heading, row := p.Render(), p.Find("Best Scores").Bounds, p.Find("Level 2, 8×8").Bounds
	contrast := 1.0
	for y := heading.Max.Y; y < row.Min.Y; y++ {
		contrast = max(contrast, kit.Contrast(color.NRGBA(img.RGBAAt(p.Size().X/2, y)), color.NRGBA(grey)))
	}
	if contrast < 1.3 {
		t.Errorf("the divider has a contrast of %.2f", contrast)
	}
}

func TestRedSquaresCanBeMarked(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.Menu(activity.ViewMenu, "Mark Red Squares")
	p.Restart()
	p.expectPixel("a red square", p.squares()[strings.Index(p.colours(), "r")].Centre(), color.RGBA{0xFF, 0xFF, 0xFF, 0xFF})
	p.expectPixel("a blue square", p.squares()[strings.Index(p.colours(), "b")].Centre(), blue)
}

func TestTouchAloneWins(t *testing.T) {
	for _, display := range touchDisplays {
		p := start(t, display)
		grid := p.square(1, 1).Bounds.Union(p.square(8, 8).Bounds)
		if display != uitest.Landscape && grid.Dx() < p.Size().X*94/100 {
			t.Errorf("on a %s the grid is %d wide, of %d", display.Name, grid.Dx(), p.Size().X)
		}
		p.play(p.solution()...)
		p.Expect("Solved in")
		p.Click("New Game")
		p.expectFigure("Moves", "0")
	}
}

func TestHintsAndSolveWinButSetNoRecord(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(rules.Move{Top: 1, Left: 1, Bottom: 2, Right: 6})
	for !p.Shows("Solved") {
		p.Menu(activity.PlayMenu, "Hint")
		p.Settle()
		var top, bottom, left, right int
		labels := p.Labels()
		if _, err := fmt.Sscanf(labels[len(labels)-1], "Rows %d–%d, columns %d–%d.", &top, &bottom, &left, &right); err != nil {
			t.Fatal(err)
		}
		for _, corner := range []uitest.Node{p.square(top, left), p.square(bottom, right)} {
			p.expectPixel("a hinted corner", corner.Centre(), color.RGBA(board.HintInk))
			p.Tap(corner.Centre())
		}
	}
	p.Expect("no record")

	p.Menu(activity.PlayMenu, "Level", "Level 5")
	p.Settle()
	p.expectFigure("Par (optimal)", fmt.Sprint(len(p.solution())))
	p.Menu(activity.PlayMenu, "Solve")
	p.Advance(time.Second)
	p.Menu(activity.PlayMenu, "Stop")
	p.Advance(10 * time.Second)
	p.expectFigure("Moves", "1")
	p.Menu(activity.PlayMenu, "Solve")
	p.Advance(10 * time.Second)
	if p.Expect("Solved in", "no record"); !p.Idle() {
		t.Error("frames are still being drawn")
	}
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("No scores yet")
}

func TestAHintLetsGoOfAChosenCorner(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.click(4, 4)
	p.click(4, 6)
	p.Shortcut(activity.Ctrl("H"))
	p.Settle()
	if p.Expect("Hint: choose the two dots"); p.selected() != 0 {
		t.Error("the corner is still chosen")
	}
	if p.click(1, 1); p.selected() != 1 {
		t.Error("no corner can be chosen while the hint shows")
	}
}

func TestAWinOffersTheNextGame(t *testing.T) {
	for name, deal := range map[string]func(player){
		"button": func(p player) { p.Click("New Game") },
		"Enter":  func(p player) { p.Press(key.NameReturn) },
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, uitest.Desktop)
			solution, detour := p.solution(), rules.Move{Bottom: 1, Right: 1}
			p.play(detour)
			p.Press(key.NameReturn)
			p.expectFigure("Moves", "1")
			p.play(append([]rules.Move{detour}, solution...)...)
			p.Expect(fmt.Sprintf("Par is %d. A new best!", len(solution)))
			deal(p)
			p.expectFigure("Moves", "0")
		})
	}
}

func TestGameIDs(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.Menu(activity.PlayMenu, "Grid Size", "12×12")
	id, shared := p.dealt().ID(), p.colours()
	p.Menu(activity.PlayMenu, "Grid Size", "8×8")
	before := p.colours()

	p.Clipboard = id[:len(id)-1]
	p.Menu(activity.EditMenu, "Paste Game ID")
	p.Expect("mistyped or cut short")
	p.Click("OK")
	p.Menu(activity.EditMenu, "Enter Game ID…")
	p.Type("nonsense")
	p.Press(key.NameReturn)
	p.Expect("not a game ID")
	if p.Click("Cancel"); p.colours() != before {
		t.Error("a bad ID changed the board")
	}
	p.Menu(activity.EditMenu, "Enter Game ID…")
	p.Type(id)
	if p.Click("Play"); p.colours() != shared {
		t.Error("the ID gave another board")
	}
}

func TestUnfinishedGameOutlivesNewGames(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(rules.Move{Bottom: 1, Right: 1})
	left := p.colours()
	p.Shortcut(activity.Ctrl("N"))
	p.Expect("Resume Last Game")
	p.Menu(activity.PlayMenu, "Level", "Level 4")
	p.CrashAfter(time.Second)
	p.Menu(activity.FileMenu, "Resume Last Game")
	if p.expectFigure("Moves", "1"); p.colours() != left || !strings.Contains(p.Shell.Window().Title, "Level 2") {
		t.Error("another game came back")
	}
}

func TestLongGameIsNotLostToOneBarelyBegun(t *testing.T) {
	p := start(t, uitest.Desktop)
	move := rules.Move{Bottom: 1, Right: 1}
	for range 20 {
		p.play(move)
	}
	p.Shortcut(activity.Ctrl("N"))
	p.play(move)
	p.Shortcut(activity.Ctrl("N"))
	p.Expect("Give up your earlier game?", "game of 20 moves")
	p.Click("Cancel")
	p.expectFigure("Moves", "1")
	p.Menu(activity.FileMenu, "Resume Last Game")
	p.expectFigure("Moves", "20")
}

func TestVersion1SavesOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	p := player{uitest.StartIn(t, dir, uitest.Desktop, corners.Game()), t}
	p.expectFigure("Moves", "1")
	if !p.MenuItem(activity.ViewMenu, "Mark Red Squares").Selected {
		t.Error("the options were lost")
	}
	p.Menu(activity.FileMenu, "Home")
	p.Expect("Continue", "Level 2, 8×8 · 1 move", "Best: 2 moves")
}

func TestSaveWithoutAGameIsKeptAside(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(dir+"/corners-game.json", []byte(`{"version":1,"data":{}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	p := player{uitest.StartIn(t, dir, uitest.Desktop, corners.Game()), t}
	p.Expect("corners-game.json could not be loaded")
	p.Click("OK")
	p.expectFigure("Moves", "0")
}

func TestEverythingFits(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		p := start(t, display)
		p.click(1, 1)
		p.click(5, 1)
		p.Audit("corners")
		p.click(1, 1)
		p.play(p.solution()...)
		p.Advance(5 * time.Second)
		p.Audit("corners-won")
		for _, menu := range []activity.Menu{activity.FileMenu, activity.EditMenu, activity.PlayMenu, activity.ViewMenu, activity.HelpMenu} {
			p.OpenMenu(menu)
			p.Audit("corners-" + string(menu))
			p.Tap(image.Pt(1, p.Size().Y-1))
		}
		for name, menu := range map[string]activity.Menu{
			"Best Scores…": activity.PlayMenu, "Enter Game ID…": activity.EditMenu, "How to Play": activity.HelpMenu,
			"Keyboard Shortcuts": activity.HelpMenu, "About": activity.HelpMenu,
		} {
			p.Menu(menu, name)
			p.Audit("corners-" + strings.Fields(name)[0])
			p.Press(key.NameEscape)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	p := start(b, uitest.Desktop)
	p.Menu(activity.PlayMenu, "Grid Size", "12×12")
	p.Settle()
	for b.Loop() {
		p.Layout()
	}
}
