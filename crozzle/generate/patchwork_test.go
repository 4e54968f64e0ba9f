package generate

import (
	"slices"
	"testing"
)

func TestTheFirstPassVisitsEachWindowOnce(t *testing.T) {
	b := newBudget(0, 1000)
	p := newPatchwork(newLayout(newProblem(classic(100, 100, madeUpWords(3000, 1)))), b)
	for _, cell := range [][2]int{{0, 20}, {70, 0}, {70, 70}} {
		p.reach(cell[0], cell[1])
	}
	w := newWorker(t.Context(), b, 1, 0, 1)
	p.refreshVocabulary(w)
	unvisited := slices.Clone(p.frontier)
	for len(p.frontier) > 0 {
		window, _, _ := p.begin(w)
		unvisited = slices.DeleteFunc(unvisited, func(a area) bool { return a == window })
	}
	if len(unvisited) > 0 {
		t.Errorf("these were left out: %v", unvisited)
	}
}

func TestWindowsThatAreStoppedEarlyHaveFilledTheGrid(t *testing.T) {
	t.Parallel()
	const steps = 120_000
	b := newBudget(0, steps)
	p := newPatchwork(newLayout(newProblem(classic(100, 100, madeUpWords(3000, 1)))), b)
	<-startWorkers(stoppedAt{t.Context(), b, steps * 3 / 10}, p, b, Options{Threads: 1})
	pieces, _ := p.best(func(standing) bool { return true })
	if room := p.capacity(); float64(len(pieces)) < 0.7*room {
		t.Errorf("%d words were placed, in a grid with room for about %.0f", len(pieces), room)
	}
}
