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

// shiftCommand moves the whole grid along one axis.
func shiftCommand(g *grid, by crozzle.Cell, enabled bool) activity.Command {
	to := sideOf(by)
	return command("Move Grid "+to.name, to.icon, enabled, func() { g.do(edit.ShiftAll(by)) })
}
