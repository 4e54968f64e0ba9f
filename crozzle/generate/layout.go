package generate

import (
	"cmp"
	"math"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
)

// standing ranks grids: by fewer flaws (a weighted count of broken rules), then by more words, and then by more points.
type standing struct {
	flaws int
	words int // different ones; 0 unless the aim is MostWords
	score int
}

// worst is the standing that every grid beats.
var worst = standing{flaws: math.MaxInt}

// compare returns a positive number if s is the better standing, a negative one if it is the worse, and otherwise 0.
func (s standing) compare(other standing) int {
	return cmp.Or(
		cmp.Compare(other.flaws, s.flaws),
		cmp.Compare(s.words, other.words),
		cmp.Compare(s.score, other.score),
	)
}

func (s standing) beats(other standing) bool { return s.compare(other) > 0 }

// layout is a grid of any size that keeps its standing as words come and go,
// in time that does not depend on the size.
type layout struct {
	*problem
	cells  []cell // by row, with an empty border
	stride [2]int // by direction: the distance between cells
	slots  []slot // slot 0 is never used
	free   []int32
	uses   []int32 // by word

	counts   [2]int
	distinct int // words that are used
	groups   int // whoever adds or removes words sets this: see countGroups
	score    int
	flaws    int // those of crossings, repeats and loose pairs

	// Scratch space.
	flood flood
	ids   []int32
	spare []piece
}

type cell struct {
	owners [2]int32 // by direction: the slot of the word here, or 0
	letter beam.Letter
}

func (c *cell) filled() bool { return c.owners[0]|c.owners[1] != 0 }

// slot holds one placed word. Cells refer to words by the numbers of their slots.
type slot struct {
	piece
	crossings int
	used      bool
}

func newLayout(p *problem) *layout {
	width := p.puzzle.Columns + 2
	return &layout{
		problem: p, cells: make([]cell, (p.puzzle.Rows+2)*width), stride: [2]int{1, width},
		slots: make([]slot, 1), uses: make([]int32, len(p.words)),
	}
}

func (l *layout) index(row, column int) int { return (row+1)*l.stride[crozzle.Vertical] + column + 1 }

func (l *layout) standing() standing {
	flaws := l.flaws + l.rules.GroupFlaws(l.groups)
	for _, d := range crozzle.Directions {
		flaws += l.rules.CountFlaws(d, l.counts[d])
	}
	return standing{flaws, l.distinct * oneIf(l.rules.WordsFirst), l.score}
}

// accepts reports whether a word lies in the grid, agrees with its letters, and
// neither runs into another word nor touches the end of one.
func (l *layout) accepts(pc piece) bool {
	if !l.whole().contains(l.areaOf(pc)) {
		return false
	}
	d, at := pc.Direction, l.index(pc.Row, pc.Column)
	along, side := l.stride[d], l.stride[d.Other()]
	if l.cells[at-along].filled() {
		return false
	}
	for _, letter := range l.words[pc.word].Letters {
		switch c := &l.cells[at]; {
		case c.owners[d] != 0, c.filled() && c.letter != letter:
			return false
		case !c.filled() && l.cells[at-side].owners[d.Other()]|l.cells[at+side].owners[d.Other()] != 0:
			return false
		}
		at += along
	}
	return !l.cells[at].filled()
}

// add places a word that the layout accepts, and returns its slot.
func (l *layout) add(pc piece) int32 {
	id := int32(len(l.slots))
	if n := len(l.free); n > 0 {
		id, l.free = l.free[n-1], l.free[:n-1]
	} else {
		l.slots = append(l.slots, slot{})
	}
	if missing := len(l.words) - len(l.uses); missing > 0 {
		l.uses = append(l.uses, make([]int32, missing)...)
	}
	l.slots[id] = slot{piece: pc, used: true}
	l.account(id, id, 1)
	return id
}

func (l *layout) remove(id int32) {
	l.account(id, 0, -1)
	l.slots[id].used = false
	l.free = append(l.free, id)
}

