package crozzle

import (
	"image"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

const (
	leastWideWidth    unit.Dp = 460 // for the panel to be beside the grid
	leastTallHeight   unit.Dp = 440 // for everything to be above or below it
	leastTabletHeight unit.Dp = 720 // for the buttons to have a row of their own
	panelWidth        unit.Sp = 330
)

func (b *bench) layout(gtx kit.Context) {
	if !gtx.Enabled() && b.focus == nil {
		b.focus = &b.view // once the menu or dialog has gone
	}
	b.followKeys(gtx)
	scene, room := b.scene(gtx), image.Rectangle{Max: gtx.Constraints.Max}
	b.compact = room.Dy() < gtx.Dp(leastTallHeight) || b.th.Touch && room.Dy() < gtx.Dp(leastTabletHeight)
	if room.Dx() >= gtx.Dp(leastWideWidth) && room.Dx() > room.Dy() {
		b.layoutWide(gtx, scene, room)
	} else {
		b.layoutTall(gtx, scene, room)
	}
	b.confetti.Layout(gtx, b.th)
	if b.focus != nil && gtx.Enabled() {
		gtx.Execute(key.FocusCmd{Tag: b.focus})
		gtx.Execute(key.SoftKeyboardCmd{Show: b.focus == &b.words.search})
		b.focus = nil
	}
}

// takeTop draws a widget across the top of an area, and takes that room from it.
func takeTop(gtx kit.Context, area *image.Rectangle, w layout.Widget) {
	part := measure(gtx, *area, w)
	part.Draw(gtx, area.Min)
	area.Min.Y = min(area.Min.Y+part.Size.Y, area.Max.Y)
}

// measure lays a widget out as wide as an area, and no taller than it needs.
func measure(gtx kit.Context, area image.Rectangle, w layout.Widget) kit.Recording {
	gtx.Constraints = layout.Constraints{Min: image.Pt(area.Dx(), 0), Max: image.Pt(area.Dx(), kit.Unbounded)}
	return kit.Record(gtx, w)
}

func (b *bench) layoutWide(gtx kit.Context, scene gridview.Scene, room image.Rectangle) {
	short, space := room.Dy() < gtx.Dp(leastTallHeight), kit.SpaceM
	if short {
		space = kit.SpaceXS
	}
	room = room.Inset(gtx.Dp(space))
	main, side := room, room
	side.Min.X = room.Max.X - min(max(gtx.Sp(panelWidth), room.Dx()/4), room.Dx()*47/100)
	main.Max.X = side.Min.X - gtx.Dp(space)
	if !short {
		takeTop(gtx, &main, b.header(scene.Result))
	} else if !b.words.searching { // when a soft keyboard takes most of the height
		takeTop(gtx, &side, b.header(scene.Result))
	}
	tools := measure(gtx, main, b.tools)
	main.Max.Y -= tools.Size.Y
	b.placeGrid(gtx, scene, main)
	tools.Draw(gtx, image.Pt(main.Min.X, main.Max.Y))
	if !b.compact { // it may cover the status line, but not the buttons
		b.env.InsetToast(side.Dx()+gtx.Dp(space), gtx.Dp(space+b.th.ControlSize()+kit.SpaceXS))
	}
	b.placePanel(gtx, side)
}

func (b *bench) layoutTall(gtx kit.Context, scene gridview.Scene, room image.Rectangle) {
	edged := func(w layout.Widget) layout.Widget { return kit.Pad(kit.SpaceXS, 0, w) }
	// A soft keyboard leaves room for little more than the list that is being searched.
	var tools kit.Recording
	if !b.words.searching || room.Dy() >= gtx.Dp(leastTallHeight) {
		takeTop(gtx, &room, edged(b.header(scene.Result)))
		tools = measure(gtx, room, edged(b.tools))
	}
	free := room.Dy() - tools.Size.Y
	grid := room
	grid.Max.Y = room.Min.Y + min(max(scene.HeightFor(gtx, room.Dx()), free*2/5), free*4/7)
	b.placeGrid(gtx, scene, grid)
	tools.Draw(gtx, image.Pt(room.Min.X, grid.Max.Y))
	room.Min.Y = grid.Max.Y + tools.Size.Y
	b.placePanel(gtx, room.Inset(gtx.Dp(kit.SpaceXS)))
}

func (b *bench) placeGrid(gtx kit.Context, scene gridview.Scene, area image.Rectangle) {
	kit.Place(gtx, area, func(gtx kit.Context) kit.Dimensions {
		if scene.Result.Grid.Rows == 0 {
			message := b.th.Body("There is no grid to show until the file gives a size that can be used.").In(b.th.Muted).Centred()
			return kit.Centred(kit.Pad(kit.SpaceL, 0, fitted(message, 3)))(gtx)
		}
		return b.view.Layout(gtx, b.th, scene, b)
	})
}

func (b *bench) placePanel(gtx kit.Context, area image.Rectangle) {
	b.th.Panel().Draw(gtx, area)
	content, padding := b.layoutWords, kit.SpaceS
	switch {
	case b.search != nil:
		content = b.layoutSearch
	case b.tab == reportTab:
		content = b.layoutReport
	}
	if b.th.Touch {
		padding = kit.SpaceXS
	}
	kit.Place(gtx, area.Inset(gtx.Dp(padding)), content)
}

// layoutList keeps controls in view above a list, unless they would crowd it out.
func (b *bench) layoutList(gtx kit.Context, list *kit.PickList, controls layout.Widget, picks kit.Picks) kit.Dimensions {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	if banner := b.banner(); banner != nil {
		picks.Head = kit.Column(kit.SpaceXS, banner, picks.Head)
	}
	if controls != nil {
		head := measure(gtx, room, controls)
		if head.Size.Y > room.Dy()/2 {
			picks.Head = kit.Column(kit.SpaceXS, head.Layout, picks.Head)
		} else {
			head.Layout(gtx)
			room.Min.Y += head.Size.Y + gtx.Dp(kit.SpaceXS)
		}
	}
	kit.Place(gtx, room, func(gtx kit.Context) kit.Dimensions { return list.Layout(gtx, b.th, picks) })
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// controls is the top of the panel: the tabs, and after them any icon buttons.
// In the compact layout it gives way to the buttons for whatever is chosen in the grid.
func (b *bench) controls(extras ...layout.Widget) layout.Widget {
	switch {
	case b.doc.editor == nil:
		return nil
	case b.compact && (b.held != "" || b.cursor != nil):
		return b.buttonRow
	case b.compact:
		main := b.mainCommand().Button()
		main.IconOnly, main.Emphasis = true, kit.Quiet
		extras = append(extras, main.Widget(b.th, &b.clicks))
	}
	return func(gtx kit.Context) kit.Dimensions {
		tabs, buttons := kit.Record(kit.Loose(gtx), b.tabs()), kit.Record(gtx, kit.Row(0, extras...))
		if tabs.Size.X+buttons.Size.X > gtx.Constraints.Max.X {
			return kit.Column(0, tabs.Layout, buttons.Layout)(gtx)
		}
		return kit.Spread(0, nil, tabs.Layout, buttons.Layout)(gtx)
	}
}

func (b *bench) tabs() layout.Widget {
	return kit.Choice{
		Name: "tab", Options: []string{"Words", "Report"}, Chosen: int(b.tab),
		OnChange: func(chosen int) { b.tab = tab(chosen) },
	}.Widget(b.th, &b.clicks)
}

// banner is something about the files that the user should act on, or nil.
func (b *bench) banner() layout.Widget {
	if b.doc != b.screen.work {
		return nil
	}
	message, action := b.doc.conflict, kit.Button{Label: "Reload", OnClick: b.screen.reload}
	if b.doc.Missing && b.doc.editor != nil {
		action = kit.Button{Label: "Save Again", OnClick: func() { b.screen.save(b.doc, func() {}) }}
	}
	if ask := b.screen.missingStep(); message == "" && ask != nil {
		message, action = "A file is still needed.", kit.Button{Label: "Get It", OnClick: ask}
	}
	if message == "" {
		return nil
	}
	action.Emphasis = kit.Primary
	text, button := b.th.Body(message).In(b.th.Warning.Ink).Layout, action.Widget(b.th, &b.clicks)
	return kit.Box{Fill: b.th.Warning.Soft, Radius: kit.RadiusControl}.Around(kit.Pad(kit.SpaceM, kit.SpaceS, func(gtx kit.Context) kit.Dimensions {
		if gtx.Constraints.Max.X < gtx.Sp(240) {
			return kit.Wide(kit.Column(kit.SpaceS, text, kit.Row(0, button)))(gtx)
		}
		return kit.Spread(kit.SpaceS, nil, text, button)(gtx)
	}))
}

func (b *bench) iconButton(label string, icon kit.Icon, run func()) layout.Widget {
	return kit.Button{Label: label, Icon: icon, IconOnly: true, Emphasis: kit.Quiet, OnClick: run}.Widget(b.th, &b.clicks)
}
