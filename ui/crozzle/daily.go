package crozzle

import (
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
)

// dailyScreen plays one day's puzzle.
type dailyScreen struct {
	env    *activity.Env
	puzzle *activity.DailyPuzzle
	prefs  *preferences
	events activity.Queue[activity.Event]

	// view is nil for the moment that it takes to find the day's target.
	solving activity.Job[contests.Daily]
	view    *contestView
	// reported is the grid that the log of daily puzzles last took account of.
	reported *edit.Editor
}

// Daily implements activity.DailyMaker.
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	return &dailyScreen{env: s.env, puzzle: puzzle, prefs: s.prefs}
}

// Enter implements activity.Visitor.
func (d *dailyScreen) Enter() {
	if d.view != nil {
		d.view = newContestView(d.env, d.view.entry, &d.prefs.Options)
		return
	}
	day := d.puzzle.Day
	d.solving.Compute(d.env, func() contests.Daily { return contests.SolveDaily(day) }, d.open)
}

func (d *dailyScreen) open(solved contests.Daily) {
	entry, err := solved.Enter(d.env.Store, d.puzzle.SaveName)
	if err != nil {
		d.events.Push(activity.GoHome{})
		d.env.Alert("The puzzle can't be opened", prose.Sentence(err)).AppWide = true
		return
	}
	d.view = newContestView(d.env, entry, &d.prefs.Options)
}

// Leave implements activity.Visitor.
func (d *dailyScreen) Leave() {
	d.solving.Cancel()
	if d.view != nil {
		d.view.close()
		d.report()
	}
}

// Update implements activity.Activity.
func (d *dailyScreen) Update(gtx kit.Context) []activity.Event {
	if d.view != nil {
		d.view.update(gtx)
		wasDone := d.puzzle.Done()
		d.report()
		if d.puzzle.Done() && !wasDone { // reaching the target ends the puzzle, without Hand In
			d.view.handIn()
			d.view.update(gtx)
		}
	}
	return d.events.Take()
}

// report stores the options, and tells the log of daily puzzles about a grid that has reached the target.
func (d *dailyScreen) report() {
	d.prefs.saveOptions()
	if grid := d.view.entry.Editor(); grid != d.reported {
		d.reported = grid
		if result, solved := d.view.entry.DailyResult(); solved {
			d.puzzle.Finish(result)
		}
	}
}

// Title implements activity.Activity.
func (d *dailyScreen) Title() string { return gameName }

// Commands implements activity.Activity.
func (d *dailyScreen) Commands() []activity.Command {
	if d.view == nil {
		return nil
	}
	return d.view.editor.Commands()
}

// Layout implements activity.Activity.
func (d *dailyScreen) Layout(gtx kit.Context) kit.Dimensions {
	if d.view != nil {
		d.view.editor.Layout(gtx, editor.Slots{})
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Result implements activity.Finisher.
func (d *dailyScreen) Result() (activity.Result, bool) {
	if d.view == nil || !d.view.ended() {
		return activity.Result{}, false
	}
	return d.view.result(d.puzzle.NextCommand()), true
}

// Back implements activity.Backer.
func (d *dailyScreen) Back() bool { return d.view != nil && d.view.back() }

// Keys implements activity.KeyLister.
func (d *dailyScreen) Keys() []activity.KeyUse { return editor.Keys }

// Summary implements activity.Activity.
func (d *dailyScreen) Summary() activity.Summary {
	return activity.Summary{UnderWay: d.view != nil && len(d.view.entry.Editor().Result().Puzzle.Placements) > 0}
}

// Preview implements activity.Activity. Home has no card for a daily puzzle.
func (d *dailyScreen) Preview(kit.Context) kit.Dimensions { return kit.Dimensions{} }
