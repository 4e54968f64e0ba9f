package games_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

// Version 0.3.0 made the sample: it has Monday's Corners solved, and a move made in each of Tuesday's five puzzles.
// All but Crozzle's have had another recipe since.
func TestDailyPuzzlesOfAnEarlierRecipeAreKeptAndCanBeFinished(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/daily-0.3.0")); err != nil {
		t.Fatal(err)
	}
	app := uitest.StartIn(t, dir, uitest.Desktop, games.All()...)
	app.Now = time.Date(2027, time.January, 5, 20, 0, 0, 0, time.UTC)
	app.Frame()
	app.Expect("1-day streak", "4 January: 1 of 5 solved", "Under way")

	app.Click("Daily Corners")
	app.Press(key.NameEscape)
	app.Shortcut(activity.Ctrl("Z"))
	solveCorners(t, app, "corners")
	for _, id := range []string{"twins", "picture"} {
		app.Click("Next Puzzle")
		app.Settle()
		solveSliding(t, app, id)
		app.Advance(time.Second)
	}
	app.Click("Next Puzzle")
	app.Click("Resume")
	finishTetrix(t, app, "tetrix")
	app.Click("Next Puzzle")
	app.Settle()
	app.Find("WHIZZ, used")
	app.Shortcut(activity.Ctrl("Z"))
	app.Settle()
	solveCrozzle(t, app, "crozzle")

	app.Click("Share the Day")
	for _, want := range []string{"(2-day streak)", "steps, par 24\n", "Tetrix: 40 rows in "} {
		if !strings.Contains(app.Clipboard, want) || strings.Contains(app.Clipboard, "not solved") {
			t.Errorf("the day lacks %q, or a result:\n%s", want, app.Clipboard)
		}
	}
	app.Click("Home")
	app.Click("Statistics")
	app.Find("2 solved, 2 at par")
}
