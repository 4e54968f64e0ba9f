package tetrix

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// Mode is a set of rules.
type Mode string

// The modes.
const (
	Waves    Mode = "Waves"
	Marathon Mode = "Marathon"
	Sprint   Mode = "Sprint"
	Ultra    Mode = "Ultra"
)

// Modes lists the modes in the order that they are offered in.
var Modes = []Mode{Waves, Marathon, Sprint, Ultra}

// Modern reports whether the mode has Marathon's shapes, moves and scoring.
func (m Mode) Modern() bool { return m != Waves }

// Race reports whether the mode is played against the clock, at one level throughout.
func (m Mode) Race() bool { return m == Sprint || m == Ultra }

// A Sprint is at most SprintRows long, and is timed at every SplitRows and at its end. An Ultra lasts UltraTime.
const (
	SprintRows = 40
	SplitRows  = 10
	UltraTime  = 2 * time.Minute
)

// Limits of the Rules.
const (
	MinWidth      = 6
	MaxWidth      = 20
	StandardWidth = 10
	MaxStartLevel = 15
	MaxHandicap   = 7
)

// Rules are what the player chooses before a game.
type Rules struct {
	Mode       Mode `json:"mode"`
	StartLevel int  `json:"startLevel"`
	// Width and Cascade count only in Waves.
	Width   int  `json:"width"`
	Cascade bool `json:"cascade"`
	// Handicap and Goal count only in a Sprint. It is played at the level of its Handicap, on as many rows of rubble.
	// Goal is the number of rows to clear, or 0 for the usual SprintRows.
	Handicap int `json:"handicap,omitempty"`
	Goal     int `json:"goal,omitempty"`
}

// DefaultRules returns the rules of a first game.
func DefaultRules() Rules { return Rules{Mode: Waves, StartLevel: 1, Width: StandardWidth} }

// DailyRules returns the rules of a day's Sprint, for a difficulty from 0 (Monday) to 6 (Sunday).
func DailyRules(difficulty int) Rules {
	return Rules{Mode: Sprint, Goal: 10 + 5*difficulty, Handicap: difficulty / 2}.Effective()
}

// Length is the number of rows that a Sprint must clear.
func (r Rules) Length() int { return cmp.Or(r.Goal, SprintRows) }

// SplitAt is the number of rows at which a Sprint takes one of its splits, counted from 0.
func (r Rules) SplitAt(split int) int { return min((split+1)*SplitRows, r.Length()) }

// splits is the number of splits in a Sprint. The last of them is its finishing time.
func (r Rules) splits() int { return (r.Length() + SplitRows - 1) / SplitRows }

// Effective returns the rules without the choices that their mode does not offer.
func (r Rules) Effective() Rules {
	if r.Mode.Modern() {
		r.Width, r.Cascade = StandardWidth, false
	}
	if r.Mode != Sprint {
		r.Handicap, r.Goal = 0, 0
	}
	if r.Mode.Race() {
		r.StartLevel = max(1, r.Handicap)
	}
	return r
}

// Check reports rules that can't be played.
func (r Rules) Check() error {
	switch {
	case !slices.Contains(Modes, r.Mode):
		return fmt.Errorf("unknown mode %q", r.Mode)
	case r.Width < MinWidth || r.Width > MaxWidth:
		return fmt.Errorf("width %d is not from %d to %d", r.Width, MinWidth, MaxWidth)
	case r.StartLevel < 1 || r.StartLevel > MaxStartLevel:
		return fmt.Errorf("starting level %d is not from 1 to %d", r.StartLevel, MaxStartLevel)
	case r.Handicap < 0 || r.Handicap > MaxHandicap:
		return fmt.Errorf("handicap %d is not from 0 to %d", r.Handicap, MaxHandicap)
	case r.Goal < 0 || r.Goal > SprintRows:
		return fmt.Errorf("a goal of %d rows is not from 0 to %d", r.Goal, SprintRows)
	}
	return nil
}

// rowTime is how long a piece takes to fall one row.
func (m Mode) rowTime(level int) time.Duration {
	// A fall is instant long before this level. The cap is needed because Marathon's formula slows down again later.
	const fastestLevel = 100
	steps := float64(min(level, fastestLevel) - 1)
	share := 0.85
	if m.Modern() {
		share = 0.8 - 0.007*steps
	}
	return max(time.Duration(math.Round(math.Pow(share, steps)*1e6)), 1) * time.Microsecond
}

func waveLength(level int) int { return 10 + 10*level }

const rowsPerLevel = 10

// shape returns a game's nth shape. Since it depends on the seed alone, there is
// no queue or generator to save.
func (m Mode) shape(seed uint64, n int) Block {
	if m == Waves {
		random := rand.New(rand.NewPCG(seed, uint64(n)))
		// The four types are equally likely, and the Angle is either way round.
		kinds := [...]Kind{O, O, I, I, T, T, J, L}
		return Block{Kind: kinds[random.IntN(len(kinds))], Colour: uint8(random.IntN(Colours))}
	}
	bag := [...]Kind{I, O, T, J, L, S, Z}
	shuffler := rand.New(rand.NewPCG(seed, uint64(n/len(bag))))
	shuffler.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
	return Standard(bag[n%len(bag)])
}

// firstWell returns the well that a game starts with. A row of rubble has two gaps.
func (r Rules) firstWell(seed uint64) Well {
	const gaps = 2
	well := NewWell(r.Width)
	random := rand.New(rand.NewPCG(seed, math.MaxUint64)) // No shape is drawn from this stream.
	for y := range r.Handicap {
		for _, x := range random.Perm(r.Width)[gaps:] {
			well.cells[y][x] = Standard(I + Kind(random.IntN(len(kindLetters))))
		}
	}
	return well
}
