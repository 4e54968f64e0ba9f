package edit

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
)

// Fit is a place for a word: its letters agree with the grid's, it adds at least
// one, it has room at both ends, and it keeps to the maximum numbers of words,
// uses, groups and its own crossings.
type Fit struct {
	crozzle.Placement
	Gain      int // what placing it adds to the score
	Crossings int
	// Unfinished counts the runs that it makes by lying beside other letters and
	// that only a further word can finish. The grid is invalid until they are finished.
	Unfinished int
}

// compareFits puts first the fits that leave nothing to finish, then the higher gains.
func compareFits(a, b *Fit) int {
	if a.Unfinished != b.Unfinished {
		return a.Unfinished - b.Unfinished
	}
	return cmp.Compare(b.Gain, a.Gain)
}

// Places returns every fit of a word of the list, the best first.
func (e *Editor) Places(word string) []Fit {
	words := e.State().table.lexicon().words
	i, found := slices.BinarySearchFunc(words, word, func(w listed, word string) int { return strings.Compare(w.word, word) })
	if !found || e.usesLeft(word) <= 0 {
		return nil
	}
	var fits []Fit
	for _, d := range crozzle.Directions {
		for first := (crozzle.Cell{}); e.result.Grid.Contains(first); first = first.Step(d.Other(), 1) {
			line := e.line(first, d)
			for start := range len(line.slots) - len(words[i].letters) + 1 {
				if fit, ok := line.fit(&words[i], start); ok {
					fits = append(fits, fit)
				}
			}
		}
	}
	return sortFits(fits)
}

// FitsAt returns the words that can pass through a cell, each at its best fit
// in each direction, the best first. Of equal fits it takes the one that starts
// nearest the cell.
func (e *Editor) FitsAt(c crozzle.Cell) []Fit {
	if !e.result.Grid.Contains(c) {
		return nil
	}
	offsets := [2]int{c.Column, c.Row}
	var lines [2]*line
	var clearances [2]int
	for _, d := range crozzle.Directions {
		lines[d] = e.line(c.Step(d, -offsets[d]), d)
		clearances[d] = lines[d].clearance(offsets[d])
	}
	var fits []Fit
	words := e.State().table.lexicon().words
	if e.result.Grid.Groups < e.result.Puzzle.Config.Groups.Max {
		fits = make([]Fit, 0, 2*len(words)) // nearly all will fit
	}
	for i := range words {
		if e.usesLeft(words[i].word) <= 0 {
			continue
		}
		for _, d := range crozzle.Directions {
			if fit, ok := lines[d].bestThrough(&words[i], offsets[d], clearances[d]); ok {
				fits = append(fits, fit)
			}
		}
	}
	return sortFits(fits)
}

// sortFits sorts stably. It sorts indexes, because a Fit is slow to move.
func sortFits(fits []Fit) []Fit {
	order := make([]int32, len(fits))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(compareFits(&fits[a], &fits[b]), int(a-b)) })
	sorted := make([]Fit, len(fits))
	for i, from := range order {
		sorted[i] = fits[from]
	}
	return sorted
}

func (e *Editor) usesLeft(word string) int {
	return max(1, e.result.Puzzle.Config.SameWord.Max) - e.uses[word]
}

// line is a row or a column, prepared for trying many words in it.
type line struct {
	*Editor
	lexicon   *lexicon
	config    *crozzle.Config
	grid      *crozzle.Grid
	first     crozzle.Cell
	direction crozzle.Direction
	slots     []slot
}

type slot struct {
	letter    rune
	beginsRun bool     // a run in the line's direction begins here
	flanked   bool     // there is a letter on one side or both
	gain      int      // from a word that passes through the letter
	sides     []effect // by letter, for an empty slot that is flanked; worked out on demand
}

// effect is what a letter does to those on either side of its slot.
type effect struct {
	known, possible, unfinished bool
	gain                        int
	word                        string // the listed word that it completes, if any
}

func (e *Editor) line(first crozzle.Cell, d crozzle.Direction) *line {
	grid := &e.result.Grid
	l := &line{
		Editor: e, lexicon: e.State().table.lexicon(), config: &e.result.Puzzle.Config, grid: grid,
		first: first, direction: d, slots: make([]slot, [2]int{grid.Columns, grid.Rows}[d]),
	}
	for i := range l.slots {
		cell := first.Step(d, i)
		run, inRun := grid.RunAt(cell, d)
		s := slot{
			letter:    grid.At(cell),
			beginsRun: inRun && run.Start() == cell,
			flanked:   grid.At(cell.Step(d.Other(), -1)) != 0 || grid.At(cell.Step(d.Other(), 1)) != 0,
		}
		if s.letter != 0 && s.flanked && !inRun {
			s.gain = l.crossingBonus(s.letter)
		}
		if s.beginsRun {
			s.gain = -l.config.PointsPerWord // the longer word takes its place
		}
		l.slots[i] = s
	}
	return l
}

