package activity

import (
	"math/rand/v2"
	"sync"
	"time"

	"puzzlebox/model/sound"
	"puzzlebox/model/store"
	"puzzlebox/ui/kit"
)

// Env is all that an activity has of the world outside it.
type Env struct {
	Theme *kit.Theme
	Store *store.Store
	Files Files
	// Dailies is the log of daily puzzles, which a game writes to through its DailyPuzzle.
	Dailies *Dailies
	// Rand is the source of every game's seeds.
	Rand *rand.Rand
	// Now is the clock, for dates. Animations go by the frame's time.
	Now func() time.Time
	// Play sounds an effect, unless sound is off or there is none to be had. It never waits.
	Play func(sound.Effect)
	// Threads is how many threads a search may use.
	Threads int
	// GoHome leaves the current game.
	GoHome func()
	// Wake asks for a frame. It is safe to call from any goroutine.
	Wake func()

	mu          sync.Mutex
	posted      []func()
	arrived     chan struct{}
	makeArrived sync.Once
	// recent says, for each piece of work that has started since the last frame, whether its result is delivered.
	recent []*bool
	// running counts the goroutines of jobs.
	running sync.WaitGroup
	// holds counts the work that the app must not exit without.
	holds int

	dialogs kit.Dialogs
	toast   kit.Toast
	picking bool
	copied  *string
	paste   *paste
}

// Post runs f on the frame's goroutine, before the next frame. It is safe to
// call from any goroutine.
func (env *Env) Post(f func()) {
	env.mu.Lock()
	env.posted = append(env.posted, f)
	select {
	case env.arrivals() <- struct{}{}:
	default:
	}
	env.mu.Unlock()
	env.Wake()
}

// Go runs work on a goroutine of its own, and then done on the frame's.
func (env *Env) Go(work, done func()) {
	delivered := new(bool)
	env.recent = append(env.recent, delivered)
	env.running.Go(func() {
		work()
		env.Post(func() {
			*delivered = true
			done()
		})
	})
}

// AwaitQuickWork waits briefly for the work that has started since the last frame, and delivers the results that
// arrive. It reports whether there was any such work. Quick work therefore shows in the frame that caused it, and
// its caller need not know how long it will take.
func (env *Env) AwaitQuickWork(deadline time.Time) bool {
	if len(env.recent) == 0 {
		return false
	}
	timeout := time.NewTimer(time.Until(deadline))
	defer timeout.Stop()
	for ; len(env.recent) > 0; env.recent = env.recent[1:] {
		for !*env.recent[0] {
			select {
			case <-env.arrivals():
				env.RunPosted()
			case <-timeout.C:
				env.recent = nil
				return true
			}
		}
	}
	return true
}

// arrivals returns the channel that is signalled with each post.
func (env *Env) arrivals() chan struct{} {
	env.makeArrived.Do(func() { env.arrived = make(chan struct{}, 1) })
	return env.arrived
}

// WaitForJobs blocks until every job has ended and posted its result.
func (env *Env) WaitForJobs() { env.running.Wait() }

// HoldExit keeps the app from ending until release is called, as a save under way must.
func (env *Env) HoldExit() (release func()) {
	env.holds++
	return func() { env.holds-- }
}

// FinishWork goes on delivering the results of jobs, with no frames, until nothing holds the exit.
func (env *Env) FinishWork() {
	env.RunPosted()
	for env.holds > 0 {
		<-env.arrivals()
		env.RunPosted()
	}
}

// Update runs what was posted and serves the clipboard. The shell calls it at
// the start of each frame.
func (env *Env) Update(gtx kit.Context) {
	env.RunPosted()
	env.serveClipboard(gtx)
}

// RunPosted delivers results to a window that may get no frames for now.
func (env *Env) RunPosted() {
	env.mu.Lock()
	posted := env.posted
	env.posted = nil
	env.mu.Unlock()
	for _, f := range posted {
		f()
	}
}
