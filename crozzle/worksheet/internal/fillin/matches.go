package fillin

// matches is the words of one length that have certain letters in certain places. It is a node of a trie that is built
// as it is needed, and that slots with the same known letters share.
type matches struct {
	words []*word
	// byLetter divides the words by their letter at a position, for each position that has been asked about.
	byLetter map[int]map[rune]*matches
}

// with returns those of the words that have a letter at a position, or nil if there are none.
func (m *matches) with(at int, letter rune) *matches {
	if m.byLetter[at] == nil {
		parts := map[rune]*matches{}
		for w := range m.unused {
			if parts[w.letters[at]] == nil {
				parts[w.letters[at]] = &matches{}
			}
			parts[w.letters[at]].words = append(parts[w.letters[at]].words, w)
		}
		if m.byLetter == nil {
			m.byLetter = map[int]map[rune]*matches{}
		}
		m.byLetter[at] = parts
	}
	return m.byLetter[at][letter]
}

// unused yields the words that are not yet in the grid. It drops the others, so that each is passed over only once.
func (m *matches) unused(yield func(*word) bool) {
	for i := 0; i < len(m.words); {
		switch last := len(m.words) - 1; {
		case m.words[i].unused == 0:
			m.words[i], m.words = m.words[last], m.words[:last]
		case yield(m.words[i]):
			i++
		default:
			return
		}
	}
}

// anyBut reports whether a word would be left if one more copy of taken were used.
func (m *matches) anyBut(taken *word) bool {
	if m != nil {
		for w := range m.unused {
			if w != taken || w.unused > 1 {
				return true
			}
		}
	}
	return false
}
