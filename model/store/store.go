// Package store keeps settings and saved games as versioned JSON files in one
// folder. Files are replaced atomically, in the background, and one that can't
// be understood is kept aside rather than overwritten.
package store

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/natefinch/atomic"
)

const (
	// writeDelay gathers a burst of changes into one write, while leaving most
	// of a second for the write itself.
	writeDelay = 250 * time.Millisecond
	// retryDelay is the wait before a failed write is tried again.
	retryDelay = 5 * time.Second
)

// Store is a folder of files. It is safe for concurrent use.
type Store struct {
	dir    string
	report func(error)

	mu        sync.Mutex
	pending   map[string]encoder
	protected map[string]bool // damaged files that could not be moved aside
	timer     *time.Timer
	due       time.Time
	closed    bool

	writing sync.Mutex // keeps writes in order, and guards failing
	failing bool
}

type encoder func() ([]byte, error)

// Open returns the store in dir, which is created when first written to.
// Whatever the user should hear about is passed to report, from any goroutine.
// Only one Store may use a folder at a time.
func Open(dir string, report func(error)) *Store {
	removeUnfinishedWrites(dir)
	return &Store{dir: dir, report: report, pending: map[string]encoder{}, protected: map[string]bool{}}
}

// Dir returns the store's folder.
func (s *Store) Dir() string { return s.dir }

// Close flushes the store and gives up on writes that fail, and on any that come later.
func (s *Store) Close() {
	s.Flush()
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.pending)
	s.closed = true
}

// Flush writes every pending change now, and returns when that is done.
func (s *Store) Flush() {
	s.writing.Lock()
	defer s.writing.Unlock()

	s.mu.Lock()
	batch := s.pending
	s.pending = map[string]encoder{}
	s.cancelTimer()
	s.mu.Unlock()
	if len(batch) == 0 {
		return
	}

	var failure error
	for _, name := range slices.Sorted(maps.Keys(batch)) {
		if err := s.write(name, batch[name]); err != nil {
			failure = err
			s.retry(name, batch[name])
		}
	}
	if failure != nil && !s.failing {
		s.report(&WriteError{Dir: s.dir, Err: failure})
	}
	s.failing = failure != nil
}

func (s *Store) write(name string, encode encoder) error {
	data, err := encode()
	if err != nil {
		return fmt.Errorf("encoding %s: %w", name, err)
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(s.path(name), bytes.NewReader(data))
}

func (s *Store) enqueue(name string, encode encoder) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed && !s.protected[name] {
		s.pending[name] = encode
		s.flushWithin(writeDelay)
	}
}

func (s *Store) retry(name string, encode encoder) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, superseded := s.pending[name]; !superseded {
		s.pending[name] = encode
		s.flushWithin(retryDelay)
	}
}

func (s *Store) flushWithin(delay time.Duration) {
	due := time.Now().Add(delay)
	if s.timer != nil && s.due.Before(due) {
		return
	}
	s.cancelTimer()
	s.timer, s.due = time.AfterFunc(delay, s.Flush), due
}

func (s *Store) cancelTimer() {
	if s.timer != nil {
		s.timer.Stop()
		s.timer = nil
	}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name+".json") }

// removeUnfinishedWrites deletes what a killed process left of a write:
// atomic.WriteFile names its temporary file after the target, plus digits.
func removeUnfinishedWrites(dir string) {
	entries, _ := os.ReadDir(dir) // a folder that can't be listed has nothing to tidy
	for _, entry := range entries {
		if unfinished, _ := filepath.Match("*.json[0-9]*", entry.Name()); unfinished {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // harmless if it stays
		}
	}
}
