package slide_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

// breadthFirst returns the boards nearest to the goal, at least count of them
// if there are so many, in order and with their fewest steps.
func breadthFirst(size, count int) (boards []slide.Board, fewest map[slide.Board]int) {
	boards = []slide.Board{slide.Ordered(size, slide.Lines)}
	fewest = map[slide.Board]int{boards[0]: 0}
	for i := 0; i < len(boards) && len(boards) < count; i++ {
		for direction := range slide.Right + 1 {
			next, _ := boards[i].Apply(slide.Move{Direction: direction, Tiles: 1})
			if _, seen := fewest[next]; !seen {
				fewest[next] = fewest[boards[i]] + 1
				boards = append(boards, next)
			}
		}
	}
	return boards, fewest
}

func TestProvenSolutionsAgreeWithBruteForce(t *testing.T) {
	for size, count := range map[int]int{2: 12, 3: 181_440, 4: 30_000, 7: 10_000} {
		boards, fewest := breadthFirst(size, count)
		for i := len(boards) - 1; i >= 0; i -= 1 + count/100 {
			board := boards[i]
			if got := boardtest.Solve(t, board, time.Minute); !got.Optimal || got.Steps() != fewest[board] {
				t.Fatalf("%v: %d steps (proven: %t), want %d", board, got.Steps(), got.Optimal, fewest[board])
			}
		}
	}
}

func TestKorfsBoardsAreSolvedOptimally(t *testing.T) {
	boards, optimal := published(t, "korf100.txt")
	for i, board := range boards {
		solution, err := board.SolveOptimally(t.Context())
		if err == nil {
			_, err = model.NewPlan(board, solution)
		}
		if err != nil || solution.Steps() != optimal[i] {
			t.Errorf("board %d: %d steps, %v; want %d", i+1, solution.Steps(), err, optimal[i])
		}
	}
}

func TestHintsWinFromAnyPositionInAnyTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := model.NewGame(anyBoard(t))
		limit := time.Duration(rapid.IntRange(0, 12).Draw(t, "limit")) * time.Millisecond
		if plan, err := model.Search(context.Background(), game.First(), model.Budget{Time: 0}); err == nil {
			game.Adopt(plan)
		}
		for _, cell := range rapid.SliceOf(rapid.IntRange(0, game.Board().Cells()-1)).Draw(t, "clicks") {
			if move, ok := game.Board().MoveAt(cell); ok {
				_ = game.Do(move) // refused only after a lucky win
			}
		}
		boardtest.WinByHints(t, &game, limit)
	})
}

func TestASolutionShiftsWholeLinesOnlyWhereTheRuleAllows(t *testing.T) {
	for rule, moves := range map[slide.Rule]int{slide.Lines: 2, slide.Adjacent: 4} {
		got := boardtest.Solve(t, parse(t, "0 1 2 4 5 3 7 8 6", rule), time.Minute)
		if len(got.Moves) != moves || got.Steps() != 4 {
			t.Errorf("%s: got %v, want 4 steps in %d moves", rule, got.Moves, moves)
		}
	}
}

func TestAnUnprovenSolutionIsNotCalledOptimal(t *testing.T) {
	board := shuffled(6, 1)[0]
	if got := boardtest.Solve(t, board, 10*time.Millisecond); got.Optimal {
		t.Errorf("%d steps are called optimal", got.Steps())
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if _, err := board.SolveOptimally(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestSolvingStopsWhenCancelled(t *testing.T) { boardtest.CheckCancel(t, shuffled(10, 1)[0]) }
