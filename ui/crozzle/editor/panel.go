package editor

import (
	"image"

	"gioui.org/layout"

	"puzzlebox/ui/kit"
)

// panelFrame is what every panel has round its list. Any of its widgets may be nil.
type panelFrame struct {
	th      *kit.Theme
	compact bool
	banner  layout.Widget
	tabs    layout.Widget
	// In the compact layout the toolbar's buttons are here: buttonRow in place of the tabs, or mainButton after them.
	buttonRow, mainButton layout.Widget
}

// controls is the top of the panel: the tabs, and after them any icon buttons.
func (f panelFrame) controls(extras ...layout.Widget) layout.Widget {
	if f.tabs == nil || f.buttonRow != nil {
		return f.buttonRow
	}
	return func(gtx kit.Context) kit.Dimensions {
		tabs := kit.Record(kit.Loose(gtx), f.tabs)
		buttons := kit.Record(gtx, kit.Row(0, append(extras, f.mainButton)...))
		if tabs.Size.X+buttons.Size.X > gtx.Constraints.Max.X {
			return kit.Column(0, tabs.Layout, buttons.Layout)(gtx)
		}
		return kit.Spread(0, nil, tabs.Layout, buttons.Layout)(gtx)
	}
}

// layoutList keeps controls in view above a list, unless they would crowd it out.
func (f panelFrame) layoutList(
	gtx kit.Context, list *kit.PickList, controls layout.Widget, picks kit.Picks,
) kit.Dimensions {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	if f.banner != nil {
		controls = kit.Column(kit.SpaceXS, controls, f.banner)
	}
	if controls != nil {
		head := kit.RecordAtWidth(gtx, room.Dx(), controls)
		if head.Size.Y > room.Dy()/2 {
			picks.Head = kit.Column(kit.SpaceXS, head.Layout, picks.Head)
		} else {
			head.Layout(gtx)
			room.Min.Y += head.Size.Y + gtx.Dp(kit.SpaceXS)
		}
	}
	kit.Place(gtx, room, func(gtx kit.Context) kit.Dimensions { return list.Layout(gtx, f.th, picks) })
	return kit.Dimensions{Size: gtx.Constraints.Max}
}
