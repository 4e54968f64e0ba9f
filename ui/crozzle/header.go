package crozzle

import (
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// header names the crozzle, and gives the verdict and score of the grid on show.
func (b *bench) header(shown *crozzle.Result) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		th, entry, width := b.th, b.doc.entry, gtx.Constraints.Max.X
		roomy, cramped := width >= gtx.Sp(540), width < gtx.Sp(260)
		title := th.Strong(b.doc.title())
		if roomy {
			title = th.Heading(title.Content)
		}
		facts := kit.Row(kit.SpaceS, th.Badge(b.verdict(shown)), kit.If(width >= gtx.Sp(330), th.Caption(b.facts(roomy)).Lines(1).Layout))
		name := kit.Column(2, fitted(title, 1), kit.If(!cramped, facts))

		figures := []layout.Widget{kit.If(roomy, th.Stat("Words", prose.Number(len(shown.Grid.Runs)))), b.scoreStat(shown)}
		var track layout.Widget
		if entry != nil {
			figures = append(figures, kit.If(roomy, th.Stat("Target", prose.Number(entry.Target))))
			track = kit.Pad(kit.SpaceS, 0, b.medalTrack(shown.Score.Total(), roomy))
		}
		start := kit.Button{
			Label: startLabel, Icon: icons.NavigationApps, IconOnly: !roomy, TipRight: true, OnClick: b.screen.showStart,
		}
		gap := kit.SpaceM
		if start.IconOnly {
			start.Emphasis, gap = kit.Quiet, 0
		}
		top := kit.Spread(gap, start.Widget(th, &b.clicks), name, kit.Pad(kit.SpaceS, 0, kit.Row(kit.SpaceXL, figures...)))
		return kit.Pad(0, 3, kit.Column(2, top, track))(gtx)
	}
}

// facts follows the verdict, and is "" where there may be no room for it.
func (b *bench) facts(roomy bool) string {
	entry := b.doc.entry
	switch {
	case entry != nil && (!roomy || entry.helped):
		return b.goal()
	case entry != nil && b.screen.standings[entry.ID].Best > 0:
		return "Your best: " + prose.Number(b.screen.standings[entry.ID].Best)
	case !roomy:
		return ""
	case entry == nil && b.doc.unsaved():
		return sizeText(b.result.Grid.Rows, b.result.Grid.Columns) + " · unsaved"
	default:
		return sizeText(b.result.Grid.Rows, b.result.Grid.Columns)
	}
}

func (b *bench) scoreStat(shown *crozzle.Result) layout.Widget {
	th := b.th
	switch {
	case shown.Valid():
		return th.Stat("Score", prose.Number(shown.Score.Total()))
	case !b.doc.asRead():
		return th.Stat("So far", prose.Number(shown.Score.Total()))
	}
	return func(gtx kit.Context) kit.Dimensions {
		text := th.Strong(b.doc.scoreText()).In(th.Danger.Ink).Centred()
		if gtx.Constraints.Max.X < gtx.Sp(300) {
			gtx.Constraints.Max.X = min(gtx.Constraints.Max.X*2/3, gtx.Sp(84))
			return text.Lines(2).Layout(kit.Loose(gtx))
		}
		gtx.Constraints.Max.X = gtx.Sp(150)
		return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle}.Layout(kit.Loose(gtx),
			layout.Rigid(th.Caption("Score").Layout), layout.Rigid(text.Lines(2).Layout))
	}
}
