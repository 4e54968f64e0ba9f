package crozzle

import (
	"slices"
	"testing"

	"puzzlebox/ui/activity"

	"gioui.org/io/key"
)

func TestPlayingFitsEveryDisplay(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.Audit("contest-empty")
		best, err := p.screen.contest.entry.Best()
		must(p.tb, err)
		words := best.Puzzle.Placements
		slices.Reverse(words)
		for _, word := range words[2:] {
			p.place(word)
		}
		p.Advance(afterToast)
		p.pick(words[0].Word)
		p.Audit("contest-held")
		p.Click("Put Back")
		p.tapCell(words[2].Row, words[2].Column)
		p.Audit("contest-selected")
		p.Click("Deselect")
		p.place(words[0])
		p.place(words[1])
		p.Advance(afterToast)
		p.Click("Hand In")
		p.Advance(afterToast)
		p.Audit("handed-in")
		p.Click("Computer's Grid")
		p.Click("Show It")
		p.Audit("computers-grid")
		p.Click("Close")
		p.Menu(activity.PlayMenu, "Best Scores…")
		p.Audit("best-scores")
		p.Click("Close")
		p.open(pets(p.tb))
		p.Click(startLabel)
		p.Audit("start")
	})
}

func TestReportsFitEveryDisplay(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		for _, sample := range []string{"Night Sky", "Orchard", "Seaside"} {
			p.Menu(activity.FileMenu, "Open Sample", sample)
			p.Settle()
			p.Press(key.NameF8)
			p.Audit("sample-" + sample[:5])
		}
	})
}

func TestMakingFitsEveryDisplay(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.Menu(activity.FileMenu, "New Crozzle…")
		p.Fill("Words", spellings+", don't")
		p.Audit("new")
		p.Click("Change Rules")
		p.Click("Limits")
		p.Audit("rules")
		p.Click("Cancel")
		p.Click("By Hand")
		p.Settle()
		p.Menu(activity.PlayMenu, "Generate…")
		p.Click("5 min")
		p.Audit("generate")
		p.Click("Start")
		p.Await("a first grid", func() bool { return p.Shows("Score over time") })
		p.Audit("generating")
		p.Click("Stop")
		p.Settle()
		p.Audit("generated")
	})
}
