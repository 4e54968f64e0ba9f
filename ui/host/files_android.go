package host

import (
	"errors"
	"io"

	"puzzlebox/ui/activity"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/x/explorer"
)

// files shows Android's document picker.
type files struct {
	activity.StreamFiles
	picker *explorer.Explorer
}

func newFiles(window *app.Window) *files {
	picker := explorer.NewExplorer(window)
	return &files{picker: picker, StreamFiles: activity.StreamFiles{
		// Android filters by media type, and would hide files whose type it does not know.
		Choose: func() (io.ReadCloser, error) {
			file, err := picker.ChooseFile()
			return file, cancelled(err)
		},
		Create: func(name string) (io.WriteCloser, error) {
			file, err := picker.CreateFile(name)
			return file, cancelled(err)
		},
	}}
}

func (f *files) listen(e event.Event) { f.picker.ListenEvents(e) }

func cancelled(err error) error {
	if errors.Is(err, explorer.ErrUserDecline) {
		return activity.ErrCancelled
	}
	return err
}
