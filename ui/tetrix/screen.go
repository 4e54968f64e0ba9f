// Package tetrix is the screen of Tetrix, the falling-block game.
package tetrix

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const name = "Tetrix"

// Game describes Tetrix to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: "tetrix", Name: name, Blurb: "Fit the falling shapes together and clear the rows.",
		Tint: kit.RGB(0x8B5CF6), Icon: icons.ActionDashboard, Help: help,
		New: func(env *activity.Env) activity.Activity { return newScreen(env) },
	}
}

// screen shows the start form or a game, and begins and ends games.
type screen struct {
	*playfield
	stored *storedSession
	form   startForm
}

func newScreen(env *activity.Env) *screen {
	stored, options, sprites := loadSession(env.Store), loadOptions(env), new(sprites)
	field := newPlayfield(env, options, sprites, &stored.Session)
	form := startForm{th: env.Theme, options: options, sprites: sprites, buttons: &field.buttons}
	return &screen{playfield: field, stored: stored, form: form}
}

func (s *screen) Title() string {
	if s.session.Game == nil {
		return name
	}
	return name + " – " + string(s.session.Game.Rules.Mode)
}

func (s *screen) Commands() []activity.Command {
	ask := s.buttons.Pusher
	games := []activity.Command{
		activity.NewGameCommand(ask(wantNewGame)),
		activity.ResumeCommand(s.session.Last != nil, ask(wantLastGame)),
		activity.RestartCommand(s.session.Game != nil, ask(wantRestart)),
	}
	return append(slices.Concat(games, s.commands()), activity.BestScoresCommand(ask(wantScores)))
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
	return drawPreview(gtx, s.env.Theme, s.sprites, state, s.options.Ghost)
}

func (s *screen) Update(gtx kit.Context) []activity.Event {
	s.update(gtx, s.grant)
	return nil
}

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	game := s.session.Game
	if game == nil {
		s.form.layout(gtx, s.session.Last != nil)
		return kit.Dimensions{Size: gtx.Constraints.Max}
	}
	offers := []offer{{"New Game", wantNewGame}}
	// Restart shows no toast, which would lie on the live well, so the way back is offered on an early pause.
	const justBegun = 10
	if s.session.Last != nil && game.Shapes() < justBegun && !s.session.Racing() {
		offers = append(offers, offer{activity.ResumeLabel, wantLastGame})
	}
	return s.layout(gtx, offers...)
}

// Result implements activity.Finisher.
func (s *screen) Result() (activity.Result, bool) {
	if s.phase != over {
		return activity.Result{}, false
	}
	result := describeResult(s.session)
	result.Next = activity.Command{Label: "Play Again", Icon: icons.AVReplay, Run: s.buttons.Pusher(wantStart)}
	result.Others = []activity.Command{{Label: "Change Rules", Run: s.buttons.Pusher(wantNewGame)}}
	return result, true
}

func (s *screen) grant(r request) {
	switch r {
	case wantStart:
		s.start()
	case wantRestart:
		s.confirmLeaving(s.start)
	case wantNewGame:
		s.confirmLeaving(func() { s.changeGame(s.session.Leave) })
	case wantLastGame:
		if s.session.Last != nil { // Two requests can be queued before the first is granted.
			s.changeGame(s.session.ResumeLast)
		}
	case wantScores:
		showScores(s.env, s.stored, s.rules().Mode)
	case wantSave:
		s.stored.saveGames()
	case wantRecord:
		s.stored.save()
	}
}

func (s *screen) start() {
	s.session.Start(s.rules(), s.env.Rand.Uint64(), s.env.Now())
	s.stored.save()
	s.startGame()
}

// changeGame makes a change to the session, saves it, and shows whichever game is then current.
func (s *screen) changeGame(change func(now time.Time)) {
	change(s.env.Now())
	s.stored.save()
	s.showGame()
}

// confirmLeaving runs leave, but asks first if a game barely begun would replace a long one that is kept. Leaving a
// race puts no such game at risk.
func (s *screen) confirmLeaving(leave func()) {
	if s.session.Racing() {
		leave()
		return
	}
	activity.ConfirmReplacing(s.env, &s.session.Slot, s.session.AsLeft(s.env.Now()), nameOfLeft, leave)
}

func nameOfLeft(game *tetrix.LeftGame) string {
	state := &game.State
	if state.Rules.Mode == tetrix.Sprint {
		return "Sprint, at " + headline(state.Result(game.Left))
	}
	return fmt.Sprintf("%s game of %s", state.Rules.Mode, prose.Count(state.Score, "point"))
}
