package tetrix

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// tableSize is the number of best results kept for each mode.
const tableSize = 10

// Result is a game that has ended.
type Result struct {
	Rules Rules     `json:"rules"`
	Score int       `json:"score"`
	Level int       `json:"level"`
	Rows  int       `json:"rows"`
	Ended time.Time `json:"ended"`
	// Shapes and Tally are zero if they are not known for the whole game.
	Shapes int   `json:"shapes,omitzero"`
	Tally  Tally `json:"tally,omitzero"`
}

// Result returns the result that the game would have if it ended at the given time.
func (s *State) Result(ended time.Time) Result {
	result := Result{Rules: s.Rules, Score: s.Score, Level: s.Progress().Level, Rows: s.Rows, Ended: ended}
	if !s.Tally.Partial {
		result.Shapes, result.Tally = s.Shapes(), s.Tally
	}
	return result
}

// Pace is the number of shapes landed in a second.
func (r Result) Pace() float64 { return float64(r.Shapes) / max(r.Tally.Time, time.Second).Seconds() }

// SprintTime is a finished Sprint's time, and otherwise zero.
func (r Result) SprintTime() time.Duration { return r.Tally.Splits[r.Rules.splits()-1] }

// ranks reports whether the result may go in a table.
func (r Result) ranks() bool {
	if r.Rules.Mode == Sprint {
		return r.SprintTime() > 0
	}
	return r.Score > 0
}

// betterFirst orders the results of one mode.
func betterFirst(a, b Result) int {
	if a.Rules.Mode == Sprint {
		return cmp.Compare(a.SprintTime(), b.SprintTime())
	}
	return cmp.Compare(b.Score, a.Score)
}

// Scores holds the best results of all modes, each mode's best first.
type Scores []Result

// Table returns one mode's results.
func (s Scores) Table(mode Mode) Scores {
	return slices.DeleteFunc(slices.Clone(s), func(r Result) bool { return r.Rules.Mode != mode })
}

// Best returns a mode's best result, if it has any.
func (s Scores) Best(mode Mode) (best Result, ok bool) {
	if i := slices.IndexFunc(s, func(r Result) bool { return r.Rules.Mode == mode }); i >= 0 {
		return s[i], true
	}
	return Result{}, false
}

// With returns the scores with a result added, and its place in its mode's table,
// from 1. The place is 0 if it earns none. Of equal results the earlier comes first.
func (s Scores) With(result Result) (scores Scores, place int) {
	table := s.Table(result.Rules.Mode)
	for place < len(table) && betterFirst(table[place], result) <= 0 {
		place++
	}
	if !result.ranks() || place >= tableSize {
		return s, 0
	}
	table = slices.Insert(table, place, result)
	others := slices.DeleteFunc(slices.Clone(s), func(r Result) bool { return r.Rules.Mode == result.Rules.Mode })
	return slices.Concat(others, table[:min(len(table), tableSize)]), place + 1
}

// Without returns the scores less a result, for a game that is taken up again.
func (s Scores) Without(result Result) Scores {
	return slices.DeleteFunc(slices.Clone(s), func(r Result) bool {
		return r.Rules == result.Rules && r.Score == result.Score && r.Ended.Equal(result.Ended)
	})
}

// Check reports scores that play could not have produced.
func (s Scores) Check() error {
	for _, r := range s {
		if err := errors.Join(r.Rules.Check(), r.Tally.check()); err != nil {
			return err
		}
		if !r.ranks() || r.Level < 1 || r.Rows < 0 || absurd(r.Shapes) {
			return errors.New("a result is out of range")
		}
	}
	for _, mode := range Modes {
		if table := s.Table(mode); !slices.IsSortedFunc(table, betterFirst) || len(table) > tableSize {
			return errors.New("the scores are out of order, or too many")
		}
	}
	return nil
}
