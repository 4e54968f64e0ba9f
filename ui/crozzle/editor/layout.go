package editor

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

const (
	leastWideWidth    unit.Dp = 460 // for the panel to be beside the grid
	leastTallHeight   unit.Dp = 440 // for everything to be above or below it
	leastTabletHeight unit.Dp = 720 // for the buttons to have a row of their own
	panelWidth        unit.Sp = 330
)

// parts is what a frame has to arrange.
type parts struct {
	header  header
	toolbar toolbar
	slots   Slots
}

// Layout fills the room that it is given.
func (e *Editor) Layout(gtx kit.Context, slots Slots) {
	if e.entry != nil { // any other grid may need all the room that there is
		gtx = kit.Enlarged(gtx)
	}
	th, room := e.env.Theme, image.Rectangle{Max: gtx.Constraints.Max}
	e.last.compact = room.Dy() < gtx.Dp(leastTallHeight) || th.Touch && room.Dy() < gtx.Dp(leastTabletHeight)
	e.last.scene = e.newScene(gtx)
	p := parts{slots: slots}
	p.header = header{
		th:      th,
		clicks:  &e.clicks,
		content: e.grid.content,
		shown:   e.last.scene.Result,
		leave:   slots.Leave,
	}
	if e.wonBy == e.grid.result {
		p.header.won = e.won
	}
	p.toolbar = toolbar{
		th:      th,
		clicks:  &e.clicks,
		compact: e.last.compact,
		buttons: e.buttons(),
		zoom:    zoomButtons(e.grid),
	}
	p.toolbar.status, p.toolbar.ink = e.status()
	switch {
	case e.grid.content.HandedIn:
		room = room.Inset(gtx.Dp(kit.SpaceS))
		if room.Dy() >= gtx.Sp(240) {
			takeTop(gtx, &room, p.header.layout)
		}
		e.placeGrid(gtx, room)
	case room.Dx() >= gtx.Dp(leastWideWidth) && room.Dx() > room.Dy():
		e.layoutWide(gtx, p, room)
	default:
		e.layoutTall(gtx, p, room)
	}
	e.confetti.Layout(gtx, th)
	e.layoutListDrag(gtx)
}

func (e *Editor) newScene(gtx kit.Context) (scene gridview.Scene) {
	if best := e.generator.best(); best != nil {
		scene.Picture = e.grid.picture(best)
	} else {
		scene = e.grid.scene(gtx)
		scene.Marks = e.report.marks
	}
	scene.ShadeGroups = e.options.ShadeGroups
	// A contest on a phone needs the room more than the numbers.
	scene.Numbered = e.entry == nil || !e.last.compact && !e.grid.content.HandedIn
	return scene
}

// takeTop draws a widget across the top of an area, and takes that room from it.
func takeTop(gtx kit.Context, area *image.Rectangle, w layout.Widget) {
	part := kit.RecordAtWidth(gtx, area.Dx(), w)
	part.Draw(gtx, area.Min)
	area.Min.Y = min(area.Min.Y+part.Size.Y, area.Max.Y)
}

func (e *Editor) layoutWide(gtx kit.Context, p parts, room image.Rectangle) {
	short, space := room.Dy() < gtx.Dp(leastTallHeight), kit.SpaceM
	if short {
		space = kit.SpaceXS
	}
	room = room.Inset(gtx.Dp(space))
	main, side := room, room
	side.Min.X = room.Max.X - min(max(gtx.Sp(panelWidth), room.Dx()/4), room.Dx()*47/100)
	main.Max.X = side.Min.X - gtx.Dp(space)
	if !short {
		takeTop(gtx, &main, p.header.layout)
	} else if !e.words.searchOpen { // when a soft keyboard takes most of the height
		takeTop(gtx, &side, p.header.layout)
	}
	tools := kit.RecordAtWidth(gtx, main.Dx(), p.toolbar.layout)
	main.Max.Y -= tools.Size.Y
	e.placeGrid(gtx, main)
	tools.Draw(gtx, image.Pt(main.Min.X, main.Max.Y))
	e.placePanel(gtx, p, side)
}

