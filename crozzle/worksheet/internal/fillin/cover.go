package fillin

import (
	"maps"
	"slices"
)

// coverBudget bounds the search in one cluster of sets.
const coverBudget = 1_000_000

func meets(squares, set []int) bool {
	return slices.ContainsFunc(set, func(square int) bool { return slices.Contains(squares, square) })
}

func meetsAll(squares []int, sets [][]int) bool {
	return !slices.ContainsFunc(sets, func(set []int) bool { return !meets(squares, set) })
}

// smallestCover returns few squares that meet every set, and whether none fewer can. It adds its effort to work.
func smallestCover(sets [][]int, work *int) (squares []int, exact bool) {
	exact = true
	for _, cluster := range clusters(sets) {
		slices.SortStableFunc(cluster, func(a, b []int) int { return len(a) - len(b) })
		c := cover{best: greedyCover(cluster), barred: map[int]bool{}}
		c.search(withoutWeakSquares(cluster), nil)
		squares, exact = append(squares, c.best...), exact && c.work <= coverBudget
		*work += c.work
	}
	return squares, exact
}

// setsBySquare returns the sets that each square is in.
func setsBySquare(sets [][]int) map[int][]int {
	in := map[int][]int{}
	for i, set := range sets {
		for _, square := range set {
			in[square] = append(in[square], i)
		}
	}
	return in
}

// clusters divides the sets into groups that share no square, which can be covered one by one.
func clusters(sets [][]int) (all [][][]int) {
	in, taken := setsBySquare(sets), make([]bool, len(sets))
	for start := range sets {
		if taken[start] {
			continue
		}
		taken[start] = true
		cluster := [][]int{sets[start]}
		for i := 0; i < len(cluster); i++ {
			for _, square := range cluster[i] {
				for _, other := range in[square] {
					if !taken[other] {
						taken[other], cluster = true, append(cluster, sets[other])
					}
				}
				delete(in, square)
			}
		}
		all = append(all, cluster)
	}
	return all
}

func greedyCover(sets [][]int) (squares []int) {
	in, met := setsBySquare(sets), make([]bool, len(sets))
	candidates := slices.Sorted(maps.Keys(in))
	gain := make([]int, slices.Max(candidates)+1)
	for _, square := range candidates {
		gain[square] = len(in[square])
	}
	for {
		best := slices.MaxFunc(candidates, func(a, b int) int { return gain[a] - gain[b] })
		if gain[best] == 0 {
			return squares
		}
		squares = append(squares, best)
		for _, i := range in[best] {
			if !met[i] {
				met[i] = true
				for _, square := range sets[i] {
					gain[square]--
				}
			}
		}
	}
}

// withoutWeakSquares drops each square whose sets another square is in too.
func withoutWeakSquares(sets [][]int) [][]int {
	in, weak := setsBySquare(sets), map[int]bool{}
	for _, square := range slices.Backward(slices.Sorted(maps.Keys(in))) {
		weak[square] = slices.ContainsFunc(sets[in[square][0]], func(other int) bool {
			return other != square && !weak[other] &&
				!slices.ContainsFunc(in[square], func(i int) bool { return !slices.Contains(sets[i], other) })
		})
	}
	reduced := make([][]int, len(sets))
	for i, set := range sets {
		reduced[i] = slices.DeleteFunc(slices.Clone(set), func(square int) bool { return weak[square] })
	}
	return reduced
}

// cover is a search by branch and bound.
type cover struct {
	best []int
	// barred holds the squares that an earlier branch has tried.
	barred map[int]bool
	work   int
}

func (c *cover) search(sets [][]int, chosen []int) {
	if len(sets) == 0 {
		if len(chosen) < len(c.best) {
			c.best = slices.Clone(chosen)
		}
		return
	}
	if c.work > coverBudget {
		return
	}
	needed := c.atLeast(sets)
	if len(chosen)+needed >= len(c.best) {
		return
	}
	open := slices.DeleteFunc(slices.Clone(sets[0]), func(square int) bool { return c.barred[square] })
	for _, square := range open {
		rest := slices.DeleteFunc(slices.Clone(sets), func(set []int) bool { return slices.Contains(set, square) })
		c.search(rest, append(chosen, square))
		c.barred[square] = true
	}
	for _, square := range open {
		delete(c.barred, square)
	}
}

// atLeast counts sets that have no open square in common, each of which needs its own.
func (c *cover) atLeast(sets [][]int) int {
	n, used := 0, map[int]bool{}
	for _, set := range sets {
		c.work += 4 * len(set)
		if slices.ContainsFunc(set, func(square int) bool { return used[square] }) {
			continue
		}
		n++
		for _, square := range set {
			used[square] = !c.barred[square]
		}
	}
	return n
}
