package uitest

import (
	"testing"

	"gioui.org/layout"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// widgetScreen is an activity that shows one widget.
type widgetScreen struct{ widget layout.Widget }

func (widgetScreen) Title() string                           { return "Screen" }
func (widgetScreen) Update(kit.Context) []activity.Event     { return nil }
func (widgetScreen) Commands() []activity.Command            { return nil }
func (widgetScreen) Summary() activity.Summary               { return activity.Summary{} }
func (widgetScreen) Preview(kit.Context) kit.Dimensions      { return kit.Dimensions{} }
func (s widgetScreen) Layout(gtx kit.Context) kit.Dimensions { return s.widget(kit.Loose(gtx)) }

// Show runs the shell with one screen, which holds just the given content.
func Show(t *testing.T, display Display, content func(*kit.Theme) layout.Widget) (*App, *activity.Env) {
	t.Helper()
	open := func(env *activity.Env) activity.Activity {
		return widgetScreen{func(gtx kit.Context) kit.Dimensions { return content(env.Theme)(gtx) }}
	}
	app := Start(t, display, activity.Game{ID: "screen", Name: "Screen", New: open})
	return app, app.Shell.Env()
}

// Blank is content for a test that needs none.
func Blank(th *kit.Theme) layout.Widget { return th.Divider }
