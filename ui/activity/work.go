package activity

import (
	"slices"
	"sync"
	"time"
)

// quickWork is how long a frame waits for the results of work that it has started.
const quickWork = 2 * time.Millisecond

// Work is the queue through which the results of jobs, and signals from other goroutines, reach the frame's
// goroutine. The shell drives it; an activity uses only [Job] and [Env.Signal].
type Work struct {
	// Manual is for tests, in which no result may arrive by the speed of the machine. A frame then waits for every
	// [Job.Compute], however long it takes, and any other result waits for the test to call Deliver.
	Manual bool
	// Held keeps back the results of [Job.Compute] too, in a Manual queue.
	Held bool

	wake func()
	// tasks are those whose results are not yet delivered, in the order in which they started.
	tasks   []*task
	running sync.WaitGroup

	mu      sync.Mutex
	signals []func()
}

// task is one piece of work on its own goroutine.
type task struct {
	kind     taskKind
	finished chan struct{}
	// slow is set if a frame has waited for the task in vain, or would be likely to, so that it delays no other frame.
	slow bool
	// showProgress and deliver run on the frame's goroutine.
	showProgress, deliver func()
}

type taskKind int

const (
	cancellable taskKind = iota
	computation
	essential
)

// NewWork returns an empty queue. It calls wake, from any goroutine, when there is something to deliver.
func NewWork(wake func()) *Work { return &Work{wake: wake} }

func (w *Work) start(t *task, run func()) {
	t.finished = make(chan struct{})
	w.tasks = append(w.tasks, t)
	w.running.Go(func() {
		run()
		close(t.finished)
		w.notify()
	})
}

// signal has the frame's goroutine call handle. It is safe to call from any goroutine.
func (w *Work) signal(handle func()) {
	w.mu.Lock()
	w.signals = append(w.signals, handle)
	w.mu.Unlock()
	w.notify()
}

func (w *Work) notify() {
	if !w.Manual {
		w.wake()
	}
}

// Deliver hands over the signals, progress and results that have arrived.
func (w *Work) Deliver() {
	w.mu.Lock()
	signals := w.signals
	w.signals = nil
	w.mu.Unlock()
	for _, handle := range signals {
		handle()
		w.wakeIfManual()
	}
	for _, t := range slices.Clone(w.tasks) {
		select {
		case <-t.finished:
			w.finish(t)
		default:
			t.showProgress()
		}
	}
}

func (w *Work) finish(t *task) {
	w.tasks = slices.DeleteFunc(w.tasks, func(other *task) bool { return other == t })
	t.deliver()
	w.wakeIfManual()
}

// wakeIfManual asks for the frame that a Manual queue did not ask for when the result arrived.
func (w *Work) wakeIfManual() {
	if w.Manual {
		w.wake()
	}
}

// BeginFrame delivers what has arrived since the last frame, and returns the deadline for AwaitQuick.
func (w *Work) BeginFrame() (deadline time.Time) {
	if !w.Manual {
		w.Deliver()
	}
	return time.Now().Add(quickWork)
}

// AwaitQuick waits until the deadline for newly started work, and reports whether it delivered a result. Quick work
// therefore shows in the frame that caused it, and its caller need not know how long it will take.
func (w *Work) AwaitQuick(deadline time.Time) (delivered bool) {
	for _, t := range slices.Clone(w.tasks) {
		if w.await(t, deadline) {
			w.finish(t)
			delivered = true
		}
	}
	return delivered
}

// await reports whether a task has finished in time for this frame.
func (w *Work) await(t *task, deadline time.Time) bool {
	if w.Manual {
		if t.kind != computation || w.Held {
			return false
		}
		<-t.finished
		return true
	}
	patience := time.Until(deadline)
	if t.slow || patience <= 0 {
		return false
	}
	select {
	case <-t.finished:
		return true
	case <-time.After(patience):
		t.slow = true
		return false
	}
}

// Finish goes on delivering results, with no frames, until no essential work is left. The app may then exit.
func (w *Work) Finish() {
	for {
		w.Deliver()
		i := slices.IndexFunc(w.tasks, func(t *task) bool { return t.kind == essential })
		if i < 0 {
			return
		}
		<-w.tasks[i].finished
	}
}

// Wait blocks until the goroutine of every job has ended. It delivers nothing.
func (w *Work) Wait() { w.running.Wait() }
