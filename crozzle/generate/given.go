package generate

import (
	"fmt"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// placeGiven returns a layout of the words that must stay and those to start from,
// or says why the first cannot be kept.
func (p *problem) placeGiven(keep, start []crozzle.Placement) (*layout, error) {
	if len(keep) == 0 {
		l := newLayout(p)
		l.placeStart(start)
		return l, nil
	}
	puzzle := p.puzzle
	puzzle.Placements = keep
	result := crozzle.Check(puzzle)
	lasting := []crozzle.Code{
		crozzle.CodeConflict,
		crozzle.CodeOverEdge,
		crozzle.CodeOutsideGrid,
		crozzle.CodeNotWholeRun,
		crozzle.CodeLoneLetter,
	}
	for _, fault := range result.Problems {
		if slices.Contains(lasting, fault.Code) {
			return nil, &RuleError{Rule: KeptWords, Reason: fault.Message, Cells: fault.Cells}
		}
	}
	l, hopeless := p.placePinned(&result.Grid, keep)
	if err := l.checkKept(&result.Grid, hopeless); err != nil {
		return nil, err
	}
	if len(start) == 0 && result.Valid() && l.standing().flaws > 0 {
		start = keep // its fragments are words already, so it is a result as it stands
	}
	l.placeStart(start)
	return l, nil
}

// placePinned returns a layout in which every letter of a grid is pinned, and the fragments that no word completes.
// A fragment is a run of letters that arises only because words of the list lie side by side. It is not pinned as a
// word itself, since a longer word may yet cover it.
func (p *problem) placePinned(
	grid *crozzle.Grid,
	placed []crozzle.Placement,
) (l *layout, hopeless []crozzle.Placement) {
	sound := make(map[crozzle.Placement]bool, len(placed))
	for _, placement := range placed {
		sound[placement] = p.puzzle.Words.Contains(placement.Word)
	}
	var words, fragments []crozzle.Placement
	for _, run := range grid.Runs {
		covered := !sound[run.Placement]
		for cell := range run.Letters() {
			other, _ := grid.RunAt(cell, run.Direction.Other())
			covered = covered && sound[other.Placement]
		}
		if covered {
			fragments = append(fragments, run.Placement)
		} else {
			words = append(words, run.Placement)
		}
	}
	for _, cell := range grid.Cells(placed...) {
		if grid.Group(cell) < 0 {
			words = append(words, crozzle.PlaceAt(string(grid.At(cell)), cell, crozzle.Horizontal))
		}
	}
	l = newLayout(p)
	for _, pc := range p.pieces(words) {
		pc.pinned = true
		if l.accepts(pc) {
			l.add(pc)
		}
	}
	l.recountGroups()
	// Each fragment costs a pass over the list. If there are very many, the rest are left for the search to find.
	const mostReads = 1_000_000
	for _, fragment := range fragments[:min(len(fragments), 1+mostReads/(1+p.listed))] {
		completions := l.completions(fragment)
		p.needed = append(p.needed, completions...)
		if len(completions) == 0 {
			hopeless = append(hopeless, fragment)
		}
	}
	return l, hopeless
}

// checkKept returns an error if the kept words have a fault that no further word can mend.
func (l *layout) checkKept(grid *crozzle.Grid, hopeless []crozzle.Placement) error {
	refuse := func(at crozzle.Placement, fault string) error {
		return &RuleError{Rule: KeptWords, Reason: at.String() + " " + fault + ".", Cells: grid.Cells(at)}
	}
	for _, s := range l.slots[1:] {
		switch at := l.placement(s.piece); {
		case !l.puzzle.Words.Contains(at.Word):
			return refuse(at, "is not in the word list")
		case int(l.uses[s.word]) > l.rules.MaxUses():
			return refuse(at, "may appear only "+prose.Count(l.rules.MaxUses(), "time"))
		case s.crossings > l.rules.Crossings[s.Direction].Max:
			return refuse(at, "may cross only "+prose.Count(l.rules.Crossings[s.Direction].Max, "word"))
		}
	}
	if len(hopeless) > 0 {
		return refuse(hopeless[0], "is spelt by letters that touch, and no unused word of the list completes it")
	}
	for _, d := range crozzle.Directions {
		if limit := l.rules.Words[d].Max; l.counts[d] > limit {
			return &RuleError{Rule: KeptWords, Reason: fmt.Sprintf("There are already %s; the rules allow at most %d.",
				prose.Count(l.counts[d], d.String()+" word"), limit)}
		}
	}
	return nil
}

// completions returns some of the unused words that can be laid over a fragment.
func (l *layout) completions(fragment crozzle.Placement) (words []int32) {
	const enough = 100
	first := l.cells[l.index(fragment.Row, fragment.Column)].letter
	for word, w := range l.words[:l.listed] {
		for offset, letter := range w.Letters {
			if letter != first || int(l.uses[word]) >= l.rules.MaxUses() {
				continue
			}
			pc := piece{word: int32(word)}
			start := fragment.Start().Step(fragment.Direction, -offset)
			pc.Row, pc.Column, pc.Direction = start.Row, start.Column, fragment.Direction
			if l.accepts(pc) {
				words = append(words, pc.word)
				break
			}
		}
		if len(words) == enough {
			break
		}
	}
	return words
}

// placeStart adds those words of a grid that are in the list and agree with the rest.
func (l *layout) placeStart(start []crozzle.Placement) {
	if len(start) == 0 {
		return
	}
	var words []crozzle.Placement
	for _, run := range crozzle.NewGrid(l.puzzle.Rows, l.puzzle.Columns, start).Runs {
		if l.puzzle.Words.Contains(run.Word) {
			words = append(words, run.Placement)
		}
	}
	for _, pc := range l.pieces(words) {
		if l.accepts(pc) {
			l.add(pc)
		}
	}
	l.recountGroups()
}
