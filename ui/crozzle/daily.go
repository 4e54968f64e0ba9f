package crozzle

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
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
	// entry and editor are nil for the moment that it takes to find the day's target.
	solving activity.Job[contests.Daily]
	entry   *contests.Entry
	editor  *editor.Editor
	// reported is the grid that the log of daily puzzles last took account of.
	reported *crozzle.Result
}

// Daily implements activity.DailyMaker.
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	return &dailyScreen{env: s.env, puzzle: puzzle, prefs: s.prefs}
}

// Enter implements activity.Visitor.
func (d *dailyScreen) Enter() {
	if d.entry != nil {
		d.showEditor()
		return
	}
	day := d.puzzle.Day
	d.solving.Compute(d.env, func() contests.Daily { return contests.SolveDaily(day) }, d.open)
}

func (d *dailyScreen) open(solved contests.Daily) {
	entry, err := solved.Enter(d.env.Store, d.puzzle.SaveName, sessionHost(d.env))
	if err != nil {
		d.env.GoHome()
		d.env.Alert("The puzzle can't be opened", prose.Sentence(err))
		return
	}
	d.entry = entry
	d.showEditor()
}

func (d *dailyScreen) showEditor() {
	d.editor = editor.New(d.env, d.entry.Session, d.entry, &d.prefs.Options)
}

// Leave implements activity.Visitor.
func (d *dailyScreen) Leave() {
	d.solving.Cancel()
	if d.editor != nil {
		d.editor.Close()
		d.update()
	}
}

func (d *dailyScreen) update() {
	d.prefs.saveIfChanged()
	grid := d.entry.Session.Document().Result()
	if grid == d.reported {
		return
	}
	d.reported = grid
	if result, solved := d.entry.DailyResult(); solved {
		d.puzzle.Finish(result)
	}
}

// Title implements activity.Activity.
func (d *dailyScreen) Title() string { return gameName }

// Commands implements activity.Activity.
func (d *dailyScreen) Commands() []activity.Command {
	if d.editor == nil {
		return nil
	}
	d.update()
	return append(d.editor.Commands(), d.handInCommand().InNewGroup())
}

// Layout implements activity.Activity.
func (d *dailyScreen) Layout(gtx kit.Context) kit.Dimensions {
	if d.editor != nil {
		d.editor.Layout(gtx, editor.Slots{HandIn: d.handInCommand()})
		d.update()
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (d *dailyScreen) handInCommand() activity.Command {
	return handInCommand(d.env, d.editor, d.showResult)
}

func (d *dailyScreen) showResult() {
	next := d.puzzle.NextCommand()
	v := verdict{
		title: "Not there yet", remark: editor.NextGoal(d.entry.Contest, d.entry.Score()),
		onward: kit.Action{Label: next.Label, Run: next.Run},
	}
	if d.entry.Score() >= d.entry.Target {
		v.title, v.remark, v.done = editor.MedalName(d.entry.Contest, contests.Gold), d.puzzle.Caption(), true
		v.extra = d.puzzle.CopyCommand().Button().Widget(d.env.Theme, new(kit.Clicks))
		if !d.entry.Counts() {
			v.title += ", with help"
		}
	}
	v.show(d.env, d.entry)
}

// Back implements activity.Backer.
func (d *dailyScreen) Back() bool { return d.editor != nil && d.editor.Back() }

// Keys implements activity.KeyLister.
func (d *dailyScreen) Keys() []activity.KeyUse { return editor.Keys }

// Summary implements activity.Activity.
func (d *dailyScreen) Summary() activity.Summary {
	return activity.Summary{UnderWay: d.entry != nil && len(d.entry.Session.Document().Result().Puzzle.Placements) > 0}
}

// Preview implements activity.Activity. Home has no card for a daily puzzle.
func (d *dailyScreen) Preview(kit.Context) kit.Dimensions { return kit.Dimensions{} }

// Update implements activity.Activity.
func (d *dailyScreen) Update(kit.Context) []activity.Event { return nil }
