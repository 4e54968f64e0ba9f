package model_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

// A 2×2 board has twelve positions in a ring. This one is two steps from the
// goal one way round, and ten the other.
const (
	twoSteps = "0 1 3 2"
	shortWay = "LU"
	longWay  = "ULDRULDRUL"
)

func newGame(t *testing.T) slide.Game {
	t.Helper()
	board, err := slide.ParseTiles(twoSteps, slide.Lines)
	if err != nil {
		t.Fatal(err)
	}
	return model.NewGame(board)
}

func steps(letters string) (moves []slide.Move) {
	for _, letter := range letters {
		moves = append(moves, slide.Move{Direction: slide.Direction(strings.IndexRune("UDLR", letter)), Tiles: 1})
	}
	return moves
}

func play(t *testing.T, game *slide.Game, letters string) {
	t.Helper()
	for _, move := range steps(letters) {
		if err := game.Do(move); err != nil {
			t.Fatal(err)
		}
	}
}

func adopt(t *testing.T, game *slide.Game, from slide.Board, letters string, optimal bool) {
	t.Helper()
	plan, err := model.NewPlan(from, model.Solution[slide.Move]{Moves: steps(letters), Optimal: optimal})
	if err != nil {
		t.Fatal(err)
	}
	game.Adopt(plan)
}

// hintsToWin counts the hints that win a copy of the game, or returns -1 if they run out.
func hintsToWin(game slide.Game) int {
	count := 0
	for ; !game.Won(); count++ {
		if move, ok := game.Hint(); !ok || game.Do(move) != nil || count > 100 {
			return -1
		}
	}
	return count
}

func TestParOnlyImproves(t *testing.T) {
	game := newGame(t)
	if _, ok := game.Par(); ok {
		t.Error("there is a par before any search")
	}
	for _, test := range []struct {
		plan    string
		optimal bool
		want    model.Par
	}{
		{longWay, false, model.Par{Steps: 10}},
		{shortWay, false, model.Par{Steps: 2}},
		{shortWay, true, model.Par{Steps: 2, Optimal: true}},
		{longWay, false, model.Par{Steps: 2, Optimal: true}},
	} {
		adopt(t, &game, game.First(), test.plan, test.optimal)
		game = boardtest.Reload(t, game)
		if par, _ := game.Par(); par != test.want || hintsToWin(game) != par.Steps || game.Helped() {
			t.Errorf("after %s: par %+v and %d hints, want %+v", test.plan, par, hintsToWin(game), test.want)
		}
	}
}

func TestAPlanIsKeptWhileThePlayerFollowsIt(t *testing.T) {
	game := newGame(t)
	adopt(t, &game, game.First(), longWay, false)
	play(t, &game, longWay[:6])
	adopt(t, &game, game.First(), shortWay, true) // a better par, but not from here
	if got := hintsToWin(game); got != 4 {
		t.Errorf("%d hints after a new par, want 4", got)
	}
	adopt(t, &game, game.Board(), "RDLURD"+shortWay, false) // back the way we came
	if got := hintsToWin(boardtest.Reload(t, game)); got != 4 {
		t.Errorf("%d hints after a longer plan and a save, want 4", got)
	}
}

func TestHintsSkipALoopInThePlan(t *testing.T) {
	game := newGame(t)
	adopt(t, &game, game.First(), "ULRD"+shortWay, false)
	if got := hintsToWin(game); got != 2 {
		t.Errorf("%d hints, want 2", got)
	}
}

func TestOnlyAWinWithoutHelpHasAResult(t *testing.T) {
	game := newGame(t)
	game.Tick(time.Second)
	if _, ok := game.Hint(); ok || game.Helped() || game.UnderWay() {
		t.Error("a game with no plan gave a hint, or is under way")
	}
	if _, ok := game.Result(); ok {
		t.Error("an unfinished game has a result")
	}
	play(t, &game, shortWay)
	game.Tick(time.Hour)
	if result, _ := game.Result(); result != (model.Result{Moves: 2, Elapsed: time.Second}) {
		t.Errorf("got %+v", result)
	}
	if err := game.Do(steps("D")[0]); !errors.Is(err, model.ErrWon) {
		t.Errorf("a move after the win: got %v", err)
	}

	game.Restart()
	if !game.UnderWay() || game.Steps() != 0 {
		t.Error("a restart kept its steps, or lost the moves to redo")
	}
	boardtest.WinByHints(t, &game, time.Minute)
	game.Restart()
	game = boardtest.Reload(t, game)
	play(t, &game, shortWay)
	if _, ok := game.Result(); ok {
		t.Error("a restart and a save wiped out the help")
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	game := newGame(t)
	adopt(t, &game, game.First(), shortWay, true)
	play(t, &game, "U")
	saved := marshal(t, game)
	for _, test := range []struct{ old, damage, want string }{
		{`"history"`, `"story"`, "no history"},
		{`"elapsed":0`, `"elapsed":-1`, "negative"},
		{`["U1"]`, `["D1"]`, "move 1 of the history"},
		{`["U1"]`, `["up"]`, "not a move"},
		{`["L1","U1"]`, `["L1"]`, "does not solve"},
		{`["L1","U1"]`, `["L1","L1"]`, "move 2 of the solution"},
		{`"lines"`, `"other"`, "no rule"},
		{`2x2`, `3x3`, "mistyped"},
	} {
		loaded := game
		err := json.Unmarshal([]byte(strings.Replace(saved, test.old, test.damage, 1)), &loaded)
		if err == nil || !strings.Contains(err.Error(), test.want) || loaded != game {
			t.Errorf("%s: got %v, want %q and no change", test.damage, err, test.want)
		}
	}
}

func TestRecordsKeepTheBestOfEachCategory(t *testing.T) {
	var records model.Records
	for _, test := range []struct {
		category string
		result   model.Result
		want     bool
	}{
		{"a", model.Result{Moves: 9, Elapsed: 5}, true},
		{"a", model.Result{Moves: 9, Elapsed: 5}, false},
		{"a", model.Result{Moves: 10, Elapsed: 1}, false},
		{"b", model.Result{Moves: 10, Elapsed: 1}, true},
		{"a", model.Result{Moves: 9, Elapsed: 4}, true},
		{"a", model.Result{Moves: 8, Elapsed: 9}, true},
		{"a", model.Result{Score: 1, Moves: 99}, true},
	} {
		snapshot, before := records, records[test.category]
		got := records.Add(test.category, test.result)
		if got != test.want || got && records[test.category] != test.result || snapshot[test.category] != before {
			t.Errorf("%+v: got %t and %v, with the snapshot %v", test, got, records, snapshot)
		}
	}
}

func TestAHintCanBeFollowedATileAtATime(t *testing.T) {
	board, _ := slide.Ordered(4, slide.Lines).Apply(slide.Move{Direction: slide.Right, Tiles: 3})
	game := model.NewGame(board)
	plan, err := model.Search(t.Context(), board, model.Budget{Time: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	game.Adopt(plan)
	for tiles := 3; tiles > 0; tiles-- {
		if move, _ := game.Hint(); move != (slide.Move{Direction: slide.Left, Tiles: tiles}) {
			t.Fatalf("with %d tiles to go, the hint is %+v", tiles, move)
		}
		play(t, &game, "L")
	}
}
