package corners

import (
	"context"
	"math/rand/v2"

	"puzzlebox/model"
)

// Deal starts from all blue and toggles one random rectangle for each level.
// It deals again until no fewer moves can win, so par equals the level. The
// grid is [Small] or [Large], and a level out of range is taken as the nearest one.
func Deal(rng *rand.Rand, grid Grid, level int) Game {
	rectangles := make([]Move, min(max(level, MinLevel), MaxLevel))
	for {
		board := Board{grid: grid, level: len(rectangles)}
		for i := range rectangles {
			rectangles[i] = randomMove(rng, grid)
			board.toggle(rectangles[i])
		}
		if board.needsItsLevel() {
			return model.NewGameWithPar(board, rectangles)
		}
	}
}

func randomMove(rng *rand.Rand, grid Grid) Move {
	square := func() Square { return Square{rng.IntN(grid.Rows), rng.IntN(grid.Cols)} }
	for {
		if move, err := Span(square(), square()); err == nil {
			return move
		}
	}
}

// needsItsLevel reports whether the board can't be won in fewer moves than its
// level. The search has no time limit, so it gives the same answer on any machine.
func (b Board) needsItsLevel() bool {
	s := solver{grid: b.grid}
	for _, goal := range b.goals() {
		if _, found := s.clear(context.Background(), &goal, b.level-1); found {
			return false
		}
	}
	return true
}

// NextLevel returns the level that a win at par leads on to, if there is one.
func NextLevel(game Game) (level int, ok bool) {
	level = game.First().Level() + 1
	return level, game.WonAtPar() && level <= MaxLevel
}
