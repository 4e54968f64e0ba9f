package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"puzzlebox/model/safefile"
)

// File is one stored value of type T, which must marshal as JSON.
type File[T any] struct {
	store   *Store
	name    string
	version int
	older   []Migration[T]
}

// Migration reads an earlier format of a file.
type Migration[T any] struct {
	version int
	read    func(data []byte, value *T) error
}

// From returns the Migration for files of the given version, whose data has the
// type Old. convert fills in value, which holds the defaults. The result is
// checked like any other, and the file stays as it is until the next Save.
func From[Old, T any](version int, convert func(old Old, value *T) error) Migration[T] {
	return Migration[T]{version, func(data []byte, value *T) error {
		var old Old
		if err := json.Unmarshal(data, &old); err != nil {
			return err
		}
		return convert(old, value)
	}}
}

// envelope is the layout of every file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// NewFile names the file name.json, whose format has the given version.
// Each earlier version that was released needs a Migration. The name may begin
// with a folder and a slash.
func NewFile[T any](s *Store, name string, version int, older ...Migration[T]) File[T] {
	return File[T]{store: s, name: name, version: version, older: older}
}

// Read is Load for a value that needs no check. It returns the value, or defaults if none could be loaded.
func (f File[T]) Read(defaults T) T {
	value := defaults
	f.Load(defaults, func(loaded T) error {
		value = loaded
		return nil
	})
	return value
}

// Load decodes the file over defaults and passes the value to install, which
// checks it and, only if it is sound, puts it to use. Load reports whether that
// happened. A file that can't be read, decoded or installed is kept aside and
// reported; one that does not exist is not.
func (f File[T]) Load(defaults T, install func(T) error) bool {
	data, err := os.ReadFile(f.store.path(f.name))
	if isMissing(err) {
		return false
	}
	if err == nil {
		err = f.decode(data, defaults, install)
	}
	if err != nil {
		f.store.keepAside(f.name, err)
	}
	return err == nil
}

// Save writes value shortly, on another goroutine, so nothing may change what
// value refers to afterwards. It is cheap enough to call on every move.
func (f File[T]) Save(value T) {
	f.store.enqueue(f.name, func(path string) error {
		data, err := json.Marshal(envelope[T]{Version: f.version, Data: value})
		if err != nil {
			return fmt.Errorf("encoding %s: %w", f.name, err)
		}
		if err := f.store.prepare(filepath.Dir(path)); err != nil {
			return err
		}
		return safefile.Write(path, data)
	})
}

// Remove deletes the file shortly, in place of any Save that is still waiting.
func (f File[T]) Remove() {
	f.store.enqueue(f.name, func(path string) error {
		if err := os.Remove(path); !isMissing(err) {
			return err
		}
		return nil
	})
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f File[T]) decode(data []byte, value T, install func(T) error) error {
	var file envelope[json.RawMessage]
	err := json.Unmarshal(data, &file)
	if err == nil && file.Version > f.version {
		return ErrNewer
	}
	if err == nil {
		err = f.read(file, &value)
	}
	if err == nil {
		err = install(value)
	}
	if err != nil {
		return fmt.Errorf("it is damaged (%w)", err)
	}
	return nil
}

func (f File[T]) read(file envelope[json.RawMessage], value *T) error {
	if file.Version == f.version {
		return json.Unmarshal(file.Data, value)
	}
	for _, migration := range f.older {
		if migration.version == file.Version {
			return migration.read(file.Data, value)
		}
	}
	return fmt.Errorf("unknown format version %d", file.Version)
}

func (s *Store) keepAside(name string, cause error) {
	path := s.path(name)
	problem := &LoadError{Name: filepath.Base(path), KeptAs: s.unusedPath(name), Err: cause}
	if err := os.Rename(path, problem.KeptAs); err != nil {
		problem.KeptAs = ""
		s.mu.Lock()
		s.protected[name] = true
		s.mu.Unlock()
	}
	s.report(problem)
}

func (s *Store) unusedPath(name string) string {
	for n := 1; ; n++ {
		path := s.path(fmt.Sprintf("%s.kept-%d", name, n))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
