package board

import "puzzlebox/ui/kit"

// Celebration throws confetti when a game is won on the screen. The zero value is ready to use.
type Celebration struct {
	confetti kit.Confetti
	playing  bool
}

// Layout is called in every frame, and fills the room that it is given.
func (c *Celebration) Layout(gtx kit.Context, th *kit.Theme, won bool) {
	switch {
	case !won:
		c.confetti.Stop()
	case c.playing:
		c.confetti.Start()
	}
	c.playing = !won
	c.confetti.Layout(gtx, th)
}
