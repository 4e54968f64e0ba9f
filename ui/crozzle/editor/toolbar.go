package editor

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"gioui.org/layout"

	"puzzlebox/ui/kit"
)

// toolbar is the strip under the grid: what is going on, and what can be done
// next. Its height never changes, so that the grid stays still.
type toolbar struct {
	th      *kit.Theme
	clicks  *kit.Clicks
	compact bool
	status  string
	ink     color.NRGBA
	// buttons suit what is chosen, and zoom is Larger, Smaller and Whole Grid.
	buttons, zoom []kit.Button
}

func (t toolbar) layout(gtx kit.Context) kit.Dimensions {
	if !t.compact {
		return kit.Column(0, t.statusLine, t.buttonRow)(gtx)
	}
	larger, smaller := t.zoom[0], t.zoom[1]
	smaller.TipAbove, larger.TipAbove, larger.TipRight = true, true, false
	return kit.Spread(0, smaller.Widget(t.th, t.clicks), t.statusLine, larger.Widget(t.th, t.clicks))(gtx)
}

func (t toolbar) statusLine(gtx kit.Context) kit.Dimensions {
	text, lines := t.th.Body(t.status), 2
	if gtx.Constraints.Max.X < gtx.Sp(520) {
		text = t.th.Caption(t.status)
	}
	narrow := t.compact || gtx.Constraints.Max.X < gtx.Dp(340)
	if narrow && gtx.Sp(12) <= gtx.Dp(14) { // large type has no height to spare for another line
		lines++
	}
	blank := text
	blank.Content = "A" + strings.Repeat("\nA", lines-1)
	size := image.Pt(gtx.Constraints.Max.X, kit.Record(kit.Loose(gtx), blank.Layout).Size.Y+gtx.Dp(kit.SpaceXS))
	area := image.Rect(gtx.Dp(kit.SpaceXS), 0, size.X-gtx.Dp(kit.SpaceXS), size.Y)
	kit.RecordAtWidth(gtx, area.Dx(), kit.Fitted(text.In(t.ink).Centred(), lines)).DrawCentred(gtx, area)
	return kit.Dimensions{Size: size}
}

// buttonRow has the buttons in its middle and, if there is room, those for zooming at its left.
func (t toolbar) buttonRow(gtx kit.Context) kit.Dimensions {
	label := kit.Record(kit.Loose(gtx), kit.Pad(0, kit.SpaceXS, t.th.Strong("A").Layout))
	side := gtx.Dp(t.th.ControlSize())
	row := image.Rect(0, 0, gtx.Constraints.Max.X, max(side, label.Size.Y))
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, row.Dy())}

	left := 0
	if len(t.zoom)*side+len(t.buttons)*(side+gtx.Dp(kit.SpaceXS)) <= row.Dx() && !t.compact {
		left = len(t.zoom) * side
		kit.Record(gtx, t.lineUp(gtx, t.zoom, left)).DrawCentred(gtx, image.Rect(0, 0, left, row.Dy()))
	}
	middle := kit.Record(gtx, t.lineUp(gtx, t.buttons, row.Dx()-left))
	at := kit.Centre(middle.Size, row).Min
	middle.Draw(gtx, image.Pt(max(at.X, left), at.Y))
	return kit.Dimensions{Size: row.Max}
}

// lineUp gives as many buttons their labels as fit in a width, the last first.
func (t toolbar) lineUp(gtx kit.Context, buttons []kit.Button, width int) layout.Widget {
	side, gap := gtx.Dp(t.th.ControlSize()), kit.SpaceXS
	buttons = buttons[max(0, len(buttons)-max(1, width/side)):]
	if len(buttons)*(side+gtx.Dp(gap)) > width {
		gap = 0
	}
	spare := width - len(buttons)*(side+gtx.Dp(gap))
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range slices.Backward(buttons) {
		if !button.IconOnly {
			label := kit.Record(gtx, t.th.Strong(button.Label).Layout)
			extra := label.Size.X + gtx.Dp(kit.IconSize+6+2*kit.SpaceM) - side
			button.IconOnly = extra > spare
			spare -= extra
		}
		button.TipAbove = true
		widgets[i] = button.Widget(t.th, t.clicks)
	}
	return kit.Row(gap, widgets...)
}
