package crossword

import (
	"slices"
	"time"

	"puzzlebox/crozzle/entries"
	"puzzlebox/model/store"
)

// record is the stored form of an item. The history is not stored.
type record struct {
	Edited  time.Time `json:"edited"`
	Deleted bool      `json:"deleted,omitempty"`
	Crossword
}

func (r record) check() error {
	if len(r.Rows) > entries.MaxRows {
		return ErrFull
	}
	return r.Arrangement.check()
}

// Item is a crossword in the library, with its history. Every change is stored.
type Item struct {
	id      int64
	file    store.File[record]
	now     func() time.Time
	edited  time.Time
	deleted bool
	history history
	// revision counts the changes to the crossword.
	revision int
}

// ID tells the item from the others in its library.
func (it *Item) ID() int64 { return it.id }

// Crossword returns the crossword as it now is.
func (it *Item) Crossword() Crossword { return it.history.current() }

// Revision returns a number that changes whenever the crossword does.
func (it *Item) Revision() int { return it.revision }

// Edited returns when the user last changed the crossword.
func (it *Item) Edited() time.Time { return it.edited }

// Change replaces the crossword, as one step for Undo.
func (it *Item) Change(next Crossword) { it.Type(next, Field{}) }

// Type is Change for a key that was typed in a field.
func (it *Item) Type(next Crossword, field Field) {
	if !next.Equal(it.Crossword()) {
		it.history.do(next, field)
		it.touch()
	}
}

// CanUndo reports whether there is a change to take back.
func (it *Item) CanUndo() bool { return it.history.canMove(-1) }

// CanRedo reports whether there is an undone change to make again.
func (it *Item) CanRedo() bool { return it.history.canMove(+1) }

// Undo takes back the last change, if there is one.
func (it *Item) Undo() { it.move(-1) }

// Redo makes the last undone change again, if there is one.
func (it *Item) Redo() { it.move(+1) }

func (it *Item) move(steps int) {
	if it.history.move(steps) {
		it.touch()
	}
}

// Arrange gives the crossword the grids that were found for a printout of it. They belong to the change that made
// them necessary, so they are no step for Undo. They are dropped if the crossword has had other grids since.
func (it *Item) Arrange(p *Printout, found Arrangement) {
	if it.Crossword().Arrangement.Equal(p.Of.Arrangement) {
		it.history.arrange(found)
		it.revision++
		it.save()
	}
}

// Recall is Arrange with the grids that a printout's words last had, so that a corrected slip restores the layout.
// It reports whether there were any.
func (it *Item) Recall(p *Printout) bool {
	earlier, found := it.history.recall(p.Words())
	found = found && !slices.Equal(p.Of.Arrangement.Words, earlier.Words)
	if found {
		it.Arrange(p, earlier)
	}
	return found
}

// SetDeleted moves the crossword to the bin, or back.
func (it *Item) SetDeleted(deleted bool) {
	it.deleted = deleted
	it.save()
}

func (it *Item) touch() {
	it.edited = it.now()
	it.revision++
	it.save()
}

// stored reports whether the crossword is one that the library keeps.
func (it *Item) stored() bool { return !it.Crossword().Blank() && !it.Crossword().PrintOnly() }

func (it *Item) save() {
	// The file that was imported from the old format stays even when blank, or it would be imported again.
	if it.stored() || it.id == worksheetID {
		it.file.Save(record{Edited: it.edited, Deleted: it.deleted, Crossword: it.Crossword()})
	} else {
		it.file.Remove()
	}
}
