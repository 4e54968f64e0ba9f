package daily

import (
	"fmt"
	"strings"
)

const sharedDate = "Mon 2 Jan 2006"

// Game is a game's key in the log, with the name that people know it by.
type Game struct{ ID, Name string }

// StreakText words a streak, as in "3-day streak".
func StreakText(days int) string { return fmt.Sprintf("%d-day streak", days) }

// ShareResult returns a solved puzzle's result as one line.
func (l Log) ShareResult(game Game, day, today Day) string {
	result, _ := l.Result(game.ID, day)
	line := fmt.Sprintf("Puzzlebox daily %s, %s: %v", game.Name, day.Format(sharedDate), result)
	if streak := l.StreakWith(game.ID, day, today); streak > 1 {
		line += " (" + StreakText(streak) + ")"
	}
	return line
}

// ShareDay returns a day's results as a heading and a line for each game. The line's square is green at par, blue
// above it, yellow with help and white if unsolved. Its words say the same, for readers who can't tell the colours.
func (l Log) ShareDay(games []Game, day, today Day) string {
	lines := []string{"Puzzlebox daily puzzles, " + day.Format(sharedDate)}
	if streak := l.streakOf(day, today); streak > 1 {
		lines[0] += " (" + StreakText(streak) + ")"
	}
	for _, game := range games {
		result, solved := l.Result(game.ID, day)
		square, text := "🟦", result.String()
		switch {
		case !solved:
			square, text = "⬜", "not solved"
		case result.Helped:
			square = "🟨"
		case result.AtPar:
			square = "🟩"
		}
		lines = append(lines, square+" "+game.Name+": "+text)
	}
	return strings.Join(lines, "\n")
}
