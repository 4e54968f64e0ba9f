package edit

import (
	"cmp"
	"slices"

	"puzzlebox/crozzle"
)

const (
	// finishingWords is the most words that the search adds to finish a grid. A player would not plan further ahead.
	finishingWords = 4
	// finishingTries is the most words that it tries for one place. A place that needs more is not offered.
	finishingTries = 64
)

// finisher finds out whether further words can turn every fragment of a grid into a word. A fragment is a run of
// letters that is not in the list. The search is depth-first, and writes its letters over the grid without copying it.
//
// It always takes the first fragment in reading order. So once the player has placed the first word of a solution,
// the search that follows is a branch of the one before, and finds the rest.
type finisher struct {
	*Editor
	lexicon *lexicon
	known   occurrences
	// fragments are those of the grid itself.
	fragments []crozzle.Placement
	// written holds the search's letters, row by row. It is nil until the first search.
	written []rune
	tries   int
}

func (e *Editor) finisher() *finisher {
	f := &finisher{Editor: e, lexicon: e.State().table.lexicon(), known: occurrences{}}
	if !e.result.Valid() {
		for _, run := range e.result.Grid.Runs {
			if !e.result.Puzzle.Words.Contains(run.Word) {
				f.fragments = append(f.fragments, run.Placement)
			}
		}
	}
	return f
}

// prove corrects a place that [line.fit] has ranked on the assumption that the grid can be finished after it, and
// reports whether it is still a fit. A crozzle that is not [Small] has too many places to search from each, so there
// the assumption stands.
func (f *finisher) prove(fit *Fit) bool {
	if fit.Unfinished+fit.Mended == 0 || !Small(f.result.Puzzle) {
		return true
	}
	if f.tries = 0; f.written == nil {
		f.written = make([]rune, f.result.Grid.Rows*f.result.Grid.Columns)
	}
	finishable := f.try(fit.Placement, f.fragments, finishingWords)
	fit.Repairs = fit.Repairs && finishable
	return fit.Unfinished == 0 || finishable
}

// improve replaces best with a place if that is a better fit. It spares the proof for a place that can't be.
func (f *finisher) improve(best *Fit, place Fit) {
	better := func() bool { return best.Word == "" || compareFits(&place, best) < 0 }
	if better() && f.prove(&place) && better() {
		*best = place
	}
}

// try writes a word, and searches on with at most spare more. changed holds the runs that are not yet known to be
// sound: the grid's fragments, and whatever the search has made.
func (f *finisher) try(word crozzle.Placement, changed []crozzle.Placement, spare int) bool {
	f.tries++
	var added []crozzle.Cell
	defer func() {
		for _, cell := range added {
			f.written[f.index(cell)] = 0
		}
	}()
	changed = append(slices.Clone(changed), word)
	across := word.Direction.Other()
	for cell, letter := range word.Letters() {
		if f.at(cell) != 0 {
			continue
		}
		if f.lengthensWord(cell, across) {
			return false
		}
		f.written[f.index(cell)], added = letter, append(added, cell)
		changed = append(changed, crozzle.PlaceAt("", cell, across))
	}

	changed = f.wholeRuns(changed)
	fragments := slices.DeleteFunc(slices.Clone(changed), func(run crozzle.Placement) bool {
		return f.result.Puzzle.Words.Contains(run.Word)
	})
	if len(fragments) > spare || !f.withinLimits(changed) {
		return false
	}
	if len(fragments) == 0 {
		return true
	}
	for next := range f.lexicon.wordsAround(fragments[0], f.known) {
		if f.tries < finishingTries && f.hasRoomFor(next) && f.try(next, changed, spare-1) {
			return true
		}
	}
	return false
}

func (f *finisher) index(cell crozzle.Cell) int { return cell.Row*f.result.Grid.Columns + cell.Column }

func (f *finisher) at(cell crozzle.Cell) rune {
	if letter := f.result.Grid.At(cell); letter != 0 || f.written == nil || !f.result.Grid.Contains(cell) {
		return letter
	}
	return f.written[f.index(cell)]
}

// runThrough returns the letters in a row or column that run through a cell, if that has one.
func (f *finisher) runThrough(start crozzle.Cell, d crozzle.Direction) crozzle.Placement {
	if f.at(start) == 0 {
		return crozzle.Placement{}
	}
	for f.at(start.Step(d, -1)) != 0 {
		start = start.Step(d, -1)
	}
	letters := make([]rune, 0, 16)
	for cell := start; f.at(cell) != 0; cell = cell.Step(d, 1) {
		letters = append(letters, f.at(cell))
	}
	return crozzle.PlaceAt(string(letters), start, d)
}

// lengthensWord reports whether a letter in an empty cell would join the end of a word that lies in direction d. Even
// if that spelt a longer word, the shorter would still be placed there, which is a fault.
func (f *finisher) lengthensWord(cell crozzle.Cell, d crozzle.Direction) bool {
	list := f.result.Puzzle.Words
	return list.Contains(f.runThrough(cell.Step(d, -1), d).Word) || list.Contains(f.runThrough(cell.Step(d, 1), d).Word)
}

// wholeRuns replaces each placement with the run that now passes through its start, and returns those of two letters
// or more, once each and in reading order.
func (f *finisher) wholeRuns(parts []crozzle.Placement) []crozzle.Placement {
	runs := parts[:0]
	for _, part := range parts {
		if run := f.runThrough(part.Start(), part.Direction); run.Len() > 1 {
			runs = append(runs, run)
		}
	}
	slices.SortFunc(runs, func(a, b crozzle.Placement) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column, cmp.Compare(a.Direction, b.Direction))
	})
	return slices.Compact(runs)
}

// withinLimits reports whether new runs keep to the rules' maximum numbers of words, uses and crossings.
func (f *finisher) withinLimits(runs []crozzle.Placement) bool {
	config, counts := &f.result.Puzzle.Config, f.counts
	for i, run := range runs {
		uses, crossings, isNew := 0, 0, true
		for _, other := range runs[:i+1] {
			if other.Word == run.Word {
				uses++
			}
		}
		across := run.Direction.Other()
		for cell := range run.Letters() {
			if f.at(cell.Step(across, -1)) != 0 || f.at(cell.Step(across, 1)) != 0 {
				crossings++
			}
			if _, extends := f.result.Grid.RunAt(cell, run.Direction); extends {
				isNew = false
			}
		}
		if isNew {
			counts[run.Direction]++
		}
		if crossings > config.Crossings[run.Direction].Max || counts[run.Direction] > config.Words[run.Direction].Max ||
			f.result.Puzzle.Words.Contains(run.Word) && uses > f.usesLeft(run.Word) {
			return false
		}
	}
	return true
}

// hasRoomFor reports whether a word is still free, and would be a whole run that agrees with the letters so far.
func (f *finisher) hasRoomFor(p crozzle.Placement) bool {
	for cell, letter := range p.Letters() {
		if there := f.at(cell); !f.result.Grid.Contains(cell) || there != 0 && there != letter {
			return false
		}
	}
	return f.usesLeft(p.Word) > 0 && f.at(p.Start().Step(p.Direction, -1)) == 0 &&
		f.at(p.Start().Step(p.Direction, p.Len())) == 0
}

// canExtend reports whether any word has room round a fragment. It is a quick test that rules out most places.
func (f *finisher) canExtend(fragment crozzle.Placement) bool {
	for word := range f.lexicon.wordsAround(fragment, f.known) {
		if f.hasRoomFor(word) {
			return true
		}
	}
	return false
}
