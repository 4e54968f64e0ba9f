package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// File is one stored value of type T, which must marshal as JSON.
type File[T any] struct {
	store   *Store
	name    string
	version int
}

// envelope is the layout of every file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// NewFile names the file name.json, whose format has the given version.
func NewFile[T any](s *Store, name string, version int) File[T] {
	return File[T]{store: s, name: name, version: version}
}

// Load decodes the file over defaults and passes the value to install, which
// checks it and, only if it is sound, puts it to use. Load reports whether that
// happened. A file that can't be read, decoded or installed is kept aside and
// reported; one that does not exist is not.
func (f File[T]) Load(defaults T, install func(T) error) bool {
	data, err := os.ReadFile(f.store.path(f.name))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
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
	f.store.enqueue(f.name, func() ([]byte, error) {
		return json.Marshal(envelope[T]{Version: f.version, Data: value})
	})
}

func (f File[T]) decode(data []byte, value T, install func(T) error) error {
	var file envelope[json.RawMessage]
	err := json.Unmarshal(data, &file)
	switch {
	case err != nil:
	case file.Version > f.version:
		return ErrNewer
	case file.Version != f.version:
		err = fmt.Errorf("unknown format version %d", file.Version)
	default:
		if err = json.Unmarshal(file.Data, &value); err == nil {
			err = install(value)
		}
	}
	if err != nil {
		return fmt.Errorf("it is damaged (%w)", err)
	}
	return nil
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
