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
	entry  *contests.Entry
	editor *editor.Editor
	// reported is the grid that the log of daily puzzles last took account of.
	reported *crozzle.Result
	preview  preview
}

// Daily implements activity.DailyMaker.
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	entry, err := contests.EnterDaily(s.env.Store, puzzle.SaveName, puzzle.Day, sessionHost(s.env))
	if err != nil {
		s.env.Alert("The puzzle can't be opened", prose.Sentence(err))
		return s
	}
	return &dailyScreen{env: s.env, puzzle: puzzle, prefs: s.prefs, entry: entry}
}

// Enter implements activity.Visitor.
func (d *dailyScreen) Enter() {
	d.editor = editor.New(d.env, d.entry.Session, d.entry, &d.prefs.Options)
}

// Leave implements activity.Visitor.
func (d *dailyScreen) Leave() {
	d.editor.Close()
	d.update()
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
	d.update()
	return append(d.editor.Commands(), d.handInCommand().InNewGroup())
}

// Layout implements activity.Activity.
func (d *dailyScreen) Layout(gtx kit.Context) kit.Dimensions {
	d.editor.Layout(gtx, editor.Slots{HandIn: d.handInCommand()})
	d.update()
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
func (d *dailyScreen) Back() bool { return d.editor.Back() }

// Keys implements activity.KeyLister.
func (d *dailyScreen) Keys() []activity.KeyUse { return editor.Keys }

// Summary implements activity.Activity.
func (d *dailyScreen) Summary() activity.Summary {
	return activity.Summary{UnderWay: len(d.entry.Session.Document().Result().Puzzle.Placements) > 0}
}

// Preview implements activity.Activity.
func (d *dailyScreen) Preview(gtx kit.Context) kit.Dimensions {
	return d.preview.layout(gtx, d.env.Theme, summarise(d.entry.Session.Document(), true))
}
