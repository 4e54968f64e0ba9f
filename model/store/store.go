// Package store keeps settings and saved games as versioned JSON files in one
// folder. Files are replaced atomically, in the background, and one that can't
// be understood is kept aside rather than overwritten.
package store

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"puzzlebox/model/safefile"
)

const (
	// writeDelay gathers a burst of changes into one write, while leaving most
	// of a second for the write itself.
	writeDelay = 250 * time.Millisecond
	// firstRetryDelay outlasts a passing failure, as when a virus scanner has the file open.
	firstRetryDelay = 400 * time.Millisecond
	// retryDelay is the wait between later tries.
	retryDelay = 5 * time.Second
)

// Store is a folder of files. It is safe for concurrent use.
type Store struct {
	dir    string
	report func(error)

	mu        sync.Mutex
	pending   map[string]change
	protected map[string]bool // damaged files that could not be moved aside
	timer     *time.Timer
	due       time.Time // of the next flush, or zero
	testClock time.Time // the time, once Advance keeps it
	closed    bool

	writing  sync.Mutex      // keeps writes in order, and guards what follows
	failed   map[string]bool // the files whose last change failed
	reported bool
	tidied   map[string]bool // folders
}

// change writes or removes the file at path.
type change func(path string) error

// Open returns the store in dir, which is created when first written to.
// Whatever the user should hear about is passed to report, from any goroutine.
// Only one Store may use a folder at a time.
func Open(dir string, report func(error)) *Store {
	return &Store{
		dir:       dir,
		report:    report,
		pending:   map[string]change{},
		protected: map[string]bool{},
		failed:    map[string]bool{},
		tidied:    map[string]bool{},
	}
}

// Dir returns the store's folder.
func (s *Store) Dir() string { return s.dir }

// Close flushes the store. It gives up on writes that fail twice, and on any that come later.
func (s *Store) Close() {
	failed := s.flush()
	if failed {
		time.Sleep(firstRetryDelay)
		s.flush()
	}
	s.Abandon()
}

// Abandon drops the pending changes and writes nothing more, as if the process had been killed.
func (s *Store) Abandon() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.pending)
	s.cancelTimer()
	s.closed = true
}

// Flush writes every pending change now, and returns when that is done.
func (s *Store) Flush() { s.flush() }

// flush reports whether a change has failed for the first time.
func (s *Store) flush() (newFailure bool) {
	s.writing.Lock()
	defer s.writing.Unlock()

	s.mu.Lock()
	batch := s.pending
	s.pending = map[string]change{}
	s.cancelTimer()
	s.mu.Unlock()

	for _, name := range slices.Sorted(maps.Keys(batch)) {
		err := batch[name](s.path(name))
		switch {
		case err == nil:
			delete(s.failed, name)
		case !s.failed[name]:
			s.failed[name], newFailure = true, true
			s.retry(name, batch[name], firstRetryDelay)
		default:
			s.retry(name, batch[name], retryDelay)
			if !s.reported {
				s.report(&WriteError{Dir: s.dir, Err: err})
			}
			s.reported = true
		}
	}
	s.reported = s.reported && len(s.failed) > 0
	return newFailure
}

// prepare makes a folder ready to be written in. The first time, it removes
// what a killed process left of a write.
func (s *Store) prepare(folder string) error {
	if !s.tidied[folder] {
		s.tidied[folder] = true
		safefile.RemoveLeftovers(folder)
	}
	return os.MkdirAll(folder, 0o700)
}

func (s *Store) enqueue(name string, c change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed && !s.protected[name] {
		s.pending[name] = c
		s.flushWithin(writeDelay)
	}
}

func (s *Store) retry(name string, c change, delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, superseded := s.pending[name]; !superseded {
		s.pending[name] = c
		s.flushWithin(delay)
	}
}

func (s *Store) flushWithin(delay time.Duration) {
	due := cmp.Or(s.testClock, time.Now()).Add(delay)
	if !s.due.IsZero() && s.due.Before(due) {
		return
	}
	s.cancelTimer()
	s.due = due
	if s.testClock.IsZero() {
		s.timer = time.AfterFunc(delay, s.Flush)
	}
}

func (s *Store) cancelTimer() {
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer, s.due = nil, time.Time{}
}

// Advance moves the store's clock on, and writes what has come due. From the
// first call the store ignores the real clock, so that a test decides what is written.
func (s *Store) Advance(d time.Duration) {
	s.mu.Lock()
	if s.timer != nil {
		s.timer.Stop()
	}
	s.testClock = cmp.Or(s.testClock, time.Now()).Add(d)
	due := !s.due.IsZero() && !s.testClock.Before(s.due)
	s.mu.Unlock()
	if due {
		s.Flush()
	}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, name+".json") }
