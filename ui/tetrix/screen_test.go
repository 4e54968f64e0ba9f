package tetrix

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/unit"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/model/tetrix/tetrixtest"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

const ms = time.Millisecond

// player is the app, with a view of the screen that it is running.
type player struct {
	*uitest.App
	s     *screen
	field *playfield
	tb    testing.TB
	// drawn is the time of the last frame of the ordinary screen.
	drawn time.Time
}

func open(tb testing.TB, display uitest.Display) *player {
	tb.Helper()
	return openIn(tb, tb.TempDir(), display)
}

func openIn(tb testing.TB, dir string, display uitest.Display) *player {
	tb.Helper()
	p, game := &player{tb: tb}, Game()
	game.New = func(env *activity.Env) activity.Activity {
		p.s = newScreen(env)
		return watched{p.s, p}
	}
	p.App = uitest.StartIn(tb, dir, display, game)
	return p
}

func begin(tb testing.TB, display uitest.Display, mode tetrix.Mode) *player {
	tb.Helper()
	p := open(tb, display)
	p.Click(string(mode))
	p.Click("Start")
	p.countDown()
	return p
}

// countDown waits for any countdown to end.
func (p *player) countDown() {
	for p.field.phase == counting {
		p.Advance(time.Second / 60)
	}
}

func (p *player) game() *tetrix.Game { return p.field.session.Game }

func (p *player) best(mode tetrix.Mode) int {
	best, _ := p.s.session.Scores.Best(mode)
	return best.Score
}

// arrange replaces the well, and puts a piece of the given kind where shapes enter.
func (p *player) arrange(kind tetrix.Kind, rows ...string) {
	p.game().Piece.Block = tetrix.Standard(kind)
	if len(rows) > 0 {
		p.game().Well = tetrixtest.Well(p.tb, rows...)
	}
	p.Frame()
}

// playWell lands so many shapes, each action being made through perform.
func (p *player) playWell(shapes int, perform func(tetrix.Action)) {
	for range shapes {
		for _, action := range tetrixtest.Plan(p.game()) {
			perform(action)
		}
	}
}

func (p *player) pressKey(action tetrix.Action) { p.Press(defaultBindings[action][0]) }

// resume takes up a paused game, and waits for the countdown.
func (p *player) resume() {
	p.Click("Resume")
	p.Advance(beats * beat)
}

// lose drops shapes until the game is over, and once more. It waits for the result, and returns the score.
func (p *player) lose() int {
	for p.field.phase == playing {
		p.Press(key.NameSpace)
	}
	p.Press(key.NameSpace)
	p.Advance(resultDelay)
	return p.game().Score
}

// after returns the label that follows another: a figure, given its name.
func (p *player) after(label string) string {
	labels := p.Labels()
	return labels[slices.Index(labels, label)+1]
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestStartScreenSetsTheRules(t *testing.T) {
	p := open(t, uitest.Desktop)
	expect(t, "first rules", p.s.rules(), tetrix.Rules{Mode: tetrix.Waves, StartLevel: 1, Width: 10})
	for range 6 {
		p.Click("Decrease Width")
	}
	p.Click("Increase Starting level")
	p.Click("Cascade")
	p.Click("Marathon")
	p.Click("Waves")
	p.Restart()
	expect(t, "idle", p.Idle(), true)
	p.Press(key.NameReturn)
	expect(t, "rules", p.game().Rules, tetrix.Rules{Mode: tetrix.Waves, StartLevel: 2, Width: 6, Cascade: true})
	expect(t, "title", p.Shell.Window().Title, "Tetrix – Waves – Puzzlebox")
}

func TestStartScreenByKeyboardAlone(t *testing.T) {
	p := open(t, uitest.Desktop)
	for tabs := 0; p.s.rules().Mode != tetrix.Marathon; tabs++ {
		if tabs > 20 {
			t.Fatal("Tab never reached Marathon")
		}
		if p.Press(key.NameTab); tabs > 4 { // past the menus and Home
			p.Press(key.NameSpace)
		}
	}
	p.Press(key.NameEscape, key.NameReturn, key.NameSpace)
	expect(t, "shapes landed", p.game().Shapes(), 1)
}

func TestWavesShowsItsFigures(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Waves)
	p.playWell(23, p.pressKey)
	game := p.game()
	if game.Rows == 0 {
		t.Error("no rows were cleared")
	}
	for label, want := range map[string]int{
		"Level": 2, "Shapes left": 27, "Blocks dropped": 92, "Rows": game.Rows, "Score": game.Score,
		"Square": game.Landed[tetrix.O], "Line": game.Landed[tetrix.I], "T": game.Landed[tetrix.T],
		"Angle": game.Landed[tetrix.J] + game.Landed[tetrix.L],
	} {
		expect(t, label, p.after(label), prose.Number(want))
	}
}

