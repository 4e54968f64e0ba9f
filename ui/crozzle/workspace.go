package crozzle

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/watch"
	"puzzlebox/ui/kit"
)

// workspace holds the user's own crozzle. It runs the tasks of its session, also while another page or game is
// showing. While the crozzle itself is showing, it has an editor for it and watches its files.
type workspace struct {
	env        *activity.Env
	prefs      *preferences
	progress   *progress
	navigation *activity.Queue[destination]

	session  *document.Session
	restored bool
	job      activity.Job[document.Outcome]
	// essential is set if the app will not exit before the job has ended.
	essential bool
	// waiting is what is to be done once the session is idle.
	waiting []func()

	editor *editor.Editor // nil unless the crozzle is showing
	// generate asks for the grid of a new crozzle to be filled as soon as it shows.
	generate bool
	// stopWatching is nil unless the files in watched are being watched.
	stopWatching func()
	watched      []string
	logged       report.Logged
}

func (w *workspace) doc() document.Document { return w.session.Document() }

// exists reports whether there is a crozzle, which may yet have to be read.
func (w *workspace) exists() bool { return w.doc().Result() != nil || w.doc().Source().Readable() }

// restore begins to load the last run's crozzle, the first time that it is called.
func (w *workspace) restore() {
	if !w.restored {
		w.restored = true
		w.session.Restore()
		w.runNext()
	}
}

// runNext starts the session's next task unless one is running. It is called after everything that may give it one.
func (w *workspace) runNext() {
	// If a save is queued behind the running task, that task is started again as essential work, which Exit waits for.
	if w.job.Running() && w.essential == w.session.Writing() {
		return
	}
	switch task := w.session.Next(); {
	case task == nil:
		waiting := w.waiting
		w.waiting = nil
		for _, then := range waiting {
			then()
		}
	case w.session.Writing():
		w.essential = true
		work := func(context.Context, func(document.Outcome)) (document.Outcome, error) { return task(), nil }
		w.job.StartEssential(w.env, work, func(outcome document.Outcome, _ error) { w.finish(outcome) })
	default:
		w.essential = false
		w.job.Compute(w.env, task, w.finish)
	}
}

func (w *workspace) finish(outcome document.Outcome) {
	before := w.doc()
	w.session.Finish(outcome)
	doc := w.doc()
	changed := !doc.SameWork(before) || doc.State() != before.State()
	if changed && before.Result() != nil && doc.Result() != nil {
		w.prefs.summarise(w.content()) // an edit or a save may end after the user has gone Home
	}
	w.runNext()
}

// edit asks for a change to the crozzle, and says so if that is refused.
func (w *workspace) edit(operation document.Operation) {
	w.session.Edit(operation, func(err error) { reportRefusal(w.env, err) })
	w.runNext()
}

func reportRefusal(env *activity.Env, err error) {
	if err != nil && !errors.Is(err, edit.ErrNoChange) {
		env.Toast(prose.Sentence(err))
	}
}

// write asks for a save or an export.
func (w *workspace) write(operation document.Operation, done func(error)) {
	w.session.Write(operation, done)
	w.runNext()
}

// replace makes a document the user's own crozzle, and shows it.
func (w *workspace) replace(doc document.Document, generate bool) {
	// The old crozzle's dialogs must not outlive it, as when a second launch hands over a file.
	w.env.CloseScreenDialogs()
	w.session.Edit(func(document.Document) (document.Document, error) { return doc, nil }, func(error) {
		w.generate = generate
		w.navigation.Push(toOwnCrozzle)
	})
	w.runNext()
}

// whenIdle ends any search, and calls then once nothing is on its way to the crozzle, unless the user cancels first.
func (w *workspace) whenIdle(then func()) {
	if w.editor != nil {
		w.apply(w.editor.Interrupt())
	}
	wait := w.progress.begin("Getting your crozzle ready", func() {
		if w.prefs.Showing == ownPage && w.editor == nil { // there would be nothing to see
			w.navigation.Push(toStart)
		}
	})
	w.waiting = append(w.waiting, func() {
		if wait.end() {
			then()
		}
	})
	w.runNext()
}

// update is called in each frame that is to show the crozzle.
func (w *workspace) update(gtx kit.Context) {
	if w.doc().State() == document.Unread {
		if !w.progress.active() {
			w.session.Reload()
			w.whenIdle(w.forgetIfUnread)
		}
		return
	}
	w.watch()
	if w.editor == nil {
		w.editor = editor.New(w.env, w.content(), &w.prefs.Options)
	}
	if w.generate {
		w.generate = false
		w.editor.Generate()
	}
	for w.apply(w.editor.Update(gtx, w.content())) {
		continue
	}
	w.prefs.summarise(w.content())
	// A crozzle with no path is always logged in the app's folder, which is not worth a toast.
	if log := w.doc().Logged(); log != w.logged && log.Notice != "" && w.doc().Source().Path != "" {
		w.env.Toast(log.Notice)
	}
	w.logged = w.doc().Logged()
}

func (w *workspace) content() editor.Content {
	return editor.Content{Document: w.doc(), Editing: w.session.Editing()}
}

// apply passes the editor's requests on to the session, and reports whether there were any.
func (w *workspace) apply(events []editor.Event) bool {
	for _, event := range events {
		switch event := event.(type) {
		case editor.Edit:
			w.edit(document.Edit(event.Step))
		case editor.Propose:
			w.session.Propose(document.Edit(event.Step))
		case editor.Withdraw:
			w.session.Propose(nil)
		}
	}
	return len(events) > 0
}

// forgetIfUnread gives up on a stored crozzle that had no edits, and whose file can no longer be read.
func (w *workspace) forgetIfUnread() {
	doc := w.doc()
	if doc.State() != document.Unread {
		return
	}
	w.navigation.Push(toStart)
	if err := doc.ReadError(); err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			w.prefs.forgetRecent(doc.Source().Path)
		}
		w.edit(func(document.Document) (document.Document, error) { return document.Document{}, nil })
		w.prefs.setSummary(summary{})
		w.env.Alert("The crozzle can't be opened", prose.Sentence(err))
	}
}

// close ends the showing of the crozzle. A search's best grid is kept.
func (w *workspace) close() {
	if w.editor != nil {
		w.apply(w.editor.Interrupt())
		w.editor = nil
	}
	w.unwatch()
}

// watch makes sure that the crozzle's files are being watched, and reloads them whenever it has to begin. A change
// ends the watch, because a folder or a link on the way to a file may be another one now.
func (w *workspace) watch() {
	paths := w.doc().WatchPaths()
	if w.stopWatching != nil && slices.Equal(paths, w.watched) {
		return
	}
	w.unwatch()
	var err error
	w.watched = paths
	w.stopWatching, err = watch.Files(paths, w.env.Signal(w.unwatch))
	if err != nil {
		w.env.Toast("Changes to the files on the disk can't be followed. Use File > Reload to see them.")
	}
	w.session.Reload()
	w.runNext()
}

func (w *workspace) unwatch() {
	if w.stopWatching != nil {
		w.stopWatching()
		w.stopWatching = nil
	}
}
