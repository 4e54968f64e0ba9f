package corners

import (
	"context"

	"puzzlebox/model"
)

// The range of beam widths. The widest takes about 20 MB.
const (
	narrowest = 8
	widest    = 8192
)

// Solve returns the fewest moves it finds, in about the time given, that make
// the board one colour. For a new deal, it proves them the fewest within
// milliseconds. It fails only if ctx ends first.
func (b Board) Solve(ctx context.Context, budget model.Budget) (model.Solution[Move], error) {
	s := solver{grid: b.grid, goals: b.goals()}
	s.best = s.goals[0].sweep(b.grid)
	if red := s.goals[1].sweep(b.grid); len(red) < len(s.best) {
		s.best = red
	}

	whole, cancel := context.WithTimeout(ctx, budget.Time)
	defer cancel()
	half, cancel := context.WithTimeout(ctx, budget.Time/2)
	defer cancel()
	s.improve(whole, narrowest)
	s.prove(half)
	for width := 4 * narrowest; width <= widest; width *= 4 {
		s.improve(whole, width)
	}
	s.prove(whole)
	if err := ctx.Err(); err != nil {
		return model.Solution[Move]{}, err
	}

	moves := make([]Move, len(s.best))
	for i, r := range s.best {
		moves[i] = r.move()
	}
	return model.Solution[Move]{Moves: moves, Optimal: s.proven()}, nil
}

// solver narrows the range of a board's fewest moves from both ends.
type solver struct {
	grid  Grid
	goals [2]lattice
	best  []rectangle
	least int // no solution is shorter
}

func (s *solver) proven() bool { return len(s.best) <= s.least }

func (s *solver) improve(ctx context.Context, width int) {
	if s.proven() {
		return
	}
	if found, ok := (&beam{grid: s.grid, width: width}).clear(ctx, s.goals, len(s.best)); ok {
		s.best = found
	}
}

// prove rules out one length after another, until it finds a solution or
// reaches the best one known.
func (s *solver) prove(ctx context.Context) {
	for !s.proven() {
		for _, goal := range s.goals {
			if found, ok := s.clear(ctx, &goal, s.least); ok {
				s.best = found
				return
			}
		}
		if ctx.Err() != nil {
			return
		}
		s.least++
	}
}

// clear returns at most the given number of moves that clear l, if there are
// such. A failure proves nothing once ctx has ended.
func (s *solver) clear(ctx context.Context, l *lattice, moves int) (solution []rectangle, ok bool) {
	marks := l.marks()
	if marks == 0 {
		return nil, true
	}
	if l.lowerBound() > moves || ctx.Err() != nil {
		return nil, false
	}
	leastGain := marks - 4*(moves-1)
	for r := range l.throughFirstMark(s.grid) {
		if l.gain(r) < leastGain {
			continue
		}
		l.flip(r)
		solution, ok = s.clear(ctx, l, moves-1)
		l.flip(r)
		if ok {
			return append(solution, r), true
		}
	}
	return nil, false
}
