package setup_test

import (
	"strings"
	"testing"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/uitest"
)

func show(t *testing.T, display uitest.Display) (*uitest.App, *activity.Env, *setup.Request) {
	t.Helper()
	app, env := uitest.Show(t, display, uitest.Blank)
	var request setup.Request
	setup.NewForm(env, func(r setup.Request) { request = r }).Show()
	app.Settle()
	return app, env, &request
}

func TestTypedAndPastedWordsAddUp(t *testing.T) {
	app, env, request := show(t, uitest.Desktop)
	app.Type("cat, ice cream")
	app.Press(key.NameReturn)
	app.Type("R2D2")
	app.Expect("2 words: CAT, ICECREAM", "A square can't hold a digit")
	for _, text := range []string{"hen\nowl", "Farm:\ncow - It moos\npig - It oinks"} {
		app.Clipboard = text
		app.Shortcut(activity.Ctrl("V"))
		app.Settle()
	}
	app.Expect("2 answers with clues", "6 words")
	app.Audit("new-crozzle")
	app.Click("By Hand")
	got := strings.Join(request.Puzzle.Words.All(), " ")
	if got != "CAT ICECREAM HEN OWL COW PIG" || request.Title != "Farm" {
		t.Errorf("%q has %s", request.Title, got)
	}

	// A form that starts from that crozzle gives the same words and clues.
	var second setup.Request
	form := setup.NewForm(env, func(r setup.Request) { second = r })
	form.Fill(request.Title, request.Puzzle)
	form.Show()
	app.Settle()
	app.Click("By Hand")
	if got := second.Puzzle.Drafts.WordList; got != request.Puzzle.Drafts.WordList ||
		!strings.Contains(got, "It moos") {
		t.Error(got)
	}
}

func TestADoubtfulListIsAskedAbout(t *testing.T) {
	app, _, _ := show(t, uitest.Phone)
	app.Clipboard = "cat,chat\ndog,chien"
	app.Click("Paste")
	app.Settle()
	app.Click("Every cell is an answer")
	app.Click("Use List")
	app.Expect("4 words")
	app.Audit("new-crozzle")
	app.Click("Read It Another Way")
	app.Click("Clues in Column 1")
	app.Click("Use List")
	app.Click("Edit")
	app.Expect("2 words: CHAT, CHIEN")
}
