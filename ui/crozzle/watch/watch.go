// Package watch reports when any of a few files has changed on the disk.
package watch

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long files must be left alone before a change is reported, so that
// a save made in several steps counts once, when it is whole.
const quiet = 120 * time.Millisecond

// Files calls changed, on a goroutine of its own, after any of the files is written, replaced, created or removed, or
// its folder is renamed. It does so until stop is called, and a change just before that is still reported. After an
// error, the files that could be watched still are. It watches folders, because editors save by replacing a file.
func Files(paths []string, changed func()) (stop func(), err error) {
	if len(paths) == 0 {
		return func() {}, nil
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return func() {}, err
	}
	var watched []string
	for _, path := range paths {
		for _, name := range names(path) {
			watched = append(watched, name)
			err = errors.Join(err, watcher.Add(filepath.Dir(name)))
		}
	}
	go relay(watcher, watched, changed)
	// Closing waits for the kernel for longer than a frame may take.
	return func() { go watcher.Close() }, err
}

// names returns the entries of existing folders on which a path depends: its
// own or its first missing folder's, and that of the file it links to.
func names(path string) []string {
	folder, base := filepath.Split(path)
	resolved, err := filepath.EvalSymlinks(folder + ".")
	parent := filepath.FromSlash(strings.TrimRight(filepath.ToSlash(folder), "/"))
	if errors.Is(err, os.ErrNotExist) && parent != path {
		return names(parent)
	} else if err != nil {
		return nil
	}
	found := []string{filepath.Join(resolved, base)}
	if target, err := filepath.EvalSymlinks(path); err == nil && target != found[0] {
		found = append(found, target)
	}
	return found
}

// relay calls changed for the watcher's events that concern the names, until the watcher is closed.
func relay(watcher *fsnotify.Watcher, names []string, changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				if settled != nil { // tell of a pending change, which the caller's next watcher would miss
					changed()
				}
				return
			}
			// A crozzle's files are found in any letter case.
			concerns := func(name string) bool {
				return strings.EqualFold(name, filepath.Clean(event.Name)) ||
					filepath.Dir(name) == event.Name && event.Has(fsnotify.Rename)
			}
			if slices.ContainsFunc(names, concerns) {
				settled = time.After(quiet)
			}
		case err := <-watcher.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				settled = time.After(quiet)
			}
		case <-settled:
			settled = nil
			changed()
		}
	}
}
