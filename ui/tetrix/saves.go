package tetrix

import (
	"time"

	"puzzlebox/model/store"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// savedGames has both games in one file, so that no crash comes between their changing places.
type savedGames struct {
	*tetrix.State           // the game under way, if any
	Last          *leftGame `json:"last,omitempty"`
}

// leftGame is a game that was set aside unfinished.
type leftGame struct {
	State tetrix.State `json:"state"`
	// Left is the time that its entry in the best scores has.
	Left time.Time `json:"left"`
}

func load(env *kit.Env) *screen {
	s := &screen{
		env: env, options: defaultOptions(env.Theme.Touch),
		optionsFile: store.NewFile[options](env.Store, "tetrix-options", 1),
		// Files are written in order of name, so a score is safe before its game is removed.
		scoresFile: store.NewFile[tetrix.Scores](env.Store, "tetrix-best", 1),
		gameFile:   store.NewFile[savedGames](env.Store, "tetrix-game", 1),
	}
	s.optionsFile.Load(s.options, installChecked(&s.options))
	s.scoresFile.Load(nil, installChecked(&s.scores))
	s.gameFile.Load(savedGames{}, s.install)
	return s
}

func (s *screen) install(saved savedGames) error {
	if saved.Last != nil {
		if _, err := tetrix.Restore(saved.Last.State); err != nil {
			return err
		}
	}
	if saved.State != nil && !saved.Over {
		game, err := tetrix.Restore(*saved.State)
		if err != nil {
			return err
		}
		s.game, s.phase = game, paused
	}
	s.last = saved.Last
	return nil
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
	saved := savedGames{Last: s.last}
	if s.underWay() {
		saved.State = new(s.game.State)
	}
	s.gameFile.Save(saved)
}
