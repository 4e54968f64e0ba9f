package crozzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/kit"
)

// briefSearch is the time for a search that the user was not asked about.
const briefSearch = 3 * time.Second

var searchTimes = []time.Duration{time.Second, briefSearch, generate.DefaultTime, time.Minute, 5 * time.Minute}

// aim is what a search makes of the grid that it starts from.
type aim int

const (
	afresh    aim = iota // nothing
	everyWord            // nothing, and it puts the number of words before the score
	finishing            // it keeps every word
	improving            // it keeps the pinned words, and scores no less
)

// kept returns the words of a grid that the search may not move.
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

// wordBonus outweighs the crossings that one more word could cost.
const wordBonus = 200

// usualAim is every word for a short list of the user's own, such as a week's spellings.
func (b *bench) usualAim() aim {
	if b.doc.Themed && b.result.Puzzle.Words.Len() <= setup.ShortList {
		return everyWord
	}
	return afresh
}

// search is a run of the generator, with any that went on to improve its result.
type search struct {
	job  activity.Job[found]
	aim  aim
	from edit.State // before the first run
	// firstHelp is set if it is what cost a contest's grid its medal.
	firstHelp bool
	// points is the score over time in the runs that have ended, which took spent.
	points []point
	spent  time.Duration
	// The current run's time, and its first frame.
	limit   time.Duration
	started time.Time

	list kit.List
}

type point struct {
	at    time.Duration
	score int
}

// found is the best of a run so far, and how it got there.
type found struct {
	result *crozzle.Result
	points []point
	took   time.Duration
}

// searchTime is the configuration's time for generating, or else the user's last.
func (b *bench) searchTime() time.Duration {
	chosen := time.Duration(b.screen.prefs.Seconds) * time.Second
	return cmp.Or(b.result.Puzzle.Config.RuntimeLimit, chosen, generate.DefaultTime)
}

func (b *bench) askToGenerate() {
	limit, chosenAim := b.searchTime(), b.usualAim()
	times := slices.Compact(slices.Sorted(slices.Values(append([]time.Duration{limit}, searchTimes...))))
	choice := kit.Choice{Name: "time", OnChange: func(chosen int) { limit = times[chosen] }}
	for _, each := range times {
		choice.Options = append(choice.Options, timeText(each))
	}
	message := "The computer looks for the grid with the highest score. The longer it looks, the better it does, and you can stop it at any time."
	if len(b.result.Puzzle.Placements) > 0 {
		message += " Its grid replaces this one, and Undo brings this one back."
	}
	start := func() {
		if slices.Contains(searchTimes, limit) {
			b.screen.prefs.Seconds = int(limit / time.Second)
			b.screen.savePrefs()
		}
		b.generate(chosenAim, limit)
	}
	b.env.Show(&kit.Dialog{
		Title: "Generate a Crozzle",
		Body: func(gtx kit.Context) kit.Dimensions {
			choice.Chosen = slices.Index(times, limit)
			words := kit.Checkbox{Label: "Prefer more words to more points", Checked: chosenAim == everyWord, OnChange: func(checked bool) {
				if chosenAim = afresh; checked {
					chosenAim = everyWord
				}
			}}
			return kit.Column(kit.SpaceM, b.env.Paragraph(message), choice.Widget(b.th, &b.clicks),
				kit.If(b.result.Puzzle.Words.Len() <= setup.ShortList, words.Widget(b.th, &b.clicks)))(gtx)
		},
		Actions: []kit.Action{{Label: "Cancel"}, {Label: "Start", Emphasis: kit.Primary, Run: start}},
	})
}

func timeText(d time.Duration) string {
	if d >= time.Minute && d%time.Minute == 0 {
		return fmt.Sprintf("%d min", d/time.Minute)
	}
	return fmt.Sprintf("%d s", d.Round(time.Second)/time.Second)
}

func (b *bench) generate(aim aim, limit time.Duration) {
	b.release()
	b.deselect()
	b.search = &search{aim: aim, from: b.doc.editor.State(), firstHelp: b.doc.entry != nil && !b.doc.entry.helped}
	b.markHelped()
	b.run(aim == improving, limit)
}

func (b *bench) keepImproving() { b.run(true, b.searchTime()) }

