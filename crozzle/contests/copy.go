package contests

import (
	"fmt"
	"slices"

	"puzzlebox/crozzle"
)

// crossing names two words and the letter of each at which they cross, such as
// "COW2 WOOL0". It is the same wherever they lie, and whichever of them is across.
type crossing string

const (
	// leastCopied crossings make a copy. Fewer are easily found again by chance.
	leastCopied = 3
	// mostShown bounds what is stored, at some dozens of grids.
	mostShown = 1000
)

func crossings(grid *crozzle.Grid) (all []crossing) {
	name := func(run crozzle.Run, cell crozzle.Cell) string {
		return fmt.Sprint(run.Word, cell.Row-run.Row+cell.Column-run.Column)
	}
	for _, run := range grid.Runs {
		for cell := range run.Letters() {
			if other, crossed := grid.RunAt(cell, crozzle.Vertical); crossed && run.Direction == crozzle.Horizontal {
				a, b := name(run, cell), name(other, cell)
				all = append(all, crossing(min(a, b)+" "+max(a, b)))
			}
		}
	}
	return all
}

// withShown adds the crossings of a grid, but for those that the player's own grids have.
func (s Standing) withShown(shown *crozzle.Grid, own ...*crozzle.Grid) Standing {
	known := slices.Clone(s.Shown)
	for _, grid := range own {
		known = append(known, crossings(grid)...)
	}
	fresh := slices.DeleteFunc(crossings(shown), func(c crossing) bool { return slices.Contains(known, c) })
	s.Shown = slices.Concat(s.Shown, fresh)
	s.Shown = s.Shown[max(0, len(s.Shown)-mostShown):]
	return s
}

// isCopy reports whether most of a grid's crossings are ones that the computer has shown.
func (s Standing) isCopy(grid *crozzle.Grid) bool {
	if len(s.Shown) < leastCopied {
		return false
	}
	all, copied := crossings(grid), 0
	for _, c := range all {
		if slices.Contains(s.Shown, c) {
			copied++
		}
	}
	return copied >= leastCopied && 2*copied > len(all)
}
