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

func TestWindowsThatAreStoppedEarlyLoseLittle(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes minutes under the race detector, and has only one thread")
	}
	t.Parallel()
	// The first has time for a draft before it is stopped, and the second has not.
	for _, c := range []struct{ side, stop int64 }{{105, 80_000}, {200, 30_000}} {
		puzzle := classic(int(c.side), int(c.side), madeUpWords(12_000, 1))
		early, planned := scoreWhenStopped(puzzle, 4*c.stop, c.stop, 0), scoreWhenStopped(puzzle, c.stop, 4*c.stop, 0)
		if 100*early < 97*planned {
			t.Errorf("%+v: stopped early, the search scores %d; given only that budget, %d", c, early, planned)
		}
	}
}
