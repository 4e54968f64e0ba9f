package editor

import (
	"errors"
	"image"
	"image/color"
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/widget"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// grid is the document's grid on the screen, with what is chosen in it. It turns the user's actions into moves.
type grid struct {
	env     *activity.Env
	session *document.Session
	// doc and result are as of the last update.
	doc    document.Document
	result *crozzle.Result

	selection edit.Selection
	// locked is set while the generator is at work.
	locked  bool
	actions actions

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

// actions is what the user has done since the editor last looked.
type actions struct{ edited, picked, chose, placed, cleared bool }

type placesKey struct {
	result *crozzle.Result
	word   string
}

type lookKey struct {
	style         string
	empty, filled color.NRGBA
	size          image.Point
}

func newGrid(env *activity.Env, session *document.Session) *grid {
	g := &grid{env: env, session: session}
	g.update()
	g.takeKeys()
	g.view.ShowWords(&g.result.Grid)
	return g
}

func (g *grid) update() {
	g.doc = g.session.Document()
	if result := g.doc.Result(); result != g.result {
		g.result = result
		g.selection.SetGrid(result, g.doc.Editor())
	}
	p := g.result.Puzzle
	if wanted := (lookKey{p.Config.Style, p.Config.EmptyColour, p.Config.FilledColour, image.Pt(p.Columns, p.Rows)}); wanted != g.lookFor {
		g.look, g.lookFor = gridview.Configured(p.Config, p.Rows, p.Columns), wanted
	}
	g.findPlaces()
}

// findPlaces takes a while for a large crozzle. Only the last word to be picked up meanwhile is looked for next.
func (g *grid) findPlaces() {
	wanted, editor := placesKey{g.result, g.selection.Held()}, g.doc.Editor()
	if wanted.word == "" || g.placing.Running() || wanted == g.placesFor && g.selection.Placeable() {
		return
	}
	g.placesFor = wanted
	g.placing.Compute(
		g.env,
		func() edit.Places { return editor.PlacesOf(wanted.word) },
		func(places edit.Places) {
			visible := g.view.Visible()
			middle := visible.Min.Add(visible.Max).Div(2)
			g.selection.SetPlaces(places, crozzle.Cell{Row: middle.Y, Column: middle.X})
			g.revealSelection()
		},
	)
}

func (g *grid) takeActions() actions {
	did := g.actions
	g.actions = actions{}
	return did
}

// takeKeys brings the keyboard's focus back to the grid.
func (g *grid) takeKeys() { g.focus = &g.view }

func (g *grid) moveFocus(gtx kit.Context) {
	switch {
	case !gtx.Enabled() && g.focus == nil:
		g.takeKeys() // once the menu or dialog has gone
	case gtx.Enabled() && g.focus != nil:
		_, typing := g.focus.(*widget.Editor)
		gtx.Execute(key.FocusCmd{Tag: g.focus})
		gtx.Execute(key.SoftKeyboardCmd{Show: typing})
		g.focus = nil
	}
}

func (g *grid) editable() bool { return g.doc.Editor() != nil && !g.locked }

// change edits the document. If that succeeds, it sounds an effect and calls then, which may be nil.
func (g *grid) change(change document.Change, effect sound.Effect, then func()) {
	if !g.editable() {
		return
	}
	g.actions.edited = true
	g.session.Do(change, func(err error) {
		g.update()
		switch {
		case errors.Is(err, edit.ErrNoChange):
		case err != nil:
			g.env.Toast(prose.Sentence(err))
			g.selection.Reselect()
		default:
			g.env.Play(effect)
			if then != nil {
				then()
			}
		}
	})
}

func (g *grid) do(move edit.Move, then func()) { g.change(document.Move(move), sound.Move, then) }

// follow makes the move that a change of selection has led to, if it has.
func (g *grid) follow(move edit.Move, ok bool) {
	g.revealSelection()
	if ok {
		g.do(move, nil)
	}
}

// travel is Undo or Redo.
func (g *grid) travel(step document.Change) {
	g.selection.Release()
	g.change(step, sound.Move, nil)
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

// hold takes up a word of the list. Given edit.Nowhere, it goes to its best place.
func (g *grid) hold(word string, at crozzle.Placement) {
	g.env.Play(sound.Turn)
	g.selection.Hold(word, at)
	g.revealSelection()
	g.findPlaces()
}

func (g *grid) place() {
	word := g.selection.Ghost()
	if word == edit.Nowhere {
		return
	}
	g.selection.Release()
	g.takeKeys()
	g.actions.placed = true
	g.change(document.Move(edit.Place(word)), sound.Drop, func() { g.land(word) })
}

// land draws the eye to a word that has just been placed.
func (g *grid) land(word crozzle.Placement) {
	g.selection.Landed(word)
	g.landed = word
	g.landing.Start()
	g.reveal(word)
}

func (g *grid) turn() { g.follow(g.selection.Turn()) }

func (g *grid) remove() { g.do(edit.Remove(g.selection.Word()), g.selection.Deselect) }

func (g *grid) clear() {
	g.clearSelection()
	g.do(edit.Replace(nil), func() {
		g.actions.cleared = true
		g.env.Toast("Cleared. Undo brings the grid back.")
	})
}

// hasWord reports whether a word of the grid is selected, and can be changed.
func (g *grid) hasWord() bool {
	return g.editable() && g.selection.Mode() == edit.AtCursor && g.selection.Word() != edit.Nowhere
}

func (g *grid) wordIsPinned() bool {
	return g.hasWord() && slices.Contains(g.doc.Editor().Pinned(), g.selection.Word())
}

func (g *grid) togglePin() {
	if g.wordIsPinned() {
		g.do(edit.Unpin(g.selection.Word()), nil)
	} else {
		g.do(edit.Pin(g.selection.Word()), nil)
	}
}

// typeLetter writes at the cursor and moves it on. It reports false at the edge of the grid.
func (g *grid) typeLetter(letter rune) (more bool) {
	cell, _ := g.selection.Cursor()
	g.selection.Release()
	g.do(edit.Type(cell, letter), nil)
	if _, known := g.result.Puzzle.Config.Letters[letter]; !known {
		return true
	}
	g.moveCursor(cell.Step(g.selection.Direction, 1))
	next, _ := g.selection.Cursor()
	return next != cell
}

// erase empties the cursor's cell or, if that is empty, the one before.
func (g *grid) erase() {
	cell, _ := g.selection.Cursor()
	g.selection.Release()
	if g.result.Grid.At(cell) == 0 || g.session.Editing() {
		g.moveCursor(cell.Step(g.selection.Direction, -1))
		cell, _ = g.selection.Cursor()
	}
	g.do(edit.Erase(cell), nil)
}

// picture is a grid in the document's look.
func (g *grid) picture(result *crozzle.Result) gridview.Picture {
	if g.doc.Themed() {
		return gridview.Picture{Result: result, Look: gridview.Themed(g.env.Theme)}
	}
	return gridview.Picture{Result: result, Look: g.look}
}

// mostSpots is more places than are ever in view at a size that can be read.
const mostSpots = 5000

// scene is the document's grid with the selection over it.
func (g *grid) scene(gtx kit.Context) gridview.Scene {
	selection := &g.selection
	scene := gridview.Scene{
		Picture: g.picture(g.result), Selected: selection.Word(), Ghost: selection.Ghost(),
		Landed: g.landed, Landing: g.landing.Progress(gtx, g.env.Theme, 3*kit.MoveTime),
	}
	if editor := g.doc.Editor(); editor != nil {
		scene.Pinned = editor.Pinned()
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
