// Package games lists the games that the app offers.
package games

import (
	"puzzlebox/ui/activity"
	"puzzlebox/ui/corners"
	"puzzlebox/ui/crossword"
	"puzzlebox/ui/crozzle"
	"puzzlebox/ui/slide"
	"puzzlebox/ui/tetrix"
)

// All returns the games, in the order in which Home shows them.
func All() []activity.Game {
	twins, picture := slide.Games()
	return []activity.Game{
		corners.Game(),
		twins,
		picture,
		tetrix.Game(),
		crozzle.Game(),
		crossword.Game(),
	}
}
