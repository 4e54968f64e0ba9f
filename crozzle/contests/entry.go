package contests

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// Entry is a player's go at a contest. A valid grid counts as soon as it is reached, unless
// the computer has had a hand in it or its own grid has been seen. Only starting afresh undoes that.
type Entry struct {
	Contest
	Session *document.Session

	records *Records
	// counted is the grid that the records last took account of.
	counted *crozzle.Result
}

type savedEntry struct {
	Editor edit.Snapshot `json:"editor"`
	Helped bool          `json:"helped,omitempty"`
}

// Enter returns the entry for a contest, with the grid that is under way in it.
func (r *Records) Enter(c Contest, host document.Host) (*Entry, error) {
	if entry := r.entries[c.ID]; entry != nil {
		return entry, nil
	}
	doc, err := c.emptyGrid()
	if err != nil {
		return nil, err
	}
	file := store.NewFile[savedEntry](r.store, "crozzle-contest-"+c.ID, 1)
	file.Load(savedEntry{}, func(saved savedEntry) error {
		editor, err := edit.Restore(saved.Editor)
		if err == nil {
			doc = document.Resume(c.Title, editor, saved.Helped)
		}
		return err
	})
	// Opening a grid is no change, or it would bring back a best that was cleared.
	entry := &Entry{Contest: c, records: r, counted: doc.Result()}
	host.Changed = entry.count
	entry.Session = document.NewSession(doc, host, func(pending document.Pending) {
		latest := pending.Document()
		file.Save(savedEntry{latest.Editor().Snapshot(), latest.Helped()})
	})
	entry.recoverBestGrid()
	r.entries[c.ID] = entry
	return entry, nil
}

func (c Contest) emptyGrid() (document.Document, error) {
	puzzle, err := c.Puzzle()
	if err != nil {
		return document.Document{}, err
	}
	return document.Create(c.Title, puzzle, document.Companions{})
}

// Helped reports whether the grid has had help, and so wins nothing.
func (e *Entry) Helped() bool { return e.Session.Document().Helped() }

// Standing returns the player's standing in the contest.
func (e *Entry) Standing() Standing { return e.records.Standing(e.Contest) }

// Won returns the best medal that the player has won in the contest.
func (e *Entry) Won() Medal { return e.records.Medal(e.Contest) }

// Earned returns the medal that the grid as it stands is worth.
func (e *Entry) Earned() Medal {
	result := e.Session.Document().Result()
	if e.Helped() || !result.Valid() {
		return NoMedal
	}
	return e.Medal(result.Score.Total())
}

// RevealBest returns the computer's grid. Seeing that is help.
func (e *Entry) RevealBest() (*crozzle.Result, error) {
	best, err := e.Best()
	if err == nil {
		e.Session.Do(document.MarkHelped, nil)
	}
	return best, err
}

// StartAfresh begins a grid that counts. It forgets the history, or Undo would bring the helped grid back to count.
func (e *Entry) StartAfresh() {
	e.Session.Do(func(document.Document) (document.Document, error) { return e.emptyGrid() }, nil)
}

func (e *Entry) count() {
	result := e.Session.Document().Result()
	if result == e.counted {
		return
	}
	e.counted = result
	standing := e.Standing()
	standing.Latest = result.Score.Total()
	if result.Valid() && !e.Helped() && standing.Latest > standing.Best {
		standing.Best, standing.Grid = standing.Latest, result.Puzzle.Placements
	}
	e.records.set(e.Contest, standing)
}

// recoverBestGrid looks in the history for the grid of a best that was recorded without it.
func (e *Entry) recoverBestGrid() {
	standing := e.Standing()
	if standing.Best == 0 || standing.Grid != nil {
		return
	}
	for state := range e.Session.Document().Editor().Snapshot().States() {
		if result := crozzle.Check(state.Puzzle()); result.Valid() && result.Score.Total() == standing.Best {
			standing.Grid = result.Puzzle.Placements
			e.records.set(e.Contest, standing)
			return
		}
	}
}
