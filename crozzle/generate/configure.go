package generate

import (
	"math"
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
)

// configure sets the weights and parameters of a worker's next search, given whether a valid grid is known yet.
// It is hard to predict what suits unusual rules, so some parameters are drawn at random for each search.
func (p *problem) configure(w *worker, valid bool) {
	t := &w.task
	t.NewGroups = t.Groups < max(1, p.rules.Groups.Min) || p.rules.Groups.Max > 1 && w.random.IntN(2) == 0
	highestUrgency := 4.0
	if !valid {
		highestUrgency = 16
	}
	if !valid && w.searches > 0 {
		// A narrow search would otherwise begin with the same word again, though that leads nowhere.
		t.Noise = max(t.Noise, w.random.Float32())
	}
	between := func(low, high float64) float32 { return float32(low * math.Pow(high/low, w.random.Float64())) }
	t.Urgency, t.Foresight = between(1, highestUrgency), between(0.9, 1.35)
	if !slices.ContainsFunc(p.rules.Gain, func(gain int) bool { return gain > 0 }) {
		t.Foresight *= between(0.25, 1) // the outlook mostly predicts crossings, which earn nothing here
	}
	if p.rules.WordsFirst {
		premium := int(w.vocabulary.lexicon.TypicalPoints() * between(0.25, 8))
		t.Premiums = t.Premiums[:0]
		for range w.vocabulary.words {
			t.Premiums = append(t.Premiums, premium)
		}
	}
	t.Weights = p.weights(len(w.vocabulary.words))
	t.Focus = beam.FocusFor(t.Rows, t.Columns)
}

// weights blends the stored sets of weights, according to how much the task resembles those that each was fitted to.
func (p *problem) weights(words int) beam.Weights {
	share := func(x, low, high float64) float32 { return float32(max(0, min((x-low)/(high-low), 1))) }
	room := float64(p.whole().cells()) / p.demand()
	return beam.Crowded().
		Blend(beam.Rich(), share(float64(words), 200, 600)).
		Blend(beam.Matched(), share(room, 0.35, 0.6)).
		Blend(beam.Roomy(), share(room, 1.3, 2))
}
