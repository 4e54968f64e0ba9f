// Package model holds what the games share: the undo history and, for the
// board games, game IDs, hints, par, saves and records.
package model

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// State is an immutable position S that moves of type M lead on from.
type State[S, M any] interface {
	// Apply returns the state after a move, or says why the move is not
	// allowed. It changes nothing that the receiver refers to, and must
	// cope with any move, because saved moves are replayed through it.
	Apply(move M) (S, error)
}

// History is a first state, the moves made from it, and a cursor that Undo and
// Redo move along them. Make one with [NewHistory], or unmarshal one.
//
// A copy of a History is a snapshot: it costs a few words however long the
// game is, and another goroutine may read or marshal it while play goes on.
type History[S State[S, M], M any] struct {
	first   S
	current *entry[S, M]
	undone  *stack[S, M]
}

// entry is a state and how it was reached. Entries are never changed, which
// is what lets copies of a History share them.
type entry[S, M any] struct {
	state    S
	move     M
	previous *entry[S, M]
	cursor   int
}

// stack holds undone entries, with the next to redo on top.
type stack[S, M any] struct {
	top  *entry[S, M]
	rest *stack[S, M]
}

// NewHistory returns a history that starts at first and has no moves.
func NewHistory[S State[S, M], M any](first S) History[S, M] {
	return History[S, M]{first: first, current: &entry[S, M]{state: first}}
}

// First returns the state before any move.
func (h History[S, M]) First() S { return h.first }

// Current returns the state at the cursor.
func (h History[S, M]) Current() S { return h.current.state }

// Cursor returns the number of moves made and not undone.
func (h History[S, M]) Cursor() int { return h.current.cursor }

// CanUndo reports whether there is a move before the cursor.
func (h History[S, M]) CanUndo() bool { return h.current.previous != nil }

// CanRedo reports whether there is an undone move after the cursor.
func (h History[S, M]) CanRedo() bool { return h.undone != nil }

// Do makes a move and forgets any undone ones. A move that the state refuses
// changes nothing.
func (h *History[S, M]) Do(move M) error {
	state, err := h.Current().Apply(move)
	if err != nil {
		return err
	}
	h.current = &entry[S, M]{state: state, move: move, previous: h.current, cursor: h.Cursor() + 1}
	h.undone = nil
	return nil
}

// Undo takes back the last move and returns it, if there is one.
func (h *History[S, M]) Undo() (move M, ok bool) {
	if !h.CanUndo() {
		return move, false
	}
	h.undone = &stack[S, M]{top: h.current, rest: h.undone}
	move, h.current = h.current.move, h.current.previous
	return move, true
}

// Redo makes the last undone move again and returns it, if there is one.
func (h *History[S, M]) Redo() (move M, ok bool) {
	if !h.CanRedo() {
		return move, false
	}
	h.current, h.undone = h.undone.top, h.undone.rest
	return h.current.move, true
}

// Restart goes back to the first state. The moves can be redone, so a restart
// by accident loses nothing.
func (h *History[S, M]) Restart() {
	for h.CanUndo() {
		h.Undo()
	}
}

// Shorten forgets the earliest moves, and any undone ones. Going back from the
// cursor, it keeps each move as long as keep accepts the state before it.
func (h *History[S, M]) Shorten(keep func(before S) bool) {
	var kept []*entry[S, M]
	first := h.current
	for ; first.previous != nil && keep(first.previous.state); first = first.previous {
		kept = append(kept, first)
	}
	*h = NewHistory(first.state)
	for _, e := range slices.Backward(kept) {
		h.current = &entry[S, M]{state: e.state, move: e.move, previous: h.current, cursor: h.Cursor() + 1}
	}
}

// Moves returns the moves from the first state to the cursor.
func (h History[S, M]) Moves() []M {
	moves := make([]M, h.Cursor())
	for e := h.current; e.previous != nil; e = e.previous {
		moves[e.cursor-1] = e.move
	}
	return moves
}

var errNoFirst = errors.New("the history has no first position")

// savedHistory is the JSON form of a History. Moves includes the undone ones.
type savedHistory[S, M any] struct {
	First  *S  `json:"first"`
	Moves  []M `json:"moves"`
	Cursor int `json:"cursor"`
}

// MarshalJSON writes the first state, all the moves and the cursor.
func (h History[S, M]) MarshalJSON() ([]byte, error) {
	if h.current == nil {
		return nil, errNoFirst
	}
	moves := h.Moves()
	for s := h.undone; s != nil; s = s.rest {
		moves = append(moves, s.top.move)
	}
	return json.Marshal(savedHistory[S, M]{First: &h.first, Moves: moves, Cursor: h.Cursor()})
}

// UnmarshalJSON replays a saved history, checking every move. On an error it
// leaves h as it was.
func (h *History[S, M]) UnmarshalJSON(data []byte) error {
	var saved savedHistory[S, M]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if saved.First == nil {
		return errNoFirst
	}
	if saved.Cursor < 0 || saved.Cursor > len(saved.Moves) {
		return fmt.Errorf("the history is at move %d of %d", saved.Cursor, len(saved.Moves))
	}
	replayed := NewHistory(*saved.First)
	for i, move := range saved.Moves {
		if err := replayed.Do(move); err != nil {
			return fmt.Errorf("move %d of the history: %w", i+1, err)
		}
	}
	for replayed.Cursor() > saved.Cursor {
		replayed.Undo()
	}
	*h = replayed
	return nil
}
