package crozzle

import (
	"errors"
	"io/fs"
	"slices"

	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/watch"
)

// workspace holds the one crozzle that is no contest, from run to run, and watches its files while it is on show.
type workspace struct {
	env      *activity.Env
	prefs    *preferences
	progress *progress
	store    document.Store

	// session is nil if there is no such crozzle, or it has yet to be restored.
	session *document.Session
	stage   restoreStage
	// waiting is what is to be done once it has been.
	waiting []func()
	// generate asks for the grid of a new crozzle to be filled as soon as it shows.
	generate bool

	onShow       bool
	watched      []string
	stopWatching func()
	logged       report.Logged
}

type restoreStage int

const (
	stored restoreStage = iota
	restoring
	restored
)

func newWorkspace(env *activity.Env, prefs *preferences, progress *progress) *workspace {
	return &workspace{
		env:          env,
		prefs:        prefs,
		progress:     progress,
		store:        document.NewStore(env.Store),
		stopWatching: func() {},
	}
}

// restore begins to load the last run's crozzle, which may be slow.
func (w *workspace) restore() {
	if w.stage != stored {
		return
	}
	w.stage = restoring
	var doc document.Document
	var found bool
	w.env.Go(func() { doc, found = w.store.Load() }, func() {
		w.stage = restored
		if found {
			w.session = document.NewSession(doc, sessionHost(w.env), w.store.Save)
		}
		for _, then := range w.waiting {
			then()
		}
		w.waiting = nil
	})
}

// whenSettled calls then once the crozzle is restored and nothing is on its way to it, unless the user cancels first.
func (w *workspace) whenSettled(title string, then func()) {
	wait := w.progress.begin(title, w.giveUp)
	settled := func() {
		wanted := wait.end()
		if wanted {
			then()
		}
	}
	settle := func() {
		if w.session == nil {
			settled()
			return
		}
		w.session.EndSearch(nil)
		w.session.Wait(settled)
	}
	if w.stage == restored {
		settle()
	} else {
		w.waiting = append(w.waiting, settle)
	}
}

// giveUp leads to the start page if the user will not wait, and there is nothing else to see.
func (w *workspace) giveUp() {
	if w.prefs.Showing == showingWork && !w.onShow {
		w.prefs.showStart()
	}
}

// replace makes a document the user's own crozzle, and shows it.
func (w *workspace) replace(doc document.Document, generate bool) {
	// The old crozzle's dialogs must not outlive it, as when a second launch hands over a file.
	w.env.CloseScreenDialogs()
	w.drop()
	w.session, w.generate = document.NewSession(doc, sessionHost(w.env), w.store.Save), generate
	w.session.Store()
	w.prefs.showWork()
}

func (w *workspace) drop() {
	w.hide()
	if w.session != nil {
		w.session.Close()
		w.session = nil
	}
}

// show is called in every frame that is to show the crozzle. It returns nil while that is not ready.
func (w *workspace) show() *document.Session {
	switch {
	case w.session != nil && w.session.Document().State() != document.Unread:
		w.watch()
		w.noteLog()
		return w.session
	case w.progress.active():
	case w.stage != restored:
		w.whenSettled("Getting your crozzle ready", func() {})
	case w.session == nil:
		w.prefs.showStart()
	default:
		w.session.Follow()
		w.whenSettled("Opening "+prose.Printable(w.session.Document().Name()), w.dropIfUnread)
	}
	return nil
}

// dropIfUnread forgets a crozzle that had no edits, and whose file can no longer be read.
func (w *workspace) dropIfUnread() {
	doc := w.session.Document()
	if doc.State() != document.Unread {
		return
	}
	if errors.Is(doc.ReadError(), fs.ErrNotExist) {
		w.prefs.forgetRecent(doc.Source().Path)
	}
	w.drop()
	w.store.Clear()
	w.prefs.setSummary(summary{})
	w.env.Alert("The crozzle can't be opened", prose.Sentence(doc.ReadError()))
}

func (w *workspace) hide() {
	w.stopWatching()
	w.onShow, w.watched, w.stopWatching = false, nil, func() {}
}

func (w *workspace) watch() {
	session := w.session
	paths := session.Document().WatchPaths()
	if w.onShow && slices.Equal(paths, w.watched) {
		return
	}
	w.hide()
	w.onShow, w.watched = true, paths
	if len(paths) > 0 {
		var err error
		// After a change the next frame watches afresh, since a folder or a link on the way may be another now.
		w.stopWatching, err = watch.Files(paths, func() { w.env.Post(w.hide) })
		if err != nil {
			w.env.Toast("Changes to the files on the disk can't be followed. Use File > Reload to see them.")
		}
	}
	session.Follow() // for any change from before the watch began
}

func (w *workspace) noteLog() {
	doc := w.session.Document()
	// A crozzle with no path is always logged in the app's folder, which is not worth a toast.
	if log := doc.Logged(); log != w.logged && log.Notice != "" && doc.Source().Path != "" {
		w.env.Toast(log.Notice)
	}
	w.logged = doc.Logged()
}
