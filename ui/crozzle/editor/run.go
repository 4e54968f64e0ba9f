package editor

import (
	"context"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/generate"
	"puzzlebox/ui/activity"
)

// briefRun is the time for a run that the user was not asked about.
const briefRun = 3 * time.Second

var runTimes = []time.Duration{time.Second, briefRun, generate.DefaultTime, time.Minute, 5 * time.Minute}

// aim is what a run is to achieve.
type aim int

const (
	mostPoints aim = iota // start from an empty grid
	mostWords             // start from an empty grid, and put the number of words before the score
	finishing             // keep every word
	improving             // keep the pinned words, and score no less than now
)

// kept returns the words of a grid that the generator may not move.
func (a aim) kept(grid edit.State) []crozzle.Placement {
	switch a {
	case finishing:
		return grid.Words()
	case improving:
		return grid.Pinned()
	default:
		return nil
	}
}

// ties reports whether a grid is just as good as another, for this aim.
func (a aim) ties(grid, other *crozzle.Result) bool {
	return grid.Score.Total() == other.Score.Total() && (a != mostWords || grid.Score.Words == other.Score.Words)
}

// run is one use of the generator. It has a first round, and one more for each press of Keep Improving.
type run struct {
	aim  aim
	from edit.State // before the first round
	// points is the score over time in the rounds that have ended, which took spent.
	points []point
	spent  time.Duration
	proven bool

	// These are of the round under way, or the last.
	before *crozzle.Result
	job    activity.Job[progress]
	// proposed is the last grid that the editor's owner was told of.
	proposed *crozzle.Result
	limit    time.Duration
	started  time.Time // its first frame
	elapsed  time.Duration
}

// progress is the best of a round so far, and how it got there.
type progress struct {
	generate.Best
	points []point
	took   time.Duration
}

// start begins a round, which may go on from the grid as it is.
func (r *run) start(
	env *activity.Env, editor *edit.Editor, goOn bool, limit time.Duration, done func(progress, error),
) {
	before := editor.Result()
	r.before, r.proposed, r.limit, r.started = before, nil, limit, time.Time{}
	keepUnlessBeaten := before.Valid() && (goOn || r.aim == finishing)
	options := generate.Options{Time: env.SearchTime(limit), Seed: env.Rand.Uint64(), Threads: env.Threads}
	if r.aim == mostWords {
		options.Aim = generate.MostWords
	}
	r.job.Start(env, func(ctx context.Context, report func(progress)) (latest progress, err error) {
		began := time.Now()
		options.Keep = r.aim.kept(r.from)
		if goOn {
			options.Start = editor.State().Words()
		}
		options.Progress = func(best generate.Best) {
			if keepUnlessBeaten && r.aim.ties(best.Result, before) {
				best.Placements, best.Result = editor.State().Placed(), before
			}
			latest = progress{best, append(latest.points, point{best.Elapsed, best.Score}), best.Elapsed}
			report(latest)
		}
		final, err := generate.Run(ctx, before.Puzzle, options)
		latest.Proven, latest.took = final.Proven, time.Since(began)
		return latest, err
	}, done)
}

func (r *run) record(round progress) {
	r.points, r.spent, r.proven = r.history(round), r.spent+round.took, round.Proven
}

// history is the points of the earlier rounds, and then those of one more.
func (r *run) history(round progress) []point {
	points := slices.Clip(r.points)
	for _, p := range round.points {
		points = append(points, point{r.spent + p.at, p.score})
	}
	return points
}
