package document

// Idle reports whether everything that was asked for is over.
func (s *Session) Idle() bool { return len(s.queue) == 0 && !s.stale }
