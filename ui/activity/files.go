package activity

import (
	"context"
	"errors"
	"io"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// Files is the system's file dialogs. Open and Save block until the user has
// chosen, and return ErrCancelled if they chose nothing.
type Files interface {
	Open(Filter) (Source, error)
	// Save suggests a name, which may be a whole path.
	Save(name string, filter Filter) (Target, error)
	// View opens a file in the program that the system has for it. It may block until that program ends.
	View(path string) error
	// HasPaths is false where files come as streams, as on Android. There a file cannot be opened again later, nor
	// saved beside another.
	HasPaths() bool
}

// ErrCancelled means that the user closed a file dialog.
var ErrCancelled = errors.New("cancelled")

// Filter is the kind of file that a dialog offers.
type Filter struct {
	Description string
	// Extensions are in lower case, with no dot. Saving adds the first to a name that has none.
	Extensions []string
}

// Source is a file that the user chose to open.
type Source struct {
	Name string
	// Path is empty on Android, where Open works only once.
	Path string
	Open func() (io.ReadCloser, error)
}

// Target is a place where the user chose to save.
type Target struct {
	Name string
	// Path is empty on Android, where Write works only once.
	Path string
	// Write replaces the file's content, atomically where it has a Path.
	Write func(data []byte) error
}

// ViewFile opens a saved file in the system's viewer, and tells the user if it cannot. Offer it only for a [Target]
// that has a Path.
func (env *Env) ViewFile(path string) {
	// This is not a job, because some systems do not return until the viewer is closed.
	var err error
	alert := env.Signal(func() {
		env.Alert("No viewer could be opened", "The file is "+prose.Printable(path)+". "+prose.Sentence(err))
	})
	go func() {
		if err = env.Files.View(path); err != nil {
			alert()
		}
	}()
}

// PickSource shows the dialog for opening, and calls use if a file is chosen.
func (env *Env) PickSource(filter Filter, use func(Source)) {
	pick(env, func() (Source, error) { return env.Files.Open(filter) }, use)
}

// PickTarget shows the dialog for saving, and calls use if a place is chosen.
func (env *Env) PickTarget(name string, filter Filter, use func(Target)) {
	pick(env, func() (Target, error) { return env.Files.Save(name, filter) }, use)
}

// pick shows a dialog of its own while the system's is open, because the system's does not block this window and may
// even be behind it.
func pick[T Source | Target](env *Env, choose func() (T, error), use func(T)) {
	if env.picking {
		env.Toast("Close the file dialog that is already open first.")
		return
	}
	env.picking = true
	waiting := env.Show(&kit.Dialog{
		Title:   "Choose a file",
		Body:    env.Paragraph("Puzzlebox is waiting for the file dialog."),
		Actions: []kit.Action{{Label: "Cancel"}},
	})
	work := func(context.Context, func(T)) (T, error) { return choose() }
	new(Job[T]).Start(env, work, func(chosen T, err error) {
		env.picking = false
		abandoned := !waiting.Open()
		waiting.Close()
		switch {
		case abandoned || errors.Is(err, ErrCancelled):
		case err != nil:
			env.Alert("The file can't be used", err.Error())
		default:
			use(chosen)
		}
	})
}
