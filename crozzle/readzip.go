package crozzle

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// maxZipEntries bounds the search for the crozzle file in a zip.
const maxZipEntries = 1000

var (
	errZipEncoding = errors.New("the zip stores its name in an old Windows encoding, not UTF-8; unpack the zip first")
	errZipMethod   = errors.New("the zip uses a kind of compression that Puzzlebox does not read; unpack it first")
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// loadZip reads the one crozzle in a zip. Nothing is unpacked to the disk, and
// no name in the zip can reach a file outside it.
func (l Loader) loadZip(ctx context.Context, file File, data []byte) (*Result, error) {
	archive, name, err := openZip(data)
	if err != nil {
		return nil, readError(file.Name, err)
	}
	if name == "" {
		return l.load(ctx, file, data) // read as text, it gets a message that says what kind of file it is
	}
	l.Open = openInZip(archive)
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
	// The entries are counted by their signature first, because NewReader reads the whole directory into memory.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxZipEntries {
		return nil, "", fmt.Errorf("the zip holds more than the limit of %s", prose.Count(maxZipEntries, "file"))
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, "", errors.New("the zip is damaged or incomplete")
	}
	name, packedOddly := "", false
	for _, entry := range archive.File {
		const encrypted = 1 // a bit of the header's flags
		switch {
		case len(entry.Name) > 255:
			return nil, "", errors.New("a name in the zip is longer than the limit of 255 bytes")
		case entry.Flags&encrypted != 0:
			return nil, "", errors.New("the zip has a password; unpack it first")
		case strings.HasPrefix(path.Base(entry.Name), "."):
		case entry.Method != zip.Store && entry.Method != zip.Deflate:
			packedOddly = true
		case !beginsLikeCrozzle(entry):
		case name != "" && name != EntryName(entry):
			return nil, "", fmt.Errorf("the zip holds several crozzles (%s, %s); unpack it and open one",
				prose.Printable(name), prose.Printable(entry.Name))
		default:
			name = EntryName(entry)
		}
	}
	if name == "" && packedOddly {
		return nil, "", errZipMethod
	}
	return archive, name, nil
}

// EntryName returns the name under which a zip's file system has an entry.
func EntryName(entry *zip.File) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(entry.Name, `\`, "/")), "/")
}

// openInZip returns an Opener that refuses a name which could mean two entries,
// and says so when a name may be missing only because of how the zip spells it.
func openInZip(archive *zip.Reader) Opener {
	open := OpenFS(archive)
	return func(name string) (io.ReadCloser, string, error) {
		wanted := path.Clean(filepath.ToSlash(name))
		var exact, alike int
		misspelt := false
		for _, entry := range archive.File {
			switch stored := EntryName(entry); {
			case !utf8.ValidString(stored):
				misspelt = misspelt || safefile.SameName(asciiPart(stored), asciiPart(wanted))
			case stored == wanted:
				exact++
			case safefile.SameName(stored, wanted):
				alike++
			}
		}
		switch matches := cmp.Or(exact, alike); {
		case matches > 1:
			return nil, name, fmt.Errorf("the zip holds %d files of that name; remove all but one", matches)
		case matches == 0 && misspelt:
			return nil, name, errZipEncoding
		}
		file, found, err := open(name)
		if errors.Is(err, zip.ErrAlgorithm) {
			err = errZipMethod
		}
		return file, found, err
	}
}

// asciiPart returns a name's ASCII characters, which are the same whichever encoding it was stored in.
func asciiPart(name string) string {
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf {
			return -1
		}
		return r
	}, norm.NFC.String(name))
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
