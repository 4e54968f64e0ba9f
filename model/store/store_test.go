package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebox/model/safefile"
)

type sample struct {
	Level int
	Name  string
}

// folder is a store with the problems it has reported.
type folder struct {
	*Store
	problems []error
}

func open(dir string) *folder {
	f := new(folder)
	f.Store = Open(dir, func(err error) { f.problems = append(f.problems, err) })
	return f
}

func (f *folder) file() File[sample] { return NewFile[sample](f.Store, "game", 1) }

func (f *folder) load() (got sample, ok bool) {
	ok = f.file().Load(sample{Name: "default"}, func(s sample) error {
		if s.Level < 0 {
			return errors.New("negative level")
		}
		got = s
		return nil
	})
	return got, ok
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSteadyChangesAreWrittenWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "new")
		f := open(dir)
		defer f.Close()
		for level := 1; level <= 30; level++ {
			f.file().Save(sample{Level: level})
			time.Sleep(100 * time.Millisecond)
			synctest.Wait()
			if got, _ := open(dir).load(); level-got.Level > 5 {
				t.Fatalf("at level %d the file still holds level %d", level, got.Level)
			}
		}
	})
}

func TestMissingFieldsKeepTheirDefaults(t *testing.T) {
	f := open(t.TempDir())
	write(t, f.path("game"), `{"version":1,"data":{"Level":3}}`)
	if got, ok := f.load(); !ok || got != (sample{Level: 3, Name: "default"}) {
		t.Errorf("load = %+v, %v", got, ok)
	}
}

func TestClosedStoreWritesNoMore(t *testing.T) {
	f := open(t.TempDir())
	f.file().Save(sample{Level: 1})
	f.Close()
	f.file().Save(sample{Level: 2})
	f.Flush()
	if got, _ := f.load(); got.Level != 1 {
		t.Errorf("the level is %d, want 1", got.Level)
	}
}

func TestMissingFileIsNoProblem(t *testing.T) {
	f := open(t.TempDir())
	if _, ok := f.load(); ok || len(f.problems) > 0 {
		t.Errorf("load = %v, problems %v", ok, f.problems)
	}
}

func TestUnusableFilesAreKeptAside(t *testing.T) {
	f := open(t.TempDir())
	tests := []struct {
		name, content string
		newer         bool
	}{
		{"empty", "", false},
		{"truncated", `{"version":1,"data":{"Le`, false},
		{"no version", `{"data":{}}`, false},
		{"no data", `{"version":1}`, false},
		{"wrong type", `{"version":1,"data":[]}`, false},
		{"refused", `{"version":1,"data":{"Level":-1}}`, false},
		{"newer", `{"version":2,"data":[]}`, true},
	}
	for _, test := range tests {
		write(t, f.path("game"), test.content)
		if _, ok := f.load(); ok {
			t.Fatalf("%s: loaded", test.name)
		}
		f.file().Save(sample{})
		f.Flush()
	}
	// Checked at the end, as no later file may replace one kept earlier.
	for i, test := range tests {
		problem, ok := errors.AsType[*LoadError](f.problems[i])
		if !ok || errors.Is(problem, ErrNewer) != test.newer {
			t.Fatalf("%s: reported %v", test.name, f.problems[i])
		}
		if kept, err := os.ReadFile(problem.KeptAs); err != nil || string(kept) != test.content {
			t.Errorf("%s: kept %q, %v", test.name, kept, err)
		}
	}
}

func TestFailingDiskIsReportedOnceAndRetried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := filepath.Join(t.TempDir(), "blocked")
		write(t, dir, "a file where the folder should be")
		f := open(dir)
		defer f.Close()
		for level := range 3 {
			f.file().Save(sample{Level: level})
			f.Flush()
		}
		if len(f.problems) != 1 {
			t.Fatalf("problems = %v, want one", f.problems)
		}
		if err := os.Remove(dir); err != nil {
			t.Fatal(err)
		}
		time.Sleep(retryDelay)
		synctest.Wait()
		if got, _ := f.load(); got.Level != 2 {
			t.Errorf("after the retry the level is %d, want 2", got.Level)
		}
	})
}

