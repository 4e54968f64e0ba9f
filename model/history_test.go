package model_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/model"
)

// pile is a tiny game: a move adds up to three counters or takes up to three.
type pile int

func (p pile) Apply(move int) (pile, error) {
	if move == 0 || move < -3 || move > 3 {
		return p, errors.New("move one to three counters")
	}
	return p + pile(move), nil
}

type pileHistory = model.History[pile, int]

func marshal[T any](t rapid.TB, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestHistoryBehavesLikeAListAndACursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first := pile(7)
		history := model.NewHistory(first)
		var moves []int
		cursor := 0
		t.Repeat(map[string]func(*rapid.T){
			"do": func(t *rapid.T) {
				if move := rapid.IntRange(-4, 4).Draw(t, "move"); history.Do(move) == nil {
					moves = append(moves[:cursor], move)
					cursor++
				}
			},
			"shorten": func(t *rapid.T) {
				kept, asked := rapid.IntRange(0, cursor).Draw(t, "kept"), 0
				history.Shorten(func(pile) bool { asked++; return asked <= kept })
				for _, move := range moves[:cursor-kept] {
					first += pile(move)
				}
				moves, cursor = moves[cursor-kept:cursor], kept
			},
			"undo": func(t *rapid.T) {
				if move, ok := history.Undo(); ok {
					if cursor--; move != moves[cursor] {
						t.Fatalf("undid %d, want %d", move, moves[cursor])
					}
				}
			},
			"redo": func(t *rapid.T) {
				if move, ok := history.Redo(); ok {
					if cursor++; move != moves[cursor-1] {
						t.Fatalf("redid %d, want %d", move, moves[cursor-1])
					}
				}
			},
			"restart": func(*rapid.T) {
				history.Restart()
				cursor = 0
			},
			"save and load": func(t *rapid.T) {
				var loaded pileHistory
				if err := json.Unmarshal([]byte(marshal(t, history)), &loaded); err != nil {
					t.Fatal(err)
				}
				history = loaded
			},
			"": func(t *rapid.T) {
				want := first
				for _, move := range moves[:cursor] {
					want += pile(move)
				}
				if history.Current() != want || !slices.Equal(history.Moves(), moves[:cursor]) ||
					history.CanUndo() != (cursor > 0) || history.CanRedo() != (cursor < len(moves)) {
					t.Fatalf("got %s, want moves %v and cursor %d", marshal(t, history), moves, cursor)
				}
			},
		})
	})
}

func TestACopyOfAHistoryIsASnapshot(t *testing.T) {
	history := model.NewHistory(pile(0))
	_ = history.Do(1)
	_ = history.Do(2)
	history.Undo()

	snapshot := history
	saved := make(chan []byte)
	go func() {
		data, _ := json.Marshal(snapshot)
		saved <- data
	}()
	history.Restart()
	_ = history.Do(3)

	const want = `{"first":0,"moves":[1,2],"cursor":1}`
	if during, after := string(<-saved), marshal(t, snapshot); during != want || after != want {
		t.Errorf("saved %s during play and %s after it, want %s", during, after, want)
	}
}

func TestADamagedHistoryIsRefused(t *testing.T) {
	for saved, want := range map[string]string{
		`{"moves":[1],"cursor":0}`:             "no first position",
		`{"first":0,"moves":[1],"cursor":2}`:   "at move 2 of 1",
		`{"first":0,"moves":[1],"cursor":-1}`:  "at move -1 of 1",
		`{"first":0,"moves":[1,9],"cursor":1}`: "move 2 of the history: move one to three",
	} {
		history := model.NewHistory(pile(5))
		err := json.Unmarshal([]byte(saved), &history)
		if err == nil || !strings.Contains(err.Error(), want) || history.Current() != 5 {
			t.Errorf("%s: got %v at %d, want %q and no change", saved, err, history.Current(), want)
		}
	}
}

func BenchmarkSaveAndLoad100000Moves(b *testing.B) {
	history := model.NewHistory(pile(0))
	for range 100_000 {
		_ = history.Do(1)
	}
	for b.Loop() {
		var loaded pileHistory
		if err := json.Unmarshal([]byte(marshal(b, history)), &loaded); err != nil {
			b.Fatal(err)
		}
	}
}
