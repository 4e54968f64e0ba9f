// Package beam fills one board with words by beam search.
//
// A state is a set of placed words, and a move adds one word. A move may leave
// fragments: letters that touch without yet lying in a word. The next moves
// must then complete them, which is how words come to lie side by side.
// States compete only with states that have used up as much of the board.
package beam

import "puzzlebox/crozzle"

// MaxSide is the most rows or columns of a board, which is held in 64-bit masks with a margin round it.
const MaxSide = size - 2*origin

// Letter is a letter of the alphabet, numbered from 0.
type Letter = uint8

// Word is a word that a search may place.
type Word struct {
	Letters []Letter
	Points  int // what it scores if nothing crosses it
}

// Rules are the limits and points that a search works under.
type Rules struct {
	Words, Crossings [2]crozzle.Range // by direction
	SameWord, Groups crozzle.Range
	Gain             []int // by Letter: what crossing it adds to the Points of the two words
	// WordsFirst ranks grids by their number of different words, before their score.
	WordsFirst bool
}

// WordRank is what a new word adds to a score if words come first. It is more than a board can earn.
const WordRank int64 = 1 << 48

// MaxUses returns how often one word may appear.
func (r *Rules) MaxUses() int { return max(1, r.SameWord.Max) }

// Promise returns about what a word may earn for each cell that it takes.
func (r *Rules) Promise(w Word) float32 {
	// A word shares its crossings with another, and the best letters are the likeliest to be crossed.
	sum, best := 0, 0
	for _, letter := range w.Letters {
		sum, best = sum+max(0, r.Gain[letter]), max(best, r.Gain[letter])
	}
	return (float32(w.Points) + 0.2*float32(sum) + 0.2*float32(best)) / float32(len(w.Letters)+1)
}

// The flaws of a grid measure how far it is from valid; a valid grid has none. A missing word counts 1, which is less
// than any other fault, so that it never pays to add a word that breaks another rule.
const (
	// shapeFlaw is the weight of a crossing, a group or a repeat too many or too few.
	shapeFlaw = 3
	// PairFlaw is the weight of two letters that touch without lying in one word.
	PairFlaw = 1 << 20
)

// Distances from a limit are capped, so that sums of flaws cannot overflow.
const farForWord, farForGrid = size, crozzle.MaxCells

func outside(limits crozzle.Range, n, far int) int {
	return min(max(0, limits.Min-n, n-limits.Max), far)
}

// CountFlaws weighs a grid that has n words in direction d.
func (r *Rules) CountFlaws(d crozzle.Direction, n int) int { return outside(r.Words[d], n, farForGrid) }

// CrossingFlaws weighs a word in direction d that has n crossings.
func (r *Rules) CrossingFlaws(d crozzle.Direction, n int) int {
	return shapeFlaw * outside(r.Crossings[d], n, farForWord)
}

// GroupFlaws weighs a grid that has n groups. A missing one counts double, so
// that it pays to begin it with a word that crosses nothing yet.
func (r *Rules) GroupFlaws(n int) int {
	flaws := shapeFlaw * outside(r.Groups, n, farForGrid)
	if n < r.Groups.Min {
		return 2 * flaws
	}
	return flaws
}

// RepeatFlaws weighs a word that appears n times.
func (r *Rules) RepeatFlaws(n int) int {
	if n < 2 {
		return 0
	}
	return shapeFlaw * outside(r.SameWord, n, farForWord)
}

// Spot is where a word begins, and which way it reads.
type Spot struct {
	Row, Column int
	Direction   crozzle.Direction
}

// Fixed is a word that is on the board from the start. It may stick out.
type Fixed struct {
	Spot
	Letters   []Letter
	Crossings int // all of them, on the board or off it
	Group     int // the same number for words that are connected; below len(Task.Fixed)
}

// Task is a board to fill, and the manner in which to search.
type Task struct {
	Rows, Columns int
	Fixed         []Fixed // every word on the board or within one cell of it
	Words         [2]int  // in the whole grid, by direction
	Groups        int     // in the whole grid
	Uses          []int32 // in the whole grid, by word of the Lexicon
	// Premiums are further points for the first use of each word of the Lexicon, or are empty.
	Premiums []int

	// Width is the number of states kept for each unit of area. Below 1, one is kept for several units.
	Width   float32
	Noise   float32 // size of the random liking for each word, as a share of a typical word's points
	Weights Weights
	// Foresight is about 1. It multiplies the part of a state's value that predicts points still to come.
	Foresight float32
	// Urgency, from 1 up, multiplies the price of a flaw.
	Urgency float32
	// Focus, if not 0, is how many cells from the last word the next must cross, while any can.
	Focus     int
	NewGroups bool // try words that cross nothing, which begin new groups
	Seed      uint64
}

// FocusFor returns the Focus that suits a board. On a large one, a beam would
// otherwise fill up with the same few distant moves in different orders.
func FocusFor(rows, columns int) int {
	const largeBoard, focus = 400, 4
	if rows*columns > largeBoard {
		return focus
	}
	return 0
}

// Placed is a word of the Lexicon on the board.
type Placed struct {
	Spot
	Word int
}
