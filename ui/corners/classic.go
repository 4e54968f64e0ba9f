package corners

import (
	"image"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/corners"
	"puzzlebox/ui/activity"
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

// classicLabel is the label's content. After a win it has buttons, of which the last is the main one.
type classicLabel struct {
	message
	figures []kit.Figure
	buttons []activity.Command
}

// fixedGrid has squares of their proper size, and its origin at 0, 0.
func fixedGrid(gtx kit.Context, shape corners.Grid) kit.Grid {
	return kit.Grid{Columns: shape.Cols, Rows: shape.Rows, Cell: gtx.Dp(squareSize), Gap: gtx.Dp(spacing)}
}

func (f *classicForm) fit(gtx kit.Context, th *kit.Theme, shape corners.Grid, minWidth int) image.Point {
	size := withMargin(fixedGrid(gtx, shape)).Size()
	size.X = max(size.X, minWidth)
	label := kit.RecordAtWidth(gtx, size.X, f.label(th, classicLabel{message: longestMessage}))
	return size.Add(image.Pt(0, label.Size.Y))
}

// layout draws the label and returns the grid's place. In a window that could not be fitted, the form is centred.
func (f *classicForm) layout(gtx kit.Context, th *kit.Theme, shape corners.Grid, content classicLabel) kit.Grid {
	grid := fixedGrid(gtx, shape)
	size := withMargin(grid).Size()
	size.X = min(max(size.X, gtx.Sp(menusWidth)), gtx.Constraints.Max.X)
	label := kit.RecordAtWidth(gtx, size.X, f.label(th, content))
	form := kit.Centre(size.Add(image.Pt(0, label.Size.Y)), image.Rectangle{Max: gtx.Constraints.Max})
	form = form.Add(image.Pt(0, max(0, -form.Min.Y)))
	label.Draw(gtx, form.Min.Add(image.Pt(0, size.Y)))
	grid.Origin = kit.Centre(grid.Bounds().Size(), image.Rectangle{Min: form.Min, Max: form.Min.Add(size)}).Min
	return grid
}

// label has the figures over the message or, after a win, the message over the buttons, at one height.
func (f *classicForm) label(th *kit.Theme, m classicLabel) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		th := new(*th) // a copy, for the changes to the palette below
		box := kit.Box{}
		if m.won {
			th.SetDark(false)
			box.Fill = yellow
		}
		th.Muted = th.Text // muted text is too faint on grey
		first, second := inRoomOfFigures(th, th.Figures(m.figures...)), m.text(th)
		if m.won {
			first, second = second, inRoomOfFigures(th, f.buttons(th, m.buttons))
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

func (f *classicForm) buttons(th *kit.Theme, commands []activity.Command) layout.Widget {
	widgets := make([]layout.Widget, len(commands))
	for i, command := range commands {
		button := kit.Button{Label: command.Label, OnClick: command.Run} // there is no room for an icon
		if i == len(commands)-1 {
			button.Emphasis = kit.Primary
		}
		widgets[i] = button.Widget(th, &f.clicks)
	}
	return kit.Row(kit.SpaceS, widgets...)
}

// goOnWithEnter does for the label's main button what the shell does for the result panel's.
func goOnWithEnter(gtx kit.Context, next activity.Command) {
	if !gtx.Focused(nil) { // a button that has the focus takes Enter itself
		return
	}
	for range kit.KeyPresses(gtx, nil, key.NameReturn, key.NameEnter) {
		next.Run()
		return
	}
}
