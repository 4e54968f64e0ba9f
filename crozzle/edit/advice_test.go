package edit_test

import (
	"flag"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/daily"
	"puzzlebox/crozzle/edit"
	calendar "puzzlebox/model/daily"
)

func TestTheListSortsByGain(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 0, 0)))
	advice := e.Advise(t.Context())
	first := func() string { return e.Search(edit.Query{Order: edit.ByWorth, Advice: advice}).Entries.At(0).Word }
	expect(t, "first", first(), "ON")
	must(t, e.Do(edit.Place(advice.Fits[0].Placement)))
	expect(t, "still first, by the old advice", first() == "ON", false)
}

func TestAdvice(t *testing.T) {
	type words = []crozzle.Placement
	for name, test := range map[string]struct {
		list   []string
		placed words
		step   edit.Step
		first  string
		shift  crozzle.Cell
	}{
		"the richest word begins": {[]string{"CAT", "ZOO"}, nil, edit.StepBegin, "ZOO", cell(0, 0)},
		"the highest gain": {
			[]string{"CAT", "COW", "TO"}, words{across("CAT", 0, 0)}, edit.StepAdd, "TO", cell(0, 0),
		},
		"a fragment comes first": {
			[]string{"CAT", "ON", "ANT", "TOY", "CO"}, words{across("CAT", 0, 0), across("ON", 1, 0)},
			edit.StepMend, "TOY", cell(0, 0),
		},
		"a dead end": {
			[]string{"CAT", "ZOO"}, words{across("CAT", 0, 0), across("ZOO", 1, 0)}, edit.StepTakeBack, "", cell(0, 0),
		},
		"room above":     {[]string{"CAT", "COW"}, words{across("CAT", 2, 0)}, edit.StepMakeRoom, "", cell(-2, 0)},
		"no room at all": {[]string{"CAT", "ZOO"}, words{across("CAT", 1, 1)}, edit.StepRework, "", cell(0, 0)},
		"every word": {
			[]string{"CAT", "COW"}, words{across("CAT", 0, 0), down("COW", 0, 0)}, edit.StepDone, "", cell(0, 0),
		},
	} {
		e, err := edit.New(crozzle.Puzzle{
			Rows:       3,
			Columns:    5,
			Config:     crozzle.Classic(),
			Words:      crozzle.NewWordList(test.list...),
			Placements: test.placed,
		})
		must(t, err)
		before, advice := picture(e), e.Advise(t.Context())
		expect(t, name, advice.Step, test.step)
		expect(t, name, advice.Shift, test.shift)
		if test.first != "" {
			expect(t, name, advice.Fits[0].Word, test.first)
		}
		expect(t, name, picture(e), before)
	}
}

var adviceDays = flag.Int("advice.days", 14, "how many daily puzzles to play by the advice")

// opening returns an editor with the nth richest word that is short enough across the middle of its grid.
func opening(t *testing.T, puzzle crozzle.Puzzle, nth int) *edit.Editor {
	t.Helper()
	puzzle.Placements = nil
	e, err := edit.New(puzzle)
	must(t, err)
	word := e.Advise(t.Context()).Fits[nth].Word
	must(t, e.Do(edit.Place(across(word, puzzle.Rows/2, puzzle.Columns/2-len(word)/2))))
	return e
}

// playTopWords always takes the top word, starred or not, until none fits. It returns the score. At each turn it
// also makes sure that the grid can be finished after any word that has a star in the list.
func playTopWords(t *testing.T, e *edit.Editor) int {
	t.Helper()
	for {
		advice := e.Advise(t.Context())
		switch {
		case advice.Step == edit.StepMakeRoom:
			must(t, e.Do(edit.ShiftAll(advice.Shift)))
		case len(advice.Fits) > 0 && advice.Step != edit.StepTakeBack:
			for _, fit := range advice.Fits {
				if fit.Unfinished > 0 {
					expectFinishable(t, *e, fit)
				}
			}
			must(t, e.Do(edit.Place(advice.Fits[0].Placement)))
		case !e.Result().Valid():
			t.Fatalf("the advice ends at %q: %v", e.Result().Lines(), e.Result().Problems)
		default:
			return e.Result().Score.Total()
		}
	}
}

// expectFinishable places a starred word in a copy of an editor, and does as the advice says until the grid is valid.
func expectFinishable(t *testing.T, e edit.Editor, star edit.Fit) {
	t.Helper()
	must(t, e.Do(edit.Place(star.Placement)))
	for !e.Result().Valid() {
		advice := e.Advise(t.Context())
		if advice.Step != edit.StepMend {
			t.Fatalf("%+v leads to a dead end: %q", star, e.Result().Lines())
		}
		must(t, e.Do(edit.Place(advice.Fits[0].Placement)))
	}
}

func TestTheFarmsStarsCanBeFinished(t *testing.T) {
	puzzle, err := contests.All()[0].Puzzle()
	must(t, err)
	puzzle.Placements = []crozzle.Placement{across("GRAZING", 2, 2)}
	e, err := edit.New(puzzle)
	must(t, err)
	playTopWords(t, e)
}

func TestTheTopWordEarnsBronzeInEveryContest(t *testing.T) {
	for _, contest := range contests.All() {
		puzzle, err := contest.Puzzle()
		must(t, err)
		if score := playTopWords(t, opening(t, puzzle, 0)); contest.Medal(score) != contests.Bronze {
			t.Errorf("%s: %d of %d earns %v", contest.ID, score, contest.Target, contest.Medal(score))
		}
	}
}

func TestADailyPuzzlesAdviceIsNeverADeadEnd(t *testing.T) {
	var played, reached [7]int
	for n := range *adviceDays {
		day := calendar.Date(2027, time.January, 4+n)
		target, solution := daily.On(day).Solve()
		played[day.Difficulty()]++
		if playTopWords(t, opening(t, solution, 0)) >= target {
			reached[day.Difficulty()]++
		}
	}
	t.Logf("from Monday on, the top word reaches the target on %v of %v days", reached, played)
}

func BenchmarkAdvise(b *testing.B) {
	best, err := contests.All()[len(contests.All())-1].Best()
	must(b, err)
	half := best.Puzzle
	half.Placements = half.Placements[:len(half.Placements)/2]
	e, err := edit.New(half)
	must(b, err)
	for b.Loop() {
		e.Advise(b.Context())
	}
}
