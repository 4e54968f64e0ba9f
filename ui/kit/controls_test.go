package kit_test

import (
	"fmt"
	"strings"
	"testing"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestFormWorksByPointerAndByKeys(t *testing.T) {
	var (
		clicks        kit.Clicks
		checked       bool
		chosen, value int
	)
	form := func(th *kit.Theme) layout.Widget {
		box := kit.Checkbox{Label: "Cascade", Checked: checked, OnChange: func(on bool) { checked = on }}
		choice := kit.Choice{Options: []string{"One", "Two"}, Chosen: chosen, OnChange: func(i int) { chosen = i }}
		stepper := kit.Stepper{Label: "Width", Value: value, Max: 3, Step: 2, OnChange: func(v int) { value = v }}
		return kit.Column(kit.SpaceS, box.Widget(th, &clicks), choice.Widget(th, &clicks), stepper.Widget(th, &clicks))
	}
	app, _ := uitest.Show(t, uitest.Phone, form)
	for _, label := range []string{"Cascade", "Two", "Increase Width", "Increase Width", "Increase Width"} {
		app.Click(label)
	}
	if !checked || chosen != 1 || value != 3 {
		t.Fatalf("checked %v, chosen %d, value %d", checked, chosen, value)
	}
	app.Audit("form")

	backwards := activity.Shortcut{Name: key.NameTab, Modifiers: key.ModShift}
	app.Shortcut(backwards)
	app.Shortcut(backwards)
	app.Press(key.NameSpace)
	if value != 1 {
		t.Errorf("value = %d after decreasing it by keys", value)
	}
}

func TestEnterInADialogsFieldPressesThePrimaryButton(t *testing.T) {
	app, env := uitest.Show(t, uitest.Desktop, uitest.Blank)
	var editor widget.Editor
	var entered string
	env.Show(&kit.Dialog{
		Focus: &editor, Body: kit.Field{Label: "Name"}.Widget(env.Theme, &editor),
		Actions: []kit.Action{{Label: "Cancel"}, {
			Label: "OK", Emphasis: kit.Primary,
			Disabled: func() bool { return editor.Len() == 0 }, Run: func() { entered = editor.Text() },
		}},
	})
	app.Frames(3)
	app.Press(key.NameReturn)
	app.Type("Ada")
	app.Press(key.NameReturn)
	if entered != "Ada" || env.Dialog() != nil {
		t.Errorf("entered %q, dialog %v", entered, env.Dialog())
	}
}

func TestPickListKeepsItsChoiceInView(t *testing.T) {
	var list kit.PickList
	chosen := -1
	app, _ := uitest.Show(t, uitest.Desktop, func(th *kit.Theme) layout.Widget {
		return func(gtx kit.Context) kit.Dimensions {
			return list.Layout(gtx, th, kit.Picks{
				Count: 100_000, Chosen: chosen, OnChoose: func(i int) { chosen = i },
				Row: func(i int) (string, layout.Widget) { return fmt.Sprint("Row ", i), th.Body("…").Layout },
			})
		}
	})
	app.Click("Row 3")
	app.Shortcut(activity.Shortcut{Name: key.NameTab, Modifiers: key.ModShift})
	steps := []struct {
		name        key.Name
		times, want int
	}{{key.NameDownArrow, 30, 33}, {key.NameEnd, 1, 99_999}, {key.NameUpArrow, 30, 99_969}, {key.NameHome, 1, 0}}
	for _, step := range steps {
		for range step.times {
			app.Press(step.name)
		}
		if row, ok := app.Lookup(fmt.Sprint("Row ", step.want)); !ok || !row.Selected || row.Visible != row.Bounds {
			t.Fatalf("after %s: chosen %d, and row %d is %+v", step.name, chosen, step.want, row.SemanticDesc)
		}
	}
}

func TestFittedTextShrinksToItsLinesButStaysReadable(t *testing.T) {
	height := func(content string) int {
		title := func(th *kit.Theme) layout.Widget { return kit.Fitted(th.Title(content), 1) }
		app, _ := uitest.Show(t, uitest.Phone, title)
		return app.Find(content).Bounds.Dy()
	}
	short, long := height("A title"), height("A title that is a little too long for a phone")
	endless := height(strings.Repeat("word ", 500))
	if short <= long || long <= endless || endless < 12 {
		t.Errorf("the heights are %d, %d and %d", short, long, endless)
	}
}

func TestSteppersWithAsManyDigitsLineUp(t *testing.T) {
	var clicks kit.Clicks
	app, _ := uitest.Show(t, uitest.Desktop, func(th *kit.Theme) layout.Widget {
		return kit.Column(0,
			kit.Stepper{Label: "A", Max: 400}.Widget(th, &clicks),
			kit.Stepper{Label: "B", Max: 111}.Widget(th, &clicks))
	})
	if a, b := app.Find("Decrease A").Bounds, app.Find("Decrease B").Bounds; a.Min.X != b.Min.X {
		t.Errorf("the buttons are at %v and %v", a, b)
	}
}
