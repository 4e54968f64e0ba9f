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
	return reading{result: result, excerpts: result.Excerpts(excerptWidth), header: readHeader(result.Drafts().Crozzle)}, nil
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

// Follow catches up with the files. The rules and the list always follow the disk, and so do
// comments. A changed grid replaces the document's only if that has no edits and none are expected.
func (d Document) Follow(ctx context.Context, expectEdits bool) (Document, error) {
	upToDate := d.read != nil && d.readErr == nil && (d.source.Path == "" || !d.read.result.Outdated())
	if upToDate || !d.source.Readable() {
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
	edited := expectEdits || d.conflict || d.content != d.base || d.revised != [2]digest{}
	theirs := r.digest(d.editor.Result().Puzzle.Words)
	ownText := textDigest(r.result.Drafts().Crozzle) == d.written
	compatible := ownText || theirs != "" && (theirs == d.base || theirs == d.content)
	// Faults in the other two files may be mended in a moment, and should not cost the history.
	untouched := !d.editor.CanUndo() && !d.editor.CanRedo()
	if !edited && (!compatible || untouched && !r.result.FilesValid()) {
		return d.adopt(r)
	}

	before := d.editor
	d, usable := d.takeRules(r.result)
	r.content = theirs
	if d.editor != before {
		r.content = r.digest(d.editor.Result().Puzzle.Words)
	} else if ownText {
		r.content = d.base
		d.log = d.log.skipping(r.result)
	}
	d.read, d.conflict = &r, !compatible || !usable
	if !d.conflict {
		d.base, d.drafts.Crozzle = r.content, r.result.Drafts().Crozzle
	}
	if companionsValid(r.result) {
		d.companions = companionsOf(d.source, r.result)
	}
	return d, nil
}

// adopt replaces the document's content with that of its files. The user's own work stays an undo step away.
func (d Document) adopt(r reading) (Document, error) {
	next := Document{source: d.source, header: r.header, read: &r, log: d.log}
	next.header.Themed = d.header.Themed
	if next.source.Path != "" {
		next.source.Path = r.result.Name() // it may have been named in another letter case
	}
	next = next.from(r.result.Drafts(), companionsOf(d.source, r.result), d.protected)
	if !r.result.FilesValid() {
		return next.after(d.work()), nil
	}
	editor, err := edit.Open(r.result)
	if err != nil {
		d.readErr = err
		return d, err
	}
	next = next.withEditor(editor)
	next.base, r.content = next.content, next.content
	return next.after(d.work()), nil
}

// work returns the editor if the user has made anything in it. That may be in no file any
// more, as when a text editor saves the older text that it still had open.
func (d Document) work() *edit.Editor {
	if d.editor != nil && (d.editor.CanUndo() || d.editor.CanRedo() || d.written != "") {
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
	return r.Files[crozzle.SourceConfiguration].State == crozzle.FileValid && r.Files[crozzle.SourceWordList].State == crozzle.FileValid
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
