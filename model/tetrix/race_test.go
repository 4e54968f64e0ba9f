package tetrix_test

import (
	"encoding/json"
	"image"
	"testing"
	"time"

	"puzzlebox/model/tetrix"
	"puzzlebox/model/tetrix/tetrixtest"
)

// clearFour clears four rows, after so much time.
func clearFour(t *testing.T, g *tetrix.Game, after time.Duration) *tetrix.Game {
	t.Helper()
	g.Advance(after)
	g = arrange(t, g, lineInShaft, shaft(4)...)
	g.Do(tetrix.HardDrop)
	return g
}

func runSprint(t *testing.T, rules tetrix.Rules, pace time.Duration) *tetrix.Game {
	t.Helper()
	g := tetrix.New(rules, 1)
	for !g.Over {
		g = clearFour(t, g, pace)
	}
	return g
}

func TestASprintIsTimedAtEveryTenRows(t *testing.T) {
	rules := sprint
	rules.StartLevel = 9 // as last chosen for Marathon
	g := runSprint(t, rules, 1001*ms)
	g.Advance(time.Minute)
	expect(t, "finished", g.Finished(), true)
	expect(t, "progress", g.Progress(), tetrix.Progress{Level: 1, Length: 40})
	expect(t, "splits", g.Tally.Splits, tetrix.Splits{3000 * ms, 5000 * ms, 8000 * ms, 10010 * ms})
	result := g.Result(time.Time{})
	expect(t, "time", result.SprintTime(), 10010*ms)
	expect(t, "pace", result.Pace(), 10/10.01)
}

func TestTheDailyRaceGrowsFromTenRowsToForty(t *testing.T) {
	const s = time.Second
	// Four rows are cleared in each second.
	for difficulty, want := range []struct {
		rows, rubble int
		splits       tetrix.Splits
	}{
		{10, 0, tetrix.Splits{3 * s}},
		{15, 0, tetrix.Splits{3 * s, 4 * s}},
		{20, 1, tetrix.Splits{3 * s, 5 * s}},
		{25, 1, tetrix.Splits{3 * s, 5 * s, 7 * s}},
		{30, 2, tetrix.Splits{3 * s, 5 * s, 8 * s}},
		{35, 2, tetrix.Splits{3 * s, 5 * s, 8 * s, 9 * s}},
		{40, 3, tetrix.Splits{3 * s, 5 * s, 8 * s, 10 * s}},
	} {
		rules := tetrix.DailyRules(difficulty)
		g := tetrix.New(rules, 1)
		expect(t, "rows and rubble", [2]int{g.Progress().Left, g.Well.Top()}, [2]int{want.rows, want.rubble})
		g = runSprint(t, rules, s)
		expect(t, "splits", g.Tally.Splits, want.splits)
		expect(t, "time", g.Result(time.Time{}).SprintTime(), g.Tally.Time)
	}
}

func TestTheQuickestFinishedSprintIsBest(t *testing.T) {
	var scores tetrix.Scores
	add := func(g *tetrix.Game) (place int) {
		scores, place = scores.With(g.Result(time.Time{}))
		return place
	}
	expect(t, "place of the first", add(runSprint(t, sprint, 200*ms)), 1)
	expect(t, "place of a slower one", add(runSprint(t, sprint, 300*ms)), 2)
	expect(t, "place of a quicker one", add(runSprint(t, sprint, 100*ms)), 1)
	expect(t, "place of an unfinished one", add(clearFour(t, tetrix.New(sprint, 1), ms)), 0)
	expect(t, "check", scores.Check(), nil)
}

func TestAnUltraEndsAtTwoMinutes(t *testing.T) {
	g := tetrix.New(ultra, 1)
	for range 119 {
		g = clearFour(t, g, time.Second)
	}
	g.Advance(time.Second - 1)
	expect(t, "progress", g.Progress(), tetrix.Progress{Level: 1, Left: 1, Length: 120})
	expect(t, "over", g.Over, false)
	g.Advance(time.Minute)
	expect(t, "over and finished", g.Over && g.Finished(), true)
	expect(t, "time", g.Tally.Time, 2*time.Minute)
}

