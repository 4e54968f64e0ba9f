// Package daily is the calendar behind the daily puzzles: which day it is, each game's seed for it, and the player's
// results, streak and statistics. It knows no game's rules.
//
// Each game has a recipe that makes its puzzle from the seed and the weekday, by integer arithmetic that a test pins.
// A save holds its own puzzle, so one that is under way outlives a change of recipe.
//
// The recipes aim at ten minutes for Monday's five and thirty-five for Sunday's. That rests on these assumptions about
// a newcomer, who has not been timed:
//   - Corners takes 30 s for each move of par, and 30 s more for each hidden corner.
//   - A sliding puzzle takes its par times the board's side in steps, at 2 s a step with numbers and 2.5 s without.
//   - Tetrix takes 2.5 pieces a row, at 4 s a piece.
//   - Crozzle takes 30 s a word, at 25 points a word.
package daily

import (
	"hash/fnv"
	"time"
)

// Day is a date with no time zone, counted from 1 January 1970.
type Day int

const secondsPerDay = 24 * 60 * 60

// On returns the date that a time has in its own zone.
func On(t time.Time) Day { return Date(t.Date()) }

// Date returns a day of the calendar. Values out of range carry over, as in [time.Date].
func Date(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func (d Day) time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Date returns the day's place in the calendar.
func (d Day) Date() (year int, month time.Month, day int) { return d.time().Date() }

// Weekday returns the day of the week.
func (d Day) Weekday() time.Weekday { return d.time().Weekday() }

// Difficulty rises from 0 on Monday to 6 on Sunday.
func (d Day) Difficulty() int { return (int(d.Weekday()) + 6) % 7 }

// Month returns the first day of this day's month, or of a month that is the given number of months after it.
func (d Day) Month(after int) Day {
	year, month, _ := d.Date()
	return Date(year, month+time.Month(after), 1)
}

// Seed returns the random seed of a game's puzzle on this day: the 64-bit FNV-1a hash of a text such as
// "2030-01-08 twins". It must never change, or two people would have different puzzles.
func (d Day) Seed(game string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(d.String() + " " + game)) // Writing to a hash never fails.
	return hash.Sum64()
}

// Format writes the day as [time.Time.Format] does.
func (d Day) Format(layout string) string { return d.time().Format(layout) }

// String returns the day as 2027-01-31.
func (d Day) String() string { return d.Format(time.DateOnly) }

// MarshalText implements [encoding.TextMarshaler].
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	if err == nil {
		*d = On(t)
	}
	return err
}

// UntilTomorrow returns how long it is from now until the date changes.
func UntilTomorrow(now time.Time) time.Duration {
	year, month, day := now.Date()
	next := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if On(next) == On(now) { // Midnight does not exist where summer time begins at that hour.
		_, next = next.ZoneBounds()
	}
	return next.Sub(now)
}
