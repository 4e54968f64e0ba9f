package worksheet

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
)

// crossedPairs names each two words that cross.
func crossedPairs(p crozzle.Puzzle) (pairs []string) {
	for _, a := range p.Placements {
		for _, b := range p.Placements {
			for cell := range a.Letters() {
				if a.Word < b.Word && b.Covers(cell) {
					pairs = append(pairs, a.Word+" "+b.Word)
				}
			}
		}
	}
	return pairs
}

func TestVersionsShareAtMostAThirdOfTheirCrossings(t *testing.T) {
	for _, n := range []int{7, 8, 10, 12, 16, 20, 30} {
		versions := versionsOf(t, list(sample("thirty"))[:n], Settings{Versions: 4}, briefly)
		if len(versions) != 4 {
			t.Fatalf("%d versions", len(versions))
		}
		for i, v := range versions {
			if result := crozzle.Check(v); !result.Valid() || result.Grid.Groups != 1 || len(v.Placements) != n {
				t.Errorf("%d entries: version %d has %d, and the faults %v", n, i, len(v.Placements), result.Problems)
			}
			for j, other := range versions[:i] {
				own, others := crossedPairs(v), crossedPairs(other)
				unshared := func(p string) bool { return !slices.Contains(others, p) }
				shared := slices.DeleteFunc(slices.Clone(own), unshared)
				if 3*len(shared) > min(len(own), len(others)) {
					t.Errorf("%d entries: versions %d and %d share %v", n, j, i, shared)
				}
			}
		}
	}
}

func TestVersionsKeepThoseSoFarAndTheSizeAskedFor(t *testing.T) {
	list := list(sample("thirty"))[:8]
	first := must(Arrange(t.Context(), list, Settings{}, 11, 12, briefly))
	three := must(ArrangeVersions(t.Context(), []crozzle.Puzzle{first}, list, Settings{Versions: 3}, 11, 12, briefly))
	for i, v := range three {
		if v.Rows > 11 || v.Columns > 12 {
			t.Errorf("version %d is %d×%d", i, v.Rows, v.Columns)
		}
	}
	two := must(ArrangeVersions(t.Context(), three, list, Settings{Versions: 2}, 0, 0, briefly))
	if len(two) != 2 || !slices.Equal(two[0].Placements, first.Placements) ||
		!slices.Equal(two[1].Placements, three[1].Placements) {
		t.Errorf("%d versions, or not the first two", len(two))
	}
}

func TestAListWithOneCrossingStillHasItsVersions(t *testing.T) {
	if s := arranged(t, "cat, cow", Settings{Versions: 3}); len(s.Layout().Pages) != 6 || len(s.Unplaced()) > 0 {
		t.Error(s.Summary())
	}
}

func TestASeedAndStepsGiveOneGridWheneverProgressIsReported(t *testing.T) {
	list := list(sample("thirty"))
	search := generate.Options{Steps: 2000, Seed: 25, Threads: 1}
	want := must(Arrange(t.Context(), list, Settings{}, 0, 0, search))
	// A listener that waits for the search to end hears of few of its improvements, as on a busy machine.
	search.Progress = func(generate.Best) { must(Arrange(t.Context(), list, Settings{}, 0, 0, briefly)) }
	got := must(Arrange(t.Context(), list, Settings{}, 0, 0, search))
	if diff := cmp.Diff(want.Placements, got.Placements); diff != "" {
		t.Error(diff)
	}
}
