package slide

import (
	"context"

	"puzzlebox/model"
	"puzzlebox/model/slide/internal/search"
)

// Solve returns the solution with the fewest steps that it finds in about the
// budget's time. It fails only if ctx ends first.
func (b Board) Solve(ctx context.Context, budget model.Budget) (model.Solution[Move], error) {
	path, optimal := search.Shortest(ctx, b.position(), budget.Time, budget.Threads)
	if err := ctx.Err(); err != nil {
		return model.Solution[Move]{}, err
	}
	return model.Solution[Move]{Moves: b.movesAlong(path), Optimal: optimal}, nil
}

// Provable reports whether a board of this size can be expected to have its
// shortest solution proven within seconds.
func (b Board) Provable() bool { return b.Size() <= search.LargestProvable }

// SolveOptimally returns a solution that is proven to have the fewest steps,
// however long that takes. It fails only if ctx ends first.
func (b Board) SolveOptimally(ctx context.Context) (model.Solution[Move], error) {
	path, ok := search.Optimal(ctx, b.position())
	if !ok {
		return model.Solution[Move]{}, ctx.Err()
	}
	return model.Solution[Move]{Moves: b.movesAlong(path), Optimal: true}, nil
}

func (b Board) position() search.Position {
	return search.Position{Size: b.Size(), Tiles: b.tiles, Gap: b.gap}
}

// movesAlong turns the gap's path into moves, joining steps where the rule allows.
func (b Board) movesAlong(path search.Path) []Move {
	var moves []Move
	for _, cell := range path {
		move, _ := b.MoveAt(int(cell))
		b.step(move.Direction)
		if last := len(moves) - 1; b.rule == Lines && last >= 0 && moves[last].Direction == move.Direction {
			moves[last].Tiles++
		} else {
			moves = append(moves, move)
		}
	}
	return moves
}
