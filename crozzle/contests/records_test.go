package contests

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

func openStore(t *testing.T, dir string) *store.Store {
	t.Helper()
	s := store.Open(dir, func(err error) { t.Error(err) })
	t.Cleanup(s.Close)
	return s
}

func TestAMedalStaysWonWhenTheTargetRises(t *testing.T) {
	dir, farm := t.TempDir(), All()[0]
	s := openStore(t, dir)
	entry, err := OpenRecords(s).Enter(farm, document.Host{Start: func(task document.Task) {
		task.Run()
		task.Finish()
	}})
	if err != nil {
		t.Fatal(err)
	}
	best, _ := farm.Best()
	entry.Session.Do(document.Move(edit.Replace(best.Puzzle.Placements)), nil)
	s.Flush()

	farm.Target *= 10
	if got := OpenRecords(openStore(t, dir)).Medal(farm); got != Gold {
		t.Errorf("got %v, want Gold", got)
	}
}

func TestVersion1KeepsTheMedalsOfItsOwnTargets(t *testing.T) {
	dir := t.TempDir()
	saved := `{"version": 1, "data": {"farm": {"best": 320}, "seaside": {"best": 431}}}`
	if err := os.WriteFile(filepath.Join(dir, "crozzle-records.json"), []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	records := OpenRecords(openStore(t, dir))
	for id, want := range map[string]Medal{"farm": Gold, "seaside": Silver, "kitchen": NoMedal} {
		if got := records.Medal(Contest{ID: id, Target: 10_000}); got != want {
			t.Errorf("%s: got %v, want %v", id, got, want)
		}
	}
}
