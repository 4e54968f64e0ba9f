// Package daily makes Crozzle's puzzle of the day: words on a theme, a size and
// a target.
//
// A day's puzzle must be the same on every machine and in every version, so it follows from the date by integer
// arithmetic alone. It does not use the generator, whose results improve from version to version. Any change to this
// package or to themes.txt would change past days, so a test pins both.
package daily

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"puzzlebox/crozzle"
	calendar "puzzlebox/model/daily"
)

// themes has a line for each theme: its title, a colon, and its words. Their
// number is no multiple of seven, so that a theme comes round on every weekday.
//
//go:embed themes.txt
var themes string

// level is how hard a weekday is.
type level struct {
	rows, columns, words int
	// percent is the share of the builder's score that the target asks for.
	percent int
}

var levels = [...]level{
	time.Monday:    {6, 7, 30, 65},
	time.Tuesday:   {7, 7, 33, 69},
	time.Wednesday: {7, 8, 36, 73},
	time.Thursday:  {7, 9, 40, 77},
	time.Friday:    {8, 9, 44, 81},
	time.Saturday:  {8, 10, 48, 85},
	time.Sunday:    {9, 11, 54, 90},
}

// Puzzle is one day's theme and size, which are quick to work out. [Puzzle.Solve] gives the rest.
type Puzzle struct {
	Theme         string
	Rows, Columns int

	day   calendar.Day
	level level
	pool  string
}

// On returns the puzzle of a day.
func On(day calendar.Day) Puzzle {
	level := levels[day.Weekday()]
	lines := strings.Split(strings.TrimSpace(themes), "\n")
	theme, pool, _ := strings.Cut(lines[(int(day)%len(lines)+len(lines))%len(lines)], ":")
	return Puzzle{Theme: theme, Rows: level.rows, Columns: level.columns, day: day, level: level, pool: pool}
}

// Solve returns the day's target, and a valid grid that scores at least that.
// It takes a few milliseconds.
func (p Puzzle) Solve() (target int, solution crozzle.Puzzle) {
	words, config := p.words(), crozzle.Classic()
	placements, score := build(words, p.Rows, p.Columns, config)
	solution = crozzle.Puzzle{
		Rows: p.Rows, Columns: p.Columns, Config: config, Words: crozzle.NewWordList(words...), Placements: placements,
	}
	return score * p.level.percent / 100 / 10 * 10, solution
}

// words deals the day's list from its theme. Two in five are short, as those
// are what a small grid is finished with.
func (p Puzzle) words() []string {
	const shortLength = 4
	pool := strings.Fields(strings.ToUpper(p.pool))
	// The shuffle is written out, because PCG is a published algorithm but rand.Shuffle's use of it might change.
	random := rand.NewPCG(uint64(p.day), 0x63726f7a7a6c65)
	for i := len(pool) - 1; i > 0; i-- {
		j := random.Uint64() % uint64(i+1)
		pool[i], pool[j] = pool[j], pool[i]
	}
	var short, long []string
	for _, word := range pool {
		switch {
		case len(word) <= shortLength:
			short = append(short, word)
		case len(word) <= p.Columns:
			long = append(long, word)
		}
	}
	short = short[:min(len(short), p.level.words*2/5)]
	return slices.Sorted(slices.Values(slices.Concat(short, long[:p.level.words-len(short)])))
}
