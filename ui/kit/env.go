package kit

import (
	"io"
	"math/rand/v2"
	"strings"
	"sync"

	"gioui.org/io/clipboard"
	"gioui.org/io/event"
	"gioui.org/io/transfer"
	"gioui.org/op/clip"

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

	copied   *string
	onPaste  func(string)
	askPaste bool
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

// Copy puts text on the clipboard.
func (env *Env) Copy(text string) {
	env.copied = &text
	env.Wake()
}

// Paste passes the clipboard's text to use, in a later frame. If the clipboard
// holds no text, use may never be called.
func (env *Env) Paste(use func(text string)) {
	env.onPaste, env.askPaste = use, true
	env.Wake()
}

const clipboardText = "application/text"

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

	if env.copied != nil {
		gtx.Execute(clipboard.WriteCmd{Type: clipboardText, Data: io.NopCloser(strings.NewReader(*env.copied))})
		env.copied = nil
	}
	if env.askPaste {
		gtx.Execute(clipboard.ReadCmd{Tag: env})
		env.askPaste = false
	}
	if env.onPaste != nil {
		env.receivePaste(gtx)
	}
}

func (env *Env) receivePaste(gtx Context) {
	// In an area of its own: on the root, the tag would hide that from screen readers.
	area := clip.Rect{}.Push(gtx.Ops)
	event.Op(gtx.Ops, env)
	area.Pop()
	for e := range Events(gtx, transfer.TargetFilter{Target: env, Type: clipboardText}) {
		data, ok := e.(transfer.DataEvent)
		if !ok {
			continue
		}
		content := data.Open()
		text, _ := io.ReadAll(content) // Gio holds the text in memory
		content.Close()
		use := env.onPaste
		env.onPaste = nil
		use(string(text))
		return
	}
}
