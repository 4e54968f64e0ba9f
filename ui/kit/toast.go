package kit

import (
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// Toast is a short message at the bottom of the window. The zero value shows none.
type Toast struct {
	// Inset keeps it off so many pixels at the right and the bottom.
	Inset image.Point

	message string
	until   time.Time // zero until first shown
}

// Show replaces the message.
func (t *Toast) Show(message string) { t.message, t.until = message, time.Time{} }

// Message returns the message last shown.
func (t *Toast) Message() string { return t.message }

// Layout draws the message for a few seconds.
func (t *Toast) Layout(gtx Context, th *Theme) {
	const least, perLetter = 2 * time.Second, 40 * time.Millisecond
	if t.until.IsZero() {
		t.until = gtx.Now.Add(least + time.Duration(len(t.message))*perLetter)
	}
	if t.message == "" || !gtx.Now.Before(t.until) {
		return
	}
	gtx.Execute(op.InvalidateCmd{At: t.until})

	room, margin := gtx.Constraints.Max, gtx.Dp(SpaceL)
	room.X -= t.Inset.X
	gtx = Loose(gtx)
	gtx.Constraints.Max.X = max(0, min(room.X-2*margin, gtx.Dp(480)))
	bubble := Record(gtx, th.bubble(Pad(SpaceL, SpaceM, th.Body(t.message).In(th.OnInk).Layout)))
	bubble.Draw(gtx, image.Pt((room.X-bubble.Size.X)/2, room.Y-max(margin, t.Inset.Y)-bubble.Size.Y))
}

// bubble is the dark box of a toast or a tip.
func (th *Theme) bubble(content layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		box := Record(gtx, Box{Fill: th.Text, Radius: RadiusControl}.Around(content))
		defer clip.Rect{Max: box.Size}.Push(gtx.Ops).Pop()
		Floating.Add(gtx.Ops)
		return box.Layout(gtx)
	}
}
