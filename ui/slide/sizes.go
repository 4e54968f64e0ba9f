package slide

import (
	"fmt"
	"strconv"

	"gioui.org/io/key"
	"gioui.org/layout"

	"puzzlebox/model/slide"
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
func askForSize(env *kit.Env, current int, choose func(size int)) {
	th, clicks := env.Theme, new(kit.Clicks)
	dialog := &kit.Dialog{Title: "Set Grid Size", Width: 340, Actions: []kit.Action{{Label: "Cancel"}}}
	if !th.Touch {
		dialog.Focus = clicks.For(sizeName(current))
	}
	var buttons []layout.Widget
	for size := slide.MinSize; size <= slide.MaxSize; size++ {
		button := kit.Button{Label: sizeName(size), Selected: size == current, OnClick: func() {
			dialog.Close()
			choose(size)
		}}
		buttons = append(buttons, button.Widget(th, clicks))
	}
	grid := func(gtx kit.Context) kit.Dimensions {
		width := gtx.Metric.SpToDp(50) + 2*kit.SpaceM
		followArrows(gtx, clicks, kit.TileColumns(gtx, kit.SpaceS, width))
		return kit.Tiles(kit.SpaceS, width, buttons...)(gtx)
	}
	dialog.Body = kit.Column(kit.SpaceM, env.Paragraph("Now "+sizeName(current)+". Choose a size for a new game."), grid)
	env.Show(dialog)
}

// followArrows moves the focus among the sizes' buttons.
func followArrows(gtx kit.Context, clicks *kit.Clicks, columns int) {
	for size := slide.MinSize; size <= slide.MaxSize; size++ {
		for name := range kit.KeyPresses(gtx, clicks.For(sizeName(size)), arrowKeys...) {
			down, across := directions[name].Offset()
			if next := size + down*columns + across; next >= slide.MinSize && next <= slide.MaxSize {
				gtx.Execute(key.FocusCmd{Tag: clicks.For(sizeName(next))})
			}
		}
	}
}
