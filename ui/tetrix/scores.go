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
	var clicks kit.Clicks
	body := func(gtx kit.Context) kit.Dimensions {
		rows := []layout.Widget{modeChoice(th, &clicks, mode, func(chosen tetrix.Mode) { mode = chosen })}
		table := session.Scores.Table(mode)
		for i, result := range table {
			latest := mode == played && i+1 == session.Place
			rows = append(rows, th.Divider, scoreRow(th, i+1, result, latest))
		}
		if len(table) == 0 {
			rows = append(rows, kit.Pad(0, kit.SpaceL, th.NoScores(fmt.Sprintf("Play a game of %s to set the first.", mode))))
		}
		// Room for the longer table, so that the choice stays under the pointer.
		gtx.Constraints.Min.Y = gtx.Sp(rowHeight) * (1 + max(emptyRows, len(session.Scores.Table(modes[0])), len(session.Scores.Table(modes[1]))))
		return kit.Column(kit.SpaceS, rows...)(gtx)
	}
	env.ShowBestScores(body, session.clearScores)
}

func scoreRow(th *kit.Theme, place int, result tetrix.Result, latest bool) layout.Widget {
	rank := func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.X = gtx.Sp(24)
		return th.Heading(strconv.Itoa(place)).In(th.Muted).Centred().Layout(gtx)
	}
	detail := reached(result)
	if result.Rules.Mode == tetrix.Waves {
		detail += fmt.Sprintf(" · %d\u00a0wide", result.Rules.Width)
	}
	if result.Rules.Cascade {
		detail += " · Cascade"
	}
	when := th.Caption(result.Ended.Format("2 Jan 2006")).Layout
	if latest {
		when = th.Badge(th.Accent, nil, "This game")
	}
	headline := func(gtx kit.Context) kit.Dimensions {
		const both unit.Sp = 180 // the width of a long score and its date
		score := th.Heading(prose.Number(result.Score)).Layout
		if gtx.Constraints.Max.X < gtx.Sp(both) {
			return kit.Column(0, score, when)(gtx)
		}
		return kit.Spread(kit.SpaceS, nil, score, when)(gtx)
	}
	return kit.Spread(kit.SpaceS, rank, kit.Column(0, headline, th.Caption(detail).Layout), nil)
}

// reached says how far a game came.
func reached(result tetrix.Result) string {
	return fmt.Sprintf("Level %d · %s", result.Level, prose.Count(result.Rows, "row"))
}
