package tetrix

import (
	"errors"
	"slices"
	"time"
)

// tableSize is the number of best scores kept for each mode.
const tableSize = 10

// Result is a finished game.
type Result struct {
	Rules Rules     `json:"rules"`
	Score int       `json:"score"`
	Level int       `json:"level"`
	Rows  int       `json:"rows"`
	Ended time.Time `json:"ended"`
}

// Result sums the game up as having ended at the given time.
func (s *State) Result(ended time.Time) Result {
	return Result{Rules: s.Rules, Score: s.Score, Level: s.Progress().Level, Rows: s.Rows, Ended: ended}
}

// Scores holds the best results of both modes, highest first.
type Scores []Result

// Table returns one mode's results.
func (s Scores) Table(mode Mode) Scores {
	return slices.DeleteFunc(slices.Clone(s), func(r Result) bool { return r.Rules.Mode != mode })
}

// Best returns a mode's highest score, or 0.
func (s Scores) Best(mode Mode) int {
	if i := slices.IndexFunc(s, func(r Result) bool { return r.Rules.Mode == mode }); i >= 0 {
		return s[i].Score
	}
	return 0
}

// With returns the scores with a result added, and its place in its mode's table,
// from 1. The place is 0 if it earns none. Of equal scores the earlier comes first.
func (s Scores) With(result Result) (scores Scores, place int) {
	table := s.Table(result.Rules.Mode)
	for place < len(table) && table[place].Score >= result.Score {
		place++
	}
	if result.Score == 0 || place >= tableSize {
		return s, 0
	}
	table = slices.Insert(table, place, result)
	others := slices.DeleteFunc(slices.Clone(s), func(r Result) bool { return r.Rules.Mode == result.Rules.Mode })
	scores = slices.Concat(others, table[:min(len(table), tableSize)])
	slices.SortStableFunc(scores, byScore)
	return scores, place + 1
}

// Without returns the scores less a result, for a game that is taken up again.
func (s Scores) Without(result Result) Scores {
	return slices.DeleteFunc(slices.Clone(s), func(r Result) bool {
		return r.Rules == result.Rules && r.Score == result.Score && r.Ended.Equal(result.Ended)
	})
}

func byScore(a, b Result) int { return b.Score - a.Score }

// Check reports scores that play could not have produced.
func (s Scores) Check() error {
	for _, r := range s {
		if err := r.Rules.Check(); err != nil {
			return err
		}
		if r.Score < 1 || r.Level < 1 || r.Rows < 0 {
			return errors.New("a result is out of range")
		}
	}
	if !slices.IsSortedFunc(s, byScore) || max(len(s.Table(Waves)), len(s.Table(Marathon))) > tableSize {
		return errors.New("the scores are out of order, or too many")
	}
	return nil
}
