package daily

import (
	"regexp"
	"strings"
	"time"
)

// ParPerRow is the time that par allows for each row of a race.
const ParPerRow = 5 * time.Second

// Result is how a puzzle was solved.
type Result struct {
	// Text words the result so that it makes sense by itself, as in "14 moves, par 12".
	Text string `json:"text"`
	// Cost ranks the results of one puzzle: the lower, the better.
	Cost int `json:"cost"`
	// AtPar is set if the puzzle's par or target was met without help.
	AtPar  bool `json:"atPar,omitempty"`
	Helped bool `json:"helped,omitempty"`
}

func (r Result) String() string {
	if r.Helped {
		return r.Text + ", with help"
	}
	return r.Text
}

// beats ranks par above cost, so that a quicker win with more moves can't take a par out of the statistics.
func (r Result) beats(other Result) bool {
	switch {
	case r.Helped != other.Helped:
		return other.Helped
	case r.AtPar != other.AtPar:
		return r.AtPar
	}
	return r.Cost < other.Cost
}

// format1Moves matches the count and the par in a board game's result, such as "18 moves in 0:40, par 18".
var format1Moves = regexp.MustCompile(`^(\S+) .*, par (\S+)$`)

// UpgradeFormat1 converts a log of the first format, whose results said only in their text whether they were at par.
func UpgradeFormat1(old Log, log *Log) error {
	const raceRows = 40 // Every race had that many, and its text was only the time.
	for _, entries := range old {
		for _, entry := range entries {
			r := entry.Best
			if r == nil {
				continue
			}
			atPar := true // A score was recorded only if it reached its target.
			if match := format1Moves.FindStringSubmatch(r.Text); match != nil {
				atPar = match[1] == match[2]
			} else if !strings.Contains(r.Text, " ") {
				atPar = r.Cost <= int((raceRows * ParPerRow).Milliseconds())
				r.Text = "40 rows in " + r.Text
			}
			r.AtPar = atPar && !r.Helped
		}
	}
	*log = old
	return nil
}
