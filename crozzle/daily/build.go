package daily

import (
	"cmp"
	"image"
	"slices"

	"puzzlebox/crozzle"
)

// The builder is a small beam search that plays as a careful beginner could:
// each word crosses those before it, and none lies alongside another.
const (
	beamWidth = 32
	// side is the width and height of a canvas on which the largest grid can grow in any direction from the middle.
	side   = 26
	middle = side / 2
)

// steps is the distance on the canvas from one letter to the next, by direction.
var steps = [2]int{1, side}

// layout is a grid under construction. It grows freely on the canvas, and is moved into the day's grid at the end.
type layout struct {
	letters [side * side]byte
	// taken tells, by direction, which cells are in a word.
	taken [2][side * side]bool
	words []crozzle.Placement
	standing
}

// standing is what layouts are ranked and told apart by.
type standing struct {
	score  int
	used   uint64 // This has a bit for each word of the list.
	extent image.Rectangle
}

// move is a word that can be added to a layout, and the standing after it.
type move struct {
	standing
	from        *layout
	word, start int
	direction   crozzle.Direction
}

// occurrence is a letter's place in a word of the list.
type occurrence struct{ word, offset int }

type builder struct {
	words       []string
	size        image.Point
	wordPoints  int
	points      [26]int
	occurrences [26][]occurrence
}

// build returns the best grid that the search finds for at most 64 words of A to Z, and its score.
func build(words []string, rows, columns int, config crozzle.Config) ([]crozzle.Placement, int) {
	b := builder{words: words, size: image.Pt(columns, rows), wordPoints: config.PointsPerWord}
	for letter := range b.points {
		b.points[letter] = config.Letters['A'+rune(letter)].Crossing
	}
	var beam []*layout
	for i, word := range words {
		for offset := range len(word) {
			letter := word[offset] - 'A'
			b.occurrences[letter] = append(b.occurrences[letter], occurrence{i, offset})
		}
		first, _ := b.try(&layout{}, i, middle*side+middle, crozzle.Horizontal)
		beam = append(beam, b.apply(first))
	}

	best := beam[0]
	var moves []move
	for len(beam) > 0 {
		if beam[0].score > best.score {
			best = beam[0]
		}
		moves = moves[:0]
		for _, l := range beam {
			moves = b.appendMoves(moves, l)
		}
		beam = b.choose(moves)
	}
	for i := range best.words {
		best.words[i].Row -= best.extent.Min.Y
		best.words[i].Column -= best.extent.Min.X
	}
	return best.words, best.score
}

func (b *builder) appendMoves(moves []move, l *layout) []move {
	for _, placed := range l.words {
		d := placed.Direction.Other()
		for cell, letter := range placed.Letters() {
			at := cell.Row*side + cell.Column
			if l.taken[d][at] {
				continue
			}
			for _, o := range b.occurrences[letter-'A'] {
				if m, ok := b.try(l, o.word, at-o.offset*steps[d], d); ok {
					moves = append(moves, m)
				}
			}
		}
	}
	return moves
}

// try returns the move that starts a word in a cell, if it is allowed.
func (b *builder) try(l *layout, word, start int, d crozzle.Direction) (move, bool) {
	if l.used&(1<<word) != 0 || start < 0 {
		return move{}, false
	}
	letters, along, across := b.words[word], steps[d], steps[d.Other()]
	first := crozzle.Cell{Row: start / side, Column: start % side}
	last := first.Step(d, len(letters)-1)
	extent := l.extent.Union(image.Rect(first.Column, first.Row, last.Column+1, last.Row+1))
	if extent.Dx() > b.size.X || extent.Dy() > b.size.Y || l.letters[start-along] != 0 ||
		l.letters[start+len(letters)*along] != 0 {
		return move{}, false
	}
	score := l.score + b.wordPoints
	for i := range len(letters) {
		switch at := start + i*along; {
		case l.letters[at] == letters[i] && !l.taken[d][at]:
			score += b.points[letters[i]-'A']
		case l.letters[at] != 0 || l.letters[at-across] != 0 || l.letters[at+across] != 0:
			return move{}, false
		}
	}
	return move{standing{score, l.used | 1<<word, extent}, l, word, start, d}, true
}

// choose makes the best moves, highest score first, leaving out those that look like one already made.
func (b *builder) choose(moves []move) (beam []*layout) {
	area := func(m *move) int { return m.extent.Dx() * m.extent.Dy() }
	order := make([]int, len(moves))
	for i := range order {
		order[i] = i
	}
	// No two moves tie, so the order does not depend on how the library sorts.
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Or(moves[j].score-moves[i].score, area(&moves[i])-area(&moves[j]), i-j)
	})
	for _, i := range order {
		m := moves[i]
		alike := func(l *layout) bool {
			return l.score == m.score && l.used == m.used && l.extent.Size() == m.extent.Size()
		}
		if !slices.ContainsFunc(beam, alike) {
			beam = append(beam, b.apply(m))
		}
		if len(beam) == beamWidth {
			break
		}
	}
	return beam
}

func (b *builder) apply(m move) *layout {
	next, letters := *m.from, b.words[m.word]
	for i := range len(letters) {
		at := m.start + i*steps[m.direction]
		next.letters[at], next.taken[m.direction][at] = letters[i], true
	}
	start := crozzle.Cell{Row: m.start / side, Column: m.start % side}
	next.words = append(slices.Clip(next.words), crozzle.PlaceAt(letters, start, m.direction))
	next.standing = m.standing
	return &next
}
