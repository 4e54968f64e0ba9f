// Package editor shows an open crozzle: its grid, and beside that a panel with
// the words, the report or the generator.
//
// The [Editor] is given its [Content] in each Update, and returns events that ask its owner to change that. It has a
// grid and three panels. A panel may read the grid, but acts on it only through events, which the Editor handles.
package editor

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"time"

	gioevent "gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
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
	// Leave is the way to the other crozzles, if there is one.
	Leave activity.Command
	// SaveAs and Print are offered after a run of the generator.
	SaveAs, Print activity.Command
}

// Editor is one crozzle on show.
type Editor struct {
	env     *activity.Env
	options *Options
	entry   *contests.Entry // nil unless it is a contest

	grid      *grid
	words     wordsPanel
	report    reportPanel
	generator generatorPanel

	tab tab
	// keys is the input for the grid that has been read and not yet acted on.
	keys   []gioevent.Event
	drag   listDrag
	events activity.Queue[Event]
	clicks kit.Clicks
	last   lastFrame
	// won is the best medal that has been celebrated, and wonBy the grid that did it.
	won      contests.Medal
	wonBy    *crozzle.Result
	confetti kit.Confetti
}

// lastFrame is how the editor was last laid out.
type lastFrame struct {
	// compact is the layout of a phone or a short window, in which the buttons share a row with the tabs.
	compact  bool
	scene    gridview.Scene
	gridArea image.Rectangle
}

type tab int

const (
	wordsTab tab = iota
	reportTab
)

// New returns an editor for some content. The editor changes options as the user chooses.
func New(env *activity.Env, content Content, options *Options) *Editor {
	g := newGrid(env, content)
	e := &Editor{
		env: env, options: options, entry: content.Entry, grid: g,
		words:     wordsPanel{env: env, grid: g, options: options},
		report:    reportPanel{env: env, grid: g},
		generator: generatorPanel{env: env, grid: g, options: options},
	}
	if e.entry != nil {
		e.won = e.entry.Won()
	}
	if g.asRead && len(g.result.Grid.Runs) > 0 {
		e.tab = reportTab
	}
	e.collect() // to fill the panels; they have no requests yet
	return e
}

// Content returns what the last Update was given.
func (e *Editor) Content() Content { return e.grid.content }

// Shown returns the grid as the last frame drew it, and the view that it is in.
func (e *Editor) Shown() (gridview.Scene, *gridview.View) { return e.last.scene, &e.grid.view }

// Interrupt ends any search, and returns the editor's last requests, which keep what the search has achieved.
func (e *Editor) Interrupt() []Event {
	e.generator.interrupt()
	return e.collect()
}

// Busy reports whether a change to the grid is on its way.
func (e *Editor) Busy() bool { return e.generator.busy() }

// ready reports whether the grid can be edited, and is not about to change.
func (e *Editor) ready() bool { return e.grid.editor != nil && !e.Busy() }

// CanSave reports whether there is a grid to save. A save waits its turn behind edits, but not for the generator.
func (e *Editor) CanSave() bool { return e.grid.editor != nil && !e.generator.stoppable() }

// Update reads the frame's input. It stops at the first key that leads to a request, because the next key may depend
// on the outcome. So the owner calls it again, with the new content, until it returns nothing. If the edit is still
// waiting by then, that content has the old grid, and Editing set.
func (e *Editor) Update(gtx kit.Context, content Content) []Event {
	if content.HandedIn && !e.grid.content.HandedIn {
		e.grid.clearSelection()
		e.words.endSearch()
		e.generator.dismiss()
		gtx.Execute(key.FocusCmd{})
	}
	e.grid.setContent(content)
	e.grid.view.Update(gtx, e.env.Theme, &e.grid.result.Grid, pointerHandler{e.grid})
	e.handleListDrag(gtx)
	e.readKeys(gtx)
	requests := e.collect()
	for len(requests) == 0 && e.handleNextKey() {
		requests = e.collect()
	}
	if content.HandedIn && (e.grid.selection.Mode() != edit.Idle || e.words.searching() || e.Busy()) {
		requests = append(requests, KeepPlaying{})
	}
	e.generator.tick(gtx)
	e.celebrate()
	e.grid.moveFocus(gtx)
	return requests
}

