package daily

// Statistics sums up a whole log. The current streak depends on the date too, so it is left to [Log.Streak].
type Statistics struct {
	BestStreak int
	// DaysPlayed counts the days of which a puzzle has been solved, on the day or later.
	DaysPlayed int
	// Games holds a tally for each game's ID.
	Games map[string]Tally
}

// Tally counts one game's solved puzzles, and those of them that were solved at par.
type Tally struct{ Solved, AtPar int }

// Statistics reads every day of the log.
func (l Log) Statistics() Statistics {
	s := Statistics{Games: map[string]Tally{}}
	for day, entries := range l {
		if !l.Counts(day - 1) { // Each streak is measured once, from its first day.
			s.BestStreak = max(s.BestStreak, l.Streak(day))
		}
		played := false
		for game, entry := range entries {
			if entry.Best == nil {
				continue
			}
			tally := s.Games[game]
			tally.Solved++
			if entry.Best.AtPar {
				tally.AtPar++
			}
			s.Games[game], played = tally, true
		}
		if played {
			s.DaysPlayed++
		}
	}
	return s
}
