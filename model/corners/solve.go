package corners

import (
	"context"
	"time"

	"puzzlebox/model"
)

// Solve returns the fewest moves it finds, in about the time given, that make
// the board one colour. It fails only if ctx ends first.
func (b Board) Solve(ctx context.Context, limit time.Duration) (model.Solution[Move], error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	goals := b.goals()
	for moves := 0; timed.Err() == nil; moves++ {
		for _, goal := range goals {
			if found, ok := (exactSearch{timed, b.grid}).clear(&goal, moves); ok {
				return solution(found, true), nil
			}
		}
	}
	return solution(goals[0].sweep(b.grid), false), ctx.Err()
}

func solution(rectangles []rectangle, optimal bool) model.Solution[Move] {
	moves := make([]Move, len(rectangles))
	for i, r := range rectangles {
		moves[i] = r.move()
	}
	return model.Solution[Move]{Moves: moves, Optimal: optimal}
}
