package generate

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebox/crozzle"
)

// ErrNoMove is the error of Hint when it finds no word that can usefully be added.
var ErrNoMove = errors.New("no word was found that can be added")

// hintTime is short enough that a hint, with the indexing of the list, takes under a fifth of a second.
const hintTime = 120 * time.Millisecond

// Hint returns the best next word for the puzzle's placements, in about a
// tenth of a second. It looks ahead: the word is the one that gains most at
// once among those of the best finished grid that a short search finds.
// In a large grid it takes longer if need be, until it has found room or looked everywhere.
//
// The grid may be invalid. Letters that touch are completed first, and other
// faults are left as they are. The word may itself leave letters that touch,
// if further words complete them.
func Hint(ctx context.Context, puzzle crozzle.Puzzle) (crozzle.Placement, error) {
	return hint(ctx, puzzle, newBudget(hintTime, 0), Options{})
}

func hint(ctx context.Context, puzzle crozzle.Puzzle, b *budget, opts Options) (crozzle.Placement, error) {
	if !crozzle.SizeAllowed(puzzle.Rows, puzzle.Columns) {
		return crozzle.Placement{}, ErrNoMove
	}
	p := newProblem(puzzle)
	letters := crozzle.NewGrid(puzzle.Rows, puzzle.Columns, puzzle.Placements)
	grid, _ := p.placePinned(&letters, puzzle.Placements)
	given := grid.appendPieces(nil)

	search := newStrategy(grid, b)
	for b.renew(1); ; b.renew(2) {
		<-startWorkers(ctx, search, b, opts)
		if err := ctx.Err(); err != nil {
			return crozzle.Placement{}, err
		}
		plan, _ := search.best(func(standing) bool { return true })
		if slices.ContainsFunc(plan, func(pc piece) bool { return !pc.pinned }) || !hasUnseenRoom(search) {
			grid.set(given)
			if next, ok := grid.firstOf(plan); ok {
				return p.placement(next), nil
			}
			return crozzle.Placement{}, ErrNoMove
		}
	}
}

// hasUnseenRoom reports whether a search that has stopped has yet to look at part of its grid.
func hasUnseenRoom(search strategy) bool {
	large, ok := search.(*patchwork)
	return ok && len(large.frontier) > 0
}

// firstOf returns the word of a plan that it is best to add now. A word that
// joins on or leaves no loose letters comes before one that scores more.
func (l *layout) firstOf(plan []piece) (first piece, ok bool) {
	var best standing
	for _, pc := range plan {
		if pc.pinned {
			continue
		}
		id := l.add(pc)
		after := standing{
			flaws: l.flaws + l.rules.GroupFlaws(l.groups+oneIf(l.slots[id].crossings == 0)),
			score: l.score,
		}
		addsLetters := l.slots[id].crossings < len(l.words[pc.word].Letters)
		l.remove(id)
		if addsLetters && (!ok || after.beats(best)) {
			first, best, ok = pc, after, true
		}
	}
	return first, ok
}
