package worksheet

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

// ArrangeVersions returns as many grids as the settings ask for: those so far, of which there must be one or more,
// and then new ones. No two share more than a third of their crossings, where the list allows. The search's Time and
// Steps are shared among the new ones. Rows and columns are as for [Arrange].
func ArrangeVersions(
	ctx context.Context,
	soFar []crozzle.Puzzle,
	list []entries.Entry,
	settings Settings,
	rows, columns int,
	search generate.Options,
) ([]crozzle.Puzzle, error) {
	// Long searches all tend to the same best grid, so each version has several short ones.
	const searches = 3
	wanted := settings.Resolved(list).Versions
	versions := slices.Clone(soFar[:min(len(soFar), wanted)])
	shares := int64(searches * max(1, wanted-len(versions)))
	if search.Steps > 0 {
		search.Steps = (search.Steps + shares - 1) / shares
	} else {
		search.Time = cmp.Or(search.Time, DefaultTime)
	}
	search.Time = (search.Time + time.Duration(shares-1)) / time.Duration(shares)
	shape, _ := frameFor(list, settings)
	for len(versions) < wanted {
		c := newSelection(versions, shape)
		for range searches {
			search.Seed++
			p, err := Arrange(ctx, list, settings, rows, columns, search)
			if err != nil {
				return nil, err
			}
			c.consider(p)
		}
		// A short list has few compact grids, so its further versions must be looser ones.
		if !c.isSettled() {
			const effort, mostTries = 100_000, 400
			l := looseLayout{shape: shape, rows: rows, columns: columns, avoid: c.crossings}
			random := rand.New(rand.NewPCG(search.Seed, 0))
			for range min(mostTries, effort/len(list)/len(list)) {
				c.consider(withWords(c.best, l.build(entries.Words(list).All(), random)))
			}
		}
		versions = append(versions, c.best)
	}
	return versions, ctx.Err()
}

// crossing is two words that cross, in the order of the alphabet.
type crossing [2]string

func crossingOf(a, b string) crossing { return crossing{min(a, b), max(a, b)} }

func crossingsOf(words []crozzle.Placement) map[crossing]bool {
	crossings, wordAt := map[crossing]bool{}, map[crozzle.Cell]string{}
	for _, w := range words {
		for cell := range w.Letters() {
			if other, crossed := wordAt[cell]; crossed {
				crossings[crossingOf(w.Word, other)] = true
			}
			wordAt[cell] = w.Word
		}
	}
	return crossings
}

// selection keeps the grid that would make the best next version.
type selection struct {
	// crossings holds those of each version so far, and words is how many the first has.
	crossings []map[crossing]bool
	words     int
	shape     float64

	best   crozzle.Puzzle
	excess int
}

func newSelection(versions []crozzle.Puzzle, shape float64) *selection {
	c := &selection{words: len(versions[0].Placements), shape: shape}
	for _, v := range versions {
		c.crossings = append(c.crossings, crossingsOf(v.Placements))
	}
	return c
}

// consider prefers the grid with the most words, then the fewest shared crossings beyond a third, then the least room.
func (c *selection) consider(p crozzle.Puzzle) {
	own, excess := crossingsOf(p.Placements), 0
	for _, other := range c.crossings {
		shared := 0
		for x := range own {
			if other[x] {
				shared++
			}
		}
		excess += max(0, shared-min(len(own), len(other))/3)
	}
	room := cmp.Compare(roomFor(p.Rows, p.Columns, c.shape), roomFor(c.best.Rows, c.best.Columns, c.shape))
	if cmp.Or(len(c.best.Placements)-len(p.Placements), excess-c.excess, room) < 0 {
		c.best, c.excess = p, excess
	}
}

// isSettled reports whether the best grid is as complete as the first version, and different enough from every one.
func (c *selection) isSettled() bool { return len(c.best.Placements) >= c.words && c.excess == 0 }

// roomFor measures a grid by its own area and that of the frame, of a shape, which it needs on the page.
func roomFor(rows, columns int, shape float64) float64 {
	width := max(float64(columns), float64(rows)*shape)
	return width*width/shape + float64(rows*columns)
}
