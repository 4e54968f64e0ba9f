package tetrix

import (
	"cmp"
	"time"

	"gioui.org/io/key"
	"gioui.org/op"
	"gioui.org/unit"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// phase is how the game on the playfield stands.
type phase int

const (
	noGame   phase = iota
	counting       // down to resuming
	playing
	paused
	over
)

// slipTime follows the end of a game. A click within it was meant for the piece, not for the button that has taken its place.
const slipTime = 500 * time.Millisecond

// playfield gives the session's game its input and its time, and draws it.
type playfield struct {
	env     *activity.Env
	options *storedOptions
	session *tetrix.Session
	sprites *sprites

	phase     phase
	driver    tetrix.Driver
	countdown countdown
	ended     time.Time

	pad     pad
	gesture gesture
	buttons buttons
	result  kit.List
	effects effects
	sounds  sounds
}

// reset follows a change of game. A new one is shown paused.
func (f *playfield) reset() {
	f.phase = noGame
	if f.session.Game != nil {
		f.halt(paused)
	}
}

// running reports whether the game is being played, or is about to be.
func (f *playfield) running() bool { return f.phase == playing || f.phase == counting }

func (f *playfield) resume() { f.phase, f.countdown = counting, countdown{} }

// begin lets time run from the next input or frame.
func (f *playfield) begin() {
	game := f.session.Game
	f.phase, game.Repeat = playing, f.options.Repeat
	f.driver, f.effects, f.sounds = tetrix.Driver{Game: game}, effects{landed: game.Shapes()}, newSounds(game)
}

// halt stops play, and lets go of all that was held.
func (f *playfield) halt(next phase) {
	f.phase, f.pad, f.gesture, f.effects = next, pad{}, gesture{}, effects{}
	f.session.Game.ReleaseAll()
}

// clicked returns the request of any button that was used since the last frame.
func (f *playfield) clicked(now time.Time) request {
	r := f.buttons.take()
	if f.phase == over && now.Sub(f.ended) < slipTime {
		return wantNothing
	}
	return r
}

// follow takes a key, in a frame at the given time.
func (f *playfield) follow(s stroke, now time.Time) request {
	switch {
	case s.control < pauseControl:
		return f.steer(s, now)
	case !s.down:
	case s.control == restartControl:
		if f.phase != noGame && f.session.Game.Rules.Mode.Race() {
			return wantStart
		}
	case f.phase == paused:
		return wantResume
	case s.control == enterControl && !f.running():
		return wantStart
	case s.control == pauseControl && f.phase == playing:
		f.driver.At(now)
		f.driver.CatchUp()
		return cmp.Or(f.observe(now), wantPause)
	case s.control == pauseControl:
		return wantPause
	}
	return wantNothing
}

func (f *playfield) steer(s stroke, now time.Time) request {
	if f.phase == counting {
		f.countdown.note(s)
	}
	if f.phase != playing {
		return wantNothing
	}
	f.driver.At(now)
	if s.down {
		f.driver.Press(s.control)
	} else {
		f.driver.Release(s.control)
	}
	return f.observe(now)
}

// run takes the pointer's input, and lets the rest of the frame's time pass.
func (f *playfield) run(gtx kit.Context) request {
	if !gtx.Focused(nil) {
		gtx.Execute(key.FocusCmd{}) // or a button would take Space
	}
	if f.phase == counting {
		if f.countdown.update(gtx, f.env) {
			return wantNothing
		}
		f.begin()
		for _, action := range f.countdown.held {
			f.session.Game.Press(action)
		}
	}
	f.driver.At(gtx.Now)
	f.pad.follow(gtx, &f.driver)
	f.gesture.follow(gtx, &f.driver, f.options.Sensitivity)
	f.driver.CatchUp()
	if game := f.session.Game; !game.Over {
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(nextFrame(game))})
	}
	return f.observe(gtx.Now)
}

// nextFrame is the time until the game, or its clock, looks different.
func nextFrame(game *tetrix.Game) time.Duration {
	switch game.Rules.Mode {
	case tetrix.Sprint:
		return min(game.Due(), time.Second/30) // hundredths are a blur at any rate
	case tetrix.Ultra:
		return min(game.Due(), time.Second-game.Tally.Time%time.Second)
	default:
		return game.Due()
	}
}

// observe reacts to a move, a landing and the end of the game.
func (f *playfield) observe(now time.Time) request {
	game := f.session.Game
	if game.Over {
		f.halt(over)
		f.ended, f.result = now, kit.List{}
		return wantRecord
	}
	f.sounds.follow(f.env, game)
	if game.Shapes() != f.effects.landed {
		f.effects.begin(game, f.session.Rival(), now, f.env.Theme.ReduceMotion)
	}
	return wantNothing
}

func (f *playfield) layout(gtx kit.Context) {
	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y))
	gtx = scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	th, game, halted := f.env.Theme, f.session.Game, !f.running()
	st := arrange(gtx, game.Rules, f.options.Buttons)
	notice := notice{th: th, session: f.session, keys: f.options.Keys, buttons: &f.buttons, list: &f.result}
	if halted && !notice.fitsOn(gtx, st.well) {
		notice.layoutAlone(gtx)
		return
	}
	if f.phase == playing {
		f.gesture.listen(gtx, st.well.cell)
	}
	st.well.dimmed, st.well.ghost = halted, f.options.Ghost
	st.well.draw(gtx, th, f.sprites, &game.State, &f.effects)
	if f.options.Buttons {
		f.pad.layout(gtx, th, st.buttons, !halted)
	}

	gtx = inProportion(gtx, st.well.frame.Dy())
	columns{th: th, session: f.session, halted: halted, sprites: f.sprites, pad: &f.pad, buttons: &f.buttons}.layout(gtx, st)
	if halted {
		notice.layoutOnWell(gtx, st.well)
	} else if f.phase == counting {
		f.countdown.draw(gtx, th, st.well)
	}
}
