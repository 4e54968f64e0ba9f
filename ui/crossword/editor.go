package crossword

import (
	"image"
	"slices"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/listimport"
)

// tab is a part of the editor. A wide window shows the preview beside one of the other two.
type tab int

const (
	listTab tab = iota
	optionsTab
	previewTab
)

// editor is one crossword on the screen: its list, its options and its pages.
type editor struct {
	env      *activity.Env
	item     *crossword.Item
	requests *activity.Queue[request]
	// fromCrozzle is whether Printable Puzzle led here, so that going back leads to Crozzle.
	fromCrozzle bool

	builder  *builder
	list     *listPanel
	options  *optionsPanel
	preview  *previewPanel
	exporter *exporter

	tab    tab
	clicks kit.Clicks
}

func newEditor(
	env *activity.Env, item *crossword.Item, importer *listimport.Importer, requests *activity.Queue[request],
) *editor {
	e := &editor{env: env, item: item, requests: requests, builder: &builder{env: env, item: item}}
	e.list = newListPanel(env, item, importer, requests)
	e.options = &optionsPanel{th: env.Theme, item: item}
	e.exporter = &exporter{env: env, builder: e.builder, requests: requests}
	e.preview = &previewPanel{env: env, builder: e.builder, exporter: e.exporter}
	if len(item.Crossword().Arrangement.Grids) > 0 {
		e.tab = previewTab
	}
	return e
}

func (e *editor) close() { e.builder.stopSearching() }

func (e *editor) update(gtx kit.Context) {
	for _, row := range e.preview.rowsToShow.Take() {
		e.tab = listTab
		e.list.table.Edit(row.index, row.clue)
	}
	e.list.update(gtx)
	e.options.update()
	e.builder.update(gtx)
	e.preview.update()
}

func (e *editor) commands() []activity.Command {
	commands := append(e.exporter.commands(), e.backCommand())
	if e.item.Crossword().PrintOnly() {
		return commands
	}
	return slices.Concat(commands, []activity.Command{
		activity.UndoCommand(e.item.CanUndo(), e.item.Undo),
		activity.RedoCommand(e.item.CanRedo(), e.item.Redo),
	}, e.list.commands(), []activity.Command{e.anotherCommand()})
}

func (e *editor) backCommand() activity.Command {
	command := activity.Command{
		Label: "All Crosswords", Menu: activity.FileMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("L")),
		Icon: icons.ActionViewList, Run: e.requests.Pusher(showLibrary{}),
	}
	if e.fromCrozzle {
		command.Label, command.Icon = "Back to Crozzle", icons.ContentReply
		command.Run = e.requests.Pusher(leave{activity.ShowGame{ID: activity.CrozzleID}})
	}
	return command
}

func (e *editor) anotherCommand() activity.Command {
	return activity.Command{
		Label: "Another Layout", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("G")),
		Icon: icons.AVShuffle, Disabled: !e.builder.canRearrange(), Run: e.builder.anotherLayout,
	}
}

func (e *editor) layout(gtx kit.Context) {
	const leastPanel, widestPanel, leastPreview = 380, 720, 380
	th, room := e.env.Theme, image.Rectangle{Max: gtx.Constraints.Max}
	if room.Dx() < gtx.Sp(leastPanel+leastPreview) {
		e.layoutNarrow(gtx)
		return
	}
	split := min(max(room.Dx()*47/100, gtx.Sp(leastPanel)), gtx.Sp(widestPanel))
	shown := e.firstTab()
	if e.tab == optionsTab {
		shown = optionsTab
	}
	kit.Place(gtx, image.Rect(0, 0, split, room.Max.Y), stack(e.tabs(shown, optionsTab), e.body(shown), nil))
	room.Min.X = split + kit.Hairline(gtx)
	kit.Fill(gtx, image.Rect(split, 0, room.Min.X, room.Max.Y), th.Border)
	kit.Place(gtx, room, stack(e.actions, e.body(previewTab), nil))
}

func (e *editor) layoutNarrow(gtx kit.Context) {
	shown := max(e.tab, e.firstTab())
	head, foot := e.tabs(shown, previewTab), layout.Widget(e.actions)
	if shown != previewTab {
		next := kit.Button{Label: "See the Puzzle", Emphasis: kit.Primary, OnClick: func() { e.tab = previewTab }}
		// Above an on-screen keyboard, or with large type, the list needs all the room.
		roomy := gtx.Constraints.Max.Y > gtx.Sp(400)
		foot = kit.If(roomy && (shown == optionsTab || len(e.item.Crossword().Rows) > 1),
			kit.Pad(kit.SpaceM, kit.SpaceS, kit.Wide(next.Widget(e.env.Theme, &e.clicks))))
		head = kit.If(gtx.Constraints.Max.Y > gtx.Sp(200) || !e.list.table.Focused(), head)
	}
	stack(head, e.body(shown), foot)(gtx)
}