func TestPassingFailureIsNotReported(t *testing.T) {
	for name, finish := range map[string]func(*folder){
		"running": func(f *folder) { f.Flush(); time.Sleep(firstRetryDelay) },
		"closing": func(f *folder) { f.Close() },
	} {
		synctest.Test(t, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "blocked")
			write(t, dir, "a file where the folder should be")
			f := open(dir)
			defer f.Close()
			time.AfterFunc(firstRetryDelay/2, func() { _ = os.Remove(dir) })
			f.file().Save(sample{Level: 4})
			finish(f)
			synctest.Wait()
			if got, _ := f.load(); got.Level != 4 || len(f.problems) > 0 {
				t.Errorf("%s: level %d, problems %v", name, got.Level, f.problems)
			}
		})
	}
}

func TestOnlyUnfinishedWritesAreRemoved(t *testing.T) {
	dir := t.TempDir()
	others := []string{
		".puzzlebox-NOTES",
		".puzzlebox-my-own-notes-about-puzzles",
		"game.json",
		"game.json1",
		"game.json20270102",
		"game.kept-1.json",
	}
	for _, name := range others {
		write(t, filepath.Join(dir, name), "{}")
	}
	if _, err := safefile.Stage(filepath.Join(dir, "game.json"), []byte("{")); err != nil {
		t.Fatal(err)
	}
	f := open(dir)
	f.file().Save(sample{})
	f.Close()
	entries, _ := os.ReadDir(dir)
	var left []string
	for _, e := range entries {
		left = append(left, e.Name())
	}
	if !slices.Equal(left, others) {
		t.Errorf("left %q, want %q", left, others)
	}
}

func TestEarlierVersionsAreMigrated(t *testing.T) {
	type first struct{ Stage string }
	fromFirst := From(1, func(old first, value *sample) (err error) {
		value.Level, err = strconv.Atoi(old.Stage)
		return err
	})
	for content, want := range map[string]int{ // 0 for a file that is kept aside
		`{"version":1,"data":{"Stage":"7"}}`:    7,
		`{"version":3,"data":{"Level":8}}`:      8,
		`{"version":1,"data":{"Stage":"many"}}`: 0,
		`{"version":1,"data":{"Stage":7}}`:      0,
		`{"version":2,"data":{"Level":8}}`:      0,
	} {
		f := open(t.TempDir())
		write(t, f.path("game"), content)
		var got sample
		ok := NewFile(f.Store, "game", 3, fromFirst).Load(sample{Name: "default"}, func(s sample) error {
			got = s
			return nil
		})
		if ok != (want > 0) || ok != (len(f.problems) == 0) || ok && got != (sample{want, "default"}) {
			t.Errorf("%s: loaded %+v, %v, with problems %v", content, got, ok, f.problems)
		}
		if now, _ := os.ReadFile(f.path("game")); ok && string(now) != content {
			t.Errorf("%s: loading changed the file to %s", content, now)
		}
	}
}

func TestTheLastOfSaveAndRemoveStands(t *testing.T) {
	f := open(t.TempDir())
	f.file().Remove()
	f.file().Save(sample{Level: 1})
	f.Flush()
	if _, ok := f.load(); !ok {
		t.Fatal("a save after a removal was lost")
	}
	f.file().Save(sample{Level: 2})
	for range 3 { // removing a missing file is no failure
		f.file().Remove()
		f.Flush()
	}
	if _, ok := f.load(); ok || len(f.problems) > 0 {
		t.Errorf("load = %v, problems %v", ok, f.problems)
	}
}

func TestAbandonDropsWhatIsPending(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t.TempDir())
		f.file().Save(sample{Level: 1})
		f.Flush()
		f.file().Save(sample{Level: 2})
		f.Abandon()
		f.file().Save(sample{Level: 3})
		time.Sleep(time.Minute)
		f.Close()
		if got, _ := f.load(); got.Level != 1 {
			t.Errorf("the level is %d, want 1", got.Level)
		}
	})
}
