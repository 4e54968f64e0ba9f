// Package instance keeps to one running copy of the app for each data folder.
//
// The running copy holds a lock on a file, which the system releases however the
// process ends. A later launch leaves its request in a folder that only the same
// user can reach, and the running copy acknowledges it by removing it. Unlike a
// socket, that works alike on every system and under a path of any length.
package instance

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Request is what a launch wants shown. Both fields may be empty.
type Request struct {
	File string `json:"file,omitempty"`
	Game string `json:"game,omitempty"`
}

// ErrHandedOver means that another copy is running and has taken the request.
var ErrHandedOver = errors.New("handed over to the running copy")

const (
	// patience is how long a launch waits for an answer. An older request has nobody waiting for it, and is ignored.
	patience     = 20 * time.Second
	pollInterval = 10 * time.Millisecond
	extension    = ".request"
)

// Instance is the running copy's hold on its folder.
type Instance struct {
	lock    *flock.Flock
	inbox   string
	watcher *fsnotify.Watcher
}

// Claim makes this process the running copy, or hands the request to the running copy and returns ErrHandedOver. Where
// no lock can be made, as on a read-only disk, the claim succeeds, because no save can be spoilt there.
func Claim(ctx context.Context, dir string, request Request) (*Instance, error) {
	in := &Instance{lock: flock.New(filepath.Join(dir, "lock")), inbox: filepath.Join(dir, "requests")}
	// These fail only where nobody can write.
	_ = os.MkdirAll(in.inbox, 0o700)
	_ = os.Chmod(in.inbox, 0o700)
	if in.tryLock() {
		return in, nil
	}
	if err := in.handOver(ctx, request); err != nil {
		return nil, err
	}
	return in, nil
}

func (in *Instance) tryLock() bool {
	locked, err := in.lock.TryLock()
	return locked || err != nil
}

// handOver returns nil if the running copy ends instead of answering, and this one takes its place.
func (in *Instance) handOver(ctx context.Context, request Request) error {
	path := filepath.Join(in.inbox, rand.Text()+extension)
	data, err := json.Marshal(request)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("another copy is running and can't be reached (%w)", err)
	}
	defer os.Remove(path)

	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return ErrHandedOver
		}
		if in.tryLock() {
			return nil
		}
		select {
		case <-ctx.Done():
			return errors.New("another copy is running and does not answer")
		case <-time.After(pollInterval):
		}
	}
}

// Serve passes later launches' requests to handle, on another goroutine, until Release. A launch gets its answer when
// handle returns.
func (in *Instance) Serve(handle func(Request)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if err := watcher.Add(in.inbox); err != nil {
		return errors.Join(err, watcher.Close())
	}
	in.watcher = watcher
	go func() {
		for open := true; open; {
			var retry <-chan time.Time
			if !in.takeRequests(handle) {
				retry = time.After(pollInterval)
			}
			select {
			case <-retry:
			case _, open = <-watcher.Events:
			case _, open = <-watcher.Errors:
			}
		}
	}()
	return nil
}

// takeRequests reports false if it has left a request that it could not read. On Windows a file can't be read until
// the program that renamed it has let go, and removing it unread would tell that launch that it had been heard.
func (in *Instance) takeRequests(handle func(Request)) (tookAll bool) {
	tookAll = true
	entries, _ := os.ReadDir(in.inbox) // if it has gone, so have the requests
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != extension {
			continue
		}
		path := filepath.Join(in.inbox, entry.Name())
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) < patience {
			data, err := os.ReadFile(path)
			if err != nil {
				tookAll = false
				continue
			}
			if request := (Request{}); json.Unmarshal(data, &request) == nil {
				handle(request)
			}
		}
		_ = os.Remove(path) // the launch may have given up and removed it
	}
	return tookAll
}

// StopServing stops answering later launches. They wait, and one of them becomes the running copy after Release.
func (in *Instance) StopServing() {
	if in.watcher != nil {
		in.watcher.Close()
	}
}

// Release lets another copy run.
func (in *Instance) Release() {
	in.StopServing()
	in.lock.Close()
}
