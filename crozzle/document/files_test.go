package document_test

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
)

const mainFile, rulesFile, listFile = "pets.txt", "rules.txt", "pets-words.txt"

var hen = crozzle.Placement{Word: "HEN", Direction: crozzle.Vertical}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// files is the content of a folder or a zip, by name.
type files map[string]string

// pets is a small valid crozzle, which scores 84.
func pets(tb testing.TB) files {
	tb.Helper()
	return readFolder(tb, "../../testdata/crozzle")
}

func readFolder(tb testing.TB, folder string) files {
	tb.Helper()
	entries, err := os.ReadDir(folder)
	must(tb, err)
	f := files{}
	for _, entry := range entries {
		if data, err := os.ReadFile(filepath.Join(folder, entry.Name())); err == nil {
			f[entry.Name()] = string(data)
		}
	}
	return f
}

func (f files) names() string { return strings.Join(slices.Sorted(maps.Keys(f)), " ") }

// write returns the new folder.
func (f files) write(tb testing.TB) string {
	tb.Helper()
	folder := tb.TempDir()
	for name, text := range f {
		must(tb, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		put(tb, filepath.Join(folder, name), text)
	}
	return folder
}

func (f files) zip(tb testing.TB) string {
	tb.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		must(tb, err)
		_, err = io.WriteString(w, f[name])
		must(tb, err)
	}
	must(tb, archive.Close())
	return packed.String()
}

// unzip returns nil for what is no zip.
func unzip(tb testing.TB, packed string) files {
	tb.Helper()
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil
	}
	f := files{}
	for _, entry := range archive.File {
		r, err := entry.Open()
		must(tb, err)
		data, err := io.ReadAll(r)
		must(tb, err)
		if _, twice := f[entry.Name]; twice {
			tb.Fatalf("the zip has %s twice", entry.Name)
		}
		f[entry.Name] = string(data)
	}
	return f
}

func expectFiles(tb testing.TB, got, want files) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Fatalf("the files differ:\n%s", diff)
	}
}

func put(tb testing.TB, path, text string) {
	tb.Helper()
	must(tb, os.WriteFile(path, []byte(text), 0o600))
}

func get(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

func rewrite(tb testing.TB, path, old, replacement string) {
	tb.Helper()
	text := get(tb, path)
	if !strings.Contains(text, old) {
		tb.Fatalf("%s does not hold %q", path, old)
	}
	put(tb, path, strings.Replace(text, old, replacement, 1))
}

func open(tb testing.TB, path string) document.Document {
	tb.Helper()
	d, err := document.Open(tb.Context(), document.File(path))
	must(tb, err)
	return d
}

func apply(tb testing.TB, d document.Document, changes ...document.Operation) document.Document {
	tb.Helper()
	for _, change := range changes {
		var err error
		d, err = change(d)
		must(tb, err)
	}
	return d
}

func move(m edit.Move) document.Operation {
	return document.Edit(func(e *edit.Editor) error { return e.Do(m) })
}

var (
	undo = document.Edit(func(e *edit.Editor) error { e.Undo(); return nil })
	redo = document.Edit(func(e *edit.Editor) error { e.Redo(); return nil })
)

// settle runs a session's tasks until it is idle.
func settle(s *document.Session) {
	for task := s.Next(); task != nil; task = s.Next() {
		s.Finish(task())
	}
}

// replaceWith returns the operation that opens a document in a session.
func replaceWith(d document.Document) document.Operation {
	return func(document.Document) (document.Document, error) { return d, nil }
}

// withoutHen opens the pets, and makes an edit that leaves a score of 62.
func withoutHen(tb testing.TB, path string) document.Document {
	tb.Helper()
	return apply(tb, open(tb, path), move(edit.Remove(hen)))
}

func reload(tb testing.TB, d document.Document) document.Document {
	tb.Helper()
	d, err := d.Reload(tb.Context())
	must(tb, err)
	return d
}

func save(tb testing.TB, d document.Document) document.Document {
	tb.Helper()
	d, err := d.Save(tb.Context(), "")
	must(tb, err)
	return d
}

func saveAs(tb testing.TB, d document.Document, path string) document.Document {
	tb.Helper()
	d, err := d.SaveAs(tb.Context(), document.Target{Name: filepath.Base(path), Path: path})
	must(tb, err)
	return d
}

func score(tb testing.TB, path string) string {
	tb.Helper()
	return open(tb, path).Result().ScoreText()
}
