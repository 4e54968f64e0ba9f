// Package fillin finds the letters that a fill-in puzzle must give away to have only one solution.
//
// Each other solution differs from the key in some squares, and one of those must be given. So the
// starters are the fewest squares that meet every such difference. Differences are collected as they
// are found: the fewest squares that meet those known are a lower bound, and the answer once no
// other solution survives them.
package fillin

import (
	"slices"

	"puzzlebox/crozzle"
)

// Budgets, in words looked at.
const (
	proofBudget = 300_000    // for one slot
	totalBudget = 40_000_000 // after which the best so far will do
)

// mostSolved is the most words given to the solver, whose memory grows with their square.
const mostSolved = 2000

// Starters returns squares whose letters leave one way to fit the words into their slots. That is
// always proven; fewest is whether it is also proven that no smaller set would do.
func Starters(words []crozzle.Placement) (cells []crozzle.Cell, fewest bool) {
	if len(words) > mostSolved {
		return inOrder(words), false
	}
	f := finder{solver: newSolver(words)}
	f.empty = f.start()
	f.addSwaps()
	var best []int
	for round := 0; round == 0 || !fewest && f.work < totalBudget; round++ {
		known := len(f.rivals)
		bound, exact := smallestCover(f.rivals, &f.work)
		if starters := f.complete(bound); round == 0 || len(starters) < len(best) {
			best = starters
		}
		fewest = exact && len(best) == len(bound)
		if len(f.rivals) == known {
			break
		}
	}
	for i := len(best) - 1; i >= 0 && !fewest && f.work < 2*totalBudget; i-- {
		fewer := slices.Delete(slices.Clone(best), i, i+1)
		if meetsAll(fewer, f.rivals) && f.unique(fewer) {
			best = fewer
		}
	}
	slices.Sort(best)
	for _, square := range best {
		cells = append(cells, f.squares[square])
	}
	return cells, fewest
}

type finder struct {
	*solver
	empty state
	// rivals holds, for each other solution that is known, the squares in which it differs.
	rivals [][]int
}

// addSwaps finds the commonest other solutions: two words that can change places.
func (f *finder) addSwaps() {
	crossed := func(square int) bool { return len(f.places[square]) > 1 }
	for _, g := range f.groups {
		for a, slotA := range g.slots {
			for b, slotB := range g.slots[:a] {
				if !f.options(f.empty, slotA).has(b) || !f.options(f.empty, slotB).has(a) {
					continue
				}
				squares := f.appendDifferences(f.appendDifferences(nil, slotA, b), slotB, a)
				if len(squares) > 0 && !slices.ContainsFunc(squares, crossed) {
					f.rivals = append(f.rivals, squares)
				}
			}
		}
	}
}

func (f *finder) given(starters []int) state {
	st := slices.Clone(f.empty)
	for _, square := range starters {
		f.reveal(st, square)
	}
	return st
}

// complete adds to the starters until the key is proven to be the only solution.
func (f *finder) complete(starters []int) []int {
	starters = slices.Clone(starters)
	st := f.given(starters)
	for squares := f.prove(st); squares != nil; squares = f.prove(st) {
		square := f.mostTelling(st, squares)
		starters = append(starters, square)
		f.reveal(st, square)
	}
	return starters
}

func (f *finder) unique(starters []int) bool { return f.prove(f.given(starters)) == nil }

// prove settles slot after slot. If one cannot be settled, it returns squares of which one should be given.
func (f *finder) prove(st state) []int {
	for {
		slot, fewest := -1, 0
		f.work += len(f.slots)
		for i := range f.slots {
			if n := f.options(st, i).size(); n > 1 && (slot < 0 || n < fewest) {
				slot, fewest = i, n
			}
		}
		if slot < 0 {
			return nil
		}
		budget := proofBudget
		if f.work > totalBudget {
			budget /= 10
		}
		switch squares, result := f.rival(st, slot, budget); result {
		case found:
			f.rivals = append(f.rivals, squares)
			return squares
		case undecided:
			return f.slots[slot].squares
		case none:
			f.assign(st, slot, f.slots[slot].key)
			f.deduce(st)
		}
	}
}

// mostTelling returns the square whose letter rules out the most words.
func (f *finder) mostTelling(st state, squares []int) int {
	best, most := squares[0], 0
	for _, square := range squares {
		n := 0
		for _, p := range f.places[square] {
			for word := range f.options(st, p.slot).all() {
				if f.slots[p.slot].words[word][p.at] != f.letter(p) {
					n++
				}
			}
		}
		if n > most {
			best, most = square, n
		}
	}
	return best
}
