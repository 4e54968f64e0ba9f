package crozzle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestARepairThatChangesNoLetterIsAskedAbout(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, path, "ROW=3,NEWT,1\n", "ROW=3,NEWT,1\nROW=3,NEWT,1\n")
	p.open(path)
	p.tapCell(2, 1)
	p.Click("Remove")
	p.expectGrid(petsGrid...)
	p.open(pets(t))
	p.Expect("Save your changes?")
}

func TestAChangedListIsTakenUpAndTheEditsStay(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	p.Click("Words")
	rewrite(t, beside(path, "pets-words.txt"), "HEN,", "HEN,MOUSE,")
	p.Await("the new word", func() bool { return p.Shows("MOUSE") })
	p.save()
	saved := load(t, path)
	if saved.Score.Words != 3 || !saved.Puzzle.Words.Contains("MOUSE") || p.Shows("changed on the disk") {
		t.Errorf("the file is\n%s\nand the screen shows %q", content(t, path), p.Labels())
	}
	p.Click("Undo")
	p.Settle()
	p.expectGrid(petsGrid...)
}

func TestAFaultyListIsPointedOutAndTheEditsStay(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	rewrite(t, beside(path, "pets-words.txt"), "HEN,", "HEN,M0USE,")
	p.Await("the warning", func() bool { return p.Shows("can't be used. Your edits are kept.") })
	p.Audit("faulty list")
	p.expectTitle("unsaved", "62")
}

// stall holds up the session, as a large crozzle would, until resume is called.
func (p *player) stall() (resume func()) {
	gate := make(chan struct{})
	p.screen.own.write(func(d document.Document) (document.Document, error) {
		<-gate
		return d, nil
	}, nil)
	return func() { close(gate) }
}

func TestCancelLeavesTheFileAsItWas(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	before, resume := content(t, path), p.stall()
	p.Shortcut(activity.Ctrl("S"))
	p.Advance(2 * patience)
	p.Expect("Saving pets.txt")
	p.Click("Cancel")
	resume()
	p.Settle()
	p.expectTitle("unsaved")
	if content(t, path) != before || p.Shows("changed on the disk") || p.Shows("Saved") {
		t.Errorf("the file is\n%s\nand the screen shows %q", content(t, path), p.Labels())
	}
}

func TestExitWaitsForASave(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	resume := p.stall()
	p.Shortcut(activity.Ctrl("S"))
	time.AfterFunc(50*time.Millisecond, resume)
	p.Shell.Close()
	if saved := load(t, path); saved.Score.Words != 3 {
		t.Errorf("the file is\n%s", content(t, path))
	}
}

func TestAlertsOfLostWorkOutliveAHandover(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.choose("Export Grid as PNG…", filepath.Join(path, "no folder", "a.png"))
	p.Shell.Env().Alert("Saving has failed", "The disk is full.").AppWide = true
	p.Shell.Env().Show(&kit.Dialog{Title: "About the old crozzle", Body: p.Shell.Env().Paragraph("…")})
	other := beside(pets(t), "other.txt")
	must(t, os.Rename(beside(other, "pets.txt"), other))
	p.open(other)
	p.expectTitle("other.txt")
	for _, alert := range []string{"Saving has failed", "The file was not saved"} {
		p.Expect(alert)
		p.Click("OK")
	}
}

func TestATitleAndTheLookOutliveASave(t *testing.T) {
	p, path := begin(t, uitest.Desktop), filepath.Join(t.TempDir(), "Year 4_ Week 3.txt")
	p.Menu(activity.FileMenu, "New Crozzle…")
	p.Fill("Words", "hen, horse")
	p.Fill("Title", "Year 4: Week 3")
	p.Click("By Hand")
	p.Settle()
	themed := p.scene().Look
	p.choose("Save", path)
	p.open(pets(t))
	p.open(path)
	p.expectTitle("Year 4: Week 3 – ")
	if p.scene().Look != themed {
		t.Error("the grid has lost the app's look")
	}

	p.Menu(activity.ViewMenu, "File's Own Look")
	if p.scene().Look == themed || p.doc().Unsaved() {
		t.Error("the look should change, and the crozzle should not")
	}
	p.Menu(activity.FileMenu, "Change Title…")
	p.Audit("title")
	p.Fill("Title", "Week 4")
	p.Click("Change")
	p.expectTitle("Week 4 (unsaved)")
	p.save()
	if text := content(t, path); !strings.HasPrefix(text, "// Title: Week 4\n// Aim: most words\nCONF") {
		t.Errorf("the file is\n%s", text)
	}
}

