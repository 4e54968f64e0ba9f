package crozzle

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// tools is the strip under the grid: what is going on, and what can be done
// next. Its height never changes, so that the grid stays still.
func (b *bench) tools(gtx kit.Context) kit.Dimensions {
	th, width := b.th, gtx.Constraints.Max.X
	message, ink := b.status()
	text, lines := th.Body(message).In(ink), 1
	if width < gtx.Sp(520) {
		text, lines = th.Caption(message).In(ink), 2
	}
	if gtx.Metric.PxPerSp > 1.4*gtx.Metric.PxPerDp {
		lines = 1
	}
	blank := text
	blank.Content = "A\nA"[:2*lines-1]
	height := kit.Record(kit.Loose(gtx), blank.Layout).Size.Y + gtx.Dp(kit.SpaceXS)
	if !th.Touch {
		height += gtx.Dp(kit.SpaceS)
	}
	status := image.Rect(gtx.Dp(kit.SpaceXS), 0, width-gtx.Dp(kit.SpaceXS), height)
	measure(gtx, status, text.Centred().Lines(lines).Layout).DrawCentred(gtx, status)

	label := kit.Record(kit.Loose(gtx), kit.Pad(0, kit.SpaceXS, th.Strong("A").Layout))
	row := image.Rect(0, height, width, height+max(gtx.Dp(th.ControlSize()), label.Size.Y))
	b.layoutButtons(gtx, row)
	return kit.Dimensions{Size: row.Max}
}

// layoutButtons gives as many buttons their labels as there is room for, the last first.
func (b *bench) layoutButtons(gtx kit.Context, row image.Rectangle) {
	buttons, gap := b.buttons(), kit.SpaceXS
	gtx.Constraints = layout.Constraints{Max: image.Pt(1<<20, row.Dy())}
	side := gtx.Dp(b.th.ControlSize())
	if !b.th.Touch || len(buttons) <= 2 {
		buttons = slices.Concat(b.zoomButtons(), buttons)
	}
	buttons = buttons[max(0, len(buttons)-max(1, row.Dx()/side)):]
	if len(buttons)*(side+gtx.Dp(gap)) > row.Dx() {
		gap = 0
	}
	spare := row.Dx() - len(buttons)*(side+gtx.Dp(gap))
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range slices.Backward(buttons) {
		if !button.IconOnly {
			extra := kit.Record(gtx, b.th.Strong(button.Label).Layout).Size.X + gtx.Dp(kit.IconSize+6+2*kit.SpaceM) - side
			if button.IconOnly = extra > spare; button.IconOnly {
				spare = 0
			}
			spare -= extra
		}
		button.TipAbove = true
		widgets[i] = button.Widget(b.th, &b.clicks)
	}
	kit.Record(gtx, kit.Row(gap, widgets...)).DrawCentred(gtx, row)
}

func (b *bench) zoomButtons() []kit.Button {
	var buttons []kit.Button
	for _, command := range b.zoomCommands()[:3] {
		button := command.Button()
		// Disabling one would drop the keyboard's focus from it.
		button.IconOnly, button.Emphasis, button.Disabled = true, kit.Quiet, false
		buttons = append(buttons, button)
	}
	return buttons
}

// buttons suits what is chosen. The one most likely to be wanted comes last.
func (b *bench) buttons() []kit.Button {
	button := func(label string, command kit.Command) kit.Button {
		button := command.Button()
		// The keys go back to the grid, since this button may be gone in the next frame.
		button.Label, button.OnClick = label, func() { b.focus = &b.view; command.Run() }
		return button
	}
	bare := func(button kit.Button) kit.Button { button.IconOnly = true; return button }
	primary := func(button kit.Button) kit.Button { button.Emphasis = kit.Primary; return button }
	closing := func(label string, run func()) kit.Button {
		return bare(button(label, kit.Command{Icon: icons.NavigationClose, Run: run}))
	}
	switch {
	case !b.editable() || b.search != nil:
		return nil
	case b.held != "":
		return []kit.Button{
			closing("Put Back", b.release), bare(button("Previous Place", b.placeCommand(-1))), bare(button("Next Place", b.placeCommand(+1))),
			button("Turn", b.turnCommand()), primary(button("Place", kit.Command{Icon: icons.NavigationCheck, Run: b.place})),
		}
	case b.cursor == nil && b.doc.entry != nil:
		return []kit.Button{b.handInCommand().Button()}
	case b.cursor == nil:
		return []kit.Button{b.generateCommand().Button()}
	}
	buttons := []kit.Button{closing("Deselect", b.deselect)}
	if b.th.Touch {
		buttons = append(buttons, button("Type", kit.Command{Icon: icons.HardwareKeyboard, Run: b.askForLetters}))
	}
	if b.result.Grid.At(*b.cursor) != 0 && (b.selected == nowhere || b.doc.editor.State().IsLoose(*b.cursor)) {
		buttons = append(buttons, button("Erase", kit.Command{Icon: icons.ContentBackspace, Run: b.erase}))
	}
	if b.selected != nowhere {
		buttons = append(buttons, button("Pin", b.pinCommand()), button("Turn", b.turnCommand()), button("Remove", b.removeCommand()))
	}
	return buttons
}

