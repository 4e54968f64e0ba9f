package tetrix

import "image"

// Marathon's points for each row of a drop, and for each clear in a row after the first.
const (
	softDropPoints = 1
	hardDropPoints = 2
	comboPoints    = 50
)

// Points by the number of rows cleared at once, before they are multiplied by the level.
var (
	rowPoints   = [...]int{0, 100, 300, 500, 800}
	tSpinPoints = [...]int{400, 800, 1200, 1600}
)

// Landing is what came of a shape joining the floor.
type Landing struct {
	Piece Piece
	// Dropped is the length of the hard drop, if there was one.
	Dropped int
	// Clears has more than one entry only in a cascade.
	Clears []Clear
	// Points are those for the clears and the T-spin.
	Points            int
	TSpin, BackToBack bool
	// Combo counts the landings just before this one that cleared rows as it did.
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
	g.Landing = Landing{Piece: g.Piece, Dropped: dropped, TSpin: g.isTSpin()}
	landing := &g.Landing

	g.Well.Add(g.Piece)
	for g.Well.fullRows() > 0 {
		landing.Clears = append(landing.Clears, g.Well.clearRows(g.Rules.Cascade))
	}
	if g.Rules.Mode == Waves {
		g.Score += len(g.Piece.Cells())
		landing.Points = level * wavesPoints(landing.Clears)
	} else {
		landing.Points = level * g.marathonPoints(landing)
	}
	g.Score += landing.Points
	g.Rows += landing.Rows()
	g.Landed[g.Piece.Kind]++
	g.HoldUsed = false
	if landing.LevelUp = g.Progress().Level > level; landing.LevelUp {
		g.setSpeed()
	}

	if landing.Clears == nil && g.Piece.Bounds().Min.Y >= g.Well.Height() {
		g.Over = true // landed wholly above the well, as only Marathon's pieces can
		return
	}
	g.deal()
}

// wavesPoints takes a cascade's clear of more than four rows as fours and the rest.
func wavesPoints(clears []Clear) int {
	points := 0
	for i := range clears {
		rows := clears[i].Rows
		points += rows/4*rowPoints[4] + rowPoints[rows%4]
	}
	return points
}

// marathonPoints also carries the combo and the back-to-back chain forward.
func (g *Game) marathonPoints(landing *Landing) int {
	rows := landing.Rows()
	points := rowPoints[rows]
	if landing.TSpin {
		points = tSpinPoints[rows]
	}
	if rows == 0 {
		g.Streak = 0
		return points
	}
	difficult := rows == 4 || landing.TSpin
	if landing.BackToBack = difficult && g.Difficult; landing.BackToBack {
		points += points / 2
	}
	landing.Combo = g.Streak
	g.Streak, g.Difficult = g.Streak+1, difficult
	return points + comboPoints*landing.Combo
}

// isTSpin reports whether a T was turned into a place with three of the four
// corners round its core blocked.
func (g *Game) isTSpin() bool {
	if g.Rules.Mode != Marathon || g.Piece.Kind != T || !g.Motion.Spun {
		return false
	}
	blocked := 0
	for _, corner := range [...]image.Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		if !g.Well.Free(g.Piece.Core.Add(corner)) {
			blocked++
		}
	}
	return blocked >= 3
}
