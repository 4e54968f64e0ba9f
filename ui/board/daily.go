package board

import (
	"strings"

	"puzzlebox/model"
	"puzzlebox/model/daily"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// IsDaily tells a daily puzzle from an ordinary game.
func (s *Session[B, M, S]) IsDaily() bool { return s.config.Daily != nil }

// dailyRemark has a non-breaking hyphen, as a narrow panel would end a line in the middle of "3-day".
func (s *Session[B, M, S]) dailyRemark() string {
	return strings.ReplaceAll(s.config.Daily.Caption(), "-", "\u2011") + "."
}

// dailyResult words a win for the calendar. Its cost ranks it as a record would be.
func dailyResult[B model.Board[B, M], M model.Move, S comparable](
	ranking model.Ranking[B, M, S],
	round model.Round[B, M, S],
) daily.Result {
	game := round.Game
	unit := ranking.Category(game.First(), round.Setting).Unit
	result := daily.Result{Text: prose.Count(game.Steps(), unit), Cost: game.Steps(), Helped: game.Helped()}
	if ranking.Score != nil {
		result.Text += " in " + prose.Clock(game.Elapsed())
		result.Cost = -ranking.Score(game.First(), game.Steps(), game.Elapsed())
	}
	if par, known := game.Par(); known {
		result.Text += ", par " + prose.Number(par.Steps)
		result.AtPar = !result.Helped && game.Steps() <= par.Steps
	}
	return result
}

// dailyButtons lead on from a solved daily puzzle.
func dailyButtons(puzzle *activity.DailyPuzzle) []kit.Button {
	next := puzzle.NextCommand().Button()
	next.Emphasis = kit.Primary
	return []kit.Button{puzzle.CopyCommand().Button(), next}
}
