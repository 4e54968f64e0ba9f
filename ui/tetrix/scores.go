package tetrix

import (
	"fmt"
	"strconv"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

func showScores(env *activity.Env, session *storedSession, played tetrix.Mode) {
	const rowHeight, emptyRows = 56, 3
	if len(session.Scores) == 0 {
		env.ShowNoScores("Play a game to set the first.")
		return
	}
	th, mode := env.Theme, played
	longest := emptyRows
	for _, mode := range tetrix.Modes {
		longest = max(longest, len(session.Scores.Table(mode)))
	}
	var clicks kit.Clicks
	body := func(gtx kit.Context) kit.Dimensions {
		rows := []layout.Widget{modeChoice(th, &clicks, mode, func(chosen tetrix.Mode) { mode = chosen })}
		table := session.Scores.Table(mode)
		for i, result := range table {
			latest := mode == played && i+1 == session.Place
			rows = append(rows, th.Divider, scoreRow(th, i+1, result, latest))
		}
		if len(table) == 0 {
			advice := fmt.Sprintf("Finish a game of %s to set the first.", mode)
			rows = append(rows, kit.Pad(0, kit.SpaceL, th.NoScores(advice)))
		}
		// The dialog is as tall as the longest table, so that the choice of mode stays under the pointer.
		gtx.Constraints.Min.Y = gtx.Sp(rowHeight) * (1 + longest)
		return kit.Column(kit.SpaceS, rows...)(gtx)
	}
	env.ShowBestScores(body, session.clearScores)
}

func scoreRow(th *kit.Theme, place int, result tetrix.Result, latest bool) layout.Widget {
	rank := func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.X = gtx.Sp(24)
		return th.Heading(strconv.Itoa(place)).In(th.Muted).Centred().Layout(gtx)
	}
	detail := fmt.Sprintf("Level %d · %s", result.Level, prose.Count(result.Rows, "row"))
	if result.Rules.Mode == tetrix.Waves {
		detail += fmt.Sprintf(" · %d\u00a0wide", result.Rules.Width)
	}
	if result.Rules.Cascade {
		detail += " · Cascade"
	}
	if result.Rules.Mode.Race() {
		detail = fmt.Sprintf("%s · %s a second", prose.Count(result.Shapes, "piece"), pace(result))
	}
	when := th.Caption(result.Ended.Format("2 Jan 2006")).Layout
	if latest {
		when = th.Badge(th.Accent, nil, "This game")
	}
	top := func(gtx kit.Context) kit.Dimensions {
		const both unit.Sp = 230 // the width of a long score and its date
		score := th.Heading(headline(result)).Layout
		if gtx.Constraints.Max.X < gtx.Sp(both) {
			return kit.Column(0, score, when)(gtx)
		}
		return kit.Spread(kit.SpaceS, nil, score, when)(gtx)
	}
	return kit.Spread(kit.SpaceS, rank, kit.Column(0, top, th.Caption(detail).Layout), nil)
}