// crossingBonus is what a letter gains when a second word passes through it.
func (l *line) crossingBonus(letter rune) int {
	points := l.config.Letters[letter]
	return points.Crossing - points.Plain
}

// clearance returns the length of the longest word that touches no letter,
// however it passes through a slot.
func (l *line) clearance(offset int) int {
	nearest := len(l.slots)
	for i, s := range l.slots {
		if s.letter != 0 || s.flanked {
			nearest = min(nearest, max(i-offset, offset-i)-1)
		}
	}
	return nearest
}

func (l *line) bestThrough(w *listed, offset, clearance int) (best Fit, found bool) {
	length := len(w.letters)
	for start := min(offset, len(l.slots)-length); start >= 0 && start+length > offset; start-- {
		if fit, ok := l.fit(w, start); ok && (!found || compareFits(&fit, &best) < 0) {
			best, found = fit, true
		}
		if length <= clearance {
			break // it touches nothing wherever it starts, so one try says all
		}
	}
	return best, found
}

func (l *line) fit(w *listed, start int) (Fit, bool) {
	end := start + len(w.letters)
	if start > 0 && l.slots[start-1].letter != 0 || end < len(l.slots) && l.slots[end].letter != 0 {
		return Fit{}, false
	}
	var added, crossings, unfinished, extended int
	gain := l.config.PointsPerWord
	for i, letter := range w.letters {
		s := &l.slots[start+i]
		switch {
		case s.letter != 0:
			if s.letter != l.lexicon.alphabet[letter] {
				return Fit{}, false
			}
			gain += s.gain
		case s.flanked:
			side := l.side(start+i, letter)
			if !side.possible || side.word == w.word && l.usesLeft(w.word) < 2 {
				return Fit{}, false
			}
			if side.unfinished {
				unfinished++
			}
			gain += side.gain
			added++
		default:
			gain += l.lexicon.points[letter].Plain
			added++
		}
		if s.flanked {
			crossings++
		}
		if s.beginsRun {
			extended++
		}
	}
	newGroup := crossings == 0 && extended == 0
	if added == 0 || crossings > l.config.Crossings[l.direction].Max ||
		newGroup && l.grid.Groups >= l.config.Groups.Max ||
		extended == 0 && l.counts[l.direction] >= l.config.Words[l.direction].Max {
		return Fit{}, false
	}
	placement := crozzle.PlaceAt(w.word, l.first.Step(l.direction, start), l.direction)
	return Fit{Placement: placement, Gain: gain, Crossings: crossings, Unfinished: unfinished}, true
}

// side returns the effect of a letter in an empty slot that is flanked.
func (l *line) side(offset int, letter int32) *effect {
	s := &l.slots[offset]
	if s.sides == nil {
		s.sides = make([]effect, len(l.lexicon.alphabet))
	}
	if !s.sides[letter].known {
		s.sides[letter] = l.workOutSide(l.first.Step(l.direction, offset), letter)
	}
	return &s.sides[letter]
}

func (l *line) workOutSide(cell crozzle.Cell, letter int32) effect {
	across := l.direction.Other()
	gain := l.config.PointsPerWord + l.lexicon.points[letter].Crossing
	// join returns the letters on one side, and counts what joining them changes.
	join := func(neighbour crozzle.Cell) string {
		if run, ok := l.grid.RunAt(neighbour, across); ok {
			gain -= l.config.PointsPerWord
			return run.Word
		}
		if l.grid.At(neighbour) == 0 {
			return ""
		}
		if _, ok := l.grid.RunAt(neighbour, l.direction); ok {
			gain += l.crossingBonus(l.grid.At(neighbour))
		}
		return string(l.grid.At(neighbour))
	}
	before := join(cell.Step(across, -1))
	run := before + string(l.lexicon.alphabet[letter]) + join(cell.Step(across, 1))
	if l.result.Puzzle.Words.Contains(run) && l.usesLeft(run) > 0 {
		return effect{known: true, possible: true, gain: gain, word: run}
	}
	part := crozzle.PlaceAt(run, cell.Step(across, -utf8.RuneCountInString(before)), across)
	return effect{known: true, possible: l.lexicon.canFinish(part, l.hasRoomFor), unfinished: true, gain: gain}
}

// hasRoomFor reports whether a word is still free, and would be a whole run that agrees with the grid.
func (e *Editor) hasRoomFor(p crozzle.Placement) bool {
	grid := &e.result.Grid
	for cell, letter := range p.Letters() {
		if there := grid.At(cell); !grid.Contains(cell) || there != 0 && there != letter {
			return false
		}
	}
	return e.usesLeft(p.Word) > 0 && grid.At(p.Start().Step(p.Direction, -1)) == 0 && grid.At(p.Start().Step(p.Direction, p.Len())) == 0
}