// collect updates the grid and the panels and handles their events, and returns those that are for the owner.
func (e *Editor) collect() (requests []Event) {
	for {
		events := slices.Concat(e.events.Take(), e.generator.update(), e.words.update(), e.report.update())
		e.grid.locked = e.generator.running()
		events = append(events, e.grid.update()...)
		if e.grid.editor == nil {
			e.tab = reportTab
		}
		if len(events) == 0 {
			return requests
		}
		for _, event := range events {
			if e.handle(event) {
				requests = append(requests, event)
			}
		}
	}
}

// handle acts on an event, and reports whether it is one for the owner.
func (e *Editor) handle(event Event) (isRequest bool) {
	switch g := e.grid; event := event.(type) {
	case Edit:
		if !event.ByComputer {
			e.generator.dismiss()
		}
		g.content.Editing = true
		return true
	case cellPicked:
		e.generator.dismiss()
		if cell, _ := g.selection.Cursor(); e.last.compact || g.result.Grid.At(cell) == 0 {
			e.tab = wordsTab
		}
	case wordChosen:
		g.takeUp(event.word, event.place)
		if e.last.compact || e.env.Theme.Touch { // there the search field hides the buttons that place the word
			e.words.endSearch()
		}
	case placeRequested:
		g.place()
	case wordPlaced:
		e.words.endSearch()
	case deselectRequested:
		g.clearSelection()
	case focusRequested:
		g.focus = cmp.Or[gioevent.Tag](event.tag, &g.view)
	case cellsRevealed:
		g.view.Reveal(event.first, event.last)
	case obstacleFound:
		g.moveCursor(event.cell)
	case hintFound:
		e.generator.dismiss()
		g.placeHint(event.word)
	default:
		return true
	}
	return false
}

// celebrate marks the moment at which a medal is won.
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

// Back acts on Esc. It ends the innermost thing that is going on, and reports whether there was any.
func (e *Editor) Back() bool {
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
		e.generator.dismiss()
	default:
		e.grid.takeKeys() // otherwise no control would have the keyboard's focus
		return false
	}
	return true
}

func (e *Editor) show(t tab) {
	e.generator.dismiss()
	e.tab = t
}

// nextFault shows the report, at the fault after the chosen one. The grid must be invalid.
func (e *Editor) nextFault() {
	e.grid.clearSelection()
	e.show(reportTab)
	e.report.next()
}

// Generate fills the grid of a new crozzle, without asking for how long.
func (e *Editor) Generate() { e.generator.begin(e.generator.usualAim(), briefRun) }

// withHelp returns a function that calls help, first asking if that would cost a contest's grid its medal.
func (e *Editor) withHelp(help func()) func() {
	if e.entry == nil || e.entry.Helped() {
		return help
	}
	cost := "From here on this grid sets no personal best and wins no medal. What you have won so far stays yours."
	if e.entry.IsDaily() {
		cost = "From here on, a result that this grid reaches is marked “with help”."
	}
	take := kit.Action{Label: "Take Help", Emphasis: kit.Primary, Run: help}
	return func() { e.env.Confirm("Take the computer's help?", cost, take) }
}

func (e *Editor) restart() {
	if e.entry == nil || !e.entry.Helped() {
		e.grid.clearSelection()
		e.grid.do(edit.Replace(nil))
		e.tab = wordsTab
		e.env.Toast("Cleared. Undo brings the grid back.")
		return
	}
	startAfresh := func() {
		e.grid.clearSelection()
		e.show(wordsTab)
		e.events.Push(StartAfresh{})
	}
	e.env.Confirm(
		"Start afresh?",
		"This grid has had help. A new one of your own counts again, but this one can't be brought back.",
		kit.Action{Label: "Start Afresh", Emphasis: kit.Destructive, Run: startAfresh},
	)
}

// handIn asks for the result of a valid grid, and otherwise points out a fault.
func (e *Editor) handIn() {
	if e.grid.result.Valid() {
		e.events.Push(HandIn{})
		return
	}
	e.nextFault()
	e.env.Toast("Only a valid grid can be handed in.")
}
