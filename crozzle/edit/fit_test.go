package edit_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

func TestPlaces(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 0, 0)))
	expect(t, "crossing", e.Places("TO"), []edit.Fit{
		{Placement: down("TO", 0, 2), Gain: 26, Crossings: 1},
	})
	expect(t, "alongside", e.Places("ON"), []edit.Fit{{Placement: across("ON", 1, 2), Gain: 20 + 16 + 8, Crossings: 1}})
	expect(t, "extending", e.Places("CATS"), []edit.Fit{{Placement: across("CATS", 0, 0)}})
	expect(t, "used", e.Places("CAT"), nil)
	expect(t, "empty grid", len(play(t).Places("CAT")), 3*3+5)
	expect(t, "starts in the cell", play(t).FitsAt(cell(0, 1))[0].Placement, across("CAT", 0, 1))
}

func TestAFitLeavesOnlyLettersThatCanBeFinished(t *testing.T) {
	// ON under the C of CAT spells CO, for COW, and AN, for ANT. Those two then spell WT, for WTS.
	for name, c := range map[string]struct {
		rows    int
		other   crozzle.Placement
		offered bool
	}{
		"room":          {3, across("CAT", 0, 0), true},
		"the edge":      {2, across("CAT", 0, 0), false},
		"a word used":   {3, down("COW", 0, 5), false},
		"other letters": {3, across("ZOO", 2, 1), false},
		"no end":        {4, across("ZOO", 3, 0), false},
	} {
		e, err := edit.New(crozzle.Puzzle{
			Rows:       c.rows,
			Columns:    6,
			Config:     crozzle.Classic(),
			Words:      crozzle.NewWordList("CAT", "ON", "COW", "ANT", "WTS", "ZOO"),
			Placements: []crozzle.Placement{across("CAT", 0, 0), c.other},
		})
		must(t, err)
		isWanted := func(fit edit.Fit) bool { return fit.Placement == across("ON", 1, 0) }
		expect(t, name, slices.ContainsFunc(e.Places("ON"), isWanted), c.offered)
	}
}

func TestAFragmentEarnsNothingUntilItIsAWord(t *testing.T) {
	e, err := edit.New(crozzle.Puzzle{
		Rows:       7,
		Columns:    9,
		Config:     crozzle.Classic(),
		Words:      crozzle.NewWordList("STRAW", "SACK", "SOW", "COW", "YAK"),
		Placements: []crozzle.Placement{across("STRAW", 3, 1), down("SACK", 2, 4)},
	})
	must(t, err)
	sow := edit.Fit{Placement: across("SOW", 2, 4), Gain: 10 + 16, Crossings: 2, Unfinished: 1}
	expect(t, "SOW is offered", slices.Contains(e.Places("SOW"), sow), true)
	must(t, e.Do(edit.Place(sow.Placement)))
	expect(t, "so far", e.Result().Score.Total(), 22+sow.Gain)
	cow := edit.Fit{Placement: down("COW", 1, 5), Gain: 10 + 8 + 16, Crossings: 2, Mended: 1, Repairs: true}
	expect(t, "the best next word", e.BestFits(t.Context())[0], cow)
}

