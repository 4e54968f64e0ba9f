package slide

import (
	"math"
	"time"
)

// PictureDeal returns the deal of an ordinary game of Picture Puzzle.
func PictureDeal() Deal { return pictureDeal(5, 0) }

func pictureDeal(size, depth int) Deal {
	return Deal{Size: size, Rule: Adjacent, GapLast: true, Depth: depth}
}

// Score returns Picture Puzzle's score for solving a board: 200·d² ÷ (moves +
// seconds), and at least 1, where d is the sum of the tiles' distances from
// home at the start. A harder shuffle is thus worth more, and a second costs
// as much as a move.
func Score(first Board, moves int, elapsed time.Duration) int {
	distance := float64(first.position().Distance())
	effort := max(1, float64(moves)+elapsed.Seconds())
	return max(1, int(math.Round(200*distance*distance/effort)))
}

// Stage is one rung of Challenge mode's ladder.
type Stage struct {
	Deal
	Number      int // from 1 to Stages
	ShowNumbers bool
}

// Stages is the number of rungs on the ladder.
const Stages = len(ladder)

// ladder stops at 6×6: beyond that, tiles without numbers can look alike.
var ladder = [...]struct {
	size, depth int
	numbers     bool
}{
	{3, 10, true},
	{3, 20, true},
	{4, 24, true},
	{4, 44, true},
	{4, 0, true},
	{5, 80, true},
	{5, 0, true},
	{5, 120, false},
	{5, 0, false},
	{6, 0, false},
}

// Challenge returns the stage that follows a number of wins. The last repeats.
func Challenge(wins int) Stage {
	index := min(max(wins, 0), Stages-1)
	rung := ladder[index]
	return Stage{Deal: pictureDeal(rung.size, rung.depth), Number: index + 1, ShowNumbers: rung.numbers}
}
