package kit

import (
	"image"
	"image/color"

	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"gioui.org/widget"
)

// Descriptions for screen readers and tests, added to a clip area.
const (
	// Overlay is a menu or a dialog, which hides the controls under it.
	Overlay semantic.DescriptionOp = "Overlay"
	// Floating is a tip or a toast, which lies over other things for a moment.
	Floating semantic.DescriptionOp = "Floating"
	// BoardCell is a control that is sized by its board, not for a finger.
	BoardCell semantic.DescriptionOp = "Board cell"
)

// Control makes any content clickable, with the hover, pressed and focus states
// and the semantics that all controls share.
type Control struct {
	Label    string
	Class    semantic.ClassOp // semantic.Button if left out
	Selected bool
	Disabled bool
	// Fill is the colour at rest. Left out, the control shows only when in use.
	Fill    color.NRGBA
	Radius  unit.Dp // RadiusControl if left out
	OnClick func()
}

// Widget returns the control round its content.
func (c Control) Widget(th *Theme, state *widget.Clickable, content layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions { return c.Layout(gtx, th, state, content) }
}

// Layout draws content centred in at least the theme's ControlSize.
func (c Control) Layout(gtx Context, th *Theme, state *widget.Clickable, content layout.Widget) Dimensions {
	if c.Disabled {
		gtx = gtx.Disabled()
	}
	for state.Clicked(gtx) {
		if c.OnClick != nil {
			AfterLayout(gtx, c.OnClick)
		}
	}
	draw := func(gtx Context) Dimensions {
		inner := gtx
		inner.Constraints.Min.Y = 0
		face := Record(inner, content)
		least := gtx.Dp(th.ControlSize())
		bounds := image.Rectangle{
			Max: gtx.Constraints.Constrain(image.Pt(max(face.Size.X, least), max(face.Size.Y, least))),
		}

		c.describe(gtx)
		radius := gtx.Dp(c.radius())
		inUse := gtx.Enabled()
		FillRounded(gtx, bounds, radius, th.Shade(c.Fill, inUse && state.Hovered(), inUse && state.Pressed()))
		face.DrawCentred(gtx, bounds)
		if gtx.Focused(state) {
			th.FocusRing(gtx, bounds, radius)
		}
		return Dimensions{Size: bounds.Max}
	}
	if gtx.Enabled() {
		return state.Layout(gtx, draw)
	}
	// Gio would hide a disabled Clickable from screen readers altogether.
	drawn := Record(gtx, draw)
	defer clip.Rect{Max: drawn.Size}.Push(gtx.Ops).Pop()
	semantic.EnabledOp(false).Add(gtx.Ops)
	return drawn.Layout(gtx)
}

func (c Control) radius() unit.Dp {
	if c.Radius == 0 {
		return RadiusControl
	}
	return c.Radius
}

func (c Control) describe(gtx Context) {
	if c.Class == semantic.Unknown {
		c.Class = semantic.Button
	}
	c.Class.Add(gtx.Ops)
	semantic.LabelOp(c.Label).Add(gtx.Ops)
	semantic.SelectedOp(c.Selected).Add(gtx.Ops)
	if gtx.Enabled() {
		pointer.CursorPointer.Add(gtx.Ops)
	}
}

// Shade returns a control's fill as it looks when hovered or pressed.
func (th *Theme) Shade(fill color.NRGBA, hovered, pressed bool) color.NRGBA {
	var share float32
	switch {
	case pressed:
		share = 0.16
	case hovered && !th.Touch:
		share = 0.08
	default:
		return fill
	}
	if fill.A == 0 {
		fill = th.Surface
	}
	return Mix(fill, th.Text, share)
}

// FocusRing marks r as having the keyboard's focus. Its two colours show on any fill.
func (th *Theme) FocusRing(gtx Context, r image.Rectangle, radius int) {
	Outline(gtx, r, radius, gtx.Dp(3), th.Surface)
	Outline(gtx, r, radius, gtx.Dp(2), th.Accent.Ink)
}

// Clicks holds the state of a screen's controls, so that each needs no field.
// The zero value is ready to use.
type Clicks struct{ states map[string]*widget.Clickable }

// For returns the state with the given name, creating it if need be.
func (c *Clicks) For(name string) *widget.Clickable {
	if c.states == nil {
		c.states = map[string]*widget.Clickable{}
	}
	if c.states[name] == nil {
		c.states[name] = new(widget.Clickable)
	}
	return c.states[name]
}