func (e *Editor) layoutTall(gtx kit.Context, p parts, room image.Rectangle) {
	edged := func(w layout.Widget) layout.Widget { return kit.Pad(kit.SpaceXS, 0, w) }
	// A soft keyboard leaves room for little more than the list that is being searched.
	var tools kit.Recording
	if !e.words.searchOpen || room.Dy() >= gtx.Dp(leastTallHeight) {
		takeTop(gtx, &room, edged(p.header.layout))
		tools = kit.RecordAtWidth(gtx, room.Dx(), edged(p.toolbar.layout))
	}
	free := room.Dy() - tools.Size.Y
	grid := room
	// The grid takes more than half only as far as its rows need that. It leaves the
	// panel its buttons and three rows of words, unless its cells would be too small to hit.
	row, rows := gtx.Dp(e.env.Theme.ControlSize()), e.last.scene.Result.Grid.Rows
	spare := max(free-4*row-gtx.Dp(kit.SpaceS), rows*row/2)
	most := max(min(rows*row*3/4, free*2/3, spare), free/2)
	grid.Max.Y = room.Min.Y + min(max(e.last.scene.HeightFor(gtx, room.Dx()), free*2/5), most)
	e.placeGrid(gtx, grid)
	tools.Draw(gtx, image.Pt(room.Min.X, grid.Max.Y))
	room.Min.Y = grid.Max.Y + tools.Size.Y
	e.placePanel(gtx, p, room.Inset(gtx.Dp(kit.SpaceXS)))
}

func (e *Editor) placeGrid(gtx kit.Context, area image.Rectangle) {
	th, scene := e.env.Theme, e.last.scene
	e.last.gridArea = area
	kit.Place(gtx, area, func(gtx kit.Context) kit.Dimensions {
		if scene.Result.Grid.Rows == 0 {
			const noGrid = "There is no grid to show until the file gives a size that can be used."
			message := th.Body(noGrid).In(th.Muted).Centred()
			return kit.Centred(kit.Pad(kit.SpaceL, 0, kit.Fitted(message, 3)))(gtx)
		}
		return e.grid.view.Layout(gtx, th, scene)
	})
}

func (e *Editor) placePanel(gtx kit.Context, p parts, area image.Rectangle) {
	th, padding := e.env.Theme, kit.SpaceS
	if th.Touch {
		padding = kit.SpaceXS
	}
	th.Panel().Draw(gtx, area)
	kit.Place(gtx, area.Inset(gtx.Dp(padding)), func(gtx kit.Context) kit.Dimensions {
		switch frame := e.panelFrame(p); {
		case e.generator.showing():
			return e.generator.layout(gtx, frame, p.slots)
		case e.tab == reportTab:
			return e.report.layout(gtx, frame)
		default:
			return e.words.layout(gtx, frame)
		}
	})
}

func (e *Editor) panelFrame(p parts) panelFrame {
	th, tools := e.env.Theme, p.toolbar
	frame := panelFrame{th: th, compact: e.last.compact, banner: p.slots.Banner}
	if e.grid.editor == nil {
		return frame
	}
	frame.tabs = kit.Choice{
		Name: "tab", Options: []string{"Words", "Report"}, Chosen: int(e.tab),
		OnChange: func(chosen int) { e.tab = tab(chosen) },
	}.Widget(th, &e.clicks)
	switch {
	case e.last.compact && (e.grid.selection.Mode() != edit.Idle || len(tools.buttons) > 1):
		frame.buttonRow = tools.buttonRow
	case e.last.compact && len(tools.buttons) == 1:
		main := tools.buttons[0]
		main.IconOnly = true
		if main.Emphasis != kit.Primary {
			main.Emphasis = kit.Quiet
		}
		frame.mainButton = main.Widget(th, &e.clicks)
	}
	return frame
}
