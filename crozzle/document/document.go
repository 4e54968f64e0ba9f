// Package document is an open crozzle and its files: opening, editing, following
// the disk, saving and exporting. The window and the command line share it.
//
// A [Document] is a value that never changes. Each operation blocks, and returns
// the next one. A [Session] makes those operations one at a time, in the order
// that they were asked for, so no two of them can overlap.
package document

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// State is how a document stands to its files.
type State uint8

// The states.
const (
	Unread      State = iota // only where its files are is known
	Faulty                   // a file has faults, so it can be shown but not edited
	Saved                    // it is as its files have it
	Edited                   // it has changes that are in no file
	New                      // it has never been saved
	Conflicting              // it has edits, and another program has changed its file
	Missing                  // its file has been moved or deleted
)

func (s State) String() string {
	return [...]string{"unread", "faulty", "saved", "edited", "new", "conflicting", "missing"}[s]
}

// Document is a crozzle, with all that is known of its files.
type Document struct {
	source Source
	header header
	editor *edit.Editor // nil if Unread or Faulty
	helped bool
	// shelved is the editor from before the files came to have faults, whose history goes on once they are mended.
	shelved *edit.Editor

	// drafts is the text of the files that the edits build on, which a save revises.
	drafts     crozzle.Drafts
	companions Companions
	// protected lists further inputs, which no save or export may replace.
	protected []string

	// content is the digest of the editor's grid, and base that of the file which
	// the edits build on. A new document has no base.
	content, base digest
	// revised has, for rules or a list that Revise has changed, the digest of the file's text.
	revised [2]digest
	// written is the digest of the text last saved, until the file is found to hold another.
	written digest

	// read is the files as last read, or nil, and readErr why they could not be read since.
	read     *reading
	readErr  error
	conflict bool
	log      faultLog
}

// ErrNotEditable is the error for a change to a document that is Unread or Faulty.
var ErrNotEditable = errors.New("the crozzle can be edited once its three files have no faults")

// Open reads and checks a crozzle's files. It fails only if the file that the source names can't be read.
func Open(ctx context.Context, source Source) (Document, error) {
	d := Document{source: source}
	r, err := source.read(ctx)
	if err != nil {
		return d, err
	}
	d.header = r.header
	return d.adopt(r)
}

// Reopen is [Open] for the files that a document came from, in place of any edits.
// With none, the user has not agreed to lose anything, so the history stays.
func (d Document) Reopen(ctx context.Context) (Document, error) {
	fresh, err := Open(ctx, d.source)
	fresh.log, fresh.header.Themed = d.log, d.header.Themed
	if d.Unsaved() {
		return fresh, err
	}
	return fresh.after(d.historyToKeep()), err
}

// Create returns a document that is in no file yet. One with a title is drawn in the app's
// look, unless its rules ask for another. A save names the companions if they hold its rules or
// words, and replaces neither them nor the further inputs.
func Create(title string, p crozzle.Puzzle, from Companions, inputs ...string) (Document, error) {
	editor, err := edit.New(p)
	if err != nil {
		return Document{}, err
	}
	return Resume(title, editor, false).withFiles(p.Drafts, from, inputs), nil
}

// Resume is [Create] for a grid that is under way.
func Resume(title string, editor *edit.Editor, helped bool) Document {
	d := Document{helped: helped, header: header{Title: cleanTitle(title)}}
	d.header.Themed = d.header.Title != "" && editor.Result().Puzzle.Config.HasClassicLook()
	return d.withEditor(editor)
}

func (d Document) withFiles(drafts crozzle.Drafts, companions Companions, inputs []string) Document {
	d.drafts, d.companions, d.protected = drafts, companions, inputs
	return d
}

// Derive returns a new document with another grid for the same rules and words. The
// comments of the crozzle file are left behind, as they were about the old grid.
func (d Document) Derive(grid *crozzle.Result) (Document, error) {
	editor, err := edit.Open(grid)
	if err != nil {
		return Document{}, err
	}
	drafts := d.drafts
	drafts.Crozzle = ""
	return Resume("", editor, true).withFiles(drafts, d.companions, d.Inputs()), nil
}

func (d Document) withEditor(editor *edit.Editor) Document {
	d.editor = editor
	result := editor.Result()
	d.content = contentDigest(result, result.Puzzle.Words, d.header.Title)
	return d
}

// State returns how the document stands to its files.
func (d Document) State() State {
	switch {
	case d.editor == nil && d.read == nil:
		return Unread
	case d.editor == nil:
		return Faulty
	case d.gone():
		return Missing
	case d.conflict && !d.matchesDisk():
		return Conflicting
	case d.base == "" && d.source.Path == "":
		return New
	case d.revised != [2]digest{} || !d.conflict && d.content != d.base:
		return Edited
	default:
		return Saved
	}
}

// Unsaved reports whether saving would change the file, or make one.
func (d Document) Unsaved() bool { return d.State() > Saved }

// SameWork reports whether two documents have the very same edits.
func (d Document) SameWork(other Document) bool {
	return d.editor != nil && other.editor != nil && d.editor.State().Equal(other.editor.State()) &&
		d.header.Title == other.header.Title && d.revised == other.revised
}

// Source returns where the files are.
func (d Document) Source() Source { return d.source }

// Companions returns where the rules and the list are on the disk.
func (d Document) Companions() Companions { return d.companions }

// Title returns the crozzle's own title, or "".
func (d Document) Title() string { return d.header.Title }

// Name returns the title, or else the name of the file or the sample. It is not yet safe to show.
func (d Document) Name() string { return cmp.Or(d.header.Title, d.source.Name) }

// Themed reports whether the grid is drawn in the app's look, and not as its configuration asks.
func (d Document) Themed() bool { return d.header.Themed }

// Helped reports whether the computer has had a hand in the grid. Undo does not take that back.
func (d Document) Helped() bool { return d.helped }

// Editor returns the grid for queries, or nil if it can't be edited. The caller must not change it.
func (d Document) Editor() *edit.Editor { return d.editor }

// AsRead reports whether the grid is untouched since its files were read, so that their report applies to it.
func (d Document) AsRead() bool {
	return d.read != nil && (d.editor == nil || d.State() == Saved && !d.editor.CanUndo() && d.read.result.FilesValid())
}

// Result returns the grid to show, with its score and faults. It is nil while the document is Unread.
func (d Document) Result() *crozzle.Result {
	switch {
	case d.AsRead():
		return d.read.result
	case d.editor != nil:
		return d.editor.Result()
	default:
		return nil
	}
}

// Puzzle returns what a save would write, with the text of the files that it would revise.
func (d Document) Puzzle() crozzle.Puzzle {
	p := d.Result().Puzzle
	p.Drafts = d.drafts
	return p
}

// Inputs returns the paths that no export may replace.
func (d Document) Inputs() []string {
	paths := slices.Concat([]string{d.source.Path, d.companions.Config, d.companions.WordList}, d.protected)
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// Small reports whether the crozzle can be checked and searched within a frame.
func (d Document) Small() bool {
	if d.editor == nil {
		return d.read == nil || edit.Small(d.read.result.Puzzle)
	}
	return edit.Small(d.editor.Result().Puzzle)
}
