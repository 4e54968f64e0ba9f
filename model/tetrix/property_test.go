package tetrix_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model/tetrix"
	"puzzlebox/model/tetrix/tetrixtest"
)

// input is a key going down or up, a time after the one before.
type input struct {
	after  time.Duration
	action tetrix.Action
	down   bool
}

func (in input) apply(g *tetrix.Game) {
	if in.down {
		g.Press(in.action)
	} else {
		g.Release(in.action)
	}
}

func randomInput(random *rand.Rand) input {
	in := input{after: time.Duration(random.Int64N(int64(30 * ms))), action: tetrix.HardDrop, down: true}
	if random.IntN(3) > 0 {
		in.action, in.down = tetrix.Action(random.IntN(int(tetrix.HalfTurn)+1)), random.IntN(4) > 0
	}
	if random.IntN(40) == 0 {
		in.after *= 25
	}
	return in
}

// record plays a game to its end, checking it after every input: well for so
// many shapes, which clears rows, and then at random.
func record(t *testing.T, g *tetrix.Game, carefulShapes int) []input {
	t.Helper()
	random := rand.New(rand.NewPCG(g.Seed, 1))
	var inputs []input
	checked := 0
	play := func(in input) {
		inputs = append(inputs, in)
		g.Advance(in.after)
		in.apply(g)
		if !g.Over && !g.Well.Fits(g.Piece) {
			t.Fatalf("seed %d: the piece at %v overlaps or is outside", g.Seed, g.Piece.Cells())
		}
		if g.Shapes() != checked {
			checked = g.Shapes()
			// A block that landed on another, or outside the well, would be missing.
			if got, want := len(cells(&g.Well)), g.Blocks()-g.Rows*g.Well.Width(); got != want {
				t.Fatalf("seed %d: the well holds %d blocks, want %d", g.Seed, got, want)
			}
		}
	}
	for !g.Over && g.Shapes() < carefulShapes {
		for _, action := range tetrixtest.Plan(g) {
			play(input{after: ms, action: action, down: true})
			play(input{action: action})
		}
	}
	for !g.Over {
		play(randomInput(random))
	}
	return inputs
}

// replay gives a game its inputs at their times, between frames at the given rate.
func replay(g *tetrix.Game, inputs []input, framesPerSecond time.Duration) {
	period := time.Second / framesPerSecond
	untilFrame := period
	for _, in := range inputs {
		wait := in.after
		for ; wait >= untilFrame; wait, untilFrame = wait-untilFrame, period {
			g.Frame(untilFrame)
		}
		g.Frame(wait)
		untilFrame -= wait
		in.apply(g)
	}
}

func throughJSON(t *testing.T, state tetrix.State) *tetrix.Game {
	t.Helper()
	data, err := json.Marshal(state)
	if err != nil {
		t.Fatal(err)
	}
	restored, err := load(data)
	if err != nil {
		t.Fatalf("restoring %s: %v", data, err)
	}
	return restored
}

func load(data []byte) (*tetrix.Game, error) {
	var state tetrix.State
	if err := json.Unmarshal(data, &state); err != nil {
		return nil, err
	}
	return tetrix.Restore(state)
}

func TestSeededGames(t *testing.T) {
	all := []tetrix.Rules{marathon, sprint, ultra}
	for width := tetrix.MinWidth; width <= tetrix.MaxWidth; width++ {
		all = append(all, tetrix.Rules{Mode: tetrix.Waves, Width: width})
	}
	for _, rules := range all {
		t.Run(fmt.Sprint(rules.Mode, rules.Width), func(t *testing.T) {
			t.Parallel()
			rows := 0
			for seed := range 2000 {
				rules.StartLevel, rules.Cascade = 1+seed%tetrix.MaxStartLevel, seed%2 == 0
				carefulShapes := 0
				if seed%67 == 0 {
					carefulShapes = 60
				}
				rows += checkGame(t, rules, uint64(seed), carefulShapes)
			}
			if rows < 100 {
				t.Errorf("only %d rows were cleared, too few to test clearing", rows)
			}
		})
	}
}

func checkGame(t *testing.T, rules tetrix.Rules, seed uint64, carefulShapes int) (rows int) {
	t.Helper()
	want := tetrix.New(rules, seed)
	inputs := record(t, want, carefulShapes)
	for _, rate := range []time.Duration{30, 60, 144} {
		g := tetrix.New(rules, seed)
		if replay(g, inputs, rate); g.State != want.State {
			t.Fatalf("seed %d ends differently at %d frames a second", seed, rate)
		}
	}

	// Saving goes with a pause, which lets go of the keys.
	g, half := tetrix.New(rules, seed), len(inputs)/2
	replay(g, inputs[:half], 30)
	g.ReleaseAll()
	restored := throughJSON(t, g.State)
	replay(g, inputs[half:], 30)
	if replay(restored, inputs[half:], 30); restored.State != g.State {
		t.Fatalf("seed %d ends differently after a save and restore", seed)
	}
	return want.Rows
}

func TestNoPieceLandsUnseen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := tetrix.New(tetrix.Rules{
			Mode:       rapid.SampledFrom(tetrix.Modes).Draw(t, "mode"),
			StartLevel: rapid.IntRange(1, tetrix.MaxStartLevel).Draw(t, "level"),
			Width:      rapid.IntRange(tetrix.MinWidth, tetrix.MaxWidth).Draw(t, "width"),
		}, rapid.Uint64().Draw(t, "seed"))
		if rapid.Bool().Draw(t, "Down held") {
			g.Press(tetrix.SoftDrop)
		}
		lag := rapid.SampledFrom([]time.Duration{0, 16 * ms, 100 * ms, 101 * ms, time.Second, time.Hour})
		lags := rapid.SliceOfN(lag, 1, 9).Draw(t, "lags")
		for frame := 0; !g.Over; frame++ {
			seen := g.State
			stalled := g.Frame(g.Due() + lags[frame%len(lags)])
			landed := g.Shapes() - seen.Shapes()
			if landed > 1 || landed == 1 && (g.Landing.Piece != seen.Piece) {
				t.Fatalf("%d landed in a frame, the last at %v, but the player saw %v",
					landed, g.Landing.Piece, seen.Piece)
			}
			if fallen := seen.Piece.Core.Y - g.Piece.Core.Y; stalled && landed == 0 && fallen > 1 {
				t.Fatalf("the piece fell %d rows in a stall", fallen)
			}
		}
	})
}
