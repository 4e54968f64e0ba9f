package crozzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/uitest"
)

func layOutFrames(b *testing.B, p *player) {
	b.Helper()
	p.Settle()
	p.Advance(afterToast)
	b.ReportAllocs()
	for b.Loop() {
		p.Layout()
	}
}

// playing is a contest of 10 × 15, nearly full, with a word in hand.
func playing(b *testing.B) *player {
	b.Helper()
	p := begin(b, uitest.Desktop)
	contest, _ := contests.Find("garden")
	best, err := contest.Best()
	must(b, err)
	p.screen.play(contest)
	p.screen.bench.do(edit.Replace(best.Puzzle.Placements[3:]), nil)
	p.screen.bench.hold(best.Puzzle.Placements[0].Word, nowhere)
	return p
}

func BenchmarkFrameOfAContest(b *testing.B) { layOutFrames(b, playing(b)) }

// BenchmarkEditOfAContest is a move or its undoing, with the check, the marks and the list that follow.
func BenchmarkEditOfAContest(b *testing.B) {
	bench := playing(b).screen.bench
	bench.moveCursor(crozzle.Cell{Column: 4})
	word := bench.result.Puzzle.Placements[0]
	for remove := true; b.Loop(); remove = !remove {
		if remove {
			bench.do(edit.Remove(word), nil)
		} else {
			bench.travel((*edit.Editor).Undo)
		}
	}
}

func BenchmarkFrameOfTheLargestGrid(b *testing.B) {
	path := crozzletest.Save(b, crozzletest.Full(crozzletest.Largest))
	for _, display := range []uitest.Display{uitest.Desktop, {Name: "4K", Width: 1920, Height: 1080, Scale: 2}} {
		p := begin(b, display)
		p.open(path)
		p.Click("Words")
		for range 15 {
			b.Run(fmt.Sprintf("%s/cell=%dpx", display.Name, p.cellSize().X), func(b *testing.B) { layOutFrames(b, p) })
			p.Click("Larger Cells")
		}
	}
}

// longestFrame does something, draws frames until all that follows from it is
// over, and returns the most time that any one step took on the frame's goroutine.
func (p *player) longestFrame(action func()) time.Duration {
	timed := func(step func()) time.Duration {
		began := time.Now()
		step()
		return time.Since(began)
	}
	longest := timed(func() { action(); p.Layout() })
	for range 40 {
		for b := p.screen.bench; b != nil && b.generating(); time.Sleep(time.Second / 60) {
			longest = max(longest, timed(p.Layout))
		}
		p.screen.env.WaitForJobs()
		longest = max(longest, timed(p.Layout))
	}
	return longest
}

// deed is something to time, after whatever must come before it.
type deed struct {
	name           string
	before, action func()
}

// deeds opens a full crozzle of a size, and returns what can be done with it.
func deeds(b *testing.B, size crozzletest.Size) (*player, []deed) {
	b.Helper()
	path, faulty := crozzletest.Save(b, crozzletest.Full(size)), crozzletest.Save(b, crozzletest.Faulty(size))
	p := begin(b, uitest.Desktop)
	p.open(path)
	s, word := p.screen, p.result().Puzzle.Placements[100]
	toggle := func() {
		if s.bench.doc.editor.CanUndo() {
			s.bench.travel((*edit.Editor).Undo)
		} else {
			s.bench.do(edit.Remove(word), nil)
		}
	}
	exporting := func(form export, name string) func() {
		return func() { p.Files.Choose(beside(path, name)); s.export(form) }
	}
	generating := func() {
		s.resumeWork()
		p.Settle()
		s.bench.generate(improving, time.Minute)
		p.Await("a grid", func() bool { return s.bench.bestSoFar() != nil })
	}
	return p, []deed{
		{name: "open-faulty", action: func() { s.openPath(faulty) }},
		{name: "open", action: func() { s.openPath(path) }},
		{name: "edit", action: toggle},
		{name: "shade", action: func() { s.prefs.ShadeGroups = !s.prefs.ShadeGroups }},
		{name: "cell", action: func() { s.bench.Tap(crozzle.Cell{Row: rand.IntN(size.Rows), Column: rand.IntN(size.Columns)}) }},
		{name: "zoomed-edit", action: toggle},
		{name: "hold", action: func() { s.bench.hold(p.result().Puzzle.Words.All()[size.Words-1-rand.IntN(100)], nowhere) }},
		{name: "save", action: func() { s.bench.release(); s.save(s.work, func() {}) }},
		{name: "png", action: exporting(gridPicture, "grid.png")},
		{name: "report", action: exporting(reportPage, "report.html")},
		{name: "printable", action: exporting(printablePuzzle, "puzzle.html")},
		{name: "generate", action: func() { s.bench.view.ZoomToFit(); s.bench.generate(improving, time.Second) }},
		{name: "leave", before: generating, action: s.showStart},
	}
}

// run reports, as ms-frame, the median over its runs of the longest frame in each.
func (d deed) run(b *testing.B, p *player) {
	b.Helper()
	var longest []time.Duration
	for b.Loop() {
		if d.before != nil {
			b.StopTimer()
			d.before()
			b.StartTimer()
		}
		longest = append(longest, p.longestFrame(d.action))
	}
	slices.Sort(longest)
	b.ReportMetric(longest[len(longest)/2].Seconds()*1000, "ms-frame")
}

// BenchmarkTenfold times each deed, with 40 frames, in grids that grow ten times at each step.
func BenchmarkTenfold(b *testing.B) {
	for _, size := range crozzletest.Tenfold {
		b.Run(size.String(), func(b *testing.B) {
			p, all := deeds(b, size)
			for _, d := range all {
				b.Run(d.name, func(b *testing.B) { d.run(b, p) })
			}
		})
	}
}
