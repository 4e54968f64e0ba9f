package beam

import "math"

// The weights are fitted under the classic rules, and scaled to others by these figures of a classic contest.
const (
	classicUnit    = 25  // the points of a typical word: see typicalPoints
	classicDearest = 64  // the most that a crossing gains
	classicWords   = 110 // the length of a list
)

// flawWeight is the worth of a flaw, at the lowest urgency.
const flawWeight = -6

// prices are the weights as they apply to one task.
type prices struct {
	weights    Weights
	exchange   float32      // how many of the task's points equal one classic point
	scale      float32      // exchange times the task's Foresight
	gains      [256]float32 // by Letter: what crossing it gains, in classic points; never below 0
	dearGains  [256]float32 // likewise: see anchorTerms.DearGain
	wordPrices []wordPrice
	wordRank   int64 // what a new word adds to a score, if words come first
	flawPrice  float32
}

type wordPrice struct {
	points      int
	worth       float32 // beyond its points, with noise
	spent, word float32 // its wordTerms under either set of weights, not scaled
	dearest     int32   // the position of the letter that gains most when crossed
	dearestGain float32
}

// price sets the prices for a task.
func (s *Searcher) price(t *Task) {
	unit := s.unit
	for _, premium := range t.Premiums {
		unit += float32(premium) / float32(len(t.Premiums))
	}
	// The more words there are to choose from, the more each cell can earn.
	const perTenfold = 0.25
	richness := 1 + perTenfold*max(0, math.Log10(float64(len(s.words))/classicWords))
	exchange := unit / classicUnit * float32(richness)
	if t.Weights != s.weights {
		s.lines.flush()
	}
	if t.Weights != s.weights || exchange != s.exchange {
		s.weights, s.exchange = t.Weights, exchange
		s.priceWords()
	}
	s.scale = exchange * t.Foresight
	s.flawPrice = flawWeight * s.scale * t.Urgency
	s.wordRank = 0
	if s.rules.WordsFirst {
		s.wordRank = WordRank
	}
	const tieBreak = 0.001 // the least noise
	for i := range s.wordPrices {
		uniform := float32(s.random.Uint64()>>40)/(1<<24) - 0.5
		s.wordPrices[i].worth = s.scale*s.wordPrices[i].spent + uniform*(t.Noise+tieBreak)*unit
	}
	s.work += len(s.words) / 4
}

func (s *Searcher) priceWords() {
	for c, gain := range s.rules.Gain {
		s.gains[c] = float32(max(gain, 0)) / s.exchange
		s.dearGains[c] = s.gains[c] * min(1, s.gains[c]/classicDearest)
	}
	s.wordPrices = s.wordPrices[:0]
	for i := range s.words {
		w := &s.words[i]
		terms := s.wordTerms(w.Letters)
		p := wordPrice{points: w.Points}
		p.spent = dot(values(&terms), values(&s.weights.Terms.Spent))
		p.word = dot(values(&terms), values(&s.weights.Terms.Word))
		for at, c := range w.Letters {
			if s.gains[c] > p.dearestGain {
				p.dearest, p.dearestGain = int32(at), s.gains[c]
			}
		}
		s.wordPrices = append(s.wordPrices, p)
	}
	s.work += 2 * len(s.words)
}

func (s *Searcher) wordTerms(letters []Letter) wordTerms {
	t := wordTerms{Count: 1, Long: float32(max(0, len(letters)-7))}
	if class := max(0, len(letters)-3); class < len(t.Short) {
		t.Short[class] = 1
	}
	for _, c := range letters {
		t.Gain += s.gains[c]
		t.Common += s.letters[c].common
	}
	t.MeanCommon = t.Common / float32(len(letters))
	return t
}
