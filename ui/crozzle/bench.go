package crozzle

import (
	"gioui.org/io/event"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// bench is a document on show: its grid, what is chosen in it, and the panel beside it.
type bench struct {
	screen *screen
	env    *activity.Env
	th     *kit.Theme
	doc    *document

	// These follow from the document: see update.
	result     *crozzle.Result
	configured gridview.Look
	points     string
	marks      *gridview.Marks
	marking    activity.Job[*gridview.Marks]
	pinned     []crozzle.Placement

	view gridview.View
	selection
	landed   crozzle.Placement
	landing  kit.Animation
	confetti kit.Confetti

	// compact is the layout of a phone or a short window, in which the buttons share a row with the tabs.
	compact bool
	tab     tab
	words   wordList
	faults  faultList
	// search is the generator's run, from its start until it is put away, or nil.
	search *search
	hint   activity.Job[crozzle.Placement]

	clicks kit.Clicks
	// focus, if not nil, is to be given the keyboard's focus.
	focus event.Tag
}

type tab int

const (
	wordsTab tab = iota
	reportTab
)

func newBench(s *screen, doc *document) *bench {
	b := &bench{screen: s, env: s.env, th: s.env.Theme, doc: doc}
	b.focus = &b.view
	b.replaced()
	b.view.ShowWords(&b.result.Grid)
	if doc.asRead() && len(b.result.Grid.Runs) > 0 {
		b.tab = reportTab
	}
	return b
}

// close ends the bench's work, keeping whatever it has achieved.
func (b *bench) close() {
	b.keepBestSoFar()
	b.hint.Cancel()
	b.marking.Cancel()
	b.words.job.Cancel()
	b.words.surveying.Cancel()
}

// replaced follows a document whose rules, words or size may have changed.
func (b *bench) replaced() {
	puzzle := b.doc.result().Puzzle
	b.configured = gridview.Configured(puzzle.Config, puzzle.Rows, puzzle.Columns)
	b.points = pointsKey(puzzle.Config)
	b.selection, b.search, b.marks = selection{}, nil, nil
	b.words.job.Cancel()
	b.words.answer = answer{}
	if b.doc.editor == nil {
		b.tab = reportTab
	}
	b.update()
}

// update works out again all that follows from the document's grid.
func (b *bench) update() {
	b.result, b.pinned = b.doc.result(), nil
	if b.doc.editor != nil {
		b.pinned = b.doc.editor.Pinned()
	}
	b.chooseFault(noFault)
	b.selectWord()
	b.survey()
	b.ask()
}

func (b *bench) small() bool { return isSmall(b.result.Puzzle) }

func (b *bench) generating() bool { return b.search != nil && b.search.job.Running() }

// busy reports whether a change to the grid is on its way.
func (b *bench) busy() bool { return b.generating() || b.hint.Running() || b.doc.checking() }

func (b *bench) editable() bool { return b.doc.editor != nil && !b.generating() }

// back takes one step out of whatever is going on, and reports whether anything was.
func (b *bench) back() bool {
	switch {
	case b.generating():
		b.search.job.Stop()
	case b.hint.Running():
		b.hint.Cancel()
	case b.held != "":
		b.release()
	case b.words.searching || b.words.search.Len() > 0:
		b.endSearch()
	case b.cursor != nil:
		b.deselect()
	case b.faults.chosen != noFault:
		b.chooseFault(noFault)
	case b.search != nil:
		b.search = nil
	default:
		b.focus = &b.view // the shell would leave the keys with nothing
		return false
	}
	return true
}

func (b *bench) look() gridview.Look {
	if b.doc.Themed {
		return gridview.Themed(b.th)
	}
	return b.configured
}

// mostSpots is more places than are ever in view at a size that can be read.
const mostSpots = 5000

func (b *bench) scene(gtx kit.Context) gridview.Scene {
	picture := gridview.Picture{Result: b.result, Look: b.look(), Marks: b.marks, ShadeGroups: b.screen.prefs.ShadeGroups}
	if best := b.bestSoFar(); best != nil {
		picture.Result, picture.Marks = best, nil
		return gridview.Scene{Picture: picture}
	}
	scene := gridview.Scene{
		Picture: picture, Selected: b.selected, Ghost: b.shownGhost(), Pinned: b.pinned,
		Landed: b.landed, Landing: b.landing.Progress(gtx, b.th, 3*kit.MoveTime),
	}
	if b.held == "" {
		scene.Cursor, scene.Typing = b.cursor, b.direction
	} else {
		places := b.places()
		scene.Spots = places[:min(len(places), mostSpots)]
		scene.Misfit = len(b.result.Puzzle.Placements) > 0 && b.placeIndex(scene.Ghost) < 0
	}
	return scene
}
