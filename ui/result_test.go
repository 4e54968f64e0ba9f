package ui_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// race is a counter that ends at 2, and has a first card.
type race struct {
	counter
	easy bool
}

func (r *race) Layout(gtx kit.Context) kit.Dimensions {
	r.room = gtx.Constraints.Max
	return kit.Dimensions{Size: r.room}
}

func (r *race) Intro() activity.Intro {
	return activity.Intro{Picture: r.Preview, Text: "Count to two.", StartEasy: func() { r.easy = true }}
}

func (r *race) Result() (activity.Result, bool) {
	return activity.Result{
		Headline: "Counted to two", Remark: "A new best!", Won: true,
		Figures: []kit.Figure{{Name: "Counts", Value: "2"}, {Name: "Slips", Value: "0"}, {Name: "Par"}},
		Next:    activity.NewGameCommand(func() { r.count = 0 }),
	}, r.count >= 2
}

// startRace starts at Home, with a race that has been counted so far.
func startRace(t *testing.T, display uitest.Display, count int) (*uitest.App, *race) {
	t.Helper()
	r := new(race)
	open := func(env *activity.Env) activity.Activity {
		*r = race{counter: counter{env: env, step: 1, count: count}}
		return r
	}
	other := activity.Game{
		ID:        "tool",
		Name:      "Tool",
		HelpTitle: "How to Use It",
		New: func(env *activity.Env) activity.Activity {
			return &counter{env: env}
		},
	}
	return uitest.Start(t, display, activity.Game{ID: "race", Name: "Race", New: open}, other), r
}

var firstVisit = uitest.Display{Width: 1000, Height: 720, FirstVisit: true}

func TestAnyKeyOrClickGoesPastTheFirstCardWhichIsShownOnce(t *testing.T) {
	for name, act := range map[string]func(*uitest.App){
		"Play":             func(app *uitest.App) { app.Click("Play") },
		"Start Easy":       func(app *uitest.App) { app.Click("Start Easy") },
		"Tab and Enter":    func(app *uitest.App) { app.Press(key.NameShift, key.NameTab, key.NameReturn) },
		"Enter":            func(app *uitest.App) { app.Press(key.NameReturn) },
		"Esc":              func(app *uitest.App) { app.Press(key.NameEscape) },
		"an arrow":         func(app *uitest.App) { app.Press(key.NameDownArrow) },
		"a letter":         func(app *uitest.App) { app.Press("Q") },
		"a click on it":    func(app *uitest.App) { app.Click("Count to two.") },
		"a click far away": func(app *uitest.App) { app.Tap(image.Pt(5, 700)) },
	} {
		app, r := startRace(t, firstVisit, 0)
		card := app.Find("Race").Centre()
		app.Tap(card)
		app.Tap(card) // the second half of a double click
		app.Advance(time.Second)
		app.Expect("How to Play Race", "Count to two.")
		act(app)
		if wantEasy := name == "Start Easy" ||
			name == "Tab and Enter"; app.Shows("Count to two.") ||
			r.easy != wantEasy {
			t.Errorf("after %s, easy is %t and the screen shows %q", name, r.easy, app.Labels())
		}
		if app.Restart(); app.Shows("Count to two.") {
			t.Errorf("after %s the card is shown again", name)
		}
	}
}

func TestTheFirstCardIsNotShownToAPlayerOrOverAFile(t *testing.T) {
	app, _ := startRace(t, firstVisit, 1)
	if app.Click("Race"); app.Shows("Count to two.") {
		t.Error("it is shown to someone with a game under way")
	}
	app.Press(key.NameF1)
	app.Expect("Count to two.")

	app, _ = startRace(t, firstVisit, 0)
	app.Shell.OpenFile("race.txt")
	if app.Frame(); app.Shows("Count to two.") {
		t.Error("it is shown over a file")
	}
}

func TestAnActivityThatIsNoGameNamesItsOwnHelp(t *testing.T) {
	app, _ := startRace(t, uitest.Desktop, 0)
	app.Click("Tool")
	if app.Menu(activity.HelpMenu, "How to Use It"); !app.Shows("How to Use It") || app.Shows("How to Play") {
		t.Errorf("the help shows %q", app.Labels())
	}
}

func TestTheResultLeavesTheGameInViewAndLeadsOn(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone, uitest.Landscape} {
		app, r := startRace(t, display, 0)
		app.Click("Race")
		whole := r.room
		app.Press("C", "C")
		app.Expect("Counted to two", "A new best!", "Counts")
		if app.Shows("Slips") || app.Shows("Par") {
			t.Errorf("a figure with no value is shown: %q", app.Labels())
		}
		game := image.Rectangle{Max: r.room}.Add(image.Pt(0, app.Size().Y-whole.Y))
		if headline := app.Find("Counted to two").Bounds; headline.Overlaps(game) || r.room.Y < whole.Y/2 {
			t.Errorf("on a %s the game has %v, and the result is at %v", display.Name, game, headline)
		}
		app.Audit("result")
		if app.Press(key.NameReturn); r.count != 0 || r.room != whole {
			t.Errorf("after Enter the count is %d, in a room of %v", r.count, r.room)
		}
		app.Press("C", "C")
		app.Click("Home")
		expectTitle(t, app, "Puzzlebox")
	}
}

func TestAMenuWithNothingInItIsAbsent(t *testing.T) {
	app, _ := uitest.Show(t, uitest.Desktop, uitest.Blank)
	if got := app.Labels(); !slices.Equal(got, []string{"File", "View", "Help", "Home"}) {
		t.Errorf("a screen with no commands has %q", got)
	}
}

func TestTheThemeFollowsTheSystemUntilTheUserChooses(t *testing.T) {
	app, _ := startRace(t, uitest.Desktop, 0)
	for _, choice := range []string{"", "Light", "Dark", "System"} {
		if choice != "" {
			app.Menu(activity.ViewMenu, "Theme", choice)
			app.Restart()
		}
		for _, systemDark := range []bool{true, false} {
			app.Shell.SetSystemDark(systemDark)
			want := choice == "Dark" || choice != "Light" && systemDark
			if got := app.Shell.Env().Theme.Dark(); got != want {
				t.Errorf("with %q chosen and the system dark: %t, dark is %t", choice, systemDark, got)
			}
		}
	}
}
