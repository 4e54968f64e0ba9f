package document

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// Change is an edit to a document. It touches no file, and may be made on any
// goroutine, more than once. If it fails, the document that it returns is ignored.
type Change func(Document) (Document, error)

func editing(change func(*edit.Editor) error) Change {
	return func(d Document) (Document, error) {
		if d.editor == nil {
			return d, ErrNotEditable
		}
		editor := *d.editor // a copy, as frames go on drawing the old one
		if err := change(&editor); err != nil {
			return d, err
		}
		return d.withEditor(&editor), nil
	}
}

// Move makes one of the user's own moves.
func Move(move edit.Move) Change {
	return editing(func(e *edit.Editor) error { return e.Do(move) })
}

// Help makes a move of the computer's. It counts as help even if it changes nothing.
func Help(move edit.Move) Change {
	return func(d Document) (Document, error) {
		next, err := Move(move)(d)
		if err != nil && !errors.Is(err, edit.ErrNoChange) {
			return d, err
		}
		return MarkHelped(next)
	}
}

// MarkHelped records help that leaves the grid as it is.
func MarkHelped(d Document) (Document, error) {
	d.helped = true
	return d, nil
}

// Undo takes back the last move, if there is one.
func Undo(d Document) (Document, error) {
	return editing(func(e *edit.Editor) error { e.Undo(); return nil })(d)
}

// Redo makes the last undone move again, if there is one.
func Redo(d Document) (Document, error) {
	return editing(func(e *edit.Editor) error { e.Redo(); return nil })(d)
}

// SetTitle gives the crozzle a title, or with "" takes it away.
func SetTitle(title string) Change {
	return func(d Document) (Document, error) {
		if d.editor == nil {
			return d, ErrNotEditable
		}
		d.header.Title = cleanTitle(title)
		return d.withEditor(d.editor), nil
	}
}

// SetThemed chooses between the app's look and the file's. That is no edit, but the next save records it.
func SetThemed(themed bool) Change {
	return func(d Document) (Document, error) {
		d.header.Themed = themed
		return d, nil
	}
}

// Revise gives the document the size, grid, rules and words of "to", which the user has made
// by editing "from". A new grid is one undo step; a new size begins a new history. A save replaces the
// file of the rules or the list only if that still has the text that "from" had.
func Revise(from, to crozzle.Puzzle) Change {
	to.Drafts.Config = cmp.Or(to.Drafts.Config, from.Drafts.Config)
	return func(d Document) (Document, error) {
		if d.editor == nil {
			return d, ErrNotEditable
		}
		next := d.Puzzle()
		next.Rows, next.Columns, next.Placements = to.Rows, to.Columns, to.Placements
		for i, kind := range companionKinds {
			before, after := kind.text(from), kind.text(to)
			if bytes.Equal(before, after) {
				continue
			}
			kind.copy(&next, to)
			*kind.draft(&d.drafts) = string(after)
			d.revised[i] = cmp.Or(d.revised[i], textDigest(before))
			if d.revised[i] == textDigest(after) {
				d.revised[i] = ""
			}
		}
		editor, err := revisedEditor(d.editor, next)
		if err != nil {
			return d, err
		}
		return d.withEditor(editor), nil
	}
}

func revisedEditor(old *edit.Editor, p crozzle.Puzzle) (*edit.Editor, error) {
	was := old.Result().Puzzle
	editor, err := old.WithRules(p.Config, p.Words)
	if err != nil || was.Rows != p.Rows || was.Columns != p.Columns {
		return edit.New(p)
	}
	if slices.Equal(was.Placements, p.Placements) {
		return editor, nil
	}
	if err := editor.Do(edit.Replace(p.Placements)); err != nil && !errors.Is(err, edit.ErrNoChange) {
		return nil, err
	}
	return editor, nil
}

func sameRules(a, b crozzle.Puzzle) bool {
	return slices.Equal(a.Words.All(), b.Words.All()) && bytes.Equal(a.Config.Text(), b.Config.Text())
}
