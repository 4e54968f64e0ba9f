package board

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/ui/kit"
)

// FigureWidth holds any figure and its name, so that columns stay put as figures change.
const FigureWidth unit.Sp = 78

// Figure is a number to show beside the board, with its name.
type Figure struct{ Name, Value string }

// Figures sets figures out over the whole width, in rows of equal columns.
func Figures(th *kit.Theme, figures ...Figure) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		room, gap := gtx.Constraints.Max.X, gtx.Dp(kit.SpaceS)
		columns := max(1, len(figures))
		for columns > 1 && columns*gtx.Sp(FigureWidth) > room {
			columns = (columns + 1) / 2
		}
		width, top, bottom := room/columns, 0, 0
		gtx.Constraints.Max.X = width
		for i, figure := range figures {
			if i > 0 && i%columns == 0 {
				top = bottom + gap
			}
			stat := kit.Record(gtx, th.Stat(figure.Name, figure.Value))
			indent := max(0, (i/columns+1)*columns-len(figures)) * width / 2 // centres a short last row
			stat.Draw(gtx, image.Pt(indent+i%columns*width+(width-stat.Size.X)/2, top))
			bottom = max(bottom, top+stat.Size.Y)
		}
		return kit.Dimensions{Size: image.Pt(room, bottom)}
	}
}
