package crozzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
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
	p.screen.navigation.Push(toContest(contest))
	p.Frame()
	p.do(edit.Replace(best.Puzzle.Placements[3:]))
	p.Type(best.Puzzle.Placements[0].Word)
	p.Press(key.NameReturn)
	return p
}

func BenchmarkFrameOfAContest(b *testing.B) { layOutFrames(b, playing(b)) }

// BenchmarkEditOfAContest is a move or its undoing, with the check, the marks and the list that follow.
func BenchmarkEditOfAContest(b *testing.B) {
	p := playing(b)
	p.Click("Put Back")
	p.tapCell(0, 4)
	word := p.result().Puzzle.Placements[0]
	p.do(edit.Remove(word))
	steps := [2]editor.Step{undo, func(e *edit.Editor) error { return e.Do(edit.Remove(word)) }}
	for i := 0; b.Loop(); i++ {
		p.step(steps[i%2])
		p.screen.Update(kit.Context{})
		p.screen.env.Work.AwaitQuick(time.Now().Add(time.Second))
	}
}

func undo(e *edit.Editor) error { e.Undo(); return nil }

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
func (p *player) longestFrame(do func()) time.Duration {
	timed := func(step func()) time.Duration {
		began := time.Now()
		step()
		return time.Since(began)
	}
	longest := timed(func() { do(); p.Layout() })
	for range 40 {
		for ; p.generating(); time.Sleep(time.Second / 60) {
			longest = max(longest, timed(p.Layout))
		}
		p.screen.env.Work.Wait()
		longest = max(longest, timed(p.Layout))
	}
	return longest
}

func (p *player) generating() bool {
	return p.screen.editor() != nil && p.screen.editor().Busy() && !p.screen.own.session.Editing()
}

// run is a command without the frames of its menu.
func (p *player) run(label string) {
	commands := p.screen.Commands()
	commands[slices.IndexFunc(commands, func(c activity.Command) bool { return c.Label == label })].Run()
}

// action is something to time, after whatever must come before it.
type action struct {
	name       string
	before, do func()
}

// actions opens a full crozzle of a size, and returns what can be done with it.
func actions(b *testing.B, size crozzletest.Size) (*player, []action) {
	b.Helper()
	path, faulty := crozzletest.Save(b, crozzletest.Full(size)), crozzletest.Save(b, crozzletest.Faulty(size))
	p := begin(b, uitest.Desktop)
	p.open(path)
	s, word := p.screen, p.result().Puzzle.Placements[100]
	toggle := func() {
		if p.doc().Editor().CanUndo() {
			p.step(undo)
		} else {
			p.step(func(e *edit.Editor) error { return e.Do(edit.Remove(word)) })
		}
	}
	settled := func(steps ...func()) func() {
		return func() {
			for _, step := range steps {
				step()
				p.Frame()
				p.Settle()
			}
		}
	}
	exporting := func(form export, name string) func() {
		return func() {
			p.Files.Choose(beside(path, name))
			s.saver.export(s.own.content(), form)
		}
	}
	goBack := func() {
		for s.Back() {
			continue
		}
	}
	retitle := func() { s.own.edit(document.SetTitle(fmt.Sprint(rand.Int()))) } // or there might be nothing to save
	seek := func() { p.Type(p.result().Puzzle.Words.All()[size.Words-1-rand.IntN(100)]) }
	generating := func() {
		settled(s.navigation.Pusher(toOwnCrozzle))()
		p.run("Improve")
		// The largest grid may not improve in the time that the search has.
		p.Await("a grid", func() bool { return p.scene().Result != p.result() || !p.generating() })
	}
	return p, []action{
		{name: "open-faulty", do: func() { s.opener.open(document.File(faulty)) }},
		{name: "open", do: func() { s.opener.open(document.File(path)) }},
		{name: "edit", do: toggle},
		{name: "shade", do: func() { s.prefs.ShadeGroups = !s.prefs.ShadeGroups }},
		{name: "cell", do: func() { p.Press(key.NameEnd) }},
		{name: "zoomed-edit", do: toggle},
		{name: "hold", before: settled(goBack, seek), do: func() { p.Press(key.NameReturn) }},
		{name: "save", before: settled(goBack, retitle), do: func() { p.run("Save") }},
		{name: "png", do: exporting(gridPicture, "grid.png")},
		{name: "report", do: exporting(reportPage, "report.html")},
		{name: "generate", before: settled(func() { p.view().ZoomToFit() }), do: func() { p.run("Improve") }},
		{name: "leave", before: generating, do: func() { p.run(startLabel) }},
	}
}

// run reports, as ms-frame, the median over its runs of the longest frame in each.
func (a action) run(b *testing.B, p *player) {
	b.Helper()
	var longest []time.Duration
	for b.Loop() {
		if a.before != nil {
			b.StopTimer()
			a.before()
			b.StartTimer()
		}
		longest = append(longest, p.longestFrame(a.do))
	}
	slices.Sort(longest)
	b.ReportMetric(longest[len(longest)/2].Seconds()*1000, "ms-frame")
}

// BenchmarkTenfold times each action, with 40 frames, in grids that grow ten times at each step.
func BenchmarkTenfold(b *testing.B) {
	for _, size := range crozzletest.Tenfold {
		b.Run(size.String(), func(b *testing.B) {
			p, all := actions(b, size)
			for _, a := range all {
				b.Run(a.name, func(b *testing.B) { a.run(b, p) })
			}
		})
	}
}
