package editor

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/widget"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// grid is the crozzle's grid on the screen, with what is chosen in it. It turns the user's actions into edits.
type grid struct {
	env    *activity.Env
	events activity.Queue[Event]

	// editor, result and asRead are those of content.
	content Content
	editor  *edit.Editor
	result  *crozzle.Result
	asRead  bool
	// pending holds the cells that waiting edits type in (true) or erase (false), which result does not show yet.
	pending map[crozzle.Cell]bool

	selection edit.Selection
	// parked is where a word in hand that fits nowhere was put to be seen. The user has not chosen that place.
	parked crozzle.Placement
	// locked is set while the generator is at work.
	locked bool

	placing   activity.Job[edit.Places]
	placesFor placesKey

	view    gridview.View
	look    gridview.Look
	lookFor lookKey
	landed  crozzle.Placement
	landing kit.Animation

	// focus, if not nil, is to be given the keyboard's focus.
	focus event.Tag
}

type placesKey struct {
	result *crozzle.Result
	word   string
}

type lookKey struct {
	style         string
	empty, filled color.NRGBA
	size          image.Point
}

func newGrid(env *activity.Env, content Content) *grid {
	g := &grid{env: env, pending: map[crozzle.Cell]bool{}}
	g.setContent(content)
	g.takeKeys()
	g.view.ShowWords(&g.result.Grid)
	return g
}

func (g *grid) setContent(content Content) {
	result, editor, finished := content.Result(), content.Editor(), g.content.Editing && !content.Editing
	// The selection goes ahead of an edit, so it must also be put right after one that was refused.
	if result != g.result || editor != g.editor || finished {
		g.selection.SetGrid(result, editor)
	}
	if !content.Editing {
		clear(g.pending)
	}
	g.content, g.result, g.editor, g.asRead = content, result, editor, content.Document.AsRead()
	p := result.Puzzle
	look := lookKey{p.Config.Style, p.Config.EmptyColour, p.Config.FilledColour, image.Pt(p.Columns, p.Rows)}
	if look != g.lookFor {
		g.look, g.lookFor = gridview.Configured(p.Config, p.Rows, p.Columns), look
	}
}

func (g *grid) update() []Event {
	if g.selection.Ghost() != g.parked {
		g.parked = edit.Nowhere
	}
	g.findPlaces()
	return g.events.Take()
}

// findPlaces looks for the places of the word in hand. That takes a while in a large crozzle, so one search runs at a
// time, and words that are picked up and put back meanwhile are skipped.
func (g *grid) findPlaces() {
	wanted, editor := placesKey{g.result, g.selection.Held()}, g.editor
	if wanted.word == "" || g.placing.Running() || wanted == g.placesFor && g.selection.Placeable() {
		return
	}
	g.placesFor = wanted
	g.placing.Compute(g.env, func() edit.Places { return editor.PlacesOf(wanted.word) }, func(places edit.Places) {
		visible, unplaced := g.view.Visible(), !g.selection.Placeable()
		middle := visible.Min.Add(visible.Max).Div(2)
		g.selection.SetPlaces(places, crozzle.Cell{Row: middle.Y, Column: middle.X})
		if unplaced && len(places.Fits) == 0 && len(g.result.Puzzle.Placements) > 0 {
			g.parked = g.selection.Ghost()
		}
		g.revealSelection()
	})
}

// takeKeys brings the keyboard's focus back to the grid.
func (g *grid) takeKeys() { g.focus = &g.view }

func (g *grid) moveFocus(gtx kit.Context) {
	switch {
	case !gtx.Enabled() || g.content.HandedIn:
		g.focus = cmp.Or[event.Tag](g.focus, &g.view) // for when the menu, the dialog or the result has gone
	case g.focus != nil:
		_, typing := g.focus.(*widget.Editor)
		gtx.Execute(key.FocusCmd{Tag: g.focus})
		gtx.Execute(key.SoftKeyboardCmd{Show: typing})
		g.focus = nil
	}
}

func (g *grid) editable() bool { return g.editor != nil && !g.locked }

// request asks for an edit, and sounds an effect.
func (g *grid) request(change Edit, effect sound.Effect) {
	if g.editable() {
		g.events.Push(change)
		g.env.Play(effect)
	}
}

func (g *grid) do(move edit.Move) { g.request(Edit{Step: stepOf(move)}, sound.Move) }

// applySelection shows a changed selection, and makes the move that the change has led to, if there is one.
func (g *grid) applySelection(move edit.Move, ok bool) {
	g.revealSelection()
	if ok {
		g.do(move)
	}
}

func (g *grid) undoOrRedo(step Step) {
	g.selection.Release()
	g.request(Edit{Step: step}, sound.Move)
}

func (g *grid) reveal(word crozzle.Placement) {
	g.view.Reveal(word.Start(), word.Start().Step(word.Direction, word.Len()-1))
}

func (g *grid) revealSelection() {
	if ghost := g.selection.Ghost(); ghost != edit.Nowhere {
		g.reveal(ghost)
	} else if cell, shown := g.selection.Cursor(); shown {
		g.view.Reveal(cell, cell)
	}
}

func (g *grid) clearSelection() {
	g.selection.Release()
	g.selection.Deselect()
}

func (g *grid) moveCursor(to crozzle.Cell) {
	g.selection.MoveCursor(to)
	g.revealSelection()
}

func (g *grid) selectWord(word crozzle.Placement) {
	g.selection.Select(word)
	g.reveal(word)
}

