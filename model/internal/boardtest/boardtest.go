// Package boardtest checks what every board game promises, whatever its rules.
package boardtest

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model"
)

// Seeded returns a source of random numbers that is the same on every run.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Random returns a source of random numbers with a seed that rapid chooses.
func Random(t *rapid.T) *rand.Rand { return Seeded(rapid.Uint64().Draw(t, "seed")) }

// Solve solves a board and replays the solution.
func Solve[B model.Board[B, M], M model.Move](t rapid.TB, board B, limit time.Duration) model.Solution[M] {
	t.Helper()
	solution, err := board.Solve(context.Background(), model.Budget{Time: limit})
	if err == nil {
		_, err = model.NewPlan(board, solution)
	}
	if err != nil {
		t.Fatalf("solving %s: %v", board.ID(), err)
	}
	return solution
}

// Reload saves a game and loads it again.
func Reload[B model.Board[B, M], M model.Move](t rapid.TB, game model.Game[B, M]) (loaded model.Game[B, M]) {
	t.Helper()
	data, err := json.Marshal(game)
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	if err != nil {
		t.Fatalf("reloading %s: %v", data, err)
	}
	return loaded
}

// CheckHistory plays those of the moves that are legal and do not win, undoes
// some, and checks that the game, once saved and loaded, passes through every
// position again in both directions.
func CheckHistory[B model.Board[B, M], M model.Move](t *rapid.T, first B, moves []M) {
	game := model.NewGame(first)
	seen := []model.Game[B, M]{game}
	for _, move := range moves {
		next := game
		err := next.Do(move)
		if err == nil && !next.Won() {
			game = next
			seen = append(seen, game)
		}
	}
	for range rapid.IntRange(0, game.Moves()).Draw(t, "undos") {
		game.Undo()
	}
	cursor := game.Moves()
	game = Reload(t, game)
	expect := func(moves int) {
		if want := seen[moves]; game.Board() != want.Board() || game.Steps() != want.Steps() || game.Moves() != moves {
			t.Fatalf("at move %d: got %s after %d steps, want %s after %d",
				moves, game.Board().ID(), game.Steps(), want.Board().ID(), want.Steps())
		}
	}
	for expect(cursor); cursor < len(seen)-1; expect(cursor) {
		game.Redo()
		cursor++
	}
	for ; cursor > 0; expect(cursor) {
		game.Undo()
		cursor--
	}
	if game.CanUndo() || game.Board() != first {
		t.Fatal("undoing every move did not restore the start")
	}
}

// WinByHints plays hints until the game is won, and fails if a position comes twice.
func WinByHints[B model.Board[B, M], M model.Move](t rapid.TB, game *model.Game[B, M], limit time.Duration) {
	t.Helper()
	for seen := map[B]bool{}; !game.Won(); {
		move, ok := game.Hint()
		if !ok {
			plan, err := model.Search(context.Background(), game.Board(), model.Budget{Time: limit})
			if err != nil {
				t.Fatal(err)
			}
			game.Adopt(plan)
			move, _ = game.Hint()
		}
		if seen[game.Board()] {
			t.Fatalf("hints led back to %s", game.Board().ID())
		}
		seen[game.Board()] = true
		if err := game.Do(move); err != nil {
			t.Fatalf("the hint %v is refused: %v", move, err)
		}
	}
}

// CheckCancel checks that a search with hours to spare ends with its context.
func CheckCancel[B model.Board[B, M], M model.Move](t *testing.T, hard B) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	ample := model.Budget{Time: 10 * time.Hour}
	if _, err := model.Search(ctx, hard, ample); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}

// SampleSave returns the package's sample of the first format of saved game.
func SampleSave(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/game-v1.json")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// CheckSave checks that data is either refused, or is a game that can be
// played, hinted at and saved again.
func CheckSave[B model.Board[B, M], M model.Move](t *testing.T, data []byte) {
	t.Helper()
	var game model.Game[B, M]
	err := game.UnmarshalJSON(data)
	if err != nil {
		return
	}
	if again := Reload(t, game); again.Board() != game.Board() || again.Steps() != game.Steps() {
		t.Fatalf("%s changed on being saved again", data)
	}
	game.Restart()
	WinByHints(t, &game, 0)
}

// Measure solves every board and replays every solution. It reports their mean
// length, the share proven optimal and the longest time, and returns them.
func Measure[B model.Board[B, M], M model.Move](b *testing.B, boards []B, limit time.Duration) []model.Solution[M] {
	b.Helper()
	solutions := make([]model.Solution[M], len(boards))
	var slowest time.Duration
	for b.Loop() {
		for i, board := range boards {
			began := time.Now()
			solutions[i] = Solve(b, board, limit)
			slowest = max(slowest, time.Since(began))
		}
	}
	var steps, proven float64
	for _, solution := range solutions {
		steps += float64(solution.Steps())
		if solution.Optimal {
			proven++
		}
	}
	b.ReportMetric(steps/float64(len(boards)), "mean-steps")
	b.ReportMetric(100*proven/float64(len(boards)), "%proven")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	return solutions
}
