// Package editor shows an open crozzle: its grid, and beside that a panel with
// the words, the report or the generator.
//
// The [Editor] owns a grid and three panels. Each of those owns its state, and
// catches up with the document once a frame. The panels call down into the grid,
// and the grid into the document's session; nothing calls back up.
package editor

import (
	"errors"
	"slices"
	"time"

	"gioui.org/layout"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// Options are the user's choices, which hold for every crozzle.
type Options struct {
	ShadeGroups bool       `json:"shadeGroups,omitempty"`
	Order       edit.Order `json:"order"`
	// Seconds is the time last chosen for generating, or 0.
	Seconds int `json:"seconds,omitempty"`
}

// DefaultOptions list the words that gain most first, which is what a newcomer needs to know.
func DefaultOptions() Options { return Options{Order: byFit} }

// Check says what is wrong with stored options.
func (o Options) Check() error {
	switch {
	case int(o.Order) >= len(orderNames):
		return errors.New("unknown order of words")
	case o.Seconds != 0 && !slices.Contains(runTimes, time.Duration(o.Seconds)*time.Second):
		return errors.New("unknown time for generating")
	}
	return nil
}

// Slots is what the screen puts into the editor's layout.
type Slots struct {
	// Banner, if not nil, is something about the files that the user should act on.
	Banner layout.Widget
	// Leave is the way to the other crozzles, if there is one. SaveAs and Print are offered after a run of the
	// generator.
	Leave, SaveAs, Print activity.Command
	// HandIn is the main button in a contest.
	HandIn activity.Command
}

// Editor is one document on show.
type Editor struct {
	env     *activity.Env
	options *Options
	entry   *contests.Entry // nil unless it is a contest

	grid      *grid
	words     wordsPanel
	report    reportPanel
	generator generatorPanel

	tab tab
	// compact is the layout of a phone or a short window, in which the buttons share a row with the tabs.
	compact bool
	slots   Slots
	scene   gridview.Scene
	clicks  kit.Clicks
	// won is the best medal that has been celebrated, and wonBy the grid that did it.
	won      contests.Medal
	wonBy    *crozzle.Result
	confetti kit.Confetti
}

type tab int

const (
	wordsTab tab = iota
	reportTab
)

// New shows a session's document, which must not be Unread. For a contest, entry is the one
// that the session belongs to. The editor changes options as the user chooses.
func New(env *activity.Env, session *document.Session, entry *contests.Entry, options *Options) *Editor {
	g := newGrid(env, session)
	e := &Editor{
		env: env, options: options, entry: entry, grid: g,
		words:     wordsPanel{env: env, grid: g, options: options},
		report:    reportPanel{env: env, grid: g},
		generator: generatorPanel{env: env, grid: g, options: options},
	}
	if entry != nil {
		e.won = entry.Won()
	}
	if g.doc.AsRead() && len(g.result.Grid.Runs) > 0 {
		e.tab = reportTab
	}
	e.update()
	return e
}

// Session returns the session that is on show.
func (e *Editor) Session() *document.Session { return e.grid.session }

// Shown returns the grid as the last frame drew it, and the view that it is in.
func (e *Editor) Shown() (gridview.Scene, *gridview.View) { return e.scene, &e.grid.view }

// Close ends the editor's work, keeping whatever that has achieved.
func (e *Editor) Close() {
	e.generator.close()
	e.report.marking.Cancel()
	e.words.close()
	e.grid.placing.Cancel()
}

// Busy reports whether a change to the grid is on its way.
func (e *Editor) Busy() bool { return e.generator.busy() }

// Ready reports whether the grid can be edited, and is not about to change.
func (e *Editor) Ready() bool { return e.grid.doc.Editor() != nil && !e.Busy() }

// update catches up with the document, and with what the user has done to the grid.
func (e *Editor) update() {
	e.generator.update()
	e.grid.update()
	did := e.grid.takeActions()
	if did.edited || did.picked {
		e.generator.putAway()
	}
	if did.placed ||
		did.chose && (e.compact || e.env.Theme.Touch) { // on a small screen the search field takes the buttons' place
		e.words.endSearch()
	}
	switch cell, _ := e.grid.selection.Cursor(); {
	case e.grid.doc.Editor() == nil:
		e.tab = reportTab
	case did.cleared, did.picked && (e.compact || e.grid.result.Grid.At(cell) == 0):
		e.tab = wordsTab
	}
	e.words.update()
	e.report.update()
	e.celebrate()
}

func (e *Editor) celebrate() {
	if e.entry == nil {
		return
	}
	won := e.entry.Won()
	if won > e.won {
		e.confetti.Start()
		e.wonBy = e.grid.result
		if won == contests.Gold {
			e.env.Play(sound.Win)
		} else {
			e.env.Play(sound.Feat)
		}
	}
	e.won = won
}

// worthGold reports whether the grid is a contest's, and has the score for its best medal.
func (e *Editor) worthGold() bool {
	return e.entry != nil && e.grid.result.Valid() && e.entry.Medal(e.entry.Score()) == contests.Gold
}

// Back takes one step out of whatever is going on, and reports whether anything was.
func (e *Editor) Back() bool {
	e.update()
	switch selection := &e.grid.selection; {
	case e.generator.stoppable():
		e.generator.stop()
	case selection.Mode() == edit.Holding:
		selection.Release()
	case e.words.searching():
		e.words.endSearch()
	case selection.Mode() != edit.Idle:
		selection.Deselect()
	case e.report.chosen != noFault:
		e.report.choose(noFault)
	case e.generator.showing():
		e.generator.putAway()
	default:
		e.grid.takeKeys() // otherwise no control would have the keyboard's focus
		return false
	}
	return true
}

func (e *Editor) show(t tab) {
	e.generator.putAway()
	e.tab = t
}

// NextFault shows the report, at the fault after the chosen one. The grid must be invalid.
func (e *Editor) NextFault() {
	e.grid.clearSelection()
	e.show(reportTab)
	e.report.next()
}

// Generate fills the grid of a new crozzle, without asking for how long.
func (e *Editor) Generate() { e.generator.begin(e.generator.usualAim(), briefRun) }

// withHelp calls help, first asking if that would cost a contest's grid its medal.
func (e *Editor) withHelp(help func()) {
	if e.entry == nil || e.entry.Helped() {
		help()
		return
	}
	cost := "From here on this grid sets no personal best and wins no medal. What you have won so far stays yours."
	if e.entry.IsDaily() {
		cost = "From here on, a result that this grid reaches is marked “with help”."
	}
	e.env.Confirm("Take the computer's help?", cost, kit.Action{Label: "Take Help", Emphasis: kit.Primary, Run: help})
}

func (e *Editor) restart() {
	if e.entry == nil || !e.entry.Helped() {
		e.grid.clear()
		return
	}
	startAfresh := func() {
		e.grid.clearSelection()
		e.show(wordsTab)
		e.entry.StartAfresh()
	}
	e.env.Confirm(
		"Start afresh?",
		"This grid has had help. A new one of your own counts again, but this one can't be brought back.",
		kit.Action{Label: "Start Afresh", Emphasis: kit.Destructive, Run: startAfresh},
	)
}
