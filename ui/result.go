package ui

import (
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// result returns what the result panel shows, if the game on the screen has ended. Its Others begin with Home.
func (s *Shell) result() (result activity.Result, ended bool) {
	if finisher, ok := s.Screen().(activity.Finisher); ok {
		result, ended = finisher.Result()
	}
	if !ended {
		return result, false
	}
	result.Figures = slices.DeleteFunc(slices.Clone(result.Figures), func(figure kit.Figure) bool {
		return figure.Value == "" || figure.Value == "0"
	})
	home := activity.Command{Label: homeLabel, Icon: icons.ActionHome, Run: s.ShowHome}
	if puzzle := s.current.puzzle; puzzle != nil && result.Won {
		result.Next, result.Question = puzzle.NextCommand(), ""
		result.Others = append(slices.Clip(result.Others), puzzle.CopyCommand())
	}
	if result.Question != "" {
		result.Next.Label, home.Label = "Yes", "No"
	}
	if result.Next.Run == nil {
		result.Next = home
	} else {
		result.Others = append([]activity.Command{home}, result.Others...)
	}
	return result, true
}

// handleEnter makes Enter press the result panel's main button, unless a control has the focus and so takes the key.
func (s *Shell) handleEnter(gtx kit.Context) {
	result, ended := s.result()
	if !ended || s.covered() || !gtx.Focused(nil) {
		return
	}
	for range kit.KeyPresses(gtx, nil, key.NameReturn, key.NameEnter) {
		result.Next.Run()
		return
	}
}

// resultPanel draws the result of any game. The zero value is ready to use.
type resultPanel struct {
	clicks kit.Clicks
	list   kit.List
}

const (
	// In a window lower than lowWindow, such as a phone's on its side, the panel stands beside the game.
	lowWindow       unit.Sp = 400
	besideGameWidth unit.Sp = 270
	// From oneRowWidth up, the headline, the figures and the buttons share one row.
	oneRowWidth    unit.Sp = 700
	maxResultWidth unit.Sp = 1080
)

// layout lays the panel out within area, and returns a function that draws it, with the room that is left for the
// game. streak is empty unless a daily puzzle was won.
func (p *resultPanel) layout(
	gtx kit.Context, th *kit.Theme, area image.Rectangle, result activity.Result, streak string,
) (draw func(), game image.Rectangle) {
	gtx.Constraints = layout.Exact(area.Size())
	gtx = kit.Enlarged(gtx)
	margin, padding := gtx.Dp(kit.SpaceS), kit.SpaceM
	limit := image.Pt(min(area.Dx()-2*margin, gtx.Sp(maxResultWidth)), area.Dy()*11/20)
	beside := area.Dy() < gtx.Sp(lowWindow) && area.Dx() > area.Dy()*3/2
	if beside {
		limit = image.Pt(min(gtx.Sp(besideGameWidth), area.Dx()*9/20), area.Dy()-2*margin)
	}
	gtx.Constraints = layout.Constraints{Max: image.Pt(max(0, limit.X), max(0, limit.Y))}

	th = th.Featured()
	content := kit.Pad(padding, padding, p.stacked(th, result, streak))
	if limit.X >= gtx.Sp(oneRowWidth) {
		content = kit.Pad(kit.SpaceXL, padding, p.inOneRow(th, result, streak))
	}
	// Where room is short the figures give way, so that the buttons are in view.
	if kit.RecordAtWidth(gtx.Disabled(), limit.X, content).Size.Y > limit.Y {
		result.Figures = nil
		content = kit.Pad(kit.SpaceXS, kit.SpaceS, p.stacked(th, result, streak))
	}
	panel := kit.Record(gtx, kit.Box{Fill: th.Surface, Radius: kit.RadiusPanel}.Around(p.list.Around(th, content)))

	game, place := area, area
	if beside {
		game.Max.X -= panel.Size.X + margin
		place.Min.X, place.Max.X = game.Max.X, area.Max.X-margin
	} else {
		game.Max.Y -= panel.Size.Y + margin
		place.Min.Y, place.Max.Y = game.Max.Y, area.Max.Y-margin
	}
	return func() { panel.DrawCentred(gtx, place) }, game
}

func (p *resultPanel) stacked(th *kit.Theme, result activity.Result, streak string) layout.Widget {
	return kit.Column(kit.SpaceS,
		th.Title(result.Headline).Centred().Layout,
		remarks(th, result.Remark, streak, layout.Middle),
		kit.If(len(result.Figures) > 0, th.Figures(result.Figures...)),
		kit.Flow(kit.SpaceS, layout.Middle, question(th, result), p.buttons(th, result, layout.Middle)))
}

func (p *resultPanel) inOneRow(th *kit.Theme, result activity.Result, streak string) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		limited := func(percent int, w layout.Widget) layout.Widget {
			return func(inner kit.Context) kit.Dimensions {
				inner.Constraints.Max.X = gtx.Constraints.Max.X * percent / 100
				return w(inner)
			}
		}
		headline := th.Title(result.Headline)
		headline.Size += 4
		words := kit.Column(kit.SpaceXS, headline.Layout, remarks(th, result.Remark, streak, layout.Start))
		figures := kit.Narrow(gtx.Metric.SpToDp(unit.Sp(len(result.Figures))*kit.FigureWidth*5/4),
			th.Figures(result.Figures...))
		answers := kit.Column(kit.SpaceS, question(th, result), p.buttons(th, result, layout.End))
		forAnswers := 40
		if len(result.Others) > 2 {
			forAnswers = 52
		}
		return kit.Spread(kit.SpaceL, limited(80-forAnswers, words), figures, limited(forAnswers, answers))(gtx)
	}
}

// remarks returns nil if there is nothing to say.
func remarks(th *kit.Theme, remark, streak string, align layout.Alignment) layout.Widget {
	text := th.Body(remark).In(th.Muted)
	if align == layout.Middle {
		text = text.Centred()
	}
	return kit.If(remark != "" || streak != "", kit.Flow(kit.SpaceS, align,
		kit.If(remark != "", text.Layout), kit.If(streak != "", th.Badge(th.Warning, icons.SocialWhatsHot, streak))))
}

func question(th *kit.Theme, result activity.Result) layout.Widget {
	return kit.If(result.Question != "", th.Strong(result.Question).Layout)
}

// buttons leaves out the icons of the lesser buttons, so that a phone has room for three in a row.
func (p *resultPanel) buttons(th *kit.Theme, result activity.Result, align layout.Alignment) layout.Widget {
	var row []layout.Widget
	for _, command := range result.Others {
		button := command.Button()
		button.Icon = nil
		row = append(row, button.Widget(th, &p.clicks))
	}
	next := result.Next.Button()
	next.Emphasis = kit.Primary
	if len(result.Others) > 1 {
		next.Icon = nil
	}
	flow := kit.Flow(kit.SpaceS, align, append(row, next.Widget(th, &p.clicks))...)
	return func(gtx kit.Context) kit.Dimensions {
		// If the buttons wrap, their rows are aligned within the widest.
		gtx.Constraints.Min.X = kit.Record(kit.Loose(gtx).Disabled(), flow).Size.X
		return flow(gtx)
	}
}
