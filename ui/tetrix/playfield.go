package tetrix

import (
	"iter"
	"time"

	"gioui.org/io/key"
	"gioui.org/op"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/sound"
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

// slipTime follows the end of a game. A click within it was meant for the piece, not for the button that has taken its
// place.
const slipTime = 500 * time.Millisecond

// playfield gives the session's game its input and its time, pauses it, and draws it.
// A screen embeds one, and decides which game is played.
type playfield struct {
	env     *activity.Env
	options *storedOptions
	sprites *sprites
	session *tetrix.Session

	phase     phase
	driver    tetrix.Driver
	countdown countdown
	ended     time.Time

	keyboard keyboard
	pad      pad
	gesture  gesture
	buttons  buttons

	result   kit.List
	effects  effects
	sounds   sounds
	confetti kit.Confetti
}

func newPlayfield(env *activity.Env, options *storedOptions, sprites *sprites, session *tetrix.Session) *playfield {
	f := &playfield{env: env, options: options, sprites: sprites, session: session}
	f.reset()
	return f
}

// reset follows a change of game. One under way is shown paused.
func (f *playfield) reset() {
	f.confetti.Stop()
	switch {
	case f.session.Game == nil:
		f.phase = noGame
	case f.session.Game.Over:
		f.halt(over)
	default:
		f.halt(paused)
	}
}

// SetAttended implements activity.Pauser. Play never resumes by itself.
func (f *playfield) SetAttended(attended bool) {
	if !attended {
		f.pause()
		f.keyboard = keyboard{}
	}
}

// Back implements activity.Backer. Esc pauses and resumes, but a phone's Back leaves a paused game for Home.
func (f *playfield) Back() bool {
	switch {
	case f.running():
		f.pause()
	case f.phase == paused && f.session.Game.Begun() && !f.env.Theme.Touch:
		f.resume()
	default:
		return false
	}
	return true
}

// Keys implements activity.KeyLister.
func (f *playfield) Keys() []activity.KeyUse { return f.options.Keys.uses() }

func (f *playfield) commands() []activity.Command {
	underWay := f.session.UnderWay()
	pause := activity.Command{
		Label: "Pause", Menu: activity.PlayMenu, Icon: icons.AVPause, InBar: underWay, Disabled: !underWay,
		Keys: activity.Keys(activity.Key(f.options.Keys.of(pauseControl)[0])), OwnKeys: true, Run: f.pause,
	}
	if f.phase == paused {
		pause.Label, pause.Icon, pause.Run = "Resume", icons.AVPlayArrow, f.resume
	}
	return []activity.Command{
		pause,
		{
			Label:    "Controls…",
			Menu:     activity.PlayMenu,
			NewGroup: true,
			Icon:     icons.ImageTune,
			Run:      func() { showControls(f.env, f.options) },
		},
		activity.SwitchCommand("Show Ghost Piece", &f.options.Ghost, f.options.save),
		activity.SwitchCommand("Show Buttons", &f.options.Buttons, f.options.save),
	}
}

// running reports whether the game is being played, or is about to be.
func (f *playfield) running() bool { return f.phase == playing || f.phase == counting }

func (f *playfield) pause() {
	if f.running() {
		f.halt(paused)
	}
}

func (f *playfield) resume() { f.phase, f.countdown = counting, countdown{} }

// begin lets time run from the next input or frame.
func (f *playfield) begin() {
	game := f.session.Game
	f.phase, game.Repeat = playing, f.options.Repeat
	f.driver, f.effects, f.sounds = tetrix.Driver{Game: game}, effects{landed: game.Shapes()}, newSounds(game)
	f.env.Toast("") // on a phone, a toast that ended during play would move the well
}

// halt stops play, and lets go of all that was held.
func (f *playfield) halt(next phase) {
	f.phase, f.pad, f.gesture, f.effects = next, pad{}, gesture{}, effects{}
	f.session.Game.ReleaseAll()
}

// update takes the frame's input, before anything is drawn, and lets its time pass.
// The screen grants each request before the next key is read, so no key reaches the wrong game.
func (f *playfield) update(gtx kit.Context) iter.Seq[request] {
	return func(yield func(request) bool) {
		if !gtx.Enabled() {
			f.pause()
		}
		before := f.phase
		more := yield(f.followButtons(gtx.Now))
		for _, stroke := range f.keyboard.strokes(gtx, f.options.Keys, f.running()) {
			more = more && yield(f.followKey(stroke, gtx.Now))
		}
		if f.running() {
			more = more && yield(f.run(gtx))
		}
		if f.phase != before {
			kit.Redraw(gtx) // the bar was laid out before the change
		}
		if more && (before == playing || f.phase == playing) {
			yield(wantSave)
		}
	}
}

func (f *playfield) followButtons(now time.Time) request {
	switch r := f.buttons.take(); {
	case f.phase == over && now.Sub(f.ended) < slipTime:
	case r == wantPause:
		f.pause()
	case r == wantResume:
		f.resume()
	default:
		return r
	}
	return wantNothing
}

func (f *playfield) followKey(s stroke, now time.Time) request {
	switch {
	case s.control < pauseControl:
		return f.steer(s, now)
	case !s.down:
	case s.control == restartControl:
		if f.phase != noGame && f.session.Game.Rules.Mode.Race() {
			return wantStart
		}
	case f.phase == paused:
		f.resume()
	case s.control == enterControl && !f.running():
		return wantNext
	case s.control == pauseControl && f.phase == playing:
		f.driver.At(now)
		f.driver.CatchUp()
		ended := f.observe(now)
		f.pause()
		return ended
	case s.control == pauseControl:
		f.pause()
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
		stillCounting := f.countdown.update(gtx, f.env)
		if stillCounting {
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
		f.finish(now)
		return wantRecord
	}
	f.sounds.follow(f.env, game)
	if game.Shapes() != f.effects.landed {
		f.effects.begin(game, f.session.Rival(), now, f.env.Theme.ReduceMotion)
	}
	return wantNothing
}

func (f *playfield) finish(now time.Time) {
	f.halt(over)
	f.ended, f.result = now, kit.List{}
	f.session.Record(now)
	best := f.session.Place == 1
	if best {
		f.confetti.Start()
	}
	if best || f.session.Game.Finished() {
		f.env.Play(sound.Win)
	} else {
		f.env.Play(sound.Lose)
	}
}

func (f *playfield) layout(gtx kit.Context, prompt prompt) {
	defer f.confetti.Layout(gtx, f.env.Theme)

	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y))
	gtx = kit.Scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	th, game, halted := f.env.Theme, f.session.Game, !f.running()
	st := arrange(gtx, game.Rules, f.options.Buttons)
	notice := notice{
		prompt:  prompt,
		th:      th,
		session: f.session,
		keys:    f.options.Keys,
		buttons: &f.buttons,
		list:    &f.result,
	}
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
	columns{
		th:      th,
		session: f.session,
		halted:  halted,
		sprites: f.sprites,
		pad:     &f.pad,
		buttons: &f.buttons,
	}.layout(
		gtx,
		st,
	)
	if halted {
		notice.layoutOnWell(gtx, st.well)
	} else if f.phase == counting {
		f.countdown.draw(gtx, th, st.well)
	}
}
