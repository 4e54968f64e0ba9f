package slide_test

import (
	"testing"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

// provenPar checks a deal's par against the solver or, where that is slow, the
// tiles' distances from home, which no solution can be shorter than.
func provenPar(t *testing.T, game slide.Game) int {
	t.Helper()
	board, distance := game.First(), 0
	for cell := range board.Cells() {
		if home, size := board.Tile(cell)-1, board.Size(); home >= 0 {
			down, across := home/size-cell/size, home%size-cell%size
			distance += max(down, -down) + max(across, -across)
		}
	}
	if board.Size() == 3 {
		distance = boardtest.Solve(t, board, time.Minute).Steps()
	}
	boardtest.WinByHints(t, &game, 0)
	par, _ := game.Par()
	if par != (model.Par{Steps: distance, Optimal: true}) || game.Steps() != distance ||
		board.GapCell() != board.Cells()-1 {
		t.Fatalf("%v needs %d steps, has par %+v and was won in %d", board, distance, par, game.Steps())
	}
	return distance
}

func TestALaterStageIsAlwaysHarder(t *testing.T) {
	rng, hardest, size := boardtest.Seeded(1), 0, 0
	for cleared := range slide.Stages {
		before := hardest
		for range 20 {
			round := slide.DealStage(rng, cleared, "")
			par := provenPar(t, round.Game)
			if par <= before || round.Game.First().Size() < size || round.Setting.Stage != cleared+1 {
				t.Fatalf("stage %d has par %d, after %d", round.Setting.Stage, par, before)
			}
			hardest, size = max(hardest, par), round.Game.First().Size()
		}
	}
	if got := slide.DealStage(rng, 1000, "").Setting; got.Stage != slide.Stages || got.AllowsNumbers() {
		t.Errorf("the ladder ends at %+v", got)
	}
}

func TestOnlyAWinWithoutHelpClearsAStage(t *testing.T) {
	round := slide.DealStage(boardtest.Seeded(1), 1, "")
	helped, alone := round, round
	boardtest.WinByHints(t, &helped.Game, 0)
	for _, move := range boardtest.Solve(t, round.Game.First(), time.Minute).Moves {
		if err := alone.Game.Do(move); err != nil {
			t.Fatal(err)
		}
	}
	a, b, c := slide.ClearedStage(round), slide.ClearedStage(helped), slide.ClearedStage(alone)
	if a != 0 || b != 0 || c != 2 {
		t.Errorf("unfinished, helped and alone, it clears stages %d, %d and %d", a, b, c)
	}
}

func TestTwinsCountsTheSameHoweverALineIsPushed(t *testing.T) {
	first := parse(t, "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15", slide.Lines)
	for _, tiles := range []int{1, 3} {
		game := model.NewGame(first)
		for game.Do(slide.Move{Direction: slide.Left, Tiles: tiles}) == nil {
			continue
		}
		if result, _ := game.Result(); result.Moves != 3 {
			t.Errorf("%d at a time, the result is %+v", tiles, result)
		}
		if slide.TwinsRanking().Counts(slide.TwinsRound{Game: game}) {
			t.Error("a board that no deal gives sets a record")
		}
	}
}

func BenchmarkDealLastStage(b *testing.B) {
	rng := boardtest.Seeded(1)
	for b.Loop() {
		slide.DealStage(rng, slide.Stages, "")
	}
}
