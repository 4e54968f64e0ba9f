package edit

import (
	"image"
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

func (s *sketch) equals(state State) bool {
	rest := s.words
	for _, piece := range state.pieces {
		if len(piece) > len(rest) || !slices.Equal(piece, rest[:len(piece)]) {
			return false
		}
		rest = rest[len(piece):]
	}
	return len(rest) == 0 && maps.Equal(s.loose, state.loose)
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
			case old[0].Placement == rest[0].Placement: // The word was pinned or unpinned.
				pieces, old, rest = append(pieces, []placed{rest[0]}), old[1:], rest[1:]
			default: // The word was taken out.
				old = old[1:]
			}
		}
	}
	if len(rest) > 0 {
		pieces = append(pieces, slices.Clone(rest)) // Without a copy, the whole sketch would stay in memory.
	}
	// Every later state would copy a long list of pieces; beyond this, one copy of the words costs less.
	if n := len(pieces); n > 8 && n*n > 4*len(s.words) {
		pieces = [][]placed{slices.Clone(s.words)}
	}
	return State{table: s.table, pieces: pieces, loose: s.loose}
}

func (s *sketch) dropCoveredLetters() {
	if len(s.loose) == 0 {
		return
	}
	var typed image.Rectangle
	for cell := range s.loose {
		typed = typed.Union(image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1))
	}
	for _, w := range s.words {
		if roughBounds(w.Placement).Overlaps(typed) {
			for cell := range w.Letters() {
				delete(s.loose, cell)
			}
		}
	}
}

// roughBounds returns a rectangle that holds a word's cells, with X counting columns. It counts bytes, not letters, so
// it may be too long, but it is a quick way to pass over most words of a large grid.
func roughBounds(p crozzle.Placement) image.Rectangle {
	last := p.Start().Step(p.Direction, len(p.Word)-1)
	return image.Rect(p.Column, p.Row, last.Column+1, last.Row+1)
}
