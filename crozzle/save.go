package crozzle

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// Companions is the paths of a crozzle's configuration and word list on the
// disk. A path is "" for one that is not there.
type Companions struct {
	Config   string `json:"config,omitempty"`
	WordList string `json:"wordList,omitempty"`
}

// Companions returns the absolute paths of the two files that the crozzle file
// names, where they are files on the disk.
func (r *Result) Companions() Companions {
	onDisk := func(file File) string {
		path, err := safefile.RealPath(file.Path)
		if !r.onDisk || file.Remote || file.Path == "" || err != nil {
			return ""
		}
		return path
	}
	return Companions{onDisk(r.Files[SourceConfiguration]), onDisk(r.Files[SourceWordList])}
}

// Save writes the puzzle to the crozzle file out, atomically, and returns where
// the two files that it names are.
//
// It names an existing companion if that still holds the puzzle's rules or
// words. Otherwise it writes one beside out, as NAME-rules.txt or
// NAME-words.txt, with a number added if a different file has that name. It
// refuses to replace an existing companion or one of the further inputs.
func Save(out string, p Puzzle, existing Companions, inputs ...string) (Companions, error) {
	if err := safefile.Check(out, slices.Concat(inputs, []string{existing.Config, existing.WordList})...); err != nil {
		return Companions{}, err
	}
	if !holds(existing.Config, p.hasConfig) {
		existing.Config = ""
	}
	if !holds(existing.WordList, p.hasWordList) {
		existing.WordList = ""
	}
	configPath, configName, err := companion(out, existing.Config, configSuffix, p.configText)
	if err != nil {
		return Companions{}, err
	}
	listPath, listName, err := companion(out, existing.WordList, wordListSuffix, p.wordListText)
	if err != nil {
		return Companions{}, err
	}
	return Companions{configPath, listPath}, safefile.Write(out, p.Text(configName, listName))
}

const (
	configSuffix   = "-rules"
	wordListSuffix = "-words"
	// unwritable is the characters that a file name in a crozzle file cannot hold.
	unwritable = "\"\\\r\n"
)

// holds reports whether a file can be read, and its content is as wanted.
func holds(path string, wanted func([]byte) bool) bool {
	data, _, err := Loader{}.read(path)
	return err == nil && wanted(data)
}

// companion returns the path of one of out's two other files, and the name by
// which out refers to it. It writes the file if there is none that can be named.
func companion(out, existing, suffix string, text func() []byte) (path, name string, err error) {
	if existing != "" {
		if path, name, err = reference(out, existing); err == nil {
			return path, name, nil
		}
	}
	folder, _ := filepath.Split(out)
	content := text()
	for n := 1; ; n++ {
		number := ""
		if n > 1 {
			number = "-" + strconv.Itoa(n)
		}
		path = folder + stem(out) + suffix + number + ".txt"
		_, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			if err = safefile.Write(path, content); err != nil {
				return "", "", err
			}
			return reference(out, path)
		}
		if err != nil {
			return "", "", err
		}
		if holds(path, func(data []byte) bool { return bytes.Equal(data, content) }) {
			return reference(out, path)
		}
	}
}

// stem returns the part of a file's name that its companions' names begin with.
func stem(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if strings.ContainsRune(unwritable, r) {
			return '_'
		}
		return r
	}, strings.ToValidUTF8(name, "_")))
}

// reference returns the absolute path of target, and a name for it that is
// right inside out: relative if it is near, so that the files can move together.
func reference(out, target string) (path, name string, err error) {
	if path, err = safefile.RealPath(target); err != nil {
		return "", "", err
	}
	if out, err = safefile.RealPath(out); err != nil {
		return "", "", err
	}
	name = filepath.ToSlash(path)
	info, err := os.Lstat(out)
	linked := err == nil && info.Mode()&fs.ModeSymlink != 0 // and so read from two folders
	if relative, err := filepath.Rel(filepath.Dir(out), path); err == nil && !linked {
		if relative = filepath.ToSlash(relative); !strings.HasPrefix(relative, "../../") {
			name = relative
		}
	}
	if strings.ContainsAny(name, unwritable) || name != strings.TrimSpace(strings.ToValidUTF8(name, "")) {
		return "", "", fmt.Errorf("the name %s cannot be written in a crozzle file", prose.Printable(name))
	}
	return path, name, nil
}
