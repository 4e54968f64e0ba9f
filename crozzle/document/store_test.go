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
	d, found := document.NewStore(s).Load()
	expect(t, "found", found, true)
	return d
}

func TestStoredEditsComeBackWhole(t *testing.T) {
	for _, version := range []string{"v1", "v2"} {
		t.Run(version, func(t *testing.T) {
			d := follow(t, restore(t, version))
			expect(t, "state", d.State(), document.Edited)
			expect(t, "score", d.Result().ScoreText(), "62")
			expect(t, "state once undone", apply(t, d, document.Undo).State(), document.Saved)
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
