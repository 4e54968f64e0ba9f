package corners

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
)

func scramble(rng *rand.Rand, grid Grid, moves int) Board {
	board := Board{grid: grid, level: MinLevel}
	for range moves {
		board.toggle(randomMove(rng, grid))
	}
	return board
}

// bruteForce returns the fewest moves for every board on a grid, by a search
// that knows nothing of the lattice.
func bruteForce(grid Grid) map[Board]int {
	var moves []Move
	for a := range grid.Rows * grid.Cols {
		for b := range a {
			move, err := Span(Square{a / grid.Cols, a % grid.Cols}, Square{b / grid.Cols, b % grid.Cols})
			if err == nil && a%grid.Cols > b%grid.Cols {
				moves = append(moves, move)
			}
		}
	}
	blue := Board{grid: grid}
	red, _ := blue.Apply(Move{Bottom: grid.Rows - 1, Right: grid.Cols - 1})
	fewest := map[Board]int{blue: 0, red: 0}
	for queue := []Board{blue, red}; len(queue) > 0; queue = queue[1:] {
		for _, move := range moves {
			next, _ := queue[0].Apply(move)
			if _, seen := fewest[next]; !seen {
				fewest[next] = fewest[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return fewest
}

func TestParAgreesWithBruteForce(t *testing.T) {
	for grid, every := range map[Grid]int{{3, 3}: 1, {4, 3}: 5, {3, 5}: 101, {4, 4}: 101} {
		fewest := bruteForce(grid)
		if len(fewest) != 1<<(grid.Rows*grid.Cols) {
			t.Errorf("only %d boards on %v can be solved", len(fewest), grid)
		}
		for squares := 0; squares < len(fewest); squares += every {
			board := Board{grid: grid}
			for row := range grid.Rows {
				board.red[row] = uint16(squares >> (row * grid.Cols) % (1 << grid.Cols))
			}
			if got := boardtest.Solve(t, board, time.Minute); !got.Optimal || got.Steps() != fewest[board] {
				t.Fatalf("%s: got %+v, want %d moves", board.ID(), got, fewest[board])
			}
			// The beam's answer is usually right already, so check the proof without it.
			exact := solver{grid: grid, goals: board.goals(), best: make([]rectangle, 100)}
			if exact.prove(t.Context()); len(exact.best) != fewest[board] {
				t.Fatalf("%s: the proof gives %d moves, want %d", board.ID(), len(exact.best), fewest[board])
			}
		}
	}
}

func TestHintsWinFromAnyPositionInAnyTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, rng := model.NewGame(anyDeal(t)), boardtest.Random(t)
		for range rapid.IntRange(0, 60).Draw(t, "moves") {
			_ = game.Do(randomMove(rng, game.Board().Grid())) // refused only after a lucky win
		}
		boardtest.WinByHints(t, &game, time.Duration(rapid.IntRange(0, 3).Draw(t, "limit"))*time.Millisecond)
	})
}

func TestAnUnprovenSolutionIsNotCalledOptimal(t *testing.T) {
	if got := boardtest.Solve(t, scramble(boardtest.Seeded(1), Large, 300), time.Millisecond); got.Optimal {
		t.Errorf("%d moves are called optimal", got.Steps())
	}
}

func TestSolvingStopsWhenCancelled(t *testing.T) {
	boardtest.CheckCancel(t, scramble(boardtest.Seeded(1), Large, 300))
}

func BenchmarkNewGames(b *testing.B) {
	for _, grid := range []Grid{Small, Large} {
		b.Run(grid.String(), func(b *testing.B) {
			rng, boards := boardtest.Seeded(2027), make([]Board, 20_000)
			for i := range boards {
				boards[i] = Deal(rng, grid, MaxLevel).First()
			}
			boardtest.Measure(b, boards, model.ParTime)
		})
	}
}

func BenchmarkScrambled(b *testing.B) {
	for _, grid := range []Grid{Small, Large} {
		for _, moves := range []int{10, 20, 300} {
			b.Run(fmt.Sprintf("%v/%d", grid, moves), func(b *testing.B) {
				rng, boards := boardtest.Seeded(2027), make([]Board, 20)
				for i := range boards {
					boards[i] = scramble(rng, grid, moves)
				}
				boardtest.Measure(b, boards, model.HintTime)
			})
		}
	}
}
