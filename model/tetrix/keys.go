package tetrix

import (
	"fmt"
	"time"
)

// Repeat is how a held key goes on moving the piece.
type Repeat struct {
	// Delay comes before the first repeat of Left or Right, and Rate between the rest.
	// With a Rate of zero the piece goes straight to the wall.
	Delay time.Duration `json:"delay"`
	Rate  time.Duration `json:"rate"`
	// Drop is the most time that a soft drop takes over a row. With zero it goes straight to the floor.
	Drop time.Duration `json:"drop"`
}

// Limits of a Repeat.
const (
	MinDelay = 50 * time.Millisecond
	MaxDelay = 400 * time.Millisecond
	MaxRate  = 150 * time.Millisecond
	MaxDrop  = 150 * time.Millisecond
)

// DefaultRepeat returns the usual ten and two frames at 60 a second.
func DefaultRepeat() Repeat {
	return Repeat{Delay: 167 * time.Millisecond, Rate: 33 * time.Millisecond, Drop: 33 * time.Millisecond}
}

// Check reports a Repeat that is out of range.
func (r Repeat) Check() error {
	if r.Delay < MinDelay || r.Delay > MaxDelay || r.Rate < 0 || r.Rate > MaxRate {
		return fmt.Errorf("a key repeat of %v, then %v, is out of range", r.Delay, r.Rate)
	}
	if r.Drop < 0 || r.Drop > MaxDrop {
		return fmt.Errorf("a soft drop of %v a row is out of range", r.Drop)
	}
	return nil
}

// keys is the state of the three actions that last while they are held.
type keys struct {
	held [SoftDrop + 1]bool
	// wait is the time until Left and Right repeat. It runs down even while the
	// way is blocked or the other key is moving the piece.
	wait [Right + 1]time.Duration
	// side is the key that moves the piece. If both are held, it is the one pressed later.
	side Action
}

// Press performs an action and, for Left, Right and SoftDrop, keeps on until Release.
func (g *Game) Press(action Action) {
	if action <= SoftDrop {
		g.keys.held[action] = true
	}
	if action <= Right {
		g.keys.side, g.keys.wait[action] = action, g.Repeat.Delay
	}
	g.Do(action)
}

// Release ends a Press. If the opposite key is still held, it takes over again.
func (g *Game) Release(action Action) {
	if action > SoftDrop {
		return
	}
	g.keys.held[action] = false
	if action == g.keys.side {
		other := Left + Right - action
		g.keys.side, g.keys.wait[other] = other, max(g.keys.wait[other], g.Repeat.Rate)
	}
}

// ReleaseAll ends every Press.
func (g *Game) ReleaseAll() { g.keys = keys{} }
