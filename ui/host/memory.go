package host

import (
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

// tidier gives memory back to the system when the window comes to rest. Go
// does so only while a program keeps allocating, or after minutes, so a photo
// or a search would leave an idle window holding all that it needed.
type tidier struct {
	timer *time.Timer
	// allocated is the program's total, in bytes, when it last tidied.
	allocated atomic.Uint64
}

// postpone is called after each frame.
func (t *tidier) postpone() {
	const rest = time.Second
	if t.timer == nil {
		t.timer = time.AfterFunc(rest, t.tidy)
	}
	t.timer.Reset(rest)
}

func (t *tidier) tidy() {
	const worthwhile = 8 << 20
	total := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(total)
	if now := total[0].Value.Uint64(); now-t.allocated.Load() > worthwhile {
		t.allocated.Store(now)
		debug.FreeOSMemory()
	}
}
