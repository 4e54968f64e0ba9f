// Package document is an open crozzle and its three files. It opens, edits, reloads, saves and exports them, for both
// the window and the command line.
//
// A [Document] is an immutable value. Each operation blocks, and returns the next Document, so one that fails leaves
// nothing half done. [Merge] decides what follows from a change on either side, except that a reload keeps a grid
// that the user is about to edit or save. [Document.State] adds the cases that Merge cannot see. A [Session] puts the
// operations of a window in order, and stores the document so that it survives a crash.
package document

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// Document is a crozzle with all that is known of its files. The zero value is no crozzle.
type Document struct {
	// These are the three sides of [Merge]. Mine holds the hashes of the content.
	base, mine, disk Snapshot
	content

	source Source
	// protected lists further input files, which no save or export may replace.
	protected []string
	// files is the last successful reading of the source, and readErr the reason why a later one failed.
	files    *crozzle.Result
	excerpts []crozzle.Excerpt
	readErr  error
	log      faultLog
}

// content is the user's version of a crozzle.
type content struct {
	// editor outlasts faults in the files, so that its history is still there once they are mended.
	editor *edit.Editor
	// touched is set once the user has edited or saved the grid. From then on Undo must be able to bring it back.
	touched bool
	header  header
	// drafts is the text of the files, whose comments and order a save keeps.
	drafts     crozzle.Drafts
	companions Companions
}

// Open reads and checks a crozzle's files. It fails only if the file that the source names cannot be read.
func Open(ctx context.Context, source Source) (Document, error) {
	d, err := Document{source: source}.Reopen(ctx)
	d.header = readHeader(d.drafts.Crozzle)
	return d, err
}

// Reopen reads the files again, and discards any unsaved edits.
func (d Document) Reopen(ctx context.Context) (Document, error) {
	if d.Unsaved() {
		d = Document{source: d.source, content: content{header: d.header}, log: d.log}
	}
	d.files = nil
	d, err := d.Reload(ctx)
	return d, cmp.Or(err, d.readErr)
}

// Create returns a document that is in no file yet. A save names the given companions if they hold its rules or its
// words, and replaces neither them nor the further inputs. A crozzle with a title is taken to be one that the user has
// made in the window: see [Document.Themed] and [Document.PrefersWords].
func Create(title string, p crozzle.Puzzle, from Companions, inputs ...string) (Document, error) {
	editor, err := edit.New(p)
	if err != nil {
		return Document{}, err
	}
	d := FromEditor(title, editor)
	d.protected, d.companions = inputs, from
	return d, nil
}

// FromEditor is [Create] for a grid that is already being edited.
func FromEditor(title string, editor *edit.Editor) Document {
	title, p := cleanTitle(title), editor.Result().Puzzle
	d := Document{content: content{touched: true, drafts: p.Drafts}}
	d.header = header{Title: title, Themed: title != "" && p.Config.HasClassicLook(), PrefersWords: title != ""}
	d.base = rulesSnapshot(p.Drafts)
	d.mine, d.disk = d.base, d.base
	return d.withEditor(editor)
}

func rulesSnapshot(texts crozzle.Drafts) Snapshot {
	return Snapshot{Rules: textDigest(texts.Config), List: textDigest(texts.WordList)}
}

// withEditor returns the document with another grid, and brings mine up to date.
func (d Document) withEditor(editor *edit.Editor) Document {
	result := editor.Result()
	d.editor = editor
	d.mine.Grid, d.mine.Title = gridDigest(result, result.Puzzle.Words, editor.Pinned()), d.header.Title
	return d
}

// State returns how the document stands to its files.
func (d Document) State() State {
	merged, state := Merge(d.base, d.mine, d.disk)
	switch {
	case d.files == nil && (d.editor == nil || d.mine.Grid == Unusable):
		return Unread
	case d.readErr != nil && merged.Grid != d.mine.Grid && d.mine.Grid != Unusable:
		return Unreadable
	case !merged.sameGrid(d.mine) && d.mine.Grid != Unusable:
		// The grid on the disk was not taken up, because edits were on their way or have since been undone.
		return Conflicting
	case d.mine.Grid == Unusable, state == Saved && !d.touched && d.RulesUnusable():
		return Faulty
	default:
		return state
	}
}

// Unsaved reports whether saving would change the file, or make one.
func (d Document) Unsaved() bool { return d.State() > Saved }

// RulesUnusable reports whether the configuration or the word list on the disk could not be taken up.
func (d Document) RulesUnusable() bool { return d.disk.Rules == Unusable }

// SameWork reports whether two documents would be saved alike.
func (d Document) SameWork(other Document) bool { return d.mine == other.mine }

// Source returns where the files are.
func (d Document) Source() Source { return d.source }

// Companions returns where the rules and the list are on the disk.
func (d Document) Companions() Companions { return d.companions }

// Title returns the crozzle's own title, or "".
func (d Document) Title() string { return d.header.Title }

// Name returns the title, or else the name of the file or the sample. It may hold control characters.
func (d Document) Name() string { return cmp.Or(d.header.Title, d.source.Name) }

// Themed reports whether the grid is drawn in the app's look, and not as its configuration asks.
func (d Document) Themed() bool { return d.header.Themed }

// PrefersWords reports whether the crozzle was made from the user's own list, whose every word is wanted in the grid.
func (d Document) PrefersWords() bool { return d.header.PrefersWords }

// Editor returns the grid for queries, or nil if it cannot be edited. The caller must not change it.
func (d Document) Editor() *edit.Editor {
	if d.State() < Saved {
		return nil
	}
	return d.editor
}

// AsRead reports whether the grid is the one that was read, so that the faults have lines in the files.
func (d Document) AsRead() bool {
	state := d.State()
	return state == Faulty || state == Saved && d.files != nil && d.files.FilesValid() && !d.editor.CanUndo()
}

// Result returns the grid to show, with its score and faults. It is nil while the document is Unread.
func (d Document) Result() *crozzle.Result {
	if editor := d.Editor(); editor != nil && !d.AsRead() {
		return editor.Result()
	}
	return d.files
}

// Puzzle returns what a save would write, with the text of the files that it would build on.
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

// Operation leads from one document to the next. It returns the document to go on with, even if it fails.
type Operation func(Document) (Document, error)

var errNotEditable = errors.New("the crozzle can be edited once its three files have no faults")

// Edit returns the operation that takes a step in the editor, such as a move or an undo.
func Edit(step func(*edit.Editor) error) Operation {
	return func(d Document) (Document, error) {
		if d.Editor() == nil {
			return d, errNotEditable
		}
		editor := *d.editor // a copy, because frames go on drawing the old one
		if err := step(&editor); err != nil {
			return d, err
		}
		d.touched = true
		return d.withEditor(&editor), nil
	}
}

// SetTitle returns the operation that gives the crozzle a title or, with "", takes it away.
func SetTitle(title string) Operation {
	return func(d Document) (Document, error) {
		if d.Editor() == nil {
			return d, errNotEditable
		}
		d.header.Title = cleanTitle(title)
		d.mine.Title = d.header.Title
		return d, nil
	}
}

// SetThemed returns the operation that chooses between the app's look and the file's. The choice does not make the
// document unsaved, but the next save of an edit records it.
func SetThemed(themed bool) Operation {
	return func(d Document) (Document, error) {
		d.header.Themed = themed
		return d, nil
	}
}
