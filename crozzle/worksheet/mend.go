package worksheet

import (
	"context"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

// Rearrange fits a grid to a list that has changed. The words that remain keep their places if the new ones can be
// added and the grid stays compact. Otherwise all are arranged afresh. The old puzzle's Words are its earlier list.
func Rearrange(
	ctx context.Context, old crozzle.Puzzle, list []entries.Entry, settings Settings, search generate.Options,
) (crozzle.Puzzle, error) {
	const loosest, leeway = 1.8, 1.1
	added := 0
	for _, e := range list {
		if !old.Words.Contains(e.Word) {
			added++
		}
	}
	respelt := len(list) == old.Words.Len() && added == 1
	if respelt || 3*added <= len(list) {
		mended := mend(ctx, old, list)
		if complete(mended) && (respelt || looseness(mended) <= max(loosest, leeway*looseness(old))) {
			return mended, ctx.Err()
		}
	}
	return Arrange(ctx, list, settings, 0, 0, search)
}

// mend keeps the old grid's words where they are, and adds as many of the list's others as it can, if need be a
// little way outside.
func mend(ctx context.Context, old crozzle.Puzzle, list []entries.Entry) (best crozzle.Puzzle) {
	const padding = 3
	p := crozzle.Puzzle{Rows: old.Rows, Columns: old.Columns, Config: entries.Rules(list), Words: entries.Words(list)}
	gone := func(w crozzle.Placement) bool { return !p.Words.Contains(w.Word) }
	remaining := slices.DeleteFunc(slices.Clone(old.Placements), gone)
	if len(remaining) == 0 {
		return best
	}
	// A word that has gone may have been all that joined the others, so their largest group is tried too.
	starts := [][]crozzle.Placement{remaining, largestGroup(p, withoutStrays(p, remaining))}
	for _, p.Placements = range slices.CompactFunc(starts, slices.Equal) {
		padded := moved(p, padding, padding)
		padded.Rows, padded.Columns = p.Rows+2*padding, p.Columns+2*padding
		for _, attempt := range []crozzle.Puzzle{p, padded} {
			if better := extended(ctx, attempt); len(better.Placements) > len(best.Placements) {
				best = withWords(better, better.Placements)
			}
			if complete(best) {
				return best
			}
		}
	}
	return best
}

// complete reports whether a grid has every word of its list that shares a letter with it.
func complete(p crozzle.Puzzle) bool {
	var letters strings.Builder
	placed := map[string]bool{}
	for _, w := range p.Placements {
		letters.WriteString(w.Word)
		placed[w.Word] = true
	}
	return len(placed) > 0 && !slices.ContainsFunc(p.Words.All(), func(word string) bool {
		return !placed[word] && strings.ContainsAny(letters.String(), word)
	})
}

// extended adds as many of the puzzle's other words as fit. The result has no words if those that are there cannot be
// made into a valid grid.
func extended(ctx context.Context, p crozzle.Puzzle) crozzle.Puzzle {
	const ampleSteps = 2000
	if len(p.Placements) < p.Words.Len() || !crozzle.Check(p).Valid() {
		search := generate.Options{Aim: generate.MostWords, Keep: p.Placements, Steps: ampleSteps, Threads: 1}
		best, _ := generate.Run(ctx, p, search)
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
	outside := func(w crozzle.Placement) bool { return grid.Group(w.Start()) != largest }
	return slices.DeleteFunc(slices.Clone(words), outside)
}

func moved(p crozzle.Puzzle, down, right int) crozzle.Puzzle {
	p.Placements = slices.Clone(p.Placements)
	for i := range p.Placements {
		p.Placements[i].Row += down
		p.Placements[i].Column += right
	}
	return p
}

// looseness returns how many squares a grid has for each letter of its words.
func looseness(p crozzle.Puzzle) float64 {
	letters := 0
	for _, w := range p.Placements {
		letters += w.Len()
	}
	p = withWords(p, p.Placements)
	return float64(p.Rows*p.Columns) / float64(letters)
}
