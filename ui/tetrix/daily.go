package tetrix

import (
	"errors"
	"fmt"
	"slices"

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

// dailySave is the latest run, which may be over, and the day's results.
type dailySave struct {
	Game   tetrix.State  `json:"game"`
	Scores tetrix.Scores `json:"scores"`
	Place  int           `json:"place"`
}

// Daily implements activity.DailyMaker.
func (s *screen) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	d := &dailyScreen{puzzle: puzzle, file: store.NewFile[dailySave](s.env.Store, puzzle.SaveName, 1)}
	session := &tetrix.Session{Game: d.deal()}
	d.file.Load(dailySave{}, func(saved dailySave) error {
		game, err := tetrix.Restore(saved.Game)
		if err := errors.Join(err, saved.Scores.Check()); err != nil {
			return err
		}
		if game.Rules != session.Game.Rules || game.Seed != session.Game.Seed {
			return errors.New("it is not that day's puzzle")
		}
		*session = tetrix.Session{Game: game, Scores: saved.Scores, Place: saved.Place}
		return nil
	})
	d.playfield = newPlayfield(s.env, s.options, s.sprites, session)
	d.report()
	return d
}

func (d *dailyScreen) deal() *tetrix.Game {
	return tetrix.New(tetrix.DailyRules(d.puzzle.Day.Difficulty()), d.puzzle.Seed())
}

func (d *dailyScreen) Title() string { return name }

func (d *dailyScreen) Commands() []activity.Command {
	return slices.Insert(d.commands(), 0, activity.RestartCommand(true, d.start))
}

func (d *dailyScreen) Summary() activity.Summary {
	return activity.Summary{UnderWay: d.session.Game.Begun()}
}

func (d *dailyScreen) Preview(gtx kit.Context) kit.Dimensions {
	return drawPreview(gtx, d.env.Theme, d.sprites, &d.session.Game.State, d.options.Ghost)
}

func (d *dailyScreen) Layout(gtx kit.Context) kit.Dimensions {
	for r := range d.update(gtx) {
		d.grant(r)
	}
	d.layout(gtx, d.prompt())
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (d *dailyScreen) prompt() prompt {
	switch game := d.session.Game; {
	case game.Finished():
		return prompt{
			notes: []string{d.puzzle.Caption()},
			offers: []offer{
				{d.puzzle.NextCommand().Label, wantNext},
				{d.puzzle.CopyCommand().Label, wantCopy},
				{"Play Again", wantStart},
			},
		}
	case game.Over:
		return prompt{offers: []offer{{"Try Again", wantStart}}}
	case game.Begun():
		return prompt{offers: []offer{{"Resume", wantResume}, {"Restart", wantStart}}}
	default:
		task := fmt.Sprintf("Clear %d rows against the clock", tetrix.SprintRows)
		handicap := fmt.Sprintf(
			"Level %d · %s of rubble",
			game.Rules.StartLevel,
			prose.Count(game.Rules.Handicap, "row"),
		)
		return prompt{title: "Sprint", notes: []string{task, handicap}, offers: []offer{{"Start", wantResume}}}
	}
}

func (d *dailyScreen) grant(r request) {
	switch {
	case r == wantNext && d.session.Game.Finished():
		d.puzzle.NextCommand().Run()
	case r == wantStart || r == wantNext:
		d.start()
	case r == wantCopy:
		d.puzzle.CopyCommand().Run()
	case r == wantSave:
		d.file.Save(dailySave{Game: d.session.Game.State, Scores: d.session.Scores, Place: d.session.Place})
	case r == wantRecord:
		d.grant(wantSave)
		d.report()
	}
}

func (d *dailyScreen) start() {
	d.session.Game, d.session.Place = d.deal(), 0
	d.reset()
	d.begin()
}

// report gives the calendar the day's best time, if there is one.
func (d *dailyScreen) report() {
	if best, ok := d.session.Scores.Best(tetrix.Sprint); ok {
		d.puzzle.Finish(daily.Result{Text: stopwatch(best.SprintTime()), Cost: int(best.SprintTime().Milliseconds())})
	}
}

// Update implements activity.Activity.
func (d *dailyScreen) Update(kit.Context) []activity.Event { return nil }
