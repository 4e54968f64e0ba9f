// Package resume has the rules of Resume Last Game: which game is kept when
// another replaces it, and when that is worth a question. It knows no game.
package resume

// Game is a game that may be left unfinished.
type Game interface {
	// Progress is the game's length, in moves or the like, and whether it is worth keeping.
	Progress() (length int, underWay bool)
}

// Slot holds the one unfinished game that was last replaced. The zero value is empty.
type Slot[G Game] struct {
	// Last is nil if there is none.
	Last *G
}

// Keep takes a game that is being replaced, if that is under way.
func (s *Slot[G]) Keep(current G) {
	if _, underWay := current.Progress(); underWay {
		s.Last = &current
	}
}

// Swap returns the kept game, which must exist, and keeps the current one instead.
func (s *Slot[G]) Swap(current G) G {
	last := *s.Last
	s.Last = nil
	s.Keep(current)
	return last
}

// AtRisk returns the kept game if it is a long one that Keep would drop for one
// barely begun, which is likely to be a mistake. Otherwise it returns nil.
func (s *Slot[G]) AtRisk(current G) *G {
	const barelyBegun, long = 10, 20
	length, underWay := current.Progress()
	if s.Last == nil || !underWay || length >= barelyBegun {
		return nil
	}
	if kept, _ := (*s.Last).Progress(); kept < long {
		return nil
	}
	return s.Last
}
