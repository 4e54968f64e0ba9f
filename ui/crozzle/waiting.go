package crozzle

import (
	"context"
	"time"

	"gioui.org/op"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// waiting shows a dialog, with Cancel, for work that turns out to take a while.
// The zero value waits for nothing.
type waiting struct {
	title  string
	cancel func()
	due    time.Time
	dialog *kit.Dialog
}

// patience is how long work may take before it is worth a dialog.
const patience = 250 * time.Millisecond

func (w *waiting) begin(title string, cancel func()) {
	w.end()
	w.title, w.cancel = title, cancel
}

func (w *waiting) end() {
	w.dialog.Close()
	*w = waiting{}
}

func (w *waiting) active() bool { return w.cancel != nil }

func (w *waiting) update(gtx kit.Context, env *activity.Env) {
	if !w.active() || w.dialog != nil {
		return
	}
	if w.due.IsZero() {
		w.due = gtx.Now.Add(patience)
	}
	if gtx.Now.Before(w.due) {
		gtx.Execute(op.InvalidateCmd{At: w.due})
		return
	}
	cancel := w.cancel
	giveUp := func() { w.end(); cancel() }
	w.dialog = env.Show(&kit.Dialog{
		Title: w.title, Body: env.Theme.BusyBar, OnDismiss: giveUp, Actions: []kit.Action{{Label: "Cancel", Run: giveUp}},
	})
}

// compute does work at once if it is quick, and else as a job.
func compute[T any](env *activity.Env, job *activity.Job[T], quick bool, work func() (T, error), done func(T, error)) {
	if quick {
		done(work())
		return
	}
	job.Start(env, func(context.Context, func(T)) (T, error) { return work() }, done)
}
