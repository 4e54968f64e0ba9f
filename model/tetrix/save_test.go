package tetrix_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebox/model/tetrix"
)

func savedGame(tb testing.TB, rules tetrix.Rules) string {
	tb.Helper()
	g := tetrix.New(rules, 1)
	do(g, tetrix.HardDrop, tetrix.Hold, tetrix.Left)
	data, err := json.Marshal(g.State)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestDamagedSavesAreRefused(t *testing.T) {
	sound := strings.TrimSuffix(savedGame(t, marathon), "}")
	const row = `"...................."`
	// In JSON a repeated field overrides the first.
	for damage, want := range map[string]string{
		`"rules":{"mode":"Relay"}`:                           "unknown mode",
		`"rules":{"width":21}`:                               "width 21",
		`"rules":{"startLevel":0}`:                           "starting level",
		`"rules":{"cascade":true}`:                           "does not suit",
		`"well":["............"]`:                            "does not suit",
		`"well":[]`:                                          "no rows",
		`"well":[".."]`:                                      "1 columns",
		`"well":[` + row + `,".."]`:                          "differ in length",
		`"well":["Q1.................."]`:                    "unknown block",
		`"well":["T7.................."]`:                    "unknown block",
		`"well":["T1T1T1T1T1T1T1T1T1T1"]`:                    "full row",
		`"well":[` + strings.Repeat(row+",", 26) + row + `]`: "27 rows",
		`"piece":{"kind":8}`:                                 "falling shape is unknown",
		`"piece":{"turn":4}`:                                 "falling shape is unknown",
		`"piece":{"core":{"X":-1}}`:                          "no room",
		`"held":{"colour":9}`:                                "held shape",
		`"motion":{"resting":-1}`:                            "timers",
		`"motion":{"resets":16}`:                             "timers",
		`"rules":{"handicap":8}`:                             "handicap",
		`"rules":{"goal":41}`:                                "a goal of 41",
		`"rules":{"goal":10}`:                                "does not suit",
		`"rules":{"handicap":1}`:                             "does not suit",
		`"rules":{"mode":"Sprint"},"rows":40`:                "past its end",
		`"tally":{"time":-1}`:                                "a time or a count",
		`"dealt":-1`:                                         "count",
		`"landed":[0,2000000000]`:                            "count",
	} {
		if _, err := load([]byte(sound + "," + damage + "}")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want one with %q", damage, err, want)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add([]byte(savedGame(f, waves)), []byte{0, 4, 3, 6})
	f.Add([]byte(savedGame(f, marathon)), []byte{1, 5, 2, 6, 3})
	f.Add([]byte(savedGame(f, sprint)), []byte{7, 3, 7, 2})
	f.Add([]byte(savedGame(f, ultra)), []byte{255, 3, 250})
	f.Fuzz(func(t *testing.T, data, actions []byte) {
		g, err := load(data)
		if err != nil {
			return
		}
		if throughJSON(t, g.State).State != g.State {
			t.Fatal("the game changed on being saved again")
		}
		for _, action := range actions {
			g.Press(tetrix.Action(action % 8))
			g.Frame(time.Duration(action) * 4 * ms)
			if !g.Over && !g.Well.Fits(g.Piece) {
				t.Fatalf("the piece at %v has no room", g.Piece.Cells())
			}
		}
	})
}

func TestScoresKeepTheBestTenOfEachMode(t *testing.T) {
	var scores tetrix.Scores
	add := func(rules tetrix.Rules, score int) (place int) {
		before, snapshot := scores, slices.Clone(scores)
		scores, place = scores.With(tetrix.Result{Rules: rules, Score: score, Level: 1})
		expect(t, "earlier copy unchanged", slices.Equal(before, snapshot), true)
		expect(t, "check", scores.Check(), nil)
		return place
	}
	expect(t, "place of no score", add(waves, 0), 0)
	for score := 10; score <= 120; score += 10 {
		expect(t, "place of a new best", add(waves, score), 1)
	}
	expect(t, "place of a tie", add(waves, 110), 3)
	expect(t, "place of a tie with the tenth", add(waves, 40), 0)
	expect(t, "place in the other mode", add(marathon, 5), 1)
	expect(t, "results in Waves", len(scores.Table(tetrix.Waves)), 10)
	for mode, want := range map[tetrix.Mode]int{tetrix.Waves: 120, tetrix.Marathon: 5, tetrix.Ultra: 0} {
		best, _ := scores.Best(mode)
		expect(t, "best", best.Score, want)
	}

	slices.Reverse(scores)
	expect(t, "scores out of order pass", scores.Check() == nil, false)
}
