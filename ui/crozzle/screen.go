// Package crozzle is the Crozzle screen. It chooses between the start page, a
// contest and the user's own crozzle, and has the dialogs that open, save and hand those in.
package crozzle

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/document"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
)

const gameName = "Crozzle"

// Game describes Crozzle to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: "crozzle", Name: gameName, Blurb: "Interlock words for the highest score.",
		Tint: kit.RGB(0xF2A93B), Icon: icons.ContentFontDownload, Help: help,
		New: func(env *activity.Env) activity.Activity { return newScreen(env) },
	}
}

// screen shows whatever the preferences say is showing. Its parts change those, and it follows.
type screen struct {
	env      *activity.Env
	prefs    *preferences
	progress *progress
	records  *contests.Records
	own      *workspace
	opener   *opener
	saver    saver
	start    startPage
	events   activity.Queue[activity.Event]

	// editor is nil at the start page, and entry unless it shows a contest.
	editor *editor.Editor
	entry  *contests.Entry
	clicks kit.Clicks
	// last is the session that was last on show, which Home describes.
	last    *document.Session
	preview preview
}

func newScreen(env *activity.Env) *screen {
	s := &screen{env: env, prefs: loadPreferences(env), progress: &progress{}, records: contests.OpenRecords(env.Store)}
	s.saver = saver{env, s.prefs, s.progress}
	s.own = newWorkspace(env, s.prefs, s.progress)
	s.opener = &opener{env: env, prefs: s.prefs, progress: s.progress, own: s.own, saver: s.saver, events: &s.events}
	s.start = startPage{env: env, prefs: s.prefs, records: s.records, own: s.own, opener: s.opener}
	return s
}

// sessionHost runs a session's slow tasks as jobs.
func sessionHost(env *activity.Env) document.Host {
	return document.Host{LogFolder: env.Store.Dir(), Start: func(task document.Task) {
		if !task.Quick {
			env.Go(task.Run, task.Finish)
			return
		}
		task.Run()
		task.Finish()
	}}
}

// update brings the editor into line with the preferences.
func (s *screen) update() {
	var session *document.Session
	s.entry = nil
	switch s.prefs.Showing {
	case showingContest:
		entry, err := s.records.Enter(s.prefs.contest(), sessionHost(s.env))
		if err != nil {
			s.env.Alert("The contest can't be opened", prose.Sentence(err))
			s.prefs.showStart()
			break
		}
		s.entry, session = entry, entry.Session
	case showingWork:
		session = s.own.show()
	}
	s.setEditor(session)
	if s.editor != nil && s.own.generate {
		s.own.generate = false
		s.editor.Generate()
	}
	s.summarise()
}

func (s *screen) setEditor(session *document.Session) {
	if s.editor != nil && s.editor.Session() != session {
		s.editor.Close()
		if session == nil || s.entry != nil { // a file that has just been opened may have a toast of its own
			s.env.Toast("")
		}
		s.editor, s.start.arrived = nil, true
	}
	if session == nil || s.entry != nil {
		s.own.hide()
	}
	if s.editor == nil && session != nil {
		s.editor, s.last = editor.New(s.env, session, s.entry, &s.prefs.Options), session
	}
}

// summarise keeps Home's card, and the stored preferences, up to date.
func (s *screen) summarise() {
	if s.last != nil {
		s.prefs.summarise(s.last.Document(), s.last != s.own.session)
	}
	s.prefs.saveIfChanged()
}

// Title implements activity.Activity.
func (s *screen) Title() string {
	if s.editor == nil {
		return gameName
	}
	doc := s.editor.Session().Document()
	name := prose.Printable(doc.Name())
	if s.entry == nil && doc.Unsaved() {
		name += " (unsaved)"
	}
	return fmt.Sprintf("%s – Score: %s – %s", name, editor.ScoreText(doc), gameName)
}

// Update implements activity.Activity.
func (s *screen) Update(kit.Context) []activity.Event {
	s.update()
	return s.events.Take()
}

// Commands implements activity.Activity. It comes first in every frame, so it brings the screen up to date.
func (s *screen) Commands() []activity.Command {
	s.update()
	commands := s.opener.commands()
	if s.editor != nil {
		editing := s.editor.Commands()
		commands = slices.Concat(commands[:1], s.newFromThisCommand(), commands[1:], s.fileCommands(), editing)
	}
	if s.entry != nil {
		commands = append(commands, s.handInCommand().InNewGroup())
	}
	return append(commands, activity.BestScoresCommand(func() { showBestScores(s.env, s.records) }))
}

// Layout implements activity.Activity.
func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	s.progress.update(gtx, s.env)
	switch {
	case s.editor != nil:
		slots := editor.Slots{
			Leave:  s.startCommand(),
			SaveAs: s.saveAsCommand(),
			Print:  s.printCommand(),
			HandIn: s.handInCommand(),
		}
		if s.entry == nil {
			slots.Banner = s.banner()
		}
		s.editor.Layout(gtx, slots)
	case s.prefs.Showing == showingStart:
		s.start.layout(gtx)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Enter implements activity.Visitor. The first visit leads straight into a contest.
func (s *screen) Enter() {
	s.start.arrived = true
	s.own.restore()
	if s.prefs.Showing == "" {
		s.prefs.showContest(s.prefs.contest())
	}
}

// Leave implements activity.Visitor.
func (s *screen) Leave() {
	s.progress.leave()
	s.setEditor(nil)
	s.summarise()
}

// Back implements activity.Backer.
func (s *screen) Back() bool {
	return s.editor != nil && s.editor.Back()
}

// Keys implements activity.KeyLister.
func (s *screen) Keys() []activity.KeyUse { return editor.Keys }

// OpenFile implements activity.FileOpener.
func (s *screen) OpenFile(path string) { s.opener.openFile(path) }

// Preview implements activity.Activity.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	return s.preview.layout(gtx, s.env.Theme, s.prefs.Last)
}

// Summary implements activity.Activity.
func (s *screen) Summary() activity.Summary {
	s.summarise()
	return activity.Summary{
		UnderWay: s.prefs.Last.UnderWay,
		Status:   prose.Printable(s.prefs.Last.Status),
		Best:     bestSummary(s.records),
	}
}
