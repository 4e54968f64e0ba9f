//go:build unix

package safefile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"puzzlebox/model/safefile"
)

func TestAReplacedFileKeepsItsPermissions(t *testing.T) {
	for _, permissions := range []fs.FileMode{0o600, 0o666} {
		folder := t.TempDir()
		path := filepath.Join(folder, "out.txt")
		err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chmod(path, permissions),
			safefile.Check(path), safefile.Write(path, []byte("new")))
		info, statErr := os.Stat(path)
		files, listErr := os.ReadDir(folder)
		if err := errors.Join(err, statErr, listErr); err != nil {
			t.Fatal(err)
		}
		if info.Mode() != permissions || info.Size() != 3 || len(files) != 1 {
			t.Errorf("%v became %v with %d bytes, among %v", permissions, info.Mode(), info.Size(), files)
		}
	}
}
