package corners

import (
	"slices"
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
		"unfinished": deal(2), "over par": win(t, deal(2), detour, detour), "helped": win(t, helped), "last": win(t, deal(MaxLevel)),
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

func TestARecordBelowItsLevelIsKeptApart(t *testing.T) {
	records := Ranking().Update(model.Records{"8x8-level-5": {Moves: 2}, "8x8-level-3": {Moves: 3}})
	if len(records) != 2 || records["8x8-level-5-easy"].Moves != 2 || records["8x8-level-3"].Moves != 3 {
		t.Errorf("got %v", records)
	}
}

func TestDailyPuzzlesNeverChangeAndGetHarder(t *testing.T) {
	var got []string
	before := 0
	for day := range 7 {
		first := Daily(boardtest.Seeded(2027), (time.Monday+time.Weekday(day))%7).First()
		difficulty := 100*first.Level() + first.Grid().Rows
		if difficulty <= before {
			t.Errorf("day %d is level %d on %v", day+1, first.Level(), first.Grid())
		}
		got, before = append(got, first.ID()), difficulty
	}
	want := []string{
		"corners-8x8-7sff00aeabqbkggv",
		"corners-8x8-bokt10oze3gg0jzy",
		"corners-12x12-1x5ccjip52walnid87nvknpcp4lrkj6v",
		"corners-8x8-jcwf0v1k8nynz1am",
		"corners-12x12-2ick4y0kr9t55z8xxz1ckes49omcwl38",
		"corners-8x8-n8kjsecy942lbrj3",
		"corners-12x12-33mygqisdh7lezsk7n5ncompd4to06no",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestGameIDsOfTheFirstReleaseGiveTheSameBoards(t *testing.T) {
	want := draw("....##.# ....##.# ....##.# ......## ........ ........ ........ ........")
	if got, err := ParseID("corners-8x8-ah135h3psxmgwj53"); got != want {
		t.Errorf("got %v, %v", got, err)
	}
}
