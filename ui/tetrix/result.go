package tetrix

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// describeResult words the session's ended game for the shell's result panel. The screen adds the buttons.
func describeResult(session *tetrix.Session) activity.Result {
	result := session.Game.Result(time.Time{})
	panel := activity.Result{Headline: "Game over: " + headline(result), Won: session.Game.Finished()}
	switch {
	case result.SprintTime() > 0:
		panel.Headline = sprintSummary(result)
	case panel.Won:
		panel.Headline = "Time's up: " + headline(result)
	}
	switch best, _ := session.Scores.Best(result.Rules.Mode); {
	case session.Place == 1:
		panel.Remark = "A new best!"
	case session.Place > 1:
		panel.Remark = fmt.Sprintf("Your %s best. The best is %s.", humanize.Ordinal(session.Place), headline(best))
	}
	if result.Shapes > 0 { // A game begun in format version 1 has no statistics.
		panel.Figures = statistics(result)
	}
	return panel
}

// statistics includes counts of zero, which the panel leaves out.
func statistics(result tetrix.Result) []kit.Figure {
	tally := result.Tally
	var figures []kit.Figure
	if result.SprintTime() == 0 { // A finished Sprint has its time in the headline.
		figures = append(figures, kit.Figure{Name: "Time", Value: prose.Clock(tally.Time)})
	}
	figures = append(figures, kit.Figure{Name: "Pieces/s", Value: pace(result)})
	names := []string{"Singles", "Doubles", "Triples", "Tetrixes", "T-spins", "Mini T-spins", "Combo"}
	for i, count := range append(tally.Clears[:], tally.TSpins, tally.MiniTSpins, tally.LongestCombo) {
		figures = append(figures, kit.Figure{Name: names[i], Value: prose.Number(count)})
	}
	return figures
}
