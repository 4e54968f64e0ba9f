package edit_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

func cell(row, column int) crozzle.Cell { return crozzle.Cell{Row: row, Column: column} }

func across(word string, row, column int) crozzle.Placement {
	return crozzle.PlaceAt(word, cell(row, column), crozzle.Horizontal)
}

func down(word string, row, column int) crozzle.Placement {
	return crozzle.PlaceAt(word, cell(row, column), crozzle.Vertical)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func play(tb testing.TB, moves ...edit.Move) *edit.Editor {
	tb.Helper()
	e, err := edit.New(crozzle.Puzzle{
		Rows:    3,
		Columns: 5,
		Config:  crozzle.Classic(),
		Words:   crozzle.NewWordList("CAT", "CATS", "COW", "TO", "ZOO", "ON"),
	})
	must(tb, err)
	for _, move := range moves {
		must(tb, e.Do(move))
	}
	return e
}

func typed(p crozzle.Placement) []edit.Move {
	var moves []edit.Move
	for c, letter := range p.Letters() {
		moves = append(moves, edit.Type(c, letter))
	}
	return moves
}

func picture(e *edit.Editor) string { return strings.Join(e.Result().Lines(), " ") }

func TestMoves(t *testing.T) {
	type moves = []edit.Move
	type words = []crozzle.Placement
	cat, cow := across("CAT", 0, 0), down("COW", 0, 0)
	both := moves{edit.Place(cat), edit.Place(cow)}
	for name, test := range map[string]struct {
		moves  moves
		grid   string
		placed words
	}{
		"place": {both, "CAT.. O.... W....", words{cat, cow}},
		"extend": {
			moves{edit.Place(cat), edit.Place(across("CATS", 0, 0))}, "CATS. ..... .....", words{across("CATS", 0, 0)},
		},
		"remove": {append(both, edit.Remove(cat)), "C.... O.... W....", words{cow}},
		"shift": {
			moves{edit.Place(cat), edit.Shift(cat, cell(2, 1))}, "..... ..... .CAT.", words{across("CAT", 2, 1)},
		},
		"turn, sliding in": {
			moves{edit.Place(cat), edit.Turn(cat, cell(0, 1), 3, 5)}, ".C... .A... .T...", words{down("CAT", 0, 1)},
		},
		"over the edge": {moves{edit.Place(down("COW", 1, 4))}, "..... ....C ....O", words{down("COW", 1, 4)}},
		"type a word":   {typed(across("cat", 0, 0)), "CAT.. ..... .....", words{cat}},
		"type past it":  {typed(across("CATX", 0, 0)), "CATX. ..... .....", words{}},
		"erase back": {
			append(typed(across("CATX", 0, 0)), edit.Erase(cell(0, 3))), "CAT.. ..... .....", words{cat},
		},
		"erase a corner":  {append(both, edit.Erase(cell(0, 0))), ".AT.. O.... W....", words{}},
		"overtype":        {append(both, edit.Type(cell(0, 1), 'u')), "CUT.. O.... W....", words{cow}},
		"place on typing": {append(typed(across("XY", 0, 0)), edit.Place(cat)), "CAT.. ..... .....", words{cat}},
		"remove typing": {
			append(typed(across("XY", 0, 0)), edit.Remove(across("XY", 0, 0))), "..... ..... .....", words{},
		},
		"replace": {
			append(typed(across("XY", 2, 3)), edit.Replace(words{cow})), "C.... O.... W....", words{cow},
		},
	} {
		e := play(t, test.moves...)
		expect(t, name, picture(e), test.grid)
		expect(t, name, e.State().Placed(), test.placed)
		e.Undo()
		expect(t, name+" undone", picture(e), picture(play(t, test.moves[:len(test.moves)-1]...)))
		e.Redo()
		expect(t, name+" redone", picture(e), test.grid)
	}
}

func TestWordsIncludeThoseOfLooseLetters(t *testing.T) {
	cat, cow := across("CAT", 0, 0), down("COW", 0, 0)
	e := play(t, edit.Type(cell(0, 1), 'A'), edit.Type(cell(0, 2), 'T'), edit.Place(cow))
	expect(t, "valid", e.Result().Valid(), true)
	expect(t, "a word completed", e.State().Words(), []crozzle.Placement{cow, cat})

	e = play(t, edit.Type(cell(0, 3), 'S'), edit.Type(cell(2, 3), 'Z'), edit.Type(cell(2, 4), 'O'), edit.Place(cat))
	expect(t, "a word extended, and no word", e.State().Words(), []crozzle.Placement{cat})
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	cat := across("CAT", 0, 0)
	for _, move := range []edit.Move{
		edit.Place(across("COW", 3, 0)), edit.Place(across("C", 1, 0)), edit.Place(across("cow", 1, 0)),
		edit.Shift(cat, cell(-1, 0)), edit.Remove(across("COW", 0, 0)), edit.Pin(down("COW", 0, 0)),
		edit.Type(cell(0, 0), '1'), edit.Type(cell(0, 9), 'A'), {Kind: "fly"},
		edit.Place(cat), edit.Type(cell(0, 0), 'c'), edit.Erase(cell(2, 2)), edit.Unpin(cat),
	} {
		e := play(t, edit.Place(cat))
		if err := e.Do(move); err == nil || picture(e) != "CAT.. ..... ....." {
			t.Errorf("%+v gave %v and %s", move, err, picture(e))
		}
	}
	if err := play(t, edit.Place(cat)).Do(edit.Place(cat)); !errors.Is(err, edit.ErrNoChange) {
		t.Errorf("got %v", err)
	}
}

func TestPinsFollowTheirWords(t *testing.T) {
	cat, moved := across("CAT", 0, 0), across("CAT", 0, 1)
	e := play(t, edit.Place(cat), edit.Pin(cat), edit.Shift(cat, cell(0, 1)),
		edit.Replace([]crozzle.Placement{moved, down("COW", 0, 1)}))
	expect(t, "pinned", e.State().Pinned(), []crozzle.Placement{moved})
	expect(t, "words in the corner", e.WordsAt(cell(0, 1)), []crozzle.Placement{moved, down("COW", 0, 1)})
}

func TestList(t *testing.T) {
	e := play(t, edit.Place(across("COW", 0, 0)))
	expect(t, "by worth", slices.Collect(e.List(" o", edit.ByWorth).All()), []edit.Entry{
		{Word: "ZOO", Worth: 90}, {Word: "COW", Worth: 36, Uses: 1},
		{Word: "TO", Worth: 34}, {Word: "ON", Worth: 26},
	})
	expect(t, "shortest", e.List("", edit.ByLength).At(0).Word, "ON")
}

// The lists of one order share their rows, which no search may disturb.
func TestSearchesLeaveTheListAlone(t *testing.T) {
	e := play(t, edit.Place(across("COW", 0, 0)))
	for _, order := range []edit.Order{edit.ByAlphabet, edit.ByLength, edit.ByWorth} {
		before := slices.Collect(e.List("", order).All())
		for _, query := range []edit.Query{{Order: order, Text: "o"}, {Order: order, Advice: e.Advise(t.Context())}} {
			matches := e.Search(query)
			shown := slices.Collect(matches.Entries.All())
			for _, entry := range append(before, edit.Entry{Word: "UNLISTED"}) {
				expect(t, "the row of "+entry.Word, matches.Index(entry.Word), slices.Index(shown, entry))
			}
		}
		expect(t, "the whole list", slices.Collect(e.List("", order).All()), before)
	}
}

func restore(data []byte) (*edit.Editor, error) {
	var snapshot edit.Snapshot
	if err := json.Unmarshal(data, &snapshot); err != nil {
		return nil, err
	}
	return edit.Restore(snapshot)
}

func sample(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/snapshot-1.json")
	must(tb, err)
	return data
}

func TestSnapshot(t *testing.T) {
	cat := across("CAT", 0, 0)
	e := play(t, edit.Place(cat), edit.Pin(cat))
	must(t, errors.Join(e.Do(edit.Type(cell(1, 0), 'o')), e.Do(edit.Type(cell(2, 0), 'w'))))
	e.Undo()
	fresh, err := json.Marshal(e.Snapshot())
	must(t, err)
	for _, data := range [][]byte{fresh, sample(t)} {
		e, err := restore(data)
		must(t, err)
		expect(t, "grid", picture(e), "CAT.. O.... .....")
		expect(t, "pinned", e.State().Pinned(), []crozzle.Placement{cat})
		expect(t, "loose", e.State().IsLoose(cell(1, 0)), true)
		e.Redo()
		expect(t, "score", e.Result().ScoreText(), "22")
		e.Undo()
		e.Undo()
		expect(t, "grid once undone", picture(e), "CAT.. ..... .....")
	}
	for _, damage := range [][2]string{
		{`"rows":3`, `"rows":3000000`}, {`"ZOO"`, `"Z00"`}, {"POINTS_PER_WORD", "POINTS"},
		{`"direction":0`, `"direction":2`}, {`"history"`, `"story"`},
	} {
		if _, err := restore([]byte(strings.Replace(string(fresh), damage[0], damage[1], 1))); err == nil {
			t.Errorf("%s was accepted", damage[1])
		}
	}
}

func FuzzSnapshot(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := restore(data)
		if err != nil {
			return
		}
		e.FitsAt(cell(0, 0))
		data, err = json.Marshal(e.Snapshot())
		must(t, err)
		again, err := restore(data)
		must(t, err)
		expect(t, "grid", picture(again), picture(e))
	})
}

