// Package games lists the games that the app offers.
package games

import (
	"puzzlebox/ui/crozzle"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/tetrix"
)

// All returns the games, in the order in which Home shows them.
func All() []kit.Game {
	return []kit.Game{
		tetrix.Game(),
		crozzle.Game(),
	}
}
