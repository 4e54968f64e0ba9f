package contests

import (
	"slices"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	calendar "puzzlebox/model/daily"
	"puzzlebox/model/store"
)

var atOnce = document.Host{Start: func(task document.Task) {
	task.Run()
	task.Finish()
}}

func newStore(t *testing.T) *store.Store {
	t.Helper()
	s := store.Open(t.TempDir(), func(err error) { t.Error(err) })
	t.Cleanup(s.Close)
	return s
}

func enterFirst(t *testing.T) *Entry {
	t.Helper()
	entry, err := OpenRecords(newStore(t)).Enter(All()[0], atOnce)
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func (e *Entry) build(words []crozzle.Placement) {
	e.Session.Do(document.Move(edit.Replace(words)), nil)
}

func TestACopyWinsNothingHoweverItWasShown(t *testing.T) {
	for name, show := range map[string]func(*Entry){
		"revealed":  func(e *Entry) { e.RevealBest() },
		"generated": func(e *Entry) { e.Session.Do(document.Help(edit.Replace(e.computers.Puzzle.Placements)), nil) },
	} {
		entry := enterFirst(t)
		show(entry)
		entry.StartAfresh()
		entry.records.Clear()
		for _, word := range entry.computers.Puzzle.Placements {
			entry.Session.Do(document.Move(edit.Place(word)), nil)
		}
		if entry.Score() != entry.Target || !entry.Copied() || entry.Earned() != NoMedal || entry.Won() != NoMedal {
			t.Errorf("%s: %d points have won %v", name, entry.Score(), entry.Won())
		}
	}
}

func TestAPlayersOwnGridIsNoCopy(t *testing.T) {
	entry := enterFirst(t)
	own := entry.computers.Puzzle.Placements // found unaided, however unlikely that is
	entry.build(own)
	entry.RevealBest()
	entry.StartAfresh()
	entry.build(own)
	if entry.Earned() != Gold {
		t.Errorf("it earns %v", entry.Earned())
	}
}

func TestCrossingsAreTheSameWhereverTheyLie(t *testing.T) {
	one := crozzle.NewGrid(
		5,
		5,
		[]crozzle.Placement{{Word: "COW"}, {Word: "WOOL", Column: 2, Direction: crozzle.Vertical}},
	)
	turned := crozzle.NewGrid(
		5,
		5,
		[]crozzle.Placement{
			{Word: "COW", Row: 1, Column: 1, Direction: crozzle.Vertical},
			{Word: "WOOL", Row: 3, Column: 1},
		},
	)
	if want := []crossing{
		"COW2 WOOL0",
	}; !slices.Equal(crossings(&one), want) ||
		!slices.Equal(crossings(&turned), want) {
		t.Errorf("got %q and %q", crossings(&one), crossings(&turned))
	}
}

func TestNextSkipsContestsWithGold(t *testing.T) {
	records, all := OpenRecords(newStore(t)), All()
	records.set(all[0], Standing{Best: all[0].Target})
	if next, _ := records.Next(all[len(all)-1]); next != all[1] {
		t.Errorf("after the last comes %s", next.ID)
	}
	for _, contest := range all {
		records.set(contest, Standing{Best: contest.Target})
	}
	if next, found := records.Next(all[0]); found {
		t.Errorf("after gold in all comes %s", next.ID)
	}
}

func TestADailyResultSaysWhetherItHadHelp(t *testing.T) {
	for _, helped := range []bool{false, true} {
		entry, err := SolveDaily(calendar.Date(2027, time.January, 4)).Enter(newStore(t), "daily/test", atOnce)
		if err != nil {
			t.Fatal(err)
		}
		words := entry.computers.Puzzle.Placements
		if helped {
			entry.RevealBest()
			entry.StartAfresh()
		}
		entry.build(words[:1])
		if result, solved := entry.DailyResult(); solved {
			t.Errorf("one word solves it: %v", result)
		}
		entry.build(words)
		if result, solved := entry.DailyResult(); !solved || result.Helped != helped || result.Cost != -entry.Score() {
			t.Errorf("helped %t: %+v, solved %t", helped, result, solved)
		}
	}
}
