package ui

import (
	"image"

	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

// toast is a message laid out where it covers nothing in use. The zero value shows none.
type toast struct {
	// place is the part of the window that it takes.
	place  image.Rectangle
	bubble kit.Recording
	// below is the height that the screen must give up to it.
	below int
}

// placeToast puts a message in the spare part of the bar if it fits, and
// otherwise under the screen. A window of fixed size has no room to give up, so
// there it lies over the foot of the screen.
func placeToast(gtx kit.Context, th *kit.Theme, message string, spare image.Rectangle, fixed bool) toast {
	if message == "" {
		return toast{}
	}
	window := gtx.Constraints.Max
	bubble := func(text kit.Text, width int, x, y unit.Dp) kit.Recording {
		gtx.Constraints.Min, gtx.Constraints.Max = image.Point{}, image.Pt(max(0, width), kit.Unbounded)
		content := text.In(th.OnInk).Layout
		if fixed { // full width, so that it hides all of the text under it
			content = kit.Wide(text.In(th.OnInk).Centred().Layout)
		}
		return kit.Record(gtx, th.Bubble(kit.Pad(x, y, content)))
	}
	if large := bubble(th.Body(message), spare.Dx(), kit.SpaceM, 6); large.Size.Y <= spare.Dy() {
		return toast{place: spare, bubble: large}
	}
	if small := bubble(th.Caption(message), spare.Dx(), kit.SpaceS, 2); small.Size.Y <= spare.Dy() {
		return toast{place: spare, bubble: small}
	}
	margin := gtx.Dp(kit.SpaceXS)
	wide := bubble(th.Caption(message).Lines(5), window.X-2*margin, kit.SpaceM, kit.SpaceXS)
	height := min(wide.Size.Y+2*margin, window.Y/2)
	foot := toast{place: image.Rect(0, window.Y-height, window.X, window.Y), bubble: wide}
	if !fixed {
		foot.below = height
	}
	return foot
}

func (t toast) draw(gtx kit.Context) {
	if !t.place.Empty() {
		t.bubble.DrawCentred(gtx, t.place)
	}
}

// hideTitle clears the toast's place in the bar.
func (t toast) hideTitle(gtx kit.Context, th *kit.Theme) {
	if t.place.Min.Y == 0 {
		kit.Fill(gtx, t.place, th.Surface)
	}
}
