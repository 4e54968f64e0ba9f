package home

import (
	"image"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

func statisticsCommand(env *activity.Env) activity.Command {
	show := func() {
		dialog := &kit.Dialog{Title: "Statistics", Width: 440, Actions: []kit.Action{kit.CloseAction()}}
		dialog.Body = func(gtx kit.Context) kit.Dimensions { return statistics(env)(gtx) }
		if share := env.ShareDayCommand(env.Today()); !share.Disabled {
			dialog.Actions = []kit.Action{{Label: share.Label, Run: share.Run}, kit.CloseAction()}
		}
		env.Show(dialog)
	}
	return activity.Command{Label: "Statistics…", Menu: activity.PlayMenu, Icon: icons.EditorInsertChart, Run: show}
}

// statistics shows the streaks and the days played in large figures, over a row for each game.
func statistics(env *activity.Env) layout.Widget {
	th, all := env.Theme, env.Dailies.Statistics()
	figure := func(value int, name string) layout.FlexChild {
		return layout.Flexed(1, kit.Column(0,
			kit.Fitted(th.Display(prose.Number(value)).Centred(), 1),
			th.Caption(name).Centred().Layout,
		))
	}
	figures := func(gtx kit.Context) kit.Dimensions {
		return layout.Flex{}.Layout(gtx,
			figure(env.Dailies.Streak(env.Today()), "Current streak"),
			figure(all.BestStreak, "Best streak"),
			figure(all.DaysPlayed, "Days played"),
		)
	}
	rows := []layout.Widget{figures, th.Divider}
	for _, g := range env.Dailies.Games {
		tally := all.Games[g.ID]
		counts := prose.Number(tally.Solved) + " solved, " + prose.Number(tally.AtPar) + " at par"
		text := th.Labelled(g.Name, th.Caption(counts).Layout)
		details := kit.Column(kit.SpaceXS, text, bar(th, g, tally, all))
		rows = append(rows, kit.Spread(10, emblem(th, g, 34), details, nil))
	}
	note := th.Caption("Solve any one puzzle on its day to keep your streak.")
	return kit.Column(kit.SpaceM, append(rows, note.Layout)...)
}

// bar shows on what share of the days played a game was solved, with the share at par in a stronger colour.
func bar(th *kit.Theme, g activity.Game, tally daily.Tally, all daily.Statistics) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		size := image.Pt(gtx.Constraints.Max.X, gtx.Dp(8))
		share := func(days int) image.Rectangle { return image.Rect(0, 0, size.X*days/max(1, all.DaysPlayed), size.Y) }
		kit.FillRounded(gtx, image.Rectangle{Max: size}, size.Y, th.Border)
		kit.FillRounded(gtx, share(tally.Solved), size.Y, kit.Mix(th.Border, g.Tint, 0.45))
		kit.FillRounded(gtx, share(tally.AtPar), size.Y, g.Tint)
		return kit.Dimensions{Size: size}
	}
}
