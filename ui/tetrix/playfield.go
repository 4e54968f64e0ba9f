package tetrix

import (
	"image"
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

// phase is the state of the game on the playfield.
type phase int

const (
	noGame   phase = iota
	counting       // down, before play starts or resumes
	playing
	paused
	ending // over, but with the result held back for resultDelay
	over
)

// resultDelay is the time from the end of a game to its result. A tap in that time was meant for the piece, and must
// not press a button of the result panel.
const resultDelay = 750 * time.Millisecond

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
	dialog   controlsDialog

	effects  effects
	sounds   sounds
	confetti kit.Confetti
}

func newPlayfield(env *activity.Env, options *storedOptions, sprites *sprites, session *tetrix.Session) *playfield {
	f := &playfield{env: env, options: options, sprites: sprites, session: session}
	f.dialog = controlsDialog{env: env, options: options}
	f.showGame()
	return f
}

// rules are those of the game that is showing, or else of the next.
func (f *playfield) rules() tetrix.Rules {
	if f.session.Game != nil {
		return f.session.Game.Rules
	}
	return f.options.Rules.Effective()
}

// keys are the bindings of the controls that the mode has.
func (f *playfield) keys() bindings { return f.options.Keys.in(f.rules().Mode) }

// startGame starts the session's game, which is new. A race begins with a countdown.
func (f *playfield) startGame() {
	f.showGame()
	f.resume()
	if !f.session.Racing() {
		f.play()
	}
}

// showGame shows the session's game after it has been replaced. One that is under way is shown paused.
func (f *playfield) showGame() {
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
	case f.phase == paused && !waitsToStart(f.session.Game) && !f.env.Theme.Touch:
		f.resume()
	default:
		return false
	}
	return true
}

// Keys implements activity.KeyLister.
func (f *playfield) Keys() []activity.KeyUse { return f.keys().uses() }

// GrabbedKeys implements activity.KeyGrabber. With Ctrl bound to a control, Ctrl+W must not leave a live game.
func (f *playfield) GrabbedKeys() []key.Name {
	if f.running() || f.dialog.asking.Open() {
		return f.keys().all()
	}
	return nil
}

