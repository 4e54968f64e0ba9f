// Package safefile replaces files atomically. It keeps a file's permissions and any symbolic link to it, and refuses
// to overwrite a file that the output was made from. It also cleans and compares file names.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"puzzlebox/model/prose"
)

// ErrReplacesInput is the error for an output that is also one of the inputs.
var ErrReplacesInput = errors.New("it is one of the input files; choose another name")

// A temporary file's name is the prefix and a [rand.Text], which is in base 32.
const (
	temporaryPrefix = ".puzzlebox-"
	base32Alphabet  = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
)

// RemoveLeftovers deletes the temporary files that a killed process left in a
// folder. Nothing else may be writing there.
func RemoveLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed has nothing to tidy
	for _, e := range entries {
		random, prefixed := strings.CutPrefix(e.Name(), temporaryPrefix)
		if prefixed && len(random) == len(rand.Text()) && strings.Trim(random, base32Alphabet) == "" {
			_ = os.Remove(filepath.Join(folder, e.Name())) // harmless if it stays
		}
	}
}

// Write replaces or creates a file. It fails if the file is one of the inputs.
func Write(path string, data []byte, inputs ...string) error {
	staged, err := Stage(path, data, inputs...)
	if err != nil {
		return err
	}
	defer staged.Discard()
	return staged.Commit()
}

// Check returns the error that Write would, without writing, so that a long job can fail before it starts. An input
// that is "" is ignored.
func Check(path string, inputs ...string) error {
	// Only trying shows whether a folder takes new files.
	staged, err := Stage(path, nil, inputs...)
	staged.Discard()
	return err
}

// Staged is new content that is safely on the disk, beside the file that it is to replace.
type Staged struct{ path, temporary string }

// Stage does the slow part of [Write], and leaves the file as it is until Commit.
func Stage(path string, data []byte, inputs ...string) (Staged, error) {
	if err := checkTarget(path, inputs); err != nil {
		return Staged{}, writeError(path, err)
	}
	file, err := createBeside(linkTarget(path))
	if err != nil {
		return Staged{}, writeError(path, err)
	}
	staged := Staged{path, file.Name()}
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		staged.Discard()
		return Staged{}, writeError(path, err)
	}
	return staged, nil
}

// Commit puts the new content in the file's place.
func (s Staged) Commit() error {
	const sharingViolation = syscall.Errno(32)
	err := atomic.ReplaceFile(s.temporary, linkTarget(s.path))
	switch {
	case err == nil:
		return nil
	case runtime.GOOS == "windows" && (errors.Is(err, fs.ErrPermission) || errors.Is(err, sharingViolation)):
		// Stage has shown that the folder and the file can be written, so the likely cause is that the file is open.
		err = errors.New("it seems to be open elsewhere; close it in the other program and try again")
	}
	return writeError(s.path, err)
}

// Discard removes content that has not been committed.
func (s Staged) Discard() {
	_ = os.Remove(s.temporary) // it is gone already after a Commit
}

func writeError(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", prose.Printable(path), Cause(err))
}

// Cause strips the operation and the path from an error of the file system,
// for a message that names the file itself.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}

// NotRegular is the error for a folder, a pipe or a device where a file should be.
func NotRegular(info fs.FileInfo) error {
	if info.IsDir() {
		return errors.New("it is a folder")
	}
	return errors.New("it is not a regular file")
}

func checkTarget(path string, inputs []string) error {
	folder, base := filepath.Split(path)
	info, err := os.Stat(path)
	switch {
	case base == "":
		return errors.New("it has no file name")
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(folder + "."); err != nil {
			return errors.New("its folder does not exist")
		}
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return NotRegular(info)
	case IsOneOf(path, inputs...):
		return ErrReplacesInput
	case info.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	return nil
}

// linkTarget returns the file that a symbolic link points to, so that the link itself is not replaced.
func linkTarget(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// createBeside creates a temporary file in the folder of path, with the
// permissions of the file there or, if there is none, the usual ones.
// atomic.WriteFile would make a new file private.
func createBeside(path string) (*os.File, error) {
	permissions := fs.FileMode(0o666)
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		permissions = old.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(folder+temporaryPrefix+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err == nil && exists {
		_ = file.Chmod(permissions) // undoes the umask, where the file system has permissions
	}
	return file, err
}
