package generate

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
)

// sizes has grids for both strategies.
var sizes = map[string]crozzle.Puzzle{
	"contest": classic(10, 15, madeUpWords(110, 1)),
	"strip":   classic(6, 40, madeUpWords(200, 2)),
	"windows": classic(25, 35, madeUpWords(600, 3)),
}

func TestFindsTheOnlyDenseGrid(t *testing.T) {
	// Three words across and three down fill the square; no other grid crosses every letter.
	best := mustRun(t, classic(3, 3, list("BAT ORE WED BOW ARE TED ZIP")), briefly(200))
	if want := 6*10 + 2 + 2 + 16 + 8 + 8 + 2 + 16 + 2 + 2; best.Score != want {
		t.Errorf("score %d, want %d:\n%s", best.Score, want, strings.Join(best.Result.Lines(), "\n"))
	}
}

func TestMoreRoomLosesNothing(t *testing.T) {
	words := everydayWords(t, 40, 5)
	small := mustRun(t, classic(20, 20, words), briefly(3000))
	// The budget is not brief, but the search stops once it has done as well.
	for _, side := range []int{21, 60, 400} {
		ctx, stop := context.WithCancel(t.Context())
		opts := briefly(30_000)
		opts.Progress = func(b Best) {
			if 100*b.Score >= 98*small.Score {
				stop()
			}
		}
		best, err := Run(ctx, classic(side, side, words), opts)
		if stop(); err != nil || 100*best.Score < 98*small.Score {
			t.Errorf("side %d: %d and %v, but a side of 20 gave %d", side, best.Score, err, small.Score)
		}
	}
}

func TestRepeatable(t *testing.T) {
	for name, puzzle := range sizes {
		t.Run(name, func(t *testing.T) {
			opts := briefly(1500)
			first := mustRun(t, puzzle, opts)
			if diff := cmp.Diff(first.Placements, mustRun(t, puzzle, opts).Placements); diff != "" {
				t.Errorf("the same seed gave another grid:\n%s", diff)
			}
		})
	}
}

