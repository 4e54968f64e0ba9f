// Package crozzle is the Crozzle screen: a start page, and one workbench for
// checking a crozzle's files, building a grid by hand and generating one.
//
// The screen holds the documents and their files. A bench is one document on
// show, and all that happens to its grid.
package crozzle

import (
	"context"
	"fmt"

	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/kit"
)

const gameName = "Crozzle"

// Game describes Crozzle to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: "crozzle", Name: gameName, Blurb: "Interlock words for the highest score.",
		Tint: kit.RGB(0xF2A93B), Help: help,
		New: func(env *activity.Env) activity.Activity { return newScreen(env) },
	}
}

type screen struct {
	env       *activity.Env
	prefs     prefs
	prefsFile store.File[prefs]

	// work is the one crozzle that is no contest, or nil. It is read from
	// workFiles when first needed: see withWork.
	work      *document
	workFiles workFiles
	restoring activity.Job[*document]
	restored  bool
	afterWork func()

	// entries holds the contests that have been opened, by ID.
	entries       map[string]*document
	standings     standings
	standingsFile store.File[standings]

	// bench is nil at the start page.
	bench   *bench
	start   startPage
	form    *setup.Form
	preview preview

	loading activity.Job[loaded]
	writing activity.Job[struct{}]
	waiting waiting
	// verifying looks for a change made before the watcher began.
	verifying activity.Job[bool]
	// outdated is set while a change on the disk waits for a dialog or other work to end.
	outdated     bool
	stopWatching func()
}

func newScreen(env *activity.Env) *screen {
	s := &screen{
		env: env, stopWatching: func() {}, entries: map[string]*document{},
		prefsFile: store.NewFile[prefs](env.Store, "crozzle", 1),
		workFiles: newWorkFiles(env.Store),
	}
	if env.Theme.Touch { // where few words are in view at once
		s.prefs.Order = byFit
	}
	s.prefsFile.Load(s.prefs, func(p prefs) error {
		err := p.check()
		if err == nil {
			s.prefs = p
		}
		return err
	})
	s.loadStandings()
	return s
}

// Title implements activity.Activity.
func (s *screen) Title() string {
	if s.bench == nil {
		return gameName
	}
	doc := s.bench.doc
	name := doc.title()
	if doc == s.work && doc.unsaved() {
		name += " (unsaved)"
	}
	return fmt.Sprintf("%s – Score: %s – %s", name, doc.scoreText(), gameName)
}

// Layout implements activity.Activity.
func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.waiting.update(gtx, s.env)
	if s.outdated {
		s.refresh()
	}
	switch {
	case s.bench != nil:
		s.bench.layout(gtx)
	case !s.waiting.active():
		s.layoutStart(gtx)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Enter implements activity.Visitor.
func (s *screen) Enter() {
	s.start.arrived = true
	s.withWork(func() {
		switch showing := s.prefs.Showing; {
		case showing == showingWork && s.work != nil:
			s.resumeWork()
		case showing == showingContest || showing == "":
			s.play(s.nextContest())
		}
	})
}

// Leave implements activity.Visitor.
func (s *screen) Leave() {
	s.afterWork = nil
	s.cancelLoading()
	s.closeBench()
}

// Back implements activity.Backer.
func (s *screen) Back() bool { return s.bench != nil && s.bench.back() }

// Keys implements activity.KeyLister.
func (s *screen) Keys() []activity.KeyUse { return gridKeys }

// resumeWork shows the crozzle that is no contest, and catches up with its files.
func (s *screen) resumeWork() {
	if s.work.result() == nil {
		s.open(s.work.origin, resumed)
		return
	}
	s.show(s.work)
	s.refresh()
}

func (s *screen) shows(doc *document) bool { return s.bench != nil && s.bench.doc == doc }

func (s *screen) show(doc *document) {
	s.closeBench()
	s.bench = newBench(s, doc)
	if s.prefs.Showing = showingWork; doc.entry != nil {
		s.prefs.Showing, s.prefs.Contest = showingContest, doc.entry.ID
	}
	s.watch()
	s.remember(doc)
}

func (s *screen) showStart() {
	s.cancelLoading()
	s.closeBench()
	s.prefs.Showing, s.start.arrived = showingStart, true
	s.savePrefs()
}

func (s *screen) closeBench() {
	s.stopWatching()
	if s.bench != nil {
		// Its dialogs must not outlive it, as when a second launch hands over a file.
		for d := s.env.Dialog(); d != nil; d = s.env.Dialog() {
			d.Close()
		}
		if s.bench.close(); s.work.checking() {
			s.rememberWork()
		}
		s.bench = nil
	}
}

func (s *screen) savePrefs() { s.prefsFile.Save(s.prefs) }

// remember stores the document that was last on show. It is called after every change.
func (s *screen) remember(doc *document) {
	s.prefs.Last, s.preview = glanceAt(doc), preview{}
	s.savePrefs()
	if doc.entry != nil {
		s.rememberEntry(doc)
	} else {
		s.rememberWork()
	}
}

// newCrozzle shows the form, which keeps what was typed if it is cancelled.
func (s *screen) newCrozzle() {
	if s.form == nil {
		s.form = setup.NewForm(s.env, s.create)
	}
	s.replaceWork(s.form.Show)
}

// newFromThis is the way to correct a word, or to try another size or other rules.
func (s *screen) newFromThis() {
	doc := s.bench.doc
	s.form = setup.NewForm(s.env, s.create)
	s.form.Fill(prose.Printable(doc.stem()), doc.result().Puzzle)
	s.newCrozzle()
}

func (s *screen) create(request setup.Request) {
	prepare := func(context.Context, func(loaded)) (loaded, error) {
		editor, err := edit.New(request.Puzzle)
		return loaded{reading: &reading{editor: editor}}, err
	}
	s.waiting.begin("Preparing the crozzle", s.loading.Cancel)
	s.loading.Start(s.env, prepare, func(l loaded, err error) {
		s.waiting.end()
		if err != nil {
			s.env.Alert("The crozzle can't be made", prose.Sentence(err))
			return
		}
		l.editor.MarkUnsaved()
		s.closeBench()
		s.form = nil
		s.work = &document{origin: origin{Name: request.Title, Themed: gridview.HasClassicLook(request.Puzzle.Config)}, editor: l.editor}
		s.work.Companions.WordList = request.ListPath // so that no save replaces it
		s.show(s.work)
		if request.Generate {
			s.bench.generate(s.bench.usualAim(), briefSearch)
		}
	})
}
