package slide

import "math/rand/v2"

// Deal describes a new game.
type Deal struct {
	Size int // out of range, it is taken as the nearest size
	Rule Rule
	// GapLast starts the gap at the bottom right.
	GapLast bool
	// Depth is the number of random steps to take from the solved board, before
	// any that bring the gap back. At 0, every solvable board is equally likely.
	Depth int
}

// Shuffle returns a board that is solvable and not solved.
func (d Deal) Shuffle(rng *rand.Rand) Board {
	for extra := 0; ; extra++ {
		board := Ordered(d.Size, d.Rule)
		if d.Depth > 0 {
			// Some walks always come back solved, as all of twelve steps do at 2×2.
			board.wander(rng, d.Depth+extra)
		} else {
			board.permute(rng)
		}
		if d.GapLast {
			board.parkGap()
		}
		if board.solvable() && !board.Solved() {
			return board
		}
	}
}

func (b *Board) permute(rng *rand.Rand) {
	for cell, tile := range rng.Perm(b.Cells()) {
		b.tiles[cell] = uint8(tile)
		if tile == Gap {
			b.gap = uint8(cell)
		}
	}
}

// wander takes random steps, none of which undoes the one before.
func (b *Board) wander(rng *rand.Rand, steps int) {
	back := Up // there is no room that way on a solved board
	for steps > 0 {
		if d := Direction(rng.IntN(len(directionLetters))); d != back && b.room(d) > 0 {
			b.step(d)
			back = d.Opposite()
			steps--
		}
	}
}

// parkGap slides the gap to the bottom right.
func (b *Board) parkGap() {
	for _, d := range []Direction{Up, Left} {
		for b.room(d) > 0 {
			b.step(d)
		}
	}
}
