package board

import (
	"context"
	"time"

	"gioui.org/op"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	parDelay = 20 * time.Millisecond
	// solveTime is how long Solve may think before its first move.
	solveTime = time.Second
	// longestShow is the most time that Solve takes to play. At the usual pace, a 10×10 board would take minutes.
	longestShow = 30 * time.Second
	// proofTime lets a slow or busy machine prove a par that it has only found.
	proofTime = 30 * time.Second
)

// HintInk marks what to press for a hint, in every board game.
var HintInk = kit.RGB(0xFFD23F)

// solver runs the searches for par, Hint and Solve on a session's game.
type solver[B model.Board[B, M], M model.Move] struct {
	env       *activity.Env
	game      *model.Game[B, M]
	save      func()
	provable  func(first B) bool
	usualPace time.Duration

	parSearch, hintSearch activity.Job[*model.Plan[B, M]]
	// parDue is when the search for par starts. It is put off for a moment, so that it does not compete with the
	// board's first frames. It is zero once the search has started.
	parDue time.Time

	hint    *M
	solving bool
	// pace is the time between Solve's moves, and due when it makes the hinted one.
	pace time.Duration
	due  time.Time
}

func (s *solver[B, M]) begin() { s.parDue = s.env.Now().Add(parDelay) }

func (s *solver[B, M]) end() {
	s.stop()
	s.parSearch.Cancel()
	s.parDue = time.Time{}
}

func (s *solver[B, M]) stop() {
	s.hintSearch.Cancel()
	s.solving, s.hint, s.pace = false, nil, 0
}

func (s *solver[B, M]) thinking() bool { return s.solving && s.hint == nil }

// update reports whether Solve has moved. It waits while a menu or a dialog covers the board.
func (s *solver[B, M]) update(gtx kit.Context) (moved bool) {
	switch wait := s.parDue.Sub(s.env.Now()); {
	case s.parDue.IsZero() || !gtx.Enabled():
	case wait > 0:
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(wait)})
	default:
		s.parDue = time.Time{}
		s.findPar()
	}
	if !s.solving || s.hint == nil || !gtx.Enabled() {
		s.due = time.Time{}
		return false
	}
	if s.pace == 0 {
		s.pace = min(s.usualPace, longestShow/time.Duration(max(1, s.game.StepsLeft())))
	}
	if s.due.IsZero() {
		s.due = gtx.Now.Add(s.pace)
	}
	if gtx.Now.Before(s.due) {
		gtx.Execute(op.InvalidateCmd{At: s.due})
		return false
	}
	s.due = gtx.Now.Add(s.pace)
	s.playHint()
	kit.Redraw(gtx)
	return true
}

func (s *solver[B, M]) playHint() {
	_ = s.game.Do(*s.hint) // a plan holds only moves that have been replayed
	s.hint = nil
	if s.game.Won() {
		s.stop()
	} else {
		s.advise(solveTime)
	}
}

func (s *solver[B, M]) showHint() { s.advise(model.HintTime) }

func (s *solver[B, M]) solve() {
	s.stop()
	s.solving = true
	s.advise(solveTime)
}

// advise sets the hint, after a search if no plan passes through the position.
func (s *solver[B, M]) advise(limit time.Duration) {
	move, ok := s.game.Hint()
	if !ok {
		s.search(&s.hintSearch, s.game.Board(), limit, func() { s.advise(limit) })
		return
	}
	s.hint = &move
	s.save()
}

func (s *solver[B, M]) findPar() {
	first := s.game.First()
	switch par, known := s.game.Par(); {
	case !known:
		s.search(&s.parSearch, first, model.ParTime, func() {
			s.save()
			s.findPar()
		})
	case !par.Optimal && s.provable != nil && s.provable(first):
		s.search(&s.parSearch, first, proofTime, s.save)
	}
}

func (s *solver[B, M]) search(job *activity.Job[*model.Plan[B, M]], from B, limit time.Duration, then func()) {
	// A limit shorter than a tick of the clock must be spent at once, so it is rounded down to none.
	budget := model.Budget{Time: s.env.SearchTime(limit).Truncate(time.Millisecond), Threads: s.env.Threads}
	job.Start(s.env, func(ctx context.Context, _ func(*model.Plan[B, M])) (*model.Plan[B, M], error) {
		return model.Search(ctx, from, budget)
	}, func(plan *model.Plan[B, M], err error) {
		if err != nil {
			s.stop()
			s.env.Alert("No solution was found", prose.Sentence(err))
			return
		}
		s.game.Adopt(plan)
		then()
	})
}
