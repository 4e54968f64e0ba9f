package activity

import (
	"errors"
	"io"
	"path/filepath"
)

// StreamFiles is Files for a system that gives streams in place of paths, as Android does.
type StreamFiles struct {
	Choose func() (io.ReadCloser, error)
	Create func(name string) (io.WriteCloser, error)
}

// HasPaths implements Files.
func (StreamFiles) HasPaths() bool { return false }

// View implements Files. No file has a path here, so there is none to view.
func (StreamFiles) View(string) error { return errors.ErrUnsupported }

// Open implements Files.
func (s StreamFiles) Open(Filter) (Source, error) {
	stream, err := s.Choose()
	if err != nil {
		return Source{}, err
	}
	return Source{Name: streamName(stream, "file"), Open: func() (io.ReadCloser, error) { return stream, nil }}, nil
}

// Save implements Files.
func (s StreamFiles) Save(name string, _ Filter) (Target, error) {
	name = filepath.Base(name)
	stream, err := s.Create(name)
	if err != nil {
		return Target{}, err
	}
	return Target{Name: streamName(stream, name), Write: func(data []byte) error {
		_, err := stream.Write(data)
		return errors.Join(err, stream.Close())
	}}, nil
}

func streamName(stream io.Closer, unknown string) string {
	if named, ok := stream.(interface{ Name() string }); ok && named.Name() != "" {
		return filepath.Base(named.Name())
	}
	return unknown
}
