package tetrix

import (
	"puzzlebox/model/store"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
)

// storedOptions are the options with their file.
type storedOptions struct {
	options
	file store.File[options]
}

func loadOptions(env *activity.Env) *storedOptions {
	o := &storedOptions{
		defaultOptions(env.Theme.Touch),
		store.NewFile(env.Store, "tetrix-options", 2, store.From(1, optionsFromV1)),
	}
	o.file.Load(o.options, installChecked(&o.options))
	return o
}

func (o *storedOptions) save() { o.file.Save(o.options) }

// setting returns the OnChange of a control for one of the options.
func setting[T any](o *storedOptions, option *T) func(T) {
	return func(value T) {
		*option = value
		o.save()
	}
}

// storedSession is the games and the best scores with their files.
type storedSession struct {
	tetrix.Session
	scoresFile store.File[tetrix.Scores]
	gamesFile  store.File[tetrix.Saved]
}

func loadSession(from *store.Store) *storedSession {
	s := &storedSession{
		// Files are written in order of name, so a score is safe before its game is removed.
		scoresFile: store.NewFile(from, "tetrix-best", 2, store.From(1, unchanged[tetrix.Scores])),
		gamesFile:  store.NewFile(from, "tetrix-game", 2, store.From(1, gamesFromV1)),
	}
	s.scoresFile.Load(nil, installChecked(&s.Scores))
	s.gamesFile.Load(tetrix.Saved{}, s.Restore)
	return s
}

func (s *storedSession) saveGames() { s.gamesFile.Save(s.Save()) }

func (s *storedSession) save() {
	s.scoresFile.Save(s.Scores)
	s.saveGames()
}

func (s *storedSession) clearScores() {
	s.Scores, s.Place = tetrix.Scores{}, 0
	s.save()
}

// installChecked returns a function for [store.File.Load] that stores a value only if it passes its own Check.
func installChecked[T interface{ Check() error }](in *T) func(T) error {
	return func(value T) error {
		err := value.Check()
		if err == nil {
			*in = value
		}
		return err
	}
}
