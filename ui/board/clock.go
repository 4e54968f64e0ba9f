package board

import (
	"time"

	"gioui.org/op"

	"puzzlebox/ui/kit"
)

// Timing says whether a game is timed, and from when.
type Timing int

const (
	// Untimed games have no clock.
	Untimed Timing = iota
	// FromFirstSight times a game from when its board shows, so that thinking counts. That clock is not shown in
	// play, and so needs no frames.
	FromFirstSight
	// FromFirstMove has a clock on the screen. After a launch, it waits for a move again.
	FromFirstMove
)

// clock decides when a session's time runs.
type clock struct {
	attended, paused bool
	// moved is set by the first move since the game was dealt or loaded.
	moved bool
	// since is when the time was last added to the game's, or zero while the clock is stopped.
	since time.Time
}

// SetAttended implements [activity.Pauser].
func (s *Session[B, M, S]) SetAttended(attended bool) {
	s.clock.attended = attended
	s.tick()
	s.save()
}

// Paused reports whether the player has stopped the clock. Any move, or a hint, starts it again.
func (s *Session[B, M, S]) Paused() bool { return s.clock.paused }

// SetPaused stops the clock, and Solve with it, or starts the clock again.
func (s *Session[B, M, S]) SetPaused(paused bool) {
	s.Stop()
	s.clock.paused = paused
	s.tick()
}

// tick adds the time since it was last called to the game's, and then stops or starts the clock as need be.
func (s *Session[B, M, S]) tick() {
	c, game, now := &s.clock, &s.current.Game, s.env.Now()
	if !c.since.IsZero() {
		before := game.Elapsed()
		game.Tick(now.Sub(c.since))
		if game.Elapsed()/time.Second != before/time.Second {
			s.save()
		}
	}
	begun := s.config.Timing == FromFirstSight || s.config.Timing == FromFirstMove && c.moved
	c.since = time.Time{}
	if begun && c.attended && !c.paused && !game.Won() {
		c.since = now
	}
}

// updateClock asks for one frame a second while a clock on the screen is running.
func (s *Session[B, M, S]) updateClock(gtx kit.Context) {
	s.tick()
	if s.config.Timing == FromFirstMove && !s.clock.since.IsZero() {
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(time.Second - s.current.Game.Elapsed()%time.Second)})
	}
}
