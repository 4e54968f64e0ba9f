package crozzle

import (
	"slices"
	"time"

	"gioui.org/op"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// patience is how long work may take before a dialog is shown for it.
const patience = 250 * time.Millisecond

// progress shows a dialog, with Cancel, for each piece of work that turns out to take a while.
type progress struct{ waits []*wait }

// wait is one piece of work that the user is waiting for.
type wait struct {
	title  string
	cancel func()
	// writing is set for work that goes on when the user leaves the screen.
	writing bool

	over   bool
	due    time.Time
	dialog *kit.Dialog
}

func (p *progress) begin(title string, cancel func()) *wait {
	w := &wait{title: title, cancel: cancel}
	p.waits = append(p.waits, w)
	return w
}

func (p *progress) active() bool {
	return slices.ContainsFunc(p.waits, func(w *wait) bool { return !w.over })
}

// abandon stops waiting for everything but the writing of files.
func (p *progress) abandon() {
	for _, w := range p.waits {
		if !w.writing {
			w.end()
		}
	}
}

func (p *progress) update(gtx kit.Context, env *activity.Env) {
	p.waits = slices.DeleteFunc(p.waits, func(w *wait) bool { return w.over })
	for _, w := range p.waits {
		if w.due.IsZero() {
			w.due = gtx.Now.Add(patience)
		}
		if gtx.Now.Before(w.due) {
			gtx.Execute(op.InvalidateCmd{At: w.due})
		} else if !w.dialog.Open() {
			w.dialog = env.Show(&kit.Dialog{
				Title:     w.title,
				Body:      env.Theme.BusyBar,
				OnDismiss: w.giveUp,
				Actions:   []kit.Action{{Label: "Cancel", Run: w.giveUp}},
			})
		}
	}
}

// end closes any dialog, and reports whether the user was still waiting for the work.
func (w *wait) end() (wanted bool) {
	wanted, w.over = !w.over, true
	w.dialog.Close()
	return wanted
}

func (w *wait) giveUp() {
	w.end()
	w.cancel()
}