func TestBestScoresShowsTheBestGridAfterAFreshStart(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.peekAndStartAfresh()
	p.Expect("Empty grid")
	p.Restart()
	p.Settle()
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Click("Show the grid for On the Farm")
	p.Expect("Your Best: On the Farm", "36 points, from 2 words")
}

func TestAWarningShowsAboveTheWordsToo(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		path := pets(p.tb)
		rewrite(p.tb, beside(path, "pets-words.txt"), "HEN,", "HEN,"+manyWords(300))
		p.open(path)
		p.Click("Words")
		must(p.tb, os.Remove(path))
		p.Await("the file to be missed", func() bool { return p.doc().Unsaved() })
		p.Frames(2)
		if button, _ := p.Lookup("Save Again"); button.Visible.Empty() {
			p.tb.Errorf("the warning is out of sight, at %v", button.Bounds)
		}
	})
}

func TestExitWaitsForASaveThatIsBehindAnEdit(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.screen.env.Work.Held = true
	p.removeHen()
	p.screen.saver.save(p.screen.own.content(), nil)
	p.Shell.Close()
	if saved := load(t, path); saved.Score.Words != 3 {
		t.Errorf("the file is\n%s", content(t, path))
	}
}

func TestAWarningShowsAboveTheGeneratorsResult(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		path := pets(p.tb)
		p.open(path)
		p.searchBriefly("Improve")
		p.Expect("Done")
		must(p.tb, os.Remove(path))
		p.Await("the warning", func() bool { return p.Shows("moved or deleted") })
		p.Expect("Done")
		p.Audit("generated-and-missing")
	})
}

func TestATitleLeavesTheGeneratorsAim(t *testing.T) {
	p := begin(t, uitest.Desktop)
	prefersWords := func() bool {
		p.Shortcut(activity.Ctrl("G"))
		defer p.Click("Cancel")
		return p.Find("Prefer more words to more points").Selected
	}
	p.open(pets(t))
	p.Menu(activity.FileMenu, "Change Title…")
	p.Fill("Title", "Pets")
	p.Click("Change")
	if prefersWords() {
		t.Error("an opened file should aim for points")
	}
	p.save()
	p.blank()
	if !prefersWords() {
		t.Error("a short list of the user's own should aim for words")
	}
}

func TestCluesFromACrosswordOutliveASave(t *testing.T) {
	const list = "HEN, // answer: hen | clue: She lays\nHORSE // answer: horse | clue: It neighs\n"
	p, path := begin(t, uitest.Desktop), pets(t)
	grid, input := load(t, path).Puzzle, beside(path, "pets-words.txt")
	grid.Words, grid.Drafts.WordList = crozzle.NewWordList("HEN", "HORSE"), list
	grid.Placements = []crozzle.Placement{across("HORSE", 0, 0), down("HEN", 0, 0)}
	p.screen.ReceiveGrid(activity.SendGrid{Title: "Pets", Puzzle: grid, Inputs: []string{path, input}})
	p.Settle()
	p.CrashAfter(time.Second)
	p.Settle()
	p.choose("Save", input)
	p.Expect("one of the input files")
	p.Click("OK")
	p.choose("Save", beside(path, "new.txt"))
	if saved := load(t, beside(path, "new.txt")); !saved.Valid() || saved.Drafts().WordList != list {
		t.Errorf("the list is %q, and the faults are %v", saved.Drafts().WordList, saved.Problems)
	}
}

func TestAContestIsSavedAsACopy(t *testing.T) {
	p, path := begin(t, uitest.Desktop), filepath.Join(t.TempDir(), "farm.txt")
	p.do(edit.Place(across("COW", 2, 2)), edit.Place(down("WOOL", 2, 4)))
	p.do(edit.Type(crozzle.Cell{}, 'Q')) // which no file can hold
	p.choose("Save", path)
	p.expectTitle("On the Farm – ")
	if score := load(t, path).ScoreText(); score != "36" || p.screen.own.exists() {
		t.Errorf("the file scores %s, and the user's own crozzle is %q", score, p.doc().Name())
	}
}

func TestTheLastCopyOfAFileThatWentUnseenIsAskedAbout(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.Shortcut(activity.Ctrl("L"))
	p.Settle()
	must(t, os.Remove(path))
	p.open(pets(t))
	p.Expect("Save your changes?")
}

func TestSavingOverAnUnreadableFileSaysWhyItAsks(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	must(t, os.Remove(path))
	must(t, os.Mkdir(path, 0o700))
	p.Await("the warning", func() bool { return p.Shows("Reload") })
	p.Shortcut(activity.Ctrl("S"))
	p.Settle()
	p.Expect("“pets.txt” can't be read, so it may hold changes that you have not seen.")
}
