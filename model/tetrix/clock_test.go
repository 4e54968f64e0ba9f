package tetrix_test

import (
	"testing"
	"time"

	"puzzlebox/model/tetrix"
)

// locksAfter checks that the piece locks after exactly this much more time.
func locksAfter(t *testing.T, g *tetrix.Game, d time.Duration) {
	t.Helper()
	before := g.Shapes()
	g.Advance(d - 1)
	expect(t, "shapes landed just before", g.Shapes(), before)
	g.Advance(1)
	expect(t, "shapes landed", g.Shapes(), before+1)
}

// wiggle shifts the piece to and fro, 400 ms before each move.
func wiggle(g *tetrix.Game, moves int) {
	for i := range moves {
		g.Advance(400 * ms)
		g.Do([]tetrix.Action{tetrix.Left, tetrix.Right}[i%2])
	}
}

func TestLockDelay(t *testing.T) {
	onFloor := piece(tetrix.T, 4, 0, 0)
	for name, test := range map[string]struct {
		rules tetrix.Rules
		piece tetrix.Piece
		rows  []string
		play  func(*tetrix.Game)
		locks time.Duration
	}{
		"untouched":           {marathon, onFloor, nil, func(*tetrix.Game) {}, 500 * ms},
		"a soft drop waits":   {marathon, onFloor, nil, func(g *tetrix.Game) { g.Press(tetrix.SoftDrop) }, 500 * ms},
		"one reset":           {marathon, onFloor, nil, func(g *tetrix.Game) { wiggle(g, 1) }, 500 * ms},
		"the fifteenth reset": {marathon, onFloor, nil, func(g *tetrix.Game) { wiggle(g, 15) }, 500 * ms},
		"no sixteenth":        {marathon, onFloor, nil, func(g *tetrix.Game) { wiggle(g, 16) }, 100 * ms},
		"a rotation resets": {marathon, piece(tetrix.T, 4, 1, 1), nil, func(g *tetrix.Game) {
			g.Advance(400 * ms)
			g.Do(tetrix.RotateRight)
		}, 500 * ms},
		"a blocked move does not": {
			marathon, piece(tetrix.T, 1, 0, 0), nil, func(g *tetrix.Game) { wiggle(g, 1) }, 100 * ms,
		},
		"a lower row gives 15 more": {marathon, piece(tetrix.O, 4, 1, 0), []string{"....#....."}, func(g *tetrix.Game) {
			wiggle(g, 14)
			do(g, tetrix.Right, tetrix.Right, tetrix.SoftDrop)
			wiggle(g, 15)
		}, 500 * ms},
		"Waves waits for the next row": {waves, onFloor, nil, func(g *tetrix.Game) { wiggle(g, 2) }, 200 * ms},
		"Waves with Down held": {
			waves, onFloor, nil, func(g *tetrix.Game) { g.Press(tetrix.SoftDrop) }, 150 * ms,
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := position(t, test.rules, test.piece, test.rows...)
			test.play(g)
			expect(t, "shapes landed early", g.Shapes(), 0)
			locksAfter(t, g, test.locks)
		})
	}
}

func TestSpinningCannotStallForEver(t *testing.T) {
	for _, kind := range []tetrix.Kind{tetrix.I, tetrix.T, tetrix.S, tetrix.L} {
		g := position(t, marathon, piece(kind, 4, 0, 0))
		for range 600 {
			g.Do(tetrix.RotateRight)
			g.Advance(100 * ms)
		}
		if g.Shapes() == 0 {
			t.Errorf("%v is still spinning after a minute", kind)
		}
	}
}

func TestKeyRepeat(t *testing.T) {
	type step struct {
		key    func(*tetrix.Game, tetrix.Action)
		action tetrix.Action
		wait   time.Duration
		column int
	}
	press, release := (*tetrix.Game).Press, (*tetrix.Game).Release
	none := func(*tetrix.Game, tetrix.Action) {}
	releaseAll := func(g *tetrix.Game, _ tetrix.Action) { g.ReleaseAll() }
	const left, right = tetrix.Left, tetrix.Right
	usual := tetrix.DefaultRepeat()
	for name, test := range map[string]struct {
		repeat tetrix.Repeat
		steps  []step
	}{
		"starts and stops on time": {usual, []step{
			{press, left, 0, 9}, {none, 0, 166 * ms, 9}, {none, 0, ms, 8}, {none, 0, 32 * ms, 8}, {none, 0, ms, 7},
			{release, left, time.Second, 7},
		}},
		"a tap the other way does not cancel": {usual, []step{
			{press, left, 200 * ms, 7}, {press, right, 80 * ms, 8}, {release, right, 32 * ms, 8}, {none, 0, 34 * ms, 6},
		}},
		"the later key wins": {
			usual, []step{{press, left, 50 * ms, 9}, {press, right, 200 * ms, 12}, {release, left, 33 * ms, 13}},
		},
		"all keys let go": {usual, []step{{press, right, 100 * ms, 11}, {releaseAll, 0, time.Second, 11}}},
		"kept for the next shape": {
			usual, []step{{press, left, time.Second, 0}, {press, tetrix.HardDrop, 100 * ms, 5}},
		},
		"straight to the wall": {
			tetrix.Repeat{Delay: 80 * ms}, []step{{press, right, 79 * ms, 11}, {none, 0, ms, 18}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := position(t, tetrix.Rules{Mode: tetrix.Waves, StartLevel: 1, Width: 20}, piece(tetrix.O, 10, 30, 0))
			g.Repeat = test.repeat
			for _, s := range test.steps {
				s.key(g, s.action)
				g.Advance(s.wait)
				expect(t, "column", g.Piece.Core.X, s.column)
			}
		})
	}
}

func TestAStallLeavesTimeToAct(t *testing.T) {
	g := position(t, marathon, piece(tetrix.T, 4, 0, 0))
	expect(t, "stalled", g.Frame(time.Hour), true)
	expect(t, "shapes landed in the stall", g.Shapes(), 0)
	g.Frame(time.Hour)
	expect(t, "shapes landed when every frame is late", g.Shapes(), 1)
}
