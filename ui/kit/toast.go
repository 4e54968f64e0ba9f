package kit

import (
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// Toast is a short message that lasts a few seconds. The zero value has none.
type Toast struct {
	message string
	until   time.Time // zero until first shown
}

// Show replaces the message.
func (t *Toast) Show(message string) { t.message, t.until = message, time.Time{} }

// Message returns the message last shown.
func (t *Toast) Message() string { return t.message }

// Current returns the message until its time is up, and asks for a frame then.
func (t *Toast) Current(gtx Context) string {
	const least, perLetter = 2 * time.Second, 40 * time.Millisecond
	if t.until.IsZero() {
		t.until = gtx.Now.Add(least + time.Duration(len(t.message))*perLetter)
	}
	if t.message == "" || !gtx.Now.Before(t.until) {
		return ""
	}
	gtx.Execute(op.InvalidateCmd{At: t.until})
	return t.message
}

// Bubble is the dark box of a toast or a tip.
func (th *Theme) Bubble(content layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		box := Record(gtx, Box{Fill: th.Text, Radius: RadiusControl}.Around(content))
		defer clip.Rect{Max: box.Size}.Push(gtx.Ops).Pop()
		Floating.Add(gtx.Ops)
		return box.Layout(gtx)
	}
}
