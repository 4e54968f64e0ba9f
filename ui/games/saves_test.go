package games_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

// sampleSaves returns a folder with the sample of every file that the shell and the games store.
func sampleSaves(tb testing.TB) (dir string, names []string) {
	tb.Helper()
	dir = tb.TempDir()
	ofGames, _ := filepath.Glob("../*/testdata/v1/*.json")
	for _, sample := range append(ofGames, "../testdata/v1/settings.json") {
		content, err := os.ReadFile(sample)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, filepath.Base(sample)), content, 0o600)
		}
		if err != nil {
			tb.Fatal(err)
		}
		names = append(names, filepath.Base(sample))
	}
	return dir, slices.Compact(slices.Sorted(slices.Values(names)))
}

// FuzzSaves changes one stored file. Whether or not it is accepted, every game must still be usable.
func FuzzSaves(f *testing.F) {
	dir, names := sampleSaves(f)
	for i, name := range names {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), content)
	}
	f.Fuzz(func(t *testing.T, file uint8, content []byte) {
		useEveryGame(startWith(t, dir, names[int(file)%len(names)], content))
	})
}

func useEveryGame(app *uitest.App) {
	app.Shell.Env().GoHome()
	app.Frames(2)
	for _, game := range games.All() {
		app.Shell.ShowGame(game.ID)
		app.Frames(2)
		for app.Shows("could not be loaded") {
			app.Click("OK")
		}
		app.Press("←", "↑")
		app.Shortcut(activity.Ctrl("Z"))
		app.Shortcut(activity.Ctrl("N"))
	}
}