func TestRowsClearWithoutHoldingUpInput(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Marathon)
	p.arrange(tetrix.O, "####..####", "####..####")
	p.Send(down(key.NameSpace))
	p.Expect("Double", "+300")
	column := p.game().Piece.Core.X
	p.Send(down(key.NameLeftArrow), up(key.NameLeftArrow))
	expect(t, "column", p.game().Piece.Core.X, column-1)
	p.Screenshot("clearing")
	p.Advance(calloutTime)
	expect(t, "callout still showing", p.Shows("Double"), false)
}

func TestGameOverAndBestScores(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Waves)
	p.playWell(15, p.pressKey)
	first := p.lose()
	p.Expect("Game over: "+prose.Count(first, "point"), "A new best!")
	p.Advance(3 * time.Second)
	expect(t, "idle", p.Idle(), true)
	p.Press(key.NameReturn)
	second := p.lose()
	p.Expect("Your 2nd best")

	p.CrashAfter(time.Second)
	p.Expect("Start")
	p.Click("Best Scores")
	expect(t, "first", p.after("1"), prose.Count(first, "point"))
	expect(t, "second", p.after("2"), prose.Count(second, "point"))
	p.Click("Marathon")
	p.Expect("Finish a game of Marathon")
	p.Click("Close")
	p.Click("Home")
	p.Expect("Best: " + prose.Number(first) + " points (Waves)")
}

func TestNewGameAndRestartCanBeUndone(t *testing.T) {
	for letter, wayBack := range map[key.Name]string{"N": "Resume", "R": activity.ResumeLabel} {
		shortcut := activity.Ctrl(letter)
		p := begin(t, uitest.Desktop, tetrix.Marathon)
		p.playWell(3, p.pressKey)
		p.Press("P")
		left := p.game().State
		p.Shortcut(shortcut)
		p.Press("P")
		p.Expect(wayBack)
		p.Shortcut(shortcut) // twice, by accident
		p.CrashAfter(time.Second)
		expect(t, "best", p.best(tetrix.Marathon), left.Score)

		p.Menu(activity.FileMenu, activity.ResumeLabel)
		p.CrashAfter(time.Second)
		p.Expect("Paused")
		expect(t, "same game", p.game().State == left, true)
		expect(t, "scores of unfinished games", len(p.s.session.Scores), 0)
		expect(t, "nothing to resume", p.MenuItem(activity.FileMenu, activity.ResumeLabel).Disabled, true)
	}
}

func TestResumingSetsTheGameUnderWayAside(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Waves)
	p.playWell(3, p.pressKey)
	p.Shortcut(activity.Ctrl("R"))
	expect(t, "toast on the live well", p.Shows(activity.ResumeLabel), false)
	p.playWell(1, p.pressKey)
	for _, shapes := range []int{3, 1, 3} {
		p.Menu(activity.FileMenu, activity.ResumeLabel)
		expect(t, "shapes landed", p.game().Shapes(), shapes)
		expect(t, "scores", len(p.s.session.Scores), 1)
	}
}

func TestAGameBarelyBegunDoesNotReplaceALongOneUnasked(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Marathon)
	p.playWell(20, p.pressKey)
	score := p.game().Score
	p.Shortcut(activity.Ctrl("R"))
	p.Advance(25 * time.Second)
	expect(t, "shapes landed by themselves", p.game().Shapes(), 1)

	p.Shortcut(activity.Ctrl("N"))
	p.Expect("Marathon game of " + prose.Count(score, "point"))
	p.Click("Cancel")
	p.Expect("Paused")
	expect(t, "score of the game kept", p.s.session.Last.State.Score, score)

	p.Shortcut(activity.Ctrl("N"))
	p.Click("Give Up")
	p.Click("Resume") // on the start screen
	expect(t, "shapes landed", p.game().Shapes(), 1)
	expect(t, "best", p.best(tetrix.Marathon), score)
}

