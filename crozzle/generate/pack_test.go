package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
)

// everydayWords returns a random choice of the built-in contests' words.
func everydayWords(tb testing.TB, n int, seed uint64) crozzle.WordList {
	tb.Helper()
	paths, _ := filepath.Glob("../contests/files/*-words.txt")
	var words []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		words = append(words, strings.Split(strings.TrimSpace(string(text)), ",")...)
	}
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return crozzle.NewWordList(words[:n]...)
}

func mustPack(tb testing.TB, words crozzle.WordList, shape float64, opts Options) Best {
	tb.Helper()
	best, err := Pack(tb.Context(), crozzle.Classic(), words, shape, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return best
}

func cellsPerLetter(best Best) float64 {
	p := best.Result.Puzzle
	return float64(p.Rows*p.Columns) / float64(len(strings.Join(p.Words.All(), "")))
}

func TestPackPlacesEveryWordCompactly(t *testing.T) {
	for _, c := range []struct {
		words int
		shape float64
		steps int64
	}{{20, 1, 4000}, {30, 1.6, 4000}, {30, 0.6, 4000}, {300, 1, 10_000}} {
		best := mustPack(t, everydayWords(t, c.words, 1), c.shape, briefly(c.steps))
		p := best.Result.Puzzle
		off := float64(p.Columns) / float64(p.Rows) / c.shape
		if len(best.Unplaced()) > 0 || cellsPerLetter(best) > 1.85 || max(off, 1/off) > 1.35 {
			t.Errorf(
				"%+v: %d × %d, %.2f cells a letter, without %v",
				c,
				p.Rows,
				p.Columns,
				cellsPerLetter(best),
				best.Unplaced(),
			)
		}
	}
}

func TestPackNamesWhatCannotBeJoined(t *testing.T) {
	for words, want := range map[string]int{
		"STONE FUZZ NEST BUZZ TORN":             2, // no letter links them to the rest
		"AB AC AD":                              1, // each has only its A to be crossed at
		"AT " + strings.Repeat("A", 61) + " TO": 1,
	} {
		if got := mustPack(t, list(words), 1, briefly(300)).Unplaced(); len(got) != want {
			t.Errorf("%s: left out %v, want %d", words, got, want)
		}
	}
	_, err := Pack(t.Context(), crozzle.Classic(), list("CAT DOG"), 1, briefly(10))
	if _, refused := errors.AsType[*RuleError](err); !refused {
		t.Errorf("words that cannot cross gave %v", err)
	}
}

func TestPackFollowsItsSeed(t *testing.T) {
	words, opts := everydayWords(t, 20, 2), briefly(1000)
	first, again := mustPack(t, words, 1, opts), mustPack(t, words, 1, opts)
	opts.Seed++
	if other := mustPack(
		t,
		words,
		1,
		opts,
	); !slices.Equal(first.Placements, again.Placements) ||
		slices.Equal(first.Placements, other.Placements) {
		t.Errorf("one seed gave %v and %v, and another %v", first.Placements, again.Placements, other.Placements)
	}
}

// Windows' clock may not tick during a short search, as it does not in a synctest bubble.
func TestTheLeastTimeGivesOneGridWhetherOrNotTheClockTicks(t *testing.T) {
	for seed := range uint64(8) {
		words, options := everydayWords(t, 10, seed), Options{Time: time.Nanosecond, Seed: seed, Threads: 1}
		ticking := mustPack(t, words, 1, options)
		synctest.Test(t, func(t *testing.T) {
			if still := mustPack(t, words, 1, options); !slices.Equal(still.Placements, ticking.Placements) {
				t.Errorf("seed %d: %v, but with a still clock %v", seed, ticking.Placements, still.Placements)
			}
		})
	}
}

func TestCancellingPackGivesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var last Best
	best, err := Pack(
		ctx,
		crozzle.Classic(),
		everydayWords(t, 30, 3),
		1,
		Options{Time: time.Hour, Progress: func(b Best) {
			last = b
			cancel()
		}},
	)
	if err != nil || !slices.Equal(best.Placements, last.Placements) {
		t.Errorf("got %v and %v after progress to %v", best.Placements, err, last.Placements)
	}
}

func TestPackLeavesNoMarginUnderAnyRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		shape := rapid.SampledFrom([]float64{0, 0.1, 0.7, 3}).Draw(t, "shape")
		best, err := Pack(t.Context(), p.Config, p.Words, shape, briefly(100))
		if _, refused := errors.AsType[*RuleError](err); refused || errors.Is(err, ErrNotFound) {
			return
		}
		if err != nil || len(best.Placements)+len(best.Unplaced()) != p.Words.Len() {
			t.Fatalf("%v: %v", err, best.Placements)
		}
		l := newProblem(best.Result.Puzzle)
		if got := l.bounds(l.pieces(best.Placements)); len(best.Placements) > 0 && got != l.whole() {
			t.Fatalf("the words fill %v of %v", got, l.whole())
		}
	})
}

func TestMostWordsComeBeforePoints(t *testing.T) {
	// No letter links the two Zs, which score most, to the other three words.
	for aim, want := range map[Aim]int{HighestScore: 20 + 64, MostWords: 30 + 2 + 2} {
		opts := briefly(300)
		opts.Aim = aim
		if best := mustRun(t, classic(5, 5, list("FIZZ FUZZ CAB CAD BED")), opts); best.Score != want {
			t.Errorf("aim %d: got %v", aim, best.Placements)
		}
	}
}

func TestMostWordsGoRoundKeptOnes(t *testing.T) {
	for _, side := range []int{13, 70} {
		puzzle, opts := classic(side, side, everydayWords(t, 16, 4)), briefly(3000)
		opts.Aim, opts.Keep = MostWords, []crozzle.Placement{across(puzzle.Words.All()[0], 6, 2)}
		best := mustRun(t, puzzle, opts)
		if wantKept(t, best, opts.Keep); len(best.Unplaced()) > 0 {
			t.Errorf("side %d: left out %v", side, best.Unplaced())
		}
	}
}

// BenchmarkPack packs another list of everyday words each time. Run it with -benchtime 5x or so.
func BenchmarkPack(b *testing.B) {
	for _, c := range []struct {
		words int
		time  time.Duration
	}{{20, DefaultPackTime}, {30, DefaultPackTime}, {50, DefaultPackTime}, {500, 5 * time.Second}} {
		b.Run(fmt.Sprint(c.words), func(b *testing.B) {
			var lists, cells, unplaced float64
			for b.Loop() {
				best := mustPack(b, everydayWords(b, c.words, uint64(lists)), 1, Options{Time: c.time})
				lists, cells, unplaced = lists+1, cells+cellsPerLetter(best), unplaced+float64(len(best.Unplaced()))
			}
			b.ReportMetric(cells/lists, "cells/letter")
			b.ReportMetric(unplaced, "unplaced")
		})
	}
}
