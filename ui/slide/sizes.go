package slide

import (
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

func sizeCommand(run func()) activity.Command {
	return activity.Command{
		Label: "Set Grid Size…", Menu: activity.PlayMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("G")),
		Icon: icons.ImageGridOn, Run: run,
	}
}

// askForSize shows a button for each size, with the keyboard's focus on the current one.
func askForSize(env *activity.Env, least, most, current int, choose func(size int)) {
	th, clicks := env.Theme, new(kit.Clicks)
	dialog := &kit.Dialog{Title: "Set Grid Size", Width: 340, Actions: []kit.Action{{Label: "Cancel"}}}
	if !th.Touch {
		dialog.Focus = clicks.For(slide.SizeName(current))
	}
	var buttons []layout.Widget
	var states []*widget.Clickable
	for size := least; size <= most; size++ {
		button := kit.Button{Label: slide.SizeName(size), Selected: size == current, OnClick: func() {
			dialog.Close()
			choose(size)
		}}
		buttons, states = append(buttons, button.Widget(th, clicks)), append(states, clicks.For(button.Label))
	}
	grid := func(gtx kit.Context) kit.Dimensions {
		width := gtx.Metric.SpToDp(50) + 2*kit.SpaceM
		followArrows(gtx, states, kit.TileColumns(gtx, kit.SpaceS, width))
		return kit.Tiles(kit.SpaceS, width, buttons...)(gtx)
	}
	dialog.Body = kit.Column(
		kit.SpaceM,
		env.Paragraph("Now "+slide.SizeName(current)+". Choose a size for a new game."),
		grid,
	)
	env.Show(dialog)
}

// followArrows moves the focus among controls that stand in rows. It returns the one that it went to, or -1.
func followArrows(gtx kit.Context, controls []*widget.Clickable, columns int) (reached int) {
	reached = -1
	for i, control := range controls {
		for name := range kit.KeyPresses(gtx, control, arrowKeys...) {
			down, across := directions[name].Offset()
			// The last row may be short.
			if next := i + down*columns + across; next >= 0 && next/columns <= (len(controls)-1)/columns {
				reached = min(next, len(controls)-1)
				gtx.Execute(key.FocusCmd{Tag: controls[reached]})
			}
		}
	}
	return reached
}
