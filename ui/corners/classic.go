package corners

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/corners"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// Every other size in the classic window follows from these two and the board's grid.
const (
	squareSize unit.Dp = 20
	spacing    unit.Dp = 8
)

// menusWidth is a little more than the menus need, and so than a fitted window with a small grid has.
const menusWidth unit.Sp = 264

// classicForm is the grid at its fixed size, over a label.
type classicForm struct{ clicks kit.Clicks }

// fixedGrid has squares of their proper size, and its origin at 0, 0.
func fixedGrid(gtx kit.Context, shape corners.Grid) kit.Grid {
	return kit.Grid{Columns: shape.Cols, Rows: shape.Rows, Cell: gtx.Dp(squareSize), Gap: gtx.Dp(spacing)}
}

func (f *classicForm) fit(gtx kit.Context, th *kit.Theme, shape corners.Grid, minWidth int) image.Point {
	size := withMargin(fixedGrid(gtx, shape)).Size()
	size.X = max(size.X, minWidth)
	label := recordAt(gtx, size.X, f.label(th, longestMessage, board.Panel{}))
	return size.Add(image.Pt(0, label.Size.Y))
}

// layout draws the label and returns the grid's place. In a window that could not be fitted, the form is centred.
func (f *classicForm) layout(
	gtx kit.Context,
	th *kit.Theme,
	shape corners.Grid,
	m message,
	panel board.Panel,
) kit.Grid {
	grid := fixedGrid(gtx, shape)
	size := withMargin(grid).Size()
	size.X = min(max(size.X, gtx.Sp(menusWidth)), gtx.Constraints.Max.X)
	label := recordAt(gtx, size.X, f.label(th, m, panel))
	form := kit.Centre(size.Add(image.Pt(0, label.Size.Y)), image.Rectangle{Max: gtx.Constraints.Max})
	form = form.Add(image.Pt(0, max(0, -form.Min.Y)))
	label.Draw(gtx, form.Min.Add(image.Pt(0, size.Y)))
	grid.Origin = kit.Centre(grid.Bounds().Size(), image.Rectangle{Min: form.Min, Max: form.Min.Add(size)}).Min
	return grid
}

// recordAt ignores the window's height, which follows from the label's.
func recordAt(gtx kit.Context, width int, w layout.Widget) kit.Recording {
	gtx.Constraints = layout.Constraints{Max: image.Pt(width, kit.Unbounded)}
	return kit.Record(gtx, w)
}

// label has the figures over the message or, after a win, the message over the buttons, at one height.
func (f *classicForm) label(th *kit.Theme, m message, panel board.Panel) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		defer th.SetDark(th.Dark()) // undoes the changes to the palette below
		box := kit.Box{}
		if m.won {
			th.SetDark(false)
			box.Fill = yellow
		}
		th.Muted = th.Text // muted text is too faint on grey
		first, second := inRoomOfFigures(th, th.Figures(panel.Figures...)), m.text(th)
		if m.won {
			first, second = second, inRoomOfFigures(th, f.buttons(th, panel.Buttons))
		}
		return box.Around(kit.Pad(kit.SpaceXS, kit.SpaceS, kit.Column(kit.SpaceXS, first, second)))(gtx)
	}
}

// inRoomOfFigures gives a widget exactly the room of three figures, so that the window keeps its size.
func inRoomOfFigures(th *kit.Theme, w layout.Widget) layout.Widget {
	figure := kit.Figure{Name: "Moves", Value: "0"}
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints = layout.Exact(kit.Record(gtx, th.Figures(figure, figure, figure)).Size)
		return kit.Centred(w)(gtx)
	}
}

func (f *classicForm) buttons(th *kit.Theme, buttons []kit.Button) layout.Widget {
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range buttons {
		button.Icon = nil // the classic window has no room for icons
		widgets[i] = button.Widget(th, &f.clicks)
	}
	return kit.Row(kit.SpaceS, widgets...)
}
