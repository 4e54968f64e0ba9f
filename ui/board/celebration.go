package board

import "puzzlebox/ui/kit"

// Celebration throws confetti when a game is won on the screen. The zero value is ready to use.
type Celebration struct {
	kit.Confetti
	playing bool
}

// Update is called in every frame. A game that was already won when it was opened gets no confetti.
func (c *Celebration) Update(won bool) {
	switch {
	case !won:
		c.Stop()
	case c.playing:
		c.Start()
	}
	c.playing = !won
}
