package uitest

import (
	"io"
	"os"
	"path/filepath"
	"sync"

	"puzzlebox/ui/activity"
)

// Files stands in for the system's file dialogs.
type Files struct {
	// Streams withholds paths, as Android does.
	Streams bool

	mu      sync.Mutex
	answers []string
	offered string
	viewed  string
}

// Choose gives the paths that the user will choose in the next dialogs. Once
// they are used up, dialogs are cancelled.
func (f *Files) Choose(paths ...string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.answers = append(f.answers, paths...)
}

// Forget drops the paths that no dialog has used.
func (f *Files) Forget() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.answers = nil
}

func (f *Files) next() (path string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.answers) == 0 {
		return "", activity.ErrCancelled
	}
	path, f.answers = f.answers[0], f.answers[1:]
	return path, nil
}

// Offered returns the name that the last dialog for saving began with.
func (f *Files) Offered() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.offered
}

// View notes the path, where the system would open the file in another program.
func (f *Files) View(path string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.viewed = path
	return nil
}

// Viewed returns the path last given to View.
func (f *Files) Viewed() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.viewed
}

// HasPaths implements activity.Files.
func (f *Files) HasPaths() bool { return !f.Streams }

// Open implements activity.Files.
func (f *Files) Open(filter activity.Filter) (activity.Source, error) {
	path, err := f.next()
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	if err == nil && f.Streams {
		return activity.StreamFiles{Choose: open}.Open(filter)
	}
	return activity.Source{Name: filepath.Base(path), Path: path, Open: open}, err
}

// Save implements activity.Files.
func (f *Files) Save(name string, filter activity.Filter) (activity.Target, error) {
	f.mu.Lock()
	f.offered = name
	f.mu.Unlock()
	path, err := f.next()
	if err == nil && f.Streams {
		create := func(string) (io.WriteCloser, error) { return os.Create(path) }
		return activity.StreamFiles{Create: create}.Save(name, filter)
	}
	write := func(data []byte) error { return os.WriteFile(path, data, 0o600) }
	return activity.Target{Name: filepath.Base(path), Path: path, Write: write}, err
}
