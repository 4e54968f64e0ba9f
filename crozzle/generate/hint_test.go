package generate

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
)

func quickHint(t *testing.T, puzzle crozzle.Puzzle) (crozzle.Placement, error) {
	t.Helper()
	return hint(t.Context(), puzzle, newBudget(0, 200), Options{Threads: 1})
}

func TestHint(t *testing.T) {
	type grid = []crozzle.Placement
	for _, c := range []struct {
		name, words string
		placed      grid
		want        crozzle.Placement
	}{
		{"crosses the dearest letter", "MAZE ZOO ANT", grid{across("MAZE", 0, 0)}, down("ZOO", 0, 2)},
		{
			"completes touching letters", "CAT ONE TOE ZEN",
			grid{across("CAT", 0, 0), across("ONE", 1, 2)}, down("TOE", 0, 2),
		},
		{"works round a stranger", "ZOO", grid{across("MAZE", 0, 0)}, down("ZOO", 0, 2)},
		{"uses a lone letter", "ZEBRAS", grid{across("Z", 0, 4)}, down("ZEBRAS", 0, 4)},
		{
			"works round a hopeless pair", "MAZE EMU ZOO",
			grid{across("MAZE", 0, 0), across("EMU", 1, 3), across("ZIP", 3, 0)}, down("ZOO", 3, 0),
		},
		{"works round a conflict", "MAZE ZOO ANT", grid{across("MAZE", 0, 0), down("ANT", 0, 0)}, down("ZOO", 0, 2)},
	} {
		t.Run(c.name, func(t *testing.T) {
			puzzle := classic(6, 6, list(c.words))
			puzzle.Placements = c.placed
			if got, err := quickHint(t, puzzle); got != c.want || err != nil {
				t.Errorf("got %v, %v; want %v", got, err, c.want)
			}
		})
	}
}

func TestAHintLooksOnUntilItFindsRoom(t *testing.T) {
	// Only the last of the words, in the far corner, can be crossed.
	puzzle := classic(120, 120, list("ZOO"))
	for row := 0; row < 110; row += 2 {
		for column := 0; column < 115; column += 5 {
			puzzle.Placements = append(puzzle.Placements, across("AAAA", row, column))
		}
	}
	hopeless := puzzle
	puzzle.Placements = append(puzzle.Placements, across("MAZE", 116, 116))
	if got, err := hint(
		t.Context(),
		puzzle,
		newBudget(0, 1),
		Options{Threads: 1},
	); got != down("ZOO", 116, 118) ||
		err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := hint(t.Context(), hopeless, newBudget(0, 1), Options{Threads: 1}); !errors.Is(err, ErrNoMove) {
		t.Errorf("without that word: got %v, %v", got, err)
	}
}

// Whatever is on the grid, a hint adds a listed word that agrees with it.
func TestHintOnAnyGrid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle := drawPuzzle(t)
		puzzle.Placements = drawScatter(t, puzzle)
		next, err := hint(t.Context(), puzzle, newBudget(0, 30), Options{Threads: 1})
		if errors.Is(err, ErrNoMove) {
			return
		}
		before := crozzle.NewGrid(puzzle.Rows, puzzle.Columns, puzzle.Placements)
		after := crozzle.NewGrid(puzzle.Rows, puzzle.Columns, append(puzzle.Placements, next))
		if run, _ := after.RunAt(
			next.Start(),
			next.Direction,
		); err != nil || run.Placement != next ||
			!puzzle.Words.Contains(next.Word) {
			t.Fatalf("hint %v, %v, which makes the run %v", next, err, run.Placement)
		}
		if run, _ := before.RunAt(next.Start(), next.Direction); run.Placement == next {
			t.Fatalf("%v is there already", next)
		}
	})
}

func TestFollowingHintsEndsInAValidGrid(t *testing.T) {
	puzzle := classic(8, 10, madeUpWords(100, 5))
	for {
		next, err := quickHint(t, puzzle)
		if errors.Is(err, ErrNoMove) {
			break
		}
		if err != nil || slices.Contains(puzzle.Placements, next) {
			t.Fatalf("hint %v, %v", next, err)
		}
		puzzle.Placements = append(puzzle.Placements, next)
	}
	if r := crozzle.Check(puzzle); !r.Valid() || len(puzzle.Placements) < 10 {
		t.Errorf("%d words, with problems %v", len(puzzle.Placements), r.Problems)
	}
}
