package document

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// Companions holds the paths of the two files that go with a crozzle file: its configuration and its word list.
// A path is "" for one that is not on the disk.
type Companions struct {
	Config   string `json:"config,omitempty"`
	WordList string `json:"wordList,omitempty"`
}

func (c Companions) paths() [2]string { return [2]string{c.Config, c.WordList} }

// companionsOf returns absolute paths, so that they hold wherever the crozzle is saved.
func companionsOf(source Source, r *crozzle.Result) Companions {
	onDisk := func(file crozzle.File) string {
		path, err := safefile.RealPath(file.Path)
		if source.Path == "" || r.Archive != "" || file.Remote || file.Path == "" || err != nil {
			return ""
		}
		return path
	}
	return Companions{onDisk(r.Files[crozzle.SourceConfiguration]), onDisk(r.Files[crozzle.SourceWordList])}
}

// companionKind is what sets the two companions apart.
type companionKind struct {
	source crozzle.Source
	suffix string
	text   func(crozzle.Puzzle) []byte
	holds  func(crozzle.Puzzle, []byte) bool
}

var companionKinds = [2]companionKind{
	{crozzle.SourceConfiguration, "-rules", crozzle.Puzzle.ConfigText, crozzle.Puzzle.HasConfig},
	{crozzle.SourceWordList, "-words", crozzle.Puzzle.WordListText, crozzle.Puzzle.HasWordList},
}

// unwritable is the characters that a file name in a crozzle file cannot hold.
const unwritable = "\"\\\r\n"

// stem returns the part of a file's name that its companions' names begin with.
func stem(path string) string {
	return safefile.CleanName(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// reference returns the name by which the crozzle file out should refer to the file at path. It is relative if the two
// are near each other, so that they can be moved together.
func reference(out, path string) (name string, err error) {
	path, err = safefile.RealPath(path)
	if err != nil {
		return "", err
	}
	out, err = safefile.RealPath(out)
	if err != nil {
		return "", err
	}
	name = filepath.ToSlash(path)
	info, err := os.Lstat(out)
	linked := err == nil && info.Mode()&fs.ModeSymlink != 0 // a link can be opened from either of two folders
	if relative, err := filepath.Rel(filepath.Dir(out), path); err == nil && !linked {
		relative = filepath.ToSlash(relative)
		if !strings.HasPrefix(relative, "../../") {
			name = relative
		}
	}
	if strings.ContainsAny(name, unwritable) || name != strings.TrimSpace(strings.ToValidUTF8(name, "")) {
		return "", fmt.Errorf("the name %s cannot be written in a crozzle file", prose.Printable(name))
	}
	return name, nil
}
