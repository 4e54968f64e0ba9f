package document

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/model/safefile"
)

// writer works out the files that a save writes. It writes none itself.
type writer struct {
	doc    Document
	puzzle crozzle.Puzzle
	// own is the document's files as they are now if the save is to those, and otherwise nil.
	own *crozzle.Result
	// shareCompanions lets the file name rules and a list that lie outside its folder. Otherwise they are copied, so
	// that the folder can be handed to someone else.
	shareCompanions bool
}

type output struct {
	files      []file // the target comes last
	crozzle    string // the text of the crozzle file
	companions Companions
}

// folder is where a crozzle file's companions go: the disk, or the inside of a zip.
type folder struct {
	open crozzle.Opener
	// taken reports whether a path is in use, even by something that can't be read.
	taken func(path string) bool
	// name returns how the crozzle file refers to a path.
	name func(path string) (string, error)
}

// text plans a save as three text files.
func (w writer) text(out string) (output, error) {
	if err := safefile.Check(out); err != nil { // checked first, as this error is clearer than a later one would be
		return output{}, err
	}
	return w.plan(out, folder{
		open:  crozzle.OpenDisk,
		taken: func(path string) bool { _, err := os.Lstat(path); return err == nil },
		name:  func(path string) (string, error) { return reference(out, path) },
	})
}

// zip packs the files, with every other entry of the zip that they replace.
func (w writer) zip(target Target, old []byte) (output, error) {
	earlier, err := zip.NewReader(bytes.NewReader(old), int64(len(old)))
	if err != nil {
		earlier, w.own = &zip.Reader{}, nil
	}
	out := cmp.Or(stem(cmp.Or(target.Path, target.Name)), "crozzle") + ".txt"
	if w.own != nil && w.own.Archive != "" {
		out = w.own.Files[crozzle.SourceCrozzle].Path
	}
	w.doc.companions = Companions{}
	inner, err := w.plan(out, folder{
		open: crozzle.OpenFS(earlier),
		taken: func(name string) bool {
			return slices.ContainsFunc(earlier.File, func(entry *zip.File) bool { return isEntry(entry, name) })
		},
		name: func(name string) (string, error) { return path.Base(filepath.ToSlash(name)), nil },
	})
	if err != nil {
		return output{}, err
	}
	packed, err := pack(inner.files, earlier)
	if err == nil && w.own == nil && len(earlier.File) > 0 && !opens(packed) {
		err = errZipUnfit
	}
	return output{files: []file{{target.Path, packed}}, crozzle: inner.crozzle}, err
}

// errZipUnfit is for a zip to which another program has added a second crozzle, say, or a password.
var errZipUnfit = errors.New("what else is in the zip now would stop it from opening, so save under another name")

func opens(packed []byte) bool {
	const name = "packed.zip"
	_, err := crozzle.Loader{Open: crozzle.OpenMemory(map[string][]byte{name: packed})}.Load(context.Background(), name)
	return err == nil
}

func isEntry(entry *zip.File, name string) bool {
	return safefile.SameName(crozzle.EntryName(entry), filepath.ToSlash(name))
}

func pack(files []file, earlier *zip.Reader) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range slices.Backward(files) {
		header := &zip.FileHeader{Name: filepath.ToSlash(f.path), Method: zip.Deflate, Modified: time.Now()}
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(f.data); err != nil {
			return nil, err
		}
	}
	for _, entry := range earlier.File {
		replaces := func(f file) bool { return crozzle.EntryName(entry) == filepath.ToSlash(f.path) }
		if slices.ContainsFunc(files, replaces) {
			continue
		}
		if err := archive.Copy(entry); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.SetComment(earlier.Comment), archive.Close())
	return packed.Bytes(), err
}

// plan returns the crozzle file out, after any companions that must be written for it.
func (w writer) plan(out string, in folder) (o output, err error) {
	var names, paths [2]string
	for i := range companionKinds {
		c, err := w.companion(i, out, in)
		if err != nil {
			return o, err
		}
		if c.data != nil {
			o.files = append(o.files, c.file)
		}
		names[i] = c.name
		if c.path != "" {
			paths[i], _ = safefile.RealPath(c.path) // it is not on the disk if this fails
		}
	}
	o.companions = Companions{paths[0], paths[1]}
	o.crozzle = w.doc.header.writeInto(string(w.puzzle.Text(names[0], names[1])), w.doc.editor.Pinned())
	o.files = append(o.files, file{out, []byte(o.crozzle)})
	return o, nil
}

// companion is a file that the crozzle file is to name. Its data is nil if it need not be written.
type companion struct {
	file
	name string
}

// companion chooses the file for the rules or the list. It never replaces one, because other crozzles may share it.
func (w writer) companion(i int, out string, in folder) (companion, error) {
	kind, base, mine := companionKinds[i], w.doc.base, w.doc.mine
	if edited := [...]bool{mine.Rules != base.Rules, mine.List != base.List}[i]; !edited {
		if c, ok := w.ownCompanion(kind); ok {
			return c, nil
		}
		if c, ok := w.existingCompanion(kind, w.doc.companions.paths()[i], in); ok {
			return c, nil
		}
	}
	beside, _ := filepath.Split(out)
	content := kind.text(w.puzzle)
	for n := 1; ; n++ {
		c := companion{file: file{beside + stem(out) + kind.suffix + numberSuffix(n) + ".txt", content}}
		data, found, err := in.open.Read(c.path)
		switch {
		case err == nil && bytes.Equal(data, content):
			c.file = file{path: found}
		case err == nil || in.taken(c.path):
			continue
		case !errors.Is(err, fs.ErrNotExist):
			return c, err
		}
		c.name, err = in.name(c.path)
		return c, err
	}
}

func numberSuffix(n int) string {
	if n == 1 {
		return ""
	}
	return "-" + strconv.Itoa(n)
}

// ownCompanion returns the file that the crozzle file names now, even one with faults, which somebody is probably
// mending. It reports false if there is none, or if a copy should take the place of a file on the network.
func (w writer) ownCompanion(kind companionKind) (companion, bool) {
	if w.own == nil {
		return companion{}, false
	}
	named := w.own.Files[kind.source]
	c := companion{name: strings.TrimPrefix(strings.ReplaceAll(named.Name, `\`, "/"), "./")}
	if named.Remote {
		return c, named.State == crozzle.FileNeedsNetwork && !w.doc.State().needsConsent()
	}
	c.path = named.Path
	return c, named.State != crozzle.FileMissing && named.State != crozzle.FileUnnamed
}

// existingCompanion returns the file at path, if it still holds the puzzle's rules or words and may be named.
func (w writer) existingCompanion(kind companionKind, path string, in folder) (companion, bool) {
	data, found, readErr := in.open.Read(path)
	if path == "" || readErr != nil {
		return companion{}, false
	}
	name, err := in.name(found)
	usable := err == nil && (w.shareCompanions || filepath.IsLocal(name)) && kind.holds(w.puzzle, data)
	return companion{file{path: found}, name}, usable
}
