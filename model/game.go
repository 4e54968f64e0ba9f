package model

import (
	"encoding/json"
	"errors"
	"time"
)

// ErrWon refuses a move in a game that is over.
var ErrWon = errors.New("the game is already won")

// Game is a board game in play: its history, clock, par and hints. Make one
// with [NewGame], or unmarshal one. Like a [History], a copy is a cheap
// snapshot that another goroutine may marshal while play goes on.
type Game[B Board[B, M], M Move] struct {
	history History[B, M]
	steps   int
	elapsed time.Duration
	helped  bool
	par     *Plan[B, M] // the best plan from the first board
	detour  *Plan[B, M] // the plan from where the player left that one
}

// Par is the length of the best solution known for a game's first board.
type Par struct {
	Steps   int
	Optimal bool // proven to be the fewest
}

// NewGame starts a game on a board.
func NewGame[B Board[B, M], M Move](first B) Game[B, M] {
	return Game[B, M]{history: NewHistory(first)}
}

// NewGameWithPar starts a game on a board that was made by playing a shortest solution backwards.
func NewGameWithPar[B Board[B, M], M Move](first B, shortest []M) Game[B, M] {
	game := NewGame(first)
	if plan, err := NewPlan(first, Solution[M]{Moves: shortest, Optimal: true}); err == nil {
		game.Adopt(plan)
	}
	return game
}

// First returns the board as it was dealt.
func (g Game[B, M]) First() B { return g.history.First() }

// Board returns the current position.
func (g Game[B, M]) Board() B { return g.history.Current() }

// ID returns the game ID of the board as it was dealt.
func (g Game[B, M]) ID() string { return g.First().ID() }

// Won reports whether the current position is solved.
func (g Game[B, M]) Won() bool { return g.Board().Solved() }

// Moves returns the number of moves made and not undone.
func (g Game[B, M]) Moves() int { return g.history.Cursor() }

// Steps returns what those moves count for against par.
func (g Game[B, M]) Steps() int { return g.steps }

// Elapsed returns the time played.
func (g Game[B, M]) Elapsed() time.Duration { return g.elapsed }

// Helped reports whether a hint was ever taken in this game.
func (g Game[B, M]) Helped() bool { return g.helped }

// UnderWay reports whether there is progress that a new deal would lose.
func (g Game[B, M]) UnderWay() bool {
	return !g.Won() && (g.CanUndo() || g.CanRedo())
}

// CanUndo reports whether Undo would do anything.
func (g Game[B, M]) CanUndo() bool {
	final := g.Won() && g.Board().WinIsFinal()
	return g.history.CanUndo() && !final
}

// CanRedo reports whether Redo would do anything.
func (g Game[B, M]) CanRedo() bool { return g.history.CanRedo() }

// Tick adds to the time played, unless the game is won.
func (g *Game[B, M]) Tick(d time.Duration) {
	if d > 0 && !g.Won() {
		g.elapsed += d
	}
}

// Do makes a move, or says why it is not allowed.
func (g *Game[B, M]) Do(move M) error {
	if g.Won() {
		return ErrWon
	}
	if err := g.history.Do(move); err != nil {
		return err
	}
	g.steps += move.Steps()
	return nil
}

// Undo takes back the last move and returns it, if that is allowed.
func (g *Game[B, M]) Undo() (move M, ok bool) {
	if g.CanUndo() {
		move, ok = g.history.Undo()
		g.steps -= move.Steps()
	}
	return move, ok
}

// Redo makes the last undone move again and returns it, if there is one.
func (g *Game[B, M]) Redo() (move M, ok bool) {
	move, ok = g.history.Redo()
	if ok {
		g.steps += move.Steps()
	}
	return move, ok
}

// Restart goes back to the first board, even after a win. The moves can be
// redone, so the clock runs on and any help still counts.
func (g *Game[B, M]) Restart() {
	g.history.Restart()
	g.steps = 0
}

// Par returns par, once a plan for the first board has been adopted.
func (g Game[B, M]) Par() (par Par, ok bool) {
	a, ok := g.par.adviceFor(g.First())
	return Par{Steps: a.steps, Optimal: ok && g.par.solution.Optimal}, ok
}

