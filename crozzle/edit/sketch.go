package edit

import (
	"maps"
	"slices"

	"puzzlebox/crozzle"
)

// sketch is a copy of a State that a move changes in place.
type sketch struct {
	table *table
	words []placed
	loose map[crozzle.Cell]rune
}

func (s State) sketch() *sketch {
	copied := &sketch{table: s.table, words: slices.Concat(s.pieces...), loose: map[crozzle.Cell]rune{}}
	maps.Copy(copied.loose, s.loose)
	return copied
}

// state returns the sketch as a State that shares what it can with the pieces
// it began from. That is nearly all, as most moves only take out, pin and append words.
func (s *sketch) state(before [][]placed) State {
	var pieces [][]placed
	rest := s.words
	for _, old := range before {
		for len(old) > 0 && len(rest) > 0 {
			same := 0
			for same < min(len(old), len(rest)) && old[same] == rest[same] {
				same++
			}
			switch {
			case same > 0:
				pieces, old, rest = append(pieces, old[:same]), old[same:], rest[same:]
			case old[0].Placement == rest[0].Placement: // pinned or unpinned
				pieces, old, rest = append(pieces, []placed{rest[0]}), old[1:], rest[1:]
			default: // taken out
				old = old[1:]
			}
		}
	}
	if len(rest) > 0 {
		pieces = append(pieces, slices.Clone(rest)) // a slice would keep the whole sketch alive
	}
	return State{table: s.table, pieces: pieces, loose: s.loose}
}
