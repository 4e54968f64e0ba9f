package document_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebox/crozzle/document"
	"puzzlebox/model/store"
)

// restore opens a stored sample, in a folder that has the pets.
func restore(t *testing.T, sample string) document.Document {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", sample))))
	t.Chdir(pets(t).write(t))
	s := store.Open(dir, func(err error) { t.Error(err) })
	defer s.Close()
	session := document.NewSession(s)
	session.Restore()
	settle(session)
	return session.Document()
}

func TestStoredEditsComeBackWhole(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		t.Run(version, func(t *testing.T) {
			d := reload(t, restore(t, version))
			expect(t, "state", d.State(), document.Edited)
			expect(t, "score", d.Result().ScoreText(), "62")
			expect(t, "state once undone", apply(t, d, undo).State(), document.Saved)
			want := strings.Replace(get(t, mainFile), "COLUMN=1,HEN,1\n", "", 1)
			save(t, d)
			expect(t, "file", get(t, mainFile), want)
		})
		t.Run(version+" with the file changed since", func(t *testing.T) {
			d := restore(t, version)
			rewrite(t, mainFile, "ROWS=6", "ROWS=7")
			_, err := d.Save(t.Context(), "")
			_, asked := errors.AsType[*document.ConflictError](err)
			expect(t, "asked", asked, true)
		})
	}
}

// Version 0.3.0 could edit the clues in an open crozzle's list, and leave that unsaved.
func TestStoredCluesAreSavedToAListOfTheirOwn(t *testing.T) {
	list := pets(t)[listFile]
	d := reload(t, restore(t, "v2-clues"))
	expect(t, "state", d.State(), document.Edited)
	expect(t, "state once saved", reload(t, save(t, d)).State(), document.Saved)
	expect(t, "the new list", open(t, mainFile).Puzzle().Drafts.WordList, "// a clue\n"+list)
	expect(t, "the old list", get(t, listFile), list)
}
