package ui_test

import (
	"testing"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

// A game's commands come first in the list, so one that took a key of the shell's would silence it.
func TestNoKeyHasTwoUses(t *testing.T) {
	app := uitest.Start(t, uitest.Desktop, games.All()...)
	checkKeys(t, app)
	for _, game := range games.All() {
		app.Shell.ShowGame(game.ID)
		checkKeys(t, app)
		app.Shell.ShowDaily(game.ID, app.Shell.Env().Today())
		app.Await("the daily puzzle", func() bool { return app.Shell.AllCommands()[0].Run != nil })
		checkKeys(t, app)
	}
	app.Shell.ShowGame("crozzle")
	app.Frame()
	app.Menu(activity.FileMenu, "New Crozzle…")
	checkKeys(t, app)
}

func checkKeys(t *testing.T, app *uitest.App) {
	t.Helper()
	app.Frame()
	uses := map[activity.Shortcut]string{
		activity.Key(key.NameF10):    "the menus",
		activity.Key(key.NameTab):    "the focus",
		activity.Key(key.NameEscape): "going back",
	}
	commands := app.Shell.AllCommands()
	for _, c := range commands {
		if c.Menu != "" {
			uses[activity.Alt(key.Name(c.Menu[:1]))] = "the " + string(c.Menu) + " menu"
		}
	}
	for _, c := range commands {
		for _, shortcut := range c.Keys {
			if other, taken := uses[shortcut]; taken {
				t.Errorf("%s: %v is for both %s and %s", app.Shell.Window().Title, shortcut, other, c.Label)
			}
			uses[shortcut] = c.Label
		}
	}
}
