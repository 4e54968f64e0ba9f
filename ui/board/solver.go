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
	// solveTime is how long Solve may think before its first move.
	solveTime = time.Second
	// longestShow hurries a long solution: at the usual pace, one of 10×10 would take minutes.
	longestShow = 30 * time.Second
	// proofTime lets a slow or busy machine prove a par that it has only found.
	proofTime = 30 * time.Second
)

// HintInk marks what to press for a hint, in every board game.
var HintInk = kit.RGB(0xFFD23F)

// Hint returns the move to point out: one that was asked for, or the next that Solve will make.
func (s *Session[B, M, S]) Hint() (move M, ok bool) {
	if s.hint == nil {
		return move, false
	}
	return *s.hint, true
}

// Solving reports whether Solve is playing, or thinking.
func (s *Session[B, M, S]) Solving() bool { return s.solving }

// Thinking reports whether Solve is still looking for a solution.
func (s *Session[B, M, S]) Thinking() bool { return s.solving && s.hint == nil }

// Stop ends Solve, and takes away any hint.
func (s *Session[B, M, S]) Stop() {
	s.hintSearch.Cancel()
	s.solving, s.hint, s.pace = false, nil, 0
}

// Update lets Solve move. It waits while a menu or a dialog covers the board.
func (s *Session[B, M, S]) Update(gtx kit.Context) {
	if !s.solving || s.hint == nil || !gtx.Enabled() {
		s.due = time.Time{}
		return
	}
	if s.pace == 0 {
		s.pace = min(s.config.Pace, longestShow/time.Duration(max(1, s.current.Game.StepsLeft())))
	}
	if s.due.IsZero() {
		s.due = gtx.Now.Add(s.pace)
	}
	if !gtx.Now.Before(s.due) {
		s.due = gtx.Now.Add(s.pace)
		_ = s.current.Game.Do(*s.hint) // a plan holds only moves that have been replayed
		if s.moved(); s.solving {
			s.advise(solveTime)
		}
		kit.Redraw(gtx)
	}
	gtx.Execute(op.InvalidateCmd{At: s.due})
}

func (s *Session[B, M, S]) solve() {
	s.Stop()
	s.solving = true
	s.advise(solveTime)
}

// advise sets the hint, after a search if no plan passes through the position.
func (s *Session[B, M, S]) advise(limit time.Duration) {
	if move, ok := s.current.Game.Hint(); ok {
		s.hint = &move
		s.save()
		return
	}
	s.search(&s.hintSearch, s.current.Game.Board(), limit, func() { s.advise(limit) })
}

func (s *Session[B, M, S]) findPar() {
	first := s.current.Game.First()
	switch par, known := s.current.Game.Par(); {
	case !known:
		s.search(&s.parSearch, first, model.ParTime, func() {
			s.save()
			s.findPar()
		})
	case !par.Optimal && s.config.Provable != nil && s.config.Provable(first):
		s.search(&s.parSearch, first, proofTime, s.save)
	}
}

func (s *Session[B, M, S]) search(job *activity.Job[*model.Plan[B, M]], from B, limit time.Duration, then func()) {
	job.Start(s.env, func(ctx context.Context, _ func(*model.Plan[B, M])) (*model.Plan[B, M], error) {
		return model.Search(ctx, from, limit)
	}, func(plan *model.Plan[B, M], err error) {
		if err != nil {
			s.Stop()
			s.env.Alert("No solution was found", prose.Sentence(err))
			return
		}
		s.current.Game.Adopt(plan)
		then()
	})
}
