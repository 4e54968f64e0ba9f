package crozzle

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"puzzlebox/model/prose"
)

// ErrReplacesInput is the error for an output that is also one of the inputs.
var ErrReplacesInput = errors.New("it is one of the input files; choose another name")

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
	if err := refuseOutput(out, inputs...); err != nil {
		return err
	}
	// Only trying shows whether a folder takes new files.
	trial, err := createBeside(followLink(out))
	if err == nil {
		err = errors.Join(trial.Close(), os.Remove(trial.Name()))
	}
	if err != nil {
		return writeError(out, err)
	}
	return nil
}

// refuseOutput is the part of CheckOutput that writes nothing.
func refuseOutput(out string, inputs ...string) error {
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
			otherInfo, err := os.Stat(matchCase(other, os.Stat, os.ReadDir)) // as OpenDisk finds it
			return err == nil && os.SameFile(info, otherInfo)
		}
		otherReal, err := realPath(other)
		return realErr == nil && err == nil && sameName(resolved, otherReal)
	})
}

// WriteFile replaces or creates a file atomically, unless [CheckOutput] objects.
func WriteFile(out string, data []byte, inputs ...string) error {
	if err := refuseOutput(out, inputs...); err != nil {
		return err
	}
	if err := replaceFile(followLink(out), data); err != nil {
		return writeError(out, err)
	}
	return nil
}

// followLink returns the file to replace, so that a link stays a link.
func followLink(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// createBeside creates a temporary file in the folder of path, with the
// permissions of the file there or, if there is none, the usual ones.
func createBeside(path string) (*os.File, error) {
	permissions := fs.FileMode(0o666)
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		permissions = old.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(folder+".puzzlebox-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err == nil && exists {
		_ = file.Chmod(permissions) // undoes the umask, where the file system has permissions
	}
	return file, err
}

// replaceFile differs from atomic.WriteFile in giving a new file the usual
// permissions, not private ones, and in errors that keep their cause.
func replaceFile(path string, data []byte) error {
	file, err := createBeside(path)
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
