// Package edit is the model of the crozzle editor: a grid that is built move by
// move, with undo, and that is checked after every move by [crozzle.Check]. It
// also answers what a player asks on the way: where a word fits, which words fit
// in a cell, and what each would score.
package edit

import (
	"errors"
	"iter"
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
	counts  [2]int // This is the number of runs in each direction.
}

// New starts editing a puzzle. It fails if the size, rules or words are not such as valid files give.
func New(p crozzle.Puzzle) (*Editor, error) { return Open(crozzle.Check(p)) }

// Open is New for a puzzle that has been checked already. The given words begin pinned.
func Open(checked *crozzle.Result, pinned ...crozzle.Placement) (*Editor, error) {
	first, err := newState(checked.Puzzle, pinned...)
	if err != nil {
		return nil, err
	}
	e := &Editor{history: model.NewHistory(first)}
	e.setResult(checked)
	return e, nil
}

// WithRules returns an editor of the same grid under other rules and words. It has
// the same history too, unless the moves would now lead to another grid, as typing can.
func (e *Editor) WithRules(config crozzle.Config, words crozzle.WordList) (*Editor, error) {
	p := e.State().table.Puzzle
	p.Config, p.Words = config, words
	empty, err := newState(p)
	if err != nil {
		return nil, err
	}
	current, err := empty.filled(e.State().sketch())
	if err != nil {
		return nil, err
	}
	next := &Editor{history: model.NewHistory(current)}
	if replayed, ok := replay(e.history, empty); ok && replayed.Current().Equal(current) {
		next.history = replayed
	}
	next.recheck()
	return next, nil
}

// replay makes a history's moves again, under the rules of an empty state.
func replay(old model.History[State, Move], empty State) (replayed model.History[State, Move], ok bool) {
	first, err := empty.filled(old.First().sketch())
	if err != nil {
		return replayed, false
	}
	replayed = model.NewHistory(first)
	cursor := old.Cursor()
	old.Restart()
	for old.CanRedo() && err == nil {
		move, _ := old.Redo()
		err = replayed.Do(move)
	}
	for replayed.Cursor() > cursor {
		replayed.Undo()
	}
	return replayed, replayed.Cursor() == cursor
}

// Snapshot is an Editor as a value that marshals as JSON, holds its own rules
// and word list, and is checked move by move when it is unmarshalled.
type Snapshot struct {
	History *model.History[State, Move] `json:"history"`
}

// Snapshot returns the editor's whole state. It is cheap, and later moves do not change it.
func (e *Editor) Snapshot() Snapshot { return Snapshot{History: new(e.history)} }

// Restore returns the editor that a snapshot was taken of.
func Restore(s Snapshot) (*Editor, error) {
	if s.History == nil {
		return nil, errors.New("the saved crozzle has no history")
	}
	e := &Editor{history: *s.History}
	e.recheck()
	return e, nil
}

// Small reports whether a crozzle can be checked and searched within a frame.
func Small(p crozzle.Puzzle) bool { return p.Rows*p.Columns <= 2500 && p.Words.Len() <= 2000 }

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

// wordsAt returns the words that Shift, Turn, Remove and Pin can be given for a
// cell: the horizontal one first.
func (e *Editor) wordsAt(c crozzle.Cell) []crozzle.Placement {
	var words [2][]crozzle.Placement
	if !e.result.Valid() { // In a valid grid every placed word is a run, which is quicker to look up.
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

func (e *Editor) recheck() { e.setResult(crozzle.Check(e.State().Puzzle())) }

func (e *Editor) setResult(result *crozzle.Result) {
	e.result, e.pinned = result, e.State().Pinned()
	e.counts = [2]int{}
	for _, run := range e.result.Grid.Runs {
		e.counts[run.Direction]++
	}
}

// States yields every state of the history from the first on, the undone ones too.
func (s Snapshot) States() iter.Seq[State] {
	return func(yield func(State) bool) {
		history := *s.History
		history.Restart()
		for yield(history.Current()) && history.CanRedo() {
			history.Redo()
		}
	}
}
