package beam

import "unsafe"

// Terms are the features of a state that say what it promises beyond its score.
// The same type holds a weight for each. Every field must be made of float32.
//
// A field named …Gain adds up what crossing some letters would gain, in the
// points of a classic contest. Features overlap, so one weight means little
// without the rest.
type Terms struct {
	// Spent describes all the words that have been placed.
	Spent wordTerms
	// Word and Move describe the last word. They make the quick estimate, which
	// decides whether a move is made at all.
	Word wordTerms
	Move moveTerms
	// Room and Anchors describe the board, and replace the estimate once a move is made.
	Room    roomTerms
	Anchors anchorTerms
}

type wordTerms struct {
	Count      float32
	Short      [4]float32 // by length, from 3
	Long       float32    // each letter beyond the seventh
	Gain       float32    // of all its letters
	Common     float32    // how common its letters are in the list, added up
	MeanCommon float32    // the same, for each letter
}

type moveTerms struct {
	Crossings, CrossedGain float32
	Solid, Touched         float32 // cells that come to hold a letter or end a word; to hold one or lie next to one
	Roomy                  float32 // new letters with room to be crossed
	DearestGain            float32 // of the word's dearest letter, if it has such room
	Shaded                 float32 // letters that lie beside a clear anchor
	Pairs, PairGain        float32 // loose pairs, and their letters
}

// dot returns the weighted sum of the terms. It is unrolled, because a search spends most of its time on moves.
func (t *moveTerms) dot(w *moveTerms) float32 {
	return (t.Crossings*w.Crossings + t.CrossedGain*w.CrossedGain + t.Solid*w.Solid) +
		(t.Touched*w.Touched + t.Roomy*w.Roomy + t.DearestGain*w.DearestGain) +
		(t.Shaded*w.Shaded + t.Pairs*w.Pairs + t.PairGain*w.PairGain)
}

// roomTerms describe a line, and are added up over all the lines of both directions.
type roomTerms struct {
	Letters, Touched   float32    // cells that hold a letter; that hold one or lie next to one
	Corners            float32    // free cells that lie diagonally next to a letter
	Perimeter          float32    // sides between a free cell and a touched one
	Lost               float32    // cells that no word along the line can use
	LostEdge, FreeEdge float32    // lost cells and free ones along an edge
	Stretches          [7]float32 // by length, from 1: stretches that words can use
}

// anchorTerms describe the open letters through which an unused word fits. An
// anchor is clear if such a word leaves no fragment.
type anchorTerms struct {
	Clear, ClearGain       float32
	DearGain               float32 // counts in full for a letter as dear as the classic Z, and less for others
	Choice, ChoiceGain     float32 // each doubling of the number of words that fit
	Bridges                float32 // one of the words also crosses a later letter
	Adjacent, AdjacentGain float32 // it lies beside another, and they will hardly both be crossed
	Shared                 float32 // it lies in the ray of another
	Ray, WholeRay          float32 // cells of its ray, up to three away; all of them
	Unreached              float32 // free cells that are cut off from every clear anchor
	// The first few anchors matter most, and the more so the more room is left.
	Root, RootRoom, ClearRoom, GainRoom float32
}

// values returns the fields of a struct that is made of float32.
func values[T Terms | Weights | wordTerms | moveTerms | roomTerms | anchorTerms](t *T) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(t)), unsafe.Sizeof(*t)/4)
}

// Values returns all the fields, to be read or set.
func (t *Terms) Values() []float32 { return values(t) }

// dot returns the sum of some terms, each times its weight.
func dot(terms, weights []float32) (sum float32) {
	// Four at a time, because each addition to the sum must wait for the last.
	for ; len(terms) >= 4 && len(weights) >= 4; terms, weights = terms[4:], weights[4:] {
		sum += (terms[0]*weights[0] + terms[1]*weights[1]) + (terms[2]*weights[2] + terms[3]*weights[3])
	}
	for i, term := range terms {
		sum += term * weights[i]
	}
	return sum
}

func addTo(sum, terms []float32) {
	for i, term := range terms {
		sum[i] += term
	}
}
