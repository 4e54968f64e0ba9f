package tetrix

import (
	"time"

	"gioui.org/io/key"
	"gioui.org/op"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// clock ties the game's time to the frames'. It starts afresh after every pause.
type clock struct {
	// reached is the moment that the game has been brought up to.
	reached time.Time
	// drawn is the number of shapes that had landed in the last frame.
	drawn int
	// surprised is set for a frame that came after a stall, or in which a piece
	// locked by itself: its input was meant for the piece last drawn.
	surprised bool
}

// update takes the frame's input, before anything is drawn, and lets its time pass.
func (s *screen) update(gtx kit.Context) {
	before := s.phase
	s.followKeys(gtx)
	if s.phase == playing {
		s.followPad(gtx)
		s.followGestures(gtx)
		s.catchUp()
	}
	if s.phase != before {
		kit.Redraw(gtx) // the bar was laid out before the change
	}
	if s.phase != playing {
		return
	}
	s.saveGame()
	s.clock.drawn, s.clock.surprised = s.game.Shapes(), false
	gtx.Execute(op.InvalidateCmd{At: s.now.Add(s.game.Due())})
	if !gtx.Focused(nil) {
		gtx.Execute(key.FocusCmd{}) // or a button would take Space
	}
}

// behind is how far the game's time lags the frame's.
func (s *screen) behind() time.Duration {
	if s.clock.reached.IsZero() {
		s.clock.reached, s.clock.drawn = s.now, s.game.Shapes()
	}
	return s.now.Sub(s.clock.reached)
}

func (s *screen) catchUp() {
	if s.phase != playing {
		return
	}
	landed := s.game.Shapes()
	if stalled := s.game.Frame(s.behind()); stalled || s.game.Shapes() != landed {
		s.clock.surprised = true
	}
	s.clock.reached = s.now
	s.observe()
}

// act gives the game an action, through its Press or its Do.
func (s *screen) act(perform func(*tetrix.Game, tetrix.Action), action tetrix.Action) {
	s.catchUp()
	if s.phase != playing || action == tetrix.HardDrop && s.clock.surprised && s.game.Shapes() != s.clock.drawn {
		return
	}
	perform(s.game, action)
	s.observe()
}

func (s *screen) press(action tetrix.Action) { s.act((*tetrix.Game).Press, action) }

func (s *screen) do(action tetrix.Action) { s.act((*tetrix.Game).Do, action) }

// release lets go of an action. An event does not say when since the last frame
// it came, so it is put before any repeat that has fallen due: a piece never
// moves on after its key is up.
func (s *screen) release(action tetrix.Action) {
	if s.phase != playing {
		return
	}
	quiet := max(0, min(s.behind(), s.game.Due()-1))
	s.game.Advance(quiet)
	s.clock.reached = s.clock.reached.Add(quiet)
	s.game.Release(action)
}

// observe reacts to a landing, and to the end of the game.
func (s *screen) observe() {
	if s.game.Shapes() != s.effects.landed {
		s.effects.begin(s.game, s.now)
	}
	if s.game.Over {
		if s.finish(); s.place == 1 {
			s.confetti.Start()
		}
	}
}
