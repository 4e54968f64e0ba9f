package crozzle

import (
	"errors"
	"fmt"
	"maps"

	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
	"puzzlebox/ui/kit"
)

// entry is a player's go at a contest.
type entry struct {
	contests.Contest
	// helped is set once the generator has had a hand in the grid, or its own
	// grid has been seen. Undo does not clear it; starting afresh does.
	helped bool
	// faulty is whether the grid was invalid when it was last stored.
	faulty bool
	file   store.File[savedEntry]
}

type savedEntry struct {
	Editor edit.Snapshot `json:"editor"`
	Helped bool          `json:"helped,omitempty"`
}

// standing is how far a player has got in a contest.
type standing struct {
	// Best is the highest score of a valid grid made without help.
	Best int `json:"best,omitempty"`
	// Latest is the points of the grid under way.
	Latest int `json:"latest,omitempty"`
}

// standings holds a standing for each contest's ID. It is replaced, never changed.
type standings map[string]standing

func (s *screen) loadStandings() {
	s.standingsFile = store.NewFile[standings](s.env.Store, "crozzle-records", 1)
	s.standingsFile.Load(nil, func(saved standings) error {
		for _, each := range saved {
			if each.Best < 0 || each.Latest < 0 {
				return errors.New("a score is negative")
			}
		}
		s.standings = saved
		return nil
	})
}

// clearBests forgets the personal bests, and so the medals. The grids under way stay.
func (s *screen) clearBests() {
	next := standings{}
	for id, each := range s.standings {
		next[id] = standing{Latest: each.Latest}
	}
	s.standings = next
	s.standingsFile.Save(next)
}

// play shows a contest, with the grid that is under way in it.
func (s *screen) play(contest contests.Contest) {
	s.cancelLoading()
	doc := s.entries[contest.ID]
	if doc == nil {
		doc = &document{origin: origin{Name: contest.Title, Themed: true}}
		doc.entry = &entry{Contest: contest, file: store.NewFile[savedEntry](s.env.Store, "crozzle-contest-"+contest.ID, 1)}
		if !doc.entry.file.Load(savedEntry{}, doc.resumeEntry) {
			if err := doc.beginEntry(); err != nil {
				s.env.Alert("The contest can't be opened", prose.Sentence(err))
				return
			}
		}
		s.entries[contest.ID] = doc
	}
	s.show(doc)
}

func (d *document) beginEntry() error {
	puzzle, err := d.entry.Puzzle()
	if err != nil {
		return err
	}
	editor, err := edit.New(puzzle)
	if err == nil {
		d.editor, d.entry.helped = editor, false
	}
	return err
}

func (d *document) resumeEntry(saved savedEntry) (err error) {
	d.editor, err = edit.Restore(saved.Editor)
	d.entry.helped = saved.Helped
	return err
}

// rememberEntry stores a contest's grid, which counts as soon as it is valid.
func (s *screen) rememberEntry(doc *document) {
	entry, result := doc.entry, doc.result()
	entry.file.Save(savedEntry{doc.editor.Snapshot(), entry.helped})

	before := s.standings[entry.ID]
	now := standing{Best: before.Best, Latest: result.Score.Total()}
	// Only a change counts, or opening the grid would bring back a best that was cleared.
	if changed := now.Latest != before.Latest || entry.faulty; changed && result.Valid() && !entry.helped {
		now.Best = max(now.Best, now.Latest)
	}
	entry.faulty = !result.Valid()
	next := standings{}
	maps.Copy(next, s.standings)
	next[entry.ID] = now
	s.standings = next
	s.standingsFile.Save(next)

	if medal := entry.Medal(now.Best); medal > entry.Medal(before.Best) {
		s.bench.confetti.Start()
		s.env.Toast(fmt.Sprintf("%v medal! %s", medal, nextGoal(entry.Contest, now.Best)))
	}
}

// nextGoal is a sentence on what there is left to aim for.
func nextGoal(contest contests.Contest, score int) string {
	for _, medal := range contests.Medals {
		if needed := contest.ScoreFor(medal); score < needed {
			return fmt.Sprintf("%v is %s away.", medal, prose.Count(needed-score, "point"))
		}
	}
	switch {
	case score < contest.Target:
		return fmt.Sprintf("The computer is %s ahead.", prose.Count(contest.Target-score, "point"))
	case score == contest.Target:
		return "That equals the computer."
	default:
		return "That beats the computer."
	}
}

// nextContest is the one last played, or else the first.
func (s *screen) nextContest() contests.Contest {
	if contest, found := contests.Find(s.prefs.Contest); found {
		return contest
	}
	return contests.All()[0]
}

// bestSummary is the medals won or, before any, the highest score.
func (s *screen) bestSummary() string {
	best, medals, all := 0, 0, contests.All()
	for _, contest := range all {
		score := s.standings[contest.ID].Best
		if best = max(best, score); contest.Medal(score) != contests.NoMedal {
			medals++
		}
	}
	switch {
	case medals > 0:
		return fmt.Sprintf("Best: %s · %s", prose.Count(best, "point"), prose.Count(medals, "medal"))
	case best > 0:
		return "Best: " + prose.Count(best, "point")
	default:
		return ""
	}
}

// withHelp calls help, first asking if that would cost a contest's grid its medal.
func (b *bench) withHelp(help func()) {
	entry := b.doc.entry
	if entry == nil || entry.helped {
		help()
		return
	}
	b.env.Confirm("Take the computer's help?",
		"From here on this grid sets no personal best and wins no medal. What you have won so far stays yours.",
		kit.Action{Label: "Take Help", Emphasis: kit.Primary, Run: help})
}

func (b *bench) markHelped() {
	if entry := b.doc.entry; entry != nil && !entry.helped {
		entry.helped = true
		b.screen.remember(b.doc)
	}
}

// restartEntry forgets a helped grid altogether, or Undo would bring it back to count.
func (b *bench) restartEntry() {
	restart := func() {
		if err := b.doc.beginEntry(); err != nil {
			b.env.Alert("The contest can't be restarted", prose.Sentence(err))
			return
		}
		b.screen.play(b.doc.entry.Contest)
	}
	b.env.Confirm("Start afresh?", "This grid has had help. A new one counts for medals again, but this one can't be brought back.",
		kit.Action{Label: "Start Afresh", Emphasis: kit.Destructive, Run: restart})
}
