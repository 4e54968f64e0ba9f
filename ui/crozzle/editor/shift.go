package editor

import (
	"cmp"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// side is a direction in which the whole grid can move.
type side struct {
	name string
	step crozzle.Cell
	icon kit.Icon
}

var sides = []side{
	{"Left", crozzle.Cell{Column: -1}, icons.NavigationArrowBack},
	{"Up", crozzle.Cell{Row: -1}, icons.NavigationArrowUpward},
	{"Down", crozzle.Cell{Row: 1}, icons.NavigationArrowDownward},
	{"Right", crozzle.Cell{Column: 1}, icons.NavigationArrowForward},
}

// sideOf returns the side that a shift along one axis goes to.
func sideOf(shift crozzle.Cell) side {
	step := crozzle.Cell{Row: cmp.Compare(shift.Row, 0), Column: cmp.Compare(shift.Column, 0)}
	return sides[slices.IndexFunc(sides, func(s side) bool { return s.step == step })]
}

// moveAllCommand selects everything, for the arrows or a drag to move.
func moveAllCommand(g *grid) activity.Command {
	return activity.Command{
		Label:    "Move Whole Grid",
		Menu:     activity.EditMenu,
		NewGroup: true,
		Keys:     activity.Keys(activity.Ctrl("A")),
		Icon:     icons.ActionOpenWith,
		Disabled: !g.editable() || len(g.result.Puzzle.Placements) == 0,
		Run: func() {
			g.selection.SelectAll()
			g.events.Push(cellPicked{})
			g.takeKeys()
		},
	}
}

// shiftCommand moves the whole grid along one axis.
func shiftCommand(g *grid, by crozzle.Cell) activity.Command {
	to := sideOf(by)
	return activity.Command{Label: "Move Grid " + to.name, Icon: to.icon, Run: func() { g.do(edit.ShiftAll(by)) }}
}
