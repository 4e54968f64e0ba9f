package listimport

import (
	"fmt"
	"image"
	"strconv"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/lists"
	"puzzlebox/ui/kit"
)

// shownRows is the number of rows that the table shows.
const shownRows = 6

// table shows a list's first rows, with a picker over each column. Columns that don't fit are reached by two buttons,
// which suit a mouse, a keyboard and a finger alike.
type table struct {
	clicks kit.Clicks
	// first is the leftmost column in view.
	first int
}

// skippedRows returns the number of rows that a format skips.
func skippedRows(rows []lists.PreviewRow, format lists.Format) int {
	n := 0
	for n < len(rows) && rows[n].Line <= format.Skip {
		n++
	}
	return n
}

func (t *table) widget(th *kit.Theme, p lists.Preview, format lists.Format, choose func(lists.Format)) layout.Widget {
	const skippedInView = 2
	rows := p.Rows[max(skippedRows(p.Rows, format)-skippedInView, 0):]
	rows = rows[:min(len(rows), shownRows)]
	return func(gtx kit.Context) kit.Dimensions {
		gap, width := gtx.Dp(kit.SpaceL), gtx.Constraints.Max.X
		shown := max(min((width+gap)/(max(gtx.Sp(124), gtx.Dp(124))+gap), p.Columns), 1)
		first := max(min(t.first, p.Columns-shown), 0)
		columns := func(gtx kit.Context) kit.Dimensions {
			height := 0
			for i := range shown {
				left, right := i*(width+gap)/shown, (i+1)*(width+gap)/shown-gap
				column := kit.RecordAtWidth(gtx, right-left, t.column(th, rows, first+i, format, choose))
				column.Draw(gtx, image.Pt(left, 0))
				height = max(height, column.Size.Y)
			}
			return kit.Dimensions{Size: image.Pt(width, height)}
		}
		return kit.Column(kit.SpaceXS, columns, kit.If(shown < p.Columns, t.pager(th, first, shown, p.Columns)))(gtx)
	}
}

func (t *table) pager(th *kit.Theme, first, shown, columns int) layout.Widget {
	// A disabled button would drop the keyboard's focus, so one that has reached its end only fades.
	button := func(label string, icon kit.Icon, to int) layout.Widget {
		to, ink := max(min(to, columns-shown), 0), th.Text
		if to == first {
			ink = th.Disabled
		}
		control := kit.Control{Label: label, OnClick: func() { t.first = to }}
		return func(gtx kit.Context) kit.Dimensions {
			return control.Layout(gtx, th, t.clicks.For(label), th.Icon(icon, kit.IconSize, ink))
		}
	}
	place := fmt.Sprintf("Columns %d–%d of %d", first+1, first+shown, columns)
	if shown == 1 {
		place = fmt.Sprintf("Column %d of %d", first+1, columns)
	}
	return kit.Spread(0, button("Earlier Columns", icons.NavigationChevronLeft, first-shown),
		th.Caption(place).Centred().Layout, button("Later Columns", icons.NavigationChevronRight, first+shown))
}

func (t *table) column(
	th *kit.Theme, rows []lists.PreviewRow, column int, format lists.Format, choose func(lists.Format),
) layout.Widget {
	isAnswers, isClues := format.Answers == column || format.Answers == lists.EveryColumn, format.Clues == column
	box, ink := kit.Box{Fill: th.Surface, Border: th.Border, Radius: kit.RadiusControl}, th.Muted
	switch {
	case isAnswers:
		box.Fill, ink = th.Accent.Soft, th.Text
	case isClues:
		box.Fill, ink = th.Success.Soft, th.Text
	}
	var cells []layout.Widget
	for _, row := range rows {
		text := th.Body(" ")
		if column < len(row.Cells) && row.Cells[column] != "" {
			text = th.Body(clip(row.Cells[column], 100))
		}
		cell := text.In(ink).Lines(1).Layout
		if !row.Read {
			cell = struckOut(text.In(th.Muted).Lines(1))
		}
		cells = append(cells, cell)
	}
	pick := func(role string, chosen bool, tone kit.Tone, next lists.Format) layout.Widget {
		label := th.Caption(role)
		control := kit.Control{
			Label: role + " in Column " + strconv.Itoa(column+1), Class: semantic.RadioButton, Selected: chosen,
			Fill: th.Sunken, OnClick: func() { choose(next) },
		}
		if label.Bold, label.Color = true, th.Text; chosen {
			control.Fill, label.Color = tone.Ink, th.OnInk
		}
		return func(gtx kit.Context) kit.Dimensions {
			return control.Layout(gtx, th, t.clicks.For(control.Label), label.Lines(1).Centred().Layout)
		}
	}
	picker := func(gtx kit.Context) kit.Dimensions {
		return layout.Flex{Gap: gtx.Dp(2)}.Layout(gtx,
			layout.Flexed(4, pick("Answers", isAnswers, th.Accent, withAnswers(format, column))),
			layout.Flexed(3, pick("Clues", isClues, th.Success, withClues(format, column))))
	}
	return kit.Column(kit.SpaceXS, picker,
		box.Around(kit.Pad(kit.SpaceS, kit.SpaceS, kit.Wide(kit.Column(kit.SpaceXS, cells...)))))
}

// withAnswers returns the format with a column as the answers. If that held the clues, the two change places.
func withAnswers(f lists.Format, column int) lists.Format {
	if f.Clues == column {
		f.Clues = f.Answers
	}
	f.Answers = column
	return f
}

// withClues returns the format with a column as the clues, or with no clues if it held them already.
func withClues(f lists.Format, column int) lists.Format {
	switch {
	case f.Clues == column:
		column = lists.NoColumn
	case f.Answers == column && f.Clues != lists.NoColumn:
		f.Answers = f.Clues
	case f.Answers == column, f.Answers == lists.EveryColumn:
		f.Answers = max(1-column, 0)
	}
	f.Clues = column
	return f
}

// struckOut draws a text with a line through it.
func struckOut(text kit.Text) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		dims := text.Layout(kit.Loose(gtx))
		if middle := dims.Size.Y / 2; text.Content != " " {
			kit.Fill(gtx, image.Rect(0, middle, dims.Size.X, middle+kit.Hairline(gtx)), text.Color)
		}
		return dims
	}
}
