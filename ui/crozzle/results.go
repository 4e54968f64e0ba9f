package crozzle

import (
	"fmt"
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// handInCommand calls show for a valid grid, and otherwise points out a fault.
func handInCommand(env *activity.Env, shown *editor.Editor, show func()) activity.Command {
	result := shown.Session().Document().Result()
	return activity.Command{
		Label:    "Hand In",
		Menu:     activity.PlayMenu,
		Keys:     activity.Keys(activity.Ctrl(key.NameReturn)),
		Icon:     icons.ContentFlag,
		Disabled: !shown.Ready() || len(result.Grid.Runs) == 0,
		Run: func() {
			if result.Valid() {
				show()
				return
			}
			shown.NextFault()
			env.Toast("Only a valid grid can be handed in.")
		},
	}
}

// verdict is what there is to say about a valid grid that has been handed in.
type verdict struct {
	title, remark string
	// extra, if not nil, is a button to go under the remark.
	extra layout.Widget
	// onward leads to another puzzle. It is the main button if the player is done with this one.
	onward kit.Action
	done   bool
}

// showResult is the dialog for a contest.
func showResult(env *activity.Env, entry *contests.Entry, onward kit.Action) {
	v := verdict{title: "No medal yet", remark: editor.NextGoal(entry.Contest, entry.Score()), onward: onward}
	switch medal := entry.Earned(); {
	case entry.Helped():
		v.title, v.remark = "Finished with help", "A grid that has had help sets no personal best and wins no medal."
	case entry.Copied():
		v.title, v.remark = "The computer's grid", "A copy of what the computer has shown sets no personal best and wins no medal."
	case medal != contests.NoMedal:
		v.title, v.done = editor.MedalName(entry.Contest, medal), true
	}
	v.show(env, entry)
}

func (v verdict) show(env *activity.Env, entry *contests.Entry) {
	th, medal, best := env.Theme, entry.Earned(), "–"
	if points := entry.Standing().Best; points > 0 {
		best = prose.Number(points)
	}
	var confetti kit.Confetti
	if medal != contests.NoMedal {
		confetti.Start()
	}
	dialog := &kit.Dialog{Width: 440, Actions: []kit.Action{v.onward, {Label: "Keep Playing"}}}
	if v.done {
		slices.Reverse(dialog.Actions)
	}
	dialog.Actions[1].Emphasis = kit.Primary
	reveal := kit.Button{Label: "Computer's Grid", Icon: icons.ImageGridOn, OnClick: func() {
		dialog.Close()
		showGrid(env, "Computer's Grid", entry.RevealBest())
	}}
	summary := kit.Column(kit.SpaceM,
		kit.If(medal != contests.NoMedal, kit.Wide(kit.Centred(editor.MedalDisc(th, medal, true, 72)))),
		kit.Wide(th.Title(v.title).Centred().Layout),
		kit.Wide(kit.Flow(
			kit.SpaceXL,
			layout.Middle,
			th.Stat(
				"Score",
				prose.Number(entry.Score()),
			),
			th.Stat("Best", best),
			th.Stat("Target", prose.Number(entry.Target)),
		)),
		kit.Wide(th.Body(v.remark).Centred().Layout),
		kit.Column(
			kit.SpaceXS,
			kit.Wide(kit.Flow(kit.SpaceS, layout.Middle, v.extra, reveal.Widget(th, new(kit.Clicks)))),
			kit.If(
				!entry.Helped(),
				kit.Wide(th.Caption("Once you see the computer's grid, yours can win nothing more.").Centred().Layout),
			),
		),
	)
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		text := kit.Record(gtx, summary)
		gtx.Constraints = layout.Exact(text.Size)
		confetti.Layout(gtx, th)
		return text.Layout(gtx)
	}
	env.Show(dialog)
}

func showGrid(env *activity.Env, title string, result *crozzle.Result) {
	var view gridview.View
	grid := func(gtx kit.Context) kit.Dimensions {
		picture := gridview.Picture{Result: result, Look: gridview.Themed(env.Theme)}
		gtx.Constraints = layout.Exact(
			image.Pt(gtx.Constraints.Max.X, min(picture.HeightFor(gtx, gtx.Constraints.Max.X), gtx.Dp(440))),
		)
		return view.Thumbnail(gtx, env.Theme, picture)
	}
	facts := fmt.Sprintf(
		"%s, from %s and %s.",
		prose.Count(
			result.Score.Total(),
			"point",
		),
		prose.Count(result.Score.Words, "word"),
		prose.Count(result.Score.Crossings, "crossing"),
	)
	env.Show(&kit.Dialog{
		Title:   title,
		Width:   680,
		Body:    kit.Column(kit.SpaceS, env.Paragraph(facts), grid),
		Actions: []kit.Action{kit.CloseAction()},
	})
}

// outOf sets a score against a contest's target.
func outOf(score int, contest contests.Contest) string {
	return prose.Number(score) + " of " + prose.Number(contest.Target)
}

// standingText is a personal best with its medal, or "" if there is none.
func standingText(records *contests.Records, contest contests.Contest) string {
	switch best, medal := records.Standing(contest).Best, records.Medal(contest); {
	case medal != contests.NoMedal:
		return medal.String() + ", " + outOf(best, contest)
	case best > 0:
		return "Best " + outOf(best, contest)
	default:
		return ""
	}
}

// bestSummary is the highest score, with the medals won.
func bestSummary(records *contests.Records) string {
	switch best, medals := records.Totals(); {
	case medals > 0:
		return fmt.Sprintf("Best: %s · %s", prose.Count(best, "point"), prose.Count(medals, "medal"))
	case best > 0:
		return "Best: " + prose.Count(best, "point")
	default:
		return ""
	}
}

func showBestScores(env *activity.Env, records *contests.Records) {
	th, clicks := env.Theme, new(kit.Clicks)
	var rows []layout.Widget
	for _, contest := range contests.All() {
		text, medal := standingText(records, contest), records.Medal(contest)
		if text == "" {
			continue
		}
		show := kit.Button{
			Label: "Show the grid for " + contest.Title, Icon: icons.ImageGridOn, IconOnly: true, Emphasis: kit.Quiet,
			Disabled: records.Standing(contest).Grid == nil,
			OnClick:  func() { showGrid(env, "Your Best: "+contest.Title, records.BestGrid(contest)) },
		}
		disc := kit.If(medal != contests.NoMedal, editor.MedalDisc(th, medal, true, kit.IconSize))
		score := th.Labelled(contest.Title, kit.Row(kit.SpaceS, disc, th.Strong(text).Layout))
		rows = append(rows, th.Divider, kit.Spread(kit.SpaceXS, nil, score, show.Widget(th, clicks)))
	}
	if rows == nil {
		env.ShowNoScores("Build a valid grid in a contest, without help, to set the first.")
		return
	}
	env.ShowBestScores(kit.Column(kit.SpaceXS, rows...), records.Clear)
}
