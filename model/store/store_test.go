package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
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

func TestOpenRemovesOnlyUnfinishedWrites(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"game.json", "game.json123456", "game.kept-1.json"} {
		write(t, filepath.Join(dir, name), "{}")
	}
	open(dir)
	if left, _ := os.ReadDir(dir); len(left) != 2 || left[0].Name() != "game.json" || left[1].Name() != "game.kept-1.json" {
		t.Errorf("left %v", left)
	}
}
