package search

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/model/internal/boardtest"
)

// walk returns the position after some random steps from the goal.
func walk(t *rapid.T, g *geometry, steps int) Position {
	p := Position{Size: g.size, Gap: uint8(g.size*g.size - 1)}
	for cell := range p.Gap {
		p.Tiles[cell] = cell + 1
	}
	rng := boardtest.Random(t)
	for range steps {
		next := g.next[p.Gap]
		p.slide(next[rng.IntN(len(next))])
	}
	return p
}

func anyGeometry(t *rapid.T) *geometry {
	return newGeometry(rapid.IntRange(2, maxSize).Draw(t, "size"))
}

func replay(t *rapid.T, p Position, path Path) {
	for _, cell := range path {
		if distance(p.Size, int(p.Gap), int(cell)) != 1 {
			t.Fatalf("the gap jumps from %d to %d", p.Gap, cell)
		}
		p.slide(cell)
	}
	if p.Distance() != 0 {
		t.Fatalf("the path ends at %v", p.Tiles)
	}
}

// So narrow a beam is stuck often, and leans on the line solver.
func TestEvenTheNarrowestBeamFinishes(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		g, width := anyGeometry(t), rapid.IntRange(1, 8).Draw(t, "width")
		p := walk(t, g, 20_000)
		path, ok := newBeam(newHeuristic(g), width).solve(ctx, p, math.MaxInt, func(int, int) int { return width })
		if !ok {
			t.Fatal("the beam gave up")
		}
		replay(t, p, path)
	})
}

func TestStepByStepValuesMatchThoseFromScratch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGeometry(t)
		h, p := newHeuristic(g), lineProver{walk(t, g, rapid.IntRange(0, 3000).Draw(t, "steps")), g}
		tiles := p.Tiles[:h.cells]
		estimate, bound := h.evaluate(tiles), p.bound()
		for range 50 {
			cell := rapid.SampledFrom(g.next[p.Gap]).Draw(t, "cell")
			h.update(&estimate, tiles, cell, p.Gap)
			bound += p.step(cell)
			if estimate != h.evaluate(tiles) || bound != p.bound() {
				t.Fatalf("%v: got %+v and %d, want %+v and %d", tiles, estimate, bound, h.evaluate(tiles), p.bound())
			}
		}
	})
}

func TestTheTwoProversAgree(t *testing.T) {
	ctx, g := t.Context(), newGeometry(patternSize)
	rapid.Check(t, func(t *rapid.T) {
		p := walk(t, g, rapid.IntRange(100, 200).Draw(t, "steps"))
		byLines, byPatterns := newSolver(p), newSolver(p)
		byLines.proveByLines(ctx)
		byPatterns.proveByPatterns(ctx)
		replay(t, p, byLines.best)
		replay(t, p, byPatterns.best)
		if len(byLines.best) != len(byPatterns.best) {
			t.Fatalf("%v: %d steps by lines, %d by patterns", p.Tiles[:16], len(byLines.best), len(byPatterns.best))
		}
	})
}
