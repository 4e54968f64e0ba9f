package activity

import (
	"errors"
	"math/rand/v2"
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
	// SearchTime returns the time to give a search that would like to have the given time. In a test that must be
	// repeatable it is the least possible, so that the search ends with its first result on any machine.
	SearchTime func(wanted time.Duration) time.Duration
	// Wake asks for a frame. It is safe to call from any goroutine.
	Wake func()
	// Work delivers the results of jobs.
	Work *Work

	dialogs kit.Dialogs
	toast   kit.Toast
	picking bool
	copied  *string
	paste   *paste
}

// Signal returns a function that any goroutine may call, such as a file watcher's, to have the frame's goroutine
// call handle.
func (env *Env) Signal(handle func()) (raise func()) {
	return func() { env.Work.signal(handle) }
}

// OpenStore opens the store in dir. The user is told of its problems, on whichever goroutine they arise.
func (env *Env) OpenStore(dir string) {
	env.Store = store.Open(dir, func(err error) {
		title := "A saved file was set aside"
		if _, writing := errors.AsType[*store.WriteError](err); writing {
			title = "Saving has failed"
		}
		env.Work.signal(func() { env.Alert(title, err.Error()).AppWide = true })
	})
}

// Update serves the clipboard. The shell calls it at the start of each frame.
func (env *Env) Update(gtx kit.Context) { env.serveClipboard(gtx) }
