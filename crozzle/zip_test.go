package crozzle_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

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
	for _, c := range []struct{ opened, changed string }{
		{mainFile, mainFile}, {mainFile, rulesFile}, {mainFile, listFile}, {"a.zip", "a.zip"},
	} {
		f := pets(t)
		f["a.zip"] = zipOf(t, f)
		folder := f.write(t)
		result := loadDisk(t, filepath.Join(folder, c.opened))
		before := result.Outdated()
		if err := os.Remove(filepath.Join(folder, c.changed)); err != nil || before || !result.Outdated() {
			t.Errorf("%s: outdated is %v, and %v once it is removed (%v)", c.changed, before, result.Outdated(), err)
		}
	}
}

func TestZip(t *testing.T) {
	f := pets(t)
	ours := zipOf(t, f)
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
		{
			zipOf(t, files{
				mainFile: f[mainFile], rulesFile: f[rulesFile], listFile: make([]byte, crozzle.MaxFileSize+1),
			}), "64 MiB",
		},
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
