package generate

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebox/crozzle"
)

// noTime is a budget that is spent before the search begins, on any machine.
func noTime(seed uint64) Options { return Options{Time: time.Nanosecond, Threads: 1, Seed: seed} }

func TestPackJoinsEveryWordInNoTime(t *testing.T) {
	// Each of these can be crossed only at a letter that few everyday words have.
	awkward := []string{"ZZZ", "QQ", "XXX", "JJ", "B52", "1952", "1066"}
	for _, c := range []struct{ words, columns int }{{8, 800}, {30, 25}, {100, 25}, {158, 800}, {400, 25}, {500, 800}} {
		for seed := range uint64(3) {
			words, config := everydayWords(t, c.words, seed).All(), crozzle.Classic()
			if c.words >= 400 {
				words = slices.Concat(words, awkward)
			}
			for digit := '0'; digit <= '9'; digit++ {
				config.Letters[digit] = crozzle.LetterPoints{}
			}
			config.Columns.Max = c.columns
			best, err := Pack(t.Context(), config, crozzle.NewWordList(words...), 1, noTime(seed))
			if err != nil {
				t.Fatal(err)
			}
			if len(best.Unplaced()) > 0 {
				t.Errorf("%+v, seed %d: left out %v", c, seed, best.Unplaced())
			}
		}
	}
}

func TestPackInNoTimeFollowsItsSeed(t *testing.T) {
	words := everydayWords(t, 200, 1)
	first, again := mustPack(t, words, 1, noTime(1)), mustPack(t, words, 1, noTime(1))
	if !slices.Equal(first.Placements, again.Placements) {
		t.Errorf("one seed gave %v and %v", first.Placements, again.Placements)
	}
}

func TestPackThatIsCancelledGivesNoPartOfAList(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Pack(ctx, crozzle.Classic(), everydayWords(t, 50, 1), 1, Options{}); !errors.Is(err, ctx.Err()) {
		t.Errorf("got %v", err)
	}
}

// Short words from a large alphabet can cross in few ways, so many such lists have no grid with every word.
func TestPackLeavesOutNoMoreThanItMust(t *testing.T) {
	random, partial := rand.New(rand.NewPCG(1, 1)), 0
	for seed := range uint64(60) {
		words := make([]string, 5)
		for i := range words {
			for range 2 + random.IntN(3) {
				words[i] += string(rune('A' + random.IntN(12)))
			}
		}
		listed := crozzle.NewWordList(words...)
		want := mostJoined(listed)
		best, err := Pack(t.Context(), crozzle.Classic(), listed, 1, noTime(seed))
		if len(best.Placements) < want {
			t.Errorf("%v: got %v and %v, but %d can be joined", words, best.Placements, err, want)
		}
		partial += oneIf(want < listed.Len())
	}
	if partial < 10 {
		t.Errorf("only %d of the lists were hard", partial)
	}
}

// mostJoined returns the most words that a valid grid can have, by trying every way of crossing one with another.
func mostJoined(words crozzle.WordList) (most int) {
	const side = 40
	puzzle := classic(side, side, words)
	var extend func(placed []crozzle.Placement, letters map[crozzle.Cell]rune)
	add := func(placed []crozzle.Placement, letters map[crozzle.Cell]rune, next crozzle.Placement) {
		more := map[crozzle.Cell]rune{}
		maps.Copy(more, letters)
		for cell, letter := range next.Letters() {
			if old, filled := more[cell]; filled && old != letter {
				return
			}
			more[cell] = letter
		}
		extend(append(slices.Clip(placed), next), more)
	}
	extend = func(placed []crozzle.Placement, letters map[crozzle.Cell]rune) {
		if puzzle.Placements = placed; len(placed) > most && crozzle.Check(puzzle).Valid() {
			most = len(placed)
		}
		for _, word := range words.All() {
			if most == words.Len() ||
				slices.ContainsFunc(placed, func(p crozzle.Placement) bool { return p.Word == word }) {
				continue
			}
			for _, next := range crossingsOf(word, placed) {
				add(placed, letters, next)
			}
		}
	}
	for _, word := range words.All() {
		add(nil, nil, across(word, side/2, side/2))
	}
	return most
}

func TestMostWordsFillsARoomyGridInNoTime(t *testing.T) {
	for _, c := range []struct{ side, words int }{{50, 150}, {100, 500}} {
		opts := noTime(1)
		opts.Aim = MostWords
		if left := mustRun(t, classic(c.side, c.side, everydayWords(t, c.words, 1)), opts).Unplaced(); len(left) > 0 {
			t.Errorf("%+v: left out %d words", c, len(left))
		}
	}
}

// crossingsOf returns every placement of a word that crosses one of the placed words at a letter that both have.
func crossingsOf(word string, placed []crozzle.Placement) (all []crozzle.Placement) {
	for _, crossed := range placed {
		for cell, letter := range crossed.Letters() {
			for offset, own := range word {
				if d := crossed.Direction.Other(); own == letter {
					all = append(all, crozzle.PlaceAt(word, cell.Step(d, -offset), d))
				}
			}
		}
	}
	return all
}
