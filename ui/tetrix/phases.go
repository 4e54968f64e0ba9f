package tetrix

import (
	"fmt"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// phase is what the screen is showing.
type phase int

const (
	choosing phase = iota // the start screen; there is no game
	playing
	paused
	over
)

func (s *screen) underWay() bool { return s.phase == playing || s.phase == paused }

func (s *screen) worthKeeping() bool { return s.underWay() && s.game.Shapes() > 0 }

// rules are those of the game showing, or else of the next.
func (s *screen) rules() tetrix.Rules {
	if s.game != nil {
		return s.game.Rules
	}
	return s.options.Rules.Effective()
}

func (s *screen) start() {
	s.game = tetrix.New(s.rules(), s.env.Rand.Uint64())
	s.confetti.Stop()
	s.resume()
}

func (s *screen) resume() {
	s.phase, s.game.Repeat = playing, s.options.Repeat
	s.clock, s.effects = clock{}, effects{landed: s.game.Shapes()}
}

func (s *screen) pause() {
	if s.phase == playing {
		s.halt(paused)
		s.saveGame()
	}
}

func (s *screen) togglePause() {
	if s.phase == paused {
		s.resume()
	} else {
		s.pause()
	}
}

// halt stops play, and lets go of all that was held.
func (s *screen) halt(next phase) {
	s.phase, s.pad, s.gesture, s.effects = next, pad{}, gesture{}, effects{}
	s.game.ReleaseAll()
}

// finish ends the game, however far it came, and records its score.
func (s *screen) finish() {
	s.halt(over)
	s.scores, s.place = s.scores.With(s.game.Result(s.now))
	s.scoresFile.Save(s.scores)
	s.saveGame()
}

func (s *screen) choose() {
	s.phase, s.game = choosing, nil
	s.confetti.Stop()
}

// leave sets any game under way aside. Its score counts, unless it is resumed.
func (s *screen) leave() {
	if !s.underWay() {
		return
	}
	if s.worthKeeping() {
		s.last = &leftGame{State: s.game.State, Left: s.now}
	}
	s.finish()
}

// replaceGame leaves any game under way for whatever is next.
func (s *screen) replaceGame(next func()) {
	replace := func() {
		s.leave()
		next()
	}
	if !s.worthKeeping() || s.last == nil {
		replace()
		return
	}
	earlier := &s.last.State
	name := fmt.Sprintf("%s game of %s", earlier.Rules.Mode, prose.Count(earlier.Score, "point"))
	s.env.Displace(s.game.Shapes(), earlier.Shapes(), name, replace)
}

// newGame needs no toast, as the start screen has a button to resume.
func (s *screen) newGame() { s.replaceGame(s.choose) }

func (s *screen) restart() {
	kept := s.worthKeeping()
	s.replaceGame(func() {
		if s.start(); kept {
			s.env.Toast(kit.ResumeNotice)
		}
	})
}

// resumeLast brings the game that was left back, paused, in exchange for any under way.
func (s *screen) resumeLast() {
	last := s.last
	game, err := tetrix.Restore(last.State)
	if err != nil {
		s.env.Alert("Can't resume that game", err.Error())
		return
	}
	s.last, s.scores = nil, s.scores.Without(last.State.Result(last.Left))
	s.leave()
	s.game, s.phase = game, paused
	s.confetti.Stop()
	s.scoresFile.Save(s.scores)
	s.saveGame()
}
