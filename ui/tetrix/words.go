package tetrix

import (
	"fmt"
	"time"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
)

// stopwatch writes a time to the hundredth: "1:04.25".
func stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s.%02d", prose.Clock(d), d%time.Second/tetrix.Tick)
}

// lead writes how far a split is behind its rival's, as "+1.50", or ahead, as "−0.25". With no rival it is empty.
func lead(split, rival time.Duration) string {
	switch {
	case rival == 0:
		return ""
	case split < rival:
		return fmt.Sprintf("−%.2f", (rival - split).Seconds())
	default:
		return fmt.Sprintf("+%.2f", (split - rival).Seconds())
	}
}

// markName names one of a Sprint's splits, counted from 0.
func markName(rules tetrix.Rules, split int) string { return prose.Count(rules.SplitAt(split), "row") }

// sprintSummary describes a finished Sprint: "40 rows in 1:04.25".
func sprintSummary(result tetrix.Result) string {
	return fmt.Sprintf("%d rows in %s", result.Rules.Length(), stopwatch(result.SprintTime()))
}

// headline is the figure that a result is judged by.
func headline(result tetrix.Result) string {
	switch {
	case result.Rules.Mode != tetrix.Sprint:
		return prose.Count(result.Score, "point")
	case result.SprintTime() > 0:
		return stopwatch(result.SprintTime())
	default:
		return fmt.Sprintf("%d of %d rows", result.Rows, result.Rules.Length())
	}
}

// status sums up a game under way.
func status(state *tetrix.State) string {
	mode, figure := state.Rules.Mode, headline(state.Result(time.Time{}))
	switch mode {
	case tetrix.Sprint:
		return fmt.Sprintf("%s · %s", mode, figure)
	case tetrix.Ultra:
		return fmt.Sprintf("%s · %s left · %s", mode, timeLeft(state), figure)
	default:
		return fmt.Sprintf("%s · Level %d · %s", mode, state.Progress().Level, figure)
	}
}

// timeLeft rounds up, so that an Ultra ends as its clock reaches 0:00.
func timeLeft(state *tetrix.State) string {
	return prose.Clock(time.Duration(state.Progress().Left) * time.Second)
}

func pace(result tetrix.Result) string { return fmt.Sprintf("%.2f", result.Pace()) }
