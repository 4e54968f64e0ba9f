// Package tetrix is the engine of a falling-block game with two sets of rules:
// those of Waves, and the modern ones of Marathon, Sprint and Ultra.
//
// A game changes only through its actions and the time it is given. It steps
// from one exact moment to the next, so the same seed and timed actions give the
// same game however that time is divided into frames.
package tetrix

import (
	"image"
	"time"
)

// Action is something the player does.
type Action int

// The actions.
const (
	Left Action = iota
	Right
	SoftDrop
	HardDrop
	RotateRight
	RotateLeft
	Hold
	HalfTurn
)

// Game is a game being played. Its State is for reading only.
type Game struct {
	State
	Repeat Repeat
	// Landing describes the last shape to land.
	Landing Landing

	keys    keys
	rowTime time.Duration
}

// New starts a game, under rules that pass their Check.
func New(rules Rules, seed uint64) *Game {
	rules = rules.Effective()
	g := fromState(State{Rules: rules, Seed: seed, Well: rules.firstWell(seed)})
	g.deal()
	return g
}

func (g *Game) setSpeed() { g.rowTime = g.Rules.Mode.rowTime(g.Progress().Level) }

// Do performs an action once. SoftDrop goes down one row.
func (g *Game) Do(action Action) {
	if g.Over {
		return
	}
	switch action {
	case Left, Right:
		g.shift(action)
	case SoftDrop:
		if g.canMove(down) {
			g.fall(softDropPoints)
		}
	case HardDrop:
		rows := 0
		for ; g.canMove(down); rows++ {
			g.fall(hardDropPoints)
		}
		g.land(rows)
	case RotateRight:
		g.rotate(1)
	case RotateLeft:
		g.rotate(3)
	case HalfTurn:
		if g.Rules.Mode.Modern() {
			g.rotate(2)
		}
	case Hold:
		g.hold()
	}
	g.Advance(0)
}

func sideways(action Action) image.Point {
	if action == Left {
		return image.Pt(-1, 0)
	}
	return image.Pt(1, 0)
}

func (g *Game) shift(action Action) {
	if by := sideways(action); g.canMove(by) {
		g.steer(g.Piece.moved(by))
	}
}

func (g *Game) rotate(quarters int) {
	turned, kick, ok := g.Piece.rotated(&g.Well, g.Rules.Mode, quarters)
	if ok {
		g.steer(turned)
		g.Motion.Spun, g.Motion.LongKick = true, kick == longKick
	}
}

// steer makes one of the player's moves. Under modern rules that restarts a resting piece's lock delay.
func (g *Game) steer(to Piece) {
	if g.Rules.Mode.Modern() && !g.canMove(down) && g.Motion.Resets < maxResets {
		g.Motion.Resets++
		g.Motion.Resting = 0
	}
	g.place(to)
}

func (g *Game) fall(points int) {
	if g.Rules.Mode.Modern() {
		g.Score += points
	}
	g.place(g.Piece.moved(down))
	g.Motion.Falling = 0
	switch {
	case g.Rules.Mode == Waves:
		g.Motion.Resting = 0
	case g.Motion.Resets == maxResets:
		// Lock it now. Otherwise rotations could keep it off the floor for ever.
		g.Motion.Resting = lockDelay
	}
}

func (g *Game) place(to Piece) {
	g.Piece, g.Motion.Spun, g.Motion.LongKick = to, false, false
	if row := to.Bounds().Min.Y; row < g.Motion.Lowest {
		g.Motion.Lowest, g.Motion.Resets, g.Motion.Resting = row, 0, 0
	}
}

func (g *Game) hold() {
	if !g.Rules.Mode.Modern() || g.HoldUsed {
		return
	}
	held := g.Held
	g.Held, g.HoldUsed = g.Piece.Block, true
	if held.Empty() {
		g.deal()
	} else {
		g.enter(held)
	}
}

func (g *Game) deal() {
	shape := g.Next(0)
	g.Dealt++
	g.enter(shape)
}

// enter puts a shape at the top centre: just inside the well in Waves, and
// otherwise just above it, from where it drops a row at once if it can.
func (g *Game) enter(shape Block) {
	p := Piece{Block: shape}
	box := p.Bounds()
	p.Core = image.Pt((g.Well.Width()-box.Dx())/2-box.Min.X, g.Well.Height())
	if g.Rules.Mode == Waves {
		p.Core.Y -= box.Dy()
	}
	g.Piece, g.Motion, g.Over = p, Motion{Lowest: p.Core.Y}, !g.Well.Fits(p)
	if g.Rules.Mode.Modern() && !g.Over && g.canMove(down) {
		g.fall(0)
	}
}
