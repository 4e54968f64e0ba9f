package daily

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"
	_ "time/tzdata"
)

var monday = Date(2030, time.January, 7)

func TestSeedsArePinned(t *testing.T) {
	if got := Date(2027, time.January, 2).Seed("corners"); got != 0x4530168836cbe713 {
		t.Errorf("the seed is %#x", got)
	}
	seen := map[uint64]bool{}
	for day := monday; day < monday+3650; day++ {
		seen[day.Seed("corners")], seen[day.Seed("twins")] = true, true
	}
	if len(seen) != 2*3650 {
		t.Errorf("ten years of two games have only %d seeds", len(seen))
	}
}

func TestDifficultyRisesFromMondayToSunday(t *testing.T) {
	for i := range 14 {
		if got := (monday + Day(i)).Difficulty(); got != i%7 {
			t.Errorf("%d days after a Monday the difficulty is %d", i, got)
		}
	}
}

// Havana and Santiago change their clocks at midnight.
func TestTheDayChangesAtLocalMidnight(t *testing.T) {
	for _, name := range []string{
		"UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/London", "America/Havana", "America/Santiago",
		"Asia/Beirut",
	} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		now := time.Date(2027, time.January, 1, 12, 0, 0, 0, zone)
		for want := Date(2027, time.January, 1); want < Date(2028, time.January, 1); want++ {
			now = now.Add(UntilTomorrow(now))
			if On(now.Add(-time.Second)) != want || On(now) != want+1 {
				t.Fatalf("in %s, %v ended at %v", name, want, now)
			}
		}
	}
}

// play is a puzzle of one day, begun and solved on others, all counted from monday.
type play struct{ day, begun, solved Day }

func logOf(plays ...play) (log Log) {
	for _, p := range plays {
		log, _ = log.Begin("game", monday+p.day, monday+p.begun)
		log, _ = log.Finish("game", monday+p.day, monday+p.solved, Result{Text: "9 moves", Cost: 9})
	}
	return log
}

func TestStreak(t *testing.T) {
	for _, test := range []struct {
		name            string
		plays           []play
		today           Day
		streak, longest int
	}{
		{"nothing played", nil, 0, 0, 0},
		{"three days", []play{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}, 2, 3, 3},
		{"today still to play", []play{{0, 0, 0}, {1, 1, 1}}, 2, 2, 2},
		{"a day missed", []play{{0, 0, 0}, {1, 1, 1}}, 3, 0, 2},
		{"a missed day played later", []play{{0, 0, 0}, {2, 2, 2}, {1, 2, 2}}, 2, 1, 1},
		{"past midnight", []play{{0, 0, 0}, {1, 1, 2}}, 2, 2, 2},
		{"left for days", []play{{0, 0, 2}}, 1, 0, 0},
		{"played again later", []play{{0, 0, 0}, {0, 5, 5}}, 1, 1, 1},
		{"flown west", []play{{0, 0, 0}, {1, 1, 1}, {2, 2, 1}}, 1, 3, 3},
		{"the clock was years out", []play{{0, 0, 0}, {900, 900, 900}, {-900, -900, -900}, {1, 1, 1}}, 1, 2, 2},
	} {
		log := logOf(test.plays...)
		streak, longest := log.Streak(monday+test.today), log.Statistics().BestStreak
		if streak != test.streak || longest != test.longest {
			t.Errorf("%s: streak %d, longest %d; want %d, %d", test.name, streak, longest, test.streak, test.longest)
		}
	}
}

func TestTheBestResultIsKept(t *testing.T) {
	var log Log
	for _, step := range []struct {
		result Result
		kept   bool
	}{
		{Result{Cost: 5, Helped: true}, true},
		{Result{Cost: 20}, true},
		{Result{Cost: 20}, false},
		{Result{Cost: 1, Helped: true}, false},
		{Result{Cost: 12}, true},
		{Result{Cost: 15, AtPar: true}, true},
		{Result{Cost: 10}, false},
	} {
		before, _ := log.Result("game", monday)
		next, kept := log.Finish("game", monday, monday, step.result)
		if best, _ := next.Result("game", monday); kept != step.kept || kept && best != step.result {
			t.Errorf("after %+v the best is %+v", step.result, best)
		}
		if after, _ := log.Result("game", monday); after != before {
			t.Error("the earlier log, which may be being saved, has changed")
		}
		log = next
	}
}