func (f *playfield) commands() []activity.Command {
	underWay, ask := f.session.UnderWay(), f.buttons.Pusher
	pause := activity.Command{
		Label: "Pause", Menu: activity.PlayMenu, Icon: icons.AVPause, InBar: underWay, Disabled: !underWay,
		Keys: activity.Keys(activity.Key(f.options.Keys.of(pauseControl)[0])), OwnKeys: true, Run: ask(wantPause),
	}
	if f.phase == paused {
		pause.Label, pause.Icon, pause.Run = "Resume", icons.AVPlayArrow, ask(wantResume)
	}
	return []activity.Command{
		pause,
		{Label: "Controls…", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ImageTune, Run: ask(wantControls)},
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

func (f *playfield) resume() {
	if f.phase == paused {
		f.phase, f.countdown = counting, countdown{}
		f.env.Toast("") // On a phone, a toast that ended during play would move the well.
	}
}

// play lets the game's time run, from the next input or frame.
func (f *playfield) play() {
	game := f.session.Game
	f.phase, game.Repeat = playing, f.options.Repeat
	f.driver, f.effects, f.sounds = tetrix.Driver{Game: game}, effects{landed: game.Shapes()}, newSounds(game)
}

// halt stops play, and lets go of all that was held.
func (f *playfield) halt(next phase) {
	f.phase, f.pad, f.gesture, f.effects = next, pad{}, gesture{}, effects{}
	f.session.Game.ReleaseAll()
}

// update reads the frame's input and lets its time pass. It gives grant each request that is the screen's to answer
// before it acts on the next key, so that no key reaches the wrong game.
func (f *playfield) update(gtx kit.Context, grant func(request)) {
	wasPlaying := f.phase == playing
	for _, r := range f.buttons.Take() {
		switch r {
		case wantPause:
			f.pause()
		case wantResume:
			f.resume()
		case wantControls:
			f.dialog.show()
		default:
			grant(r)
		}
	}
	if !gtx.Enabled() {
		f.pause()
	}
	for _, stroke := range f.keyboard.strokes(gtx, f.keys(), f.running()) {
		grant(f.handleKey(stroke, gtx.Now))
	}
	if f.running() {
		grant(f.run(gtx))
	}
	if due := f.ended.Add(resultDelay); f.phase == ending && gtx.Now.Before(due) && gtx.Enabled() {
		gtx.Execute(op.InvalidateCmd{At: due})
	} else if f.phase == ending {
		f.phase = over
	}
	if wasPlaying || f.phase == playing {
		grant(wantSave)
	}
}

func (f *playfield) handleKey(s stroke, now time.Time) request {
	switch {
	case s.control < pauseControl:
		return f.steer(s, now)
	case !s.down:
	case s.control == restartControl && f.session.Racing(), s.control == enterControl && f.phase == noGame:
		return wantStart
	case f.phase == paused:
		f.resume()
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
		gtx.Execute(key.FocusCmd{}) // A focused button would take Space.
	}
	if f.phase == counting {
		stillCounting := f.countdown.update(gtx, f.env)
		if stillCounting {
			return wantNothing
		}
		f.play()
		for _, action := range f.countdown.held {
			f.session.Game.Press(action)
		}
	}
	f.driver.At(gtx.Now)
	f.pad.update(gtx, &f.driver)
	f.gesture.update(gtx, &f.driver, f.options.Sensitivity)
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
		return min(game.Due(), time.Second/30) // Hundredths are a blur at any frame rate.
	case tetrix.Ultra:
		return min(game.Due(), time.Second-game.Tally.Time%time.Second)
	default:
		return game.Due()
	}
}

// observe starts the sounds and effects for whatever has just happened in the game, and notices its end.
func (f *playfield) observe(now time.Time) request {
	game := f.session.Game
	if game.Over {
		f.finish(now)
		return wantRecord
	}
	f.sounds.update(f.env, game)
	if game.Shapes() != f.effects.landed {
		f.effects.begin(game, f.session.Rival(), now, f.env.Theme.ReduceMotion)
	}
	f.effects.stopIfOvertaken(game.Piece, now)
	return wantNothing
}

func (f *playfield) finish(now time.Time) {
	f.halt(ending)
	f.ended = now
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

// layout draws the game. A pause has the offers among its buttons.
func (f *playfield) layout(gtx kit.Context, offers ...offer) kit.Dimensions {
	defer f.confetti.Layout(gtx, f.env.Theme)
	room := image.Rectangle{Max: gtx.Constraints.Max}

	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(room.Dx(), room.Dy()))
	gtx = kit.Scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	th, game := f.env.Theme, f.session.Game
	withButtons := f.options.Buttons && f.phase != over
	st := arrange(gtx, game.Rules, withButtons)
	notice := notice{th: th, game: game, keys: f.options.Keys, buttons: &f.buttons, offers: offers}
	if f.phase == paused && st.well.inside().Dx() < gtx.Sp(leastNoticeWidth) {
		notice.layout(gtx, room, true)
		return kit.Dimensions{Size: room.Max}
	}
	if f.phase == playing {
		f.gesture.listen(gtx, st.well.cell)
	}
	st.well.dimmed, st.well.ghost = f.phase == paused, f.options.Ghost
	st.well.draw(gtx, th, f.sprites, &game.State, &f.effects)
	if withButtons {
		f.pad.layout(gtx, th, st.buttons, f.running())
	}

	gtx = inProportion(gtx, st.well.frame.Dy())
	columns{th: th, session: f.session, live: f.running(), sprites: f.sprites, pad: &f.pad}.layout(gtx, st)
	switch f.phase {
	case paused:
		notice.layout(gtx, st.well.inside(), false)
	case counting:
		f.countdown.draw(gtx, th, st.well)
	}
	return kit.Dimensions{Size: room.Max}
}
