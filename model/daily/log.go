package daily

import "maps"

// Entry is the record of a puzzle that the player has begun.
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

// Begin notes that the puzzle of a day is under way, having been opened on another or the same.
// It reports whether the log changed.
func (l Log) Begin(game string, day, opened Day) (Log, bool) {
	entry, begun := l[day][game]
	onTime := opened <= day // A player who has flown west can open a puzzle the day before its own.
	if begun && (entry.OnTime || !onTime || entry.Best != nil) {
		return l, false
	}
	return l.with(game, day, Entry{OnTime: onTime}), true
}

// Finish notes a result, unless the puzzle has one as good. It reports whether the log changed.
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

// streakOf returns the streak that a day is part of, or 0 if that streak has ended or the day does not count.
func (l Log) streakOf(day, today Day) int {
	if day < today-1 || !l.Counts(day) {
		return 0
	}
	return l.Streak(today)
}

// StreakWith returns the current streak if the given puzzle was solved in time to count towards it, and otherwise 0.
func (l Log) StreakWith(game string, day, today Day) int {
	if !l[day][game].OnTime {
		return 0
	}
	return l.streakOf(day, today)
}
