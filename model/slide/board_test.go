package slide_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

func parse(t rapid.TB, tiles string, rule slide.Rule) slide.Board {
	t.Helper()
	board, err := slide.ParseTiles(tiles, rule)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func anyDeal(t *rapid.T) slide.Deal {
	return slide.Deal{
		Size:    rapid.IntRange(slide.MinSize, slide.MaxSize).Draw(t, "size"),
		Rule:    rapid.SampledFrom([]slide.Rule{slide.Lines, slide.Adjacent}).Draw(t, "rule"),
		GapLast: rapid.Bool().Draw(t, "gap last"),
	}
}

func anyBoard(t *rapid.T) slide.Board { return anyDeal(t).Shuffle(boardtest.Random(t)) }

func TestAClickMovesWhatTheRuleAllows(t *testing.T) {
	const start = "1 2 3 4 5 6 7 8 0"
	for _, test := range []struct {
		rule  slide.Rule
		cell  int
		moved []int
		want  string
	}{
		{slide.Lines, 6, []int{7, 6}, "1 2 3 4 5 6 0 7 8"},
		{slide.Lines, 2, []int{5, 2}, "1 2 0 4 5 3 7 8 6"},
		{slide.Lines, 7, []int{7}, "1 2 3 4 5 6 7 0 8"},
		{slide.Lines, 4, nil, start},
		{slide.Lines, 8, nil, start},
		{slide.Lines, 11, nil, start},
		{slide.Lines, -1, nil, start},
		{slide.Adjacent, 5, []int{5}, "1 2 3 4 5 0 7 8 6"},
		{slide.Adjacent, 6, nil, start},
	} {
		board := parse(t, start, test.rule)
		move, ok := board.MoveAt(test.cell)
		after, err := board.Apply(move)
		if ok != (test.moved != nil) || ok != (err == nil) ||
			after.String() != test.want || !slices.Equal(board.Moved(move), test.moved) {
			t.Errorf("%s, cell %d: moved %v to give %v (%v), want %v and %s",
				test.rule, test.cell, board.Moved(move), after, err, test.moved, test.want)
		}
		if back, _ := after.Apply(move.Reverse()); ok && back != board {
			t.Errorf("%s, cell %d: the reverse move gives %v", test.rule, test.cell, back)
		}
	}
}

func TestEveryShuffleIsSolvableAndUnsolved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		deal := anyDeal(t)
		board := deal.Shuffle(boardtest.Random(t))
		if board.Solved() || board.Size() != deal.Size || deal.GapLast && board.GapCell() != board.Cells()-1 {
			t.Fatalf("dealt %v", board)
		}
		boardtest.Solve(t, board, 0)
	})
}

func TestShufflesReachEveryUnsolvedBoard(t *testing.T) {
	rng, seen := boardtest.Seeded(1), map[slide.Board]bool{}
	for range 500 {
		seen[slide.Deal{Size: 2, Rule: slide.Lines}.Shuffle(rng)] = true
	}
	if len(seen) != 11 {
		t.Errorf("dealt %d different 2×2 boards, want 11", len(seen))
	}
}

func TestSwappingTwoTilesMakesABoardUnsolvable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		tiles := make([]int, board.Cells())
		for cell := range tiles {
			tiles[cell] = board.Tile(cell)
		}
		one, two := slices.Index(tiles, 1), slices.Index(tiles, 2)
		tiles[one], tiles[two] = 2, 1
		if _, err := slide.New(tiles, slide.Lines); !errors.Is(err, slide.ErrUnsolvable) {
			t.Fatalf("%v: got %v", tiles, err)
		}
	})
}

func TestMovesAreUndoneAndSurviveASave(t *testing.T) {
	anyMove := rapid.Custom(func(t *rapid.T) slide.Move {
		return slide.Move{
			Direction: slide.Direction(rapid.IntRange(0, 4).Draw(t, "direction")),
			Tiles:     rapid.IntRange(0, 10).Draw(t, "tiles"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		boardtest.CheckHistory(t, anyBoard(t), rapid.SliceOfN(anyMove, 10, 80).Draw(t, "moves"))
	})
}

func TestScoreFallsWithMovesAndTime(t *testing.T) {
	board := parse(t, "0 1 2 4 5 3 7 8 6", slide.Adjacent) // four tiles are one step from home
	for _, test := range []struct {
		moves   int
		elapsed time.Duration
		want    int
	}{
		{4, 4 * time.Second, 400},
		{12, 4 * time.Second, 200},
		{4, 12 * time.Second, 200},
		{4, 100 * time.Hour, 1},
	} {
		if got := slide.Score(board, test.moves, test.elapsed); got != test.want {
			t.Errorf("%d moves in %v score %d, want %d", test.moves, test.elapsed, got, test.want)
		}
	}
}
