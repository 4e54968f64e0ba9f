package host

import (
	"sync"
	"time"
)

// waker asks for frames, from any goroutine. Gio drops an Invalidate that comes
// while it is handling an event, so the waker retries until a frame has begun.
type waker struct {
	invalidate func()

	mu sync.Mutex
	// enabled is false while there is no view. On Android, Gio would ask the missing view for a frame, and crash.
	enabled bool
	// retry is the pending timer, if a frame is wanted.
	retry *time.Timer
}

func (w *waker) setEnabled(enabled bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.enabled = enabled
	w.stopRetrying()
}

func (w *waker) frameBegan() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopRetrying()
}

func (w *waker) wake() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.enabled {
		return
	}
	w.invalidate()
	if w.retry == nil {
		w.retryAfter(time.Millisecond)
	}
}

// retryAfter and stopRetrying are called with the lock held.
func (w *waker) retryAfter(wait time.Duration) {
	const hidden = 2 * time.Second // a window that takes this long is hidden, and will not draw
	var timer *time.Timer
	timer = time.AfterFunc(wait, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.retry != timer {
			return
		}
		w.retry = nil
		w.invalidate()
		if wait < hidden {
			w.retryAfter(wait * 3 / 2)
		}
	})
	w.retry = timer
}

func (w *waker) stopRetrying() {
	if w.retry != nil {
		w.retry.Stop()
		w.retry = nil
	}
}
