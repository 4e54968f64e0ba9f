package generate

import (
	"context"
	"testing"

	"puzzlebox/crozzle"
)

// leastWhole is the smallest budget with which a large grid is searched as a whole.
const leastWhole = 25_000

func TestBoardsCoverTheGrid(t *testing.T) {
	for _, size := range [][2]int{{1, 5}, {60, 60}, {61, 10}, {5, 800}, {110, 111}} {
		p := newProblem(classic(size[0], size[1], list("CAT")))
		last := area{size[0] - 1, size[1] - 1, size[0], size[1]}
		boards, covered := p.cover(last), map[[2]int]bool{}
		for _, b := range boards {
			for row := b.top; row < b.bottom; row++ {
				for column := b.left; column < b.right; column++ {
					covered[[2]int{row, column}] = true
				}
			}
		}
		if len(covered) != size[0]*size[1] || !boards[0].contains(last) {
			t.Errorf("%v: %v cover %d cells", size, boards, len(covered))
		}
	}
}

func TestASecondBoardAddsToTheFirst(t *testing.T) {
	t.Parallel()
	words := madeUpWords(500, 1)
	one, two := mustRun(
		t,
		classic(20, 60, words),
		briefly(leastWhole),
	), mustRun(
		t,
		classic(20, 66, words),
		briefly(leastWhole),
	)
	if two.Score <= one.Score {
		t.Errorf("66 columns score %d, and 60 score %d", two.Score, one.Score)
	}
}

func TestKeptWordsAreJoinedAcrossBoards(t *testing.T) {
	t.Parallel()
	words := madeUpWords(900, 1)
	opts := briefly(leastWhole)
	opts.Keep = []crozzle.Placement{across(words.All()[0], 18, 140), down(words.All()[1], 2, 3)}
	best := mustRun(t, classic(20, 160, words), opts)
	if len(best.Placements) < 400 {
		t.Errorf("only %d words were placed", len(best.Placements))
	}
}

func TestASearchThatIsTooWideStillFillsTheGrid(t *testing.T) {
	t.Parallel()
	placed := func(width float64) int {
		b := newBudget(0, leastWhole)
		p := newPopulation(newLayout(newProblem(classic(40, 40, madeUpWords(600, 1)))), b)
		p.affordable, p.builds = width, 10_000
		w := newWorker(t.Context(), b, 1, 1, 2)
		p.improve(w)
		return len(p.record.pieces)
	}
	if narrow, wide := placed(1), placed(maxWidth); 10*wide < 9*narrow {
		t.Errorf("the wide search placed %d words, and the narrow one %d", wide, narrow)
	}
}

// stoppedAt is a context that ends once a budget has spent so many steps, as if the user had stopped the search then.
type stoppedAt struct {
	context.Context
	budget *budget
	steps  int64
}

func (s stoppedAt) Err() error {
	if s.budget.work.Load() >= s.steps*workPerStep {
		return context.Canceled
	}
	return nil
}

// scoreWhenStopped returns the score of a search with a budget of steps that is stopped after some of them.
func scoreWhenStopped(puzzle crozzle.Puzzle, steps, stop int64, seed uint64) int {
	b := newBudget(0, steps)
	search := newStrategy(newLayout(newProblem(puzzle)), b)
	<-startWorkers(stoppedAt{context.Background(), b, stop}, search, b, Options{Threads: 1, Seed: seed})
	_, s := search.best(func(standing) bool { return false })
	return s.score
}

func TestALargeGridThatIsStoppedEarlyLosesLittle(t *testing.T) {
	t.Parallel()
	const steps, stop = 150_000, 40_000
	early, planned := 0, 0
	for seed := range uint64(2) {
		puzzle := classic(40, 40, everydayWords(t, 700, seed))
		early += scoreWhenStopped(puzzle, steps, stop, seed)
		planned += scoreWhenStopped(puzzle, stop, steps, seed)
	}
	if 100*early < 97*planned {
		t.Errorf("stopped early, the searches score %d; given only that budget, %d", early, planned)
	}
}
