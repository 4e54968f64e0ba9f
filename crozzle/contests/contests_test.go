package contests

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
)

func TestEachTargetIsTheScoreOfAValidGrid(t *testing.T) {
	for _, contest := range All() {
		t.Run(contest.ID, func(t *testing.T) {
			best, err := contest.Best()
			if err != nil {
				t.Fatal(err)
			}
			if !best.Valid() || best.Score.Total() != contest.Target {
				t.Errorf("scores %d, want %d; problems: %v", best.Score.Total(), contest.Target, best.Problems)
			}
		})
	}
}

func TestEachPuzzleIsEmptyAndAsDescribed(t *testing.T) {
	for _, contest := range All() {
		t.Run(contest.ID, func(t *testing.T) {
			puzzle, err := contest.Puzzle()
			if err != nil {
				t.Fatal(err)
			}
			if puzzle.Rows != contest.Rows || puzzle.Columns != contest.Columns || len(puzzle.Placements) != 0 {
				t.Errorf("%d×%d with %d words placed", puzzle.Rows, puzzle.Columns, len(puzzle.Placements))
			}
			if diff := cmp.Diff(crozzle.Classic(), puzzle.Config); diff != "" {
				t.Errorf("rules.txt is not the classic rules (-want +got):\n%s", diff)
			}
			checkWords(t, puzzle)
		})
	}
}

func checkWords(t *testing.T, puzzle crozzle.Puzzle) {
	t.Helper()
	var short, withZ int
	for _, word := range puzzle.Words.All() {
		if len(word) > puzzle.Columns {
			t.Errorf("%s cannot fit", word)
		}
		if len(word) <= 6 {
			short++
		}
		if strings.Contains(word, "Z") {
			withZ++
		}
	}
	if count := puzzle.Words.Len(); count < 90 || count > 130 || short < count/2 || withZ < 3 {
		t.Errorf("%d words, %d short, %d with Z; want 90 to 130, half of them short, 3 with Z", count, short, withZ)
	}
}

func TestAllListsEveryEmbeddedContest(t *testing.T) {
	lists, err := fs.Glob(files, "files/*-words.txt")
	if err != nil || len(lists) != len(All()) || len(lists) < 12 {
		t.Errorf("%d word lists for %d contests: %v", len(lists), len(All()), err)
	}
	for _, contest := range All() {
		if found, ok := Find(contest.ID); !ok || found != contest {
			t.Errorf("Find(%q) = %v, %t", contest.ID, found, ok)
		}
	}
}

func TestAnUnknownContestIsRefused(t *testing.T) {
	if found, ok := Find("nothing"); ok {
		t.Errorf("found %v", found)
	}
	if _, err := (Contest{ID: "nothing"}).Puzzle(); err == nil {
		t.Error("it has a puzzle")
	}
}

func TestMedalsNeedTheirWholeShare(t *testing.T) {
	contest := Contest{Target: 1001}
	for score, want := range map[int]string{
		0: "No medal", 300: "No medal",
		301: "Bronze", 700: "Bronze",
		701: "Silver", 850: "Silver",
		851: "Gold", 2000: "Gold",
	} {
		if got := contest.Medal(score).String(); got != want {
			t.Errorf("%d earns %s, want %s", score, got, want)
		}
	}
}

func BenchmarkPuzzle(b *testing.B) {
	contest := All()[0]
	for b.Loop() {
		if _, err := contest.Puzzle(); err != nil {
			b.Fatal(err)
		}
	}
}
