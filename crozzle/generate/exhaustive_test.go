package generate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
)

// drawTinyPuzzle draws words over so few letters that they fit together in many ways.
func drawTinyPuzzle(t *rapid.T) crozzle.Puzzle {
	words := rapid.SliceOfN(rapid.StringMatching(`[AGZ]{2,3}`), 1, 5).Draw(t, "words")
	rows := rapid.IntRange(2, 4).Draw(t, "rows")
	p := classic(rows, rapid.IntRange(2, 12/rows).Draw(t, "columns"), crozzle.NewWordList(words...))
	c := &p.Config
	for _, d := range crozzle.Directions {
		c.Words[d], c.Crossings[d] = drawRange(t, "words", 1, 3), drawRange(t, "crossings", 2, 2)
	}
	c.SameWord, c.Groups = drawRange(t, "same word", 3, 1), drawRange(t, "groups", 2, 2)
	c.Letters = maps.Clone(c.Letters)
	c.Letters['G'] = crozzle.LetterPoints{Crossing: 1, Plain: rapid.IntRange(0, 20).Draw(t, "plain G")}
	return p
}

// bruteForce gives the checker every set of placements that could be valid, and returns the best
// number of different words (if those come first) and score. It shares no code with the generator.
func bruteForce(p crozzle.Puzzle, aim Aim, keep []crozzle.Placement) (best []int) {
	var all []crozzle.Placement
	for _, word := range p.Words.All() {
		for i := range 2 * p.Rows * p.Columns {
			at := crozzle.Placement{
				Word:      word,
				Row:       i / 2 / p.Columns,
				Column:    i / 2 % p.Columns,
				Direction: crozzle.Direction(i % 2),
			}
			if last := at.Start().Step(at.Direction, len(word)-1); last.Row < p.Rows && last.Column < p.Columns {
				all = append(all, at)
			}
		}
	}
	var try func(chosen, rest []crozzle.Placement)
	try = func(chosen, rest []crozzle.Placement) {
		p.Placements = chosen
		if r := crozzle.Check(p); r.Valid() && len(r.Grid.Runs) == len(chosen) {
			if rank := rankOf(
				Best{Placements: chosen, Score: r.Score.Total(), Result: r},
				aim,
			); slices.Compare(
				rank,
				best,
			) > 0 {
				best = rank
			}
		}
		for i, next := range rest {
			if !slices.ContainsFunc(
				chosen,
				func(old crozzle.Placement) bool { return clash(old, next) || clash(next, old) },
			) {
				try(append(chosen, next), rest[i+1:])
			}
		}
	}
	try(slices.Clone(keep), all)
	return best
}

// clash reports whether a word disagrees with another, runs along it, or lies at one of its ends.
func clash(a, b crozzle.Placement) bool {
	for cell, letter := range a.Letters() {
		if b.Covers(cell) &&
			(a.Direction == b.Direction || rune(b.Word[cell.Row-b.Row+cell.Column-b.Column]) != letter) {
			return true
		}
	}
	return a.Covers(b.Start().Step(b.Direction, -1)) || a.Covers(b.Start().Step(b.Direction, b.Len()))
}

func rankOf(b Best, aim Aim) []int {
	return []int{-len(b.Unplaced()) * oneIf(aim == MostWords), b.Score}
}

func TestProofsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawTinyPuzzle(t)
		opts := briefly(5000)
		opts.Aim = rapid.SampledFrom([]Aim{HighestScore, MostWords}).Draw(t, "aim")
		if word := p.Words.All()[0]; len(word) <= p.Columns && rapid.Bool().Draw(t, "keep") {
			opts.Keep = []crozzle.Placement{across(word, 1, p.Columns-len(word))}
		}
		want := bruteForce(p, opts.Aim, opts.Keep)
		best, err := Run(t.Context(), p, opts)
		if _, refused := errors.AsType[*RuleError](err); refused && want == nil {
			return
		}
		if err != nil || !best.Proven || !slices.Equal(rankOf(best, opts.Aim), want) {
			t.Fatalf(
				"got %v, score %d, proven %v, error %v; the best is %v",
				best.Placements,
				best.Score,
				best.Proven,
				err,
				want,
			)
		}
	})
}

func TestAProofEndsTheSearch(t *testing.T) {
	for _, puzzle := range []crozzle.Puzzle{
		classic(6, 6, list("SEA TEA EAT SET ATE EAST")), classic(400, 800, list("CAT TIGER GOAT")),
	} {
		var last Best
		best := mustRun(t, puzzle, Options{Time: time.Hour, Progress: func(b Best) { last = b }})
		if !best.Proven || !last.Proven || !slices.Equal(last.Placements, best.Placements) {
			t.Errorf("%v: proven %v, and in the last progress %v", best.Placements, best.Proven, last.Proven)
		}
	}
}

func TestASearchThatIsCutShortProvesNothing(t *testing.T) {
	if best := mustRun(t, classic(6, 6, list("SEA TEA EAT SET ATE EAST")), briefly(40)); best.Proven {
		t.Errorf("%v is said to be best", best.Placements)
	}
}

// Only the words of least worth make a square, and a list this long is searched without them.
func TestTightRulesAreMetFromTheWholeList(t *testing.T) {
	square := []string{"ÀÁÂÃ", "ÈÉÊË", "ÌÍÎÏ", "ÒÓÔÕ", "ÀÈÌÒ", "ÁÉÍÓ", "ÂÊÎÔ", "ÃËÏÕ"}
	puzzle := classic(10, 15, crozzle.NewWordList(slices.Concat(madeUpWords(5000, 7).All(), square)...))
	puzzle.Config.Crossings[0].Min, puzzle.Config.Crossings[1].Min = 4, 4
	mustRun(t, puzzle, briefly(15_000))
}

// BenchmarkProof proves the best grid for six words.
func BenchmarkProof(b *testing.B) {
	for _, words := range []string{"SEA TEA EAT SET ATE TEE", "AT TO ON NO AN OAT", "STONE TORN STAR NEST TOP ROBIN"} {
		for _, groups := range []int{1, 100} {
			b.Run(fmt.Sprintf("%.3s/%d-groups", words, groups), func(b *testing.B) {
				puzzle := classic(6, 6, list(words))
				puzzle.Config.Groups.Max = groups
				for b.Loop() {
					if !mustRun(b, puzzle, Options{}).Proven {
						b.Fatal("no proof")
					}
				}
			})
		}
	}
}

// BenchmarkTightRules finds a first valid grid from the lower-case words of the system's dictionary.
func BenchmarkTightRules(b *testing.B) {
	text, err := os.ReadFile("/usr/share/dict/words")
	if err != nil {
		b.Skip(err)
	}
	words := crozzle.NewWordList(regexp.MustCompile(`(?m)^[a-z]{2,}$`).FindAllString(string(text), -1)...)
	for _, c := range []struct{ rows, columns, crossings int }{{5, 5, 5}, {10, 15, 4}} {
		b.Run(fmt.Sprintf("%dx%d/%d", c.rows, c.columns, c.crossings), func(b *testing.B) {
			puzzle := classic(c.rows, c.columns, words)
			puzzle.Config.Crossings[0].Min, puzzle.Config.Crossings[1].Min = c.crossings, c.crossings
			for seed := uint64(0); b.Loop(); seed++ {
				ctx, stop := context.WithCancel(b.Context())
				_, err := Run(ctx, puzzle, Options{Seed: seed, Progress: func(Best) { stop() }})
				if stop(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
