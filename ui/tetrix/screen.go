// Package tetrix is the screen of Tetrix, the falling-block game.
package tetrix

import (
	"fmt"
	"time"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/store"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

const name = "Tetrix"

// Game describes Tetrix to the shell.
func Game() kit.Game {
	return kit.Game{
		ID: "tetrix", Name: name, Blurb: "Fit the falling shapes together and clear the rows.",
		Tint: kit.RGB(0x8B5CF6), Help: help,
		New: func(env *kit.Env) kit.Activity { return load(env) },
	}
}

// phase is what the screen is showing.
type phase int

const (
	choosing phase = iota // the start screen; there is no game
	playing
	paused
	over
)

type screen struct {
	env *kit.Env

	options     options
	scores      tetrix.Scores
	optionsFile store.File[options]
	scoresFile  store.File[tetrix.Scores]
	gameFile    store.File[*tetrix.State]

	phase phase
	game  *tetrix.Game
	// place is the finished game's among the best scores, or 0.
	place int
	// now is the time of the latest frame.
	now   time.Time
	clock clock

	keyboard keyboard
	pad      pad
	gesture  gesture

	effects  effects
	confetti kit.Confetti
	sprites  sprites
	sample   tetrix.State
	clicks   kit.Clicks
	form     kit.List
}

func load(env *kit.Env) *screen {
	s := &screen{
		env: env, options: defaultOptions(env.Theme.Touch), sprites: sprites{},
		optionsFile: store.NewFile[options](env.Store, "tetrix-options", 1),
		// Files are written in order of name, so a score is safe before its game is removed.
		scoresFile: store.NewFile[tetrix.Scores](env.Store, "tetrix-best", 1),
		gameFile:   store.NewFile[*tetrix.State](env.Store, "tetrix-game", 1),
	}
	s.optionsFile.Load(s.options, installChecked(&s.options))
	s.scoresFile.Load(nil, installChecked(&s.scores))
	s.gameFile.Load(nil, func(state *tetrix.State) (err error) {
		if state != nil && !state.Over {
			if s.game, err = tetrix.Restore(*state); err == nil {
				s.phase = paused
			}
		}
		return err
	})
	return s
}

func installChecked[T interface{ Check() error }](in *T) func(T) error {
	return func(value T) error {
		err := value.Check()
		if err == nil {
			*in = value
		}
		return err
	}
}

func (s *screen) saveOptions() { s.optionsFile.Save(s.options) }

func (s *screen) saveGame() {
	snapshot := s.game.State
	s.gameFile.Save(&snapshot)
}

func (s *screen) underWay() bool { return s.phase == playing || s.phase == paused }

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
	s.gameFile.Save(nil)
}

func (s *screen) choose() {
	s.phase, s.game = choosing, nil
	s.confetti.Stop()
}

// leaveGame runs next once there is no game under way, asking first if that would lose anything.
func (s *screen) leaveGame(label string, next func()) {
	abandon := func() {
		if s.underWay() {
			s.finish()
		}
		next()
	}
	if !s.underWay() || s.game.Shapes() == 0 {
		abandon()
		return
	}
	s.env.Confirm("End this game?",
		fmt.Sprintf("You can't come back to it, but its score of %s still counts.", kit.Number(s.game.Score)),
		kit.Action{Label: label, Emphasis: kit.Primary, Run: abandon})
}

func (s *screen) newGame() { s.leaveGame("New Game", s.choose) }

// SetAttended implements kit.Pauser. Play never resumes by itself.
func (s *screen) SetAttended(attended bool) {
	if !attended {
		s.pause()
		s.keyboard.down = nil
	}
}

// Back implements kit.Backer.
func (s *screen) Back() bool {
	wasPlaying := s.phase == playing
	s.pause()
	return wasPlaying
}

func (s *screen) Title() string {
	if s.game == nil {
		return name
	}
	return name + " – " + string(s.game.Rules.Mode)
}

func (s *screen) Commands() []kit.Command {
	pause := kit.Command{
		Label: "Pause", Menu: kit.PlayMenu, Icon: icons.AVPause, InBar: s.underWay(), Disabled: !s.underWay(),
		Keys: kit.Keys(kit.Key(s.options.Keys.of(pauseControl)[0])), OwnKeys: true, Run: s.togglePause,
	}
	if s.phase == paused {
		pause.Label, pause.Icon = "Resume", icons.AVPlayArrow
	}
	toggle := func(label string, option *bool) kit.Command {
		return kit.Command{
			Label: label, Menu: kit.ViewMenu, Mark: kit.Check(*option),
			Run: func() { *option = !*option; s.saveOptions() },
		}
	}
	return []kit.Command{
		kit.NewGameCommand(s.newGame),
		pause,
		{
			Label: "Restart", Menu: kit.PlayMenu, Keys: kit.Keys(kit.Ctrl("R")), Icon: icons.AVReplay,
			Disabled: s.game == nil, Run: func() { s.leaveGame("Restart", s.start) },
		},
		{Label: "Best Scores…", Menu: kit.PlayMenu, NewGroup: true, Icon: icons.ToggleStar, Run: s.showScores},
		{Label: "Controls…", Menu: kit.PlayMenu, Icon: icons.ImageTune, Run: s.showControls},
		toggle("Ghost Piece", &s.options.Ghost),
		toggle("On-Screen Buttons", &s.options.Buttons),
	}
}

func (s *screen) Summary() kit.Summary {
	summary, mode := kit.Summary{UnderWay: s.underWay()}, s.rules().Mode
	if summary.UnderWay {
		summary.Status = fmt.Sprintf("%s · Level %d · %s points", mode, s.game.Progress().Level, kit.Number(s.game.Score))
	}
	if best := s.scores.Best(mode); best > 0 {
		summary.Best = fmt.Sprintf("Best: %s in %s", kit.Number(best), mode)
	}
	return summary
}

func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.now = gtx.Now
	if !gtx.Enabled() {
		s.pause()
	}
	s.update(gtx)
	if s.phase == choosing {
		s.layoutStart(gtx)
	} else {
		s.layoutGame(gtx)
	}
	s.confetti.Layout(gtx, s.env.Theme)
	return kit.Dimensions{Size: gtx.Constraints.Max}
}
