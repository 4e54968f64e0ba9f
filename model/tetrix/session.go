package tetrix

import (
	"time"

	"puzzlebox/model/resume"
)

// Session is the current game, the unfinished one that it replaced, and the best results.
type Session struct {
	// Game may be nil.
	Game *Game
	resume.Slot[LeftGame]
	Scores Scores
	// Place is the rank among the Scores of a game that has ended, from 1, or 0 if it has none.
	Place int
}

// LeftGame is a game that was set aside unfinished.
type LeftGame struct {
	State State `json:"state"`
	// Left is when it was set aside. That identifies its entry in the best scores, which goes if it is resumed.
	Left time.Time `json:"left"`
}

// Progress implements resume.Game.
func (g LeftGame) Progress() (shapes int, underWay bool) {
	shapes = g.State.Shapes()
	return shapes, shapes > 0 && !g.State.Over
}

// UnderWay reports whether there is a game, and it is not over.
func (s *Session) UnderWay() bool { return s.Game != nil && !s.Game.Over }

// AsLeft returns the current game as it would be set aside, or the zero value if there is none.
func (s *Session) AsLeft(now time.Time) LeftGame {
	if s.Game == nil {
		return LeftGame{}
	}
	return LeftGame{State: s.Game.State, Left: now}
}

// Record enters the game's result in the Scores.
func (s *Session) Record(now time.Time) { s.Scores, s.Place = s.Scores.With(s.Game.Result(now)) }

// Racing reports whether the current game is a Sprint or an Ultra.
func (s *Session) Racing() bool { return s.Game != nil && s.Game.Rules.Mode.Race() }

// Leave sets any game under way aside. Its score counts, unless it is resumed or was a race. A race is short and
// is given up often, so it never takes the place of a kept game of Waves or Marathon.
func (s *Session) Leave(now time.Time) {
	if !s.Racing() || s.Last == nil || s.Last.State.Rules.Mode.Race() {
		s.Keep(s.AsLeft(now))
	}
	s.end(now)
}

func (s *Session) end(now time.Time) {
	if s.UnderWay() && !s.Racing() {
		s.Record(now)
	}
	s.Game, s.Place = nil, 0
}

// Start leaves any game for a new one.
func (s *Session) Start(rules Rules, seed uint64, now time.Time) {
	s.Leave(now)
	s.Game = New(rules, seed)
}

// Rival returns the splits that a Sprint is up against: those of the best before it.
func (s *Session) Rival() Splits {
	table := s.Scores.Table(Sprint)
	if s.Place == 1 && len(table) > 0 {
		table = table[1:]
	}
	if len(table) == 0 {
		return Splits{}
	}
	return table[0].Tally.Splits
}

// ResumeLast brings the game that was left back, in exchange for any under way.
func (s *Session) ResumeLast(now time.Time) {
	last := s.Swap(s.AsLeft(now))
	s.Scores = s.Scores.Without(last.State.Result(last.Left))
	s.end(now)
	s.Game = fromState(last.State)
}

// Saved holds both games in one file, so that a crash while they change places can't lose either.
type Saved struct {
	*State           // the game under way, if any
	Last   *LeftGame `json:"last,omitempty"`
}

// Save returns a snapshot of the games.
func (s *Session) Save() Saved {
	saved := Saved{Last: s.Last}
	if s.UnderWay() {
		saved.State = new(s.Game.State)
	}
	return saved
}

// Restore checks the saved games and installs them.
func (s *Session) Restore(saved Saved) error {
	if saved.Last != nil {
		if err := saved.Last.State.check(); err != nil {
			return err
		}
	}
	if saved.State != nil && !saved.Over {
		game, err := Restore(*saved.State)
		if err != nil {
			return err
		}
		s.Game = game
	}
	s.Last = saved.Last
	return nil
}
