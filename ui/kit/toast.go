package kit

import (
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

type toast struct {
	message string
	until   time.Time // zero until first shown
	inset   image.Point
}

// Toast shows a short message at the bottom of the window for a few seconds.
func (env *Env) Toast(message string) {
	env.toast.message, env.toast.until = message, time.Time{}
	env.Wake()
}

// InsetToast keeps any toast off so many pixels at the right and the bottom of the window, for this frame.
func (env *Env) InsetToast(right, bottom int) { env.toast.inset = image.Pt(right, bottom) }

// LayoutToast draws the current toast, if any. The shell calls it last in each frame.
func (env *Env) LayoutToast(gtx Context) {
	const least, perLetter = 2 * time.Second, 40 * time.Millisecond
	t, th := &env.toast, env.Theme
	defer env.InsetToast(0, 0)
	if t.until.IsZero() {
		t.until = gtx.Now.Add(least + time.Duration(len(t.message))*perLetter)
	}
	if t.message == "" || !gtx.Now.Before(t.until) {
		return
	}
	gtx.Execute(op.InvalidateCmd{At: t.until})

	room, margin := gtx.Constraints.Max, gtx.Dp(SpaceL)
	room.X -= t.inset.X
	gtx = Loose(gtx)
	gtx.Constraints.Max.X = max(0, min(room.X-2*margin, gtx.Dp(480)))
	bubble := Record(gtx, th.bubble(Pad(SpaceL, SpaceM, th.Body(t.message).In(th.OnInk).Layout)))
	bubble.Draw(gtx, image.Pt((room.X-bubble.Size.X)/2, room.Y-max(margin, t.inset.Y)-bubble.Size.Y))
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
