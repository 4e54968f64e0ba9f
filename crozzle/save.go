package crozzle

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"

	"puzzlebox/model/prose"
)

// ErrReplacesInput is the error for an output that is also one of the inputs.
var ErrReplacesInput = errors.New("it is one of the input files; choose another name")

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
		path, err := realPath(file.Path)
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
	if err := CheckOutput(out, slices.Concat(inputs, []string{existing.Config, existing.WordList})...); err != nil {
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
	return Companions{configPath, listPath}, WriteFile(out, p.Text(configName, listName))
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
			if err = WriteFile(path, content); err != nil {
				return "", "", err
			}
			return reference(out, path)
		}
		if err != nil {
			return "", "", writeError(path, err)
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
	if path, err = realPath(target); err != nil {
		return "", "", err
	}
	if out, err = realPath(out); err != nil {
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

// realPath makes a path absolute, with no link among its folders.
func realPath(path string) (string, error) {
	folder, base := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(folder + ".")
	if err != nil || filepath.IsAbs(folder) {
		return filepath.Join(folder, base), err
	}
	working, err := os.Getwd()
	if err == nil {
		working, err = filepath.EvalSymlinks(working)
	}
	return filepath.Join(working, folder, base), err
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", prose.Printable(path), cause(err))
}

// CheckOutput says why a file could not or should not be written, so that a
// long job can fail before it starts. An input that is "" is ignored.
func CheckOutput(out string, inputs ...string) error {
	folder, base := filepath.Split(out)
	info, err := os.Stat(out)
	switch {
	case base == "":
		err = errors.New("it has no file name")
	case errors.Is(err, fs.ErrNotExist):
		if _, err = os.Stat(folder + "."); err != nil {
			err = errors.New("its folder does not exist")
		}
	case err != nil:
	case info.IsDir():
		err = errors.New("it is a folder")
	case !info.Mode().IsRegular():
		err = errors.New("it is not a regular file")
	case IsOneOf(out, inputs...):
		err = ErrReplacesInput
	case info.Mode().Perm()&0o222 == 0:
		err = errors.New("it is read-only")
	}
	if err != nil {
		return writeError(out, err)
	}
	return nil
}

// IsOneOf reports whether path is the same file as one of the others, under
// any name, or would be once it was created.
func IsOneOf(path string, others ...string) bool {
	info, statErr := os.Stat(path)
	resolved, realErr := realPath(path)
	return slices.ContainsFunc(others, func(other string) bool {
		if statErr == nil {
			otherInfo, err := os.Stat(other)
			return err == nil && os.SameFile(info, otherInfo)
		}
		otherReal, err := realPath(other)
		return realErr == nil && err == nil && sameName(resolved, otherReal)
	})
}

// WriteFile replaces or creates a file atomically, unless [CheckOutput] objects.
func WriteFile(out string, data []byte, inputs ...string) error {
	if err := CheckOutput(out, inputs...); err != nil {
		return err
	}
	target := out
	if resolved, err := filepath.EvalSymlinks(out); err == nil {
		target = resolved // a link stays a link
	}
	if err := replaceFile(target, data); err != nil {
		return writeError(out, err)
	}
	return nil
}

// replaceFile is atomic.WriteFile, but that a new file gets the usual
// permissions and not those of a private temporary one.
func replaceFile(path string, data []byte) error {
	if _, err := os.Stat(path); err == nil {
		return atomic.WriteFile(path, bytes.NewReader(data))
	}
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(folder+".puzzlebox-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(file.Name(), path)
}
