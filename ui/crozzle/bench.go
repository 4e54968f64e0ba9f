package crozzle

import (
	"errors"

	"gioui.org/io/event"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// bench is a document on show: its grid, what is chosen in it, and the panel beside it.
type bench struct {
	screen *screen
	env    *kit.Env
	th     *kit.Theme
	doc    *document

	// These follow from the document: see update.
	result     *crozzle.Result
	configured gridview.Look
	points     string
	marks      *gridview.Marks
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
	hint   kit.Job[crozzle.Placement]

	// queue holds the changes to a large grid that are not yet made. The first is under way.
	queue    []change
	changing kit.Job[*edit.Editor]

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
	b.words.job.Cancel()
	b.words.surveying.Cancel()
}

// replaced follows a document whose rules, words or size may have changed.
func (b *bench) replaced() {
	puzzle := b.doc.result().Puzzle
	b.configured = gridview.Configured(puzzle.Config, puzzle.Rows, puzzle.Columns)
	b.points = pointsKey(puzzle.Config)
	b.selection, b.search = selection{}, nil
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
		b.pinned = b.doc.editor.State().Pinned()
	}
	b.chooseFault(noFault)
	b.selectWord()
	b.survey()
	b.ask()
}

// small reports whether the crozzle can be checked and searched within a frame.
func (b *bench) small() bool {
	return b.result.Grid.Rows*b.result.Grid.Columns <= 2500 && b.result.Puzzle.Words.Len() <= 10_000
}

func (b *bench) generating() bool { return b.search != nil && b.search.job.Running() }

// busy reports whether a change to the grid is on its way.
func (b *bench) busy() bool { return b.generating() || b.hint.Running() || len(b.queue) > 0 }

func (b *bench) editable() bool { return b.doc.editor != nil && !b.generating() }

// change is something to do to the editor, and what to do if it succeeds.
type change struct {
	do   func(*edit.Editor) error
	then func()
}

// do makes a move. then may be nil.
func (b *bench) do(move edit.Move, then func()) {
	if b.editable() {
		b.search = nil
		b.enqueue(moving(move, then))
	}
}

func moving(move edit.Move, then func()) change {
	return change{func(e *edit.Editor) error { return e.Do(move) }, then}
}

// travel is Undo or Redo.
func (b *bench) travel(step func(*edit.Editor) (edit.Move, bool)) {
	b.search = nil
	b.release()
	b.enqueue(change{do: func(e *edit.Editor) error { step(e); return nil }})
}

func (b *bench) enqueue(c change) {
	b.hint.Cancel()
	if b.queue = append(b.queue, c); len(b.queue) == 1 {
		b.advance(b.small())
	}
}

// advance makes the first change in the queue, on a copy of the editor, so
// that the frame goes on drawing the old one meanwhile.
func (b *bench) advance(atOnce bool) {
	next, editor := b.queue[0], *b.doc.editor
	work := func() (*edit.Editor, error) { return &editor, next.do(&editor) }
	compute(b.env, &b.changing, atOnce, work, func(editor *edit.Editor, err error) {
		b.queue = b.queue[1:]
		switch {
		case errors.Is(err, edit.ErrNoChange):
		case err != nil:
			b.env.Toast(kit.Sentence(err))
			b.selectWord()
		default:
			b.doc.editor = editor
			if next.then != nil {
				next.then()
			}
			b.update()
			b.screen.remember()
		}
		if len(b.queue) > 0 {
			b.advance(atOnce)
		}
	})
}

// finishChanges makes every queued change now.
func (b *bench) finishChanges() {
	if len(b.queue) > 0 {
		b.changing.Cancel()
		b.advance(true)
	}
}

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
