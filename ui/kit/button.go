package kit

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"
)

// Emphasis is how much a button stands out.
type Emphasis int

// A screen has at most one Primary button.
const (
	Normal Emphasis = iota
	Primary
	Quiet // no fill until it is used
	Destructive
)

// Button is a label, an icon or both, to click.
type Button struct {
	Label string
	Icon  Icon
	// IconOnly shows the label as a tip on hover, below the button unless TipAbove.
	IconOnly, TipAbove bool
	// TipRight makes the tip run to the right, for a button at the window's left edge.
	TipRight bool
	// Stacked puts a small label under the icon, for a narrow place.
	Stacked  bool
	Emphasis Emphasis
	// Selected shows a button that switches something as being on.
	Selected bool
	Disabled bool
	OnClick  func()
}

// AsIcon returns the button as a bare icon, with no fill and with its label as a tip.
func (b Button) AsIcon() Button {
	b.IconOnly, b.Emphasis = true, Quiet
	return b
}

// Widget returns the button, with its state kept in clicks under its label.
func (b Button) Widget(th *Theme, clicks *Clicks) layout.Widget {
	return func(gtx Context) Dimensions { return b.Layout(gtx, th, clicks.For(b.Label)) }
}

// Layout draws the button.
func (b Button) Layout(gtx Context, th *Theme, state *widget.Clickable) Dimensions {
	fill, ink := b.colours(th)
	content := th.Icon(b.Icon, IconSize, ink)
	switch {
	case b.Stacked:
		label := th.Caption(b.Label).In(ink).Centred().Lines(1)
		label.Size--
		content = Pad(0, SpaceXS, Column(0, Centred(content), label.Layout))
	case !b.IconOnly:
		content = Pad(SpaceM, SpaceXS, Row(6, If(b.Icon != nil, content), th.Strong(b.Label).In(ink).Layout))
	}
	control := Control{Label: b.Label, Selected: b.Selected, Disabled: b.Disabled, Fill: fill, OnClick: b.OnClick}
	if !b.Stacked {
		content = Centred(content)
	}
	dims := control.Layout(gtx, th, state, content)
	if b.IconOnly && !b.Disabled && !th.Touch && gtx.Enabled() && (state.Hovered() || gtx.Focused(state)) {
		b.showTip(gtx, th, dims.Size)
	}
	return dims
}

func (b Button) colours(th *Theme) (fill, ink color.NRGBA) {
	switch {
	case b.Disabled && b.Emphasis == Quiet:
		return Transparent, th.Disabled
	case b.Disabled:
		return th.Sunken, th.Disabled
	case b.Selected:
		return th.Accent.Soft, th.Accent.Ink
	case b.Emphasis == Primary:
		return th.Accent.Ink, th.OnInk
	case b.Emphasis == Destructive:
		return th.Danger.Ink, th.OnInk
	case b.Emphasis == Quiet:
		return Transparent, th.Text
	default:
		return th.Sunken, th.Text
	}
}

// showTip lines the tip up with the button's right edge, since icon buttons sit
// at the right of bars and boards.
func (b Button) showTip(gtx Context, th *Theme, button image.Point) {
	gtx.Constraints = layout.Constraints{Max: image.Pt(Unbounded, Unbounded)}
	macro := op.Record(gtx.Ops)
	tip := Record(gtx, th.Bubble(Pad(SpaceS, SpaceXS, th.Caption(b.Label).In(th.OnInk).Layout)))
	at := image.Pt(button.X-tip.Size.X, button.Y+gtx.Dp(SpaceXS))
	if b.TipRight {
		at.X = 0
	}
	if b.TipAbove {
		at.Y = -tip.Size.Y - gtx.Dp(SpaceXS)
	}
	tip.Draw(gtx, at)
	op.Defer(gtx.Ops, macro.Stop())
}
