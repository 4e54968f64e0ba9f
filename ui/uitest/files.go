package uitest

import (
	"io"
	"os"
	"path/filepath"
	"sync"

	"puzzlebox/ui/kit"
)

// Files stands in for the system's file dialogs.
type Files struct {
	// Streams withholds paths, as Android does.
	Streams bool

	mu      sync.Mutex
	answers []string
}

// Choose gives the paths that the user will choose in the next dialogs. Once
// they are used up, dialogs are cancelled.
func (f *Files) Choose(paths ...string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.answers = append(f.answers, paths...)
}

// next returns the chosen path, and the path as the app may know it.
func (f *Files) next() (path, disclosed string, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.answers) == 0 {
		return "", "", kit.ErrCancelled
	}
	path, f.answers = f.answers[0], f.answers[1:]
	if f.Streams {
		return path, "", nil
	}
	return path, path, nil
}

// Open implements kit.Files.
func (f *Files) Open(kit.Filter) (kit.Source, error) {
	path, disclosed, err := f.next()
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	return kit.Source{Name: filepath.Base(path), Path: disclosed, Open: open}, err
}

// Save implements kit.Files.
func (f *Files) Save(string, kit.Filter) (kit.Target, error) {
	path, disclosed, err := f.next()
	write := func(data []byte) error { return os.WriteFile(path, data, 0o600) }
	return kit.Target{Name: filepath.Base(path), Path: disclosed, Write: write}, err
}
