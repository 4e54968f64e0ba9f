// Package board is what the screens of Corners, Twins and Picture Puzzle share:
// a [Session] with its commands, hints, par, records and saves; a [Layout] for
// the boards and the panel round them; and [Cells], which turns the pointer's
// events into taps, swipes and drags on a grid.
package board

import (
	"errors"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/model/resume"
	"puzzlebox/model/sound"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Config fits a Session to one game, with boards B, moves M and settings S.
type Config[B model.Board[B, M], M model.Move, S comparable] struct {
	// Name starts the names of the game's files.
	Name    string
	Ranking model.Ranking[B, M, S]
	// Deal returns the next game. It is given the one before, which is zero for the first.
	Deal func(before model.Round[B, M, S]) model.Round[B, M, S]
	// Parse returns the game that an ID names.
	Parse func(id string, before S) (B, S, error)
	// Stake, if given, says what help would cost besides a record, so that Hint asks first. It may be empty.
	Stake func(setting S) string
	// Provable, if given, picks the boards whose par is worth a longer search, for a proof.
	Provable func(first B) bool
	Timing   Timing
	// Pace is the time that Solve takes over each move, unless there are very many.
	Pace time.Duration
	// Daily, if given, is the one puzzle to play. Deal is then asked only for that, and there are no records.
	Daily *activity.DailyPuzzle
}

// Session is a board game in play. Embedded in an activity, it makes that an
// [activity.Visitor], a Backer, a Pauser and a Finisher.
type Session[B model.Board[B, M], M model.Move, S comparable] struct {
	env    *activity.Env
	config Config[B, M, S]

	current  model.Round[B, M, S]
	replaced resume.Slot[model.Round[B, M, S]]
	file     store.File[savedRounds[B, M, S]]

	records records
	newBest bool
	clock   clock
	solver  solver[B, M]
}

type savedRounds[B model.Board[B, M], M model.Move, S comparable] struct {
	Current model.Round[B, M, S]  `json:"current"`
	Last    *model.Round[B, M, S] `json:"last,omitempty"`
}

// Open resumes the saved game, or deals one.
func Open[B model.Board[B, M], M model.Move, S comparable](
	env *activity.Env, config Config[B, M, S],
) *Session[B, M, S] {
	s := &Session[B, M, S]{env: env, config: config}
	saveName := config.Name + "-game"
	if config.Daily != nil {
		saveName = config.Daily.SaveName
	} else {
		s.records = loadRecords(env, config.Name, config.Ranking.Update)
	}
	s.file = store.NewFile[savedRounds[B, M, S]](env.Store, saveName, 1)
	s.solver = solver[B, M]{
		env:       env,
		game:      &s.current.Game,
		save:      s.save,
		provable:  config.Provable,
		usualPace: config.Pace,
	}
	resumed := s.file.Load(savedRounds[B, M, S]{}, s.install)
	if !resumed {
		s.current = config.Deal(s.current)
	}
	s.keepResult() // a crash may have come between saving a win and saving its record
	return s
}

func (s *Session[B, M, S]) install(saved savedRounds[B, M, S]) error {
	var none B
	if saved.Current.Game.First() == none || saved.Last != nil && saved.Last.Game.First() == none {
		return errors.New("a game is missing")
	}
	s.current, s.replaced.Last = saved.Current, saved.Last
	return nil
}

// save hands the store a snapshot, which costs the same however long the game is.
func (s *Session[B, M, S]) save() { s.file.Save(savedRounds[B, M, S]{s.current, s.replaced.Last}) }

// Round returns a snapshot of the game with its setting.
func (s *Session[B, M, S]) Round() model.Round[B, M, S] { return s.current }

// Game returns a snapshot of the game.
func (s *Session[B, M, S]) Game() model.Game[B, M] { return s.current.Game }

// Enter implements [activity.Visitor].
func (s *Session[B, M, S]) Enter() {
	s.save()
	s.solver.begin()
}

// Leave implements [activity.Visitor].
func (s *Session[B, M, S]) Leave() { s.solver.end() }

// Back implements [activity.Backer]: it stops Solve.
func (s *Session[B, M, S]) Back() bool {
	wasSolving := s.Solving()
	s.Stop()
	return wasSolving
}

// Hint returns the move to point out: one that was asked for, or the next that Solve will make.
func (s *Session[B, M, S]) Hint() (move M, ok bool) {
	if s.solver.hint == nil {
		return move, false
	}
	return *s.solver.hint, true
}

// Solving reports whether Solve is playing, or thinking.
func (s *Session[B, M, S]) Solving() bool { return s.solver.solving }

// Stop ends Solve, and takes away any hint.
func (s *Session[B, M, S]) Stop() { s.solver.stop() }

// Advance runs the clock, and lets Solve move. An activity calls it from Update, after reading its input.
func (s *Session[B, M, S]) Advance(gtx kit.Context) {
	s.updateClock(gtx)
	if s.solver.update(gtx) {
		s.afterMove()
	}
}

// Play makes the player's moves, as far as the rules allow them.
func (s *Session[B, M, S]) Play(moves ...M) {
	s.tick() // a won game's clock is stopped, so the time up to the move is added first
	made := false
	for _, move := range moves {
		made = s.current.Game.Do(move) == nil || made
	}
	if made {
		s.Stop()
		s.afterMove()
	}
}

// NewGame deals the next game.
func (s *Session[B, M, S]) NewGame() { s.Begin(s.config.Deal(s.current)) }

// Begin starts a game. An unfinished one is kept, to be resumed.
func (s *Session[B, M, S]) Begin(next model.Round[B, M, S]) {
	name := func(earlier *model.Round[B, M, S]) string {
		return "game of " + prose.Count(earlier.Game.Moves(), "move")
	}
	activity.ConfirmReplacing(s.env, &s.replaced, s.current, name, func() {
		if moves, underWay := s.current.Progress(); underWay && moves > 1 {
			s.env.Toast(activity.ResumeNotice)
		}
		s.replaced.Keep(s.current)
		s.switchTo(next)
	})
}

func (s *Session[B, M, S]) resumeLast() { s.switchTo(s.replaced.Swap(s.current)) }

func (s *Session[B, M, S]) switchTo(next model.Round[B, M, S]) {
	s.solver.end()
	s.current = next
	s.solver.begin()
	s.newBest, s.clock = false, clock{attended: s.clock.attended}
	s.save()
}

// afterMove is called after every change of position within a game.
func (s *Session[B, M, S]) afterMove() {
	s.clock.moved, s.clock.paused = true, false
	s.tick()
	s.save()
	s.keepResult()
	if s.current.Game.Won() {
		s.env.Play(sound.Win)
	} else {
		s.env.Play(sound.Move)
	}
}

func (s *Session[B, M, S]) keepResult() {
	if s.IsDaily() {
		if s.current.Game.Won() {
			s.config.Daily.Finish(dailyResult(s.config.Ranking, s.current))
		}
		return
	}
	s.newBest = s.config.Ranking.Enter(&s.records.best, s.current)
	if s.newBest {
		s.records.save()
	}
}
