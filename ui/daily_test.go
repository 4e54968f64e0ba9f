package ui_test

import (
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/daily"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// dailyCounter is solved by counting to two.
type dailyCounter struct {
	counter
	puzzle *activity.DailyPuzzle
	file   store.File[int]
	clicks kit.Clicks
}

func (c *counter) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	d := &dailyCounter{
		counter: counter{env: c.env},
		puzzle:  puzzle,
		file:    store.NewFile[int](c.env.Store, puzzle.SaveName, 1),
	}
	d.file.Load(0, func(count int) error {
		d.count = count
		return nil
	})
	return d
}

func (d *dailyCounter) Commands() []activity.Command {
	return []activity.Command{
		{Label: "Count", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Key("C")), Run: func() {
			d.count++
			d.file.Save(d.count)
			if d.count == 2 {
				d.puzzle.Finish(daily.Result{Text: "2 counts"})
			}
		}},
	}
}

func (d *dailyCounter) Layout(gtx kit.Context) kit.Dimensions {
	th := d.env.Theme
	next := d.puzzle.NextCommand().Button().Widget(th, &d.clicks)
	result := kit.If(d.puzzle.Done(), kit.Column(0, th.Body(d.puzzle.Caption()).Layout, next))
	return kit.Column(0, th.Body(d.Title()).Layout, result)(kit.Loose(gtx))
}

const oneDay = 24 * time.Hour

func TestDailyIsKeptApartAndReopens(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Press("1", "C", "C", "C")
	app.Shortcut(activity.Ctrl("D"))
	expectTitle(t, app, "Counter – Daily · Tue 1 Jan – Puzzlebox")
	app.Press("C")
	app.Menu(activity.PlayMenu, "Back to Counter")
	expectTitle(t, app, "Counter – 3 – Puzzlebox")
	app.Menu(activity.PlayMenu, "Today's Puzzle")
	app.CrashAfter(time.Second)
	app.Expect("Daily · Tue 1 Jan", "Counter – 1")

	today := daily.On(app.Now)
	app.Press("C")
	app.Shell.ShowDaily("counter", today-1)
	app.Frame()
	app.Expect("Daily · Mon 31 Dec", "Counter – 0")
	app.Shell.ShowDaily("counter", today)
	app.Frame()
	app.Expect("Counter – 2")
}

func TestDailyBegunBeforeMidnightStillCounts(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Shell.ShowDaily("counter", daily.On(app.Now))
	app.Frame()
	app.Press("C")
	app.Now = app.Now.Add(oneDay)
	app.Restart()
	app.Click("Home")
	app.Expect("Tue 1 Jan 2030", "Under way", "it still counts")
	app.Click("Daily Counter")
	app.Press("C")
	app.Expect("Daily · Tue 1 Jan", "1-day streak")
	app.Restart()
	expectTitle(t, app, "Puzzlebox")
}

func TestSolvedDailyLeadsOnAndCanBeCopied(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Shell.ShowDaily("fourth", daily.On(app.Now))
	if app.Frame(); !app.MenuItem(activity.EditMenu, "Copy Result").Disabled {
		t.Error("an unsolved puzzle has a result to copy")
	}
	for _, next := range []string{"Fifth", "Counter", "Second", "Third"} {
		app.Press("C", "C")
		app.Click("Next Puzzle")
		expectTitle(t, app, next+" – Daily · Tue 1 Jan – Puzzlebox")
	}
	app.Press("C", "C")
	app.Menu(activity.EditMenu, "Copy Result")
	if want := "Puzzlebox daily Third, Tue 1 Jan 2030: 2 counts"; app.Clipboard != want {
		t.Errorf("copied %q, want %q", app.Clipboard, want)
	}
	app.Click("Share the Day")
	if lines := strings.Split(app.Clipboard, "\n"); len(lines) != 6 || lines[3] != "🟦 Third: 2 counts" {
		t.Errorf("shared %q", lines)
	}
}

func solveDaily(app *uitest.App, name string) {
	app.Click("Daily " + name)
	app.Press("C", "C")
	app.Click("Home")
}

func TestHomeShowsTodayAndTheStreak(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app, _ := start(t, t.TempDir(), display)
		app.Expect("Tuesday 1 January", "Start a streak")
		solveDaily(app, "Second")
		if !app.Find("Daily Second").Selected || app.Find("Daily Third").Selected {
			t.Errorf("%s: the wrong puzzles are ticked", display.Name)
		}
		app.Find("1-day streak")

		// The window is left open and untouched over midnight.
		app.Now = app.Now.Add(daily.UntilTomorrow(app.Now) - time.Second)
		app.Advance(2 * time.Second)
		app.Expect("Wednesday 2 January", "1-day streak")
		solveDaily(app, "Fifth")
		app.Find("2-day streak")
		app.Audit("home-streak")

		app.Now = app.Now.Add(2 * oneDay)
		app.CrashAfter(time.Second)
		app.Expect("Start a streak")
		app.Click("Statistics")
		app.Expect("Current streak", "Best streak", "Days played", "1 solved, 0 at par")
		app.Find("2")
		app.Audit("home-statistics")
		app.Click("Close")
		app.Menu(activity.PlayMenu, "Calendar…")
		app.Expect("3 January: 0 of 5 solved")
		app.Click("2 January: 1 of 5 solved")
		app.Expect("2 counts", "Played on the day")
		app.Audit("home-calendar")
	}
}

func TestAnotherZoneOrAWrongClockLosesNothing(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	solveDaily(app, "Second")
	app.Click("Daily Third")
	app.Press("C")
	app.Click("Home")

	home := app.Now
	app.Now = home.In(time.FixedZone("far west", -13*60*60))
	app.Restart()
	app.Expect("Monday 31 December")
	solveDaily(app, "Second")
	app.Find("2-day streak")

	app.Now = home.AddDate(10, 0, 0)
	app.Restart()
	app.Find("Start a streak")

	app.Now = home
	app.Restart()
	app.Find("2-day streak")
	app.Click("Daily Third")
	app.Expect("Counter – 1")
}

func TestPastDaysArePlayedFromTheCalendarAndAddNoStreak(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Click("2 January: 0 of 5 solved")
	app.Expect("Tuesday 1 January")
	app.Click("Previous Month")
	app.Click("31 December: 0 of 5 solved")
	solveDaily(app, "Third")
	app.Expect("Mon 31 Dec 2029", "2 counts", "31 December: 1 of 5 solved")
	app.Click("Go to Today")
	app.Expect("Start a streak")
}

func TestHomeWorksFromTheKeyboard(t *testing.T) {
	app, _ := start(t, t.TempDir(), uitest.Desktop)
	app.Press(key.NameDownArrow, key.NameDownArrow, key.NameReturn)
	expectTitle(t, app, "Second – Daily · Tue 1 Jan – Puzzlebox")
	app.Shortcut(activity.Ctrl("W"))
	app.Shortcut(activity.Ctrl("D"))
	expectTitle(t, app, "Counter – Daily · Tue 1 Jan – Puzzlebox")
	app.Shortcut(activity.Ctrl("W"))
	app.Menu(activity.PlayMenu, "Calendar…")
	app.Press(key.NameUpArrow, key.NameLeftArrow)
	app.Expect("Mon 24 Dec 2029")
	app.Press(key.NameTab, key.NameReturn)
	expectTitle(t, app, "Counter – Daily · Mon 24 Dec – Puzzlebox")
}
