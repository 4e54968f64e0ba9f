package slide

import (
	"fmt"
	"strconv"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

func sizeName(size int) string { return fmt.Sprintf("%d×%d", size, size) }

func sizeCategory(size int) board.Category {
	return board.Category{Key: "size-" + strconv.Itoa(size), Title: sizeName(size)}
}

func sizeCategories() []board.Category {
	var all []board.Category
	for size := slide.MinSize; size <= slide.MaxSize; size++ {
		all = append(all, sizeCategory(size))
	}
	return all
}

// askForSize shows a button for each size, with the keyboard's focus on the current one.
func askForSize(env *activity.Env, current int, choose func(size int)) {
	th, clicks := env.Theme, new(kit.Clicks)
	dialog := &kit.Dialog{Title: "Set Grid Size", Width: 340, Actions: []kit.Action{{Label: "Cancel"}}}
	if !th.Touch {
		dialog.Focus = clicks.For(sizeName(current))
	}
	var buttons []layout.Widget
	var states []*widget.Clickable
	for size := slide.MinSize; size <= slide.MaxSize; size++ {
		button := kit.Button{Label: sizeName(size), Selected: size == current, OnClick: func() {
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
	dialog.Body = kit.Column(kit.SpaceM, env.Paragraph("Now "+sizeName(current)+". Choose a size for a new game."), grid)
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
