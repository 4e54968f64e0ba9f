package activity

import (
	"context"
	"sync/atomic"
)

// Job runs slow work on its own goroutine and brings the result back to the
// frame's, so that no other goroutine touches a screen. It runs one piece of
// work at a time. The zero value is ready to use.
type Job[T any] struct{ current *run[T] }

type run[T any] struct {
	cancel   context.CancelFunc
	progress atomic.Pointer[T]
}

// Start cancels any earlier work and begins work, which may call report with
// how far it has got. Unless the job is cancelled first, done is then called on
// the frame's goroutine.
func (j *Job[T]) Start(env *Env, work func(ctx context.Context, report func(T)) (T, error), done func(T, error)) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	this := &run[T]{cancel: cancel}
	j.current = this
	var result T
	var err error
	env.Go(func() {
		defer cancel()
		result, err = work(ctx, func(progress T) {
			this.progress.Store(&progress)
			env.Wake()
		})
	}, func() {
		if j.current == this {
			j.current = nil
			done(result, err)
		}
	})
}

// Compute is Start for work that neither fails nor reports its progress.
func (j *Job[T]) Compute(env *Env, work func() T, done func(T)) {
	j.Start(
		env,
		func(context.Context, func(T)) (T, error) { return work(), nil },
		func(result T, _ error) { done(result) },
	)
}

// Running reports whether there is work whose result has not arrived.
func (j *Job[T]) Running() bool { return j.current != nil }

// Progress returns what the running work last reported.
func (j *Job[T]) Progress() (progress T, ok bool) {
	if j.current != nil {
		if latest := j.current.progress.Load(); latest != nil {
			return *latest, true
		}
	}
	return progress, false
}

// Stop asks the work to end early, and still delivers what it returns.
func (j *Job[T]) Stop() {
	if j.current != nil {
		j.current.cancel()
	}
}

// Cancel stops the work and drops its result.
func (j *Job[T]) Cancel() {
	j.Stop()
	j.current = nil
}