func TestAHandicapSetsTheLevelAndTheRubble(t *testing.T) {
	rules := sprint
	for rules.Handicap = range tetrix.MaxHandicap + 1 {
		g := tetrix.New(rules, 5)
		expect(t, "level", g.Progress().Level, max(1, rules.Handicap))
		want := [2]int{rules.Handicap, 8 * rules.Handicap}
		expect(t, "rows and blocks", [2]int{g.Well.Top(), len(cells(&g.Well))}, want)
	}
	// Everyone must get the same rubble from the same seed.
	rules.Handicap = 2
	well, err := json.Marshal(tetrix.New(rules, 5).Well)
	expect(t, "error", err, nil)
	expect(t, "rubble", string(well), `["..S5T2S5I0Z6..J3L4S5","S5L4L4S5L4T2Z6....T2"]`)
}

func TestHalfTurn(t *testing.T) {
	for name, test := range map[string]struct {
		rules    tetrix.Rules
		from, to tetrix.Piece
		rows     []string
	}{
		"in the open":        {marathon, piece(tetrix.L, 4, 9, 0), piece(tetrix.L, 4, 9, 2), nil},
		"off the floor":      {sprint, piece(tetrix.T, 4, 0, 0), piece(tetrix.T, 4, 1, 2), nil},
		"off the left wall":  {ultra, piece(tetrix.T, 0, 9, 1), piece(tetrix.T, 1, 9, 3), nil},
		"off the right wall": {marathon, piece(tetrix.T, 9, 9, 3), piece(tetrix.T, 8, 9, 1), nil},
		"no room": {
			marathon, piece(tetrix.T, 0, 1, 1), piece(tetrix.T, 0, 1, 1),
			[]string{".#........", "..........", ".#........"},
		},
		"not in Waves": {waves, piece(tetrix.L, 4, 9, 0), piece(tetrix.L, 4, 9, 0), nil},
	} {
		g := position(t, test.rules, test.from, test.rows...)
		g.Do(tetrix.HalfTurn)
		expect(t, name, g.Piece, test.to)
	}
	for kind := tetrix.I; kind <= tetrix.Z; kind++ {
		for turn := range 4 {
			from := piece(kind, 4, 9, turn)
			once, twice := position(t, marathon, from), position(t, marathon, from)
			once.Do(tetrix.HalfTurn)
			do(twice, tetrix.RotateLeft, tetrix.RotateLeft)
			expect(t, "a half turn in the open", once.Piece, twice.Piece)
		}
	}
}

func TestSoftDropSpeed(t *testing.T) {
	for drop, row := range map[time.Duration]int{0: 0, 33 * ms: 8, 100 * ms: 12} {
		g := position(t, marathon, piece(tetrix.O, 4, 15, 0))
		g.Repeat.Drop = drop
		g.Press(tetrix.SoftDrop)
		g.Advance(200 * ms)
		expect(t, "place", g.Piece.Core, image.Pt(4, row))
	}
}

func TestTheTallyCountsEachKindOfClear(t *testing.T) {
	g := clearFour(t, tetrix.New(marathon, 1), time.Second)
	g = arrange(t, g, overSlot, doubleSlot...)
	do(g, tetrix.RotateRight, tetrix.HardDrop)
	g = arrange(t, g, piece(tetrix.T, 1, 1, 0), ".#########")
	do(g, tetrix.RotateRight, tetrix.HardDrop)
	expect(t, "a mini is back-to-back", g.Landing.BackToBack, true)
	want := tetrix.Tally{Time: time.Second, Clears: [4]int{1, 1, 0, 1}, TSpins: 1, MiniTSpins: 1, LongestCombo: 2}
	expect(t, "tally", g.Tally, want)

	g = tetrix.New(tetrix.Rules{Mode: tetrix.Waves, StartLevel: 1, Width: 6, Cascade: true}, 1)
	for !g.Over && g.Shapes() < 300 {
		do(g, tetrixtest.Plan(g)...)
	}
	clears := g.Tally.Clears
	expect(t, "rows in the clears", clears[0]+2*clears[1]+3*clears[2]+4*clears[3], max(g.Rows, 1))
}
