package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// The time that [Search] should be given for each purpose.
const (
	// HintTime leaves room for a hint to be on the screen within 200 ms.
	HintTime = 120 * time.Millisecond
	// ParTime is for par, which is worked out while the player looks at the board.
	ParTime = 2 * time.Second
)

// Budget is what a search may spend.
type Budget struct {
	Time time.Duration
	// Threads is the most threads to use, or 0 for as many as would help.
	Threads int
}

// Move is a move in a board game.
type Move interface {
	// Steps is what the move counts for against par: at least 1.
	Steps() int
}

// splitter is a move of several steps that can also be made a part at a time.
type splitter[M any] interface {
	Split(steps int) (first, rest M)
}

// Board is an immutable position B in a board game with moves of type M.
type Board[B any, M Move] interface {
	comparable
	State[B, M]
	// Solved reports whether the position is a win.
	Solved() bool
	// WinIsFinal reports whether the rules forbid undoing a win.
	WinIsFinal() bool
	// ID returns the position's game ID.
	ID() string
	// Solve returns the shortest solution it finds within about the budget,
	// and always finds one. It fails only if ctx ends first.
	Solve(ctx context.Context, budget Budget) (Solution[M], error)
}

// Solution is a way to win from some position.
type Solution[M Move] struct {
	Moves []M `json:"moves"`
	// Optimal is set when it is proven that no solution has fewer steps.
	Optimal bool `json:"optimal"`
}

// Steps returns the length of the solution in steps.
func (s Solution[M]) Steps() int { return countSteps(s.Moves) }

func countSteps[M Move](moves []M) int {
	steps := 0
	for _, move := range moves {
		steps += move.Steps()
	}
	return steps
}

// Plan is a solution that has been replayed to a win, and knows the way on
// from each position that it passes through. It is immutable.
type Plan[B Board[B, M], M Move] struct {
	from     B
	solution Solution[M]
	advice   map[B]advice[M]
}

// advice is what to do in one position, and how many steps then remain in all.
type advice[M Move] struct {
	move  M
	steps int
}

// Search makes a plan for a board, for [Game.Adopt]. It blocks for about the
// budget's time, or less, and fails promptly if ctx ends.
func Search[B Board[B, M], M Move](ctx context.Context, from B, budget Budget) (*Plan[B, M], error) {
	solution, err := from.Solve(ctx, budget)
	if err != nil {
		return nil, err
	}
	return NewPlan(from, solution)
}

// NewPlan replays a solution, and fails unless it is legal and wins.
func NewPlan[B Board[B, M], M Move](from B, solution Solution[M]) (*Plan[B, M], error) {
	plan := &Plan[B, M]{from: from, solution: solution, advice: make(map[B]advice[M])}
	board, steps := from, solution.Steps()
	for i, move := range solution.Moves {
		plan.advise(board, move, steps)
		steps -= move.Steps()
		var err error
		board, err = board.Apply(move)
		if err != nil {
			return nil, fmt.Errorf("move %d of the solution: %w", i+1, err)
		}
	}
	if !board.Solved() {
		return nil, errors.New("the solution does not solve the board")
	}
	return plan, nil
}

// advise records a move, and what remains of it for a player who makes only a
// part. A position that comes twice keeps its later advice, so no hint leads round a loop.
func (p *Plan[B, M]) advise(board B, move M, steps int) {
	p.advice[board] = advice[M]{move: move, steps: steps}
	if whole, ok := Move(move).(splitter[M]); ok && move.Steps() > 1 {
		first, rest := whole.Split(1)
		if partWay, err := board.Apply(first); err == nil {
			p.advise(partWay, rest, steps-1)
		}
	}
}

// adviceFor looks a position up. A nil plan has no advice.
func (p *Plan[B, M]) adviceFor(board B) (a advice[M], ok bool) {
	if p != nil {
		a, ok = p.advice[board]
	}
	return a, ok
}

type savedPlan[B any, M Move] struct {
	From B `json:"from"`
	Solution[M]
}

// MarshalJSON writes the plan's board and solution.
func (p *Plan[B, M]) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedPlan[B, M]{From: p.from, Solution: p.solution})
}

// UnmarshalJSON replays a saved plan.
func (p *Plan[B, M]) UnmarshalJSON(data []byte) error {
	var saved savedPlan[B, M]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	plan, err := NewPlan(saved.From, saved.Solution)
	if err != nil {
		return err
	}
	*p = *plan
	return nil
}
