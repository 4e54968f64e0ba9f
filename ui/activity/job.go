package activity

import (
	"context"
	"sync/atomic"
	"time"
)

// Job is the one way to run work off the frame's goroutine. The result always comes back through the frame's queue,
// never during the call that starts the work, so no other goroutine touches a screen and screens need no locks.
// A Job holds one piece of work at a time. The zero value is ready to use.
type Job[T any] struct {
	current *run[T]
	// slow is whether the last piece of work took longer than a frame would wait, so that the next is not waited for.
	slow bool
}

// JobFunc is work that can be stopped through its context, and that may call report with how far it has got.
type JobFunc[T any] = func(ctx context.Context, report func(T)) (T, error)

type run[T any] struct {
	kind   taskKind
	cancel context.CancelFunc
	// reported is written by the work. It is copied to progress between frames, so that one frame sees one value.
	reported atomic.Pointer[T]
	progress *T
}

// Start cancels any earlier work and begins work. Unless the job is cancelled first, done is then called on the
// frame's goroutine.
func (j *Job[T]) Start(env *Env, work JobFunc[T], done func(T, error)) {
	j.start(env, cancellable, work, done)
}

// StartEssential is Start for work that must not be abandoned, such as a save. Neither Cancel nor a later start
// affects it, done is always called, and the app does not exit until then. Only Stop cancels its context.
func (j *Job[T]) StartEssential(env *Env, work JobFunc[T], done func(T, error)) {
	j.start(env, essential, work, done)
}

// Compute is Start for work that ends by itself, and neither fails nor reports its progress.
func (j *Job[T]) Compute(env *Env, work func() T, done func(T)) {
	compute := func(context.Context, func(T)) (T, error) { return work(), nil }
	j.start(env, computation, compute, func(result T, _ error) { done(result) })
}

func (j *Job[T]) start(env *Env, kind taskKind, work JobFunc[T], done func(T, error)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	this := &run[T]{kind: kind, cancel: cancel}
	j.current = this
	var result T
	var err error
	var took time.Duration
	deliver := func() {
		j.slow = took > quickWork
		wanted := j.current == this
		if wanted {
			j.current = nil
		}
		if wanted || kind == essential {
			done(result, err)
		}
	}
	showProgress := func() {
		if latest := this.reported.Load(); latest != this.progress {
			this.progress = latest
			env.Work.wakeIfManual()
		}
	}
	env.Work.start(&task{kind: kind, slow: j.slow, showProgress: showProgress, deliver: deliver}, func() {
		defer cancel()
		began := time.Now()
		result, err = work(ctx, func(progress T) {
			this.reported.Store(&progress)
			env.Work.notify()
		})
		took = time.Since(began)
	})
}

// Running reports whether there is work whose result has not arrived.
func (j *Job[T]) Running() bool { return j.current != nil }

// Progress returns what the running work last reported.
func (j *Job[T]) Progress() (progress T, ok bool) {
	if j.current == nil || j.current.progress == nil {
		return progress, false
	}
	return *j.current.progress, true
}

// Stop asks the work to end early, and still delivers what it returns.
func (j *Job[T]) Stop() {
	if j.current != nil {
		j.current.cancel()
	}
}

// Cancel stops the work and drops its result, unless it is essential.
func (j *Job[T]) Cancel() {
	if j.current != nil && j.current.kind != essential {
		j.current.cancel()
		j.current = nil
	}
}
