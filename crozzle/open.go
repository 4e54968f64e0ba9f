package crozzle

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/model/safefile"
)

// Opener opens a named file, and also returns the name under which it was
// found, which may differ in letter case. If there is no such file, its error
// wraps fs.ErrNotExist.
type Opener func(name string) (file io.ReadCloser, found string, err error)

// ErrTooLarge is the error for a file of more than MaxFileSize bytes.
var ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxFileSize>>20)

// OpenDisk is the Opener for the computer's own files. It opens regular files only.
func OpenDisk(name string) (io.ReadCloser, string, error) {
	name = safefile.MatchCase(name, os.Stat, os.ReadDir)
	// The kind of file is checked first, because opening a named pipe would wait for a writer.
	if err := readable(os.Stat(name)); err != nil {
		return nil, name, err
	}
	file, err := os.Open(name)
	return file, name, err
}

// OpenFS returns an Opener for a file system, such as an embedded one.
func OpenFS(fsys fs.FS) Opener {
	clean := func(name string) string { return path.Clean(filepath.ToSlash(name)) }
	stat := func(name string) (fs.FileInfo, error) {
		if !fs.ValidPath(clean(name)) {
			return nil, fs.ErrNotExist
		}
		return fs.Stat(fsys, clean(name))
	}
	list := func(name string) ([]fs.DirEntry, error) { return fs.ReadDir(fsys, clean(name)) }
	return func(name string) (io.ReadCloser, string, error) {
		name = clean(safefile.MatchCase(name, stat, list))
		if err := readable(stat(name)); err != nil {
			return nil, name, err
		}
		file, err := fsys.Open(name)
		return file, name, err
	}
}

// OpenMemory returns an Opener for files that have a name but no folder, such
// as those a phone's picker gives. It ignores the folders of a name it is asked for.
func OpenMemory(files map[string][]byte) Opener {
	return func(name string) (io.ReadCloser, string, error) {
		base := filepath.Base(name)
		for _, found := range slices.Concat([]string{name, base}, slices.Sorted(maps.Keys(files))) {
			if data, ok := files[found]; ok && (found == name || safefile.SameName(found, base)) {
				return io.NopCloser(bytes.NewReader(data)), found, nil
			}
		}
		return nil, name, fs.ErrNotExist
	}
}

func readable(info fs.FileInfo, err error) error {
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return safefile.NotRegular(info)
	case info.Size() > MaxFileSize:
		return ErrTooLarge
	}
	return nil
}

// resolve returns the path of a file that is named inside the file at from.
// The name is absolute or relative to that file, and may use \ on every system.
func resolve(from, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	folder, _ := filepath.Split(from)
	if strings.Contains(folder+name, "..") {
		// Join would remove "..", which gives the wrong folder if the one before it is a symbolic link.
		return folder + strings.TrimPrefix(name, "."+string(filepath.Separator))
	}
	return filepath.Join(folder, name)
}

// onOtherMachine reports whether a path leads to a Windows share other than the
// one that holds the file at from. Merely opening it would send the user's login there.
func onOtherMachine(from, path string) bool {
	volume := filepath.VolumeName(path)
	return len(volume) > len("C:") && !strings.EqualFold(volume, filepath.VolumeName(from))
}

// Read returns the bytes of a file of at most MaxFileSize, and the name under which it was found.
func (open Opener) Read(name string) ([]byte, string, error) {
	file, found, err := open(name)
	if err != nil {
		return nil, name, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err == nil && len(data) > MaxFileSize {
		err = ErrTooLarge
	}
	return data, found, err
}
