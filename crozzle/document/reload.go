package document

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// Files returns the files as they were last read, or nil.
func (d Document) Files() *crozzle.Result { return d.files }

// Excerpt returns the line of one of the Problems of Files.
func (d Document) Excerpt(problem int) crozzle.Excerpt { return d.excerpts[problem] }

// ReadError returns why the crozzle file could not be read when it was last tried, or nil.
func (d Document) ReadError() error { return d.readErr }

// WatchPaths returns the files after whose change the document should be reloaded.
func (d Document) WatchPaths() []string {
	switch {
	case d.source.Path == "":
		return nil
	case d.files == nil:
		return d.Inputs()
	default:
		return d.files.WatchPaths()
	}
}

// Reload reads the files if they have changed, and takes from them what [Merge] says. It fails only if ctx ends.
func (d Document) Reload(ctx context.Context) (Document, error) { return d.reload(ctx, false) }

// reload can be told to keep the grid whatever Merge says, because the user is about to edit or save it.
func (d Document) reload(ctx context.Context, keepGrid bool) (Document, error) {
	const excerptWidth = 90
	unchanged := d.files != nil && d.readErr == nil && (d.source.Path == "" || !d.files.Outdated())
	if unchanged || !d.source.Readable() {
		return d, nil
	}
	files, err := d.source.load(ctx)
	if ctx.Err() != nil {
		return d, ctx.Err()
	}
	// During a conflict the user has been told that their grid is kept, so it stays even if they undo their edits.
	keepGrid = keepGrid && d.Editor() != nil || d.State() == Conflicting
	d.readErr = err
	if files == nil {
		return d.withoutCrozzleFile(ctx), nil
	}
	if d.files == nil && files.FilesValid() && files.Drafts().Crozzle == d.drafts.Crozzle {
		d.log = d.log.skipping(files) // the faults of a grid that the user has saved unfinished are not news
	}
	d.files, d.excerpts, d.disk = files, files.Excerpts(excerptWidth), d.snapshotOf(files)

	merged, _ := Merge(d.base, d.mine, d.disk)
	if !keepGrid && !merged.sameGrid(d.mine) || d.mine.Grid == Unusable {
		return d.takeEverything(), nil
	}
	noConflict := d.disk.sameGrid(d.base) || d.disk.sameGrid(d.mine)
	before := d.editor
	d = d.takeRules(files)
	if d.editor != before { // the digest of a grid depends on the list
		d.disk.Grid = d.snapshotOf(files).Grid
	}
	if noConflict {
		d.base.Grid, d.base.Title, d.drafts.Crozzle = d.disk.Grid, d.disk.Title, files.Drafts().Crozzle
	}
	return d, nil
}

// snapshotOf describes some files, so that they can be compared with the document.
func (d Document) snapshotOf(files *crozzle.Result) Snapshot {
	valid := func(source crozzle.Source) bool { return files.Files[source].State == crozzle.FileValid }
	texts, list := files.Drafts(), files.Puzzle.Words
	if d.editor != nil {
		list = d.editor.Result().Puzzle.Words
	}
	s := Snapshot{Rules: Unusable, List: Unusable}
	if valid(crozzle.SourceConfiguration) && valid(crozzle.SourceWordList) {
		s = rulesSnapshot(texts)
	}
	s.Grid, s.Title = Unusable, readHeader(texts.Crozzle).Title
	if valid(crozzle.SourceCrozzle) {
		s.Grid = gridDigest(files, list, readPins(files))
	}
	return s
}

// takeRules puts the grid under the rules and the list of some files, if Merge says so.
func (d Document) takeRules(files *crozzle.Result) Document {
	if d.RulesUnusable() {
		return d
	}
	d.companions = companionsOf(d.source, files)
	if merged, _ := Merge(d.base, d.mine, d.disk); merged.sameRules(d.mine) {
		return d
	}
	old, p := d.editor.Result().Puzzle, files.Puzzle
	// Often only a comment has changed, and then the history need not be replayed.
	if !slices.Equal(old.Words.All(), p.Words.All()) || !bytes.Equal(old.Config.Text(), p.Config.Text()) {
		editor, err := d.editor.WithRules(p.Config, p.Words)
		if err != nil { // the grid has letters that the new alphabet lacks
			d.disk.Rules = Unusable
			return d
		}
		d = d.withEditor(editor)
	}
	texts := files.Drafts()
	d.drafts.Config, d.drafts.WordList = texts.Config, texts.WordList
	d.mine.Rules, d.mine.List = d.disk.Rules, d.disk.List
	d.base.Rules, d.base.List = d.disk.Rules, d.disk.List
	return d
}

// takeEverything makes the files that were last read the user's version. If they have faults, the old editor and its
// texts are only hidden.
func (d Document) takeEverything() Document {
	editor, texts := d.editorOfFiles(), d.files.Drafts()
	if editor != nil || d.editor == nil {
		d.drafts, d.companions = texts, companionsOf(d.source, d.files)
	}
	theirs := readHeader(texts.Crozzle)
	d.header.Title, d.header.PrefersWords = theirs.Title, theirs.PrefersWords
	if d.source.Path != "" {
		d.source.Path = d.files.Name() // the user may have named it in another letter case
	}
	d.mine = d.disk
	d.mine.Grid = Unusable
	if editor != nil {
		d = d.withEditor(editor)
	}
	d.base, d.disk = d.mine, d.mine
	return d
}

// editorOfFiles returns an editor with the grid of the files, or nil if they have faults. A grid of the user's own is
// one undo step behind it. That grid may be in no file any more, as when a text editor has saved an older text over it.
func (d Document) editorOfFiles() *edit.Editor {
	if !d.files.FilesValid() {
		return nil
	}
	p, pins := d.files.Puzzle, readPins(d.files)
	if d.touched {
		if editor, err := d.editor.WithRules(p.Config, p.Words); err == nil {
			err = editor.Do(edit.Load(p.Rows, p.Columns, p.Placements, pins))
			if err == nil || errors.Is(err, edit.ErrNoChange) {
				return editor
			}
		}
	}
	editor, _ := edit.Open(d.files, pins...) // it refuses only what valid files cannot hold
	return editor
}

// withoutCrozzleFile is the rest of a reload when the crozzle file cannot be read. The rules and the list are still
// reloaded, from where its last text said they were.
func (d Document) withoutCrozzleFile(ctx context.Context) Document {
	if d.mine.Grid == Unusable && d.editor != nil {
		// The faulty file has gone, so the grid that it was hiding may be the only copy.
		d.mine = rulesSnapshot(d.drafts)
		d = d.withEditor(d.editor)
		d.base, d.disk = d.mine, d.mine
	}
	d.disk.Grid = Unusable
	if errors.Is(d.readErr, fs.ErrNotExist) {
		d.disk.Grid = Deleted
	}
	if d.Editor() == nil || d.companions == (Companions{}) {
		return d
	}
	files, err := loadText(ctx, d.source.Path, d.drafts.Crozzle, crozzle.OpenDisk)
	if err != nil {
		return d
	}
	now := d.snapshotOf(files)
	d.disk.Rules, d.disk.List = now.Rules, now.List
	return d.takeRules(files)
}

// loadText loads a crozzle as if the file at path held text, and opens the files that it names with open.
func loadText(ctx context.Context, path, text string, open crozzle.Opener) (*crozzle.Result, error) {
	return crozzle.Loader{Open: func(name string) (io.ReadCloser, string, error) {
		if name == path {
			return io.NopCloser(strings.NewReader(text)), name, nil
		}
		return open(name)
	}}.Load(ctx, path)
}
