package edit

// A move's cost is what it takes to hold, to save and to replay on loading,
// counted in words that are copied from one state to the next.
const (
	moveCost        = 50
	looseLetterCost = 10  // Every state has its own copy of its loose letters.
	storedWordCost  = 100 // The move itself holds the word, and a save spells it out.

	// maxHistoryCost allows about 5,000 generated grids or 250,000 other moves at the size of a contest. In a grid of
	// 50,000 words, it allows 4 generated grids or 400 other moves.
	maxHistoryCost = 25_000_000
)

// costOf returns the cost of the move that has made the sketch.
func (s *sketch) costOf(m Move) int64 {
	cost := moveCost + len(s.words) + looseLetterCost*len(s.loose) + storedWordCost*(len(m.Words)+len(m.Pinned))
	if m.Kind == KindShiftAll { // Every word moves, so none is shared with the state before.
		cost += looseLetterCost * len(s.words)
	}
	return int64(cost)
}

// limitHistory forgets the earliest moves of a history that is past maxHistoryCost,
// and enough of them that it need not do so again soon. The last move always stays.
func (e *Editor) limitHistory() {
	latest := e.State().cost
	if latest-e.history.First().cost <= maxHistoryCost {
		return
	}
	moves := 0
	e.history.Shorten(func(before State) bool {
		moves++
		return moves == 1 || latest-before.cost <= maxHistoryCost*9/10
	})
}
