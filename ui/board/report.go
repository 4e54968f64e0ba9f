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

// Panel returns the panel of any board game. The game's own buttons stand between Hint and New Game. A daily
// puzzle has only Hint.
func (s *Session[B, M, S]) Panel(own ...kit.Button) Panel {
	game := s.current.Game
	panel := Panel{Figures: []kit.Figure{s.countFigure()}, Busy: s.solver.thinking(), Won: game.Won()}
	if s.config.Timing == FromFirstMove {
		panel.Figures = append(panel.Figures, kit.Figure{Name: "Time", Value: prose.Clock(game.Elapsed())})
	}
	panel.Figures = append(panel.Figures, s.parFigure("…"))
	switch {
	case game.Helped() && s.IsDaily():
		panel.Figures = append(panel.Figures, kit.Figure{Name: "Marked as", Value: "Helped"})
	case game.Helped():
		panel.Figures = append(panel.Figures, kit.Figure{Name: "No record", Value: "Helped"})
	case !s.IsDaily():
		panel.Figures = append(panel.Figures, s.bestFigure("–"))
	}

	panel.Buttons = []kit.Button{s.hintCommand().Button()}
	if !s.IsDaily() {
		solve := s.solveCommand().Button()
		solve.Emphasis = kit.Quiet
		if s.Solving() {
			solve.Emphasis = kit.Primary
		}
		newGame := activity.NewGameCommand(s.NewGame).Button()
		panel.Buttons = slices.Concat(panel.Buttons, own, []kit.Button{newGame, solve})
	}
	return panel
}

func (s *Session[B, M, S]) countFigure() kit.Figure {
	return kit.Figure{Name: prose.Capitalised(s.category().Unit) + "s", Value: prose.Number(s.current.Game.Steps())}
}

// parFigure calls par optimal only if that is proven. Its value is unknown until par has been found.
func (s *Session[B, M, S]) parFigure(unknown string) kit.Figure {
	switch par, known := s.current.Game.Par(); {
	case !known:
		return kit.Figure{Name: "Par", Value: unknown}
	case par.Optimal:
		return kit.Figure{Name: "Par (optimal)", Value: prose.Number(par.Steps)}
	default:
		return kit.Figure{Name: "Par", Value: prose.Number(par.Steps)}
	}
}

// bestFigure has the value none while there is no record.
func (s *Session[B, M, S]) bestFigure(none string) kit.Figure {
	category := s.category()
	switch best, ok := s.Record(category); {
	case !ok:
		return kit.Figure{Name: "Best", Value: none}
	case category.Timed:
		return kit.Figure{Name: "Best time", Value: prose.Stopwatch(best.Elapsed)}
	case best.Score > 0:
		return kit.Figure{Name: "Best score", Value: prose.Number(best.Score)}
	default:
		return kit.Figure{Name: "Best", Value: prose.Number(best.Moves)}
	}
}

// Result implements [activity.Finisher].
func (s *Session[B, M, S]) Result() (activity.Result, bool) {
	game := s.current.Game
	if !game.Won() {
		return activity.Result{}, false
	}
	// Four figures fit across a phone. The headline has the count too, so that gives way to a score.
	first := s.countFigure()
	if scored, _ := s.config.Ranking.Result(game); scored.Score > 0 {
		first = kit.Figure{Name: "Score", Value: prose.Number(scored.Score)}
	}
	timeTaken := kit.Figure{Name: "Time"}
	switch {
	case game.Elapsed() == 0: // it was not timed
	case s.config.Timing == FromFirstSight:
		timeTaken.Value = prose.Stopwatch(game.Elapsed())
	default:
		timeTaken.Value = prose.Clock(game.Elapsed())
	}
	return activity.Result{
		Headline: "Solved in " + prose.Count(game.Steps(), s.category().Unit) + "!",
		Remark:   s.remark(),
		Won:      true,
		Figures:  []kit.Figure{first, s.parFigure(""), timeTaken, s.bestFigure("")},
		Next:     activity.NewGameCommand(s.NewGame),
	}, true
}

// remark says in a few words how good a win was.
func (s *Session[B, M, S]) remark() string {
	game := s.current.Game
	switch {
	case game.Helped() && s.IsDaily():
		return "With help."
	case game.Helped():
		return "With help, so no record."
	}
	var remarks []string
	switch par, known := game.Par(); {
	case !known || game.Steps() > par.Steps:
	case par.Optimal:
		remarks = append(remarks, "That is optimal.")
	case game.Steps() < par.Steps:
		remarks = append(remarks, "Under par.")
	default:
		remarks = append(remarks, "Level with par.")
	}
	switch {
	case s.newBest:
		remarks = append(remarks, "A new best!")
	case s.current.Pasted:
		remarks = append(remarks, "Pasted, so no record.")
	}
	return strings.Join(remarks, " ")
}

// Summary implements part of [activity.Activity].
func (s *Session[B, M, S]) Summary() activity.Summary {
	game, category := s.current.Game, s.category()
	summary := activity.Summary{UnderWay: game.UnderWay(), Best: s.records.summary([]model.Category{category})}
	if summary.UnderWay {
		summary.Status = category.Title + " · " + prose.Count(game.Steps(), category.Unit)
	}
	// A game that has moved on to a new picture or level still has a best to show.
	if summary.Best == "" && len(s.records.best) > 0 {
		summary.Best = s.records.summary(s.config.Ranking.Categories())
	}
	return summary
}

func (s *Session[B, M, S]) showRecords() {
	table := s.records.table(s.env.Theme, s.config.Ranking.Categories())
	if table == nil {
		advice := "Win a game without Hint or Solve to set the first."
		if s.category().Timed {
			advice = "Win at par, without Hint or Solve, to set the first."
		}
		s.env.ShowNoScores(advice)
		return
	}
	s.env.ShowBestScores(table, func() {
		if s.current.Game.Won() {
			s.NewGame() // or the win would set its record again at the next start
		}
		s.records.clear()
	})
}
