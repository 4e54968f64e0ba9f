package tetrix

import "time"

// Driver ties a game's time to that of the frames that show it. Make a new one after every pause.
type Driver struct {
	Game *Game

	// now is the frame's time, and reached the moment that the game has been brought up to.
	now, reached time.Time
	// drawn is the number of shapes that had landed in the last frame.
	drawn int
	// stale is set for a frame that came after a stall, or in which a piece locked by itself. That frame's input was
	// meant for the piece last drawn, so a hard drop must not go to the next one.
	stale bool
}

// At sets the time of the frame whose input follows. The game's clock starts at the first call.
func (d *Driver) At(now time.Time) {
	if !now.Equal(d.now) {
		d.now, d.drawn, d.stale = now, d.Game.Shapes(), false
	}
	if d.reached.IsZero() {
		d.reached = now
	}
}

// CatchUp lets the time up to the frame pass.
func (d *Driver) CatchUp() {
	landed := d.Game.Shapes()
	stalled := d.Game.Frame(d.now.Sub(d.reached))
	d.stale = d.stale || stalled || d.Game.Shapes() != landed
	d.reached = d.now
}

// Press calls [Game.Press] at the frame's time.
func (d *Driver) Press(action Action) { d.act(d.Game.Press, action) }

// Do calls [Game.Do] at the frame's time.
func (d *Driver) Do(action Action) { d.act(d.Game.Do, action) }

func (d *Driver) act(perform func(Action), action Action) {
	d.CatchUp()
	unseen := d.stale && d.Game.Shapes() != d.drawn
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
