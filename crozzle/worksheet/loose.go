package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"

	"puzzlebox/crozzle"
)

// looseLayout lays words out in a random order, each in the best place that is left. Its grids are less compact than
// the generator's, but far more varied, and it can steer clear of the crossings that other versions have.
type looseLayout struct {
	shape float64
	// rows and columns limit the grid, unless they are 0.
	rows, columns int
	avoid         []map[crossing]bool

	placed []crozzle.Placement
	cells  map[crozzle.Cell]looseCell
}

type looseCell struct {
	letter rune
	// word is the last to be placed through the cell.
	word crozzle.Placement
}

// build returns as many of the words as it can join.
func (l *looseLayout) build(words []string, random *rand.Rand) []crozzle.Placement {
	words = slices.Clone(words)
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	l.placed, l.cells = nil, map[crozzle.Cell]looseCell{}
	for left := len(words) + 1; len(words) < left; {
		left = len(words)
		words = slices.DeleteFunc(words, l.add)
	}
	return l.placed
}

// add puts a word in its best place, and reports whether it has one.
func (l *looseLayout) add(word string) bool {
	best, least := crozzle.Placement{}, math.Inf(1)
	for _, p := range l.places(word) {
		if cost := l.cost(p); cost < least {
			best, least = p, cost
		}
	}
	if best.Word == "" {
		return false
	}
	l.placed = append(l.placed, best)
	for cell, letter := range best.Letters() {
		l.cells[cell] = looseCell{letter, best}
	}
	return true
}

// places returns each way in which a word shares a letter with one that is placed.
func (l *looseLayout) places(word string) (places []crozzle.Placement) {
	if len(l.placed) == 0 {
		return []crozzle.Placement{{Word: word}, {Word: word, Direction: crozzle.Vertical}}
	}
	letters := []rune(word)
	for _, other := range l.placed {
		d := other.Direction.Other()
		for cell, letter := range other.Letters() {
			for i := range letters {
				if letters[i] == letter {
					places = append(places, crozzle.PlaceAt(word, cell.Step(d, -i), d))
				}
			}
		}
	}
	return places
}

// cost is infinite for a place that breaks the rules of a crossword.
func (l *looseLayout) cost(p crozzle.Placement) float64 {
	// These are in squares of room, as roomFor counts them.
	const crossingGain, repeatCost = 20, 200
	d, cost := p.Direction, 0.0
	taken := func(c crozzle.Cell) bool { return l.cells[c].letter != 0 }
	if taken(p.Start().Step(d, -1)) || taken(p.Start().Step(d, p.Len())) {
		return math.Inf(1)
	}
	for cell, letter := range p.Letters() {
		switch there := l.cells[cell]; {
		case there.letter == letter && there.word.Direction != d:
			cost -= crossingGain
			for _, crossings := range l.avoid {
				if crossings[crossingOf(p.Word, there.word.Word)] {
					cost += repeatCost
				}
			}
		case there.letter != 0, taken(cell.Step(d.Other(), 1)), taken(cell.Step(d.Other(), -1)):
			return math.Inf(1)
		}
	}
	first, end := crozzle.Bounds(append(l.placed, p))
	rows, columns := end.Row-first.Row, end.Column-first.Column
	if l.rows > 0 && (rows > l.rows || columns > l.columns) {
		return math.Inf(1)
	}
	return cost + roomFor(rows, columns, l.shape)
}