// WonAtPar reports whether the game was won without help, in no more steps than par.
func (g Game[B, M]) WonAtPar() bool {
	par, known := g.Par()
	return g.Won() && !g.helped && known && g.steps <= par.Steps
}

// Adopt keeps a plan from [Search] if it improves on par, or on the way from
// the current position. Any other plan is ignored, so it is safe to adopt one
// that arrives late. Adopting is not help: only [Game.Hint] is.
func (g *Game[B, M]) Adopt(plan *Plan[B, M]) {
	if offered, ok := plan.adviceFor(g.Board()); ok {
		if known, ok := g.advice(); !ok || offered.steps < known.steps {
			g.detour = plan
		}
	}
	if offered, ok := plan.adviceFor(g.First()); ok {
		if par, ok := g.Par(); !ok || offered.steps < par.Steps || plan.solution.Optimal {
			g.keepCurrentPlan()
			g.par = plan
		}
	}
}

// keepCurrentPlan makes par's plan the detour if hints now come from it. Par's plan is about to be replaced, and the
// new one may not pass through the current position.
func (g *Game[B, M]) keepCurrentPlan() {
	known, _ := g.advice()
	if a, ok := g.par.adviceFor(g.Board()); ok && a.steps == known.steps {
		g.detour = g.par
	}
}

// Hint returns the next move towards a win and marks the game as helped. Each
// hint that is followed leaves fewer steps, so hints never lead in a circle;
// to solve a game, follow them until it is won.
//
// It returns false if the game is won, or if no adopted plan passes through
// the position: then [Search] from [Game.Board], adopt the plan and ask again.
func (g *Game[B, M]) Hint() (move M, ok bool) {
	a, ok := g.advice()
	if !ok || g.Won() {
		return move, false
	}
	g.helped = true
	return a.move, true
}

// StepsLeft returns the steps that following hints would take, or 0 if no adopted plan passes through the position.
func (g Game[B, M]) StepsLeft() int {
	a, _ := g.advice()
	return a.steps
}

// advice returns the shorter of the two plans' ways on from the current position.
func (g Game[B, M]) advice() (advice[M], bool) {
	par, onPar := g.par.adviceFor(g.Board())
	if detour, ok := g.detour.adviceFor(g.Board()); ok && (!onPar || detour.steps < par.steps) {
		return detour, true
	}
	return par, onPar
}

// Result returns the game's result for the [Records]. There is none unless the
// game was won without help.
func (g Game[B, M]) Result() (result Result, ok bool) {
	if !g.Won() || g.helped {
		return Result{}, false
	}
	return Result{Moves: g.steps, Elapsed: g.elapsed}, true
}

type savedGame[B Board[B, M], M Move] struct {
	History *History[B, M] `json:"history"`
	Elapsed time.Duration  `json:"elapsed"`
	Helped  bool           `json:"helped"`
	Par     *Plan[B, M]    `json:"par,omitempty"`
	Detour  *Plan[B, M]    `json:"detour,omitempty"`
}

// MarshalJSON writes the whole game. Its plans are included, so that par and
// hints stay the same when it is resumed.
func (g Game[B, M]) MarshalJSON() ([]byte, error) {
	saved := savedGame[B, M]{History: &g.history, Elapsed: g.elapsed, Helped: g.helped, Par: g.par}
	if g.detour != g.par {
		saved.Detour = g.detour
	}
	return json.Marshal(saved)
}

// UnmarshalJSON replays a saved game and its plans. On an error it leaves g as it was.
func (g *Game[B, M]) UnmarshalJSON(data []byte) error {
	var saved savedGame[B, M]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	switch {
	case saved.History == nil:
		return errors.New("the saved game has no history")
	case saved.Elapsed < 0:
		return errors.New("the saved game's time is negative")
	}
	*g = Game[B, M]{
		history: *saved.History,
		steps:   countSteps(saved.History.Moves()),
		elapsed: saved.Elapsed,
		helped:  saved.Helped,
		par:     saved.Par,
		detour:  saved.Detour,
	}
	return nil
}
