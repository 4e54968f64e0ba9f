package games_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

// sampleSaves returns a folder with the first version's sample of every file that the shell and the games store.
func sampleSaves(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	ofGames, _ := filepath.Glob("../*/testdata/v1/*.json")
	others := []string{"../testdata/v1/settings.json", "../../crozzle/crossword/testdata/v1/crozzle-worksheet.json"}
	for _, sample := range append(ofGames, others...) {
		content, err := os.ReadFile(sample)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, filepath.Base(sample)), content, 0o600)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return dir
}

// FuzzSaves changes one stored file. Whether or not it is accepted, its game must still be usable.
func FuzzSaves(f *testing.F) {
	// Playing the samples adds today's formats, the gallery and the daily puzzles.
	samples, played := sampleSaves(f), sampleSaves(f)
	app := uitest.StartIn(f, played, uitest.Desktop, games.All()...)
	use(app, games.All())
	app.Shell.Close()
	// The sample's opens at the user's own crozzle, which no other step would show.
	if err := os.Rename(filepath.Join(samples, "crozzle.json"), filepath.Join(played, "crozzle.json")); err != nil {
		f.Fatal(err)
	}
	names, _ := fs.Glob(os.DirFS(played), "*.json")
	dailies, _ := fs.Glob(os.DirFS(played), "daily/*.json")
	crosswords, _ := fs.Glob(os.DirFS(played), "crosswords/*.json")
	names = slices.Concat(names, dailies, crosswords)
	wanted := []string{"gallery.json"}
	for _, game := range app.Shell.Env().Dailies.Games {
		wanted = append(wanted, "daily/2030-01-01-"+game.ID+".json")
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			f.Fatalf("%s is not among the saves: %v", name, names)
		}
	}
	// Thumbnails are written in the background, and every worker must number the files alike.
	names = slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "-small.json") })
	for i, name := range names {
		old, err := os.ReadFile(filepath.Join(samples, name))
		if err == nil {
			f.Add(uint8(i), old)
		}
		content, err := os.ReadFile(filepath.Join(played, name))
		if err != nil {
			f.Fatal(err)
		}
		if !bytes.Equal(content, old) {
			f.Add(uint8(i), content)
		}
	}
	f.Fuzz(func(t *testing.T, file uint8, content []byte) {
		name := names[int(file)%len(names)]
		use(startWith(t, played, name, content), readersOf(name))
	})
}

// readersOf returns the game that a file is named after, or else all of them.
func readersOf(file string) []activity.Game {
	for _, game := range games.All() {
		if strings.Contains(file, game.ID) {
			return []activity.Game{game}
		}
	}
	return games.All()
}

// use opens every screen of some games that reads a stored file.
func use(app *uitest.App, some []activity.Game) {
	arrive := func() {
		app.Frames(2)
		for app.Shows("could not be loaded") {
			app.Click("OK")
		}
	}
	app.Shell.ShowHome()
	arrive()
	for _, game := range some {
		enter := func() {
			if game.ID == "crozzle" {
				app.Settle() // its screens open in the background
			}
			arrive()
		}
		app.Shell.ShowGame(game.ID)
		enter()
		app.Press("←", "↑")
		app.Shortcut(activity.Ctrl("Z"))
		switch game.ID {
		case "picture":
			app.Shortcut(activity.Ctrl("O")) // the gallery
		case "crozzle":
			app.Shell.Env().CloseScreenDialogs()
			arrive()
			app.Shortcut(activity.Ctrl("L"))
			arrive()
			app.Click("On the Farm")
			arrive()
		}
		app.Shell.Env().CloseScreenDialogs()
		app.Shortcut(activity.Ctrl("N"))

		if move, hasDaily := makeAMove[game.ID]; hasDaily {
			app.Shell.ShowDaily(game.ID, daily.On(app.Now))
			enter()
			move(app)
		}
	}
}

// makeAMove holds, by game, enough play to save a daily puzzle.
var makeAMove = map[string]func(*uitest.App){
	"corners": func(app *uitest.App) { app.Press("→", key.NameSpace, "→", "↓", key.NameSpace) },
	"twins":   func(app *uitest.App) { app.Press("←", "→") },
	"picture": func(app *uitest.App) { app.Press("←", "→") },
	"tetrix": func(app *uitest.App) {
		app.Press(key.NameReturn)
		app.Advance(3 * time.Second) // the countdown
		app.Press(key.NameSpace)
	},
	"crozzle": func(app *uitest.App) {
		app.Press(key.NameHome)
		app.Type("e")
	},
}
