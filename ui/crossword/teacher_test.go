package crossword

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle"
	"puzzlebox/ui/uitest"
)

// teacher uses Crosswords, in an app that has Crozzle too.
type teacher struct {
	*uitest.App
	tb     testing.TB
	screen *screen
}

func begin(tb testing.TB, display uitest.Display) *teacher {
	tb.Helper()
	u, game := &teacher{tb: tb}, Game()
	create := game.New
	game.New = func(env *activity.Env) activity.Activity {
		env.SearchTime = func(time.Duration) time.Duration { return time.Nanosecond }
		u.screen, _ = create(env).(*screen)
		return u.screen
	}
	u.App = uitest.Start(tb, display, game, crozzle.Game())
	u.Click(name)
	u.rest()
	return u
}

func onBothLayouts(t *testing.T, test func(*teacher)) {
	t.Helper()
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		t.Run(display.Name, func(t *testing.T) { test(begin(t, display)) })
	}
}

// rest waits until the pages are up to date.
func (u *teacher) rest() {
	u.Settle()
	u.Advance(2 * typingPause)
	u.Settle()
}

func (u *teacher) paste(text string) {
	u.Clipboard = text
	u.Shortcut(activity.Ctrl("V"))
	u.rest()
}

// tab shows a part of the editor, unless the window is wide enough to show it always.
func (u *teacher) tab(label string) {
	if _, found := u.Lookup(label); found {
		u.Click(label)
		u.Settle()
	}
}

func (u *teacher) crossword() crossword.Crossword { return u.screen.editor.item.Crossword() }

// expectRows compares the table with rows of the form "answer=clue", of which an unused one begins with a dash.
func (u *teacher) expectRows(want ...string) {
	u.tb.Helper()
	var got []string
	for _, row := range u.crossword().Rows {
		got = append(got, map[bool]string{true: "-"}[row.Unused]+strings.TrimSuffix(row.Answer+"="+row.Clue, "="))
	}
	if !slices.Equal(got, want) {
		u.tb.Fatalf("the table has %q, want %q", got, want)
	}
}

// save saves through the command for a PDF, in the format that the name asks for, and returns the file.
func (u *teacher) save(name string) string {
	u.tb.Helper()
	path := filepath.Join(u.tb.TempDir(), name)
	u.Files.Choose(path)
	u.Shortcut(activity.Ctrl("S"))
	u.Settle()
	return u.read(path)
}

func (u *teacher) read(path string) string {
	u.tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		u.tb.Fatalf("%v; the screen shows %q", err, u.Labels())
	}
	return string(data)
}

func (u *teacher) open(name, content string) (path string) {
	u.tb.Helper()
	path = filepath.Join(u.tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.tb.Fatal(err)
	}
	u.Files.Choose(path)
	u.Shortcut(activity.Ctrl("O"))
	u.rest()
	return path
}

// longList returns n made-up answers with clues, under a header.
func longList(n int) string {
	list := []string{"Answer,Clue"}
	for i, word := range crozzletest.Full(crozzletest.Size{Rows: 5, Columns: 5, Words: n}).Words.All() {
		list = append(list, fmt.Sprintf("%s,This is the clue for row %d of the list", strings.ToLower(word), i+1))
	}
	return strings.Join(list, "\n")
}
