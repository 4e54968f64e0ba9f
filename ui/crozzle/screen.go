// Package crozzle is the Crozzle screen. It shows one of three pages: the start page, a contest, or the user's own
// crozzle. It also has the dialogs that open and save crozzles.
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
		ID: activity.CrozzleID, Name: gameName, Blurb: "Interlock words for the highest score.",
		Tint: kit.RGB(0xF2A93B), Icon: icons.ContentFontDownload, Help: help,
		New: func(env *activity.Env) activity.Activity { return newScreen(env) },
	}
}

// destination is an event that asks the screen for another page.
type destination struct {
	page page
	// contest is the ID of the contest to show on contestPage.
	contest string
}

var (
	toStart      = destination{page: startPage}
	toOwnCrozzle = destination{page: ownPage}
)

func toContest(c contests.Contest) destination { return destination{contestPage, c.ID} }

// screen is the activity. It alone changes the page, and its parts ask it to through navigation.
type screen struct {
	env        *activity.Env
	prefs      *preferences
	records    *contests.Records
	navigation activity.Queue[destination]
	events     activity.Queue[activity.Event]

	start   startView
	contest *contestView // nil unless a contest is showing
	own     *workspace

	progress progress
	opener   *opener
	saver    saver
	clicks   kit.Clicks
	preview  preview
}

func newScreen(env *activity.Env) *screen {
	s := &screen{env: env, prefs: loadPreferences(env), records: contests.OpenRecords(env.Store)}
	s.own = &workspace{
		env: env, prefs: s.prefs, progress: &s.progress, navigation: &s.navigation,
		session: document.NewSession(env.Store),
	}
	s.saver = saver{env, s.prefs, &s.progress, s.own}
	s.opener = &opener{env: env, prefs: s.prefs, progress: &s.progress, own: s.own, saver: s.saver}
	s.start = startView{screen: s}
	return s
}

// Enter implements activity.Visitor. The first visit leads straight into a contest.
func (s *screen) Enter() {
	s.own.restore()
	s.show(destination{page: s.prefs.page()})
}

// Leave implements activity.Visitor.
func (s *screen) Leave() {
	s.navigate()
	s.progress.abandon()
	s.closePage()
	s.prefs.saveOptions()
}

// Update implements activity.Activity.
func (s *screen) Update(gtx kit.Context) []activity.Event {
	s.navigate()
	if s.prefs.Showing == ownPage {
		s.own.update(gtx)
		s.navigate() // it leads to the start page if there turns out to be no crozzle
	}
	switch s.prefs.Showing {
	case contestPage:
		s.contest.update(gtx)
		s.prefs.summarise(s.contest.editor.Content())
	case startPage:
		s.start.update(gtx)
	default:
	}
	s.progress.update(gtx, s.env)
	s.prefs.saveOptions()
	return s.events.Take()
}

func (s *screen) navigate() {
	for _, to := range s.navigation.Take() {
		if to.page != ownPage { // a file that has just been opened may have a toast of its own
			s.env.Toast("")
		}
		if to.page == startPage {
			s.progress.abandon()
		}
		s.show(to)
	}
}

func (s *screen) show(to destination) {
	s.closePage()
	s.prefs.setPage(to)
	switch to.page {
	case contestPage:
		entry, err := s.records.Enter(s.prefs.contest())
		if err != nil {
			s.env.Alert("The contest can't be opened", prose.Sentence(err))
			s.show(toStart)
			return
		}
		s.contest = newContestView(s.env, entry, &s.prefs.Options)
	case startPage:
		s.start.enter()
	default:
	}
}

func (s *screen) closePage() {
	s.own.close()
	if s.contest != nil {
		s.contest.close()
		s.prefs.summarise(editor.Content{Entry: s.contest.entry})
		s.contest = nil
	}
}

// editor returns the editor on show. It is nil on the start page, and while the user's own crozzle is being read.
func (s *screen) editor() *editor.Editor {
	if s.contest != nil {
		return s.contest.editor
	}
	return s.own.editor
}

// Title implements activity.Activity.
func (s *screen) Title() string {
	if s.editor() == nil {
		return gameName
	}
	content := s.editor().Content()
	name := prose.Printable(content.Name())
	if content.Document.Unsaved() {
		name += " (unsaved)"
	}
	return fmt.Sprintf("%s – Score: %s – %s", name, content.ScoreText(), gameName)
}

// Commands implements activity.Activity.
func (s *screen) Commands() []activity.Command {
	commands := s.openCommands()
	if shown := s.editor(); shown != nil {
		commands = slices.Concat(commands, s.fileCommands(shown), shown.Commands())
	}
	return append(commands, activity.BestScoresCommand(func() { showBestScores(s.env, s.records) }))
}

// Layout implements activity.Activity.
func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	if shown := s.editor(); shown != nil {
		shown.Layout(gtx, editor.Slots{
			Banner: s.banner(shown.Content().Document),
			Leave:  s.startCommand(), SaveAs: s.saveAsCommand(shown), Print: s.printCommand(shown),
		})
	} else if s.prefs.Showing == startPage {
		s.start.layout(gtx)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Result implements activity.Finisher.
func (s *screen) Result() (activity.Result, bool) {
	if s.contest == nil || !s.contest.ended() {
		return activity.Result{}, false
	}
	onward := activity.Command{Label: startLabel, Run: s.navigation.Pusher(toStart)}
	if next, found := s.records.Next(s.contest.entry.Contest); found {
		onward = activity.Command{Label: "Next Contest", Run: s.navigation.Pusher(toContest(next))}
	}
	return s.contest.result(onward), true
}

// Back implements activity.Backer.
func (s *screen) Back() bool {
	if s.contest != nil {
		return s.contest.back()
	}
	return s.own.editor != nil && s.own.editor.Back()
}

// Keys implements activity.KeyLister.
func (s *screen) Keys() []activity.KeyUse { return editor.Keys }

// OpenFile implements activity.FileOpener.
func (s *screen) OpenFile(path string) { s.opener.openFile(path) }

// ReceiveGrid implements activity.GridReceiver. The clues are in the text of the word list, which a save writes out.
func (s *screen) ReceiveGrid(grid activity.SendGrid) {
	s.opener.begin(func() { s.opener.create(grid.Title, grid.Puzzle, document.Companions{}, grid.Inputs, false) })
}

// Preview implements activity.Activity.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	return s.preview.layout(gtx, s.env.Theme, s.prefs.Last)
}

// Summary implements activity.Activity.
func (s *screen) Summary() activity.Summary {
	last := s.prefs.Last
	return activity.Summary{UnderWay: last.UnderWay, Status: prose.Printable(last.Status), Best: bestSummary(s.records)}
}
