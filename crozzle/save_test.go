package crozzle_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/model/safefile"
)

func names(t *testing.T, folder string) string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var all []string
	for _, e := range entries {
		all = append(all, e.Name())
	}
	return strings.Join(all, " ")
}

func TestSaveWritesNewCompanionsAndReplacesNone(t *testing.T) {
	folder := files{"out-words.txt": []byte("MY,OWN")}.write(t)
	out := filepath.Join(folder, "out.txt")
	for range 2 {
		_, err := crozzle.Save(out, pets(t).load(t).Puzzle, crozzle.Companions{})
		must(t, err)
		expect(t, "files", names(t, folder), "out-rules.txt out-words-2.txt out-words.txt out.txt")
	}
	own, err := os.ReadFile(filepath.Join(folder, "out-words.txt"))
	must(t, err)
	expect(t, "the other list", string(own), "MY,OWN")

	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(folder, moved))
	expect(t, "score after a move", loadDisk(t, filepath.Join(moved, "out.txt")).ScoreText(), petsScore)
}

func TestSaveNamesExistingCompanionsWhileTheyHold(t *testing.T) {
	source, target := pets(t).write(t), t.TempDir()
	t.Chdir(source)
	result := loadDisk(t, mainFile)
	companions, out := result.Companions(), filepath.Join(target, "out.txt")
	t.Chdir(t.TempDir())

	saved, err := crozzle.Save(out, result.Puzzle, companions)
	must(t, err)
	expect(t, "companions", saved, companions)
	expect(t, "files", names(t, target), "out.txt")
	expect(t, "score", loadDisk(t, out).ScoreText(), petsScore)

	must(t, os.WriteFile(companions.WordList, []byte("SOMETHING,ELSE"), 0o666))
	_, err = crozzle.Save(out, result.Puzzle, companions)
	must(t, err)
	expect(t, "files", names(t, target), "out-words.txt out.txt")
	expect(t, "score", loadDisk(t, out).ScoreText(), petsScore)
}

func TestSaveThroughLinks(t *testing.T) {
	folder := files{"deep/er/real.txt": nil}.write(t)
	if err := errors.Join(
		os.Symlink(filepath.Join(folder, "deep", "er"), filepath.Join(folder, "short")),
		os.Symlink(filepath.Join(folder, "deep", "er", "real.txt"), filepath.Join(folder, "link.txt")),
	); err != nil {
		t.Skip(err)
	}
	puzzle := pets(t).load(t).Puzzle
	companions, err := crozzle.Save(filepath.Join(folder, "link.txt"), puzzle, crozzle.Companions{})
	must(t, err)
	_, err = crozzle.Save(filepath.Join(folder, "short", "b.txt"), puzzle, companions)
	must(t, err)
	for _, name := range []string{"link.txt", "deep/er/real.txt", "short/b.txt", "deep/er/b.txt"} {
		expect(t, name, loadDisk(t, filepath.Join(folder, name)).ScoreText(), petsScore)
	}
}

func TestSaveRefusals(t *testing.T) {
	t.Chdir(pets(t).write(t))
	result := loadDisk(t, mainFile)
	for out, says := range map[string]string{
		listFile: "one of the input files", "./" + mainFile: "one of the input files",
		"none/a.txt": "folder does not exist", ".": "is a folder", "": "no file name",
	} {
		_, err := crozzle.Save(out, result.Puzzle, result.Companions(), mainFile)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", out, err, says)
		}
	}
	expect(t, "files", names(t, "."), "pets-words.txt pets.txt rules.txt")
}

func TestTextDeclaresWordsThatArise(t *testing.T) {
	p := crozzle.Puzzle{
		Rows: 2, Columns: 4, Words: crozzle.NewWordList("AS", "TO", "AT", "SO"),
		Placements: []crozzle.Placement{across("TO", 1, 0), across("AS", 0, 0), across("X", 0, 3)},
	}
	_, words, _ := strings.Cut(string(p.Text("a", "b")), "COLUMNS=4\n\n")
	expect(t, "lines", words, "ROW=1,AS,1\nROW=2,TO,1\n\nCOLUMN=1,AT,1\nCOLUMN=2,SO,1\n")
}

func zipOf(tb testing.TB, f files) []byte {
	tb.Helper()
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for name, data := range f {
		w, err := archive.Create(name)
		must(tb, err)
		_, err = w.Write(data)
		must(tb, err)
	}
	must(tb, archive.Close())
	return b.Bytes()
}

func TestOutdatedSeesAnyOfTheFilesChange(t *testing.T) {
	folder := t.TempDir()
	out, archive := filepath.Join(folder, "a.txt"), filepath.Join(folder, "a.zip")
	puzzle := pets(t).load(t).Puzzle
	for _, c := range []struct{ opened, changed string }{{out, "a.txt"}, {out, "a-rules.txt"}, {out, "a-words.txt"}, {archive, "a.zip"}} {
		_, saveErr := crozzle.Save(out, puzzle, crozzle.Companions{})
		zipped, zipErr := puzzle.Zip("a", time.Unix(1e9, 0))
		writeErr := safefile.Write(archive, zipped)
		result, err := crozzle.Loader{}.Load(t.Context(), c.opened)
		if err = errors.Join(saveErr, zipErr, writeErr, err); err != nil {
			t.Fatal(err)
		}
		before := result.Outdated()
		if err := os.Remove(filepath.Join(folder, c.changed)); err != nil || before || !result.Outdated() {
			t.Errorf("%s: outdated is %v, and %v once it is removed (%v)", c.changed, before, result.Outdated(), err)
		}
	}
}

func TestZip(t *testing.T) {
	f := pets(t)
	ours, err := f.load(t).Puzzle.Zip("my pets.zip", time.Unix(1e9, 0))
	must(t, err)
	outside := filepath.Join(f.write(t), listFile)
	crowd := files{}
	for i := range 1001 {
		crowd[fmt.Sprint(i)] = nil
	}
	for _, test := range []struct {
		data []byte
		says string
	}{
		{ours, petsScore},
		{zipOf(t, files{"p/a.txt": f[mainFile], "p/RULES.txt": f[rulesFile], "p/" + listFile: f[listFile],
			"__MACOSX/p/._a.txt": f[mainFile]}), petsScore},
		{zipOf(t, pets(t).edit(mainFile, listFile, outside)), "was not found"},
		{zipOf(t, files{mainFile: f[mainFile], rulesFile: f[rulesFile], listFile: make([]byte, crozzle.MaxFileSize+1)}), "64 MiB"},
		{zipOf(t, files{"a.txt": f[mainFile], "b.txt": f[mainFile]}), "several crozzles"},
		{zipOf(t, files{listFile: f[listFile]}), "not a crozzle file"},
		{zipOf(t, crowd), "1,000 files"},
		{ours[:len(ours)/2], "damaged"},
	} {
		result, err := crozzle.Loader{Open: crozzle.OpenMemory(files{"a.zip": test.data})}.Load(t.Context(), "a.zip")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(result.ScoreText(), result.Problems)
			expect(t, "watched", result.WatchPaths(), []string{"a.zip"})
		}
		if !strings.Contains(got, test.says) {
			t.Errorf("got %s, want %q", got, test.says)
		}
	}
}

func FuzzZip(f *testing.F) {
	f.Add(zipOf(f, pets(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		result, err := crozzle.Loader{Open: crozzle.OpenMemory(files{"a.zip": data})}.Load(t.Context(), "a.zip")
		if err == nil {
			expect(t, "name", result.Name(), "a.zip")
		}
	})
}
