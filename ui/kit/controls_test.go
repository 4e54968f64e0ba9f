package kit_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/widget"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// screen is an activity that shows one widget.
type screen struct{ widget layout.Widget }

func (screen) Title() string                           { return "Screen" }
func (screen) Commands() []activity.Command            { return nil }
func (screen) Summary() activity.Summary               { return activity.Summary{} }
func (screen) Preview(kit.Context) kit.Dimensions      { return kit.Dimensions{} }
func (s screen) Layout(gtx kit.Context) kit.Dimensions { return s.widget(kit.Loose(gtx)) }

func show(t *testing.T, display uitest.Display, content func(*kit.Theme) layout.Widget) (*uitest.App, *activity.Env) {
	t.Helper()
	app := uitest.Start(t, display, activity.Game{ID: "screen", Name: "Screen", New: func(env *activity.Env) activity.Activity {
		return screen{func(gtx kit.Context) kit.Dimensions { return content(env.Theme)(gtx) }}
	}})
	return app, app.Shell.Env()
}

func blank(th *kit.Theme) layout.Widget { return th.Divider }

func TestFormWorksByPointerAndByKeys(t *testing.T) {
	var (
		clicks        kit.Clicks
		checked       bool
		chosen, value int
	)
	form := func(th *kit.Theme) layout.Widget {
		return kit.Column(kit.SpaceS,
			kit.Checkbox{Label: "Cascade", Checked: checked, OnChange: func(on bool) { checked = on }}.Widget(th, &clicks),
			kit.Choice{Options: []string{"One", "Two"}, Chosen: chosen, OnChange: func(i int) { chosen = i }}.Widget(th, &clicks),
			kit.Stepper{Label: "Width", Value: value, Max: 3, Step: 2, OnChange: func(v int) { value = v }}.Widget(th, &clicks))
	}
	app, _ := show(t, uitest.Phone, form)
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
	app, env := show(t, uitest.Desktop, blank)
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
	app, _ := show(t, uitest.Desktop, func(th *kit.Theme) layout.Widget {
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

func TestJobDeliversOnlyItsLatestWork(t *testing.T) {
	app, env := show(t, uitest.Desktop, blank)
	var job activity.Job[int]
	var results []int
	for n := 1; n <= 3; n++ {
		job.Start(env, func(ctx context.Context, report func(int)) (int, error) {
			report(-n)
			<-ctx.Done()
			return n, nil
		}, func(result int, _ error) { results = append(results, result) })
	}
	app.Await("progress", func() bool { progress, _ := job.Progress(); return progress == -3 })
	job.Stop()
	app.Settle()
	if len(results) != 1 || results[0] != 3 || job.Running() {
		t.Errorf("results %v, running %v", results, job.Running())
	}
}

func TestFilesArePickedWithAndWithoutPaths(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app, env := show(t, display, blank)
		path := filepath.Join(t.TempDir(), "note.txt")
		app.Files.Choose(path, path)
		var failure error
		env.PickTarget("new.txt", activity.Filter{}, func(target activity.Target) { failure = target.Write([]byte("kept")) })
		app.Settle()
		var got string
		env.PickSource(activity.Filter{}, func(source activity.Source) {
			file, err := source.Open()
			if err != nil {
				t.Fatal(err)
			}
			content, err := io.ReadAll(file)
			got, failure = source.Name+": "+string(content), errors.Join(failure, err, file.Close())
		})
		app.Settle()
		env.PickSource(activity.Filter{}, func(activity.Source) { t.Error("a cancelled dialog gave a file") })
		app.Settle()
		if got != "note.txt: kept" || failure != nil || env.Dialog() != nil {
			t.Errorf("%s: read %q, %v, with %q showing", display.Name, got, failure, app.Labels())
		}
	}
}

func TestClipboardGoesBothWays(t *testing.T) {
	app, env := show(t, uitest.Desktop, blank)
	env.Copy("an ID")
	app.Frame()
	var pasted string
	env.Paste(func(text string) { pasted = text })
	app.Frames(3)
	if pasted != "an ID" {
		t.Errorf("pasted %q", pasted)
	}
}

func TestAuditFindsEachKindOfFault(t *testing.T) {
	var clicks kit.Clicks
	at := func(r image.Rectangle, w layout.Widget) layout.Widget {
		return func(gtx kit.Context) kit.Dimensions { kit.Place(gtx, r, w); return kit.Dimensions{} }
	}
	tests := map[string]func(*kit.Theme) layout.Widget{
		"Cut at": func(th *kit.Theme) layout.Widget {
			return func(gtx kit.Context) kit.Dimensions {
				defer clip.Rect{Max: image.Pt(100, 8)}.Push(gtx.Ops).Pop()
				kit.BoardCell.Add(gtx.Ops)
				return th.Body("Cut").Layout(gtx)
			}
		},
		"out of reach": func(th *kit.Theme) layout.Widget { return at(image.Rect(0, 900, 100, 950), th.Body("Low").Layout) },
		"overlaps": func(th *kit.Theme) layout.Widget {
			return kit.Column(0, at(image.Rect(0, 0, 100, 20), th.Body("Under").Layout), th.Body("Over").Layout)
		},
		"too small for a finger": func(th *kit.Theme) layout.Widget {
			return at(image.Rect(0, 0, 90, 30), kit.Button{Label: "OK"}.Widget(th, &clicks))
		},
	}
	for want, content := range tests {
		app, _ := show(t, uitest.Phone, content)
		if faults := app.Faults(); len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("faults = %q, want one with %q", faults, want)
		}
	}
}

func TestSteppersWithAsManyDigitsLineUp(t *testing.T) {
	var clicks kit.Clicks
	app, _ := show(t, uitest.Desktop, func(th *kit.Theme) layout.Widget {
		return kit.Column(0, kit.Stepper{Label: "A", Max: 400}.Widget(th, &clicks), kit.Stepper{Label: "B", Max: 111}.Widget(th, &clicks))
	})
	if a, b := app.Find("Decrease A").Bounds, app.Find("Decrease B").Bounds; a.Min.X != b.Min.X {
		t.Errorf("the buttons are at %v and %v", a, b)
	}
}
