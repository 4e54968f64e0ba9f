package edit

// A move's cost is what it takes to hold, to save and to replay on loading,
// counted in words that are copied from one state to the next.
const (
	moveCost        = 50
	looseLetterCost = 10  // every state holds these anew
	storedWordCost  = 100 // a word that the move itself holds, and a save spells out

	// maxHistoryCost is some 5,000 generated grids or 250,000 other moves at the size of
	// a contest, and 4 or 400 in a grid of 50,000 words.
	maxHistoryCost = 25_000_000
)

// costOf returns the cost of the move that has made the sketch.
func (s *sketch) costOf(m Move) int64 {
	cost := moveCost + len(s.words) + looseLetterCost*len(s.loose) + storedWordCost*(len(m.Words)+len(m.Pinned))
	if m.Kind == KindShiftAll { // no word is shared with the state before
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
