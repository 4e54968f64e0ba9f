package edit

import (
	"iter"

	"puzzlebox/crozzle"
)

// line is a row or a column, prepared for trying many words in it.
type line struct {
	*finisher
	config    *crozzle.Config
	grid      *crozzle.Grid
	first     crozzle.Cell
	direction crozzle.Direction
	slots     []slot
	// number goes up with each moveTo, which makes the effects cached for earlier lines stale.
	number int
}

// slot is one cell of a line.
type slot struct {
	letter    rune
	beginsRun bool     // A run in the line's direction begins here.
	mends     bool     // That run is a fragment, which a word through it finishes.
	flanked   bool     // There is a letter on one side of the line or both.
	gain      int      // A word that passes through the letter gains this.
	sides     []effect // An empty slot that is flanked caches the effect of each letter here.
}

// effect is what a letter in an empty slot does to the run that it makes across the line.
type effect struct {
	line                 int // This is the number of the line that it was worked out for.
	possible, unfinished bool
	gain                 int
	mended               int    // It takes the place of this many fragments.
	word                 string // It completes this word of the list, if any.
}

func (f *finisher) line(first crozzle.Cell, d crozzle.Direction) *line {
	grid := &f.result.Grid
	l := &line{
		finisher: f, config: &f.result.Puzzle.Config, grid: grid,
		direction: d, slots: make([]slot, [2]int{grid.Columns, grid.Rows}[d]),
	}
	l.moveTo(first)
	return l
}

// moveTo makes l another line in the same direction. It reuses the slots' caches, because new ones for every line of
// a large grid would allocate gigabytes.
func (l *line) moveTo(first crozzle.Cell) {
	grid, d := l.grid, l.direction
	l.first = first
	l.number++
	for i := range l.slots {
		cell := first.Step(d, i)
		run, inRun := grid.RunAt(cell, d)
		s := slot{
			letter:    grid.At(cell),
			sides:     l.slots[i].sides,
			beginsRun: inRun && run.Start() == cell,
			flanked:   grid.At(cell.Step(d.Other(), -1)) != 0 || grid.At(cell.Step(d.Other(), 1)) != 0,
		}
		along := l.inWord(cell, d)
		if s.letter != 0 && !along {
			s.gain = l.letterGain(s.letter, l.inWord(cell, d.Other()))
		}
		if s.beginsRun && along {
			s.gain = -l.config.PointsPerWord // The longer word takes the place of this one.
		}
		s.mends = s.beginsRun && !along
		l.slots[i] = s
	}
}

// inWord reports whether a cell is in a word of the list that lies in direction d.
func (l *line) inWord(cell crozzle.Cell, d crozzle.Direction) bool {
	run, inRun := l.grid.RunAt(cell, d)
	return inRun && (l.result.Valid() || l.result.Puzzle.Words.Contains(run.Word))
}

