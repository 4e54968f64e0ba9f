package editor

import (
	"context"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/generate"
	"puzzlebox/ui/activity"
)

// briefRun is the time for a run that the user was not asked about.
const briefRun = 3 * time.Second

var runTimes = []time.Duration{time.Second, briefRun, generate.DefaultTime, time.Minute, 5 * time.Minute}

// aim is what a run makes of the grid that it starts from.
type aim int

const (
	afresh    aim = iota // nothing
	everyWord            // nothing, and it puts the number of words before the score
	finishing            // it keeps every word
	improving            // it keeps the pinned words, and scores no less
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
	return grid.Score.Total() == other.Score.Total() && (a != everyWord || grid.Score.Words == other.Score.Words)
}

// run is a go of the generator, with any further rounds that went on to improve its result.
type run struct {
	aim  aim
	from edit.State // before the first round
	// points is the score over time in the rounds that have ended, which took spent.
	points []point
	spent  time.Duration
	proven bool

	// These are of the round under way, or the last.
	before  *crozzle.Result
	job     activity.Job[progress]
	search  *document.Search
	limit   time.Duration
	started time.Time // its first frame
}

// progress is the best of a round so far, and how it got there.
type progress struct {
	generate.Best
	points []point
	took   time.Duration
}

// start begins a round, which may go on from the grid as it is. It calls failed if that finds nothing.
func (r *run) start(env *activity.Env, session *document.Session, goOn bool, limit time.Duration, failed func(error)) {
	editor, search := session.Document().Editor(), session.BeginSearch()
	before := editor.Result()
	r.before, r.search, r.limit, r.started = before, search, limit, time.Time{}
	keepUnlessBeaten := before.Valid() && (goOn || r.aim == finishing)
	options := generate.Options{
		Time:    limit,
		Seed:    env.Rand.Uint64(),
		Threads: env.Threads,
	}
	if r.aim == everyWord {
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
			search.Offer(best.Placements)
			latest = progress{best, append(latest.points, point{best.Elapsed, best.Score}), best.Elapsed}
			report(latest)
		}
		latest.Best, err = generate.Run(ctx, editor.Result().Puzzle, options)
		latest.took = time.Since(began)
		return latest, err
	}, func(latest progress, err error) {
		search.End()
		r.record(latest)
		if err != nil {
			failed(err)
		}
	})
}

// abort ends a round without waiting for it. The document keeps its best grid.
func (r *run) abort() {
	if r.job.Running() {
		latest, _ := r.job.Progress()
		r.job.Cancel()
		r.search.End()
		r.record(latest)
	}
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
