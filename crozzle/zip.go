package crozzle

import (
	"archive/zip"
	"bytes"
	"errors"
	"path"
	"strings"
	"time"
)

// IsZipName reports whether a file of this name is saved as a zip.
func IsZipName(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// Zip returns the puzzle's three files in one zip, which [Loader.Load] reads.
// They are named after name, which may be the zip's own, and dated modified.
func (p Puzzle) Zip(name string, modified time.Time) ([]byte, error) {
	name = strings.TrimLeft(stem(name), ".")
	if name == "" {
		name = "crozzle"
	}
	configName, listName := name+configSuffix+".txt", name+wordListSuffix+".txt"
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	add := func(name string, content []byte) error {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
		if err == nil {
			_, err = w.Write(content)
		}
		return err
	}
	err := errors.Join(
		add(name+".txt", p.Text(configName, listName)),
		add(configName, p.configText()),
		add(listName, p.wordListText()),
		archive.Close())
	return b.Bytes(), err
}
