package board

import (
	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// AskToChoose shows a button for each option of a new game, such as each size, with the keyboard's focus on the
// current one. It passes the index of the chosen option to choose.
func AskToChoose(env *activity.Env, title string, options []string, current int, choose func(option int)) {
	th, clicks := env.Theme, new(kit.Clicks)
	dialog := &kit.Dialog{Title: title, Width: 340, Actions: []kit.Action{{Label: "Cancel"}}}
	var buttons []layout.Widget
	var states []*widget.Clickable
	for i, option := range options {
		button := kit.Button{Label: option, Selected: i == current, OnClick: func() {
			dialog.Close()
			choose(i)
		}}
		buttons, states = append(buttons, button.Widget(th, clicks)), append(states, clicks.For(option))
		if i == current && !th.Touch {
			dialog.Focus = states[i]
		}
	}
	grid := func(gtx kit.Context) kit.Dimensions {
		width := gtx.Metric.SpToDp(50) + 2*kit.SpaceM
		if len(options) <= 4 { // two to a row, so that none stands alone
			width = max(width, gtx.Metric.PxToDp(gtx.Constraints.Max.X/3))
		}
		kit.MoveFocus(gtx, states, kit.TileColumns(gtx, kit.SpaceS, width))
		return kit.Tiles(kit.SpaceS, width, buttons...)(gtx)
	}
	dialog.Body = kit.Column(kit.SpaceM, env.Paragraph("Your choice starts a new game."), grid)
	env.Show(dialog)
}