// TestMagazineWinners enters each winning grid word by word, taking each time a
// word that the editor itself offers.
func TestMagazineWinners(t *testing.T) {
	folder := os.Getenv("PUZZLEBOX_DATA")
	if folder == "" {
		t.Skip("PUZZLEBOX_DATA is not set")
	}
	paths, err := filepath.Glob(filepath.Join(folder, "magazine", "*-winner.txt"))
	must(t, err)
	expect(t, "winners", len(paths), 69)
	for _, path := range paths {
		winner, err := crozzle.Loader{}.Load(t.Context(), path)
		must(t, err)
		empty, left := winner.Puzzle, slices.Clone(winner.Puzzle.Placements)
		empty.Placements = nil
		e, err := edit.New(empty)
		must(t, err)
		for len(left) > 0 {
			next := slices.IndexFunc(left, func(p crozzle.Placement) bool {
				run, _ := e.Result().Grid.RunAt(p.Start(), p.Direction)
				return run.Placement == p ||
					slices.ContainsFunc(e.Places(p.Word), func(f edit.Fit) bool { return f.Placement == p })
			})
			if next < 0 {
				t.Fatalf("%s: none of %v is offered", path, left)
			}
			must(t, e.Do(edit.Place(left[next])))
			left = slices.Delete(left, next, next+1)
		}
		expect(t, path, e.Result().ScoreText(), winner.ScoreText())
	}
}

func TestLoadChangesSizeWordsAndPinsInOneStep(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 2, 2)))
	before, cow := picture(e), []crozzle.Placement{down("COW", 3, 0)}
	must(t, e.Do(edit.Load(6, 2, cow, cow)))
	expect(t, "the same again", errors.Is(e.Do(edit.Load(6, 2, cow, cow)), edit.ErrNoChange), true)
	expect(t, "no size", e.Do(edit.Load(0, 2, nil, nil)) != nil, true)
	must(t, e.Do(edit.Load(7, 2, cow, cow)))

	e, err := e.WithRules(crozzle.Classic(), crozzle.NewWordList("CAT", "COW"))
	must(t, err)
	saved, err := json.Marshal(e.Snapshot())
	must(t, err)
	var snapshot edit.Snapshot
	must(t, json.Unmarshal(saved, &snapshot))
	e, err = edit.Restore(snapshot)
	must(t, err)
	expect(t, "rows", e.Result().Grid.Rows, 7)
	expect(t, "pins", e.Pinned(), cow)
	e.Undo()
	e.Undo()
	expect(t, "undone", picture(e), before)
}
