package editor

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// pointer is the gridview.Handler: what taps and drags do to the grid.
type pointer struct{ grid *grid }

// Tap places the word in hand, or picks a cell. A finger hides what it touches, so
// it first moves the word and then, on the word, places it.
func (p pointer) Tap(cell crozzle.Cell) {
	switch g := p.grid; {
	case g.locked:
	case g.selection.Placeable():
		if g.env.Theme.Touch {
			cell = g.selection.Snap(cell)
		}
		again := g.selection.Aim(cell)
		if again || !g.env.Theme.Touch {
			g.place()
		}
	default:
		g.selection.Pick(cell)
		g.actions.picked = true
	}
	p.grid.revealSelection()
}

func (p pointer) Hover(cell *crozzle.Cell) { p.grid.selection.Hover(cell) }

func (p pointer) Grabs(cell crozzle.Cell, wholeInView bool) bool {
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

func (p pointer) Drag(from, to crozzle.Cell) { p.grid.selection.Drag(from, to) }

func (p pointer) Drop() { p.grid.follow(p.grid.selection.Drop()) }
