package edit

import (
	"context"
	"slices"

	"puzzlebox/crozzle"
)

// Step is the kind of move that Advice suggests.
type Step uint8

// The steps.
const (
	StepBegin    Step = iota // place a first word
	StepAdd                  // place the first of the fits, which leaves nothing to finish
	StepMend                 // place the first of the fits, which leads back to a valid grid
	StepTakeBack             // undo, as the letters that spell no word can't be finished
	StepMakeRoom             // shift the whole grid, after which a word fits
	StepRework               // nothing more fits, unless words are moved or taken out
	StepDone                 // every word is in the grid
)

// Advice is what a player can do next. It ranks words only by what they gain at once, which a player could find by
// trying each. So unlike the generator's hint, it does not count as help in a contest.
type Advice struct {
	Step  Step
	Fits  []Fit        // as bestFits returns them
	Shift crozzle.Cell // for StepMakeRoom: along one axis, as far as the grid goes

	ranks map[string]int // by word: its index in Fits
}

// Best returns the best fit of a word, if it has any. Nil advice knows of none.
func (a *Advice) Best(word string) (Fit, bool) {
	if a == nil {
		return Fit{}, false
	}
	if rank, fits := a.ranks[word]; fits {
		return a.Fits[rank], true
	}
	return Fit{}, false
}

// rank orders the list by fit: words that fit, then those that don't, then those in the grid.
// A word that has just been placed goes last at once, though the advice still has a fit for it.
func (a *Advice) rank(entry Entry) int {
	if rank, fits := a.ranks[entry.Word]; fits && entry.Uses == 0 {
		return rank
	}
	return len(a.Fits) + entry.Uses
}

// Advise tries every word in every place, so it suits small crozzles. If ctx
// ends, its result means nothing.
func (e *Editor) Advise(ctx context.Context) *Advice {
	advice := &Advice{Fits: e.bestFits(ctx), ranks: map[string]int{}}
	for rank, fit := range advice.Fits {
		advice.ranks[fit.Word] = rank
	}
	unlisted := func(p crozzle.Problem) bool { return p.Code == crozzle.CodeNotInList }
	unfinished := slices.ContainsFunc(e.result.Problems, unlisted)
	switch {
	case len(e.result.Puzzle.Placements) == 0:
		advice.Step = StepBegin
	case unfinished && len(advice.Fits) > 0 && advice.Fits[0].Repairs:
		advice.Step = StepMend
	case unfinished:
		advice.Step = StepTakeBack
	case adds(advice.Fits):
		advice.Step = StepAdd
	case !slices.ContainsFunc(e.result.Puzzle.Words.All(), func(word string) bool { return e.usesLeft(word) > 0 }):
		advice.Step = StepDone
	default:
		advice.Step, advice.Shift = e.makeRoom(ctx)
	}
	return advice
}

// adds reports whether the first of some fits gains points and leaves nothing to finish.
func adds(fits []Fit) bool { return len(fits) > 0 && fits[0].Unfinished == 0 && fits[0].Gain > 0 }

// makeRoom looks for the side to which the grid can go for the highest gain.
func (e *Editor) makeRoom(ctx context.Context) (step Step, shift crozzle.Cell) {
	rows, columns := e.result.Grid.Rows, e.result.Grid.Columns
	step, best := StepRework, 0
	for _, far := range []crozzle.Cell{{Row: -rows}, {Row: rows}, {Column: -columns}, {Column: columns}} {
		by, trial := limitShift(far, e.State().extent(), rows, columns), *e
		if err := trial.Do(ShiftAll(by)); err != nil {
			continue
		}
		if fits := trial.bestFits(ctx); adds(fits) && fits[0].Gain > best {
			step, shift, best = StepMakeRoom, by, fits[0].Gain
		}
	}
	return step, shift
}
