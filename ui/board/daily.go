package board

import (
	"puzzlebox/model"
	"puzzlebox/model/daily"
	"puzzlebox/model/prose"
)

// IsDaily reports whether the session plays a daily puzzle.
func (s *Session[B, M, S]) IsDaily() bool { return s.config.Daily != nil }

// dailyResult words a win for the calendar. Its cost puts wins in the same order as the game's records do.
func dailyResult[B model.Board[B, M], M model.Move, S comparable](
	ranking model.Ranking[B, M, S], round model.Round[B, M, S],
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
