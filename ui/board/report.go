package board

import (
	"slices"
	"strings"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

func (s *Session[B, M, S]) category() model.Category {
	return s.config.Ranking.Category(s.current.Game.First(), s.current.Setting)
}

// Record returns the best result in a category.
func (s *Session[B, M, S]) Record(category model.Category) (best model.Result, ok bool) {
	best, ok = s.records.best[category.Key]
	return best, ok
}

// Panel returns the panel of any board game, with its own figures after the count of moves.
func (s *Session[B, M, S]) Panel(own ...kit.Figure) Panel {
	game, category := s.current.Game, s.category()
	count := kit.Figure{Name: prose.Capitalised(category.Unit) + "s", Value: prose.Number(game.Steps())}
	panel := Panel{
		Figures: slices.Concat([]kit.Figure{count}, own, []kit.Figure{parFigure(game.Par())}),
		Buttons: s.buttons(),
		Busy:    s.solver.thinking(),
	}
	if !s.IsDaily() {
		panel.Figures = append(panel.Figures, bestFigure(s.Record(category)))
	}
	if game.Won() {
		panel.Headline, panel.Verdict = "Solved in "+prose.Count(game.Steps(), category.Unit)+"!", s.verdict()
	}
	return panel
}

// parFigure calls par optimal only if that is proven.
func parFigure(par model.Par, known bool) kit.Figure {
	switch {
	case !known:
		return kit.Figure{Name: "Par", Value: "…"}
	case par.Optimal:
		return kit.Figure{Name: "Par (optimal)", Value: prose.Number(par.Steps)}
	default:
		return kit.Figure{Name: "Par", Value: prose.Number(par.Steps)}
	}
}

func bestFigure(best model.Result, ok bool) kit.Figure {
	switch {
	case !ok:
		return kit.Figure{Name: "Best", Value: "–"}
	case best.Score > 0:
		return kit.Figure{Name: "Best score", Value: prose.Number(best.Score)}
	default:
		return kit.Figure{Name: "Best", Value: prose.Number(best.Moves)}
	}
}

// verdict says in a few words how good a win was.
func (s *Session[B, M, S]) verdict() string {
	game := s.current.Game
	result, unaided := s.config.Ranking.Result(game)
	switch {
	case !unaided && s.IsDaily():
		return "With help. " + s.dailyRemark()
	case !unaided:
		return "With help, so no record."
	}
	var score string
	if result.Score > 0 {
		score = prose.Count(result.Score, "point") + " in " + prose.Clock(result.Elapsed) + ".\n"
	}
	var remarks []string
	switch par, known := game.Par(); {
	case !known:
	case game.Steps() > par.Steps:
		remarks = append(remarks, "Par is "+prose.Number(par.Steps)+".")
	case par.Optimal:
		remarks = append(remarks, "That is optimal.")
	case game.Steps() < par.Steps:
		remarks = append(remarks, "Under par.")
	default:
		remarks = append(remarks, "Level with par.")
	}
	switch {
	case s.IsDaily():
		remarks = append(remarks, s.dailyRemark())
	case s.newBest:
		remarks = append(remarks, "A new best!")
	case s.current.Pasted:
		remarks = append(remarks, "Pasted, so no record.")
	}
	return strings.TrimSpace(score + strings.Join(remarks, " "))
}

// Summary implements part of [activity.Activity].
func (s *Session[B, M, S]) Summary() activity.Summary {
	game, category := s.current.Game, s.category()
	summary := activity.Summary{UnderWay: game.UnderWay(), Best: s.records.summary([]model.Category{category})}
	if summary.UnderWay {
		summary.Status = category.Title + " · " + prose.Count(game.Steps(), category.Unit)
	}
	if summary.Best == "" &&
		len(s.records.best) > 0 { // a game that has moved on to a new picture or level still has a best to show
		summary.Best = s.records.summary(s.config.Ranking.Categories())
	}
	return summary
}

func (s *Session[B, M, S]) showRecords() {
	table := s.records.table(s.env.Theme, s.config.Ranking.Categories())
	if table == nil {
		s.env.ShowNoScores("Win a game without Hint or Solve to set the first.")
		return
	}
	s.env.ShowBestScores(table, func() {
		if s.current.Game.Won() {
			s.NewGame() // or the win would set its record again at the next start
		}
		s.records.clear()
	})
}
