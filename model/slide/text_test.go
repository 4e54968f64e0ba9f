package slide_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
	"puzzlebox/model/slide"
)

func TestABoardComesBackFromItsIDAndItsTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		for _, text := range []string{board.ID(), board.String()} {
			if got, err := slide.ParseID(text, board.Rule()); got != board {
				t.Fatalf("%s came back as %v, %v", text, got, err)
			}
		}
	})
}

func TestABadIDIsRefusedWithTheReason(t *testing.T) {
	id := func(rows, cols int, position int64) string {
		return model.ID{Kind: "slide", Rows: rows, Cols: cols, Position: big.NewInt(position)}.String()
	}
	for text, want := range map[string]string{
		id(2, 2, 0):    "unsolvable",
		id(2, 2, 9):    "already solved",
		id(2, 2, 24):   "too long for its size",
		id(2, 3, 1):    "must be square",
		id(11, 11, 1):  "2 to 10 tiles a side",
		"2 1 3 0":      "unsolvable",
		"1, 2, 3, 0":   "already solved",
		"1 2 3 4 0":    "but this has 5",
		"1 2 2 0":      "2 appears twice",
		"1 2 3 4":      "0 to 3, not 4",
		"1 2 -3 0":     "not -3",
		"1 2 \x1b[m 0": `"\x1b[m" is not a tile's number`,
	} {
		if _, err := slide.ParseID(text, slide.Lines); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestTheFirstFormatOfSaveStillOpens(t *testing.T) {
	var game slide.Game
	if err := json.Unmarshal(boardtest.SampleSave(t), &game); err != nil {
		t.Fatal(err)
	}
	par, _ := game.Par()
	if game.Board().String() != "1 2 0 4 5 3 7 8 6" || game.Steps() != 2 || !game.CanRedo() ||
		game.Elapsed().Seconds() != 3 || par != (model.Par{Steps: 4, Optimal: true}) {
		t.Errorf("got %v after %d steps and %v, with par %+v", game.Board(), game.Steps(), game.Elapsed(), par)
	}
}

func FuzzParseID(f *testing.F) {
	f.Add(shuffled(10, 1)[0].ID())
	f.Add("1, 2, 0, 3")
	f.Fuzz(func(t *testing.T, text string) {
		board, err := slide.ParseID(text, slide.Lines)
		if err != nil {
			return
		}
		if again, err := slide.ParseID(board.ID(), slide.Lines); again != board {
			t.Fatalf("%v came back as %v, %v", board, again, err)
		}
		boardtest.Solve(t, board, 0)
	})
}

func FuzzSavedGame(f *testing.F) {
	f.Add(boardtest.SampleSave(f))
	f.Fuzz(boardtest.CheckSave[slide.Board])
}