func TestShareResult(t *testing.T) {
	log := logOf(play{0, 0, 0}, play{1, 1, 1})
	log, _ = log.Finish("game", monday-3, monday, Result{Text: "30 moves", Helped: true})
	for day, want := range map[Day]string{
		monday + 1: "Puzzlebox daily Twins, Tue 8 Jan 2030: 9 moves (2-day streak)",
		monday - 3: "Puzzlebox daily Twins, Fri 4 Jan 2030: 30 moves, with help",
	} {
		if got := log.ShareResult(Game{"game", "Twins"}, day, monday+1); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// mixedLog has a streak of two days, of which the second has every kind of result.
func mixedLog() Log {
	log := logOf(play{0, 0, 0}, play{1, 1, 1})
	log, _ = log.Finish("par", monday+1, monday+1, Result{Text: "3 moves, par 3", AtPar: true})
	log, _ = log.Finish("help", monday+1, monday+1, Result{Text: "20 steps, par 14", Helped: true})
	log, _ = log.Begin("begun", monday+1, monday+1)
	return log
}

func TestShareDay(t *testing.T) {
	const want = `Puzzlebox daily puzzles, Tue 8 Jan 2030 (2-day streak)
🟩 A: 3 moves, par 3
🟦 B: 9 moves
🟨 C: 20 steps, par 14, with help
⬜ D: not solved`
	games := []Game{{"par", "A"}, {"game", "B"}, {"help", "C"}, {"begun", "D"}}
	if got := mixedLog().ShareDay(games, monday+1, monday+1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestStatistics(t *testing.T) {
	log, _ := mixedLog().Begin("game", monday+2, monday+2)
	log, _ = log.Finish("par", monday-1, monday+2, Result{AtPar: true})
	want := Statistics{
		BestStreak: 2, DaysPlayed: 3,
		Games: map[string]Tally{"game": {2, 0}, "par": {2, 2}, "help": {1, 0}},
	}
	if got := log.Statistics(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestUpgradeReadsParFromTheText(t *testing.T) {
	for old, want := range map[Result]Result{
		{Text: "3 moves, par 3"}:               {Text: "3 moves, par 3", AtPar: true},
		{Text: "13 moves, par 3"}:              {Text: "13 moves, par 3"},
		{Text: "18 moves in 0:40, par 18"}:     {Text: "18 moves in 0:40, par 18", AtPar: true},
		{Text: "3 moves, par 3", Helped: true}: {Text: "3 moves, par 3", Helped: true},
		{Text: "120 points, target 100"}:       {Text: "120 points, target 100", AtPar: true},
		{Text: "3:20.00", Cost: 200_000}:       {Text: "40 rows in 3:20.00", Cost: 200_000, AtPar: true},
		{Text: "3:20.01", Cost: 200_010}:       {Text: "40 rows in 3:20.01", Cost: 200_010},
	} {
		var log Log
		err := UpgradeFormat1(Log{monday: {"game": {Best: new(old)}, "begun": {}}}, &log)
		if got, _ := log.Result("game", monday); err != nil || got != want {
			t.Errorf("%+v became %+v, %v", old, got, err)
		}
	}
}

func TestStoredForm(t *testing.T) {
	const stored = `{"2030-01-07":{"game":{"best":{"text":"9 moves","cost":9},"onTime":true}}}`
	var log Log
	if err := json.Unmarshal([]byte(stored), &log); err != nil || !reflect.DeepEqual(log, logOf(play{})) {
		t.Errorf("read %v, %v", log, err)
	}
	if written, err := json.Marshal(log); string(written) != stored {
		t.Errorf("wrote %s, %v", written, err)
	}
	if json.Unmarshal([]byte(`{"2030-02-30":{}}`), &log) == nil {
		t.Error("30 February was accepted")
	}
}
