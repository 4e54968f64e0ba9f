package ui

import (
	"image"
	"strconv"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	menuPadding  = kit.SpaceXS
	menuMinWidth = unit.Dp(200)
)

// layout draws the open menu, if any, within area.
func (m *menus) layout(gtx kit.Context, th *kit.Theme, area image.Rectangle, all []barMenu) {
	m.handleOpeningKeys(gtx, all)
	if m.current(all) >= 0 {
		m.handleKeys(gtx, all)
	}
	at := m.current(all)
	if at < 0 {
		m.close() // the bar may have changed its form
		return
	}
	rows := m.rows(all[at])

	defer clip.Rect(area).Push(gtx.Ops).Pop()
	kit.Overlay.Add(gtx.Ops)
	defer clip.Rect(area).Push(gtx.Ops).Pop() // Gio drops the description of an area that takes moves alone
	m.trackPointer(gtx)
	if pressedIn(gtx, area, m) || len(rows) == 0 {
		m.close()
		kit.Redraw(gtx)
		return
	}

	room := area.Inset(gtx.Dp(kit.SpaceXS))
	width := gtx.Dp(menuMinWidth)
	for _, c := range rows {
		natural := kit.Record(kit.Loose(gtx), kit.Row(0, rowLabel(th, c), rowEnd(th, c))).Size.X
		width = max(width, natural+gtx.Dp(2*menuPadding+kit.SpaceS))
	}
	width = min(width, room.Dx())
	gtx.Constraints = layout.Constraints{Min: image.Pt(width, 0), Max: image.Pt(width, room.Dy())}
	box := kit.Box{Fill: th.Surface, Border: th.Border, Radius: kit.RadiusControl + menuPadding, Lift: 8}
	popup := kit.Record(gtx, box.Around(kit.Pad(menuPadding, menuPadding, func(gtx kit.Context) kit.Dimensions {
		return m.list.Layout(gtx, th, len(rows), func(gtx kit.Context, i int) kit.Dimensions {
			return kit.Column(0,
				kit.If(i > 0 && rows[i].NewGroup, kit.Pad(kit.SpaceS, kit.SpaceXS, th.Divider)),
				func(gtx kit.Context) kit.Dimensions { return m.layoutRow(gtx, th, rows[i], i) })(gtx)
		})
	})))
	corner := image.Pt(max(room.Min.X, min(all[at].x, room.Max.X-width)), room.Min.Y)
	pressedIn(gtx, image.Rectangle{Max: popup.Size}.Add(corner), &m.name) // a press between rows leaves it open
	popup.Draw(gtx, corner)
}

// trackPointer notes whether the pointer has moved. A row that appears under a pointer at rest is hovered too, but
// must not take the highlight from the keyboard.
func (m *menus) trackPointer(gtx kit.Context) {
	m.pointerMoved = false
	for e := range kit.Events(gtx, pointer.Filter{Target: &m.pointerMoved, Kinds: pointer.Move}) {
		if move, ok := e.(pointer.Event); ok && move.Kind == pointer.Move {
			m.pointerMoved = true
		}
	}
	event.Op(gtx.Ops, &m.pointerMoved)
}

func pressedIn(gtx kit.Context, r image.Rectangle, tag event.Tag) bool {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	return kit.Pressed(gtx, tag)
}

func (m *menus) layoutRow(gtx kit.Context, th *kit.Theme, c activity.Command, row int) kit.Dimensions {
	state := m.clicks.For(strconv.Itoa(row))
	control := kit.Control{
		Label: c.Label, Disabled: c.Disabled, Selected: c.Mark == activity.Checked || c.Mark == activity.Chosen,
		Class: markClasses[c.Mark], OnClick: func() { m.choose(c) },
	}
	if row == m.highlight && !c.Disabled {
		control.Fill = th.Accent.Soft
	}
	dims := control.Layout(gtx, th, state, kit.Spread(0, nil, rowLabel(th, c), rowEnd(th, c)))
	if m.pointerMoved && state.Hovered() && m.highlight != row && !th.Touch {
		m.highlight = row
		kit.Redraw(gtx)
	}
	return dims
}

var (
	markClasses = map[activity.Mark]semantic.ClassOp{
		activity.Unchecked: semantic.CheckBox, activity.Checked: semantic.CheckBox,
		activity.Unchosen: semantic.RadioButton, activity.Chosen: semantic.RadioButton,
	}
	markIcons = map[activity.Mark]kit.Icon{
		activity.Unchecked: icons.ToggleCheckBoxOutlineBlank, activity.Checked: icons.ToggleCheckBox,
		activity.Unchosen: icons.ToggleRadioButtonUnchecked, activity.Chosen: icons.ToggleRadioButtonChecked,
	}
)

func rowLabel(th *kit.Theme, c activity.Command) layout.Widget {
	icon, iconInk, ink := c.Icon, th.Muted, th.Text
	if c.Mark != activity.NoMark {
		icon = markIcons[c.Mark]
	}
	switch {
	case c.Disabled:
		iconInk, ink = th.Disabled, th.Disabled
	case c.Mark == activity.Checked || c.Mark == activity.Chosen:
		iconInk = th.Accent.Ink
	}
	return kit.Pad(kit.SpaceS, kit.SpaceXS, kit.Row(10, th.Icon(icon, 18, iconInk), th.Body(c.Label).In(ink).Layout))
}

// rowEnd is a submenu's arrow or a command's shortcut, if it has either.
func rowEnd(th *kit.Theme, c activity.Command) layout.Widget {
	ink := th.Muted
	if c.Disabled {
		ink = th.Disabled
	}
	switch {
	case c.Items != nil:
		return kit.Pad(kit.SpaceXS, 0, th.Icon(icons.NavigationChevronRight, 18, ink))
	case len(c.Keys) > 0 && !th.Touch:
		return kit.Pad(kit.SpaceS, 0, th.Caption(c.Keys[0].String()).In(ink).Layout)
	}
	return nil
}
