// Package tetrix is the screen of Tetrix, the falling-block game.
package tetrix

import (
	"fmt"
	"time"

	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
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
		kit.RestartCommand(s.game != nil, s.restart),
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
		summary.Status = fmt.Sprintf("%s · Level %d · %s", mode, s.game.Progress().Level, prose.Count(s.game.Score, "point"))
	}
	if best, ok := s.scores.Best(mode); ok {
		summary.Best = fmt.Sprintf("Best: %s (%s)", prose.Count(best.Score, "point"), mode)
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

func (s *screen) layoutGame(gtx kit.Context) {
	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y))
	gtx = scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	st := arrange(gtx, s.game.Rules, s.options.Buttons)
	if s.phase == playing {
		s.env.InsetToast(0, gtx.Constraints.Max.Y*3/5) // off the floor and the buttons
		s.gesture.listen(gtx, st.well.cell)
	} else if !holdsNotice(gtx, st.well) {
		s.layoutNoticeAlone(gtx)
		return
	}
	st.well.dimmed = s.phase != playing
	s.drawWell(gtx, st.well, &s.game.State, &s.effects)
	if s.options.Buttons {
		s.layoutPad(gtx, st.buttons)
	}

	gtx = inProportion(gtx, st.well.frame.Dy())
	s.layoutColumns(gtx, st)
	if s.phase == playing {
		s.drawCallout(gtx, st.well)
	} else {
		s.layoutNoticeOnWell(gtx, st.well)
	}
}