// TestFitsAgreeWithTheChecker builds grids by any moves, and tries every fit that is offered.
func TestFitsAgreeWithTheChecker(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		must(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(rt *rapid.T) {
		config := crozzle.Classic()
		config.Groups.Max, config.SameWord.Max = 3, 2
		config.Letters['A'], config.Letters['B'] = crozzle.LetterPoints{
			Crossing: 100,
			Plain:    1,
		}, crozzle.LetterPoints{
			Plain: 1000,
		}
		words := rapid.SliceOfN(rapid.StringMatching(`[ABC]{2,4}`), 3, 12).Draw(rt, "words")
		e, err := edit.New(crozzle.Puzzle{Rows: 5, Columns: 6, Config: config, Words: crozzle.NewWordList(words...)})
		must(t, err)
		for range 10 {
			at := cell(rapid.IntRange(0, 4).Draw(rt, "row"), rapid.IntRange(0, 5).Draw(rt, "column"))
			before, fits := e.Result(), e.FitsAt(at)
			for _, fit := range fits {
				must(t, e.Do(edit.Place(fit.Placement)))
				run, _ := e.Result().Grid.RunAt(at, fit.Direction)
				gain := e.Result().Score.Total() - before.Score.Total()
				spoilt := slices.ContainsFunc(e.Result().Problems, func(p crozzle.Problem) bool {
					return p.Code == crozzle.CodeNotInList
				})
				if gain != fit.Gain || run.Placement != fit.Placement || run.Crossings != fit.Crossings ||
					before.Valid() && fit.Unfinished == 0 && spoilt {
					rt.Fatalf("%+v in %v gave %+v and %d", fit, before.Lines(), run, gain)
				}
				e.Undo()
				if !slices.Contains(e.Places(fit.Word), fit) {
					rt.Fatalf("Places lacks %+v", fit)
				}
			}
			for _, best := range e.BestFits(t.Context()) {
				if first := e.Places(best.Word)[0]; first != best {
					rt.Fatalf("BestFits has %+v, and Places %+v", best, first)
				}
			}
			moves := []edit.Move{edit.Type(at, 'A'), edit.Type(at, 'B'), edit.Erase(at)}
			for _, fit := range fits {
				moves = append(moves, edit.Place(fit.Placement))
			}
			_ = e.Do(rapid.SampledFrom(moves).Draw(rt, "move")) // a refusal is as good a step as any
		}
	})
}

func TestNoFitLengthensAPlacedWordFromTheSide(t *testing.T) {
	// The F of FOX would make FOWL of OWL, which would then be placed but no whole run.
	e, err := edit.New(crozzle.Puzzle{
		Rows: 3, Columns: 4, Config: crozzle.Classic(), Words: crozzle.NewWordList("OWL", "FOWL", "FOX"),
		Placements: []crozzle.Placement{across("OWL", 0, 1)},
	})
	must(t, err)
	expect(t, "places", e.Places("FOX"), []edit.Fit{})
}

// randomWords returns words of 3 to 10 letters, with about the frequencies of English.
func randomWords(random *rand.Rand, count int) []string {
	const letters = "EEEEEETTTTAAAAOOOOIIINNNSSSHHRRRDDLLCUMWFGYPBVKJXQZ"
	words := make([]string, count)
	for i := range words {
		for range 3 + random.IntN(8) {
			words[i] += string(letters[random.IntN(len(letters))])
		}
	}
	return words
}

// BenchmarkEdit times a move, its recheck and the list of words that fit in a
// cell.
func BenchmarkEdit(b *testing.B) {
	for _, size := range []struct {
		name                 string
		rows, columns, words int
	}{{"contest", 10, 15, 120}, {"15x15", 15, 15, 2000}, {"30x30", 30, 30, 10_000}} {
		b.Run(size.name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			words := randomWords(random, size.words)
			e, err := edit.New(crozzle.Puzzle{
				Rows: size.rows, Columns: size.columns, Config: crozzle.Classic(), Words: crozzle.NewWordList(words...),
			})
			must(b, err)
			anyCell := func() crozzle.Cell { return cell(random.IntN(size.rows), random.IntN(size.columns)) }
			b.Run("empty", func(b *testing.B) { // the worst case: every word fits everywhere
				for b.Loop() {
					e.FitsAt(cell(size.rows/2, size.columns/2))
				}
			})
			for len(e.Result().Grid.Runs) < size.rows*size.columns/12 {
				if fits := e.FitsAt(anyCell()); len(fits) > 0 && fits[0].Unfinished == 0 {
					must(b, e.Do(edit.Place(fits[0].Placement)))
				}
			}
			last, _ := e.Undo()
			b.Run("half-built", func(b *testing.B) {
				for b.Loop() {
					trial := *e
					must(b, trial.Do(last))
					trial.FitsAt(anyCell())
				}
			})
			if edit.Small(e.Result().Puzzle) {
				b.Run("advice", func(b *testing.B) {
					for b.Loop() {
						e.Advise(b.Context())
					}
				})
			}
		})
	}
}
