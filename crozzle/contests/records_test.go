package contests

import (
	"os"
	"path/filepath"
	"testing"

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
	entry, err := OpenRecords(s).Enter(farm)
	if err != nil {
		t.Fatal(err)
	}
	best, _ := farm.Best()
	entry.build(best.Puzzle.Placements)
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

func TestVersion2KeepsItsMedals(t *testing.T) {
	dir := t.TempDir()
	saved := `{"version": 2, "data": {"farm": {"best": 320, "medal": 3, "shown": ["COW2 WOOL0"]}}}`
	if err := os.WriteFile(filepath.Join(dir, "crozzle-records.json"), []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	if farm := All()[0]; farm.Medal(320) == Gold || OpenRecords(openStore(t, dir)).Medal(farm) != Gold {
		t.Error("320 points were gold, and should still be for those who won it")
	}
}
