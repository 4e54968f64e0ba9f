package tetrix

import "time"

const (
	// Under modern rules a piece locks when it has rested for lockDelay, which moves
	// restart at most maxResets times.
	lockDelay = 500 * time.Millisecond
	maxResets = 15

	// maxLag is how late a frame may be before it counts as a stall.
	maxLag = 100 * time.Millisecond
	// leastRest is the least time for which a piece rests before it locks in Waves.
	// Being longer than maxLag, it lets no piece enter and lock within one frame.
	leastRest = 150 * time.Millisecond
)

// Frame lets the time between two frames pass, and reports whether the frame was late enough to be a stall. The
// player saw nothing during a stall, so that time is dropped: the game stops just short of its next change, or at it
// if it was imminent.
func (g *Game) Frame(elapsed time.Duration) (stalled bool) {
	due := g.Due()
	switch {
	case elapsed <= due+maxLag:
		g.Advance(max(elapsed, 0))
		return false
	case due > maxLag:
		g.Advance(due - maxLag)
	default:
		g.Advance(due)
	}
	return true
}

// Due is the time until the game next changes by itself.
func (g *Game) Due() time.Duration {
	due, _ := g.nextChange()
	return due
}

// Advance lets exactly this much time pass.
func (g *Game) Advance(d time.Duration) {
	for !g.Over {
		due, change := g.nextChange()
		if due > d {
			g.pass(d)
			return
		}
		g.pass(due)
		d -= due
		switch change {
		case repeating:
			g.keys.wait[g.keys.side] = g.Repeat.Rate
			g.shift(g.keys.side)
		case softDropping:
			g.fall(softDropPoints)
		case falling:
			g.fall(0)
		case locking:
			g.land(0)
		case timeUp:
			g.Over = true
		}
	}
}

// change is something that happens when its time comes.
type change int

const (
	repeating change = iota
	softDropping
	falling
	locking
	timeUp
)

func (g *Game) nextChange() (due time.Duration, what change) {
	due, what = g.nextMove()
	if left := g.TimeLeft(); g.Rules.Mode == Ultra && left <= due {
		return left, timeUp
	}
	return due, what
}

func (g *Game) nextMove() (due time.Duration, what change) {
	switch {
	case !g.canMove(down):
		due, what = g.restTime()-g.Motion.Resting, locking
	case g.keys.held[SoftDrop]:
		due, what = min(g.Repeat.Drop, g.rowTime/4)-g.Motion.Falling, softDropping
	default:
		due, what = g.rowTime-g.Motion.Falling, falling
	}
	due = max(due, 0)
	if side := g.keys.side; g.keys.held[side] && g.keys.wait[side] <= due && g.canMove(sideways(side)) {
		return g.keys.wait[side], repeating
	}
	return due, what
}

// restTime is how long a piece that can't fall waits to lock. In Waves that is
// until it would have fallen another row.
func (g *Game) restTime() time.Duration {
	switch {
	case g.Rules.Mode.Modern():
		return lockDelay
	case g.keys.held[SoftDrop]:
		return leastRest
	default:
		return max(g.rowTime, leastRest)
	}
}

// pass advances the timers through a time in which nothing changes.
func (g *Game) pass(d time.Duration) {
	g.Tally.Time += d
	if g.canMove(down) {
		g.Motion.Falling += d
	} else {
		g.Motion.Resting += d
	}
	for side, wait := range g.keys.wait {
		g.keys.wait[side] = max(wait-d, 0)
	}
}
