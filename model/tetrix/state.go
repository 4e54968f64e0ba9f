package tetrix

import (
	"image"
	"time"
)

// State is all of a game but the keys held down. A copy is a snapshot, to draw
// from or to save as JSON; Restore checks one and plays on from it.
type State struct {
	Rules Rules  `json:"rules"`
	Seed  uint64 `json:"seed"`
	// Dealt counts the shapes taken from the seed's sequence.
	Dealt int  `json:"dealt"`
	Well  Well `json:"well"`
	// Piece is the falling shape or, once the game is over, the last one dealt.
	Piece  Piece  `json:"piece"`
	Motion Motion `json:"motion"`
	Over   bool   `json:"over"`

	// Held is the shape set aside, and HoldUsed whether that was done since the last landing.
	Held     Block `json:"held"`
	HoldUsed bool  `json:"holdUsed"`

	Score int `json:"score"`
	// Rows counts the rows cleared, and Landed the shapes landed, by Kind.
	Rows   int        `json:"rows"`
	Landed [Z + 1]int `json:"landed"`
	// Streak counts the consecutive landings that have cleared rows, for the combo bonus.
	Streak int `json:"streak"`
	// Difficult is whether the last clear was of four rows or by a T-spin, for the back-to-back bonus.
	Difficult bool `json:"difficult"`

	Tally Tally `json:"tally"`
}

// Motion holds the timers of the falling piece, and what its last move was.
type Motion struct {
	// Falling is the time spent towards the next row, and Resting that towards locking.
	Falling time.Duration `json:"falling"`
	Resting time.Duration `json:"resting"`
	// Resets counts the restarts of the lock delay since the piece first reached row Lowest.
	Resets int `json:"resets"`
	Lowest int `json:"lowest"`
	// Spun is whether the piece's last move was a rotation, and LongKick whether that took the last of its kicks.
	Spun     bool `json:"spun"`
	LongKick bool `json:"longKick,omitempty"`
}

// Next returns a shape to come: 0 is the very next.
func (s *State) Next(n int) Block { return s.Rules.Mode.shape(s.Seed, s.Dealt+n) }

// Shapes is the number of shapes landed.
func (s *State) Shapes() int {
	total := 0
	for _, count := range s.Landed {
		total += count
	}
	return total
}

// Blocks is the number of blocks landed.
func (s *State) Blocks() int { return 4 * s.Shapes() }

// Begun reports whether any of the game has been played.
func (s *State) Begun() bool { return s.Tally != Tally{} }

// TimeLeft is what remains of an Ultra.
func (s *State) TimeLeft() time.Duration { return max(UltraTime-s.Tally.Time, 0) }

// Finished reports whether a race has been run to its end.
func (s *State) Finished() bool {
	return s.Rules.Mode == Sprint && s.Rows >= s.Rules.Length() || s.Rules.Mode == Ultra && s.TimeLeft() == 0
}

// Progress is how far a game has come.
type Progress struct {
	Level int
	// Left is how much of the level's Length remains: shapes to land in Waves,
	// rows to clear in Marathon and Sprint, and seconds in Ultra.
	Left, Length int
}

// Progress returns the level, and how much of it is left.
func (s *State) Progress() Progress {
	level := s.Rules.StartLevel
	switch s.Rules.Mode {
	case Marathon:
		return Progress{
			Level:  level + s.Rows/rowsPerLevel,
			Left:   rowsPerLevel - s.Rows%rowsPerLevel,
			Length: rowsPerLevel,
		}
	case Sprint:
		return Progress{Level: level, Left: max(s.Rules.Length()-s.Rows, 0), Length: s.Rules.Length()}
	case Ultra:
		const length = int(UltraTime / time.Second)
		return Progress{Level: level, Left: max(length-int(s.Tally.Time/time.Second), 0), Length: length}
	}
	landed := s.Shapes()
	for ; landed >= waveLength(level); level++ {
		landed -= waveLength(level)
	}
	return Progress{Level: level, Left: waveLength(level) - landed, Length: waveLength(level)}
}

func (s *State) canMove(by image.Point) bool { return s.Well.Fits(s.Piece.moved(by)) }
