// Package tetrix is the screen of Tetrix, the falling-block game.
package tetrix

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/model/sound"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const name = "Tetrix"

// Game describes Tetrix to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: "tetrix", Name: name, Blurb: "Fit the falling shapes together and clear the rows.",
		Tint: kit.RGB(0x8B5CF6), Help: help,
		New: func(env *activity.Env) activity.Activity { return newScreen(env) },
	}
}

// screen shows the start form or a game, and begins and ends games.
type screen struct {
	env     *activity.Env
	options *storedOptions
	session *storedSession
	// now is the time of the latest frame.
	now time.Time

	keyboard keyboard
	form     startForm
	field    playfield
	confetti kit.Confetti
}

func newScreen(env *activity.Env) *screen {
	s := &screen{env: env, options: loadOptions(env), session: loadSession(env.Store)}
	sprites := new(sprites)
	s.form = startForm{th: env.Theme, options: s.options, sprites: sprites}
	s.field = playfield{env: env, options: s.options, session: &s.session.Session, sprites: sprites}
	s.field.reset()
	return s
}

// SetAttended implements activity.Pauser. Play never resumes by itself.
func (s *screen) SetAttended(attended bool) {
	if !attended {
		s.pause()
		s.keyboard = keyboard{}
	}
}

// Back implements activity.Backer. Esc pauses and resumes, but a phone's Back leaves a paused game for Home.
func (s *screen) Back() bool {
	switch {
	case s.field.running():
		s.pause()
	case s.field.phase == paused && !s.env.Theme.Touch:
		s.field.resume()
	default:
		return false
	}
	return true
}

// Keys implements activity.KeyLister.
func (s *screen) Keys() []activity.KeyUse { return s.options.Keys.uses() }

func (s *screen) Title() string {
	if s.session.Game == nil {
		return name
	}
	return name + " – " + string(s.session.Game.Rules.Mode)
}

func (s *screen) Commands() []activity.Command {
	underWay := s.session.UnderWay()
	pause := activity.Command{
		Label: "Pause", Menu: activity.PlayMenu, Icon: icons.AVPause, InBar: underWay, Disabled: !underWay,
		Keys: activity.Keys(activity.Key(s.options.Keys.of(pauseControl)[0])), OwnKeys: true, Run: s.pause,
	}
	if s.field.phase == paused {
		pause.Label, pause.Icon, pause.Run = "Resume", icons.AVPlayArrow, s.field.resume
	}
	return []activity.Command{
		activity.NewGameCommand(s.newGame),
		activity.ResumeCommand(s.session.Last != nil, s.resumeLast),
		activity.RestartCommand(s.session.Game != nil, s.restart),
		pause,
		{Label: "Controls…", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ImageTune, Run: func() { s.grant(wantControls) }},
		activity.BestScoresCommand(func() { s.grant(wantScores) }),
		activity.SwitchCommand("Show Ghost Piece", &s.options.Ghost, s.options.save),
		activity.SwitchCommand("Show Buttons", &s.options.Buttons, s.options.save),
	}
}

func (s *screen) Summary() activity.Summary {
	summary, mode := activity.Summary{UnderWay: s.session.UnderWay()}, s.rules().Mode
	if summary.UnderWay {
		summary.Status = status(&s.session.Game.State)
	}
	if best, ok := s.session.Scores.Best(mode); ok {
		summary.Best = fmt.Sprintf("Best: %s (%s)", headline(best), mode)
	}
	return summary
}

// Preview draws the game under way or else a sample of the chosen rules.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	state := s.form.sample.of(s.rules())
	if s.session.UnderWay() {
		state = &s.session.Game.State
	}
	return drawPreview(gtx, s.env.Theme, s.form.sprites, state, s.options.Ghost)
}

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.now = gtx.Now
	if !gtx.Enabled() {
		s.pause()
	}
	s.update(gtx)
	if s.session.Game == nil {
		s.form.layout(gtx, s.session.Last != nil)
	} else {
		s.field.layout(gtx)
	}
	s.confetti.Layout(gtx, s.env.Theme)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// update takes the frame's input, before anything is drawn, and lets its time pass.
func (s *screen) update(gtx kit.Context) {
	before := s.field.phase
	s.grant(s.form.buttons.take())
	s.grant(s.field.clicked(gtx.Now))
	for _, stroke := range s.keyboard.strokes(gtx, s.options.Keys, s.field.running()) {
		s.grant(s.field.follow(stroke, gtx.Now))
	}
	if s.field.running() {
		s.grant(s.field.run(gtx))
		s.session.saveGames()
	}
	if s.field.phase != before {
		kit.Redraw(gtx) // the bar was laid out before the change
	}
}

func (s *screen) grant(r request) {
	switch r {
	case wantStart:
		s.start()
	case wantPause:
		s.pause()
	case wantResume:
		s.field.resume()
	case wantRecord:
		s.record()
	case wantNewGame:
		s.newGame()
	case wantLastGame:
		s.resumeLast()
	case wantScores:
		showScores(s.env, s.session, s.rules().Mode)
	case wantControls:
		showControls(s.env, s.options)
	}
}

// rules are those of the game showing, or else of the next.
func (s *screen) rules() tetrix.Rules {
	if s.session.Game != nil {
		return s.session.Game.Rules
	}
	return s.options.Rules.Effective()
}

// show follows a change of game.
func (s *screen) show() {
	s.field.reset()
	s.confetti.Stop()
	s.session.save()
}

func (s *screen) start() {
	s.session.Start(s.rules(), s.env.Rand.Uint64(), s.now)
	s.show()
	s.field.begin()
}

func (s *screen) pause() {
	if s.field.running() {
		s.field.halt(paused)
		s.session.saveGames()
	}
}

func (s *screen) record() {
	s.session.Record(s.now)
	s.session.save()
	ending := sound.Lose
	if s.session.Place == 1 || s.session.Game.Finished() {
		ending = sound.Win
	}
	s.env.Play(ending)
	if s.session.Place == 1 {
		s.confetti.Start()
	}
}

// confirm runs replace, which leaves the game under way, unless the player would rather keep the one before.
func (s *screen) confirm(replace func()) {
	if !s.session.WorthKeeping() || s.session.Last == nil {
		replace()
		return
	}
	earlier := &s.session.Last.State
	name := fmt.Sprintf("%s game of %s", earlier.Rules.Mode, prose.Count(earlier.Score, "point"))
	s.env.ConfirmReplacing(s.session.Game.Shapes(), earlier.Shapes(), name, replace)
}

// newGame needs no toast, as the start screen has a button to resume.
func (s *screen) newGame() {
	s.confirm(func() {
		s.session.Leave(s.now)
		s.show()
	})
}

// restart has no toast, which would lie on the live well.
func (s *screen) restart() {
	if s.rules().Mode.Race() {
		s.start()
	} else {
		s.confirm(s.start)
	}
}

func (s *screen) resumeLast() {
	s.session.ResumeLast(s.now)
	s.show()
}
