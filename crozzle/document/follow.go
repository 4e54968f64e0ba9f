package document

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// reading is the outcome of loading a crozzle's files.
type reading struct {
	result   *crozzle.Result
	excerpts []crozzle.Excerpt
	header   header
	// content is the digest of its grid under the document's list. It is "" for a crozzle file with faults.
	content digest
}

func (s Source) read(ctx context.Context) (reading, error) {
	const excerptWidth = 90
	result, err := s.load(ctx)
	if err != nil {
		return reading{}, err
	}
	return reading{
		result:   result,
		excerpts: result.Excerpts(excerptWidth),
		header:   readHeader(result.Drafts().Crozzle),
	}, nil
}

func (r reading) digest(list crozzle.WordList) digest {
	if r.result.Files[crozzle.SourceCrozzle].State != crozzle.FileValid {
		return ""
	}
	return contentDigest(r.result, list, r.header.Title)
}

// Files returns the files as they were last read, or nil.
func (d Document) Files() *crozzle.Result {
	if d.read == nil {
		return nil
	}
	return d.read.result
}

// Excerpt returns the line of one of the Problems of Files.
func (d Document) Excerpt(problem int) crozzle.Excerpt { return d.read.excerpts[problem] }

// ReadError returns why the crozzle file could not be read when it was last tried, or nil.
func (d Document) ReadError() error { return d.readErr }

// WatchPaths returns the files after whose change Follow should be called.
func (d Document) WatchPaths() []string {
	switch {
	case d.source.Path == "":
		return nil
	case d.read == nil:
		return d.Inputs()
	default:
		return d.read.result.WatchPaths()
	}
}

func (d Document) gone() bool { return errors.Is(d.readErr, fs.ErrNotExist) }

func (d Document) matchesDisk() bool {
	return d.read != nil && d.readErr == nil && d.read.content == d.content
}

// upToDate reports whether the files are as they were last read.
func (d Document) upToDate() bool {
	return d.read != nil && d.readErr == nil && (d.source.Path == "" || !d.read.result.Outdated())
}

// sameReading reports whether following the disk, which led from before to d, found nothing new.
func (d Document) sameReading(before Document) bool {
	return d.read == before.read && d.readErr == nil && before.readErr == nil && d.log.faults == before.log.faults
}

// Follow catches up with the files. The rules and the list always follow the disk, and so do
// comments. A changed grid replaces the document's only if that has no edits and none are expected.
func (d Document) Follow(ctx context.Context, expectEdits bool) (Document, error) {
	if d.upToDate() || !d.source.Readable() {
		return d, nil
	}
	r, err := d.source.read(ctx)
	if ctx.Err() != nil {
		return d, ctx.Err()
	}
	if err != nil {
		return d.unreadable(ctx, err), nil
	}
	d.readErr = nil
	if d.editor == nil {
		return d.adopt(r)
	}
	r.content = r.digest(d.editor.Result().Puzzle.Words)
	if !expectEdits && d.givesWayTo(r) {
		return d.adopt(r)
	}
	return d.merge(r), nil
}

// wrote reports whether the crozzle file holds the very text that the document last saved.
func (d Document) wrote(r reading) bool { return textDigest(r.result.Drafts().Crozzle) == d.written }

// agreesWith reports whether the file's grid is the document's, or the one that its edits build on.
func (d Document) agreesWith(r reading) bool {
	return r.content != "" && (r.content == d.base || r.content == d.content) || d.wrote(r)
}

// givesWayTo reports whether the files should replace the document, which they never do if it has edits.
func (d Document) givesWayTo(r reading) bool {
	if d.conflict || d.content != d.base || d.revised != [2]digest{} {
		return false
	}
	// Faults in the other two files may be mended in a moment, and should not cost the history.
	return !d.agreesWith(r) || !d.hasHistory() && !r.result.FilesValid()
}

