package corners

import (
	"math/rand/v2"
	"time"
)

// week gets harder from Monday to Sunday, by more moves and by hiding corners. Where two rectangles share a corner,
// neither shows it, and the player has to infer it. The large grid comes first at each level, as its rectangles
// overlap less.
var week = [...]struct {
	grid  Grid
	level int
	// hidden is the number of crossings at which two corners cancel.
	hidden int
}{
	time.Monday:    {Small, 3, 0},
	time.Tuesday:   {Small, 3, 1},
	time.Wednesday: {Large, 4, 0},
	time.Thursday:  {Small, 4, 1},
	time.Friday:    {Large, 5, 1},
	time.Saturday:  {Small, 5, 2},
	time.Sunday:    {Large, 5, 3},
}

// Daily deals a daily puzzle.
func Daily(rng *rand.Rand, weekday time.Weekday) Game {
	recipe := week[weekday]
	for {
		if game := Deal(rng, recipe.grid, recipe.level); game.First().hiddenCorners() == recipe.hidden {
			return game
		}
	}
}

// hiddenCorners returns how many pairs of corners cancel, among the rectangles that a new board was dealt with.
func (b Board) hiddenCorners() int {
	toBlue := b.goals()[0]
	return (4*b.level - toBlue.marks()) / 2
}
