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
	// now is the time of the latest frame.
	now time.Time
}

func newScreen(env *activity.Env) *screen {
	stored, options, sprites := loadSession(env.Store), loadOptions(env), new(sprites)
	return &screen{
		playfield: newPlayfield(env, options, sprites, &stored.Session), stored: stored,
		form: startForm{th: env.Theme, options: options, sprites: sprites},
	}
}

func (s *screen) Title() string {
	if s.session.Game == nil {
		return name
	}
	return name + " – " + string(s.session.Game.Rules.Mode)
}

func (s *screen) Commands() []activity.Command {
	games := []activity.Command{
		activity.NewGameCommand(s.newGame),
		activity.ResumeCommand(s.session.Last != nil, s.resumeLast),
		activity.RestartCommand(s.session.Game != nil, s.restart),
	}
	return append(slices.Concat(games, s.commands()), activity.BestScoresCommand(func() { s.grant(wantScores) }))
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

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.now = gtx.Now
	s.grant(s.form.buttons.take())
	for r := range s.update(gtx) {
		s.grant(r)
	}
	if s.session.Game == nil {
		s.form.layout(gtx, s.session.Last != nil)
	} else {
		s.layout(gtx, s.prompt())
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (s *screen) prompt() prompt {
	game := s.session.Game
	if game.Over {
		return prompt{offers: []offer{{"Play Again", wantStart}, {"Change Rules", wantNewGame}}}
	}
	p := prompt{offers: []offer{{"Resume", wantResume}, {"New Game", wantNewGame}}}
	// Nothing on a live well says that Restart kept a game, so the way back is offered here.
	const justBegun = 10
	if s.session.Last != nil && game.Shapes() < justBegun && !game.Rules.Mode.Race() {
		p.offers = append(p.offers, offer{activity.ResumeLabel, wantLastGame})
	}
	return p
}

func (s *screen) grant(r request) {
	switch r {
	case wantStart, wantNext:
		s.start()
	case wantSave:
		s.stored.saveGames()
	case wantRecord:
		s.stored.save()
	case wantNewGame:
		s.newGame()
	case wantLastGame:
		s.resumeLast()
	case wantScores:
		showScores(s.env, s.stored, s.rules().Mode)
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
	s.reset()
	s.stored.save()
}

func (s *screen) start() {
	s.session.Start(s.rules(), s.env.Rand.Uint64(), s.now)
	s.show()
	s.begin()
}

// confirm runs replace, which leaves the game under way, unless the player would rather keep the one before.
func (s *screen) confirm(replace func()) {
	activity.ConfirmReplacing(s.env, &s.session.Slot, s.session.AsLeft(s.now), nameOfLeft, replace)
}

func nameOfLeft(game *tetrix.LeftGame) string {
	state := &game.State
	if state.Rules.Mode == tetrix.Sprint {
		return "Sprint, at " + headline(state.Result(game.Left))
	}
	return fmt.Sprintf("%s game of %s", state.Rules.Mode, prose.Count(state.Score, "point"))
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

// Update implements activity.Activity.
func (s *screen) Update(kit.Context) []activity.Event { return nil }
