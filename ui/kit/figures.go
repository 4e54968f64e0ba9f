package kit

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"
)

// FigureWidth holds any figure and its name, so that columns stay put as figures change.
const FigureWidth unit.Sp = 78

// Figure is a number to show, with its name.
type Figure struct{ Name, Value string }

// Figures sets figures out over the whole width, in as few rows of equal columns as fit.
func (th *Theme) Figures(figures ...Figure) layout.Widget {
	return func(gtx Context) Dimensions {
		room, gap, count := gtx.Constraints.Max.X, gtx.Dp(SpaceS), max(1, len(figures))
		fit := max(1, room/gtx.Sp(FigureWidth))
		rows := (count + fit - 1) / fit
		columns := (count + rows - 1) / rows
		width, top, bottom := room/columns, 0, 0
		gtx.Constraints.Max.X = width
		for i, figure := range figures {
			if i > 0 && i%columns == 0 {
				top = bottom + gap
			}
			stat := Record(gtx, th.Stat(figure.Name, figure.Value))
			indent := max(0, (i/columns+1)*columns-len(figures)) * width / 2 // centres a short last row
			stat.Draw(gtx, image.Pt(indent+i%columns*width+(width-stat.Size.X)/2, top))
			bottom = max(bottom, top+stat.Size.Y)
		}
		return Dimensions{Size: image.Pt(room, bottom)}
	}
}