func TestBestScoresCanBeCleared(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v1"), uitest.Desktop)
	for _, answer := range []string{"Cancel", "Clear"} {
		p.Menu(activity.PlayMenu, "Best Scores…")
		p.Click("Clear…")
		p.Click(answer)
		p.CrashAfter(time.Second)
		expect(t, "scores kept after "+answer, len(p.s.session.Scores) > 0, answer == "Cancel")
	}
}

func TestLargeTypeIsLargeOnAPhone(t *testing.T) {
	for _, usual := range []uitest.Display{uitest.Phone, uitest.Landscape} {
		large := usual
		large.FontScale = 2
		for mode, figures := range map[tetrix.Mode][]string{
			tetrix.Waves:    {"Score", "Level", "Next"},
			tetrix.Marathon: {"Score", "Rows", "Next"},
		} {
			p := begin(t, usual, mode)
			expectDoubled := func(labels ...string) {
				for _, label := range labels {
					p.Resize(usual)
					width := p.Find(label).Bounds.Dx()
					if p.Resize(large); p.Find(label).Bounds.Dx() < width*19/10 {
						t.Errorf("%s, %s: %s is %d wide at 200%%, and %d at 100%%",
							usual.Name, mode, label, p.Find(label).Bounds.Dx(), width)
					}
				}
			}
			expectDoubled(figures...)
			p.Press("P")
			expectDoubled("Paused")
			p.resume()
			p.lose()
			expectDoubled("A new best!")
		}
	}
}

func TestANameIsShortenedRatherThanShrunk(t *testing.T) {
	display := uitest.Phone
	p := begin(t, display, tetrix.Waves)
	p.Expect("Blocks", "dropped")
	display.FontScale = 2
	if p.Resize(display); p.Shows("dropped") || !p.Shows("Blocks") {
		t.Errorf("at 200%% the screen shows %q", p.Labels())
	}
}

func TestAGameResumesPaused(t *testing.T) {
	ways := map[string]func(*uitest.App){"exit": (*uitest.App).Restart, "crash": (*uitest.App).Crash}
	for name, relaunch := range ways {
		t.Run(name, func(t *testing.T) {
			p := begin(t, uitest.Desktop, tetrix.Marathon)
			p.playWell(8, p.pressKey)
			p.Press("C", "Z")
			p.Advance(2500 * ms)
			before := p.game().State
			relaunch(p.App)
			p.Expect("Paused")
			p.Advance(time.Minute)
			expect(t, "same game", p.game().State == before, true)
			p.Click("Home")
			p.Expect("Continue", "Marathon · Level 1")
		})
	}
}

func sampleFiles(t *testing.T, folder string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", folder))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestVersion1FilesOpen(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v1"), uitest.Desktop)
	p.Expect("Paused")
	expect(t, "score and rows", [2]string{p.after("Score"), p.after("Rows")}, [2]string{"1,880", "7"})
	expect(t, "held", p.game().Held, tetrix.Standard(tetrix.Z))
	// The shapes to come are not in the file, so their sequence is part of its format.
	expect(t, "next shapes", fmt.Sprint(p.game().Next(0).Kind, p.game().Next(1).Kind, p.game().Next(4).Kind), "S Z S")
	expect(t, "best in Waves", p.best(tetrix.Waves), 2724)
	expect(t, "buttons", p.s.options.Buttons, true)
}

func TestVersion1KeysGamesAndScoresCarryOn(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v1-remapped"), uitest.Desktop)
	keys := defaultBindings
	keys[tetrix.Left][1], keys[tetrix.SoftDrop][1], keys[pauseControl][1] = "A", "S", "R"
	keys[tetrix.HalfTurn][0], keys[restartControl][0] = "V", "B"
	expect(t, "keys", p.s.options.Keys, keys)
	expect(t, "repeat", p.s.options.Repeat, tetrix.Repeat{Delay: 167 * ms, Rate: 50 * ms, Drop: 33 * ms})
	expect(t, "bests", [2]int{p.best(tetrix.Waves), p.best(tetrix.Marathon)}, [2]int{44, 114})

	p.Menu(activity.FileMenu, activity.ResumeLabel)
	p.Restart()
	expect(t, "score of the game kept", p.after("Score"), "114")
	expect(t, "best once it is taken up", p.best(tetrix.Marathon), 74)
	p.resume()
	p.lose()
	expect(t, "a pace is shown though the start was not timed", p.Shows("Pieces/s"), false)
}

