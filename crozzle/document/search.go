package document

import (
	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// Search is a run of the generator. Its best grid is stored as it goes, and becomes one undo step when it ends.
type Search struct {
	session *Session
	best    []crozzle.Placement
}

// BeginSearch ends any earlier search, and begins another.
func (s *Session) BeginSearch() *Search {
	s.EndSearch(nil)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.search = &Search{session: s}
	return s.search
}

// Offer records a better grid. It is safe on any goroutine, and does nothing once the search has ended.
func (r *Search) Offer(words []crozzle.Placement) {
	s := r.session
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.search == r {
		r.best = words
		s.storePending()
	}
}

// End is [Session.EndSearch], unless this search has ended already.
func (r *Search) End() {
	if !r.Ended() {
		r.session.EndSearch(nil)
	}
}

// Ended reports whether the search has ended.
func (r *Search) Ended() bool { return r.session.search != r }

func (r *Search) change() Change { return Help(edit.Replace(r.best)) }

// EndSearch puts the best grid of any search into the document, as Do does. If there is none, done is not called.
func (s *Session) EndSearch(done func(error)) {
	s.mu.Lock()
	search := s.search
	s.search = nil
	s.mu.Unlock()
	if search != nil && search.best != nil {
		s.Do(search.change(), done)
	}
}
