// Puzzlebox is five puzzles and a maker of crosswords in one window. It also has commands that print crosswords, check
// and generate crozzles, and solve sliding puzzles.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"puzzlebox/model/fetch"
	"puzzlebox/ui/cli"
	"puzzlebox/ui/games"
	"puzzlebox/ui/host"
)

// release is the version of this source. The Makefile names packages after it.
const release = "0.4.0"

func main() {
	ctx := untilSignalled()
	fetch.Version = release

	var ids []string
	for _, game := range games.All() {
		ids = append(ids, game.ID)
	}
	var window *cli.Launch
	status := cli.Run(ctx, os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version(), Games: ids, DataDir: host.DataDir,
		OpenWindow: func(launch cli.Launch) error { window = &launch; return nil },
	})
	if window == nil {
		os.Exit(status)
	}
	// macOS and Android need the main goroutine for themselves.
	go func() { os.Exit(runWindow(ctx, *window)) }()
	host.Main()
}

// untilSignalled returns a context that is done once the program is asked to
// end, which leaves it time to save.
func untilSignalled() context.Context {
	ending := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		ending = append(ending, syscall.SIGHUP)
	}
	ctx, stopEnding := signal.NotifyContext(context.Background(), ending...)
	ctx, stopInterrupt := signal.NotifyContext(ctx, os.Interrupt)
	context.AfterFunc(ctx, func() {
		// A second Ctrl+C ends the program at once. The other signals are ignored for ten seconds, because a closing
		// terminal or the timeout command often sends them twice.
		stopInterrupt()
		time.AfterFunc(10*time.Second, stopEnding)
	})
	return ctx
}

func runWindow(ctx context.Context, launch cli.Launch) int {
	err := host.Run(ctx, host.Options{
		Games: games.All(), Version: version(), File: launch.File, Game: launch.Game, Phone: launch.Phone,
	})
	switch {
	case errors.Is(err, host.ErrHandedOver):
		fmt.Fprintln(os.Stderr, "Puzzlebox is already running, so its open window is used.")
	case err != nil:
		host.ReportFailure(err)
		return 2
	}
	return 0
}

// version is the release, and the commit where the build recorded it.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.7s)", release, setting.Value)
			}
		}
	}
	return release
}
