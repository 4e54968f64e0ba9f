package tetrix

import (
	"errors"
	"slices"
	"time"

	"puzzlebox/model/daily"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// dailyScreen plays one day's Sprint, as often as the player likes, against that day's best.
type dailyScreen struct {
	*playfield
	puzzle *activity.DailyPuzzle
	file   store.File[dailySave]
}

// dailySave is the latest run, which may be over, and the day's results. The run's rules stand for the whole day,
// even if the recipe has changed since, so that all of the day's times can be compared.
type dailySave struct {
	Game   tetrix.State  `json:"game"`
	Scores tetrix.Scores `json:"scores"`
	Place  int           `json:"place"`
}

// Daily implements activity.DailyMaker.
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	file := store.NewFile(s.env.Store, puzzle.SaveName, 2, store.From(1, unchanged[dailySave]))
	session := &tetrix.Session{Game: tetrix.New(tetrix.DailyRules(puzzle.Day.Difficulty()), puzzle.Seed())}
	file.Load(dailySave{}, func(saved dailySave) error {
		game, err := tetrix.Restore(saved.Game)
		if err := errors.Join(err, saved.Scores.Check()); err != nil {
			return err
		}
		if game.Rules.Mode != tetrix.Sprint || game.Seed != puzzle.Seed() {
			return errors.New("it is not that day's puzzle")
		}
		*session = tetrix.Session{Game: game, Scores: saved.Scores, Place: saved.Place}
		return nil
	})
	d := &dailyScreen{newPlayfield(s.env, s.options, s.sprites, session), puzzle, file}
	d.report()
	return d
}

func (d *dailyScreen) Title() string { return name }

func (d *dailyScreen) Commands() []activity.Command {
	restart := activity.RestartCommand(true, d.buttons.Pusher(wantStart))
	restart.InBar = d.session.Game.Finished() // The result panel then leads on to the next puzzle.
	return slices.Insert(d.commands(), 0, restart)
}

func (d *dailyScreen) Summary() activity.Summary {
	return activity.Summary{UnderWay: d.session.Game.Begun()}
}

func (d *dailyScreen) Preview(gtx kit.Context) kit.Dimensions {
	return drawPreview(gtx, d.env.Theme, d.sprites, &d.session.Game.State, d.options.Ghost)
}

func (d *dailyScreen) Update(gtx kit.Context) []activity.Event {
	d.update(gtx, d.grant)
	return nil
}

func (d *dailyScreen) Layout(gtx kit.Context) kit.Dimensions {
	if d.session.Game.Begun() {
		return d.layout(gtx, offer{"Restart", wantStart})
	}
	return d.layout(gtx)
}

// Result implements activity.Finisher. After a win the shell makes the day's next puzzle the main button.
func (d *dailyScreen) Result() (activity.Result, bool) {
	if d.phase != over {
		return activity.Result{}, false
	}
	result := describeResult(d.session)
	result.Next = activity.Command{Label: "Try Again", Run: d.buttons.Pusher(wantStart)}
	if result.Won {
		result.Figures = slices.Insert(result.Figures, 0, kit.Figure{Name: "Par", Value: prose.Clock(d.par())})
	}
	if len(d.session.Scores) == 1 {
		result.Remark = "" // The day's first time has beaten nothing.
	}
	return result, true
}

func (d *dailyScreen) grant(r request) {
	switch r {
	case wantStart:
		d.session.Game, d.session.Place = tetrix.New(d.rules(), d.puzzle.Seed()), 0
		d.startGame()
	case wantSave:
		d.save()
	case wantRecord:
		d.save()
		d.report()
	}
}

func (d *dailyScreen) save() {
	d.file.Save(dailySave{Game: d.session.Game.State, Scores: d.session.Scores, Place: d.session.Place})
}

func (d *dailyScreen) par() time.Duration { return time.Duration(d.rules().Length()) * daily.ParPerRow }

// report gives the log of daily puzzles the day's best time, if there is one.
func (d *dailyScreen) report() {
	if best, ok := d.session.Scores.Best(tetrix.Sprint); ok {
		d.puzzle.Finish(daily.Result{
			Text:  sprintSummary(best) + ", par " + prose.Clock(d.par()),
			Cost:  int(best.SprintTime().Milliseconds()),
			AtPar: best.SprintTime() <= d.par(),
		})
	}
}
