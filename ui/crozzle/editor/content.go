package editor

import (
	"gioui.org/io/event"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
)

// Content is what an editor shows: either a contest's entry or a document.
type Content struct {
	Entry *contests.Entry
	// HandedIn is set while the entry's result is on show, which then has the keyboard and the panel's room.
	HandedIn bool
	// Document is the zero value in a contest. It must not be Unread.
	Document document.Document
	// Editing is set while edits that the editor has asked for are still being made.
	Editing bool
}

// Name returns the crozzle's name, which may hold control characters.
func (c Content) Name() string {
	if c.Entry != nil {
		return c.Entry.Title
	}
	return c.Document.Name()
}

// Editor returns the grid for queries, or nil if it cannot be edited.
func (c Content) Editor() *edit.Editor {
	if c.Entry != nil {
		return c.Entry.Editor()
	}
	return c.Document.Editor()
}

// Result returns the grid to show, with its score and faults.
func (c Content) Result() *crozzle.Result {
	if c.Entry != nil {
		return c.Entry.Editor().Result()
	}
	return c.Document.Result()
}

// Event is a request from an editor to its owner. The editor never changes its content itself.
type Event interface{ isEvent() }

// Step is a change to a grid, such as a move or an undo.
type Step = func(*edit.Editor) error

// Edit asks for a step to be taken.
type Edit struct {
	Step       Step
	ByComputer bool
}

// Propose gives the step that the generator would take if it were stopped now, so that a crash need not lose it.
type Propose struct{ Step Step }

// Withdraw says that the generator has stopped, and proposes nothing more.
type Withdraw struct{}

// StartAfresh asks for an empty grid that counts, in a contest that has had help.
type StartAfresh struct{}

// HandIn asks for the result of a contest's valid grid.
type HandIn struct{}

// KeepPlaying says that the user has gone back to a grid whose result is on show.
type KeepPlaying struct{}

func (KeepPlaying) isEvent() {}
func (HandIn) isEvent()      {}
func (Withdraw) isEvent()    {}
func (Edit) isEvent()        {}
func (Propose) isEvent()     {}
func (StartAfresh) isEvent() {}

func stepOf(move edit.Move) Step { return func(e *edit.Editor) error { return e.Do(move) } }

func undo(e *edit.Editor) error { e.Undo(); return nil }

func redo(e *edit.Editor) error { e.Redo(); return nil }

// These events go from the grid and the panels to the Editor, which alone knows how they affect each other.
type (
	// cellPicked means that the user has chosen a cell, or the whole grid.
	cellPicked struct{}
	// wordPlaced means that the word in hand has gone into the grid.
	wordPlaced struct{}
	// wordChosen is a word of the list. It has a place if it was chosen among those that fit through a cell.
	wordChosen struct {
		word  string
		place crozzle.Placement
	}
	// placeRequested asks for the word in hand to be placed where it is.
	placeRequested struct{}
	// deselectRequested asks for nothing to be selected or in hand.
	deselectRequested struct{}
	// focusRequested asks for the keyboard's focus to go to a control or, given nil, to the grid.
	focusRequested struct{ tag event.Tag }
	// cellsRevealed asks for some cells to be brought into view.
	cellsRevealed struct{ first, last crozzle.Cell }
	// hintFound is the word that the computer would place next.
	hintFound struct{ word crozzle.Placement }
	// obstacleFound is a cell of the word that keeps the generator from building on the grid.
	obstacleFound struct{ cell crozzle.Cell }
)

func (cellPicked) isEvent()        {}
func (wordPlaced) isEvent()        {}
func (wordChosen) isEvent()        {}
func (placeRequested) isEvent()    {}
func (deselectRequested) isEvent() {}
func (focusRequested) isEvent()    {}
func (cellsRevealed) isEvent()     {}
func (hintFound) isEvent()         {}
func (obstacleFound) isEvent()     {}
