package worksheet

import (
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

const farm = "horse, sheep, goose, tractor, stable, meadow, harvest, recieve, donkey, orchard"

func TestAChangedListKeepsItsGrid(t *testing.T) {
	// Whether a word can be added depends on the layout, so this one is fixed.
	const down = crozzle.Vertical
	old := crozzle.Puzzle{
		Rows:    9,
		Columns: 12,
		Config:  entries.Rules(list(farm)),
		Words:   entries.Words(list(farm)),
		Placements: []crozzle.Placement{
			{Word: "ORCHARD", Column: 3},
			{Word: "TRACTOR", Row: 2},
			{Word: "RECIEVE", Row: 4, Column: 5},
			{Word: "SHEEP", Row: 6, Column: 2},
			{Word: "GOOSE", Row: 7, Column: 7},
			{Word: "STABLE", Row: 1, Direction: down},
			{Word: "HARVEST", Row: 1, Column: 2, Direction: down},
			{Word: "HORSE", Column: 6, Direction: down},
			{Word: "MEADOW", Row: 3, Column: 9, Direction: down},
			{Word: "DONKEY", Column: 11, Direction: down},
		},
	}
	for _, text := range []string{
		strings.Replace(farm, "recieve", "receive", 1),
		strings.Replace(farm, "tractor", "trac-tor", 1),
		farm + ", hen",
		strings.Replace(farm, "goose, ", "", 1),
	} {
		mended := mend(t.Context(), old, list(text))
		// The whole grid may have moved, to make room.
		shifts := map[crozzle.Placement]int{}
		for _, w := range mended.Placements {
			for _, was := range old.Placements {
				if was.Word == w.Word && was.Direction == w.Direction {
					shifts[crozzle.Placement{Row: w.Row - was.Row, Column: w.Column - was.Column}]++
				}
			}
		}
		stayed := 0
		for _, n := range shifts {
			stayed = max(stayed, n)
		}
		if len(mended.Placements) != len(list(text)) || stayed < 7 || !crozzle.Check(mended).Valid() {
			t.Errorf("%s: %d placed, of which %d stayed", text, len(mended.Placements), stayed)
		}
	}
	other := list("apple, pear, plum")
	if fresh := must(Rearrange(t.Context(), old, other, Settings{}, briefly)); len(fresh.Placements) != 3 {
		t.Errorf("another list was arranged as %v", fresh.Placements)
	}
}

func TestAnotherLayoutDiffersEvenFromTheSameSeed(t *testing.T) {
	old := must(Arrange(t.Context(), list(farm), Settings{}, 0, 0, briefly))
	other := must(Another(t.Context(), old, list(farm), Settings{}, briefly))
	if slices.Equal(old.Placements, other.Placements) || len(other.Placements) != len(old.Placements) ||
		!crozzle.Check(other).Valid() {
		t.Errorf("%v, then %v", old.Placements, other.Placements)
	}
}

func TestAGridIsKeptWhenAWordLeavesTwoLettersTouching(t *testing.T) {
	before := list("goose, stable, hen, horse")
	old := crozzle.Puzzle{
		Rows:    5,
		Columns: 12,
		Config:  entries.Rules(before),
		Words:   entries.Words(before),
		Placements: []crozzle.Placement{
			{Word: "STABLE", Row: 3, Column: 6},
			{Word: "HORSE", Row: 4, Column: 2},
			{Word: "GOOSE", Column: 6, Direction: crozzle.Vertical},
			{Word: "HEN", Row: 2, Column: 11, Direction: crozzle.Vertical},
		},
	}
	mended := mend(t.Context(), old, list("stable, hen, horse"))
	if result := crozzle.Check(mended); !result.Valid() || len(mended.Placements) != 3 {
		t.Errorf("got %q", result.Lines())
	}
}

func TestAWordThatWasLeftOutIsPlacedOnceItCanBeJoined(t *testing.T) {
	old := must(Arrange(t.Context(), list(farm+", buzz"), Settings{}, 0, 0, briefly))
	for _, text := range []string{"fjfj", "fjfj, fern"} {
		longer := list(farm + ", buzz, " + text)
		old = must(Rearrange(t.Context(), old, longer, Settings{}, briefly))
		if want := map[string]int{"fjfj": 1}[text]; len(longer)-len(old.Placements) != want {
			t.Errorf("with %s, %d of %d are placed", text, len(old.Placements), len(longer))
		}
	}
}
