package document

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/safefile"
)

// Target is a place where the user has chosen to save, and so has agreed to replace.
type Target struct {
	Name string
	// Path is "" on a phone, where Write takes the content instead.
	Path  string
	Write func(data []byte) error
}

// Version stands for the bytes of a file at one moment.
type Version Digest

// ConflictError is the error for a save that would replace another program's changes.
// If the user agrees to that, save again with its Version.
type ConflictError struct{ Version Version }

func (*ConflictError) Error() string { return "the file has changed on the disk" }

// readVersion returns a file's bytes, if they can be read, and its version in any case.
func readVersion(path string) ([]byte, Version) {
	data, _, err := crozzle.Opener(crozzle.OpenDisk).Read(path)
	if err != nil {
		return nil, Version(err.Error())
	}
	return data, Version(textDigest(data))
}

// Save writes the document to its own file, which it must have, unless there is nothing to save. It replaces
// another program's grid only in the version that the user has agreed to, which may be "".
//
// If it fails or ctx ends, the file is as it was. The document that it returns has been reloaded even so.
func (d Document) Save(ctx context.Context, agreed Version) (Document, error) {
	path := d.source.Path
	old, version := readVersion(path)
	d, err := d.reload(ctx, true)
	switch {
	case err != nil || !d.Unsaved():
		return d, err
	case d.State().needsConsent() && version != agreed:
		return d, &ConflictError{version}
	}
	// Writing a large crozzle takes long enough for the file to change meanwhile.
	unchanged := func() error {
		if _, now := readVersion(path); now != version {
			return &ConflictError{now}
		}
		return nil
	}
	w := writer{doc: d, puzzle: d.Puzzle()}
	if d.readErr == nil {
		w.own = d.files
		w.puzzle.Drafts.Crozzle = cmp.Or(d.files.Drafts().Crozzle, d.drafts.Crozzle)
	}
	return w.write(ctx, Target{Name: d.source.Name, Path: path}, old, unchanged)
}

// SaveAs writes the document to a target, which becomes its file: as a zip if its name says
// so or it has no path, and otherwise as text. If it fails or ctx ends, the target is as it was.
func (d Document) SaveAs(ctx context.Context, target Target) (Document, error) {
	if d.Editor() == nil {
		return d, errNotEditable
	}
	if target.Path != "" && safefile.IsOneOf(target.Path, d.source.Path) {
		_, version := readVersion(d.source.Path)
		return d.Save(ctx, version)
	}
	// Reload first, so that the copy has the list as it now is on the disk.
	d, err := d.reload(ctx, true)
	if err != nil {
		return d, err
	}
	return writer{doc: d, puzzle: d.Puzzle()}.write(ctx, target, nil, noObjection)
}

// SaveGrid writes another grid for the document's rules and words to a new crozzle file, which names the document's
// two other files wherever they are. The comments of its crozzle file are left out, as they were about the old grid.
func (d Document) SaveGrid(ctx context.Context, grid *crozzle.Result, path string) error {
	p := grid.Puzzle
	p.Drafts = crozzle.Drafts{Config: d.drafts.Config, WordList: d.drafts.WordList}
	other, err := Create("", p, d.companions, d.Inputs()...)
	if err == nil {
		_, err = writer{doc: other, puzzle: p, shareCompanions: true}.write(ctx, Target{Path: path}, nil, noObjection)
	}
	return err
}

func noObjection() error { return nil }

// IsZipName reports whether a file of this name is saved as a zip.
func IsZipName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// write saves to a target, and returns the saved document. If the target is its own file, old is what that holds now.
func (w writer) write(ctx context.Context, target Target, old []byte, lastCheck func() error) (Document, error) {
	d := w.doc
	var out output
	var err error
	if target.Path == "" || IsZipName(target.Path) || w.own != nil && w.own.Archive != "" {
		out, err = w.zip(target, old)
	} else {
		out, err = w.text(target.Path)
	}
	if err == nil {
		inputs := slices.Concat([]string{d.companions.Config, d.companions.WordList}, d.protected)
		err = deliver(ctx, target, out.files, inputs, lastCheck)
	}
	if err != nil {
		return d, err
	}
	d.touched, d.drafts.Crozzle, d.companions = true, out.crozzle, out.companions
	return Document{
		base: d.mine, mine: d.mine, disk: d.mine, content: d.content, protected: d.protected,
		source: Source{Name: target.Name, Path: target.Path, allowed: d.source.allowed},
	}, nil
}

// Export writes some other form of the document. If it fails or ctx ends, the target is as it was.
func (d Document) Export(ctx context.Context, target Target, render func(io.Writer, *crozzle.Result) error) error {
	var content bytes.Buffer
	if err := render(&content, d.Result()); err != nil {
		return err
	}
	return deliver(ctx, target, []file{{target.Path, content.Bytes()}}, d.Inputs(), noObjection)
}

// file is something to write.
type file struct {
	path string
	data []byte
}

// deliver writes the target, which is the last of the files. Nothing is replaced until all
// are safely on the disk, and from then on it is too late to cancel.
func deliver(ctx context.Context, target Target, files []file, inputs []string, lastCheck func() error) error {
	if target.Path == "" {
		if err := ctx.Err(); err != nil {
			return err
		}
		return target.Write(files[0].data)
	}
	staged := make([]safefile.Staged, len(files))
	for i, f := range slices.Backward(files) {
		var err error
		staged[i], err = safefile.Stage(f.path, f.data, inputs...)
		if err != nil {
			return err
		}
		defer staged[i].Discard()
		inputs = nil // a companion is written only where there is no file, though an input may once have been there
	}
	if err := errors.Join(lastCheck(), ctx.Err()); err != nil {
		return err
	}
	for _, s := range staged {
		if err := s.Commit(); err != nil {
			return err
		}
	}
	return nil
}
