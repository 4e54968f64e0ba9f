package document

import (
	"context"
	"slices"

	"puzzlebox/model/store"
)

// Session is the document that a window has open, with a queue of operations on it. They take effect one at a time
// and in order, and each starts from the outcome of the one before. The document is stored after each, and so are the
// edits that are still waiting.
//
// A session starts nothing itself. Its owner takes the [Session.Next] task, runs it on any goroutine, and passes the
// outcome to [Session.Finish]. Everything else happens on the owner's goroutine.
type Session struct {
	store *store.Store
	file  store.File[stored]
	doc   Document
	// queue begins with the request that is under way.
	queue []request
	// stale is set while the files may have changed since they were read.
	stale    bool
	proposal Operation
}

type request struct {
	operation Operation
	done      func(error)
	kind      requestKind
}

type requestKind uint8

const (
	editing           requestKind = iota
	writing                       // a save or an export
	readingAroundGrid             // a restore, or a reload that keeps the grid
	readingAll                    // a reload that may take up another grid
)

// NewSession returns a session with no crozzle, which stores its document in s.
func NewSession(s *store.Store) *Session { return &Session{store: s, file: newStoredFile(s)} }

// Document returns the document as the finished operations have left it.
func (s *Session) Document() Document { return s.doc }

// Editing reports whether edits are waiting or under way.
func (s *Session) Editing() bool { return s.has(editing) }

// Writing reports whether a save or an export is waiting or under way.
func (s *Session) Writing() bool { return s.has(writing) }

func (s *Session) has(kind requestKind) bool {
	return slices.ContainsFunc(s.queue, func(r request) bool { return r.kind == kind })
}

// Restore asks for the document of the last run. It may come back Unread, and is then read by the next reload.
func (s *Session) Restore() {
	s.queue = append(s.queue, request{kind: readingAroundGrid, operation: func(Document) (Document, error) {
		return load(s.file), nil
	}})
}

// Edit asks for an operation that uses no file, and for done, if that is not nil, to be called after it.
// The operation may be run more than once, because the stored copy of the document includes it at once.
func (s *Session) Edit(operation Operation, done func(error)) {
	s.queue = append(s.queue, request{operation, done, editing})
	s.save()
}

// Write asks for an operation that writes files, and for done to be called after it.
func (s *Session) Write(operation Operation, done func(error)) {
	s.queue, s.stale = append(s.queue, request{operation, done, writing}), true
}

// Reload asks for the files to be read again, and any new faults logged, once nothing else is waiting.
func (s *Session) Reload() { s.stale = true }

// Propose names an edit that is likely to be asked for, such as the generator's best grid so far, in place of any
// earlier one. It is stored as if it had been made, and no reload replaces the grid meanwhile. Nil withdraws it.
func (s *Session) Propose(operation Operation) {
	s.proposal = operation
	s.save()
}

// Outcome is the result of a task.
type Outcome struct {
	doc Document
	err error
}

// Next returns the task to run now, or nil if the session is idle. It returns the same one until Finish is called.
func (s *Session) Next() (task func() Outcome) {
	if len(s.queue) == 0 && s.stale {
		keepGrid, logFolder, kind := s.proposal != nil, s.store.Dir(), readingAll
		if keepGrid {
			kind = readingAroundGrid
		}
		s.stale = false
		s.queue = append(s.queue, request{kind: kind, operation: func(d Document) (Document, error) {
			d, err := d.reload(context.Background(), keepGrid)
			return d.LogFaults(logFolder), err
		}})
	}
	if len(s.queue) == 0 {
		return nil
	}
	operation, doc := s.queue[0].operation, s.doc
	return func() Outcome {
		next, err := operation(doc)
		return Outcome{next, err}
	}
}

// Finish takes the outcome of the task that is under way.
func (s *Session) Finish(outcome Outcome) {
	first, before := s.queue[0], s.doc
	s.queue = s.queue[1:]
	if first.kind == readingAll && (s.Editing() || s.proposal != nil) {
		// An edit has come meanwhile, and was meant for the grid that the user saw. The reload is repeated after it.
		s.doc.log, s.stale = outcome.doc.log, true
		return
	}
	s.doc = outcome.doc
	if !s.doc.storedAlike(before) {
		s.save()
	}
	if first.done != nil {
		first.done(outcome.err)
	}
}

// save stores the document with the edits that are on their way. Making those may be slow, and is left to the store's
// goroutine.
func (s *Session) save() {
	doc, requests := s.doc, slices.Clone(s.queue)
	if s.proposal != nil {
		requests = append(requests, request{operation: s.proposal, kind: editing})
	}
	s.file.Save(stored{compute: func() Document {
		latest := doc
		for _, r := range requests {
			if r.kind == editing {
				latest, _ = r.operation(latest) // an edit that fails leaves the document as it was
			}
		}
		return latest
	}})
}
