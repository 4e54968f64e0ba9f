package board

import (
	"fmt"
	"strings"

	"gioui.org/layout"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Category is something that has its own record, such as a level or a picture.
type Category struct {
	// Key is saved, so it never changes. Title is for the player.
	Key, Title string
}

func (s *Session[B, M, S]) category() Category {
	return s.config.Category(s.current.Game.First(), s.current.Setting)
}

// Record returns the best result in a category.
func (s *Session[B, M, S]) Record(category Category) (best model.Result, ok bool) {
	best, ok = s.records[category.Key]
	return best, ok
}

// Result returns the game's result, if it was won without help.
func (s *Session[B, M, S]) Result() (result model.Result, ok bool) {
	result, ok = s.current.Game.Result()
	if ok && s.config.Score != nil {
		result.Score = s.config.Score(s.current.Game.First(), result.Moves, result.Elapsed)
	}
	return result, ok
}

func (s *Session[B, M, S]) keepRecord() {
	if result, ok := s.Result(); ok && s.records.Add(s.category().Key, result) {
		s.newBest = true
		s.recordsFile.Save(s.records)
	}
}

// SolvedIn says how many moves a win took.
func SolvedIn(moves int) string { return "Solved in " + prose.Count(moves, "move") + "!" }

// Verdict says in a few words how good a win was. It may be empty.
func (s *Session[B, M, S]) Verdict() string {
	game := s.current.Game
	if game.Helped() {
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
	if s.newBest {
		remarks = append(remarks, "A new best!")
	}
	return strings.Join(remarks, " ")
}

// Summary implements part of [activity.Activity].
func (s *Session[B, M, S]) Summary() activity.Summary {
	game := s.current.Game
	summary := activity.Summary{UnderWay: game.UnderWay()}
	if summary.UnderWay {
		summary.Status = s.category().Title + " · " + prose.Count(game.Moves(), "move")
	}
	// A game that has moved on to a new picture or level still has a best to show.
	for _, category := range append([]Category{s.category()}, s.config.Categories()...) {
		if best, ok := s.Record(category); ok {
			summary.Best = fmt.Sprintf("Best: %s (%s)", headline(best), category.Title)
			break
		}
	}
	return summary
}

// headline is the figure that a result is ranked by.
func headline(result model.Result) string {
	if result.Score > 0 {
		return prose.Count(result.Score, "point")
	}
	return prose.Count(result.Moves, "move")
}

func (s *Session[B, M, S]) showRecords() {
	th := s.env.Theme
	var rows []layout.Widget
	for _, category := range s.config.Categories() {
		best, ok := s.Record(category)
		if !ok {
			continue
		}
		detail := th.Caption(prose.Count(best.Moves, "move") + " in " + prose.Clock(best.Elapsed))
		rows = append(rows, th.Divider, kit.Column(0,
			th.Labelled(category.Title, th.Strong(headline(best)).Layout), kit.If(best.Score > 0, detail.Layout)))
	}
	if rows == nil {
		s.env.ShowNoScores("Win a game without Hint or Solve to set the first.")
		return
	}
	s.env.ShowBestScores(kit.Column(kit.SpaceS, rows...), s.clearRecords)
}

func (s *Session[B, M, S]) clearRecords() {
	if s.current.Game.Won() {
		s.NewGame() // or the win would set its record again at the next start
	}
	s.records = model.Records{}
	s.recordsFile.Save(s.records)
}
