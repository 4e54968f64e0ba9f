package contests

import (
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	calendar "puzzlebox/model/daily"
	"puzzlebox/model/store"
)

func newStore(t *testing.T) *store.Store {
	t.Helper()
	s := store.Open(t.TempDir(), func(err error) { t.Error(err) })
	t.Cleanup(s.Close)
	return s
}

func enterFirst(t *testing.T) *Entry {
	t.Helper()
	entry, err := OpenRecords(newStore(t)).Enter(All()[0])
	if err != nil {
		t.Fatal(err)
	}
	return entry
}

func replace(words []crozzle.Placement) func(*edit.Editor) error {
	return func(e *edit.Editor) error { return e.Do(edit.Replace(words)) }
}

func (e *Entry) build(words []crozzle.Placement) { _ = e.Edit(replace(words), false) } // the callers check the score

func TestHelpWinsNothingUntilAFreshStart(t *testing.T) {
	for name, help := range map[string]func(*Entry){
		"revealed":        func(e *Entry) { e.RevealBest() },
		"generated":       func(e *Entry) { _ = e.Edit(replace(e.computers.Puzzle.Placements[:1]), true) },
		"changed nothing": func(e *Entry) { _ = e.Edit(replace(nil), true) },
	} {
		entry := enterFirst(t)
		help(entry)
		entry.build(entry.computers.Puzzle.Placements)
		if entry.Score() != entry.Target || entry.Earned() != NoMedal || entry.Won() != NoMedal {
			t.Errorf("%s: %d points have won %v", name, entry.Score(), entry.Won())
		}
		entry.StartAfresh()
		if entry.Editor().CanUndo() {
			t.Errorf("%s: the helped grid can be brought back", name)
		}
		entry.build(entry.computers.Puzzle.Placements)
		if entry.Earned() != Gold || entry.Won() != Gold {
			t.Errorf("%s: a fresh grid has won %v", name, entry.Won())
		}
	}
}

func TestAProposedGridOutlivesACrash(t *testing.T) {
	entry := enterFirst(t)
	entry.Propose(replace(entry.computers.Puzzle.Placements))
	entry.records.store.Flush()
	later, err := OpenRecords(entry.records.store).Enter(entry.Contest)
	if err != nil || entry.Score() != 0 || later.Score() != entry.Target || !later.Helped() {
		t.Errorf("the entry scores %d, and the stored one %d; %v", entry.Score(), later.Score(), err)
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
		entry, err := SolveDaily(calendar.Date(2027, time.January, 4)).Enter(newStore(t), "daily/test")
		if err != nil {
			t.Fatal(err)
		}
		words := entry.computers.Puzzle.Placements
		if helped {
			entry.RevealBest()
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
