package edit

// A move's burden is what it costs to hold, to save and to replay on loading,
// counted in words that are copied from one state to the next.
const (
	moveBurden   = 50
	looseBurden  = 10  // a loose letter, which every state holds anew
	quotedBurden = 100 // a word that the move itself holds, and a save spells out

	// mostBurden is some 5,000 generated grids or 250,000 other moves at the size of
	// a contest, and 4 or 400 in a grid of 50,000 words.
	mostBurden = 25_000_000
)

// burdenOf returns the burden of the move that has made the sketch.
func (s *sketch) burdenOf(m Move) int64 {
	burden := moveBurden + len(s.words) + looseBurden*len(s.loose) + quotedBurden*len(m.Words)
	if m.Kind == KindShiftAll { // no word is shared with the state before
		burden += looseBurden * len(s.words)
	}
	return int64(burden)
}

// limitHistory forgets the earliest moves of a history that is past mostBurden,
// and enough of them that it need not do so again soon. The last move always stays.
func (e *Editor) limitHistory() {
	latest := e.State().burden
	if latest-e.history.First().burden <= mostBurden {
		return
	}
	moves := 0
	e.history.Shorten(func(before State) bool {
		moves++
		return moves == 1 || latest-before.burden <= mostBurden*9/10
	})
}
