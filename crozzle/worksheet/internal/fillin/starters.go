// Package fillin finds the letters that a fill-in puzzle must give away to have only one solution.
//
// It solves the puzzle as a person does. A word is written in only when no other can go in its slot, so the solution
// is proven to be the only one, and can be reached without guessing. Whenever no slot can be filled, a letter is given.
package fillin

import (
	"slices"

	"puzzlebox/crozzle"
)

// enoughRivals is where the counting of a slot's rivals stops, which keeps the time linear in the number of words.
const enoughRivals = 8

// word is a word of the list, which may be there more than once.
type word struct {
	letters []rune
	unused  int
}

// slot is a run of squares that takes one word.
type slot struct {
	place     crozzle.Placement
	answer    *word
	matches   *matches // the words that agree with the letters known so far
	crossings []crossing
	known     []bool
	filled    bool
}

// crossing is where a square lies in the slot that crosses it. The slot is nil if none does.
type crossing struct {
	slot *slot
	at   int
}

// Starters returns squares whose letters, with those already given, leave one way to fit the words into their slots.
func Starters(words []crozzle.Placement, given map[crozzle.Cell]bool) (starters []crozzle.Cell) {
	open := newSlots(words, given)
	for len(open) > 0 {
		before := len(open)
		fillForced(slices.Clone(open))
		open = slices.DeleteFunc(open, func(s *slot) bool { return s.filled })
		if len(open) < before {
			continue
		}
		rivals := make(map[*slot]int, len(open))
		for _, s := range open {
			rivals[s] = len(s.rivals(enoughRivals))
		}
		slices.SortStableFunc(open, func(a, b *slot) int { return rivals[a] - rivals[b] })
		// Each round looks at every slot, so a large grid is given many letters in a round, and a small one only one.
		for _, s := range open[:min(len(open), 1+len(open)*len(open)/10_000)] {
			if at, needed := s.mostTelling(); needed {
				starters = append(starters, s.place.Start().Step(s.place.Direction, at))
				fillForced(s.learn(at, nil))
			}
		}
	}
	return starters
}

func newSlots(words []crozzle.Placement, given map[crozzle.Cell]bool) []*slot {
	slots := make([]*slot, len(words))
	byText, byLength, byCell := map[string]*word{}, map[int]*matches{}, map[crozzle.Cell]crossing{}
	for i, place := range words {
		length := place.Len()
		if byLength[length] == nil {
			byLength[length] = &matches{}
		}
		if byText[place.Word] == nil {
			byText[place.Word] = &word{letters: []rune(place.Word)}
			byLength[length].words = append(byLength[length].words, byText[place.Word])
		}
		s := &slot{place, byText[place.Word], byLength[length], make([]crossing, length), make([]bool, length), false}
		s.answer.unused++
		for at := range length {
			cell := place.Start().Step(place.Direction, at)
			if other, crossed := byCell[cell]; crossed {
				s.crossings[at], other.slot.crossings[other.at] = other, crossing{s, at}
			}
			byCell[cell] = crossing{s, at}
		}
		slots[i] = s
	}
	for _, s := range slots {
		for at := range s.known {
			if given[s.place.Start().Step(s.place.Direction, at)] {
				s.learn(at, nil)
			}
		}
	}
	return slots
}

// fillForced fills each of the slots that only its answer fits, and goes on to the slots that cross those.
func fillForced(queue []*slot) {
	for ; len(queue) > 0; queue = queue[1:] {
		if s := queue[0]; !s.filled && len(s.rivals(1)) == 0 {
			s.filled = true
			s.answer.unused--
			for at := range s.known {
				queue = s.learn(at, queue)
			}
		}
	}
}

// learn makes a square's letter known, and appends the open slots that it narrows down.
func (s *slot) learn(at int, narrowed []*slot) []*slot {
	for _, c := range []crossing{{s, at}, s.crossings[at]} {
		if c.slot != nil && !c.slot.filled && !c.slot.known[c.at] {
			c.slot.known[c.at] = true
			c.slot.matches = c.slot.matches.with(c.at, s.answer.letters[at])
			narrowed = append(narrowed, c.slot)
		}
	}
	return narrowed
}

// rivals returns up to so many of the words, other than its answer, that could still go in the slot.
func (s *slot) rivals(most int) (rivals []*word) {
	for w := range s.matches.unused {
		if w != s.answer && s.leavesCrossingsAWord(w) {
			if rivals = append(rivals, w); len(rivals) == most {
				break
			}
		}
	}
	return rivals
}

// leavesCrossingsAWord reports whether, with a word in this slot, some word would fit each slot that crosses it.
func (s *slot) leavesCrossingsAWord(w *word) bool {
	for at, c := range s.crossings {
		if c.slot != nil && !s.known[at] && !c.slot.matches.with(c.at, w.letters[at]).anyBut(w) {
			return false
		}
	}
	return true
}

// mostTelling returns the square whose letter rules out the most rivals, and whether there are any to rule out.
func (s *slot) mostTelling() (best int, needed bool) {
	if s.filled {
		return 0, false
	}
	rivals, most := s.rivals(enoughRivals), 0
	for at, letter := range s.answer.letters {
		ruledOut := 0
		for _, rival := range rivals {
			if rival.letters[at] != letter {
				ruledOut++
			}
		}
		if ruledOut > most {
			best, most = at, ruledOut
		}
	}
	return best, most > 0
}
