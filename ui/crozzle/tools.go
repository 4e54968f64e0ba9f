package crozzle

import (
	"image"
	"slices"
	"strings"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// tools is the strip under the grid: what is going on, and what can be done
// next. Its height never changes, so that the grid stays still.
func (b *bench) tools(gtx kit.Context) kit.Dimensions {
	if !b.compact {
		return kit.Column(0, b.statusLine, b.buttonRow)(gtx)
	}
	zoom := b.zoomButtons()
	larger, smaller := zoom[0], zoom[1]
	smaller.TipAbove, larger.TipAbove, larger.TipRight = true, true, false
	return kit.Spread(0, smaller.Widget(b.th, &b.clicks), b.statusLine, larger.Widget(b.th, &b.clicks))(gtx)
}

func (b *bench) statusLine(gtx kit.Context) kit.Dimensions {
	message, ink := b.status()
	text, lines := b.th.Body(message), 2
	if gtx.Constraints.Max.X < gtx.Sp(520) {
		text = b.th.Caption(message)
	}
	if b.compact && gtx.Sp(12) <= gtx.Dp(14) { // the zoom buttons leave less width, but make room for another line
		lines++
	}
	blank := text
	blank.Content = "A" + strings.Repeat("\nA", lines-1)
	size := image.Pt(gtx.Constraints.Max.X, kit.Record(kit.Loose(gtx), blank.Layout).Size.Y+gtx.Dp(kit.SpaceXS))
	area := image.Rect(gtx.Dp(kit.SpaceXS), 0, size.X-gtx.Dp(kit.SpaceXS), size.Y)
	measure(gtx, area, fitted(text.In(ink).Centred(), lines)).DrawCentred(gtx, area)
	return kit.Dimensions{Size: size}
}

// buttonRow has the buttons for what is chosen in its middle and, if there is
// room, those for zooming at its left.
func (b *bench) buttonRow(gtx kit.Context) kit.Dimensions {
	label := kit.Record(kit.Loose(gtx), kit.Pad(0, kit.SpaceXS, b.th.Strong("A").Layout))
	side := gtx.Dp(b.th.ControlSize())
	row := image.Rect(0, 0, gtx.Constraints.Max.X, max(side, label.Size.Y))
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, row.Dy())}

	buttons, zoom, left := b.buttons(), b.zoomButtons(), 0
	if len(zoom)*side+len(buttons)*(side+gtx.Dp(kit.SpaceXS)) <= row.Dx() && !b.compact {
		left = len(zoom) * side
		kit.Record(gtx, b.lineUp(gtx, zoom, left)).DrawCentred(gtx, image.Rect(0, 0, left, row.Dy()))
	}
	middle := kit.Record(gtx, b.lineUp(gtx, buttons, row.Dx()-left))
	at := kit.Centre(middle.Size, row).Min
	middle.Draw(gtx, image.Pt(max(at.X, left), at.Y))
	return kit.Dimensions{Size: row.Max}
}

// lineUp gives as many buttons their labels as fit in a width, the last first.
func (b *bench) lineUp(gtx kit.Context, buttons []kit.Button, width int) layout.Widget {
	side, gap := gtx.Dp(b.th.ControlSize()), kit.SpaceXS
	buttons = buttons[max(0, len(buttons)-max(1, width/side)):]
	if len(buttons)*(side+gtx.Dp(gap)) > width {
		gap = 0
	}
	spare := width - len(buttons)*(side+gtx.Dp(gap))
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range slices.Backward(buttons) {
		if !button.IconOnly {
			extra := kit.Record(gtx, b.th.Strong(button.Label).Layout).Size.X + gtx.Dp(kit.IconSize+6+2*kit.SpaceM) - side
			button.IconOnly = extra > spare
			spare -= extra
		}
		button.TipAbove = true
		widgets[i] = button.Widget(b.th, &b.clicks)
	}
	return kit.Row(gap, widgets...)
}

func (b *bench) zoomButtons() []kit.Button {
	var buttons []kit.Button
	for _, command := range b.zoomCommands()[:3] {
		button := command.Button()
		// Disabling one would drop the keyboard's focus from it.
		button.IconOnly, button.Emphasis, button.Disabled, button.TipRight = true, kit.Quiet, false, true
		buttons = append(buttons, button)
	}
	return buttons
}

// buttons suits what is chosen. The one most likely to be wanted comes last.
func (b *bench) buttons() []kit.Button {
	button := func(label string, command activity.Command) kit.Button {
		button := command.Button()
		// The keys go back to the grid, since this button may be gone in the next frame.
		button.Label, button.OnClick = label, func() { b.focus = &b.view; command.Run() }
		return button
	}
	bare := func(button kit.Button) kit.Button { button.IconOnly = true; return button }
	primary := func(button kit.Button) kit.Button { button.Emphasis = kit.Primary; return button }
	closing := func(label string, run func()) kit.Button {
		return button(label, activity.Command{Icon: icons.NavigationClose, Run: run})
	}
	switch {
	case !b.editable() || b.search != nil:
		return nil
	case b.held != "":
		return []kit.Button{
			closing("Put Back", b.release), bare(button("Previous Place", b.placeCommand(-1))), bare(button("Next Place", b.placeCommand(+1))),
			button("Turn", b.turnCommand()), primary(button("Place", activity.Command{Icon: icons.NavigationCheck, Run: b.place})),
		}
	case b.cursor == nil:
		return []kit.Button{b.mainCommand().Button()}
	}
	buttons := []kit.Button{closing("Deselect", b.deselect)}
	if b.th.Touch {
		buttons = append(buttons, button("Type", activity.Command{Icon: icons.HardwareKeyboard, Run: b.askForLetters}))
	}
	if b.result.Grid.At(*b.cursor) != 0 && (b.selected == nowhere || b.doc.editor.State().IsLoose(*b.cursor)) {
		buttons = append(buttons, button("Erase", activity.Command{Icon: icons.ContentBackspace, Run: b.erase}))
	}
	if b.selected != nowhere {
		buttons = append(buttons, button("Pin", b.pinCommand()), button("Turn", b.turnCommand()), button("Remove", b.removeCommand()))
	}
	return buttons
}

// mainCommand is what there is to do while nothing is chosen.
func (b *bench) mainCommand() activity.Command {
	if b.doc.entry != nil {
		return b.handInCommand()
	}
	return b.generateCommand()
}
