package contests

import (
	"errors"
	"maps"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/model/store"
)

// Standing is how far a player has got in a contest.
type Standing struct {
	// Best is the highest score of a valid grid made without help, and Grid that grid, if it is known.
	Best int                 `json:"best,omitempty"`
	Grid []crozzle.Placement `json:"grid,omitempty"`
	// Medal is the best that was won, which stays won if the target rises.
	Medal Medal `json:"medal,omitempty"`
	// Latest is the points of the grid under way.
	Latest int `json:"latest,omitempty"`
}

// standings is keyed by contest ID. It is replaced and never changed, because the store's goroutine reads it later.
type standings map[string]Standing

// Records is a player's standing in every contest.
type Records struct {
	store     *store.Store
	file      store.File[standings]
	standings standings
	entries   map[string]*Entry
}

// OpenRecords loads the records. It reads no contest's grid, so it is quick.
func OpenRecords(s *store.Store) *Records { return openRecords(s, "crozzle-records") }

func openRecords(s *store.Store, name string) *Records {
	r := &Records{
		store:   s,
		file:    store.NewFile(s, name, 2, store.From(1, awardFirstMedals)),
		entries: map[string]*Entry{},
	}
	r.file.Load(nil, func(saved standings) error {
		for _, each := range saved {
			if each.Best < 0 || each.Latest < 0 {
				return errors.New("a score is negative")
			}
			if each.Medal > Gold {
				return errors.New("a medal is unknown")
			}
		}
		r.standings = saved
		return nil
	})
	return r
}

// awardFirstMedals reads version 1, whose medals followed from the scores, by the targets and shares of its time.
func awardFirstMedals(old standings, value *standings) error {
	targets := map[string]int{
		"farm": 400, "seaside": 540, "kitchen": 654, "animals": 746, "garden": 924, "weather": 904,
		"music": 874, "space": 896, "sport": 872, "birds": 902, "tales": 1064, "travel": 1120,
	}
	for id, standing := range old {
		if target, known := targets[id]; known {
			for medal, percent := range map[Medal]int{Bronze: 40, Silver: 60, Gold: 80} {
				if standing.Best*100 >= target*percent {
					standing.Medal = max(standing.Medal, medal)
				}
			}
			old[id] = standing
		}
	}
	*value = old
	return nil
}

// Standing returns the player's standing in a contest.
func (r *Records) Standing(c Contest) Standing { return r.standings[c.ID] }

// Medal returns the best medal that the player has won in a contest.
func (r *Records) Medal(c Contest) Medal {
	return max(r.Standing(c).Medal, c.Medal(r.Standing(c).Best))
}

// Totals returns the highest score in any contest, and the number of contests with a medal.
func (r *Records) Totals() (best, medals int) {
	for _, contest := range All() {
		best = max(best, r.Standing(contest).Best)
		if r.Medal(contest) != NoMedal {
			medals++
		}
	}
	return best, medals
}

// Next returns the first contest after c, going round, in which there is still a medal to win.
func (r *Records) Next(c Contest) (next Contest, found bool) {
	all := All()
	at := slices.Index(all, c)
	for _, other := range slices.Concat(all[at+1:], all[:max(at, 0)]) {
		if r.Medal(other) < Gold {
			return other, true
		}
	}
	return Contest{}, false
}

// BestGrid returns the grid of the personal best. It is empty if that is not known.
func (r *Records) BestGrid(c Contest) *crozzle.Result {
	puzzle, _ := c.Puzzle() // a contest that has a standing has been opened
	puzzle.Placements = r.Standing(c).Grid
	return crozzle.Check(puzzle)
}

// Clear forgets the personal bests, and so the medals. The grids under way stay.
func (r *Records) Clear() {
	next := standings{}
	for id, each := range r.standings {
		next[id] = Standing{Latest: each.Latest}
	}
	r.replace(next)
}

func (r *Records) set(c Contest, standing Standing) {
	next := standings{}
	maps.Copy(next, r.standings)
	next[c.ID] = standing
	r.replace(next)
}

func (r *Records) replace(next standings) {
	r.standings = next
	r.file.Save(next)
}
