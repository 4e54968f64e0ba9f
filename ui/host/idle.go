package host

import (
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// idleTimer gives memory back to the system when the window stops drawing. Go does that only while a program keeps
// allocating, or after minutes, so an idle window would keep all the memory that a photo or a search had needed.
type idleTimer struct {
	timer *time.Timer
	// allocated is how many bytes the program had ever allocated when it last freed memory.
	allocated atomic.Uint64
}

// restart is called after each frame.
func (t *idleTimer) restart() {
	const rest = time.Second
	if t.timer == nil {
		t.timer = time.AfterFunc(rest, t.freeMemory)
	}
	t.timer.Reset(rest)
}

func (t *idleTimer) freeMemory() {
	const worthwhile = 8 << 20
	total := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(total)
	if now := total[0].Value.Uint64(); now-t.allocated.Load() > worthwhile {
		t.allocated.Store(now)
		debug.FreeOSMemory()
	}
}
