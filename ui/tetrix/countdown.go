package tetrix

import (
	"image"
	"slices"
	"strconv"
	"time"

	"gioui.org/op"

	"puzzlebox/model/sound"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	beats = 3
	beat  = 500 * time.Millisecond
)

// countdown gives the player a moment to find the keys and the piece, before a race and after a pause.
type countdown struct {
	began time.Time
	// left is the number showing.
	left int
	// held are the repeating actions whose keys were pressed during the count. They act as soon as play begins.
	held []tetrix.Action
}

func (c *countdown) note(s stroke) {
	c.held = slices.DeleteFunc(c.held, func(action tetrix.Action) bool { return action == s.control })
	if s.down && s.control <= tetrix.SoftDrop {
		c.held = append(c.held, s.control)
	}
}

// update sounds each beat, and reports whether there is more to come.
func (c *countdown) update(gtx kit.Context, env *activity.Env) bool {
	if c.began.IsZero() {
		c.began = gtx.Now
	}
	passed := gtx.Now.Sub(c.began) / beat
	left := beats - int(passed)
	if left <= 0 {
		return false
	}
	if left != c.left {
		c.left = left
		env.Play(sound.Count)
	}
	gtx.Execute(op.InvalidateCmd{At: c.began.Add((passed + 1) * beat)})
	return true
}

func (c *countdown) draw(gtx kit.Context, th *kit.Theme, v wellView) {
	side := v.inside().Dx() * 3 / 10
	disc := kit.Centre(image.Pt(side, side), v.inside())
	kit.FillRounded(gtx, disc, side/2, kit.Fade(rimColour, 0.9))
	digit := th.Display(strconv.Itoa(c.left)).In(white)
	digit.Size = gtx.Metric.PxToSp(side * 3 / 5)
	kit.Record(kit.Loose(gtx), digit.Layout).DrawCentred(gtx, disc)
}
