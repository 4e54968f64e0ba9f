package worksheet

import (
	"context"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

// ArrangeVersions returns as many grids as the settings ask for: those so far, of which there must be one or more,
// and then new ones. The search's Time is shared among the new ones. Rows and columns are as for [Arrange].
func ArrangeVersions(
	ctx context.Context,
	soFar []crozzle.Puzzle,
	list []entries.Entry,
	settings Settings,
	rows, columns int,
	search generate.Options,
) ([]crozzle.Puzzle, error) {
	wanted := settings.Resolved(list).Versions
	versions := slices.Clone(soFar[:min(len(soFar), wanted)])
	search.Time /= time.Duration(max(1, wanted-len(versions)))
	for len(versions) < wanted {
		search.Seed++
		p, err := Arrange(ctx, list, settings, rows, columns, search)
		if err != nil {
			return nil, err
		}
		versions = append(versions, p)
	}
	return versions, nil
}
