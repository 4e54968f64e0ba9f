package beam

import (
	"math"
	"slices"
)

// This file serves the program that fits the weights. A search uses none of it.

// Rival is a training example: the features that a state had when it competed in its bucket.
type Rival struct {
	Earned float32 // in classic points
	Terms  Terms
	Right  bool // all its words are in the grid that the search returned
}

// Value returns what the state is worth under some weights.
func (r *Rival) Value(w *Weights) float32 { return r.Earned + dot(values(&r.Terms), values(&w.Terms)) }

// Choices returns the buckets of the last search that held both a part of its
// result and other states, of which it samples a few. Good weights put such a part first.
func (s *Searcher) Choices(sample int) (choices [][]Rival) {
	var result []move
	for n := (node{parent: s.best.parent, move: s.best.move}); n.parent >= 0; n = s.nodes[n.parent] {
		result = append(result, n.move)
	}
	right := make([]bool, len(s.nodes))
	right[0] = true
	for id, n := range s.nodes[1:] {
		right[id+1] = right[n.parent] && slices.Contains(result, n.move)
	}
	for i, first := range s.batches[:max(0, len(s.batches)-1)] {
		last := s.batches[i+1]
		if !slices.Contains(right[first:last], true) || !slices.Contains(right[first:last], false) {
			continue
		}
		var rivals []Rival
		for id := first; id < last; id++ {
			if right[id] || s.below(int(last-first)) < sample {
				rivals = append(rivals, s.explain(id))
				rivals[len(rivals)-1].Right = right[id]
			}
		}
		choices = append(choices, rivals)
	}
	return choices
}

// explain works out again what a node was worth when it was offered.
func (s *Searcher) explain(id int32) (r Rival) {
	s.goTo(id)
	r.Earned = s.earned() / s.scale
	s.limits.active = false
	// Estimates pile up from the last state that was assessed: one with no loose pairs.
	for estimated := true; id > 0; id = s.nodes[id].parent {
		m := s.nodes[id].move
		word := s.wordTerms(s.words[m.word].Letters)
		addTo(values(&r.Terms.Spent), values(&word))
		if !estimated {
			continue
		}
		s.goTo(s.nodes[id].parent)
		s.lines.boardChanged()
		d, line, start := m.where()
		estimated = s.top().pairs > 0
		if estimated {
			s.loadSite(d, line)
		} else {
			s.assess()
			r.Terms.Anchors, r.Terms.Room = s.prospects.terms, s.allRoomTerms()
			s.loadAssessedSite(d, line)
		}
		s.current = state{value: noFloor, score: math.MinInt32} // so that the move is not offered
		s.considerBeside(m.word, start)
		addTo(values(&r.Terms.Word), values(&word))
		addTo(values(&r.Terms.Move), values(&s.site.terms))
	}
	return r
}

// earned returns the points of the words on the board, with their premiums and noise.
func (s *Searcher) earned() (points float32) {
	for _, l := range s.layers[1:] {
		p := &s.wordPrices[l.word]
		points += float32(p.points) + p.worth - s.scale*p.spent
		if len(s.task.Premiums) > 0 {
			points += float32(s.task.Premiums[l.word])
		}
	}
	v := &s.views[0]
	for row := origin; row < origin+s.extent[1]; row++ {
		for rest := v.along[row] & v.crossing[row]; rest != 0; rest &= rest - 1 {
			points += float32(s.rules.Gain[v.letters[row][lowest(rest)]])
		}
	}
	return points
}

func (s *Searcher) allRoomTerms() (sum roomTerms) {
	for d := range s.views {
		for line := origin; line < origin+s.extent[d^1]; line++ {
			terms := s.roomIn(d, line)
			addTo(values(&sum), values(&terms))
		}
	}
	return sum
}

// Score returns the points of the words that the last search added.
func (s *Searcher) Score() int { return int(s.best.score) }
