package crozzle

import (
	"fmt"
	"image"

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

func showGrid(env *activity.Env, title string, result *crozzle.Result) {
	var view gridview.View
	grid := func(gtx kit.Context) kit.Dimensions {
		picture := gridview.Picture{Result: result, Look: gridview.Themed(env.Theme)}
		width := gtx.Constraints.Max.X
		gtx.Constraints = layout.Exact(image.Pt(width, min(picture.HeightFor(gtx, width), gtx.Dp(440))))
		return view.Thumbnail(gtx, env.Theme, picture)
	}
	words, crossings := prose.Count(result.Score.Words, "word"), prose.Count(result.Score.Crossings, "crossing")
	facts := fmt.Sprintf("%s, from %s and %s.", prose.Count(result.Score.Total(), "point"), words, crossings)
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