// status says what is going on, or what to do next.
func (b *bench) status() (string, color.NRGBA) {
	th, grid := b.th, &b.result.Grid
	switch {
	case b.generating():
		return "This is the best grid found so far.", th.Muted
	case b.hint.Running():
		return "Looking for the best next word…", th.Muted
	case len(b.queue) > 0:
		return "Checking the grid…", th.Muted
	case b.held != "":
		return b.heldStatus()
	case b.cursor != nil:
		return b.cursorStatus()
	case b.faults.chosen != noFault:
		return b.result.Problems[b.faults.chosen].Message, th.Danger.Ink
	case b.doc.editor == nil:
		return "This is as much as the files give. Correct and save them, and it follows.", th.Muted
	case len(b.result.Puzzle.Placements) == 0:
		return "Pick a word from the list to begin, or pick a cell and type.", th.Muted
	case b.doc.asRead() && !b.result.Valid():
		return "Choose a fault in the report to see its cells.", th.Muted
	case len(grid.Runs) == 1 && len(b.result.Puzzle.Placements) == 1:
		return "Now pick a word to cross it, or a letter to see what crosses there.", th.Muted
	case !b.result.Valid():
		i := slices.IndexFunc(b.result.Problems, func(p crozzle.Problem) bool { return b.markOf(p) != gridview.Unmarked })
		return b.result.Problems[max(i, 0)].Message, th.Warning.Ink
	default:
		return "Pick a word to add, or a cell to see what fits there.", th.Muted
	}
}

func (b *bench) heldStatus() (string, color.NRGBA) {
	word, places := b.cased(b.held), b.places()
	i := b.placeIndex(b.shownGhost())
	switch {
	case b.ghost == nowhere || b.words.held != b.held:
		return "Looking for places for " + word + "…", b.th.Muted
	case len(places) == 0:
		return word + " fits nowhere yet. You can still place it and build round it.", b.th.Warning.Ink
	case i < 0:
		return fmt.Sprintf("%s breaks a rule here. It fits in %s.", word, kit.Count(len(places), "marked place")), b.th.Warning.Ink
	case len(b.result.Grid.Runs) == 0:
		return word + " can go anywhere: choose the cell for its first letter.", b.th.Text
	case places[i].Unfinished > 0:
		return fmt.Sprintf("%s scores %+d here, and leaves %s to finish. Place %d of %d.",
			word, places[i].Gain, kit.Count(places[i].Unfinished, "word"), i+1, len(places)), b.th.Warning.Ink
	default:
		return fmt.Sprintf("%s scores %+d here. Place %d of %d.", word, places[i].Gain, i+1, len(places)), b.th.Text
	}
}

func (b *bench) cursorStatus() (string, color.NRGBA) {
	cell := *b.cursor
	if b.marks.At(cell) != gridview.Unmarked {
		for _, fault := range b.result.Problems {
			if mark := b.markOf(fault); mark != gridview.Unmarked && slices.Contains(fault.Cells[:min(len(fault.Cells), 100)], cell) {
				return fault.Message, b.th.Warning.Ink
			}
		}
	}
	place := capitalised(cell.String())
	switch {
	case b.doc.editor == nil:
		return place, b.th.Text
	case b.selected != nowhere:
		return fmt.Sprintf("%s: %s, %s. Drag it to move it.", place, b.cased(b.selected.Word), directionNames[b.selected.Direction]), b.th.Text
	default:
		return fmt.Sprintf("%s: pick a word that fits, or type %s.", place, directionNames[b.direction]), b.th.Text
	}
}
