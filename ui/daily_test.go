package ui_test

import (
	"testing"
	"time"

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
	d := &dailyCounter{counter: counter{env: c.env}, puzzle: puzzle, file: store.NewFile[int](c.env.Store, puzzle.SaveName, 1)}
	d.file.Load(0, func(count int) error {
		d.count = count
		return nil
	})
	return d
}

func (d *dailyCounter) Commands() []activity.Command {
	return []activity.Command{{Label: "Count", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Key("C")), Run: func() {
		d.count++
		d.file.Save(d.count)
		if d.count == 2 {
			d.puzzle.Finish(daily.Result{Text: "2 counts"})
		}
	}}}
}

func (d *dailyCounter) Layout(gtx kit.Context) kit.Dimensions {
	th := d.env.Theme
	return kit.Column(0, th.Body(d.Title()).Layout,
		kit.If(d.puzzle.Done(), kit.Column(0, th.Body(d.puzzle.Caption()).Layout, d.puzzle.NextCommand().Button().Widget(th, &d.clicks))),
	)(kit.Loose(gtx))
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
	if want := "Puzzlebox Third, Tue 1 Jan 2030: 2 counts"; app.Clipboard != want {
		t.Errorf("copied %q, want %q", app.Clipboard, want)
	}
	app.Click("Done")
	expectTitle(t, app, "Puzzlebox")
}
