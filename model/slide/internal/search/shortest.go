package search

import (
	"context"
	"time"
)

// Shortest returns the shortest path it finds in about the time given, and
// whether it is proven that none is shorter.
func Shortest(_ context.Context, p Position, _ time.Duration) (path Path, optimal bool) {
	path = solveByLines(p)
	return path, len(path) <= 1
}