// stack gives body the height that head and foot leave. Either of those may be nil.
func stack(head, body, foot layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min = gtx.Constraints.Max
		return layout.Flex{Axis: layout.Vertical}.Layout(gtx,
			layout.Rigid(kit.Column(0, head)), layout.Flexed(1, body), layout.Rigid(kit.Column(0, foot)))
	}
}

func (e *editor) firstTab() tab {
	if e.item.Crossword().PrintOnly() {
		return optionsTab
	}
	return listTab
}

func (e *editor) tabs(shown, last tab) layout.Widget {
	th, first := e.env.Theme, e.firstTab()
	choice := kit.Choice{
		Name: "tab", Options: []string{"List", "Options", "Preview"}[first : last+1], Chosen: int(shown - first),
		OnChange: func(chosen int) { e.tab = first + tab(chosen) },
	}
	back := e.backCommand().Button()
	back.Emphasis, back.IconOnly, back.TipRight = kit.Quiet, last == previewTab, true
	right := func(gtx kit.Context) kit.Dimensions { return layout.E.Layout(gtx, choice.Widget(th, &e.clicks)) }
	return kit.Pad(kit.SpaceS, kit.SpaceS, kit.Spread(kit.SpaceS, back.Widget(th, &e.clicks), right, nil))
}

func (e *editor) body(shown tab) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		switch shown {
		case listTab:
			e.list.layout(gtx, e.builder.printout)
		case optionsTab:
			e.options.layout(gtx, e.builder.printout)
		case previewTab:
			e.preview.layout(gtx)
		}
		return kit.Dimensions{Size: gtx.Constraints.Max}
	}
}

// actions is the row of buttons for the finished puzzle. They give up their icons, and then their words, for room.
func (e *editor) actions(gtx kit.Context) kit.Dimensions {
	const roomForIcons, roomForWords = 420, 340
	th, width := e.env.Theme, gtx.Constraints.Max.X
	save := e.exporter.saveCommand(worksheet.PDF).Button()
	save.Label, save.Emphasis = "Save PDF", kit.Primary
	buttons := []kit.Button{e.anotherCommand().Button(), e.exporter.shareCommand().Button(), save}
	if e.item.Crossword().PrintOnly() {
		buttons = buttons[1:]
	}
	var widgets []layout.Widget
	for _, button := range buttons {
		button.IconOnly = width < gtx.Sp(roomForWords) && button.Label != save.Label
		if width < gtx.Sp(roomForIcons) && !button.IconOnly {
			button.Icon = nil
		}
		widgets = append(widgets, button.Widget(th, &e.clicks))
	}
	return kit.Pad(kit.SpaceS, kit.SpaceS, kit.Wide(kit.Flow(kit.SpaceS, layout.End, widgets...)))(gtx)
}

// notice is a sentence on a coloured band. Its button, if that has a label, acts on it.
func notice(th *kit.Theme, clicks *kit.Clicks, tone kit.Tone, message string, button kit.Button) layout.Widget {
	content := kit.Wide(kit.Pad(kit.SpaceXS, kit.SpaceXS, th.Body(message).In(tone.Ink).Layout))
	band := kit.Box{Fill: tone.Soft, Radius: kit.RadiusControl}
	return band.Around(kit.Pad(6, 6, func(gtx kit.Context) kit.Dimensions {
		if button.Label == "" {
			return content(gtx)
		}
		control := kit.Control{Label: button.Label, Fill: th.Surface, OnClick: button.OnClick}
		label := kit.Pad(kit.SpaceM, kit.SpaceXS, th.Strong(button.Label).In(tone.Ink).Layout)
		action := kit.Record(kit.Loose(gtx), control.Widget(th, clicks.For(button.Label), label))
		if action.Size.X > gtx.Constraints.Max.X/2 {
			return kit.Column(0, content, action.Layout)(gtx)
		}
		return kit.Spread(kit.SpaceXS, nil, content, action.Layout)(gtx)
	}))
}
