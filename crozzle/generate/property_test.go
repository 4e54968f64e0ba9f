package generate

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
)

// drawRange draws limits that are often loose and sometimes tight.
func drawRange(t *rapid.T, name string, highestMin, spread int) crozzle.Range {
	r := crozzle.Range{Min: rapid.IntRange(0, highestMin).Draw(t, name+" minimum"), Max: 1000}
	if rapid.Bool().Draw(t, name+" is limited") {
		r.Max = r.Min + rapid.IntRange(0, spread).Draw(t, name+" spread")
	}
	return r
}

func drawPuzzle(t *rapid.T) crozzle.Puzzle {
	side := rapid.OneOf(rapid.IntRange(4, 14), rapid.IntRange(1, 70))
	p := classic(side.Draw(t, "rows"), side.Draw(t, "columns"),
		madeUpWords(rapid.IntRange(1, 150).Draw(t, "words"), rapid.Uint64().Draw(t, "list")))
	c := &p.Config
	for _, d := range crozzle.Directions {
		c.Words[d] = drawRange(t, "words", 4, 12)
		c.Crossings[d] = drawRange(t, "crossings", 2, 3)
	}
	c.SameWord, c.Groups = drawRange(t, "same word", 3, 2), drawRange(t, "groups", 3, 3)
	c.PointsPerWord = rapid.SampledFrom([]int{10, 0, 1, 500, crozzle.MaxPoints}).Draw(t, "points")
	c.Letters = maps.Clone(c.Letters)
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "table"), 0))
	crossing, plain := 1+random.IntN(3)*30, 1+random.IntN(3)*10
	for _, letter := range c.Alphabet() {
		c.Letters[letter] = crozzle.LetterPoints{Crossing: random.IntN(crossing), Plain: random.IntN(plain)}
	}
	return p
}

// drawScatter draws words, and parts of words, that may clash or stick out of the grid.
func drawScatter(t *rapid.T, p crozzle.Puzzle) []crozzle.Placement {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) crozzle.Placement {
		word := rapid.SampledFrom(p.Words.All()).Draw(t, "word")
		if rapid.IntRange(0, 4).Draw(t, "whole") == 0 {
			word = word[:rapid.IntRange(1, len(word)).Draw(t, "length")]
		}
		return crozzle.Placement{
			Word:      word,
			Row:       rapid.IntRange(0, p.Rows).Draw(t, "row"),
			Column:    rapid.IntRange(0, p.Columns).Draw(t, "column"),
			Direction: rapid.SampledFrom(crozzle.Directions[:]).Draw(t, "direction"),
		}
	}), 0, 8).Draw(t, "placements")
}

// search returns the result of a short search, if it has one, once it has passed the checker.
func search(t *rapid.T, p crozzle.Puzzle, opts Options) (Best, error) {
	opts.Steps, opts.Seed = 200, rapid.Uint64().Draw(t, "seed")
	opts.Threads = rapid.IntRange(1, 2).Draw(t, "threads")
	best, err := Run(t.Context(), p, opts)
	if _, refused := errors.AsType[*RuleError](err); refused || errors.Is(err, ErrNotFound) {
		return best, err
	}
	p.Placements = best.Placements
	if r := crozzle.Check(p); err != nil || !r.Valid() || r.Score.Total() != best.Score {
		t.Fatalf("error %v, score %d; the checker gives %d and %v", err, best.Score, r.Score.Total(), r.Problems)
	}
	return best, nil
}

func TestAnyRulesGiveValidResults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		first, err := search(t, p, Options{})
		if err != nil {
			return
		}
		keep := slices.DeleteFunc(
			slices.Clone(first.Placements),
			func(crozzle.Placement) bool { return rapid.Bool().Draw(t, "drop") },
		)
		improved, err := search(t, p, Options{Keep: keep, Start: first.Placements})
		if err != nil || improved.Score < first.Score {
			t.Fatalf("improved %d to %d, %v", first.Score, improved.Score, err)
		}
		finished, err := search(t, p, Options{Keep: keep})
		if _, refused := errors.AsType[*RuleError](err); refused {
			t.Fatalf("part of a valid grid was refused: %v", err)
		}
		for _, kept := range keep {
			if !slices.Contains(improved.Placements, kept) ||
				err == nil && !slices.Contains(finished.Placements, kept) {
				t.Fatalf("%v was not kept", kept)
			}
		}
	})
}

func TestAnyStartGivesValidResults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		start := drawScatter(t, p)
		keep := start[:rapid.IntRange(0, min(2, len(start))).Draw(t, "kept")]
		best, err := search(t, p, Options{Start: start, Keep: keep})
		for _, kept := range keep {
			if err == nil && p.Words.Contains(kept.Word) && !slices.Contains(best.Placements, kept) {
				t.Fatalf("%v was not kept", kept)
			}
		}
	})
}

// A refusal claims that nothing can be found, so a search that is made to try must fail.
func TestRefusalsAreRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newProblem(drawPuzzle(t))
		refusal := p.checkRules()
		if refusal == nil {
			return
		}
		b := newBudget(0, 100)
		s := newStrategy(newLayout(p), b)
		<-startWorkers(t.Context(), s, b, Options{Threads: 1})
		if pieces, standing := s.best(func(standing) bool { return true }); standing.flaws == 0 {
			t.Fatalf("%v, yet %v is valid", refusal, p.placements(pieces))
		}
	})
}

func TestLayoutAgreesWithTheChecker(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle := drawPuzzle(t)
		dense, err := Run(t.Context(), classic(puzzle.Rows, puzzle.Columns, puzzle.Words), briefly(30))
		if err != nil {
			return
		}
		l := newLayout(newProblem(puzzle))
		l.set(l.pieces(dense.Placements))
		for id := 1; id < len(l.slots); id++ {
			if rapid.IntRange(0, 5).Draw(t, "remove") == 0 {
				around := l.areaOf(l.slots[id].piece)
				l.groups -= l.countGroups(around)
				l.remove(int32(id))
				l.groups += l.countGroups(around)
			}
		}
		puzzle.Placements = l.placements(l.appendPieces(nil))
		r := crozzle.Check(puzzle)
		if len(r.Grid.Runs) > len(puzzle.Placements) {
			if l.standing().flaws == 0 {
				t.Fatal("loose letters are no flaw")
			}
			return
		}
		if got := l.standing(); got.score != r.Score.Total() || (got.flaws == 0) != r.Valid() ||
			l.groups != r.Grid.Groups {
			t.Fatalf(
				"%+v in %d groups; the checker gives %d in %d groups, and %v",
				got,
				l.groups,
				r.Score.Total(),
				r.Grid.Groups,
				r.Problems,
			)
		}
	})
}
