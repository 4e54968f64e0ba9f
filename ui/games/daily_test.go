package games_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle"
	crozzles "puzzlebox/crozzle/daily"
	"puzzlebox/model"
	"puzzlebox/model/corners"
	"puzzlebox/model/daily"
	"puzzlebox/model/slide"
	"puzzlebox/model/tetrix"
	"puzzlebox/model/tetrix/tetrixtest"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/games"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// TestAWeekOfDailyPuzzles launches the app each day, on a desktop and on a phone
// by turns, and solves every puzzle through the screen.
func TestAWeekOfDailyPuzzles(t *testing.T) {
	solvers := map[string]func(*testing.T, *uitest.App, string){
		"corners": solveCorners,
		"twins":   solveSliding,
		"picture": solveSliding,
		"tetrix":  solveTetrix,
		"crozzle": solveCrozzle,
	}
	dir := t.TempDir()
	for day := range 7 {
		app := uitest.StartIn(t, dir, []uitest.Display{uitest.Desktop, uitest.Phone}[day%2], games.All()...)
		app.Now = time.Date(2030, time.January, 7+day, 20, 0, 0, 0, time.UTC)
		app.Frame()
		all := app.Shell.Env().Dailies.Games
		app.Click("Daily " + all[0].Name)
		for i, game := range all {
			app.Settle()
			solvers[game.ID](t, app, game.ID)
			if !app.Shell.Env().Dailies.Solved(game.ID, daily.On(app.Now)) {
				t.Fatalf("%s of %v is unsolved: %q", game.Name, daily.On(app.Now), app.Labels())
			}
			app.Advance(time.Second)
			if i < len(all)-1 {
				app.Click("Next Puzzle")
			}
		}
		app.Click("Home")
		app.Find(daily.StreakText(day + 1))
		if app.Shows("Continue") || app.Shows("Best") {
			t.Fatalf("a daily puzzle has become a game under way, or set a record: %q", app.Labels())
		}
		if day == 6 {
			app.Expect("7 January: 5 of 5 solved", "13 January: 5 of 5 solved")
			app.Audit("home-week")
		}
		app.Shell.Close()
	}
}

// savedDaily reads what a game has stored of today's puzzle.
func savedDaily[T any](t *testing.T, app *uitest.App, id string) T {
	t.Helper()
	app.Shell.Env().Store.Flush()
	var file struct{ Data T }
	content, err := os.ReadFile(filepath.Join(app.Dir, "daily", fmt.Sprintf("%v-%s.json", daily.On(app.Now), id)))
	if err == nil {
		err = json.Unmarshal(content, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Data
}

func boardCells(app *uitest.App) []uitest.Node {
	return slices.DeleteFunc(app.Nodes(), func(n uitest.Node) bool { return n.Description != string(kit.BoardCell) })
}

func solveCorners(t *testing.T, app *uitest.App, id string) {
	t.Helper()
	game, cells := savedDaily[struct{ Current corners.Round }](t, app, id).Current.Game, boardCells(app)
	columns := game.Board().Grid().Cols
	for move, more := game.Hint(); more; move, more = game.Hint() {
		app.Tap(cells[move.Top*columns+move.Left].Centre())
		app.Tap(cells[move.Bottom*columns+move.Right].Centre())
		_ = game.Do(move) // a hint is always legal
	}
}

func solveSliding(t *testing.T, app *uitest.App, id string) {
	t.Helper()
	game, cells := savedDaily[struct{ Current struct{ Game slide.Game } }](t, app, id).Current.Game, boardCells(app)
	solution, err := game.Board().Solve(context.Background(), model.Budget{Time: 20 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range solution.Moves {
		moved := game.Board().Moved(move)
		app.Tap(cells[moved[len(moved)-1]].Centre())
		_ = game.Do(move) // a solution's moves are legal
	}
}

func solveTetrix(t *testing.T, app *uitest.App, id string) {
	t.Helper()
	app.Click("Start")
	finishTetrix(t, app, id)
}

// finishTetrix plays a race from its countdown to its end.
func finishTetrix(t *testing.T, app *uitest.App, id string) {
	t.Helper()
	keys := map[tetrix.Action]key.Name{
		tetrix.Left: key.NameLeftArrow, tetrix.Right: key.NameRightArrow, tetrix.HardDrop: key.NameSpace,
		tetrix.RotateRight: key.NameUpArrow, tetrix.RotateLeft: "Z",
	}
	app.Advance(3 * time.Second)
	app.Press(key.NameDownArrow)
	for {
		state := savedDaily[struct{ Game tetrix.State }](t, app, id).Game
		if state.Over {
			app.Advance(time.Second) // the result follows the last piece after a moment
			return
		}
		game, err := tetrix.Restore(state)
		if err != nil {
			t.Fatal(err)
		}
		for _, action := range tetrixtest.Plan(game) {
			app.Press(keys[action])
		}
	}
}

// solveCrozzle types the day's own solution into the grid, row by row.
func solveCrozzle(t *testing.T, app *uitest.App, _ string) {
	t.Helper()
	_, solution := crozzles.On(daily.On(app.Now)).Solve()
	result := crozzle.Check(solution)
	app.Click(gridview.Label(&result.Grid))
	app.Press(key.NamePageUp)
	for _, line := range result.Lines() {
		app.Press(key.NameHome)
		for _, letter := range line {
			if letter == '.' {
				app.Press(key.NameRightArrow)
			} else {
				app.Type(string(letter))
			}
		}
		app.Press(key.NameDownArrow)
	}
	app.Settle()
	app.Press(key.NameEscape)
	app.Click("Hand In")
}