// takeUp puts a word of the list in hand, at a place or, given edit.Nowhere, at its best one. If the word is in the
// grid as often as it may be, it is selected there instead.
func (g *grid) takeUp(word string, at crozzle.Placement) {
	p, runs := g.result.Puzzle, g.result.Grid.Runs
	switch {
	case !g.editable():
	case at != edit.Nowhere || g.result.Uses(p.Words.Index(word)) < max(1, p.Config.SameWord.Max):
		g.env.Play(sound.Turn)
		g.selection.Hold(word, at)
		g.revealSelection()
	default:
		if i := slices.IndexFunc(runs, func(run crozzle.Run) bool { return run.Word == word }); i >= 0 {
			g.selectWord(runs[i].Placement)
		}
	}
}

// selectAll selects the whole grid, for the arrows or a drag to move.
func (g *grid) selectAll() {
	g.selection.SelectAll()
	g.events.Push(cellPicked{})
	g.takeKeys()
}

func (g *grid) hasPlaces() bool {
	places, _ := g.selection.Places()
	return len(places.Fits) > 0
}

// stepPlace moves the word in hand to its next place or, given -1, its previous one.
func (g *grid) stepPlace(step int) {
	g.selection.NextPlace(step)
	g.revealSelection()
}

// canPlace reports whether a word is in hand, at a place where it fits or that the user has chosen.
func (g *grid) canPlace() bool { return g.selection.Placeable() && g.selection.Ghost() != g.parked }

func (g *grid) place() {
	if !g.canPlace() {
		return
	}
	word := g.selection.Ghost()
	g.selection.Release()
	g.takeKeys()
	g.events.Push(wordPlaced{})
	g.request(Edit{Step: stepOf(edit.Place(word))}, sound.Drop)
	g.land(word)
}

func (g *grid) placeHint(word crozzle.Placement) {
	g.request(Edit{Step: stepOf(edit.Place(word)), ByComputer: true}, sound.Drop)
	g.land(word)
	g.selectWord(word)
}

// land highlights a word that has just been placed.
func (g *grid) land(word crozzle.Placement) {
	g.selection.Landed(word)
	g.landed = word
	g.landing.Start()
	g.reveal(word)
}

func (g *grid) turn() { g.applySelection(g.selection.Turn()) }

func (g *grid) remove() {
	g.do(edit.Remove(g.selection.Word()))
	g.selection.Deselect()
}

// hasWord reports whether a word of the grid is selected, and can be changed.
func (g *grid) hasWord() bool {
	return g.editable() && g.selection.Mode() == edit.AtCursor && g.selection.Word() != edit.Nowhere
}

func (g *grid) wordIsPinned() bool {
	return g.hasWord() && slices.Contains(g.editor.Pinned(), g.selection.Word())
}

func (g *grid) togglePin() {
	if g.wordIsPinned() {
		g.do(edit.Unpin(g.selection.Word()))
	} else {
		g.do(edit.Pin(g.selection.Word()))
	}
}

// typeLetter writes at the cursor and moves it on. It reports false at the edge of the grid.
func (g *grid) typeLetter(letter rune) (more bool) {
	cell, _ := g.selection.Cursor()
	g.selection.Release()
	g.do(edit.Type(cell, letter))
	if _, known := g.result.Puzzle.Config.Letters[letter]; !known {
		return true
	}
	g.pending[cell] = true
	g.moveCursor(cell.Step(g.selection.Direction, 1))
	next, _ := g.selection.Cursor()
	return next != cell
}

// erase empties the cursor's cell or, if that is empty, the one before.
func (g *grid) erase() {
	cell, _ := g.selection.Cursor()
	g.selection.Release()
	filled, isPending := g.pending[cell]
	if !isPending {
		filled = g.result.Grid.At(cell) != 0
	}
	if !filled {
		g.moveCursor(cell.Step(g.selection.Direction, -1))
		cell, _ = g.selection.Cursor()
	}
	g.do(edit.Erase(cell))
	g.pending[cell] = false
}

// picture returns a grid in the crozzle's look.
func (g *grid) picture(result *crozzle.Result) gridview.Picture {
	if g.content.Entry != nil || g.content.Document.Themed() {
		return gridview.Picture{Result: result, Look: gridview.Themed(g.env.Theme)}
	}
	return gridview.Picture{Result: result, Look: g.look}
}

// mostSpots is more places than are ever in view at a size that can be read.
const mostSpots = 5000

// scene returns the grid with the selection over it.
func (g *grid) scene(gtx kit.Context) gridview.Scene {
	selection := &g.selection
	scene := gridview.Scene{
		Picture: g.picture(g.result), Selected: selection.Word(), Ghost: selection.Ghost(),
		Landed: g.landed, Landing: g.landing.Progress(gtx, g.env.Theme, 3*kit.MoveTime),
	}
	if g.editor != nil {
		scene.Pinned = g.editor.Pinned()
	}
	switch selection.Mode() {
	case edit.AtCursor:
		cell, _ := selection.Cursor()
		scene.Cursor, scene.Typing = &cell, selection.Direction
	case edit.Holding:
		places, _ := selection.Places()
		scene.Spots = places.Fits[:min(len(places.Fits), mostSpots)]
		scene.Misfit = len(g.result.Puzzle.Placements) > 0 && places.Index(scene.Ghost) < 0
	case edit.WholeGrid:
		scene.Block, scene.Carried = selection.Whole()
	case edit.Idle:
	}
	return scene
}