func TestEveryControlGetsAKeyHoweverManyVersion1Took(t *testing.T) {
	old, migrated := optionsV1{options: defaultOptions(false)}, defaultOptions(false)
	for i, letter := range "ARVBFGHNMTYUQW" {
		old.Keys[i/2][i%2] = key.Name(letter)
	}
	old.Keys[7][1] = key.NameF11
	expect(t, "error", optionsFromV1(old, &migrated), nil)
	expect(t, "fault", migrated.Check(), nil)
	expect(t, "the key for Pause, in place of F11", migrated.Keys.first(pauseControl), "P")
}

func TestVersion2FilesOpen(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v2"), uitest.Desktop)
	p.Expect("Paused")
	figures := [3]string{p.after("Time"), p.after("Rows left"), p.after("Best")}
	expect(t, "figures", figures, [3]string{"0:14.03", "32", "0:39.50"})
	expect(t, "rival", p.s.session.Rival()[0], 11670*ms)
	keys := [2]key.Name{p.s.options.Keys[tetrix.HalfTurn][0], p.s.options.Keys[restartControl][0]}
	expect(t, "keys", keys, [2]key.Name{"V", "B"})
	p.Menu(activity.FileMenu, activity.ResumeLabel)
	expect(t, "the Ultra kept", [2]string{p.after("Time left"), p.after("Best")}, [2]string{"0:44", "23,502"})
}

func TestAGameOfWavesSavedBeforeTheSidewaysStepOpensAsItWas(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v2-under-way"), uitest.Desktop)
	atWall := tetrix.Piece{Block: tetrix.Block{Kind: tetrix.T, Colour: 5}, Core: image.Pt(0, 16), Turn: 1}
	expect(t, "piece", p.game().Piece, atWall)
	expect(t, "score and height", [2]int{p.game().Score, p.game().Well.Top()}, [2]int{12, 3})
	p.resume()
	p.Press(key.NameUpArrow)
	expect(t, "column and turn", [2]int{p.column(), p.game().Piece.Turn}, [2]int{1, 2})
}

func TestTheFirstVisitShowsOneCard(t *testing.T) {
	for display, how := range map[uitest.Display]string{uitest.Desktop: "Space to drop", uitest.Phone: "flick down"} {
		display.FirstVisit = true
		p := open(t, display)
		p.Expect("Fill a row", how)
		p.Audit("intro")
		p.Click("Play")
		p.Restart()
		p.Click("Start")
		expect(t, "phase", p.field.phase, playing)
	}
}