// account gives a word's cells to an owner, and adds (sign 1) or takes away
// (sign -1) all that the word does to the standing.
func (l *layout) account(id, owner int32, sign int) {
	s := &l.slots[id]
	d, other, word := s.Direction, s.Direction.Other(), l.words[s.word]
	at, side := l.index(s.Row, s.Column), l.stride[other]
	points, pairs, afterCrossing := word.Points, 0, false
	s.crossings = 0
	for _, letter := range word.Letters {
		c := &l.cells[at]
		c.owners[d], c.letter = owner, letter
		crossing := c.owners[other] != 0
		if crossing {
			crossed := &l.slots[c.owners[other]]
			l.flaws -= l.rules.CrossingFlaws(other, crossed.crossings)
			crossed.crossings += sign
			l.flaws += l.rules.CrossingFlaws(other, crossed.crossings)
			s.crossings++
			points += l.rules.Gain[letter]
			pairs -= oneIf(afterCrossing)
		} else {
			pairs += oneIf(l.cells[at-side].filled()) + oneIf(l.cells[at+side].filled())
		}
		afterCrossing = crossing
		at += l.stride[d]
	}
	uses := int(l.uses[s.word])
	l.uses[s.word] += int32(sign)
	l.distinct += oneIf(uses == 0) - oneIf(uses+sign == 0)
	l.counts[d] += sign
	l.score += sign * points
	l.flaws += sign*(l.rules.CrossingFlaws(d, s.crossings)+beam.PairFlaw*pairs) +
		l.rules.RepeatFlaws(uses+sign) - l.rules.RepeatFlaws(uses)
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// set makes the layout hold just these words, in slots 1, 2 and so on.
func (l *layout) set(pieces []piece) {
	for id := range l.slots {
		if l.slots[id].used {
			l.remove(int32(id))
		}
	}
	l.slots, l.free = l.slots[:1], l.free[:0]
	for _, pc := range pieces {
		l.add(pc)
	}
	l.recountGroups()
}

func (l *layout) appendPieces(pieces []piece) []piece {
	for i := range l.slots {
		if l.slots[i].used {
			pieces = append(pieces, l.slots[i].piece)
		}
	}
	return pieces
}

// appendWordsIn appends the slot of each word that has a letter in an area.
func (l *layout) appendWordsIn(ids []int32, a area) []int32 {
	a = a.within(l.whole())
	for row := a.top; row < a.bottom; row++ {
		for column := a.left; column < a.right; column++ {
			at := l.index(row, column)
			for d, first := range [2]bool{column == a.left, row == a.top} {
				if id := l.cells[at].owners[d]; id != 0 && (first || l.cells[at-l.stride[d]].owners[d] != id) {
					ids = append(ids, id)
				}
			}
		}
	}
	return ids
}

// fillTask sets up a beam search to fill an area round the words that lie in or next to it.
// It takes those words from the last call of countGroups, which must have been for the same area.
func (l *layout) fillTask(t *beam.Task, a area, v *vocabulary) {
	t.Rows, t.Columns, t.Words, t.Groups = a.rows(), a.columns(), l.counts, l.groups
	t.Fixed = t.Fixed[:0]
	for i, id := range l.flood.sources {
		s := &l.slots[id]
		t.Fixed = append(t.Fixed, beam.Fixed{
			Spot:    beam.Spot{Row: s.Row - a.top, Column: s.Column - a.left, Direction: s.Direction},
			Letters: l.words[s.word].Letters, Crossings: s.crossings, Group: l.flood.group(i),
		})
	}
	t.Uses = slices.Grow(t.Uses[:0], len(v.words))
	for _, word := range v.words {
		t.Uses = append(t.Uses, l.uses[word])
	}
}

// slotOf returns the slot of the word that lies where a piece begins, or 0.
func (l *layout) slotOf(pc piece) int32 {
	return l.cells[l.index(pc.Row, pc.Column)].owners[pc.Direction]
}

// swap replaces words that lie in a window. If one of the old is no longer there
// or one of the fresh does not fit, it changes nothing and returns false.
func (l *layout) swap(window area, old, fresh []piece) bool {
	if slices.ContainsFunc(old, func(pc piece) bool { return l.slotOf(pc) == 0 || l.slots[l.slotOf(pc)].piece != pc }) {
		return false
	}
	before := l.countGroups(window)
	for _, pc := range old {
		l.remove(l.slotOf(pc))
	}
	for i, pc := range fresh {
		if !l.accepts(pc) {
			for _, added := range fresh[:i] {
				l.remove(l.slotOf(added))
			}
			for _, removed := range old {
				l.add(removed)
			}
			return false
		}
		l.add(pc)
	}
	l.groups += l.countGroups(window) - before
	return true
}

// patch swaps words unless that makes the grid worse, and reports whether it did.
func (l *layout) patch(window area, old, fresh []piece) bool {
	before := l.standing()
	if !l.swap(window, old, fresh) {
		return false
	}
	if before.beats(l.standing()) {
		l.swap(window, fresh, old)
		return false
	}
	return true
}
