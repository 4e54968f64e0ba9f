package kit_test

import (
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// entries are the ways in which much text gets into a field at once.
var entries = map[string]func(app *uitest.App, text string){
	"pasted": func(app *uitest.App, text string) {
		app.Clipboard = text
		app.Shortcut(activity.Ctrl("V"))
		app.Frames(3)
	},
	"from a soft keyboard": (*uitest.App).Type,
}

// showField shows a field that holds "añb", with the caret before the "b".
func showField(t *testing.T, field kit.Field) (*uitest.App, *widget.Editor) {
	t.Helper()
	editor := new(widget.Editor)
	field.Label, field.Limit = "Name", 5
	app, _ := uitest.Show(t, uitest.Desktop, func(th *kit.Theme) layout.Widget { return field.Widget(th, editor) })
	app.Fill("Name", "añb")
	app.Press(key.NameLeftArrow)
	return app, editor
}

func TestAFieldRefusesTooMuchAndKeepsWhatItHad(t *testing.T) {
	const problem = "Too long: up to 5 characters"
	for name, enter := range entries {
		t.Run(name, func(t *testing.T) {
			app, editor := showField(t, kit.Field{})
			for _, text := range []string{"xyz", strings.Repeat("word ", 200_000)} {
				enter(app, text)
				app.Expect(problem)
				if editor.Text() != "añb" {
					t.Fatalf("the field holds %.20q", editor.Text())
				}
			}
			editor.SetCaret(2, 2)
			app.Frame()
			if enter(app, "éé"); editor.Text() != "añééb" || app.Shows(problem) {
				t.Errorf("the field holds %q, and the screen shows %q", editor.Text(), app.Labels())
			}
		})
	}
}

func TestPasteWorksAfterTheClipboardGaveNoAnswer(t *testing.T) {
	app, editor := showField(t, kit.Field{})
	entries["pasted"](app, "")
	app.Advance(1500 * time.Millisecond)
	app.Expect(activity.NothingPasted)
	if entries["pasted"](app, "x"); editor.Text() != "añxb" || app.Shows(activity.NothingPasted) {
		t.Errorf("the field holds %q, and the screen shows %q", editor.Text(), app.Labels())
	}
}
