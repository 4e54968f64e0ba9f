//go:build !android

package host

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gioui.org/app"
	"gioui.org/io/event"
	"github.com/pkg/browser"
	"github.com/sqweek/dialog"

	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
)

// files shows the native dialogs, all on one thread, as GTK requires.
type files struct {
	calls chan func()
	// folder is where the last file was chosen. It belongs to the dialogs' thread.
	folder string
}

func newFiles(*app.Window) *files {
	f := &files{calls: make(chan func())}
	go func() {
		runtime.LockOSThread()
		for call := range f.calls {
			call()
		}
	}()
	return f
}

func (f *files) listen(event.Event) {}

func (f *files) HasPaths() bool { return true }

// View passes an absolute path, which every system's opener takes. Windows would not decode the accents in a file: URL.
func (f *files) View(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return browser.OpenURL(path)
}

func (f *files) Open(filter activity.Filter) (activity.Source, error) {
	path, err := f.choose(filter, (*dialog.FileBuilder).Load)
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	return activity.Source{Name: filepath.Base(path), Path: path, Open: open}, err
}

func (f *files) Save(name string, filter activity.Filter) (activity.Target, error) {
	path, err := f.choose(filter, func(chooser *dialog.FileBuilder) (string, error) {
		if filepath.IsAbs(name) {
			chooser.SetStartDir(filepath.Dir(name))
		}
		path, err := chooser.SetStartFile(filepath.Base(name)).Save()
		if err != nil || filepath.Ext(path) != "" || len(filter.Extensions) == 0 {
			return path, err
		}
		// The dialog adds no extension, and so has not asked about replacing this file.
		path += "." + filter.Extensions[0]
		_, err = os.Lstat(path)
		if err == nil && !dialog.Message("Replace %s?", filepath.Base(path)).Title("Save").YesNo() {
			return "", dialog.ErrCancelled
		}
		return path, nil
	})
	write := func(data []byte) error { return safefile.Write(path, data) }
	return activity.Target{Name: filepath.Base(path), Path: path, Write: write}, err
}

type dialogFunc func(*dialog.FileBuilder) (path string, err error)

// choose shows a dialog on the dialogs' thread, and waits for the user's choice.
func (f *files) choose(filter activity.Filter, show dialogFunc) (path string, err error) {
	// GTK's filters tell upper case from lower.
	extensions := slices.Clone(filter.Extensions)
	for _, extension := range filter.Extensions {
		extensions = append(extensions, strings.ToUpper(extension))
	}
	done := make(chan struct{})
	f.calls <- func() {
		defer close(done)
		err = prepareDialogs()
		if err != nil {
			return
		}
		chooser := dialog.File().SetStartDir(f.folder)
		if len(extensions) > 0 {
			offerAllFiles(chooser.Filter(filter.Description, extensions...))
		}
		path, err = show(chooser)
		if err == nil {
			f.folder = filepath.Dir(path)
		}
	}
	<-done
	if errors.Is(err, dialog.ErrCancelled) {
		err = activity.ErrCancelled
	}
	return path, err
}

// showError shows a message box, where the system can, and waits until it is closed.
func showError(message string) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if prepareDialogs() == nil {
		dialog.Message("%s", message).Title(appName).Error()
	}
}