// letterGain is what a letter gains when a word comes to pass through it.
func (l *line) letterGain(letter rune, inOtherWord bool) int {
	points := l.config.Letters[letter]
	if inOtherWord {
		return points.Crossing - points.Plain
	}
	return points.Plain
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

// fits yields each result of [line.fit] for a word.
func (l *line) fits(w *listed) iter.Seq[Fit] {
	return func(yield func(Fit) bool) {
		for start := range len(l.slots) - len(w.letters) + 1 {
			fit, ok := l.fit(w, start)
			if ok && !yield(fit) {
				return
			}
		}
	}
}

// bestThrough returns the best fit of a word that passes through a slot.
func (l *line) bestThrough(w *listed, offset, clearance int) (best Fit, found bool) {
	length := len(w.letters)
	for start := min(offset, len(l.slots)-length); start >= 0 && start+length > offset; start-- {
		if fit, ok := l.fit(w, start); ok {
			l.improve(&best, fit)
		}
		if length <= clearance {
			break // It touches nothing wherever it starts, so every start gives the same result.
		}
	}
	return best, best.Word != ""
}

// agrees reports whether a word has room at both ends, and the letters of the
// line. That rules out most places at far less cost than their sides would.
func (l *line) agrees(w *listed, start int) bool {
	end := start + len(w.letters)
	if start > 0 && l.slots[start-1].letter != 0 || end < len(l.slots) && l.slots[end].letter != 0 {
		return false
	}
	for i, letter := range w.letters {
		if there := l.slots[start+i].letter; there != 0 && there != l.lexicon.alphabet[letter] {
			return false
		}
	}
	return true
}

// fit tries a word from one slot. The result still has to pass [finisher.prove].
func (l *line) fit(w *listed, start int) (Fit, bool) {
	if !l.agrees(w, start) {
		return Fit{}, false
	}
	var added, crossings, unfinished, extended, mended int
	gain := l.config.PointsPerWord
	made := append(make([]string, 0, 4), w.word) // These are the words that the fit would add to the grid.
	for i, letter := range w.letters {
		s := &l.slots[start+i]
		switch {
		case s.letter != 0:
			gain += s.gain
		case s.flanked:
			side := l.side(start+i, letter)
			if !side.possible || side.word != "" && l.overuses(side.word, made) {
				return Fit{}, false
			}
			made = append(made, side.word)
			if side.unfinished {
				unfinished++
			}
			gain += side.gain
			mended += side.mended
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
		if s.mends {
			mended++
		}
	}
	newGroup := crossings == 0 && extended == 0
	if added == 0 || crossings > l.config.Crossings[l.direction].Max ||
		newGroup && l.grid.Groups >= l.config.Groups.Max ||
		extended == 0 && l.counts[l.direction] >= l.config.Words[l.direction].Max {
		return Fit{}, false
	}
	placement := crozzle.PlaceAt(w.word, l.first.Step(l.direction, start), l.direction)
	return Fit{
		Placement: placement, Gain: gain, Crossings: crossings,
		Unfinished: unfinished, Mended: mended, Repairs: mended > 0,
	}, true
}

// overuses reports whether the rules forbid one more use of a word, besides those among others.
func (l *line) overuses(word string, others []string) bool {
	left := l.usesLeft(word)
	for _, other := range others {
		if other == word {
			left--
		}
	}
	return left <= 0
}

// side returns the effect of a letter in an empty slot that is flanked.
func (l *line) side(offset int, letter int32) *effect {
	s := &l.slots[offset]
	if s.sides == nil {
		s.sides = make([]effect, len(l.lexicon.alphabet))
	}
	side := &s.sides[letter]
	if side.line != l.number {
		*side = l.computeSide(l.first.Step(l.direction, offset), letter)
		side.line = l.number
	}
	return side
}

func (l *line) computeSide(cell crozzle.Cell, letter int32) effect {
	across := l.direction.Other()
	before, after := l.runThrough(cell.Step(across, -1), across), l.runThrough(cell.Step(across, 1), across)
	if before.Len()+1+after.Len() > l.lexicon.longest || l.lengthensWord(cell, across) {
		return effect{}
	}
	run := before.Word + string(l.lexicon.alphabet[letter]) + after.Word
	joined := crozzle.PlaceAt(run, cell.Step(across, -before.Len()), across)
	isWord := l.result.Puzzle.Words.Contains(run)
	side := effect{possible: l.usesLeft(run) > 0, word: run}
	if !isWord {
		side = effect{possible: l.canExtend(joined), unfinished: true}
	}
	if !side.possible {
		return side
	}

	side.gain = l.lexicon.points[letter].Plain
	if isWord {
		side.gain = l.config.PointsPerWord + l.lexicon.points[letter].Crossing + l.partGain(before) + l.partGain(after)
	}
	for _, part := range []crozzle.Placement{before, after} {
		if part.Len() > 1 {
			side.mended++
		}
	}
	return side
}

// partGain is what letters that lie across the line gain by being in a word.
func (l *line) partGain(part crozzle.Placement) (points int) {
	for cell, letter := range part.Letters() {
		points += l.letterGain(letter, l.inWord(cell, l.direction))
	}
	return points
}
