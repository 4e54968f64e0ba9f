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
	noGame phase = iota
	playing
	paused
	over
)

// playfield gives a game its input and its time, and draws it.
type playfield struct {
	env     *activity.Env
	options *storedOptions
	sprites *sprites

	game   *tetrix.Game
	phase  phase
	driver tetrix.Driver

	pad     pad
	gesture gesture
	buttons buttons
	effects effects
}

// show puts a game on the field, paused. It may be nil.
func (f *playfield) show(game *tetrix.Game) {
	f.game, f.phase = game, noGame
	if game != nil {
		f.halt(paused)
	}
}

// resume lets time run from the next input or frame.
func (f *playfield) resume() {
	f.phase, f.game.Repeat = playing, f.options.Repeat
	f.driver, f.effects = tetrix.Driver{Game: f.game}, effects{landed: f.game.Shapes()}
}

// halt stops play, and lets go of all that was held.
func (f *playfield) halt(next phase) {
	f.phase, f.pad, f.gesture, f.effects = next, pad{}, gesture{}, effects{}
	f.game.ReleaseAll()
}

// follow takes a key, in a frame at the given time.
func (f *playfield) follow(s stroke, now time.Time) request {
	pause, enter := s.down && s.control == pauseControl, s.down && s.control == enterControl
	switch {
	case f.phase == paused && (pause || enter):
		return wantResume
	case f.phase != playing && enter:
		return wantStart
	case f.phase != playing || enter:
		return wantNothing
	}
	f.driver.At(now)
	switch {
	case pause:
		f.driver.CatchUp()
		return cmp.Or(f.observe(now), wantPause)
	case s.down:
		f.driver.Press(s.control)
	default:
		f.driver.Release(s.control)
	}
	return f.observe(now)
}

// play takes the pointer's input, and lets the rest of the frame's time pass.
func (f *playfield) play(gtx kit.Context) request {
	f.driver.At(gtx.Now)
	f.pad.follow(gtx, &f.driver)
	f.gesture.follow(gtx, &f.driver)
	f.driver.CatchUp()
	if !f.game.Over {
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(f.game.Due())})
	}
	if !gtx.Focused(nil) {
		gtx.Execute(key.FocusCmd{}) // or a button would take Space
	}
	return f.observe(gtx.Now)
}

// observe reacts to a landing, and to the end of the game.
func (f *playfield) observe(now time.Time) request {
	if f.game.Shapes() != f.effects.landed {
		f.effects.begin(f.game, now, f.env.Theme.ReduceMotion)
	}
	if !f.game.Over {
		return wantNothing
	}
	f.halt(over)
	return wantRecord
}

func (f *playfield) layout(gtx kit.Context, session *tetrix.Session) {
	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y))
	gtx = scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	th, live := f.env.Theme, f.phase == playing
	st := arrange(gtx, f.game.Rules, f.options.Buttons)
	notice := notice{th: th, session: session, keys: f.options.Keys, buttons: &f.buttons}
	if live {
		f.env.InsetToast(0, gtx.Constraints.Max.Y*3/5) // off the floor and the buttons
		f.gesture.listen(gtx, st.well.cell)
	} else if !holdsNotice(gtx, st.well) {
		notice.layoutAlone(gtx)
		return
	}
	st.well.dimmed, st.well.ghost = !live, f.options.Ghost
	st.well.draw(gtx, f.sprites, &f.game.State, &f.effects)
	if f.options.Buttons {
		f.pad.layout(gtx, th, st.buttons, live)
	}

	gtx = inProportion(gtx, st.well.frame.Dy())
	columns{th: th, session: session, live: live, sprites: f.sprites, pad: &f.pad, buttons: &f.buttons}.layout(gtx, st)
	if live {
		f.effects.drawCallout(gtx, th, st.well)
	} else {
		notice.layoutOnWell(gtx, st.well)
	}
}
