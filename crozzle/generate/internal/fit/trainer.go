package main

import (
	"math"
	"math/rand/v2"

	"puzzlebox/crozzle/generate/internal/beam"
)

// workPrice is the share of its score that a search gains, roughly, when its work grows by a factor of e.
const workPrice = 0.025

// trainer runs searches on the problems of one set of weights.
type trainer struct {
	set
	lists    [][]string
	random   *rand.Rand
	searcher beam.Searcher
	task     beam.Task
}

// next moves on to a new problem.
func (t *trainer) next() {
	p := t.draw(t.lists, t.random)
	t.searcher.Use(beam.NewLexicon(&p.rules, p.words))
	t.task = beam.Task{
		Rows:      p.rows,
		Columns:   p.columns,
		Uses:      make([]int32, len(p.words)),
		Noise:     0.05,
		Foresight: 1,
		Urgency:   2,
		Focus:     beam.FocusFor(p.rows, p.columns),
		NewGroups: true,
		Seed:      t.random.Uint64(),
	}
}

// search returns the logarithm of a search's score, less the price of its work.
func (t *trainer) search(weights beam.Weights, width float32) float64 {
	t.task.Weights, t.task.Width = weights, width
	work := 0
	t.searcher.Search(&t.task, func(done int) bool {
		work += done
		return true
	})
	return math.Log(float64(1+t.searcher.Score())) - workPrice*math.Log(float64(work))
}

// duel returns about the share by which some weights do better than others, on a new problem.
func (t *trainer) duel(a, b beam.Weights) float64 {
	const most = 0.2 // a search that comes to a dead end must not outweigh many others
	t.next()
	return max(-most, min(t.search(a, t.width)-t.search(b, t.width), most))
}

// compare returns the mean result of duels on a number of problems.
func (t *trainer) compare(a, b beam.Weights, problems int) (gain float64) {
	for range problems {
		gain += t.duel(a, b) / float64(problems)
	}
	return gain
}

// choices returns buckets of wide searches. The first feature of each state is its value, and the rest are its terms.
func (t *trainer) choices(weights beam.Weights, wanted int) (choices []choice) {
	const widening, rivalsKept = 5, 12
	for len(choices) < wanted {
		t.next()
		t.search(weights, widening*t.width)
		for _, rivals := range t.searcher.Choices(rivalsKept) {
			c := make(choice, len(rivals))
			for i, r := range rivals {
				c[i] = option{append([]float32{r.Value(&weights)}, r.Terms.Values()...), r.Right}
			}
			choices = append(choices, c)
		}
	}
	return choices
}

// fit returns weights that are better at picking, from each bucket of a wide
// search, the states that led to its result. That goes quickly from poor weights
// to fair ones. It does not reach the best, because a search favours what its own weights like.
func (t *trainer) fit(weights beam.Weights) beam.Weights {
	const wanted, stiffness, step = 8000, 0.03, 0.6
	choices := t.choices(weights, wanted)
	terms := weights.Terms.Values()
	m := make(model, 1+len(terms))
	m[:1].fit(choices, 0)
	m.fit(choices, stiffness)
	for i := range terms {
		terms[i] += float32(step * m[1+i] / m[0])
	}
	return weights
}

// tune pits weights that are nudged one way against the opposite, and moves
// towards the winner. It returns the mean of the later weights.
func (t *trainer) tune(weights beam.Weights, pairs int) beam.Weights {
	const rate, settling = 0.15, 0.4
	nudge := t.nudger(weights)
	mean, counted := weights, float32(0)
	for pair := range pairs {
		plus := nudge(weights)
		minus := weights.Blend(plus, -1)
		weights = weights.Blend(plus, float32(rate*t.duel(plus, minus)))
		if float64(pair) >= settling*float64(pairs) {
			counted++
			mean = mean.Blend(weights, 1/counted)
		}
	}
	return mean
}

// nudger returns a function that changes weights at random. Terms overlap, so it
// changes them together, such that each way of changing the order of a bucket is as likely as another.
func (t *trainer) nudger(weights beam.Weights) func(beam.Weights) beam.Weights {
	const (
		wanted = 2000
		spread = 7    // classic points: how far a nudge moves a state within its bucket
		share  = 0.12 // how far it changes each weight that is not a term's
	)
	n := len(weights.Terms.Values())
	covariance := make(model, 1+n).covariance(t.choices(weights, wanted))[1:]
	unused := make([]bool, n)
	for i := range covariance {
		covariance[i] = covariance[i][1:]
		unused[i] = covariance[i][i] < 1e-6
		covariance[i][i] = 1.1*covariance[i][i] + 0.02
	}
	factored := factor(covariance)
	return func(w beam.Weights) beam.Weights {
		noise := make([]float64, n)
		for i := range noise {
			noise[i] = t.random.NormFloat64() * spread / math.Sqrt(float64(n))
		}
		noise = factored.solveUpper(noise)
		for i, values := 0, w.Values(); i < len(values); i++ {
			if i >= n {
				values[i] *= float32(1 + share*t.random.NormFloat64())
			} else if !unused[i] {
				values[i] += float32(noise[i])
			}
		}
		return w
	}
}
