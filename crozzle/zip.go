package crozzle

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"puzzlebox/model/prose"
)

// IsZipName reports whether a file of this name is saved as a zip.
func IsZipName(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// maxZipEntries bounds the search for the crozzle file in a zip.
const maxZipEntries = 1000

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

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// loadZip reads the one crozzle in a zip. Nothing is unpacked to the disk, and
// no name in the zip can reach a file outside it.
func (l Loader) loadZip(ctx context.Context, file File, data []byte) (*Result, error) {
	archive, name, err := openZip(data)
	if err != nil {
		return nil, readError(file.Name, err)
	}
	if name == "" {
		return l.load(ctx, file, data) // which says what kind of file this is
	}
	l.Open = OpenFS(archive)
	content, found, err := l.Open.Read(name)
	if err != nil {
		return nil, readError(name+" in "+file.Name, err)
	}
	result, err := l.load(ctx, File{Name: name, Path: found}, content)
	if err != nil {
		return nil, err
	}
	result.Archive, result.archiveSum = file.Path, checksum(data)
	return result, nil
}

// openZip returns a zip and the name of its crozzle file, or "" if it has none.
func openZip(data []byte) (*zip.Reader, string, error) {
	// Counted by their signature, before the directory is read into memory.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxZipEntries {
		return nil, "", fmt.Errorf("the zip holds more than the limit of %s", prose.Count(maxZipEntries, "file"))
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", errors.New("the zip is damaged or incomplete")
	}
	name := ""
	for _, entry := range archive.File {
		const encrypted = 1 // a bit of the header's flags
		switch {
		case len(entry.Name) > 255:
			return nil, "", errors.New("a name in the zip is longer than the limit of 255 bytes")
		case entry.Flags&encrypted != 0:
			return nil, "", errors.New("the zip has a password; unpack it first")
		case strings.HasPrefix(path.Base(entry.Name), ".") || !beginsLikeCrozzle(entry):
		case name != "":
			return nil, "", fmt.Errorf("the zip holds several crozzles (%s, %s); unpack it and open one",
				prose.Printable(name), prose.Printable(entry.Name))
		default:
			name = strings.ReplaceAll(entry.Name, `\`, "/")
		}
	}
	return archive, name, nil
}

func beginsLikeCrozzle(entry *zip.File) bool {
	r, err := entry.Open()
	if err != nil {
		return false
	}
	defer r.Close()
	start, _ := io.ReadAll(io.LimitReader(r, 64<<10)) // damage is reported when the file is read in full
	return wrongKind(start, decode(start), SourceCrozzle) == ""
}
