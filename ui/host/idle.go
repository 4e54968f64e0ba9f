package host

import (
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// idleTimer gives memory back to the system when the window comes to rest. Go
// does so only while a program keeps allocating, or after minutes, so a photo
// or a search would leave an idle window holding all that it needed.
type idleTimer struct {
	timer *time.Timer
	// allocated is the program's total, in bytes, when it last freed memory.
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
