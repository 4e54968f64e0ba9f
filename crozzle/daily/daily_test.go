package daily

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle"
	calendar "puzzlebox/model/daily"
)

var days = flag.Int("daily.days", 0, "also check this many days after the pinned ones")

// The first of them is a Monday, and together they bring every theme to three weekdays.
const pinnedDays = 3 * 49

func nth(day int) Puzzle { return On(calendar.Date(2027, time.January, 4+day)) }

// check returns a day's target and solution, having made sure that the one reaches the other.
func check(t *testing.T, d Puzzle) (int, crozzle.Puzzle) {
	t.Helper()
	target, solution := d.Solve()
	result := crozzle.Check(solution)
	if !result.Valid() || result.Score.Total() < target || target < 60 || solution.Words.Len() != d.level.words {
		t.Errorf("%v: %d words, target %d, score %d, problems %v",
			d.day, solution.Words.Len(), target, result.Score.Total(), result.Problems)
	}
	return target, solution
}

func TestDaysAreReachableRiseThroughTheWeekAndNeverChange(t *testing.T) {
	hash := sha256.New()
	var totals [7]int
	for day := range pinnedDays {
		d := nth(day)
		target, solution := check(t, d)
		totals[day%7] += target
		fmt.Fprintln(hash, d.Theme, d.Rows, d.Columns, target, solution.Words.All())
	}
	if !slices.IsSorted(totals[:]) {
		t.Errorf("the targets of each weekday, from Monday, add up to %v", totals)
	}
	const pinned = "572e037650cffe30"
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != pinned {
		t.Errorf("past days have changed: their digest is %s, and was %s", got, pinned)
	}
}

func TestFarDaysAreReachable(t *testing.T) {
	for _, year := range []int{1, 1969, 2100, 9999} {
		check(t, On(calendar.Date(year, time.December, 31)))
	}
	for day := range *days {
		check(t, nth(pinnedDays+day))
	}
}

func TestAYearOfListsDiffer(t *testing.T) {
	last := map[string][]string{}
	for day := range 365 {
		d := nth(day)
		words, before := d.words(), last[d.Theme]
		isNew := func(word string) bool { return !slices.Contains(before, word) }
		again := slices.DeleteFunc(slices.Clone(words), isNew)
		if before != nil && day < 48 || 3*len(again) > 2*len(words) {
			t.Errorf("day %d, %s, has %d of its %d words from the last time", day, d.Theme, len(again), len(words))
		}
		last[d.Theme] = words
	}
}

func TestThemes(t *testing.T) {
	form := regexp.MustCompile(`^[A-Z][^:]+:( [a-z]{3,11})+$`)
	lines := strings.Split(strings.TrimSpace(themes), "\n")
	for _, line := range lines {
		title, pool, _ := strings.Cut(line, ":")
		words := strings.Fields(pool)
		if !form.MatchString(line) || len(words) < 100 || crozzle.NewWordList(words...).Len() != len(words) {
			t.Errorf("%s needs 100 words of 3 to 11 letters, each once", title)
		}
	}
	const pinned = "60678d4d4523b7e2"
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(lines, "\n")))); got != pinned {
		t.Errorf("the themes have changed, and past days with them: their digest is %s, and was %s", got, pinned)
	}
}

func BenchmarkSolveSunday(b *testing.B) {
	for b.Loop() {
		nth(6).Solve()
	}
}
