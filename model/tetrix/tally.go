package tetrix

import (
	"errors"
	"slices"
	"time"
)

// Tally holds a game's statistics, other than its score.
type Tally struct {
	// Time is the time played, without pauses.
	Time time.Duration `json:"time"`
	// Splits holds a Sprint's Time at each mark that it has reached. See [Rules.SplitAt].
	Splits Splits `json:"splits,omitzero"`
	// Clears counts the clears of one to four rows, whether by a T-spin or not.
	Clears [4]int `json:"clears"`
	// TSpins and MiniTSpins count those that cleared no rows too.
	TSpins       int `json:"tSpins"`
	MiniTSpins   int `json:"miniTSpins"`
	LongestCombo int `json:"longestCombo"`
	// Partial marks a game begun in format version 1, which kept no tally, so that these figures are incomplete.
	Partial bool `json:"partial,omitempty"`
}

// Splits are the times at which a Sprint passed its marks. One not yet reached is zero.
type Splits [SprintRows / SplitRows]time.Duration

// Tick is the least step of a Sprint's clock.
const Tick = 10 * time.Millisecond

// Reached is the number of marks passed.
func (s Splits) Reached() int {
	if i := slices.Index(s[:], 0); i >= 0 {
		return i
	}
	return len(s)
}

// count adds a landing. A clear of more than four rows counts as groups of four and a remainder, as in the score.
func (t *Tally) count(landing *Landing) {
	for i := range landing.Clears {
		for rows := landing.Clears[i].Rows; rows > 0; rows -= len(t.Clears) {
			t.Clears[min(rows, len(t.Clears))-1]++
		}
	}
	switch landing.Spin {
	case FullSpin:
		t.TSpins++
	case MiniSpin:
		t.MiniTSpins++
	}
	t.LongestCombo = max(t.LongestCombo, landing.Combo)
}

// split notes the time if a mark has just been passed. It goes by whole ticks, so
// that a lead is exactly the difference between two times as the clock shows them.
func (t *Tally) split(rules Rules, rows int) {
	for next := t.Splits.Reached(); next < rules.splits() && rows >= rules.SplitAt(next); next++ {
		t.Splits[next] = max(t.Time.Truncate(Tick), Tick)
	}
}

func (t *Tally) check() error {
	const years = 100_000 * time.Hour
	outOfRange := func(d time.Duration) bool { return d < 0 || d > years }
	counts := append([]int{t.TSpins, t.MiniTSpins, t.LongestCombo}, t.Clears[:]...)
	if outOfRange(t.Time) || slices.ContainsFunc(t.Splits[:], outOfRange) || slices.ContainsFunc(counts, absurd) {
		return errors.New("a time or a count is out of range")
	}
	return nil
}