func TestDamagedFilesAreKeptAside(t *testing.T) {
	for file, damage := range map[string][2]string{
		"tetrix-game.json":    {`"turn":`, `"turn":9`},
		"tetrix-options.json": {`"Space"`, `"P"`},
		"tetrix-best.json":    {`"score":`, `"score":-`},
	} {
		dir := sampleFiles(t, "v1")
		data, err := os.ReadFile(filepath.Join(dir, file))
		if err == nil {
			damaged := strings.Replace(string(data), damage[0], damage[1], 1)
			err = os.WriteFile(filepath.Join(dir, file), []byte(damaged), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		p := openIn(t, dir, uitest.Desktop)
		p.Expect(file + " could not be loaded")
		expect(t, "game loaded", p.game() != nil, file != "tetrix-game.json")
		expect(t, "scores loaded", p.s.session.Scores != nil, file != "tetrix-best.json")
		expect(t, "options loaded", p.s.options.options != defaultOptions(false), file != "tetrix-options.json")
	}
}

func TestEveryScreenFits(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		for _, mode := range tetrix.Modes {
			t.Run(display.Name+" "+string(mode), func(t *testing.T) {
				p := open(t, display)
				p.Click(string(mode))
				// Only the figures and the result differ much from mode to mode.
				auditOnce := func(name string) {
					if mode == tetrix.Sprint {
						p.Audit(name)
					}
				}
				auditOnce("start")
				p.Click("Start")
				auditOnce("countdown")
				p.countDown()
				p.playWell(10, p.pressKey)
				p.Press("C", key.NameSpace, key.NameSpace)
				p.game().Score += 1_234_000
				p.Audit("play-" + string(mode))
				p.Press("P")
				auditOnce("paused")
				p.resume()
				if mode == tetrix.Sprint {
					p.sprintTo(tetrix.SprintRows, 30*time.Second)
				}
				p.lose()
				p.Advance(3 * time.Second)
				p.Audit("over-" + string(mode))
				p.Menu(activity.PlayMenu, "Best Scores…")
				p.Audit("scores-" + string(mode))
			})
		}
		p := open(t, display)
		p.Menu(activity.PlayMenu, "Controls…")
		p.Audit("controls")
		p.Click("Rotate right, second key")
		p.Press(key.NameReturn)
		p.Audit("key")

		p = begin(t, display, tetrix.Waves)
		p.playWell(1, p.pressKey)
		p.Shortcut(activity.Ctrl("N"))
		p.Audit("start-resume")
	}
}

func TestATinyWindowStillShowsTheWholeGame(t *testing.T) {
	p := open(t, uitest.Desktop)
	p.Menu(activity.ViewMenu, "Show Buttons")
	p.Click("Start")
	for _, display := range []uitest.Display{{Width: 160, Height: 240, Scale: 3}, {Width: 333, Height: 200, Scale: 3}} {
		if p.Resize(display); p.Faults() != nil {
			t.Errorf("at %v: %q", display, p.Faults())
		}
	}
	p.Resize(uitest.Display{Width: 1, Height: 1})
	p.Press(key.NameSpace)
	expect(t, "shapes landed", p.game().Shapes(), 1)
}

func TestInTheSmallestWindowNoShapeLiesOnAButton(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Sprint)
	p.Menu(activity.ViewMenu, "Show Buttons")
	p.resume()
	p.Resize(uitest.Display{Width: 320, Height: 320})
	// A shape has a description and no label, so Faults does not see it. A tray is far darker than any button.
	button, img := p.Find("Rotate left").Bounds, p.Render()
	for x := button.Min.X; x < button.Max.X; x++ {
		if alike(img.At(x, button.Min.Y+1), wellColour) {
			t.Fatalf("a tray covers the button at %v", button)
		}
	}
}

func TestTheWellIsAsLargeAsFitsAndCentred(t *testing.T) {
	huge := uitest.Display{Width: 3840, Height: 2100}
	for _, room := range []uitest.Display{uitest.Desktop, uitest.Phone, uitest.Landscape, uitest.Tablet, huge} {
		for width := tetrix.MinWidth; width <= tetrix.MaxWidth; width++ {
			var gtx kit.Context
			gtx.Constraints.Max.X, gtx.Constraints.Max.Y = int(room.Width), int(room.Height)
			frame := arrange(gtx, tetrix.Rules{Mode: tetrix.Waves, Width: width}, false).well.frame
			tall, wide := frame.Dy() > int(room.Height)*85/100, frame.Dx() > int(room.Width)*55/100
			// On an upright phone the well shares the width with one column.
			offCentre := int(room.Width) - frame.Max.X - frame.Min.X
			if centred := offCentre == 0 || offCentre == 1; !tall && !wide || !centred && room != uitest.Phone {
				t.Errorf("a well %d wide is at %v in a room of %v", width, frame, gtx.Constraints.Max)
			}
		}
	}
}

func TestOnAPhoneTheWellOfWavesComesFirst(t *testing.T) {
	for height, leastWidth := range map[unit.Dp]int{640: 250, 780: 280} {
		p := open(t, uitest.Display{Width: 360, Height: height, Phone: true})
		p.Expect("6 to 20 blocks wide")
		p.Click("Start")
		if width := p.field.gesture.cell * tetrix.StandardWidth; width < leastWidth {
			t.Errorf("on a phone %v high the well is %d wide, of 360", height, width)
		}
		p.Expect("Next", "Score", "Level", "Shapes", "Blocks")
	}
}
