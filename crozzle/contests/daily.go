package contests

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/daily"
	calendar "puzzlebox/model/daily"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
)

const dailyID = "daily"

// Daily is a day's puzzle, ready to be entered.
type Daily struct {
	contest   Contest
	computers *crozzle.Result
}

// SolveDaily finds a day's target, which takes longer than a frame should.
func SolveDaily(day calendar.Day) Daily {
	puzzle := daily.On(day)
	target, solution := puzzle.Solve()
	contest := Contest{ID: dailyID, Title: puzzle.Theme, Rows: puzzle.Rows, Columns: puzzle.Columns, Target: target}
	return Daily{contest, crozzle.Check(solution)}
}

// Enter returns the entry for the puzzle. It is stored under names that begin
// with saveName, and has no part in the contests' records.
func (d Daily) Enter(s *store.Store, saveName string) (*Entry, error) {
	return openRecords(s, saveName+"-best").enter(d.contest, d.computers, saveName)
}

// IsDaily reports whether the contest is a day's puzzle. That has one medal, gold, for its whole target.
func (c Contest) IsDaily() bool { return c.ID == dailyID }

// DailyResult returns the best result of a day's puzzle, if its target has been reached.
func (e *Entry) DailyResult() (result calendar.Result, solved bool) {
	score, helped := e.Standing().Best, false
	if grid := e.editor.Result(); score < e.Target && grid.Valid() && e.helped {
		score, helped = grid.Score.Total(), true
	}
	text := prose.Count(score, "point") + ", target " + prose.Number(e.Target)
	return calendar.Result{Text: text, Cost: -score, Helped: helped, AtPar: !helped}, score >= e.Target
}
