package editor

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// pointerHandler is the gridview.Handler that says what taps and drags do to the grid.
type pointerHandler struct{ grid *grid }

// Tap places the word in hand, or picks a cell. A finger hides what it touches, so
// it first moves the word and then, on the word, places it.
func (p pointerHandler) Tap(cell crozzle.Cell) {
	switch g := p.grid; {
	case g.locked:
	case g.selection.Placeable():
		if g.env.Theme.Touch {
			cell = g.selection.Snap(cell)
		}
		again := g.selection.Aim(cell)
		g.parked = edit.Nowhere
		if again || !g.env.Theme.Touch {
			g.place()
		}
	default:
		g.selection.Pick(cell)
		g.events.Push(cellPicked{})
	}
	p.grid.revealSelection()
}

func (p pointerHandler) Hover(cell *crozzle.Cell) { p.grid.selection.Hover(cell) }

func (p pointerHandler) Grabs(cell crozzle.Cell, wholeInView bool) bool {
	switch selection := &p.grid.selection; {
	case !p.grid.editable():
		return false
	case selection.Mode() == edit.Holding:
		return selection.Ghost().Covers(cell)
	case selection.Mode() == edit.WholeGrid:
		return wholeInView || p.grid.result.Grid.At(cell) != 0
	default:
		return selection.Word().Covers(cell) || wholeInView && p.grid.result.Grid.Group(cell) >= 0
	}
}

func (p pointerHandler) Drag(from, to crozzle.Cell) { p.grid.selection.Drag(from, to) }

func (p pointerHandler) Drop() { p.grid.applySelection(p.grid.selection.Drop()) }
