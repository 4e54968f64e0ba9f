package tetrix

import "time"

// Session is the current game, the unfinished one that it replaced, and the best results.
type Session struct {
	// Game and Last may be nil.
	Game   *Game
	Last   *LeftGame
	Scores Scores
	// Place is an ended game's among the Scores, or 0.
	Place int
}

// LeftGame is a game that was set aside unfinished.
type LeftGame struct {
	State State `json:"state"`
	// Left is the time that its entry in the best scores has.
	Left time.Time `json:"left"`
}

// UnderWay reports whether there is a game, and it is not over.
func (s *Session) UnderWay() bool { return s.Game != nil && !s.Game.Over }

// WorthKeeping reports whether leaving the game would set it aside.
func (s *Session) WorthKeeping() bool { return s.UnderWay() && s.Game.Shapes() > 0 }

// Record enters the game's result in the Scores.
func (s *Session) Record(now time.Time) { s.Scores, s.Place = s.Scores.With(s.Game.Result(now)) }

// Leave sets any game under way aside. Its score counts, unless it is resumed or was a race.
func (s *Session) Leave(now time.Time) {
	if s.WorthKeeping() {
		s.Last = &LeftGame{State: s.Game.State, Left: now}
	}
	if s.UnderWay() && !s.Game.Rules.Mode.Race() {
		s.Record(now)
	}
	s.Game, s.Place = nil, 0
}

// Start leaves any game for a new one. Since a race is restarted with one key and
// no question, it is dropped rather than kept in place of a longer kind of game.
func (s *Session) Start(rules Rules, seed uint64, now time.Time) {
	if rules.Mode.Race() && s.Last != nil && !s.Last.State.Rules.Mode.Race() {
		s.Game = nil
	}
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
	last := s.Last
	s.Last, s.Scores = nil, s.Scores.Without(last.State.Result(last.Left))
	s.Leave(now)
	s.Game = resume(last.State)
}

// Saved has both games in one value, so that no crash comes between their changing places.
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

// Restore takes up saved games, if they are sound.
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
