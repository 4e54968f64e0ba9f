package kit_test

import (
	"image"
	"strings"
	"testing"

	"gioui.org/io/key"
	"gioui.org/layout"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func showArea(t *testing.T, field kit.Field, text string) (*uitest.App, *kit.TextArea) {
	t.Helper()
	area := new(kit.TextArea)
	field.Label, field.Lines = "List", 4
	app, _ := uitest.Show(
		t,
		uitest.Desktop,
		func(th *kit.Theme) layout.Widget { return kit.Narrow(200, field.Area(th, area)) },
	)
	app.Fill("List", text)
	return app, area
}

func TestKeysEditATextArea(t *testing.T) {
	plain := func(name key.Name) activity.Shortcut { return activity.Shortcut{Name: name} }
	with := func(m key.Modifiers, name key.Name) activity.Shortcut {
		return activity.Shortcut{Name: name, Modifiers: m}
	}
	left, up := plain(key.NameLeftArrow), plain(key.NameUpArrow)
	for _, test := range []struct {
		keys []activity.Shortcut
		want string // after typing "|"
	}{
		{nil, "red hen\nox\nred cafe\u0301|"},
		{[]activity.Shortcut{left}, "red hen\nox\nred caf|e\u0301"},
		{[]activity.Shortcut{plain(key.NameDeleteBackward), plain(key.NameReturn)}, "red hen\nox\nred caf\n|"},
		{[]activity.Shortcut{up}, "red hen\nox|\nred cafe\u0301"},
		{[]activity.Shortcut{up, up}, "red hen|\nox\nred cafe\u0301"},
		{[]activity.Shortcut{plain(key.NameHome), plain(key.NameDeleteForward)}, "red hen\nox\n|ed cafe\u0301"},
		{[]activity.Shortcut{activity.Ctrl(key.NameHome), plain(key.NameEnd)}, "red hen|\nox\nred cafe\u0301"},
		{[]activity.Shortcut{with(key.ModShortcutAlt, key.NameDeleteBackward)}, "red hen\nox\nred |"},
		{[]activity.Shortcut{with(key.ModShift, key.NameUpArrow)}, "red hen\nox|"},
		{[]activity.Shortcut{with(key.ModShift, key.NameHome), left}, "red hen\nox\n|red cafe\u0301"},
		{[]activity.Shortcut{with(key.ModShift, key.NameHome), activity.Ctrl("X"), up, activity.Ctrl("V")}, "red hen\nred cafe\u0301|ox\n"},
		{[]activity.Shortcut{activity.Ctrl("A"), plain(key.NameDeleteForward), activity.Ctrl("Z")}, "red hen\nox\nred cafe\u0301|"},
		{[]activity.Shortcut{plain(key.NameReturn), activity.Ctrl("Z"), activity.Ctrl("Z"), activity.Ctrl("Y")}, "red hen\nox\nred cafe\u0301|"},
	} {
		var changed string
		app, area := showArea(
			t,
			kit.Field{OnChange: func(text string) { changed = text }},
			"red hen\r\nox\nred cafe\u0301",
		)
		for _, shortcut := range test.keys {
			app.Shortcut(shortcut)
			app.Frames(2)
		}
		app.Type("|")
		if area.Text() != test.want || changed != test.want {
			t.Errorf("%v left %q, and reported %q", test.keys, area.Text(), changed)
		}
	}
}

func TestLettersInTheFrameOfAnEnterGoAfterIt(t *testing.T) {
	app, area := showArea(t, kit.Field{}, "a")
	typed := func(at int, text string) key.EditEvent {
		return key.EditEvent{Range: key.Range{Start: at, End: at}, Text: text}
	}
	app.Send(
		key.Event{Name: key.NameReturn, State: key.Press},
		typed(1, "b"),
		key.SelectionEvent{Start: 2, End: 2},
		typed(2, "c"),
	)
	if area.Text() != "a\nbc" {
		t.Errorf("%q", area.Text())
	}
}

func TestThePointerSelectsInWrappedAndScrolledText(t *testing.T) {
	app, area := showArea(t, kit.Field{}, strings.Repeat("hippopotamus,", 40)+"\nlast")
	box := app.Find("List").Bounds
	app.Tap(box.Max.Sub(image.Pt(30, 12)))
	app.Type("|")
	app.Scroll(box.Min.Add(image.Pt(50, 20)), -10_000)
	app.Drag(box.Min.Add(image.Pt(2, 12)), box.Min.Add(image.Pt(2, 32)))
	app.Type("<")
	if want := "<" + strings.Repeat("hippopotamus,", 39) + "\nlast|"; area.Text() != want {
		t.Errorf("%q", area.Text())
	}
	area.Show(2, "as")
	app.Frames(2)
	app.Type("if")
	if !strings.HasSuffix(area.Text(), "\nlift|") {
		t.Errorf("%q", area.Text())
	}
}

func TestATextAreaKeepsToItsLimit(t *testing.T) {
	for name, enter := range entries {
		app, area := showArea(t, kit.Field{Limit: 5}, "añb")
		enter(app, "xyz")
		app.Frame()
		app.Expect("Too long: up to 5 characters")
		app.Type("c")
		var overflow string
		other, _ := showArea(t, kit.Field{Limit: 5, OnOverflow: func(text string) { overflow = text }}, "añb")
		enter(other, "xyz")
		if area.Text() != "añbc" || overflow != "añbxyz" {
			t.Errorf("%s: it holds %q, and passed on %q", name, area.Text(), overflow)
		}
	}
}