// run searches, perhaps going on from the grid as it is.
func (b *bench) run(goOn bool, limit time.Duration) {
	s, puzzle, state := b.search, b.result.Puzzle, b.doc.editor.State()
	s.limit, s.started = limit, time.Time{}
	options := generate.Options{
		Time: limit, Seed: b.env.Rand.Uint64(),
		Threads: max(1, runtime.GOMAXPROCS(0)-1), // the host allows one thread more than there are cores, for the window
	}
	// The generator maximises the score, so it is told that words are worth far more than they are.
	valued, biased := puzzle, s.aim == everyWord
	if biased {
		valued.Config.PointsPerWord = min(puzzle.Config.PointsPerWord+wordBonus, crozzle.MaxPoints)
	}
	s.job.Start(b.env, func(ctx context.Context, report func(found)) (latest found, err error) {
		began := time.Now()
		if options.Keep = s.aim.kept(s.from); goOn {
			options.Start = state.Words()
		}
		options.Progress = func(best generate.Best) {
			if latest.result, latest.took = best.Result, best.Elapsed; biased {
				puzzle.Placements = best.Placements
				latest.result = crozzle.Check(puzzle)
			}
			latest.points = append(latest.points, point{best.Elapsed, latest.result.Score.Total()})
			report(latest)
		}
		_, err = generate.Run(ctx, valued, options)
		latest.took = time.Since(began)
		return latest, err
	}, b.searchEnded)
}

func (b *bench) searchEnded(f found, err error) {
	if err != nil {
		b.abandonSearch()
		b.explain(err)
		return
	}
	b.search.points, b.search.spent = b.search.history(f), b.search.spent+f.took
	b.enqueue(change{do: func(e *edit.Editor) error { return e.Do(edit.Replace(f.result.Puzzle.Placements)) }})
}

// abandonSearch puts away a run that found nothing. If no earlier run did either, it was no help.
func (b *bench) abandonSearch() {
	if b.search.firstHelp && len(b.search.points) == 0 {
		b.doc.entry.helped = false
		b.screen.remember(b.doc)
	}
	b.search = nil
}

// history is the points of the earlier runs, and then those of one more.
func (s *search) history(f found) []point {
	points := slices.Clip(s.points)
	for _, p := range f.points {
		points = append(points, point{s.spent + p.at, p.score})
	}
	return points
}

func (b *bench) explain(err error) {
	switch rule, ok := errors.AsType[*generate.RuleError](err); {
	case ok:
		title := "No valid crozzle can be made"
		if len(rule.Cells) > 0 {
			title = "These words can't be built on"
			b.moveCursor(rule.Cells[0])
		}
		b.env.Alert(title, prose.Printable(rule.Reason))
	case errors.Is(err, generate.ErrNotFound):
		b.env.Alert("No valid crozzle was found", "The grid is as it was. More time, more words or fewer words to keep may help.")
	case errors.Is(err, generate.ErrNoMove):
		b.env.Toast("No word can be added to this grid. Try moving or removing one.")
	default:
		b.env.Alert("The search failed", prose.Sentence(err))
	}
}

// bestSoFar returns the grid that a running search has reached, or nil.
func (b *bench) bestSoFar() *crozzle.Result {
	if b.search == nil {
		return nil
	}
	best, _ := b.search.job.Progress()
	return best.result
}

// keepBestSoFar ends any search without waiting for it.
func (b *bench) keepBestSoFar() {
	if !b.generating() {
		return
	}
	best, begun := b.search.job.Progress()
	if b.search.job.Cancel(); begun {
		b.searchEnded(best, nil)
	} else {
		b.abandonSearch()
	}
}

func (b *bench) giveHint() {
	puzzle := b.doc.editor.Result().Puzzle
	b.release()
	work := func(ctx context.Context, _ func(crozzle.Placement)) (crozzle.Placement, error) {
		return generate.Hint(ctx, puzzle)
	}
	b.hint.Start(b.env, work, func(word crozzle.Placement, err error) {
		if err != nil {
			b.explain(err)
			return
		}
		b.markHelped()
		b.do(edit.Place(word), func() { b.land(word); b.selectPlaced(word) })
	})
}
