// Package host joins the shell to the operating system: the window and its place on the screen, the system's theme
// and time zone, the native file dialogs, sound, and keeping to one running copy. No package outside this folder
// imports gioui.org/app or a dialog library.
package host

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"gioui.org/app"
	"gioui.org/io/system"

	"puzzlebox/ui"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/host/giofix"
	"puzzlebox/ui/host/instance"
	"puzzlebox/ui/host/speaker"
)

// Options say what the window holds and what it shows first.
type Options struct {
	Games   []activity.Game
	Version string
	// File is an absolute path and Game an ID. With neither, the app opens where it was closed.
	File, Game string
	Phone      bool
}

// ErrHandedOver is returned by Run when Puzzlebox is already running, and that copy has shown what was asked for.
var ErrHandedOver = instance.ErrHandedOver

const onAndroid = runtime.GOOS == "android"

// Main hands the main goroutine to Gio, as macOS and Android require. On a desktop it never returns.
func Main() { app.Main() }

// DataDir returns the folder for settings, saves and logs.
func DataDir() (string, error) {
	dir, err := app.DataDir()
	return filepath.Join(dir, "puzzlebox"), err
}

// Run shows the window until it is closed or ctx is done. An error says why
// there is no window, in words that ReportFailure can show.
func Run(ctx context.Context, options Options) error {
	prepareProcess()
	dir, err := DataDir()
	if err != nil {
		return fmt.Errorf("there is no folder for its settings (%w)", err)
	}
	request := instance.Request{File: options.File, Game: options.Game}
	running, err := instance.Claim(ctx, dir, request)
	if err != nil {
		return err
	}
	defer running.Release()

	// With a spare thread, a frame never waits behind a search that uses every core.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)

	gio := new(giofix.Window)
	files := newFiles(&gio.Window)
	phone := options.Phone || onAndroid
	w := newWindow(gio, files.listen, ui.Config{
		Games: options.Games, Version: options.Version, Dir: dir, Files: files, Phone: phone, Threads: cores,
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Speaker: speaker.New(),
		Now: func() time.Time { return time.Now().In(currentZone()) },
	})
	w.platform = newPlatform(w, phone)
	w.beforeClose = running.StopServing

	w.show(request)
	if request == (instance.Request{}) {
		w.shell.Resume()
	}
	err = running.Serve(func(later instance.Request) {
		// The later launch is answered only once the event loop has acted, so that it can report a loop that is stuck.
		shown := make(chan struct{})
		w.enqueue(func() {
			w.show(later)
			gio.Perform(system.ActionRaise)
			close(shown)
		})
		<-shown
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "puzzlebox: later launches won't reach this window:", err)
	}
	stop := context.AfterFunc(ctx, func() { w.enqueue(w.exit) })
	defer stop()
	return w.run()
}

func (w *window) show(request instance.Request) {
	if request.File != "" {
		w.shell.OpenFile(request.File)
	} else {
		w.shell.ShowGame(request.Game)
	}
}
