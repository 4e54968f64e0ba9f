package tetrix

import "image"

// The modern points for each row of a drop, and for each clear in a row after the first.
const (
	softDropPoints = 1
	hardDropPoints = 2
	comboPoints    = 50
)

// Points by the number of rows cleared at once, before they are multiplied by the level.
var (
	rowPoints = [...]int{0, 100, 300, 500, 800}
	// A T that fills three rows has all its corners blocked, so no mini clears as many.
	spinPoints = [...][]int{NoSpin: rowPoints[:], MiniSpin: {100, 200, 400}, FullSpin: {400, 800, 1200, 1600}}
)

// Spin is a kind of T-spin.
type Spin int

// The kinds.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Landing describes what happened when a shape locked.
type Landing struct {
	Piece Piece
	// Dropped is the length of the hard drop, if there was one.
	Dropped int
	// Clears has more than one entry only in a cascade.
	Clears []Clear
	// Points are those for the clears and the T-spin.
	Points     int
	Spin       Spin
	BackToBack bool
	// Combo is the number of consecutive clears before this one, or 0 if this landing cleared nothing.
	Combo   int
	LevelUp bool
}

// Rows is the number of rows cleared.
func (l *Landing) Rows() int {
	rows := 0
	for i := range l.Clears {
		rows += l.Clears[i].Rows
	}
	return rows
}

func (g *Game) land(dropped int) {
	level := g.Progress().Level
	g.Landing = Landing{Piece: g.Piece, Dropped: dropped, Spin: g.spin()}
	landing := &g.Landing

	g.Well.Add(g.Piece)
	for g.Well.fullRows() > 0 {
		landing.Clears = append(landing.Clears, g.Well.clearRows(g.Rules.Cascade))
	}
	if g.Rules.Mode == Waves {
		g.Score += len(g.Piece.Cells())
		landing.Points = level * wavesPoints(landing.Clears)
	} else {
		landing.Points = level * g.modernPoints(landing)
	}
	g.Score += landing.Points
	g.Rows += landing.Rows()
	g.Landed[g.Piece.Kind]++
	g.HoldUsed = false
	g.Tally.count(landing)
	if g.Rules.Mode == Sprint {
		g.Tally.split(g.Rules, g.Rows)
	}
	landing.LevelUp = g.Progress().Level > level
	if landing.LevelUp {
		g.setSpeed()
	}

	// Only modern pieces can land wholly above the well.
	outside := landing.Clears == nil && g.Piece.Bounds().Min.Y >= g.Well.Height()
	if outside || g.Finished() {
		g.Over = true
		return
	}
	g.deal()
}

// wavesPoints scores a landing's clears. A cascade can clear more than four rows at once, which score as groups of
// four and a remainder.
func wavesPoints(clears []Clear) int {
	points := 0
	for i := range clears {
		rows := clears[i].Rows
		points += rows/4*rowPoints[4] + rowPoints[rows%4]
	}
	return points
}

// modernPoints scores a landing, and updates the combo and the back-to-back chain.
func (g *Game) modernPoints(landing *Landing) int {
	rows := landing.Rows()
	points := spinPoints[landing.Spin][rows]
	if rows == 0 {
		g.Streak = 0
		return points
	}
	difficult := rows == 4 || landing.Spin != NoSpin
	landing.BackToBack = difficult && g.Difficult
	if landing.BackToBack {
		points += points / 2
	}
	landing.Combo = g.Streak
	g.Streak, g.Difficult = g.Streak+1, difficult
	return points + comboPoints*landing.Combo
}

// corners go clockwise round a T's core. At turn n it points between corners n and n+1.
var corners = [...]image.Point{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}

// spin tells whether a T was turned into a place with three of its corners blocked.
// That is a mini if the open corner is beside its point, unless a long kick took it there.
func (g *Game) spin() Spin {
	if !g.Rules.Mode.Modern() || g.Piece.Kind != T || !g.Motion.Spun {
		return NoSpin
	}
	open := func(corner int) bool { return g.Well.Free(g.Piece.Core.Add(corners[(g.Piece.Turn+corner)%4])) }
	openCorners := 0
	for corner := range corners {
		if open(corner) {
			openCorners++
		}
	}
	switch {
	case openCorners > 1:
		return NoSpin
	case (open(0) || open(1)) && !g.Motion.LongKick:
		return MiniSpin
	default:
		return FullSpin
	}
}
