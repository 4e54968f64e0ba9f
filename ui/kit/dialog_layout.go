package kit

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
)

const dialogWidth unit.Dp = 420

// Layout dims the room it is given and draws the dialog in the middle of it, on
// the given background and keepClear pixels off the bottom. The shell calls it for the dialog on top.
func (d *Dialog) Layout(gtx Context, th *Theme, background color.NRGBA, keepClear int) {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	defer clip.Rect(room).Push(gtx.Ops).Pop()
	Pressed(gtx, d)
	Overlay.Add(gtx.Ops)
	if d.Transient {
		d.anywhere.Add(gtx.Ops)
	}
	Fill(gtx, room, color.NRGBA{B: 10, A: 0xC0})
	room.Max.Y -= keepClear

	margin, padding := SpaceL, SpaceXL
	if min(room.Dx(), room.Dy()) < gtx.Dp(dialogWidth) {
		margin, padding = SpaceS, SpaceL
	}
	limit := room.Inset(gtx.Dp(margin)).Size()
	width := min(limit.X, gtx.Dp(cmp.Or(d.Width, dialogWidth)))
	gtx.Constraints = layout.Constraints{Min: image.Pt(width, 0), Max: image.Pt(width, limit.Y)}
	if d.Height > 0 {
		gtx.Constraints = layout.Exact(image.Pt(width, min(limit.Y, gtx.Dp(d.Height))))
	}

	box := Box{Fill: background, Border: th.Border, Radius: RadiusPanel, Lift: 12}
	content := func(gtx Context) Dimensions { return d.layoutContent(gtx, th, padding) }
	Record(gtx, box.Around(content)).DrawCentred(gtx, room)
	d.handleKeys(gtx)
	if d.Transient {
		d.closeOnAnyInput(gtx)
	}
}

// layoutContent keeps the buttons in view under the scrolling title and body,
// unless they would leave too little room for those.
func (d *Dialog) layoutContent(gtx Context, th *Theme, padding unit.Dp) Dimensions {
	free := gtx
	free.Constraints.Min.Y, free.Constraints.Max.Y = 0, Unbounded
	actions := Record(free, func(gtx Context) Dimensions {
		return layout.Inset{Left: padding, Right: padding, Top: SpaceS, Bottom: padding}.Layout(gtx, d.actions(th))
	})
	heading := Record(free, func(gtx Context) Dimensions {
		inset := layout.Inset{Left: padding, Right: padding, Top: padding}
		if d.Title == "" {
			return inset.Layout(gtx, layout.Spacer{}.Layout)
		}
		inset.Bottom = SpaceM
		return inset.Layout(gtx, Column(SpaceM, th.Title(d.Title).Layout, d.Header))
	})
	body := func(gtx Context) Dimensions {
		return layout.Inset{Left: padding, Right: padding, Bottom: SpaceS}.Layout(gtx, Column(0, d.Body))
	}
	d.bodyTop = heading.Size.Y
	if actions.Size.Y > gtx.Constraints.Max.Y/2 {
		return d.list.Around(th, Column(0, heading.Layout, body, actions.Layout))(gtx)
	}
	top := 0
	if d.Header != nil && heading.Size.Y+actions.Size.Y <= gtx.Constraints.Max.Y*2/3 {
		top, d.bodyTop = heading.Layout(gtx).Size.Y, 0
	} else {
		body = Column(0, heading.Layout, body)
	}
	gtx.Constraints = gtx.Constraints.SubMax(image.Pt(0, top+actions.Size.Y))
	scrolling := Record(gtx, d.list.Around(th, body))
	scrolling.Draw(gtx, image.Pt(0, top))
	width, bottom, at := scrolling.Size.X, top+scrolling.Size.Y, d.list.list.Position
	actions.Draw(gtx, image.Pt(0, bottom))
	if top > 0 && at.Offset > 0 {
		Place(gtx, image.Rect(0, top-Hairline(gtx), width, top), th.Divider)
	}
	if at.OffsetLast < 0 {
		Place(gtx, image.Rect(0, bottom, width, bottom+Hairline(gtx)), th.Divider)
	}
	return Dimensions{Size: image.Pt(width, bottom+actions.Size.Y)}
}

func (d *Dialog) actions(th *Theme) layout.Widget {
	buttons := make([]layout.Widget, len(d.Actions))
	for i, a := range d.Actions {
		button := Button{Label: a.Label, Emphasis: a.Emphasis, Disabled: a.disabled(), OnClick: func() { d.perform(a) }}
		buttons[i] = func(gtx Context) Dimensions {
			gtx.Constraints.Min.X = min(gtx.Dp(72), gtx.Constraints.Max.X)
			return button.Widget(th, &d.clicks)(gtx)
		}
	}
	return Flow(SpaceS, layout.End, buttons...)
}

// handleKeys runs after the content, which has first claim on every key.
func (d *Dialog) handleKeys(gtx Context) {
	if !d.focused {
		d.focused, d.shownAt = true, gtx.Now
		gtx.Execute(key.FocusCmd{Tag: d.Focus})
	}
	if !d.Transient {
		d.list.ScrollOnKeys(gtx)
	}
	entered := frameOf(gtx).submitted
	for range KeyPresses(gtx, nil, key.NameReturn, key.NameEnter) {
		entered = true
	}
	primary := slices.IndexFunc(d.Actions, func(a Action) bool { return a.Emphasis == Primary })
	if entered && primary >= 0 {
		action := d.Actions[primary]
		AfterLayout(gtx, func() { d.perform(action) })
	}
}

// closeOnAnyInput closes the dialog after the callbacks of its buttons, so that a click on one still counts. It
// ignores Tab, which a filter with no name never matches, and the modifiers, which begin Shift+Tab and Alt+Tab.
func (d *Dialog) closeOnAnyInput(gtx Context) {
	const doubleClick = 400 * time.Millisecond // whose second half must not close what its first half opened
	for range Clicked(gtx, &d.anywhere) {
		if gtx.Now.Sub(d.shownAt) > doubleClick {
			AfterLayout(gtx, d.Close)
		}
	}
	modifiers := []key.Name{key.NameShift, key.NameCtrl, key.NameAlt, key.NameSuper, key.NameCommand}
	for press := range KeysDown(gtx, key.Filter{Optional: key.ModShift}) {
		if !slices.Contains(modifiers, press.Name) {
			AfterLayout(gtx, d.Close)
		}
	}
}
