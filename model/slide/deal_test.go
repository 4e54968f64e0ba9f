package slide_test

import (
	"slices"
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
	boardtest.FollowHints(t, &game, 0)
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
	boardtest.FollowHints(t, &helped.Game, 0)
	for _, move := range boardtest.Solve(t, round.Game.First(), time.Minute).Moves {
		if err := alone.Game.Do(move); err != nil {
			t.Fatal(err)
		}
	}
	if a, b, c := slide.ClearedStage(
		round,
	), slide.ClearedStage(
		helped,
	), slide.ClearedStage(
		alone,
	); a != 0 || b != 0 ||
		c != 2 {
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

func TestDailyPuzzlesNeverChangeAndGetHarder(t *testing.T) {
	var got []string
	before := 0
	for day := range 7 {
		weekday := (time.Monday + time.Weekday(day)) % 7
		single := slide.DailyPicture(boardtest.Seeded(2027), weekday)
		twins, pictures := slide.DailyTwins(boardtest.Seeded(2028), weekday)
		par := provenPar(t, single.Game)
		if par <= before || provenPar(t, twins.Game) != par {
			t.Errorf("%v has par %d, after %d", weekday, par, before)
		}
		before = par
		got = append(
			got,
			single.Game.ID()+" "+single.Setting.Picture,
			twins.Game.ID()+" "+pictures[0].Key+" "+pictures[1].Key,
		)
	}
	want := []string{
		"slide-3x3-4sclxub reef", "slide-3x3-31l91io fox harbour",
		"slide-4x4-1ma064sdlqoh harbour", "slide-4x4-10l0x4defpxg canal rocket",
		"slide-4x4-1ma00whkx5fl rocket", "slide-4x4-1l08cqeohef9 rocket toucan",
		"slide-4x4-1ma09jxwfkfw canal", "slide-4x4-3ggq6d6ahtfd harbour toucan",
		"slide-5x5-kl4eiufkreszjzhn7bc rocket", "slide-5x5-96fff45oys08l7m9p20 harbour reef",
		"slide-5x5-kme7pm8q1qslb9ihhmd fox", "slide-5x5-72ue85cunlzg53298a9 toucan fox",
		"slide-5x5-o0r7x4e60wfbz3mljbz toucan", "slide-5x5-yzvi50hbon4oelt58ms fox harbour",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}
