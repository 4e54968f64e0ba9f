// Package edit is the model of the crozzle editor: a grid that is built move by
// move, with undo, and that is checked after every move by [crozzle.Check]. It
// also answers what a player asks on the way: where a word fits, which words fit
// in a cell, and what each would score.
package edit

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/model"
)

// Editor is a history of states, and the checked form of the current one. Its
// queries change nothing, so a copy may be queried on another goroutine.
type Editor struct {
	history model.History[State, Move]
	result  *crozzle.Result
	pinned  []crozzle.Placement
	uses    map[string]int // how often each word is a run of the grid
	counts  [2]int         // runs, by direction

	digest, savedDigest string
}

// New starts editing a puzzle, which counts as saved. It fails if the size,
// rules or words are not such as valid files give.
func New(p crozzle.Puzzle) (*Editor, error) {
	first, err := newState(p)
	if err != nil {
		return nil, err
	}
	e := &Editor{history: model.NewHistory(first)}
	e.recheck()
	e.MarkSaved()
	return e, nil
}

// Snapshot is an Editor as a value that marshals as JSON, holds its own rules
// and word list, and is checked move by move when it is unmarshalled.
type Snapshot struct {
	History *model.History[State, Move] `json:"history"`
	Saved   string                      `json:"saved"` // digest of the grid that was last saved to a file
}

// Snapshot returns the editor's whole state. It is cheap, and later moves do not change it.
func (e *Editor) Snapshot() Snapshot { return Snapshot{History: new(e.history), Saved: e.savedDigest} }

// Restore returns the editor that a snapshot was taken of.
func Restore(s Snapshot) (*Editor, error) {
	if s.History == nil {
		return nil, errors.New("the saved crozzle has no history")
	}
	e := &Editor{history: *s.History, savedDigest: s.Saved}
	e.recheck()
	return e, nil
}

// State returns the current state.
func (e *Editor) State() State { return e.history.Current() }

// Result returns the current grid with its score and faults. Its Puzzle is what
// to save; a file cannot hold the letters that crozzle.CodeLoneLetter marks.
func (e *Editor) Result() *crozzle.Result { return e.result }

// Pinned is [State.Pinned] for the current state, at no cost. The caller must not change the words.
func (e *Editor) Pinned() []crozzle.Placement { return e.pinned }

// Do makes a move. If it is refused, nothing changes: see [ErrNoChange].
// A history that has grown too large loses its earliest moves.
func (e *Editor) Do(m Move) error {
	err := e.history.Do(m)
	if err == nil {
		e.limitHistory()
		e.recheck()
	}
	return err
}

// CanUndo reports whether there is a move to take back.
func (e *Editor) CanUndo() bool { return e.history.CanUndo() }

// CanRedo reports whether there is a move to make again.
func (e *Editor) CanRedo() bool { return e.history.CanRedo() }

// Undo takes back the last move and returns it, if there is one.
func (e *Editor) Undo() (Move, bool) {
	defer e.recheck()
	return e.history.Undo()
}

// Redo makes the last undone move again and returns it, if there is one.
func (e *Editor) Redo() (Move, bool) {
	defer e.recheck()
	return e.history.Redo()
}

// Modified reports whether the letters differ from those last saved.
func (e *Editor) Modified() bool { return e.digest != e.savedDigest }

// MarkSaved records that the current grid has been saved.
func (e *Editor) MarkSaved() { e.savedDigest = e.digest }

// MarkUnsaved records that the puzzle is in no file, as a new one is not.
func (e *Editor) MarkUnsaved() { e.savedDigest = "" }

// WordsAt returns the words that Shift, Turn, Remove and Pin can be given for a
// cell: the horizontal one first.
func (e *Editor) WordsAt(c crozzle.Cell) []crozzle.Placement {
	var words [2][]crozzle.Placement
	if !e.result.Valid() { // or else every placed word is a run, and a large grid need not be searched
		for _, p := range e.result.Puzzle.Placements {
			if (p.Row == c.Row || p.Column == c.Column) && p.Covers(c) {
				words[p.Direction] = append(words[p.Direction], p)
			}
		}
	}
	for _, d := range crozzle.Directions {
		if run, ok := e.result.Grid.RunAt(c, d); ok && len(words[d]) == 0 {
			words[d] = append(words[d], run.Placement)
		}
	}
	return slices.Concat(words[:]...)
}

func (e *Editor) recheck() {
	e.result, e.pinned = crozzle.Check(e.State().Puzzle()), e.State().Pinned()
	e.uses, e.counts = make(map[string]int, len(e.result.Grid.Runs)), [2]int{}
	for _, run := range e.result.Grid.Runs {
		e.uses[run.Word]++
		e.counts[run.Direction]++
	}
	hash := sha256.New()
	for _, line := range e.result.Lines() {
		hash.Write([]byte(line))
	}
	e.digest = hex.EncodeToString(hash.Sum(nil))
}
