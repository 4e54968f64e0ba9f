package document

import (
	"context"
	"io"
	"slices"
	"sync"
)

// Task is one operation of a session. Its owner calls Run, on any goroutine, and then Finish, on the session's.
type Task struct {
	// Quick work takes less than a frame.
	Quick       bool
	Run, Finish func()
}

// Host is what a session needs of the program round it.
type Host struct {
	// Start gets a task done, at once or later.
	Start func(Task)
	// Changed, if not nil, is called after each task.
	Changed func()
	// LogFolder takes the log when a configuration's own can't be used.
	LogFolder string
}

// Session is a document that is being worked on. It belongs to one goroutine.
type Session struct {
	host  Host
	doc   Document
	queue []request // the first is under way

	// mu guards what a search's goroutine shares, and keeps the calls of store in order.
	mu      sync.Mutex
	store   func(Pending)
	pending Pending
	search  *Search
}

type request struct {
	kind requestKind
	// do returns the document to go on with, even if it fails.
	do   func(d Document, expectEdits bool) (Document, error)
	done func(error)
	// change is set for an edit.
	change Change
}

type requestKind uint8

const (
	editRequest requestKind = iota
	followRequest
	writeRequest
	waitRequest
)

// Pending is a document with the edits that are on their way to it.
type Pending struct {
	doc     Document
	changes []Change
}

// Document makes the edits. That is slow for a large grid, and safe on any goroutine.
func (p Pending) Document() Document {
	d := p.doc
	for _, change := range p.changes {
		if next, err := change(d); err == nil {
			d = next
		}
	}
	return d
}

// NewSession begins work on a document. Whenever there is more to lose in a crash,
// store is called with it, from any goroutine.
func NewSession(d Document, host Host, store func(Pending)) *Session {
	return &Session{host: host, doc: d, store: store, pending: Pending{doc: d}}
}

// Document returns the document as the finished operations have left it.
func (s *Session) Document() Document { return s.doc }

// Editing reports whether edits are on their way.
func (s *Session) Editing() bool {
	return slices.ContainsFunc(s.queue, func(r request) bool { return r.kind == editRequest })
}

func (s *Session) expectsEdits() bool { return s.search != nil || s.Editing() }

// Do makes a change, and then calls done, if that is not nil.
func (s *Session) Do(change Change, done func(error)) {
	do := func(d Document, _ bool) (Document, error) {
		next, err := change(d)
		if err != nil {
			return d, err
		}
		return next, nil
	}
	s.enqueue(request{kind: editRequest, do: do, done: done, change: change})
}

// Follow is [Document.Follow], and logs any new faults.
func (s *Session) Follow() {
	if n := len(s.queue); n > 1 && s.queue[n-1].kind == followRequest {
		return
	}
	s.enqueue(request{kind: followRequest, do: func(d Document, expectEdits bool) (Document, error) {
		d, err := d.Follow(context.Background(), expectEdits)
		return d.LogFaults(s.host.LogFolder), err
	}})
}

// Save is [Document.Save]. Ending ctx cancels it if there is still time; done says whether there was.
func (s *Session) Save(ctx context.Context, agreed Version, done func(error)) {
	s.write(done, func(d Document) (Document, error) { return d.Save(ctx, agreed) })
}

// SaveAs is [Document.SaveAs].
func (s *Session) SaveAs(ctx context.Context, target Target, done func(error)) {
	s.write(done, func(d Document) (Document, error) { return d.SaveAs(ctx, target) })
}

// SaveCopy is SaveAs, but the document does not take the file for its own.
func (s *Session) SaveCopy(ctx context.Context, target Target, done func(error)) {
	s.write(done, func(d Document) (Document, error) {
		_, err := d.SaveAs(ctx, target)
		return d, err
	})
}

// Export is [Document.Export].
func (s *Session) Export(ctx context.Context, target Target, render func(io.Writer, Document) error, done func(error)) {
	s.write(done, func(d Document) (Document, error) { return d, d.Export(ctx, target, render) })
}

func (s *Session) write(done func(error), write func(Document) (Document, error)) {
	s.enqueue(
		request{kind: writeRequest, done: done, do: func(d Document, _ bool) (Document, error) { return write(d) }},
	)
	s.Follow() // for the report on the files, as they now are
}

// Wait calls done once all that has been asked for so far is over, which may be at once.
func (s *Session) Wait(done func()) {
	s.enqueue(request{
		kind: waitRequest, done: func(error) { done() },
		do: func(d Document, _ bool) (Document, error) { return d, nil },
	})
}

// Close stops the session from storing anything more, so that another can take its place.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.store = func(Pending) {}
}

func (s *Session) enqueue(r request) {
	s.queue = append(s.queue, r)
	if r.kind == editRequest {
		s.Store()
	}
	if len(s.queue) == 1 {
		s.start()
	}
}

func (s *Session) start() {
	first, doc, expectEdits := s.queue[0], s.doc, s.expectsEdits()
	var next Document
	var err error
	s.host.Start(Task{
		Quick: first.kind == waitRequest || first.kind == editRequest && doc.Small(),
		Run:   func() { next, err = first.do(doc, expectEdits) },
		Finish: func() {
			// An edit made meanwhile applies to the old grid, so follow again, this time keeping that grid.
			if first.kind == followRequest && next.content != doc.content && s.expectsEdits() && !expectEdits {
				s.start()
				return
			}
			s.finish(next, err)
		},
	})
}

func (s *Session) finish(next Document, err error) {
	first := s.queue[0]
	unchanged := first.kind == waitRequest || first.kind == followRequest && next.sameReading(s.doc)
	s.doc = next
	// A stand-in heads the queue during the callbacks, so that any request they make is queued and not started.
	s.queue[0] = request{kind: waitRequest}
	if !unchanged {
		s.Store()
	}
	if s.host.Changed != nil {
		s.host.Changed()
	}
	if first.done != nil {
		first.done(err)
	}
	s.queue = s.queue[1:]
	if len(s.queue) > 0 {
		s.start()
	}
}

// Store stores the document. The session does that itself after every change.
func (s *Session) Store() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending = Pending{doc: s.doc}
	for _, r := range s.queue {
		if r.kind == editRequest {
			s.pending.changes = append(s.pending.changes, r.change)
		}
	}
	s.storePending()
}

// storePending needs mu.
func (s *Session) storePending() {
	p := s.pending
	if s.search != nil && s.search.best != nil {
		p.changes = append(slices.Clip(p.changes), s.search.change())
	}
	s.store(p)
}
