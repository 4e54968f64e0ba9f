package corners

import (
	"testing"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
)

func TestParEqualsTheLevel(t *testing.T) {
	rng := boardtest.Seeded(1)
	for range 300 { // one level-5 try in ten can be won in fewer moves
		game := Deal(rng, Small, MaxLevel)
		par, _ := game.Par()
		fewest := boardtest.Solve(t, game.First(), time.Minute).Steps()
		if par != (model.Par{Steps: MaxLevel, Optimal: true}) || fewest != MaxLevel {
			t.Fatalf("%s has par %+v, and can be won in %d", game.ID(), par, fewest)
		}
	}
}

// win plays some moves and then a shortest solution.
func win(t *testing.T, game Game, detour ...Move) Game {
	t.Helper()
	for _, move := range append(detour, boardtest.Solve(t, game.First(), time.Minute).Moves...) {
		if err := game.Do(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestOnlyAWinAtParLeadsToTheNextLevel(t *testing.T) {
	deal := func(level int) Game { return Deal(boardtest.Seeded(1), Small, level) }
	helped, detour := deal(2), Move{Bottom: 1, Right: 1}
	helped.Hint()
	if level, ok := NextLevel(win(t, deal(3))); !ok || level != 4 {
		t.Errorf("level 3 leads to %d, %t", level, ok)
	}
	for name, game := range map[string]Game{
		"unfinished": deal(2), "over par": win(t, deal(2), detour, detour),
		"helped": win(t, helped), "last": win(t, deal(MaxLevel)),
	} {
		if _, ok := NextLevel(game); ok {
			t.Errorf("a game that is %s leads on", name)
		}
	}
}

func TestOnlyADealtBoardSetsARecord(t *testing.T) {
	dealt := Deal(boardtest.Seeded(1), Small, 2)
	easy := dealt.First()
	easy.level = MaxLevel
	for name, test := range map[string]struct {
		round Round
		want  bool
	}{
		"dealt":           {Round{Game: win(t, dealt)}, true},
		"pasted":          {Round{Game: win(t, dealt), Pasted: true}, false},
		"below its level": {Round{Game: win(t, model.NewGame(easy))}, false},
	} {
		var records model.Records
		if got := Ranking().Enter(&records, test.round); got != test.want || (len(records) > 0) != test.want {
			t.Errorf("%s: a new best: %t, in %v", name, got, records)
		}
	}
}

func TestRecordsAreTheBestTimeAndLongestRunAtPar(t *testing.T) {
	var records model.Records
	var last Round
	detour := Move{Bottom: 1, Right: 1}
	for i, step := range []struct {
		seconds                time.Duration
		play                   func(Game) Game
		run, longest, bestTime int
	}{
		{9, func(g Game) Game { return win(t, g) }, 1, 1, 9},
		{1, func(g Game) Game { return g }, 1, 1, 9}, // left untouched
		{12, func(g Game) Game { return win(t, g) }, 2, 2, 9},
		{1, func(g Game) Game { return win(t, g, detour, detour) }, 0, 2, 9},
		{5, func(g Game) Game { return win(t, g) }, 1, 2, 5},
		{1, func(g Game) Game { g.Hint(); return win(t, g) }, 0, 2, 5},
		{7, func(g Game) Game { return win(t, g) }, 1, 2, 5},
		{1, func(g Game) Game { _ = g.Do(detour); return g }, 0, 2, 5}, // given up
	} {
		game := Deal(boardtest.Seeded(1), Small, 2)
		game.Tick(step.seconds * time.Second)
		last = Round{Game: step.play(game), Setting: Setting{Run: Run(last), Timed: true}}
		Ranking().Enter(&records, last)
		Ranking().Enter(&records, last) // as at the next launch
		longest, best := records[LongestRun.Key].Score, int(records[bestTime(Small, 2).Key].Elapsed.Seconds())
		if Run(last) != step.run || longest != step.longest || best != step.bestTime {
			t.Errorf("after game %d the run is %d, the longest %d and the best time %d s",
				i+1, Run(last), longest, best)
		}
	}
}

func TestAGameFromBeforeTheClockSetsNoBestTime(t *testing.T) {
	var records model.Records
	Ranking().Enter(&records, Round{Game: win(t, Deal(boardtest.Seeded(1), Small, 2))})
	if _, timed := records[bestTime(Small, 2).Key]; timed || records["8x8-level-2"].Moves != 2 {
		t.Errorf("got %v", records)
	}
}

func TestARecordBelowItsLevelIsKeptApart(t *testing.T) {
	records := Ranking().Update(model.Records{"8x8-level-5": {Moves: 2}, "8x8-level-3": {Moves: 3}})
	if len(records) != 2 || records["8x8-level-5-easy"].Moves != 2 || records["8x8-level-3"].Moves != 3 {
		t.Errorf("got %v", records)
	}
}

func TestGameIDsOfTheFirstReleaseGiveTheSameBoards(t *testing.T) {
	want := draw("....##.# ....##.# ....##.# ......## ........ ........ ........ ........")
	if got, err := ParseID("corners-8x8-ah135h3psxmgwj53"); got != want {
		t.Errorf("got %v, %v", got, err)
	}
}
