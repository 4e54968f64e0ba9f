package slide

import (
	"context"
	"math/rand/v2"

	"puzzlebox/model"
	"puzzlebox/model/slide/internal/search"
)

// Deal describes a new game.
type Deal struct {
	Size int // out of range, it is taken as the nearest size
	Rule Rule
	// GapLast starts the gap at the bottom right.
	GapLast bool
}

// Shuffle returns a board that is solvable and far from solved. All such boards are equally likely.
func (d Deal) Shuffle(rng *rand.Rand) Board {
	for {
		board := Ordered(d.Size, d.Rule)
		board.permute(rng)
		if d.GapLast {
			board.parkGap()
		}
		if board.solvable() && board.wellShuffled() {
			return board
		}
	}
}

// wellShuffled rules out a board so nearly solved that its record could never
// be beaten. No 2×2 board is far from solved, so any of those will do.
func (b Board) wellShuffled() bool {
	return !b.Solved() && (b.Size() == MinSize || b.position().Distance() >= b.Cells())
}

func (b *Board) permute(rng *rand.Rand) {
	for cell, tile := range rng.Perm(b.Cells()) {
		b.tiles[cell] = uint8(tile)
		if tile == Gap {
			b.gap = uint8(cell)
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

// grade is a size of board and an exact par. The par must be even, since the gap ends where it began. It must not be
// much above the tiles' usual distance from home in a full shuffle, or no walk would reach it.
type grade struct{ size, par int }

// deal returns a game of exactly that par, with the gap at the bottom right.
func (g grade) deal(rng *rand.Rand, rule Rule) Game {
	for {
		w := walk{Board: Ordered(g.size, rule), rng: rng, budget: 8 * g.par, outwards: g.size > 3}
		reached := w.extend(g.par, Up) // no tile of a solved board can go up, so this bars no step
		if reached && w.shortest() {
			return model.NewGameWithPar(w.Board, w.movesAlong(w.wayBack))
		}
	}
}

// walk leads from the solved board to a deal, by a depth-first search in random order.
type walk struct {
	Board
	rng *rand.Rand
	// budget is the steps left to try. Starting again is quicker than backing out of a long dead end.
	budget int
	// outwards allows only steps that take a tile further from home. No solution
	// is shorter than the tiles' distances, so the way back needs no search to prove
	// it optimal. At 3×3 such walks are too few, and a search is quick.
	outwards bool
	// wayBack is the gap's path to the solved board.
	wayBack []uint8
}

// extend takes so many more steps, and reports whether they can end with the gap at the bottom right. The first
// step may not be in the direction back, which would undo the one before.
func (w *walk) extend(steps int, back Direction) bool {
	if w.room(Up)+w.room(Left) > steps || w.budget == 0 {
		return false
	}
	if steps == 0 {
		return true
	}
	w.budget--
	gap, order := w.gap, [...]Direction{Up, Down, Left, Right}
	w.rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for _, d := range order {
		if d == back || w.room(d) == 0 || w.outwards && !w.leadsOut(d) {
			continue
		}
		w.step(d)
		reached := w.extend(steps-1, d.Opposite())
		if reached {
			w.wayBack = append(w.wayBack, gap)
			return true
		}
		w.step(d.Opposite())
	}
	return false
}

// leadsOut reports whether a step takes its tile further from home.
func (w *walk) leadsOut(d Direction) bool {
	cell := int(w.gap) - w.stride(d)
	rowsOut, colsOut := w.offset(int(w.tiles[cell])-1, cell)
	rows, cols := d.Offset()
	return rows*rowsOut+cols*colsOut >= 0
}

func (w *walk) shortest() bool {
	if w.outwards {
		return true
	}
	path, _ := search.Optimal(context.Background(), w.position())
	return len(path) == len(w.wayBack)
}
