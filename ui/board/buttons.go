package board

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

// toolWidth holds any button's label under its icon.
const toolWidth unit.Sp = 64

// buttonSet draws buttons, in full or as tools, which have a small label under the icon.
type buttonSet struct {
	th     *kit.Theme
	clicks *kit.Clicks
}

// widget gives Stop the state of Solve, so that the keyboard's focus stays on the button when it changes.
func (s buttonSet) widget(button kit.Button) layout.Widget {
	state := s.clicks.For(button.Label)
	if button.Label == stopLabel {
		state = s.clicks.For(solveLabel)
	}
	return func(gtx kit.Context) kit.Dimensions { return button.Layout(gtx, s.th, state) }
}

func (s buttonSet) full(buttons []kit.Button) []layout.Widget {
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range buttons {
		widgets[i] = s.widget(button)
	}
	return widgets
}

func toolColumns(gtx kit.Context, width int) int {
	gap := gtx.Dp(kit.SpaceXS)
	return max(1, (width+gap)/(gtx.Sp(toolWidth)+gap))
}

// tools sets buttons out in as few rows as the width allows, and fills each row.
func (s buttonSet) tools(buttons []kit.Button) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		var rows []layout.Widget
		for row := range slices.Chunk(buttons, toolColumns(gtx, gtx.Constraints.Max.X)) {
			children := make([]layout.FlexChild, len(row))
			for i, button := range row {
				button.Stacked = true
				children[i] = layout.Flexed(1, s.widget(button))
			}
			rows = append(rows, func(gtx kit.Context) kit.Dimensions {
				return layout.Flex{Gap: gtx.Dp(kit.SpaceXS)}.Layout(kit.Loose(gtx), children...)
			})
		}
		return kit.Column(kit.SpaceXS, rows...)(gtx)
	}
}

// busyUnder keeps a strip under the buttons for the busy bar, so that nothing moves when it shows.
func busyUnder(th *kit.Theme, busy bool, buttons layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		dims := buttons(gtx)
		strip := image.Rect(0, dims.Size.Y+gtx.Dp(2), dims.Size.X, dims.Size.Y+gtx.Dp(kit.SpaceS))
		if busy {
			kit.Place(gtx, strip, th.BusyBar)
		}
		dims.Size.Y = strip.Max.Y
		return dims
	}
}