func TestProgressRisesToTheResult(t *testing.T) {
	for name, puzzle := range sizes {
		t.Run(name, func(t *testing.T) {
			var scores []int
			best := mustRun(
				t,
				puzzle,
				Options{Steps: 8000, Threads: 3, Progress: func(b Best) { scores = append(scores, b.Score) }},
			)
			if len(scores) == 0 || !slices.IsSorted(scores) || scores[len(scores)-1] != best.Score {
				t.Errorf("progress %v for a result of %d", scores, best.Score)
			}
		})
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	first := 0
	best, err := Run(ctx, sizes["contest"], Options{Time: time.Hour, Progress: func(b Best) {
		first = max(first, b.Score)
		cancel()
	}})
	if err != nil || best.Score != first || !best.Result.Valid() {
		t.Errorf("got a score of %d and %v after progress to %d", best.Score, err, first)
	}
}

func TestTheConfigurationSetsTheDefaultTime(t *testing.T) {
	puzzle := sizes["contest"]
	puzzle.Config.RuntimeLimit = time.Nanosecond
	// So short a time allows just the first search, which is always finished.
	if got, want := mustRun(
		t,
		puzzle,
		Options{Threads: 1, Seed: 1},
	), mustRun(
		t,
		puzzle,
		briefly(1),
	); got.Score != want.Score {
		t.Errorf("a nanosecond gave %d, and one step %d", got.Score, want.Score)
	}
}

func TestImprovingIsNeverWorse(t *testing.T) {
	for name, puzzle := range sizes {
		t.Run(name, func(t *testing.T) {
			start := mustRun(t, puzzle, briefly(3000))
			opts := briefly(50)
			opts.Start, opts.Keep = start.Placements, start.Placements[2:4]
			best := mustRun(t, puzzle, opts)
			if best.Score < start.Score {
				t.Errorf("improved %d to %d", start.Score, best.Score)
			}
			wantKept(t, best, opts.Keep)
		})
	}
}

func TestImprovingThatIsStoppedIsNeverWorse(t *testing.T) {
	for name, puzzle := range sizes {
		start := mustRun(t, puzzle, briefly(1000))
		for _, delay := range []time.Duration{0, time.Millisecond, 30 * time.Millisecond} {
			ctx, stop := context.WithTimeout(t.Context(), delay)
			lowest := math.MaxInt
			best, err := Run(ctx, puzzle, Options{
				Time: time.Minute, Threads: 3, Start: start.Placements, Keep: start.Placements[2:4],
				Progress: func(b Best) { lowest = min(lowest, b.Score) },
			})
			if stop(); err != nil || min(lowest, best.Score) < start.Score {
				t.Errorf(
					"%s, stopped after %v: from %d by way of %d to %d, %v",
					name,
					delay,
					start.Score,
					lowest,
					best.Score,
					err,
				)
			}
		}
	}
}

// A file need not place the words that arise where others lie side by side.
func TestKeepingAValidGridIsNeverWorse(t *testing.T) {
	keep := []crozzle.Placement{{Word: "AT"}, {Word: "SO", Row: 1}}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, side := range []int{5, 30} {
		puzzle := classic(side, side, crozzle.NewWordList("AT", "SO", "AS", "TO", "ASK", "TOO"))
		puzzle.Placements = keep
		given := crozzle.Check(puzzle).Score.Total()
		if best, err := Run(stopped, puzzle, Options{Keep: keep}); err != nil || best.Score < given {
			t.Errorf("side %d: from %d to %d, %v", side, given, best.Score, err)
		}
	}
}

func TestImprovingReplacesWhatIsNotPinned(t *testing.T) {
	opts := briefly(500)
	opts.Start = []crozzle.Placement{
		across("CAB", 0, 0),
		down("CAD", 0, 0),
		across("UNLISTED", 4, 0),
		down("FIZZ", 3, 2),
	}
	best := mustRun(t, classic(5, 5, list("CAB CAD FIZZY DIZZY")), opts)
	if best.Score < 10+10+64 {
		t.Errorf("score %d with %v, want the two Zs crossed", best.Score, best.Placements)
	}
}

func wantKept(t *testing.T, best Best, keep []crozzle.Placement) {
	t.Helper()
	for _, kept := range keep {
		if !slices.Contains(best.Placements, kept) {
			t.Errorf("%v was not kept", kept)
		}
	}
}

func TestKeep(t *testing.T) {
	words := list("STONE TORN STAR TOP SPOON ROBIN NEST PART")
	for name, keep := range map[string][]crozzle.Placement{
		"one word":        {across("STONE", 2, 1)},
		"two groups":      {across("STONE", 0, 0), across("NEST", 4, 0)},
		"side by side":    {across("STAR", 2, 0), across("TOP", 3, 3)},
		"saved fragments": {across("STAR", 2, 0), across("TOP", 3, 3), down("RT", 2, 3)},
	} {
		t.Run(name, func(t *testing.T) {
			opts := briefly(300)
			opts.Keep = keep
			wantKept(t, mustRun(t, classic(7, 7, words), opts), keep[:min(2, len(keep))])
		})
	}
}

func TestKeptGroupsAreJoinedAcrossALargeGrid(t *testing.T) {
	puzzle := classic(40, 60, madeUpWords(3000, 4))
	words := puzzle.Words.All()
	opts := briefly(30000)
	opts.Keep = []crozzle.Placement{across(words[0], 1, 1), down(words[1], 25, 55), across(words[2], 38, 3)}
	wantKept(t, mustRun(t, puzzle, opts), opts.Keep)
}

func TestRefusals(t *testing.T) {
	type config = crozzle.Config
	keep := func(placements ...crozzle.Placement) []crozzle.Placement { return placements }
	for _, c := range []struct {
		name, words string
		change      func(*config)
		keep        []crozzle.Placement
		rule, says  string
	}{
		{
			name: "small grid", change: func(c *config) { c.Rows.Min = 7 },
			rule: "MINIMUM_NUMBER_OF_ROWS", says: "6 rows",
		},
		{
			name: "wide grid", change: func(c *config) { c.Columns.Max = 7 },
			rule: "MAXIMUM_NUMBER_OF_COLUMNS", says: "8 columns",
		},
		{name: "long words", words: "ELEPHANT ANTELOPE", rule: "MINIMUM_VERTICAL_WORDS", says: "fits in 6 rows"},
		{
			name: "too few words", change: func(c *config) { c.Words[0].Min = 6 },
			rule: "MINIMUM_HORIZONTAL_WORDS", says: "at most 5",
		},
		{name: "one word", words: "CAT", rule: "MINIMUM_HORIZONTAL_WORDS and MINIMUM_VERTICAL_WORDS", says: "only 1"},
		{
			name: "nothing shared", words: "CAT DOG",
			rule: "MINIMUM_INTERSECTIONS_IN_HORIZONTAL_WORDS", says: "in common",
		},
		{
			name: "crossings beyond length", change: func(c *config) { c.Crossings[1].Min = 6 },
			rule: "MINIMUM_INTERSECTIONS_IN_VERTICAL_WORDS", says: "5 letters",
		},
		{
			name: "crossings beyond words", change: func(c *config) { c.Crossings[0].Min, c.Words[1].Max = 3, 2 },
			rule: "MINIMUM_INTERSECTIONS_IN_HORIZONTAL_WORDS", says: "2 vertical words",
		},
		{
			name: "one-sided crossings", change: func(c *config) { c.Crossings[1] = crozzle.Range{} },
			rule: "MINIMUM_INTERSECTIONS_IN_HORIZONTAL_WORDS", says: "No vertical word",
		},
		{
			name: "many groups", change: func(c *config) { c.Groups = crozzle.Range{Min: 3, Max: 3} },
			rule: "MINIMUM_NUMBER_OF_GROUPS", says: "2 groups",
		},
		{
			name: "no groups", change: func(c *config) { c.Groups = crozzle.Range{} },
			rule: "MAXIMUM_NUMBER_OF_GROUPS", says: "1 group",
		},
		{
			name: "kept conflict", keep: keep(across("STAR", 0, 0), down("TORN", 0, 0)),
			rule: KeptWords, says: "does not fit",
		},
		{name: "kept over the edge", keep: keep(across("STAR", 0, 6)), rule: KeptWords, says: "edge"},
		{name: "kept stranger", keep: keep(across("MOON", 0, 0)), rule: KeptWords, says: "not in the word list"},
		{
			name: "kept twice", keep: keep(across("STAR", 0, 0), across("STAR", 2, 0)),
			rule: KeptWords, says: "only 1 time",
		},
		{
			name: "kept fragment", keep: keep(across("STAR", 0, 0), across("NEST", 1, 3)),
			rule: KeptWords, says: "RN (down",
		},
		{
			name: "kept too many", change: func(c *config) { c.Words[0].Max = 1 },
			keep: keep(across("STAR", 0, 0), across("NEST", 2, 0)), rule: KeptWords, says: "at most 1",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			puzzle := classic(6, 8, list("STONE TORN STAR NEST TOP"))
			if c.words != "" {
				puzzle.Words = list(c.words)
			}
			if c.change != nil {
				c.change(&puzzle.Config)
			}
			_, err := Run(t.Context(), puzzle, Options{Steps: 10, Keep: c.keep})
			refusal, ok := errors.AsType[*RuleError](err)
			if !ok || refusal.Rule != c.rule || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %v, want a refusal for %s that says %q", err, c.rule, c.says)
			}
		})
	}
}

