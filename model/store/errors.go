package store

import (
	"errors"
	"fmt"
	"strings"
)

// ErrNewer is the cause of a LoadError for a file in a later format.
var ErrNewer = errors.New("it was written by a newer version of Puzzlebox")

// LoadError reports a file that could not be used.
type LoadError struct {
	Name   string // of the file
	KeptAs string // its new path, or "" if it could not be moved
	Err    error
}

func (e *LoadError) Error() string {
	if e.KeptAs == "" {
		return fmt.Sprintf("%s could not be loaded: %v. It is left as it is, so changes to it will not be saved.",
			e.Name, e.Err)
	}
	return fmt.Sprintf("%s could not be loaded: %v. It has been kept as %s.", e.Name, e.Err, e.KeptAs)
}

func (e *LoadError) Unwrap() error { return e.Err }

// WriteError reports that a write has failed, and failed again when retried. It is
// not repeated until saving has worked again.
type WriteError struct {
	Dir string
	Err error
}

func (e *WriteError) Error() string {
	// The system's reason comes last, after the name of a temporary file.
	parts := strings.Split(e.Err.Error(), ": ")
	return fmt.Sprintf("Your games can't be saved in %s: %s. You can play on, and Puzzlebox will keep trying.",
		e.Dir, parts[len(parts)-1])
}

func (e *WriteError) Unwrap() error { return e.Err }
