package editor

import (
	"fmt"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/model/prose"
)

var directionNames = [...]string{"across", "down"}

// shortened cuts text from a file, which may be megabytes long, to more than is ever shown.
func shortened(text string) string { return prose.Clip(text, 100) }

// cased writes a word in the case that the configuration asks for.
func cased(r *crozzle.Result, word string) string {
	if r.Puzzle.Config.Uppercase {
		return shortened(word)
	}
	return strings.ToLower(shortened(word))
}

// SizeText is a grid's size, such as "10×15".
func SizeText(rows, columns int) string { return fmt.Sprintf("%d×%d", rows, columns) }

// ScoreText is the score as the files' report gives it or, during editing, the
// points so far, since most grids are invalid on the way.
func (c Content) ScoreText() string {
	if c.Document.AsRead() {
		return prose.Printable(shortened(c.Result().ScoreText()))
	}
	return fmt.Sprint(c.Result().Score.Total())
}

// MedalName names a medal, as in "Bronze medal". A daily puzzle has only its target.
func MedalName(contest contests.Contest, medal contests.Medal) string {
	if contest.IsDaily() {
		return "Target reached"
	}
	return medal.String() + " medal"
}

// NextGoal is a sentence on what there is left to aim for in a contest.
func NextGoal(contest contests.Contest, score int) string {
	switch medal := contest.NextMedal(score); {
	case contest.IsDaily() && score < contest.Target:
		return fmt.Sprintf("The target is %s away.", prose.Count(contest.Target-score, "point"))
	case contest.IsDaily():
		return "Go on for more, if you like."
	case medal != contests.NoMedal:
		return fmt.Sprintf("%v is %s away.", medal, prose.Count(contest.ScoreFor(medal)-score, "point"))
	case score < contest.Target:
		return fmt.Sprintf("The computer is %s ahead.", prose.Count(contest.Target-score, "point"))
	case score == contest.Target:
		return "That equals the computer."
	default:
		return "That beats the computer."
	}
}

func timeText(d time.Duration) string {
	if d >= time.Minute && d%time.Minute == 0 {
		return fmt.Sprintf("%d min", d/time.Minute)
	}
	return fmt.Sprintf("%d s", d.Round(time.Second)/time.Second)
}
