package corners

import (
	"errors"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebox/model"
	"puzzlebox/model/internal/boardtest"
)

// draw makes a board from rows of '#' for red and '.' for blue.
func draw(picture string) Board {
	rows := strings.Fields(picture)
	board := Board{grid: Grid{len(rows), len(rows[0])}, level: MinLevel}
	for r, row := range rows {
		for c, square := range row {
			if square == '#' {
				board.red[r] |= 1 << c
			}
		}
	}
	return board
}

func anyDeal(t *rapid.T) Board {
	grid := rapid.SampledFrom([]Grid{Small, Large}).Draw(t, "grid")
	return Deal(boardtest.Random(t), grid, rapid.IntRange(MinLevel, MaxLevel).Draw(t, "level")).First()
}

func TestTwoCornersToggleTheirRectangle(t *testing.T) {
	const start = "#... .#.. ...."
	for _, test := range []struct {
		a, b Square
		want string
		err  error
	}{
		{Square{0, 0}, Square{1, 2}, ".##. #.#. ....", nil},
		{Square{2, 1}, Square{1, 3}, "#... ..## .###", nil},
		{Square{1, 0}, Square{1, 3}, start, ErrSameRow},
		{Square{0, 2}, Square{2, 2}, start, ErrSameColumn},
	} {
		move, spanErr := Span(test.a, test.b)
		got, err := draw(start).Apply(move)
		if got != draw(test.want) || !errors.Is(err, test.err) || !errors.Is(spanErr, test.err) {
			t.Errorf("%v to %v: got %v, %v; want %s, %v", test.a, test.b, got, err, test.want, test.err)
		}
		for i := range 12 {
			s := Square{i / 4, i % 4}
			if toggled := got.Red(s) != draw(start).Red(s); err == nil && toggled != move.Contains(s) {
				t.Errorf("%v: Contains(%v) disagrees with the board", move, s)
			}
		}
	}
}

func TestEitherColourWinsAndAWinIsFinal(t *testing.T) {
	for _, start := range []string{"##. ##. ...", "..# ..# ###"} {
		game := model.NewGame(draw(start))
		move := Move{Bottom: 1, Right: 1}
		if game.Won() || game.Do(move) != nil || !game.Won() {
			t.Fatalf("%s is not won by its last move", start)
		}
		if _, undone := game.Undo(); undone || game.CanUndo() || !errors.Is(game.Do(move), model.ErrWon) {
			t.Errorf("%s can still be played after the win", start)
		}
	}
	if draw("#.. #.. #..").Solved() {
		t.Error("equal rows of two colours count as a win")
	}
}

func TestMovesAreUndoneAndSurviveASave(t *testing.T) {
	near, far := rapid.IntRange(-1, 6), rapid.IntRange(3, maxSide)
	anyMove := rapid.Custom(func(t *rapid.T) Move {
		return Move{near.Draw(t, "top"), near.Draw(t, "left"), far.Draw(t, "bottom"), far.Draw(t, "right")}
	})
	rapid.Check(t, func(t *rapid.T) {
		boardtest.CheckHistory(t, anyDeal(t), rapid.SliceOfN(anyMove, 5, 40).Draw(t, "moves"))
	})
}

func TestEveryDealHasAnIDAndAParOfItsLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyDeal(t)
		if got, err := ParseID(board.ID()); got != board {
			t.Fatalf("%s came back as %v, %v", board.ID(), got, err)
		}
		if par := boardtest.Solve(t, board, time.Minute); !par.Optimal || par.Steps() != board.Level() {
			t.Fatalf("%s at level %d has par %+v", board.ID(), board.Level(), par)
		}
	})
}
