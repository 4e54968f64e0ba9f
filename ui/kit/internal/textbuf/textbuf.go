// Package textbuf is the text of a kit.TextArea: its selection, its history and its rows.
// Positions are counted in runes.
package textbuf

import (
	"slices"
	"sort"
	"unicode"
)

// Buffer is text that is being edited. The zero value is empty.
type Buffer struct {
	text []rune
	// The selection runs from anchor to caret, in either direction.
	caret, anchor int
	undo, redo    []edit
	// Version goes up with each change to the text.
	Version int
}

// edit is a replacement that was made.
type edit struct {
	at                int
	removed, inserted []rune
}

// Runes returns the text, which the caller must not change.
func (b *Buffer) Runes() []rune { return b.text }

// Caret returns the caret, and the other end of the selection.
func (b *Buffer) Caret() (caret, anchor int) { return b.caret, b.anchor }

// Selection returns the ends of the selection in order.
func (b *Buffer) Selection() (start, end int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

// Clamp returns the position in the text that is nearest to one.
func (b *Buffer) Clamp(at int) int { return min(max(at, 0), len(b.text)) }

// Select sets the caret and the other end of the selection.
func (b *Buffer) Select(caret, anchor int) { b.caret, b.anchor = b.Clamp(caret), b.Clamp(anchor) }

// Replace puts text between two positions, and the caret after it.
func (b *Buffer) Replace(from, to int, text []rune) {
	const mostSteps = 200
	start, end := b.Clamp(min(from, to)), b.Clamp(max(from, to))
	e := edit{start, slices.Clone(b.text[start:end]), slices.Clone(text)}
	if len(e.removed)+len(e.inserted) == 0 {
		return
	}
	b.apply(e)
	b.redo = nil
	if n := len(b.undo); n > 0 && e.continues(b.undo[n-1]) {
		b.undo[n-1].inserted = append(b.undo[n-1].inserted, text...)
		return
	}
	b.undo = append(b.undo[max(0, len(b.undo)+1-mostSteps):], e)
}

// continues reports whether an edit types the next letter of a word, which is undone as one.
func (e edit) continues(last edit) bool {
	return len(e.removed) == 0 && len(e.inserted) == 1 && len(last.inserted) > 0 &&
		e.at == last.at+len(last.inserted) &&
		!slices.ContainsFunc(last.inserted, unicode.IsSpace)
}

func (b *Buffer) apply(e edit) {
	b.text = slices.Replace(b.text, e.at, e.at+len(e.removed), e.inserted...)
	b.Select(e.at+len(e.inserted), e.at+len(e.inserted))
	b.Version++
}

// Undo takes back the last edit, if there is one.
func (b *Buffer) Undo() { b.reverse(&b.undo, &b.redo) }

// Redo makes the last undone edit again, if there is one.
func (b *Buffer) Redo() { b.reverse(&b.redo, &b.undo) }

func (b *Buffer) reverse(from, to *[]edit) {
	if len(*from) == 0 {
		return
	}
	last := (*from)[len(*from)-1]
	opposite := edit{last.at, last.inserted, last.removed}
	b.apply(opposite)
	*from, *to = (*from)[:len(*from)-1], append(*to, opposite)
}

// Step returns the position one character before (-1) or after (+1) another. An accent stays with its letter.
func (b *Buffer) Step(at, direction int) int {
	at = b.Clamp(at + direction)
	for 0 < at && at < len(b.text) && unicode.IsMark(b.text[at]) {
		at += direction
	}
	return at
}

// StepWord is Step for the far end of a word.
func (b *Buffer) StepWord(at, direction int) int {
	return b.skip(b.skip(at, direction, false), direction, true)
}

// WordAt returns the ends of the word round a position.
func (b *Buffer) WordAt(at int) (start, end int) { return b.skip(at, -1, true), b.skip(at, +1, true) }

// skip passes over the characters of a word, or over all others.
func (b *Buffer) skip(at, direction int, word bool) int {
	for {
		next := at + min(direction, 0)
		if next < 0 || next >= len(b.text) || unicode.In(b.text[next], unicode.L, unicode.M, unicode.N) != word {
			return at
		}
		at += direction
	}
}

// LineAt returns the ends of the line round a position, without its line break.
func (b *Buffer) LineAt(at int) (start, end int) {
	for start = at; start > 0 && b.text[start-1] != '\n'; {
		start--
	}
	for end = at; end < len(b.text) && b.text[end] != '\n'; {
		end++
	}
	return start, end
}

// Rows holds where each row of wrapped text begins.
type Rows []int

// Wrap breaks the text into rows of a width, after a space or a comma where there is one. It reuses the rows that it is
// given.
func (b *Buffer) Wrap(rows Rows, width int, advance func(rune) int) Rows {
	rows = append(rows[:0], 0)
	used, breakAt, usedAtBreak := 0, 0, 0
	for i, r := range b.text {
		if r == '\n' {
			rows, used = append(rows, i+1), 0
			continue
		}
		step := advance(r)
		if start := rows[len(rows)-1]; used+step > width && i > start && r != ' ' {
			if breakAt <= start {
				breakAt, usedAtBreak = i, used
			}
			rows, used = append(rows, breakAt), used-usedAtBreak
		}
		used += step
		if r == ' ' || r == ',' || r == '\t' {
			breakAt, usedAtBreak = i+1, used
		}
	}
	return rows
}

// At returns the row that a position is in.
func (rows Rows) At(position int) int { return sort.SearchInts(rows, position+1) - 1 }

// Row returns the ends of a row without its line break, and the last position that is shown in it.
func (b *Buffer) Row(rows Rows, row int) (start, end, last int) {
	if row == len(rows)-1 {
		return rows[row], len(b.text), len(b.text)
	}
	end = rows[row+1]
	if b.text[end-1] == '\n' {
		return rows[row], end - 1, end - 1
	}
	return rows[row], end, end - 1
}
