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
	gameFile    store.File[savedGames]

	phase phase
	game  *tetrix.Game
	// last is the unfinished game that a new one replaced, if any.
	last *leftGame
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
	if s.game.Shapes() > 0 {
		s.last = &leftGame{State: s.game.State, Left: s.now}
	}
	s.finish()
}

// replaceGame leaves any game under way for whatever is next, and says how to get it back.
func (s *screen) replaceGame(next func()) {
	if s.underWay() && s.game.Shapes() > 0 {
		s.env.Toast(kit.ResumeNotice)
	}
	s.leave()
	next()
}

func (s *screen) newGame() { s.replaceGame(s.choose) }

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
	return []kit.Command{
		kit.NewGameCommand(s.newGame),
		kit.ResumeCommand(s.last != nil, s.resumeLast),
		kit.RestartCommand(s.game != nil, func() { s.replaceGame(s.start) }),
		pause,
		{Label: "Controls…", Menu: kit.PlayMenu, NewGroup: true, Icon: icons.ImageTune, Run: s.showControls},
		kit.BestScoresCommand(s.showScores),
		kit.SwitchCommand("Show Ghost Piece", &s.options.Ghost, s.saveOptions),
		kit.SwitchCommand("Show Buttons", &s.options.Buttons, s.saveOptions),
	}
}

func (s *screen) Summary() kit.Summary {
	summary, mode := kit.Summary{UnderWay: s.underWay()}, s.rules().Mode
	if summary.UnderWay {
		summary.Status = fmt.Sprintf("%s · Level %d · %s", mode, s.game.Progress().Level, kit.Count(s.game.Score, "point"))
	}
	if best := s.scores.Best(mode); best > 0 {
		summary.Best = fmt.Sprintf("Best: %s (%s)", kit.Count(best, "point"), mode)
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
