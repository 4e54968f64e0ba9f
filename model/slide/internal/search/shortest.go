package search

import (
	"context"
	"time"
)

const (
	// narrowest is the width of the first beam, and the least of any.
	narrowest = 48
	// widest and mostNodes bound a beam's memory: about 250 bytes for each unit
	// of width, plus two boards, and a byte for each node it ever keeps.
	widest    = 100_000
	mostNodes = 24 << 20
	// quickestNode is less than a node takes on any machine. It sizes a beam's buffers.
	quickestNode = 40 * time.Nanosecond

	// patternsWorthwhile is the least time limit for which the 4×4 tables are built.
	patternsWorthwhile = 500 * time.Millisecond
	// quickProof is the time for a proof that will either come at once or not at all.
	quickProof = 5 * time.Millisecond
	// No proof is tried without tables if the best path is provableGap steps or more above the lower bound, since
	// each two steps cost some six times the work.
	provableGap = 24
)

// solver narrows the range of a position's optimal length from both ends.
type solver struct {
	start Position
	*heuristic
	best  Path
	least int // no path is shorter
	// threads limits the building of the 4×4 tables, unless it is 0. Everything else takes one thread.
	threads int
}

func newSolver(p Position) *solver {
	g := newGeometry(p.Size)
	return &solver{
		start: p, heuristic: newHeuristic(g),
		best: newLineSolver(g, p).finish(), least: (&lineProver{p, g}).bound(),
	}
}

func (s *solver) proven() bool { return len(s.best) <= s.least }

// Shortest returns the shortest path it finds in about the time given, and
// whether it is proven that none is shorter. If ctx ends, it returns at once
// with the best so far.
func Shortest(ctx context.Context, p Position, limit time.Duration, threads int) (path Path, optimal bool) {
	deadline := time.Now().Add(limit)
	// part runs a stage for a share of the time that is left.
	part := func(percent int, stage func(context.Context)) {
		ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/100*time.Duration(percent))
		defer cancel()
		stage(ctx)
	}
	s := newSolver(p)
	s.threads = threads
	part(100, s.tryCheaply)
	if p.Size == patternSize && !s.proven() && (limit >= patternsWorthwhile || havePatterns()) {
		part(90, s.proveByPatterns)
	}
	// A short run first gives the long one a good idea of how deep it must go.
	part(10, s.improve)
	part(20, s.proveIfClose)
	part(100, s.improve)
	part(100, s.proveIfClose)
	return s.best, s.proven()
}

// Optimal returns a shortest path, unless ctx ends before one is proven.
func Optimal(ctx context.Context, p Position) (path Path, ok bool) {
	s := newSolver(p)
	s.tryCheaply(ctx)
	if p.Size == patternSize {
		s.proveByPatterns(ctx)
	} else {
		s.proveByLines(ctx)
	}
	return s.best, s.proven()
}

// tryCheaply makes the cheap attempts that settle small and easy boards.
func (s *solver) tryCheaply(ctx context.Context) {
	if s.size < patternSize {
		s.proveByLines(ctx)
		return
	}
	width := narrowest
	if s.size == patternSize {
		// This is often optimal, which spares the proof its last and longest round.
		width = 1000
	}
	s.runBeam(ctx, width, func(int, int) int { return width })
	if s.size != patternSize || !havePatterns() {
		ctx, cancel := context.WithTimeout(ctx, quickProof)
		defer cancel()
		s.proveIfClose(ctx)
	}
}

// improve runs the widest beam that can finish by the context's deadline. It
// sets the width afresh at each depth, so it suits any machine and any load.
func (s *solver) improve(ctx context.Context) {
	if s.proven() {
		return
	}
	began, nodes, expected := time.Now(), 0, len(s.best)
	deadline, _ := ctx.Deadline()
	affordable := int(min(deadline.Sub(began)/quickestNode, mostNodes))
	s.runBeam(ctx, max(narrowest, min(widest, affordable/expected)), func(depth, last int) int {
		nodes += last
		nodesLeft := float64(nodes) * time.Until(deadline).Seconds() / max(time.Since(began).Seconds(), 1e-6)
		const reserve = 8 // depths' worth of time, against a late hold-up
		return int(max(narrowest, min(widest, nodesLeft/float64(expected-depth+reserve))))
	})
}

func (s *solver) runBeam(ctx context.Context, widest int, width widthFunc) {
	if s.proven() || ctx.Err() != nil {
		return
	}
	if path, ok := newBeam(s.heuristic, widest).solve(ctx, s.start, len(s.best), width); ok {
		s.best = path
	}
}

func (s *solver) proveIfClose(ctx context.Context) {
	if len(s.best)-s.least < provableGap {
		s.proveByLines(ctx)
	}
}

func (s *solver) proveByLines(ctx context.Context) { s.deepen(ctx, &lineProver{s.start, s.geometry}) }

func (s *solver) proveByPatterns(ctx context.Context) {
	if s.proven() {
		return
	}
	startPatterns(s.threads)
	select {
	case <-patternsBuilt:
		s.deepen(ctx, newPatternProver(builtPatterns, s.geometry, s.start))
	case <-ctx.Done():
	}
}

func havePatterns() bool {
	select {
	case <-patternsBuilt:
		return true
	default:
		return false
	}
}

// deepen rules out one length after another, until it finds a path or reaches
// the best one known. All of a position's solutions are odd, or all are even,
// as the provers' bounds are, so it goes up in twos.
func (s *solver) deepen(ctx context.Context, p prover) {
	s.least = max(s.least, p.bound())
	for !s.proven() && ctx.Err() == nil {
		t := depthFirst{ctx: ctx}
		if p.within(&t, s.least) {
			s.best = t.path()
		} else if !t.stopped {
			s.least += 2
		}
	}
}