// merge keeps the document's grid, and takes the rules, the list and the comments from the files.
// If their grid is another, or their rules can't hold this one, the result is Conflicting.
func (d Document) merge(r reading) Document {
	next, usable := d.takeRules(r.result)
	next.conflict = !usable || !d.agreesWith(r)
	switch {
	case next.editor != d.editor: // a digest depends on the list
		r.content = r.digest(next.editor.Result().Puzzle.Words)
	case d.wrote(r):
		r.content, next.log = d.base, d.log.skipping(r.result)
	}
	next.read = &r
	if !next.conflict {
		next.base, next.drafts.Crozzle = r.content, r.result.Drafts().Crozzle
	}
	if companionsValid(r.result) {
		next.companions = companionsOf(d.source, r.result)
	}
	return next
}

// adopt replaces the document's content with that of its files. The user's own work stays an undo step away.
func (d Document) adopt(r reading) (Document, error) {
	next := Document{source: d.source, header: r.header, read: &r, log: d.log}
	next.header.Themed = d.header.Themed
	if next.source.Path != "" {
		next.source.Path = r.result.Name() // it may have been named in another letter case
	}
	next = next.withFiles(r.result.Drafts(), companionsOf(d.source, r.result), d.protected)
	if !r.result.FilesValid() {
		return next.after(d.historyToKeep()), nil
	}
	editor, err := edit.Open(r.result)
	if err != nil {
		d.readErr = err
		return d, err
	}
	next = next.withEditor(editor)
	next.base, r.content = next.content, next.content
	return next.after(d.historyToKeep()), nil
}

func (d Document) hasHistory() bool { return d.editor.CanUndo() || d.editor.CanRedo() }

// historyToKeep returns the editor if the user has made anything in it. That may be in no file any
// more, as when a text editor saves the older text that it still had open.
func (d Document) historyToKeep() *edit.Editor {
	if d.editor != nil && (d.hasHistory() || d.written != "") {
		return d.editor
	}
	return d.shelved
}

// after makes the document's grid the next step of an earlier history, if there is one and a step can lead to it.
// A document with no grid shelves the history until it has one.
func (d Document) after(earlier *edit.Editor) Document {
	if earlier == nil || d.editor == nil {
		d.shelved = earlier
		return d
	}
	editor, err := revisedEditor(earlier, d.editor.Result().Puzzle)
	if err != nil {
		return d
	}
	if continued := d.withEditor(editor); continued.content == d.content {
		return continued
	}
	return d
}

func companionsValid(r *crozzle.Result) bool {
	return r.Files[crozzle.SourceConfiguration].State == crozzle.FileValid &&
		r.Files[crozzle.SourceWordList].State == crozzle.FileValid
}

// takeRules takes up the rules and the list of some files, if they are sound and the
// document has none of its own to save. It reports false if the grid has letters that they lack.
func (d Document) takeRules(r *crozzle.Result) (next Document, usable bool) {
	if !companionsValid(r) || d.revised != [2]digest{} {
		return d, true
	}
	if !sameRules(r.Puzzle, d.editor.Result().Puzzle) {
		editor, err := d.editor.WithRules(r.Puzzle.Config, r.Puzzle.Words)
		if err != nil {
			return d, false
		}
		d = d.withEditor(editor)
	}
	drafts := r.Drafts()
	d.drafts.Config, d.drafts.WordList = drafts.Config, drafts.WordList
	return d, true
}

// unreadable is Follow for a crozzle file that can't be read. Its last text still says where the other two are.
func (d Document) unreadable(ctx context.Context, cause error) Document {
	d.readErr = cause
	if d.editor == nil {
		return d
	}
	d.conflict = d.conflict || !d.gone() // it may hold anything
	if d.companions == (Companions{}) {
		return d
	}
	open := func(name string) (io.ReadCloser, string, error) {
		if name == d.source.Path {
			return io.NopCloser(bytes.NewBufferString(d.drafts.Crozzle)), name, nil
		}
		return crozzle.OpenDisk(name)
	}
	if result, err := (crozzle.Loader{Open: open}).Load(ctx, d.source.Path); err == nil {
		d, _ = d.takeRules(result)
	}
	return d
}
