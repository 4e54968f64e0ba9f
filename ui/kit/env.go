package kit

import (
	"math/rand/v2"
	"sync"

	"puzzlebox/model/store"
)

// Env is all that an activity has of the world outside it.
type Env struct {
	Theme *Theme
	Store *store.Store
	Files Files
	// Rand is the source of every game's seeds.
	Rand *rand.Rand
	// GoHome leaves the current game.
	GoHome func()
	// Wake asks for a frame. It is safe to call from any goroutine.
	Wake func()

	mu     sync.Mutex
	posted []func()
	// running counts the goroutines of jobs.
	running sync.WaitGroup

	dialogs []*Dialog
	toast   toast
	picking bool
	copied  *string
}

// Post runs f on the frame's goroutine, before the next frame. It is safe to
// call from any goroutine.
func (env *Env) Post(f func()) {
	env.mu.Lock()
	env.posted = append(env.posted, f)
	env.mu.Unlock()
	env.Wake()
}

// WaitForJobs blocks until every job has ended and posted its result.
func (env *Env) WaitForJobs() { env.running.Wait() }

// Update runs what was posted and serves the clipboard. The shell calls it at
// the start of each frame.
func (env *Env) Update(gtx Context) {
	env.mu.Lock()
	posted := env.posted
	env.posted = nil
	env.mu.Unlock()
	for _, f := range posted {
		f()
	}
	env.serveClipboard(gtx)
}
