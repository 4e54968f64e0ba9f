package kit

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"time"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// MoveTime is how long a move takes to animate.
const MoveTime = 120 * time.Millisecond

// Animation is a change shown over a short time. The zero value has finished.
type Animation struct {
	start    time.Time
	starting bool
}

// Start begins the animation in the next frame that asks for its progress.
func (a *Animation) Start() { a.starting = true }

// Stop skips to the end.
func (a *Animation) Stop() { *a = Animation{} }

// Progress runs from 0 to 1 over the duration, slowing as it ends, and asks for
// frames until then. With reduced motion it is always 1.
func (a *Animation) Progress(gtx Context, th *Theme, duration time.Duration) float32 {
	left := 1 - a.elapsed(gtx, th, duration)
	return 1 - left*left*left
}

func (a *Animation) elapsed(gtx Context, th *Theme, duration time.Duration) float32 {
	if a.starting {
		a.start, a.starting = gtx.Now, false
	}
	elapsed := gtx.Now.Sub(a.start)
	// Under a dialog or menu no frames can be asked for, so it would freeze halfway.
	if a.start.IsZero() || elapsed >= duration || th.ReduceMotion || !gtx.Enabled() {
		a.Stop()
		return 1
	}
	Redraw(gtx)
	return float32(elapsed) / float32(duration)
}

// Confetti celebrates a win. The zero value shows nothing.
type Confetti struct{ Animation }

var confettiColours = [...]color.NRGBA{RGB(0x6D64F2), RGB(0xF59E0B), RGB(0xF4685E), RGB(0x14B8A6), RGB(0xEC6FC0)}

// Layout throws confetti up from both bottom corners of the room it is given.
func (c *Confetti) Layout(gtx Context, th *Theme) {
	const mostPieces, duration = 110, 2200 * time.Millisecond
	t := c.elapsed(gtx, th, duration)
	if t >= 1 {
		return
	}
	room := gtx.Constraints.Max
	defer clip.Rect{Max: room}.Push(gtx.Ops).Pop()
	// A small room gets fewer, or its text could not be read.
	spacing := gtx.Dp(50)
	pieces := min(mostPieces, room.X*room.Y/max(1, spacing*spacing))
	// The same seed in every frame gives each piece the same flight.
	random := rand.New(rand.NewPCG(uint64(c.start.UnixNano()), 0))
	thrown := 1 - float32(math.Exp(float64(-7*t)))
	piece := image.Rect(-gtx.Dp(5), -gtx.Dp(3), gtx.Dp(5), gtx.Dp(3))
	for i := range pieces {
		x := thrown * random.Float32() * 0.7
		if i%2 == 1 {
			x = 1 - x
		}
		y := 1 - thrown*(0.4+0.7*random.Float32()) + t*t*(0.7+0.5*random.Float32())
		spin := (random.Float32() - 0.5) * 30 * (t + 1)
		flight := f32.AffineId().Rotate(f32.Point{}, spin).Offset(f32.Pt(x*float32(room.X), y*float32(room.Y)))
		transform := op.Affine(flight).Push(gtx.Ops)
		Fill(gtx, piece, Fade(confettiColours[i%len(confettiColours)], min(1, 4*(1-t))))
		transform.Pop()
	}
}
