package corners

import (
	"encoding/json"
	"strings"
	"testing"

	"puzzlebox/model/internal/boardtest"
)

func TestABadIDIsRefusedWithTheReason(t *testing.T) {
	for board, want := range map[Board]string{
		{grid: Small, level: 2}:                          "already solved",
		{grid: Small, level: 6, red: [maxSide]uint16{1}}: "no level",
		{grid: Grid{8, 12}, level: 2}:                    "must be 8×8 or 12×12, not 8×12",
	} {
		if _, err := ParseID(board.ID()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", board.ID(), err, want)
		}
	}
}

func TestTheFirstFormatOfSaveStillOpens(t *testing.T) {
	var game Game
	if err := json.Unmarshal(boardtest.SampleSave(t), &game); err != nil {
		t.Fatal(err)
	}
	want := Board{grid: Small, level: 2, red: [maxSide]uint16{0b11, 0b11}}
	if game.Board() != want || game.Moves() != 1 || !game.Helped() {
		t.Errorf("got %v after %d moves, want %v", game.Board(), game.Moves(), want)
	}
}

func FuzzParseID(f *testing.F) {
	f.Add(Deal(boardtest.Seeded(1), Large, MaxLevel).ID())
	f.Fuzz(func(t *testing.T, text string) {
		if board, err := ParseID(text); err == nil {
			boardtest.Solve(t, board, 0)
		}
	})
}

func FuzzSavedGame(f *testing.F) {
	f.Add(boardtest.SampleSave(f))
	f.Fuzz(boardtest.CheckSave[Board])
}
