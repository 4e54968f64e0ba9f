package crossword

import "slices"

// mostRowsKept bounds a history's memory. A week's spellings can be undone for tens of thousands of steps, and the
// largest table for two hundred.
const mostRowsKept = 1_000_000

// mostArrangementsKept is how many replaced arrangements a history remembers.
const mostArrangementsKept = 100

// Field names something that is typed in. The keys typed in one field, one after another, are undone together.
type Field struct {
	Name string
	Row  int
}

// history is the states that a crossword has been in, with a cursor that Undo and Redo move.
type history struct {
	states []Crossword
	at     int
	// typing is the field of the last change, until anything else happens.
	typing Field
	// replaced holds the arrangements that have given way to others, the latest last.
	replaced []Arrangement
}

func (h *history) current() Crossword { return h.states[h.at] }

// do makes next the current state. The field is zero for a change that was not typed.
func (h *history) do(next Crossword, field Field) {
	if field == (Field{}) || field != h.typing {
		h.at++
	}
	h.states, h.typing = append(h.states[:h.at], next), field
	first, rows := h.at-1, len(next.Rows)
	for ; first > 0 && rows+len(h.states[first].Rows) < mostRowsKept; first-- {
		rows += len(h.states[first].Rows) + 1
	}
	h.states, h.at = slices.Delete(h.states, 0, first), h.at-first
}

// move undoes or redoes a step, and reports whether there was one.
func (h *history) move(steps int) bool {
	if !h.canMove(steps) {
		return false
	}
	h.at, h.typing = h.at+steps, Field{}
	return true
}

func (h *history) canMove(steps int) bool { return 0 <= h.at+steps && h.at+steps < len(h.states) }

// arrange gives the current state its grids. That is no step of its own, as the grids follow from the change before.
func (h *history) arrange(a Arrangement) {
	h.replaced = append(h.replaced, h.current().Arrangement)
	h.replaced = h.replaced[max(0, len(h.replaced)-mostArrangementsKept):]
	h.states[h.at].Arrangement = a
}

// recall returns the arrangement that was last showing for just these words.
func (h *history) recall(words []string) (Arrangement, bool) {
	for _, a := range slices.Backward(h.replaced) {
		if slices.Equal(a.Words, words) {
			return a, true
		}
	}
	return Arrangement{}, false
}
