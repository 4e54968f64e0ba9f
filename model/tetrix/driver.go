package tetrix

import "time"

// Driver ties a game's time to that of the frames that show it. Make a new one after every pause.
type Driver struct {
	Game *Game

	// now is the frame's time, and reached the moment that the game has been brought up to.
	now, reached time.Time
	// drawn is the number of shapes that had landed in the last frame.
	drawn int
	// surprised is set for a frame that came after a stall, or in which a piece
	// locked by itself: its input was meant for the piece last drawn.
	surprised bool
}

// At gives the time of the frame whose input follows. The game's time runs from the first.
func (d *Driver) At(now time.Time) {
	if !now.Equal(d.now) {
		d.now, d.drawn, d.surprised = now, d.Game.Shapes(), false
	}
	if d.reached.IsZero() {
		d.reached = now
	}
}

// CatchUp lets the time up to the frame pass.
func (d *Driver) CatchUp() {
	landed := d.Game.Shapes()
	stalled := d.Game.Frame(d.now.Sub(d.reached))
	d.surprised = d.surprised || stalled || d.Game.Shapes() != landed
	d.reached = d.now
}

// Press is the game's Press, at the frame's time.
func (d *Driver) Press(action Action) { d.act(d.Game.Press, action) }

// Do is the game's Do, at the frame's time.
func (d *Driver) Do(action Action) { d.act(d.Game.Do, action) }

func (d *Driver) act(perform func(Action), action Action) {
	d.CatchUp()
	unseen := d.surprised && d.Game.Shapes() != d.drawn
	if action != HardDrop || !unseen {
		perform(action)
	}
}

// Release lets go of an action. An event does not say when since the last frame
// it came, so it is put before any repeat that has fallen due: a piece never
// moves on after its key is up.
func (d *Driver) Release(action Action) {
	quiet := max(0, min(d.now.Sub(d.reached), d.Game.Due()-1))
	d.Game.Advance(quiet)
	d.reached = d.reached.Add(quiet)
	d.Game.Release(action)
}
