// Package board is what the screens of Corners, Twins and Picture Puzzle share:
// a [Session] with its commands, hints, par, records and saves, and [Cells],
// which turns the pointer's events into taps, swipes and drags on a grid.
package board

import (
	"errors"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
)

// Config fits a Session to one game, with boards B and moves M. S is whatever
// else is dealt with a board and saved with it, such as its picture.
type Config[B model.Board[B, M], M model.Move, S comparable] struct {
	// Name starts the names of the game's files.
	Name string
	// Deal returns the next game. It is given the setting of the one before, if any.
	Deal func(before S) (B, S)
	// Parse returns the game that an ID names.
	Parse func(id string, before S) (B, S, error)
	// Category names the record that a game competes for.
	Category func(first B, setting S) Category
	// Categories lists the records in the order in which they are shown.
	Categories func() []Category
	// Score, if given, scores a win.
	Score func(first B, moves int, elapsed time.Duration) int
	// Provable, if given, picks the boards whose par is worth a longer search, for a proof.
	Provable func(first B) bool
	// Pace is the time that Solve takes over each move, unless there are very many.
	Pace time.Duration
	// Changed is called whenever the position has changed, and Won, if given, after that on a win.
	Changed, Won func()
}

// NoSetting is the setting of a game whose board says all there is to say.
type NoSetting struct{}

// Session is a board game in play. Embedded in an activity, it makes that a
// [activity.Visitor] and a [activity.Backer].
type Session[B model.Board[B, M], M model.Move, S comparable] struct {
	env    *activity.Env
	config Config[B, M, S]

	current round[B, M, S]
	// last is the unfinished game that a deal replaced, if any.
	last *round[B, M, S]
	file store.File[savedRounds[B, M, S]]

	records     model.Records
	recordsFile store.File[model.Records]
	newBest     bool

	parSearch, hintSearch activity.Job[*model.Plan[B, M]]
	hint                  *M
	solving               bool
	// pace is the time between Solve's moves, and due when it makes the hinted one.
	pace time.Duration
	due  time.Time
}

type round[B model.Board[B, M], M model.Move, S comparable] struct {
	Game    model.Game[B, M] `json:"game"`
	Setting S                `json:"setting,omitzero"`
}

type savedRounds[B model.Board[B, M], M model.Move, S comparable] struct {
	Current round[B, M, S]  `json:"current"`
	Last    *round[B, M, S] `json:"last,omitempty"`
}

// Open resumes the saved game, or deals one.
func Open[B model.Board[B, M], M model.Move, S comparable](env *activity.Env, config Config[B, M, S]) *Session[B, M, S] {
	s := &Session[B, M, S]{
		env: env, config: config,
		file:        store.NewFile[savedRounds[B, M, S]](env.Store, config.Name+"-game", 1),
		recordsFile: store.NewFile[model.Records](env.Store, config.Name+"-records", 1),
	}
	s.recordsFile.Load(nil, func(records model.Records) error {
		s.records = records
		return nil
	})
	if !s.file.Load(savedRounds[B, M, S]{}, s.install) {
		first, setting := config.Deal(s.current.Setting)
		s.current = round[B, M, S]{model.NewGame(first), setting}
	}
	s.keepRecord() // a crash may have come between saving a win and saving its record
	return s
}

func (s *Session[B, M, S]) install(saved savedRounds[B, M, S]) error {
	var none B
	if saved.Current.Game.First() == none || saved.Last != nil && saved.Last.Game.First() == none {
		return errors.New("a game is missing")
	}
	s.current, s.last = saved.Current, saved.Last
	return nil
}

// save hands the store a snapshot, which costs the same however long the game is.
func (s *Session[B, M, S]) save() { s.file.Save(savedRounds[B, M, S]{s.current, s.last}) }

// Game returns a snapshot of the game.
func (s *Session[B, M, S]) Game() model.Game[B, M] { return s.current.Game }

// Setting returns what was dealt with the board.
func (s *Session[B, M, S]) Setting() S { return s.current.Setting }

// Enter implements [activity.Visitor].
func (s *Session[B, M, S]) Enter() {
	s.save()
	s.findPar()
}

// Leave implements [activity.Visitor].
func (s *Session[B, M, S]) Leave() {
	s.Stop()
	s.parSearch.Cancel()
}

// Back implements [activity.Backer]: it stops Solve.
func (s *Session[B, M, S]) Back() bool {
	wasSolving := s.solving
	s.Stop()
	return wasSolving
}

// Tick adds to the time played.
func (s *Session[B, M, S]) Tick(d time.Duration) {
	s.current.Game.Tick(d)
	s.save()
}

// Play makes the player's move, if the rules allow it.
func (s *Session[B, M, S]) Play(move M) {
	if s.current.Game.Do(move) == nil {
		s.Stop()
		s.moved()
	}
}

// NewGame deals the next game.
func (s *Session[B, M, S]) NewGame() { s.Begin(s.config.Deal(s.current.Setting)) }

// Begin starts a game. An unfinished one is kept, to be resumed.
func (s *Session[B, M, S]) Begin(first B, setting S) {
	begin := func() {
		if s.current.Game.UnderWay() {
			s.env.Toast(activity.ResumeNotice)
		}
		s.switchTo(round[B, M, S]{model.NewGame(first), setting})
	}
	if !s.current.Game.UnderWay() || s.last == nil {
		begin()
		return
	}
	earlier := s.last.Game.Moves()
	s.env.ConfirmReplacing(s.current.Game.Moves(), earlier, "game of "+prose.Count(earlier, "move"), begin)
}

func (s *Session[B, M, S]) resumeLast() {
	last := *s.last
	s.last = nil
	s.switchTo(last)
}

func (s *Session[B, M, S]) switchTo(next round[B, M, S]) {
	if left := s.current; left.Game.UnderWay() {
		s.last = &left
	}
	s.Leave()
	s.current = next
	s.findPar()
	s.moved()
}

// moved follows every change of position.
func (s *Session[B, M, S]) moved() {
	s.hint, s.newBest = nil, false
	s.save()
	s.config.Changed()
	if !s.current.Game.Won() {
		return
	}
	s.Stop()
	s.keepRecord()
	if s.config.Won != nil {
		s.config.Won()
	}
}
