package beam

import "math"

// weights say what the features of a board are worth, beyond its score.
//
// They are in the points of a classic contest, and a search scales them to its
// own rules. Those named …Gain are instead shares of what crossing a letter
// gains. They were fitted to the results of short searches, and then tuned by
// random perturbation; no winning grid had a part in that. Features overlap, so
// one weight means little without the rest.
type weights struct {
	// The area that a move uses up, which decides what it competes with.
	AreaLetter  float32 // each new letter
	AreaSolid   float32 // each cell that now holds a letter or ends a word
	AreaTouched float32 // each cell that now holds a letter or lies next to one
	AreaPair    float32 // each loose pair, for the word that will complete it

	// A placed word.
	Word     float32
	WordGain float32    // each of its letters
	Short    [4]float32 // by length, from 3: a short word is used up that could have filled a gap
	Flaw     float32

	// The quick estimate of a move, which decides whether it is made at all.
	Move, Area  float32
	Crossing    float32
	SpentGain   float32 // each letter crossed
	LetterGain  float32 // each letter of the word
	Roomy       float32 // each new letter with room to be crossed
	DearestGain float32 // the word's dearest letter, if it has such room
	Shaded      float32 // each letter that lies beside a clear anchor
	Pair        float32 // each loose pair
	PairGain    float32 // each letter of a fragment

	// The room that is left, once the move has been made.
	Letter, Touched float32    // each cell that holds a letter; or holds one or lies next to one
	Corner          float32    // each free cell that lies diagonally next to a letter
	Perimeter       float32    // each side between a free cell and a touched one
	Lost, LostEdge  float32    // each cell and direction that no word can use; the same along an edge
	Stretch         [7]float32 // by length, from 1: each stretch of a line that words can use
	Unreached       float32    // each free cell that is cut off from every clear anchor

	// Clear anchors: open letters through which a word fits and leaves no fragment.
	Clear, ClearGain       float32
	DearGain               float32 // on top, in full for a letter as dear as the classic Z
	Choice, ChoiceGain     float32 // each doubling of the number of words that fit
	Bridge                 float32 // one of the words also crosses a later letter
	Adjacent, AdjacentGain float32 // it lies beside another, and they will hardly both be crossed
	Shared                 float32 // it lies in the ray of another
	Ray                    float32 // each cell of its ray, up to three away
	// The first few anchors matter most, and the more so the more room is left.
	Root, RootRoom, ClearRoom, RoomGain float32

	// Slack is how far a state may lag the best of its bucket and still be expanded.
	Slack float32
}

var tuned = weights{
	AreaLetter: 0.38, AreaSolid: 0.71, AreaTouched: 0.61, AreaPair: 1.45,

	Word: 5.4, WordGain: -0.025, Short: [4]float32{-8.5, -5.3, -3.1, -1.1}, Flaw: -6,

	Move: -2.6, Area: -1.9, Crossing: 4.5, SpentGain: -0.15, LetterGain: 0.22, Roomy: 2.3, DearestGain: 0.33,
	Shaded: -0.8, Pair: -3.5, PairGain: 0.62,

	Letter: 0.45, Touched: -1.2, Corner: 0.39, Perimeter: -0.85, Lost: 0.09, LostEdge: 0.38,
	Stretch: [7]float32{0.16, -0.73, -1.2, -0.64, 0.14, 0.25, -0.26}, Unreached: -0.76,

	Clear: 0.65, ClearGain: 0.25, DearGain: 0.085, Choice: 0.3, ChoiceGain: 0.013, Bridge: 1.7,
	Adjacent: -0.85, AdjacentGain: -0.1, Shared: -0.7, Ray: 0.19,
	Root: -1.8, RootRoom: 5, ClearRoom: -1.9, RoomGain: -0.1,

	Slack: 30,
}

// The classic contests, in which the weights are measured.
const (
	classicUnit    = 25 // see typicalPoints
	classicDearest = 64
	classicWords   = 110
)

// prices are the weights as they apply to one task.
type prices struct {
	scale        float32 // points for one point of the weights
	letterPrices [256]letterPrice
	wordPrices   []wordPrice
	wordRank     int64 // what a new word adds to a score, if words come first

	roomScale, flawPrice                         float32
	letterArea, solidArea, touchedArea, wordArea float32
}

type letterPrice struct {
	gain          float32 // never below 0
	clear, choice float32 // as a clear anchor
	crossed       float32 // in the estimate of a move
}

type wordPrice struct {
	points        int
	worth         float32 // beyond its points, with noise
	estimate      float32
	dearest       int32 // the position of its dearest letter
	dearestCredit float32
}

// price sets the prices for a task.
func (s *Searcher) price(t *Task) {
	// The more words there are to choose from, the more each cell can earn.
	const perTenfold = 0.25
	richness := 1 + perTenfold*max(0, math.Log10(float64(len(s.words))/classicWords))
	unit := s.unit
	for _, premium := range t.Premiums {
		unit += float32(premium) / float32(len(t.Premiums))
	}
	s.wordRank = 0
	if s.rules.WordsFirst {
		s.wordRank = 1 << 48 // more than a board can score
	}
	s.scale = unit / classicUnit * float32(richness) * t.Foresight
	for c, gain := range s.rules.Gain {
		g := float32(max(gain, 0))
		s.letterPrices[c] = letterPrice{
			gain:    g,
			clear:   tuned.Clear*s.scale + g*(tuned.ClearGain+tuned.DearGain*min(1, g/classicDearest/s.scale)),
			choice:  tuned.Choice*s.scale + tuned.ChoiceGain*g,
			crossed: tuned.Crossing*s.scale + tuned.SpentGain*g,
		}
	}
	const (
		areaOfWord = 4     // when only words count
		tieBreak   = 0.001 // the least noise
	)
	s.wordPrices = s.wordPrices[:0]
	for i := range s.words {
		p := s.priceWord(s.words[i].Word)
		uniform := float32(s.random.Uint64()>>40)/(1<<24) - 0.5
		p.worth += uniform * (t.Noise + tieBreak) * unit
		s.wordPrices = append(s.wordPrices, p)
	}
	cells := 1 - t.Thrift
	s.letterArea, s.solidArea, s.touchedArea = tuned.AreaLetter*cells, tuned.AreaSolid*cells, tuned.AreaTouched*cells
	s.wordArea = areaOfWord * t.Thrift
	s.roomScale, s.flawPrice = s.scale*cells, tuned.Flaw*s.scale*t.Urgency
	s.work += len(s.words)
}

func (s *Searcher) priceWord(w Word) wordPrice {
	p := wordPrice{points: w.Points, worth: tuned.Word * s.scale, estimate: tuned.Move * s.scale}
	if class := max(0, len(w.Letters)-3); class < len(tuned.Short) {
		p.worth += tuned.Short[class] * s.scale
	}
	for at, c := range w.Letters {
		g := s.letterPrices[c].gain
		p.worth += tuned.WordGain * g
		p.estimate += tuned.LetterGain * g
		if credit := tuned.DearestGain * g; credit > p.dearestCredit {
			p.dearest, p.dearestCredit = int32(at), credit
		}
	}
	return p
}
