package daily

import (
	"fmt"
	"maps"
)

// Result is how a puzzle was solved.
type Result struct {
	// Text words the result, as in "14 moves, par 12".
	Text string `json:"text"`
	// Cost ranks the results of one puzzle: the lower, the better.
	Cost   int  `json:"cost"`
	Helped bool `json:"helped,omitempty"`
}

func (r Result) String() string {
	if r.Helped {
		return r.Text + ", with help"
	}
	return r.Text
}

func (r Result) beats(other Result) bool {
	if r.Helped != other.Helped {
		return other.Helped
	}
	return r.Cost < other.Cost
}

// Entry is what is known of a puzzle that has been begun.
type Entry struct {
	// Best is nil until it is solved.
	Best *Result `json:"best,omitempty"`
	// OnTime is set if it was begun on its day and, if solved, solved by the end
	// of the next, so that a game that runs past midnight still counts.
	OnTime bool `json:"onTime,omitempty"`
}

// Log holds the entries by day and game. Nothing is ever removed from it, and a
// streak is worked out afresh from the date, so a wrong clock does no lasting harm.
// A Log is never changed in place. The zero value is empty.
type Log map[Day]map[string]Entry

// Begin notes that a puzzle, opened on the given day, is under way. It reports whether that is news.
func (l Log) Begin(game string, day, opened Day) (Log, bool) {
	entry, begun := l[day][game]
	onTime := opened <= day // earlier, for someone who has flown west
	if begun && (entry.OnTime || !onTime || entry.Best != nil) {
		return l, false
	}
	return l.with(game, day, Entry{OnTime: onTime}), true
}

// Finish notes a result, unless the puzzle has one as good. It reports whether that is news.
func (l Log) Finish(game string, day, today Day, result Result) (Log, bool) {
	entry := l[day][game]
	switch {
	case entry.Best == nil:
		entry.OnTime = today <= day || entry.OnTime && today == day+1
	case !result.beats(*entry.Best):
		return l, false
	}
	entry.Best = &result
	return l.with(game, day, entry), true
}

func (l Log) with(game string, day Day, entry Entry) Log {
	games := map[string]Entry{}
	maps.Copy(games, l[day])
	games[game] = entry
	next := make(Log, len(l)+1)
	maps.Copy(next, l)
	next[day] = games
	return next
}

// Result returns a puzzle's best result, if it has been solved.
func (l Log) Result(game string, day Day) (Result, bool) {
	if best := l[day][game].Best; best != nil {
		return *best, true
	}
	return Result{}, false
}

// Solved reports whether a puzzle has a result.
func (l Log) Solved(game string, day Day) bool { return l[day][game].Best != nil }

// Begun reports whether a puzzle is under way or solved.
func (l Log) Begun(game string, day Day) bool {
	_, begun := l[day][game]
	return begun
}

// Counts reports whether a day counts towards a streak: one of its puzzles was solved on time.
func (l Log) Counts(day Day) bool {
	for _, entry := range l[day] {
		if entry.Best != nil && entry.OnTime {
			return true
		}
	}
	return false
}

// CanStillCount reports whether a past day has a puzzle under way that would make it count if solved today.
func (l Log) CanStillCount(day, today Day) bool {
	for _, entry := range l[day] {
		if entry.Best == nil && entry.OnTime && today == day+1 {
			return true
		}
	}
	return false
}

// Streak returns the length of the run of days that count, if it reaches today
// or yesterday. It includes days ahead, which were played in another time zone.
func (l Log) Streak(today Day) int {
	first, end := today, today
	for l.Counts(first - 1) {
		first--
	}
	for l.Counts(end) {
		end++
	}
	return int(end - first)
}

// LongestStreak returns the length of the longest run of days that count.
func (l Log) LongestStreak() int {
	longest := 0
	for day := range l {
		if !l.Counts(day - 1) {
			longest = max(longest, l.Streak(day))
		}
	}
	return longest
}

// StreakText words a streak, as in "3-day streak".
func StreakText(days int) string { return fmt.Sprintf("%d-day streak", days) }

// Line returns a solved puzzle's result as one line to share. name is the game's, as people know it.
func (l Log) Line(game, name string, day, today Day) string {
	result, _ := l.Result(game, day)
	line := fmt.Sprintf("Puzzlebox %s, %s: %v", name, day.Format("Mon 2 Jan 2006"), result)
	if streak := l.Streak(today); streak > 1 && day >= today-1 && l[day][game].OnTime {
		line += " (" + StreakText(streak) + ")"
	}
	return line
}
