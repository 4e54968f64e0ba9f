package board

import (
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// FigureWidth holds any figure and its name, so that columns stay put as figures change.
const FigureWidth unit.Sp = 78

// Figure is a number to show beside the board, with its name.
type Figure struct{ Name, Value string }

// MovesFigure counts the moves made.
func (s *Session[B, M, S]) MovesFigure() Figure {
	return Figure{"Moves", prose.Number(s.current.Game.Moves())}
}

// ParFigure gives par, and calls it optimal only if that is proven.
func (s *Session[B, M, S]) ParFigure() Figure {
	switch par, known := s.current.Game.Par(); {
	case !known:
		return Figure{"Par", "…"}
	case par.Optimal:
		return Figure{"Par (optimal)", prose.Number(par.Steps)}
	default:
		return Figure{"Par", prose.Number(par.Steps)}
	}
}

// BestFigure gives the record to beat.
func (s *Session[B, M, S]) BestFigure() Figure {
	switch best, ok := s.Record(s.category()); {
	case !ok:
		return Figure{"Best", "–"}
	case best.Score > 0:
		return Figure{"Best score", prose.Number(best.Score)}
	default:
		return Figure{"Best", prose.Number(best.Moves)}
	}
}

// Figures sets figures out over the whole width, in full rows of equal columns.
func Figures(th *kit.Theme, figures ...Figure) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		room, gap := gtx.Constraints.Max.X, gtx.Dp(kit.SpaceS)
		columns := len(figures)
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
			stat.Draw(gtx, image.Pt(i%columns*width+(width-stat.Size.X)/2, top))
			bottom = max(bottom, top+stat.Size.Y)
		}
		return kit.Dimensions{Size: image.Pt(room, bottom)}
	}
}

// Row sets buttons out in centred lines.
func Row(buttons []layout.Widget) layout.Widget {
	return kit.Wide(kit.Flow(kit.SpaceS, layout.Middle, buttons...))
}

// ButtonWidgets keeps the buttons' state by their place, not their label, so
// that the keyboard's focus stays on Solve when it becomes Stop.
func ButtonWidgets(th *kit.Theme, clicks *kit.Clicks, buttons ...kit.Button) []layout.Widget {
	widgets := make([]layout.Widget, len(buttons))
	for i, button := range buttons {
		state := clicks.For(prose.Number(i))
		widgets[i] = func(gtx kit.Context) kit.Dimensions { return button.Layout(gtx, th, state) }
	}
	return widgets
}
