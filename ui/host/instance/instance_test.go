package instance

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	atomicfile "github.com/natefinch/atomic"
)

func claim(t *testing.T, dir string) *Instance {
	t.Helper()
	in, err := Claim(t.Context(), dir, Request{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(in.Release)
	return in
}

func serve(t *testing.T, in *Instance) <-chan Request {
	t.Helper()
	requests := make(chan Request, 1)
	if err := in.Serve(func(r Request) { requests <- r }); err != nil {
		t.Fatal(err)
	}
	return requests
}

func TestOfTwentyLaunchesOneRunsAndHearsTheRest(t *testing.T) {
	const launches = 20
	dir := filepath.Join(t.TempDir(), strings.Repeat("long ", 30)+"path")
	var running atomic.Int32
	heard := make(chan Request, launches)
	var all sync.WaitGroup
	for i := range launches {
		all.Go(func() {
			in, err := Claim(t.Context(), dir, Request{File: strconv.Itoa(i)})
			if err == nil {
				running.Add(1)
				t.Cleanup(in.Release)
				heard <- Request{File: strconv.Itoa(i)}
				err = in.Serve(func(r Request) { heard <- r })
			}
			if err != nil && !errors.Is(err, ErrHandedOver) {
				t.Error(err)
			}
		})
	}
	all.Wait()
	if running.Load() != 1 || t.Failed() {
		t.Fatalf("%d copies are running", running.Load())
	}
	distinct := map[Request]bool{}
	for range len(heard) { // a launch is answered only once it has been heard
		distinct[<-heard] = true
	}
	if len(distinct) != launches {
		t.Errorf("heard %v", distinct)
	}
}

func TestLaunchTakesOverFromACopyThatIsClosing(t *testing.T) {
	dir := t.TempDir()
	closing := claim(t, dir)
	time.AfterFunc(5*pollInterval, closing.Release)
	next := claim(t, dir)
	if left, _ := os.ReadDir(next.inbox); len(left) != 0 {
		t.Errorf("requests left behind: %v", left)
	}
}

func TestALaunchFailsIfTheRunningCopyIsStuck(t *testing.T) {
	dir := t.TempDir()
	ctx, giveUp := context.WithCancel(t.Context())
	err := claim(t, dir).Serve(func(Request) {
		giveUp()
		<-t.Context().Done()
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Claim(ctx, dir, Request{}); err == nil || !strings.Contains(err.Error(), "does not answer") {
		t.Errorf("got %v", err)
	}
}

func TestStaleAndGarbledRequestsAreIgnored(t *testing.T) {
	dir := t.TempDir()
	in := claim(t, dir)
	stale, past := filepath.Join(in.inbox, "0"+extension), time.Now().Add(-time.Hour)
	err := errors.Join(
		os.WriteFile(stale, []byte(`{"game":"stale"}`), 0o600), os.Chtimes(stale, past, past),
		os.WriteFile(filepath.Join(in.inbox, "1"+extension), []byte("{"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	requests := serve(t, in)
	if _, err := Claim(t.Context(), dir, Request{Game: "fresh"}); !errors.Is(err, ErrHandedOver) {
		t.Fatal(err)
	}
	if got := <-requests; got.Game != "fresh" {
		t.Errorf("heard %+v", got)
	}
}

func TestARequestThatCannotBeReadAtFirstIsHeard(t *testing.T) {
	in, content := claim(t, t.TempDir()), filepath.Join(t.TempDir(), "content")
	if err := os.Symlink(content, filepath.Join(in.inbox, "0"+extension)); err != nil {
		t.Skip(err)
	}
	if err := os.WriteFile(filepath.Join(in.inbox, "1"+extension), []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	requests := serve(t, in)
	<-requests // the second one, so the first has been tried
	if err := atomicfile.WriteFile(content, strings.NewReader(`{"game":"late"}`)); err != nil {
		t.Fatal(err)
	}
	select {
	case got := <-requests:
		if got.Game != "late" {
			t.Errorf("heard %+v", got)
		}
	case <-time.After(patience):
		t.Error("the request was lost")
	}
}

func TestOnlyTheUserCanLeaveRequests(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the folder inherits the access list of the user's profile")
	}
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "requests"), 0o777); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(claim(t, dir).inbox); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the folder of requests: %v, %v", info, err)
	}
}
