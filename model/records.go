package model

import (
	"cmp"
	"maps"
	"time"
)

// Result is how well a game was won.
type Result struct {
	Score   int           `json:"score,omitempty"` // 0 in a game without scores
	Moves   int           `json:"moves"`           // counted as par is, in steps
	Elapsed time.Duration `json:"elapsed"`
}

// Beats reports whether r is the better result: by a higher score, then by
// fewer moves, then by less time.
func (r Result) Beats(other Result) bool {
	return cmp.Or(
		cmp.Compare(other.Score, r.Score),
		cmp.Compare(r.Moves, other.Moves),
		cmp.Compare(r.Elapsed, other.Elapsed),
	) < 0
}

// Records holds the best result in each category, such as a level, a size or a
// picture. The zero value is empty and ready to use.
type Records map[string]Result

// Add keeps a result if it is its category's best so far, and reports whether
// it is. It replaces the map, so an earlier copy of r remains a snapshot.
func (r *Records) Add(category string, result Result) bool {
	if best, ok := (*r)[category]; ok && !result.Beats(best) {
		return false
	}
	updated := make(Records, len(*r)+1)
	maps.Copy(updated, *r)
	updated[category] = result
	*r = updated
	return true
}
