package contests

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// Entry is a player's go at a contest. A valid grid counts as soon as it is reached, unless
// the computer has had a hand in it or its own grid has been seen. Only starting afresh undoes
// that, and even then a copy of what the computer showed does not count.
type Entry struct {
	Contest
	Session *document.Session

	records *Records
	// computers is the grid that the computer made for the contest.
	computers *crozzle.Result
	// counted is the grid that the records last took account of, and copied whether it is a copy.
	counted *crozzle.Result
	copied  bool
	// own is the last grid before any help, as far as this run of the program knows.
	own *crozzle.Result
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
	computers, err := c.Best()
	if err != nil {
		return nil, err
	}
	return r.enter(c, computers, "crozzle-contest-"+c.ID, host)
}

func (r *Records) enter(c Contest, computers *crozzle.Result, saveName string, host document.Host) (*Entry, error) {
	entry := &Entry{Contest: c, records: r, computers: computers}
	doc, err := entry.emptyGrid()
	if err != nil {
		return nil, err
	}
	file := store.NewFile[savedEntry](r.store, saveName, 1)
	file.Load(savedEntry{}, func(saved savedEntry) error {
		editor, err := edit.Restore(saved.Editor)
		if err == nil {
			doc = document.Resume(c.Title, editor, saved.Helped)
		}
		return err
	})
	// The grid counts only from its next change. Otherwise opening it would bring back a best score that was cleared.
	entry.counted, entry.own = doc.Result(), doc.Result()
	entry.copied = entry.Standing().isCopy(&doc.Result().Grid)
	host.Changed = entry.count
	entry.Session = document.NewSession(doc, host, func(pending document.Pending) {
		latest := pending.Document()
		file.Save(savedEntry{latest.Editor().Snapshot(), latest.Helped()})
	})
	entry.recoverBestGrid()
	r.entries[c.ID] = entry
	return entry, nil
}

// puzzleWith returns the contest's puzzle with some words in it.
func (e *Entry) puzzleWith(words []crozzle.Placement) crozzle.Puzzle {
	puzzle := e.computers.Puzzle
	puzzle.Placements = words
	return puzzle
}

func (e *Entry) emptyGrid() (document.Document, error) {
	return document.Create(e.Title, e.puzzleWith(nil), document.Companions{})
}

// Helped reports whether the grid has had help, and so wins nothing.
func (e *Entry) Helped() bool { return e.Session.Document().Helped() }

// Copied reports whether the grid as it stands is mostly one that the computer has shown.
func (e *Entry) Copied() bool { return e.copied }

// Counts reports whether the grid is the player's own work.
func (e *Entry) Counts() bool { return !e.Helped() && !e.copied }

// Score returns the points of the grid as it stands.
func (e *Entry) Score() int { return e.Session.Document().Result().Score.Total() }

// Standing returns the player's standing in the contest.
func (e *Entry) Standing() Standing { return e.records.Standing(e.Contest) }

// Won returns the best medal that the player has won in the contest.
func (e *Entry) Won() Medal { return e.records.Medal(e.Contest) }

// Earned returns the medal that the grid as it stands is worth.
func (e *Entry) Earned() Medal {
	result := e.Session.Document().Result()
	if !e.Counts() || !result.Valid() {
		return NoMedal
	}
	return e.Medal(result.Score.Total())
}

// RevealBest returns the computer's grid. Seeing that is help.
func (e *Entry) RevealBest() *crozzle.Result {
	e.records.set(e.Contest, e.standingAfterSeeing(e.computers))
	e.Session.Do(document.MarkHelped, nil)
	return e.computers
}

func (e *Entry) standingAfterSeeing(shown *crozzle.Result) Standing {
	standing := e.Standing()
	best := crozzle.NewGrid(e.Rows, e.Columns, standing.Grid)
	return standing.withShown(&shown.Grid, &e.own.Grid, &best)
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
	if e.Helped() {
		standing = e.standingAfterSeeing(result)
	} else {
		e.own = result
	}
	e.copied = standing.isCopy(&result.Grid)
	standing.Latest = result.Score.Total()
	if result.Valid() && e.Counts() && standing.Latest > standing.Best {
		standing.Best, standing.Grid = standing.Latest, result.Puzzle.Placements
		standing.Medal = max(standing.Medal, e.Medal(standing.Best))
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