func TestNotFound(t *testing.T) {
	// The words can cross, but not in a ring.
	puzzle := classic(8, 8, list("ABC CDE EFG GHI"))
	puzzle.Config.Crossings[0].Min, puzzle.Config.Crossings[1].Min = 2, 2
	if _, err := Run(t.Context(), puzzle, briefly(1)); !errors.Is(err, ErrNotFound) {
		t.Errorf("a brief search gave %v, want ErrNotFound", err)
	}
	_, err := Run(t.Context(), puzzle, briefly(100_000))
	if refusal, ok := errors.AsType[*RuleError](err); !ok || refusal.Rule != AllRules {
		t.Errorf("a search of every grid gave %v, want a refusal", err)
	}
}

func TestAWordThatCrossesNothingDoesNotHoldUpABriefSearch(t *testing.T) {
	puzzle := classic(9, 9, list("CAT DOG HEN PIG COW GOAT"))
	for seed := range uint64(200) {
		mustRun(t, puzzle, Options{Steps: 100, Threads: 1, Seed: seed})
	}
}

// A strategy may move on to another grid of the same standing after the last report but one.
func TestTheResultDoesNotDependOnWhenProgressIsReported(t *testing.T) {
	p, b := newProblem(classic(5, 5, list("CAT COW"))), newBudget(0, 1)
	search := newPatchwork(newLayout(p), b)
	r := reporter{puzzle: p.filled, budget: b, search: search}
	search.grid.set(p.pieces([]crozzle.Placement{across("CAT", 0, 0), down("COW", 0, 0)}))
	if err := r.report(false); err != nil {
		t.Fatal(err)
	}
	last := []crozzle.Placement{across("COW", 0, 0), down("CAT", 0, 0)}
	search.grid.set(p.pieces(last))
	done := make(chan struct{})
	close(done)
	if best, err := r.run(done); err != nil || !slices.Equal(best.Placements, last) {
		t.Errorf("got %v and %v, want %v", best.Placements, err, last)
	}
}
