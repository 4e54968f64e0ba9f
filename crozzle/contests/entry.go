package contests

import (
	"errors"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// Entry is a player's attempt at a contest. A valid grid counts as soon as it is reached, unless the computer has had
// a hand in it or the player has seen the computer's grid. Only starting afresh undoes that.
type Entry struct {
	Contest

	records *Records
	file    store.File[savedEntry]
	// computers is the grid that the computer made for the contest.
	computers     *crozzle.Result
	empty, editor *edit.Editor
	helped        bool
}

type savedEntry struct {
	Editor edit.Snapshot `json:"editor"`
	Helped bool          `json:"helped,omitempty"`
}

// Enter returns the entry for a contest, with the grid that is under way in it.
func (r *Records) Enter(c Contest) (*Entry, error) {
	if entry := r.entries[c.ID]; entry != nil {
		return entry, nil
	}
	computers, err := c.Best()
	if err != nil {
		return nil, err
	}
	return r.enter(c, computers, "crozzle-contest-"+c.ID)
}

// enter does not count the stored grid, or opening a contest would bring back a best score that was cleared.
func (r *Records) enter(c Contest, computers *crozzle.Result, saveName string) (*Entry, error) {
	empty := computers.Puzzle
	empty.Placements = nil
	editor, err := edit.New(empty)
	if err != nil {
		return nil, err
	}
	e := &Entry{Contest: c, records: r, computers: computers, editor: editor, empty: editor}
	e.file = store.NewFile[savedEntry](r.store, saveName, 1)
	e.file.Load(savedEntry{}, func(saved savedEntry) error {
		editor, err := edit.Restore(saved.Editor)
		if err == nil {
			e.editor, e.helped = editor, saved.Helped
		}
		return err
	})
	e.recoverBestGrid()
	r.entries[c.ID] = e
	return e, nil
}

// Editor returns the grid for queries. The caller must not change it.
func (e *Entry) Editor() *edit.Editor { return e.editor }

// Helped reports whether the grid has had help, and so wins nothing. Undo does not take that back.
func (e *Entry) Helped() bool { return e.helped }

// Score returns the points of the grid as it stands.
func (e *Entry) Score() int { return e.editor.Result().Score.Total() }

// Standing returns the player's standing in the contest.
func (e *Entry) Standing() Standing { return e.records.Standing(e.Contest) }

// Won returns the best medal that the player has won in the contest.
func (e *Entry) Won() Medal { return e.records.Medal(e.Contest) }

// Earned returns the medal that the grid as it stands is worth.
func (e *Entry) Earned() Medal {
	if e.helped || !e.editor.Result().Valid() {
		return NoMedal
	}
	return e.Medal(e.Score())
}

// Edit takes a step in the editor, such as a move or an undo. The computer's step is help even if it changes nothing.
func (e *Entry) Edit(step func(*edit.Editor) error, byComputer bool) error {
	editor := *e.editor // a copy, because a search may still be reading the old one
	err := step(&editor)
	if err == nil || byComputer && errors.Is(err, edit.ErrNoChange) {
		e.set(&editor, e.helped || byComputer)
	}
	return err
}

// Propose stores the entry as a step of the computer's would leave it, so that a crash during a search keeps its best
// grid. The entry itself is unchanged.
func (e *Entry) Propose(step func(*edit.Editor) error) {
	if editor := *e.editor; step(&editor) == nil {
		e.file.Save(savedEntry{editor.Snapshot(), true})
	}
}

// RevealBest returns the computer's grid. Seeing that is help.
func (e *Entry) RevealBest() *crozzle.Result {
	e.set(e.editor, true)
	return e.computers
}

// StartAfresh begins a grid that counts. It forgets the history, or Undo would bring the helped grid back to count.
func (e *Entry) StartAfresh() { e.set(e.empty, false) }

func (e *Entry) set(editor *edit.Editor, helped bool) {
	e.editor, e.helped = editor, helped
	e.file.Save(savedEntry{editor.Snapshot(), helped})
	result, standing := editor.Result(), e.Standing()
	standing.Latest = result.Score.Total()
	if result.Valid() && !helped && standing.Latest > standing.Best {
		standing.Best, standing.Grid = standing.Latest, result.Puzzle.Placements
		standing.Medal = max(standing.Medal, e.Medal(standing.Best))
	}
	e.records.set(e.Contest, standing)
}

// recoverBestGrid looks in the history for the grid of a best score that version 1 of the records kept without it.
func (e *Entry) recoverBestGrid() {
	standing := e.Standing()
	if standing.Best == 0 || standing.Grid != nil {
		return
	}
	for state := range e.editor.Snapshot().States() {
		if result := crozzle.Check(state.Puzzle()); result.Valid() && result.Score.Total() == standing.Best {
			standing.Grid = result.Puzzle.Placements
			e.records.set(e.Contest, standing)
			return
		}
	}
}
