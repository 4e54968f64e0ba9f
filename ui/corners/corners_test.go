package corners_test

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	rules "puzzlebox/model/corners"
	"puzzlebox/model/daily"
	"puzzlebox/model/prose"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/corners"
	"puzzlebox/ui/uitest"
)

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

func TestLevelsDealAndAreRemembered(t *testing.T) {
	p := start(t, uitest.Desktop)
	for level := 2; level <= 5; level++ {
		before := p.colours()
		if level > 2 {
			p.Menu(activity.PlayMenu, "Level", fmt.Sprint("Level ", level))
		} else {
			p.Menu(activity.FileMenu, "New Game")
		}
		if p.colours() == before || len(p.solution()) != level {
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

func TestRedSquaresCanBeMarked(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.Menu(activity.ViewMenu, "Mark Red Squares")
	p.Restart()
	redSquare := p.squares()[strings.Index(p.colours(), "r")]
	p.expectPixel("a red square", redSquare.Centre(), color.RGBA{0xFF, 0xFF, 0xFF, 0xFF})
	p.expectPixel("a blue square", p.squares()[strings.Index(p.colours(), "b")].Centre(), blue)
}

func TestTouchAloneWins(t *testing.T) {
	for _, display := range touchDisplays {
		p := start(t, display)
		grid := p.square(1, 1).Bounds.Union(p.square(8, 8).Bounds)
		if display != uitest.Landscape && grid.Dx() < p.Size().X*87/100 {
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
		where := labels[slices.Index(labels, "Hint: choose the two dots")+1]
		if _, err := fmt.Sscanf(where, "Rows %d–%d, columns %d–%d.", &top, &bottom, &left, &right); err != nil {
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
	p.Shortcut(activity.HintKey)
	p.Settle()
	if p.Expect("Hint: choose the two dots"); p.selected() != 0 {
		t.Error("the corner is still chosen")
	}
	if p.click(1, 1); p.selected() != 1 {
		t.Error("no corner can be chosen while the hint shows")
	}
}

func TestAWinAtParOffersTheNextLevel(t *testing.T) {
	for name, goOn := range map[string]func(player){
		"button": func(p player) { p.Click("Level 3") },
		"Enter":  func(p player) { p.Press(key.NameReturn) },
	} {
		for _, p := range []player{start(t, uitest.Desktop), startClassic(t, uitest.Desktop)} {
			solution, detour := p.solution(), rules.Move{Bottom: 1, Right: 1}
			p.play(detour)
			p.Press(key.NameReturn)
			p.expectFigure("Moves", "1")
			p.play(append([]rules.Move{detour}, solution...)...)
			if p.Expect("Solved in 4 moves!"); p.Shows("Level 3") || p.Shows("new best") {
				t.Error("a win over par offers the next level")
			}
			p.Press(key.NameReturn)
			p.play(p.solution()...)
			goOn(p)
			p.expectFigure("Par (optimal)", "3")
			if title := p.Shell.Window().Title; title != "Corners – Level 3 – Puzzlebox" {
				t.Errorf("%s led to %s", name, title)
			}
		}
	}
}

func TestTheLabelUnderTheGridTurnsYellow(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(p.solution()...)
	p.Advance(time.Second)
	label := p.Find("Solved in 2 moves!").Bounds
	p.expectPixel("the label", label.Min.Sub(image.Pt(20, 0)), yellow)
	if label.Min.Y < p.square(8, 1).Bounds.Max.Y {
		t.Errorf("the label is at %v", label)
	}
}

func TestTheResultGivesTheTimeAndTheRun(t *testing.T) {
	p := start(t, uitest.Desktop)
	for run, thought := range []time.Duration{20 * time.Second, 5 * time.Second} {
		if p.Advance(thought); !p.Idle() {
			t.Error("the hidden clock draws frames")
		}
		p.Press(key.NameF1) // time under a dialog does not count
		p.Advance(time.Minute)
		p.Press(key.NameEscape)
		p.play(p.solution()...)
		p.Expect("Solved at par!", "A new best!", prose.Clock(thought)+".")
		p.expectFigure("Run at par", fmt.Sprint(run+1))
		p.Click("New Game")
	}
	p.Restart()
	p.expectFigure("Run at par", "2")
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("Longest run at par", "2 wins", "0:05.")
}

func TestLevelAndGridAreChosenOnTheScreen(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		p := start(t, display)
		p.Click("Level 2")
		p.Audit("corners-level")
		p.Click("Level 4")
		p.Click("8×8")
		p.Click("12×12")
		if dealt := p.dealt(); dealt.Level() != 4 || dealt.Grid() != rules.Large {
			t.Errorf("on a %s, %s was dealt", display.Name, dealt.ID())
		}
	}
}

func TestHomeShowsAWonBoardAsItWasDealt(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(p.solution()...)
	p.Shortcut(activity.Ctrl("W"))
	img, card, seen := p.Render(), p.Find("Corners").Bounds, map[color.RGBA]bool{}
	for y := card.Min.Y; y < card.Max.Y; y++ {
		for x := card.Min.X; x < card.Max.X; x++ {
			seen[img.RGBAAt(x, y)] = true
		}
	}
	if !seen[red] || !seen[blue] {
		t.Errorf("the card has red: %t, and blue: %t", seen[red], seen[blue])
	}
}

func TestMovesAndWinsAreHeard(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(p.solution()...)
	if got, want := p.Heard(), []sound.Effect{sound.Turn, sound.Move, sound.Turn, sound.Win}; !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
	p.Restart()
	if got := p.Heard(); len(got) > 0 {
		t.Errorf("opening a won game played %v", got)
	}
}

func TestAWeekOfDailyPuzzles(t *testing.T) {
	p := start(t, uitest.Desktop)
	p.play(rules.Move{Bottom: 1, Right: 1})
	left, monday := p.colours(), daily.Date(2030, time.January, 7)
	for day := monday; day < monday+7; day++ {
		p.Now = time.Date(2030, time.January, 7+int(day-monday), 12, 0, 0, 0, time.UTC)
		p.Shortcut(activity.Ctrl("D"))
		game := rules.Daily(rand.New(rand.NewPCG(day.Seed("corners"), 0)), day.Weekday())
		for move, more := game.Hint(); more; move, more = game.Hint() {
			p.play(move)
			_ = game.Do(move) // a hint is always legal
		}
		want := fmt.Sprintf("%d moves, par %[1]d", game.First().Level())
		if result, _ := p.Shell.Env().Dailies.Result("corners", day); result.Text != want || result.Helped {
			t.Errorf("on %v the result is %+v, want %s", day, result, want)
		}
		p.Shortcut(activity.Ctrl("D"))
	}
	if p.expectFigure("Best", "–"); p.colours() != left {
		t.Error("the daily puzzles displaced the game under way")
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
	if p.Shortcut(activity.Ctrl("N")); p.Shows("Resume Last Game") {
		t.Error("a game of one move has a toast")
	}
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
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("Level 2, 8×8", "2 moves")
	p.Click("Close")
	p.Menu(activity.FileMenu, "Home")
	p.Expect("Continue", "Level 2, 8×8 · 1 move", "Best: 2 moves")
}

func TestAWinFromBeforeTheClockKeepsItsRecordAndGetsNoTime(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1-0.3.0")); err != nil {
		t.Fatal(err)
	}
	display := uitest.Desktop
	display.FirstVisit = true
	p := player{uitest.StartIn(t, dir, display, corners.Game()), t}
	p.Expect("Solved at par!")
	if p.Menu(activity.PlayMenu, "Best Scores…"); p.Shows("0:00") || !p.Shows("2 moves") {
		t.Errorf("the records are %q", p.Labels())
	}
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
	for _, p := range []player{start(t, uitest.Desktop), startClassic(t, uitest.Desktop), start(t, uitest.Phone)} {
		p.click(1, 1)
		p.click(5, 1)
		p.Audit("corners")
		p.click(1, 1)
		p.play(p.solution()...)
		p.Advance(5 * time.Second)
		p.Audit("corners-won")
		for _, menu := range []activity.Menu{
			activity.FileMenu, activity.EditMenu, activity.PlayMenu, activity.ViewMenu, activity.HelpMenu,
		} {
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
