package worksheet

import (
	"context"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

// ErrCannotKeep is the error for a list that has changed too much for its grid to be mended.
var ErrCannotKeep = errors.New("the grid cannot be kept with these answers")

// mendingSteps is ample to place a few words.
const mendingSteps = 2000

// Mend fits a grid to a list that has changed. Words that remain keep their places, and new
// ones are added where they can be, if need be a little way outside. A word that the grid
// was already without stays out.
func Mend(ctx context.Context, old crozzle.Puzzle, list []entries.Entry) (crozzle.Puzzle, error) {
	const padding = 3
	whole := entries.Words(list)
	wanted := slices.DeleteFunc(slices.Clone(list), func(e entries.Entry) bool {
		return old.Words.Contains(e.Word) &&
			!slices.ContainsFunc(old.Placements, func(w crozzle.Placement) bool { return w.Word == e.Word })
	})
	p := crozzle.Puzzle{Rows: old.Rows, Columns: old.Columns, Config: entries.Rules(list), Words: entries.Words(wanted)}
	remaining := slices.DeleteFunc(
		slices.Clone(old.Placements),
		func(w crozzle.Placement) bool { return !whole.Contains(w.Word) },
	)
	var mended crozzle.Puzzle
	// A word that has gone may have been all that joined the others, so their largest group is tried too.
	starts := [][]crozzle.Placement{remaining, largestGroup(p, withoutStrays(p, remaining))}
	for _, start := range slices.CompactFunc(starts, slices.Equal) {
		p.Placements = start
		padded := moved(p, padding, padding)
		padded.Rows, padded.Columns = p.Rows+2*padding, p.Columns+2*padding
		for _, attempt := range []crozzle.Puzzle{p, padded} {
			if len(remaining) == 0 || len(mended.Placements) == len(wanted) {
				break
			}
			if better := extended(ctx, attempt); len(better.Placements) > len(mended.Placements) {
				mended = better
			}
		}
	}
	if len(mended.Placements) == 0 {
		return p, ErrCannotKeep
	}
	if mended.Rows > old.Rows {
		mended = cropped(mended)
	}
	mended.Words = whole
	return mended, ctx.Err()
}

// extended adds as many of the puzzle's other words as fit. It has no words if those there cannot be made a valid grid.
func extended(ctx context.Context, p crozzle.Puzzle) crozzle.Puzzle {
	if len(p.Placements) < p.Words.Len() || !crozzle.Check(p).Valid() {
		best, _ := generate.Run(
			ctx,
			p,
			generate.Options{Aim: generate.MostWords, Keep: p.Placements, Steps: mendingSteps, Threads: 1},
		)
		p.Placements = best.Placements
	}
	return p
}

// withoutStrays takes out a word wherever letters touch and no longer spell one.
func withoutStrays(p crozzle.Puzzle, words []crozzle.Placement) []crozzle.Placement {
	for {
		runs := crozzle.NewGrid(p.Rows, p.Columns, words).Runs
		i := slices.IndexFunc(runs, func(run crozzle.Run) bool { return !p.Words.Contains(run.Word) })
		if i < 0 {
			return words
		}
		last := runs[i].Start().Step(runs[i].Direction, runs[i].Len()-1)
		words = slices.DeleteFunc(slices.Clone(words), func(w crozzle.Placement) bool { return w.Covers(last) })
	}
}

func largestGroup(p crozzle.Puzzle, words []crozzle.Placement) []crozzle.Placement {
	grid := crozzle.NewGrid(p.Rows, p.Columns, words)
	if grid.Groups < 2 {
		return words
	}
	sizes := make([]int, grid.Groups)
	for _, run := range grid.Runs {
		sizes[run.Group]++
	}
	largest := slices.Index(sizes, slices.Max(sizes))
	return slices.DeleteFunc(
		slices.Clone(words),
		func(w crozzle.Placement) bool { return grid.Group(w.Start()) != largest },
	)
}

func moved(p crozzle.Puzzle, down, right int) crozzle.Puzzle {
	p.Placements = slices.Clone(p.Placements)
	for i := range p.Placements {
		p.Placements[i].Row += down
		p.Placements[i].Column += right
	}
	return p
}

// cropped returns a puzzle without its empty margins.
func cropped(p crozzle.Puzzle) crozzle.Puzzle {
	first, end := crozzle.Bounds(p.Placements)
	p.Rows, p.Columns = end.Row-first.Row, end.Column-first.Column
	return moved(p, -first.Row, -first.Column)
}

// Rearrange returns the old grid, mended, if that has every entry that it can and is still compact. Otherwise it
// arranges them afresh.
func Rearrange(
	ctx context.Context,
	old crozzle.Puzzle,
	list []entries.Entry,
	settings Settings,
	search generate.Options,
) (crozzle.Puzzle, error) {
	const loosest, leeway = 1.8, 1.1
	added := 0
	for _, e := range list {
		if !old.Words.Contains(e.Word) {
			added++
		}
	}
	if 3*added <= len(list) {
		mended, err := Mend(ctx, old, list)
		whole := len(list)-len(mended.Placements) <= old.Words.Len()-len(old.Placements)
		respelt := len(list) == old.Words.Len() && added == 1
		if err == nil && whole && (respelt || looseness(mended) <= max(loosest, leeway*looseness(old))) {
			return mended, nil
		}
	}
	return Arrange(ctx, list, settings, 0, 0, search)
}

// looseness returns the squares of a grid for each letter of its words.
func looseness(p crozzle.Puzzle) float64 {
	letters := 0
	for _, w := range p.Placements {
		letters += w.Len()
	}
	p = cropped(p)
	return float64(p.Rows*p.Columns) / float64(letters)
}
