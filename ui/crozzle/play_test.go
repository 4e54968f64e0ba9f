package crozzle

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func hasBlock(grid *crozzle.Grid) bool {
	for _, run := range grid.Runs {
		for cell := range run.Letters() {
			right, below := cell.Step(crozzle.Horizontal, 1), cell.Step(crozzle.Vertical, 1)
			if grid.At(right) != 0 && grid.At(below) != 0 && grid.At(below.Step(crozzle.Horizontal, 1)) != 0 {
				return true
			}
		}
	}
	return false
}

// sideBySide is a grid of 400 points for the first contest. It is invalid when its first block of four letters appears.
var sideBySide = []crozzle.Placement{
	across("WOOL", 1, 0), across("COOP", 1, 5), across("SOW", 2, 4), across("STRAW", 3, 1),
	across("HAY", 4, 6), across("RYE", 5, 0), across("OX", 5, 6), across("BEET", 6, 5),
	down("EWE", 0, 0), down("STY", 3, 1), down("COLT", 0, 2), down("SACK", 2, 4), down("COW", 1, 5),
	down("MOW", 0, 6), down("HOE", 4, 6), down("AXE", 4, 7), down("PONY", 1, 8),
}

func TestAContestIsBuiltAcrossTwoSittings(t *testing.T) {
	on(t, everyDisplay, func(p *player) {
		contest := contests.All()[0]
		p.Expect(contest.Title)
		words := sideBySide
		for ; !hasBlock(&p.result().Grid); words = words[1:] {
			p.place(words[0])
		}
		p.Expect("Not valid yet")
		p.Click("Hand In")
		p.Expect("Only a valid grid")

		p.CrashAfter(time.Second)
		p.Settle()
		for _, word := range words {
			p.place(word)
		}
		p.Expect("Gold medal!")
		p.Click("Hand In")
		p.Expect("Gold medal", "The computer is")
		p.Restart()
		if best := p.screen.Summary().Best; !strings.Contains(best, "400 points") {
			p.tb.Errorf("Home says %q", best)
		}
	})
}

func TestEachContestKeepsItsOwnGrid(t *testing.T) {
	p, all := begin(t, uitest.Desktop), contests.All()
	p.place(across("COW", 0, 0))
	p.Click(startLabel)
	p.Click(all[1].Title)
	p.Expect("Empty grid")
	p.Restart()
	p.Settle()
	p.expectTitle(all[1].Title)
	p.Click(startLabel)
	p.Click(all[0].Title)
	p.expectWord("COW")
}

func (p *player) searchBriefly(command string) {
	p.tb.Helper()
	p.Menu(activity.PlayMenu, command)
	if p.Shows("Take Help") {
		p.Click("Take Help")
	}
	p.stopAtFirstGrid()
}

func (p *player) stopAtFirstGrid() {
	p.tb.Helper()
	p.Await("a grid", func() bool { return p.scene().Result != p.result() || !p.screen.editor().Busy() })
	p.stop()
}

// stop ends any run of the generator, which may just have ended by itself.
func (p *player) stop() {
	if p.screen.editor().Busy() {
		p.screen.Back()
	}
	p.Settle()
}

func TestHelpIsOneUndoStepAndWinsNothing(t *testing.T) {
	p, cow := begin(t, uitest.Desktop), across("COW", 2, 2)
	p.place(cow)
	p.Click("Hint")
	p.Click("Cancel")
	p.Click("Hint")
	p.Click("Take Help")
	p.Settle()
	if words := len(p.result().Puzzle.Placements); words != 2 {
		t.Fatalf("%d words after a hint", words)
	}
	p.Click("Undo")

	p.searchBriefly("Finish for Me")
	if r := p.result(); !r.Valid() || !slices.Contains(r.Puzzle.Placements, cow) {
		t.Fatalf("finished as %q", r.Lines())
	}
	p.Click("Done")
	p.tapCell(2, 2)
	if p.scene().Selected != cow {
		p.tapCell(2, 2)
	}
	p.Click("Pin")
	before := p.result().Score.Total()
	p.searchBriefly("Improve")
	if r := p.result(); r.Score.Total() < before || !slices.Equal(p.scene().Pinned, []crozzle.Placement{cow}) {
		t.Fatalf("improved from %d to %q", before, r.Lines())
	}

	p.CrashAfter(time.Second)
	p.Settle()
	p.Click("Hand In")
	p.Expect("Finished with help")
	p.Click("Keep Playing")
	if best := p.screen.Summary().Best; best != "" {
		t.Errorf("a helped grid set a best: %s", best)
	}

	p.Menu(activity.PlayMenu, "Restart")
	p.Click("Start Afresh")
	if !p.Find("Undo").Disabled {
		t.Error("the helped grid can be brought back")
	}
	p.place(cow)
	p.place(down("WOOL", 2, 4))
	if best := p.screen.Summary().Best; best != "Best: 36 points" {
		t.Errorf("Home says %q", best)
	}
}

func TestGeneratingImprovesAndIsUndone(t *testing.T) {
	p := begin(t, uitest.Desktop)
	path := pets(t)
	// These are too many words for the search to finish.
	rewrite(t, beside(path, "pets-words.txt"), "HEN,", "HEN,"+spellings+","+manyWords(300))
	p.open(path)
	p.Menu(activity.PlayMenu, "Generate…")
	p.Click("1 min")
	p.Click("Start")
	p.stopAtFirstGrid()
	p.Expect("Valid", "Chart of the score")
	first := p.result().Score.Total()
	p.Click("Keep Improving")
	p.stopAtFirstGrid()
	if score := p.result().Score.Total(); score < first {
		t.Errorf("improved from %d to %d", first, score)
	}
	for !p.Find("Undo").Disabled {
		p.Click("Undo")
	}
	p.expectGrid(petsGrid...)
}

func TestLeavingKeepsTheBestGridSoFar(t *testing.T) {
	ways := map[string]func(*player){
		"exit": (*player).Restart,
		"home": func(p *player) { p.Shortcut(activity.Ctrl("W")); p.Click(gameName) },
		"contest": func(p *player) {
			p.Click(startLabel)
			p.Click("Play")
			p.Settle()
			p.Click(startLabel)
			p.Click("pets.txt")
			p.CrashAfter(time.Second)
		},
		"crash":   func(p *player) { p.CrashAfter(time.Second) },
		"another": func(p *player) { p.Shortcut(activity.Ctrl("N")); p.Settle(); p.Expect("Save your changes?") },
	}
	for _, size := range []string{"ROWS=7\nCOLUMNS=7", "ROWS=60\nCOLUMNS=60"} { // checked within a frame, and not
		for name, leave := range ways {
			t.Run(name, func(t *testing.T) {
				p, path := begin(t, uitest.Desktop), pets(t)
				rewrite(t, path, "ROWS=6\nCOLUMNS=6", size)
				// These are too many words for the search to finish.
				rewrite(t, beside(path, "pets-words.txt"), "HEN,", "HEN,"+spellings+",")
				p.open(path)
				p.Menu(activity.PlayMenu, "Generate…")
				p.Click("1 min")
				p.Click("Start")
				p.Await("a better grid", func() bool { return p.scene().Result.Score.Total() > 84 })
				reached := p.scene().Result.Score.Total()
				leave(p)
				p.Settle()
				if got := p.result(); !got.Valid() || got.Score.Total() < reached {
					t.Errorf("the grid scores %s, after %d had been reached", got.ScoreText(), reached)
				}
			})
		}
	}
}

func TestRulesThatCannotBeMetAreExplained(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "MINIMUM_HORIZONTAL_WORDS=1", "MINIMUM_HORIZONTAL_WORDS=50")
	p.open(path)
	p.searchBriefly("Finish for Me")
	p.Expect("No valid crozzle can be made")
	p.Click("OK")
	p.expectGrid(petsGrid...)
}

func TestPastedWordsAreGeneratedIntoAGrid(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.Clipboard = strings.ReplaceAll(spellings, ", ", "\n") + "\nR2D2"
		p.Menu(activity.FileMenu, "New Crozzle…")
		p.Click("Paste")
		p.Settle()
		p.Expect("25 words", "Left out", "R2D2")
		p.Fill("Title", "Week <7>")
		p.Click("Generate")
		p.Await("a first grid", func() bool { return p.Shows("Score over time") })
		p.Press(key.NameEscape)
		p.Settle()
		p.Expect("Valid", "Keep Improving", "Printable Puzzle")
	})
}

func TestTheFormChecksSizeAndRules(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.FileMenu, "New Crozzle…")
	refused := func(button string) {
		t.Helper()
		if !p.Find(button).Disabled {
			t.Fatalf("%s can be pressed: %q", button, p.Labels())
		}
	}
	refused("By Hand")
	list := beside(pets(t), "pets-words.txt")
	p.Files.Choose(list)
	p.Click("Open List")
	p.Settle()
	p.Expect("7 words")
	p.Fill("Rows", "401")
	p.Expect("From 1 to 400")
	refused("By Hand")
	p.Fill("Rows", "5")
	p.Fill("Columns", "5")
	p.Expect("6 words", "SETTER")

	p.Click("Change Rules")
	p.Fill("Points for a word", "lots")
	refused("Use Rules")
	p.Fill("Points for a word", "7")
	p.Click("Use Rules")
	p.Click("By Hand")
	p.Settle()
	p.place(across("HORSE", 0, 0))
	p.place(down("HEN", 0, 0))
	p.choose("Save", list)
	p.Expect("one of the input files")
	p.Click("OK")
	path := filepath.Join(t.TempDir(), "mine.txt")
	p.choose("Save", path)
	if score := load(t, path).ScoreText(); score != "18" {
		t.Errorf("the saved crozzle scores %s", score)
	}
}

func TestANewCrozzleCanStartFromAnother(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "POINTS_PER_WORD=10", "POINTS_PER_WORD=3")
	p.open(path)
	p.Menu(activity.FileMenu, "New from These Words…")
	p.Expect("7 words", "Your own rules")
	p.Fill("Rows", "2")
	p.Click("By Hand")
	p.Settle()
	p.place(across("SETTER", 1, 0))
	p.expectGrid("......", "SETTER")
	p.expectTitle("pets (unsaved) – Score: 3 ")
}

func TestSavesOfVersion1Open(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	p := beginIn(t, dir, uitest.Desktop)
	p.expectTitle("My Crozzle (unsaved)")
	p.expectGrid("HORSE.", "E.....", "N.....", "......")
	p.Click("Undo")
	p.expectGrid("HORSE.", "......", "......", "......")
	drafts := p.doc().Puzzle().Drafts
	if drafts.WordList != "// Pets\nhorse, hen\n" || drafts.Config != "// My rules\n" {
		t.Errorf("the drafts are %q", drafts)
	}
	p.Click(startLabel)
	p.Expect("36 of")
	p.Click("Continue")
	p.Expect("Your best: 36")
	p.expectWord("COW")
	p.expectWord("WOOL")
}

func TestADamagedSaveIsReportedAndTheRestLoads(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	rewrite(t, filepath.Join(dir, "crozzle-work.json"), `"cursor":2`, `"cursor":9`)
	p := beginIn(t, dir, uitest.Desktop)
	p.Expect("crozzle-work")
	p.Click("OK")
	p.Click("Continue")
	p.expectWord("COW")
}

func TestWordsTypedWithinOneFrameKeepTheirLines(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.FileMenu, "New Crozzle…")
	// As a window sends them: it counts the letters, but knows of no line break until the next frame.
	var events []event.Event
	for i, word := range []string{"cat", "dog", "hen"} {
		from, to := 3*i, 3*i+3
		events = append(events,
			key.EditEvent{Range: key.Range{Start: from, End: from}, Text: word}, key.SelectionEvent{Start: to, End: to},
			key.Event{Name: key.NameReturn})
	}
	p.Send(events...)
	p.Expect("3 words")
}

func TestHelpThatComesToNothingCostsNoMedal(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.do(edit.Place(across("COW", 3, 7))) // over the edge
	p.Menu(activity.PlayMenu, "Finish for Me")
	p.Click("Take Help")
	p.Settle()
	p.Expect("can't be built on")
	p.Restart()
	p.Settle()
	if p.screen.contest.entry.Helped() {
		t.Error("the grid counts as helped")
	}
}

func TestFinishingKeepsAWordOfLooseLetters(t *testing.T) {
	p, setter := begin(t, uitest.Desktop), down("SETTER", 0, 3)
	p.open(pets(t))
	p.do(
		edit.Remove(setter),
		edit.Type(crozzle.Cell{Row: 5, Column: 4}, 'A'),
		edit.Type(crozzle.Cell{Row: 5, Column: 5}, 'T'),
		edit.Place(setter),
	)
	p.searchBriefly("Finish for Me")
	if r := p.result(); !r.Valid() || !slices.Contains(r.Puzzle.Placements, across("RAT", 5, 3)) {
		t.Errorf("finished as %q", r.Lines())
	}
}

func TestBestScoresCanBeClearedAndTheGridStays(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	p := beginIn(t, dir, uitest.Desktop)
	p.Click(startLabel)
	p.Click("Continue")
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("Best 36")
	p.Click("Clear…")
	p.Click("Clear")
	p.Restart()
	p.Settle()
	p.expectWord("COW")
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("No scores yet")
	p.Audit("no scores")
}

func TestFinishForMeHasTheKeyOfSolve(t *testing.T) {
	for _, letter := range []key.Name{"H", "F"} {
		p := begin(t, uitest.Desktop)
		p.place(across("COW", 0, 0))
		p.Shortcut(activity.CtrlShift(letter))
		p.Expect("Take the computer's help?")
	}
}

func TestAGridCountsWhenMendedAtTheSameScore(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.do(edit.Replace([]crozzle.Placement{across("COW", 2, 2), down("WOOL", 2, 4)}))
	p.do(edit.Type(crozzle.Cell{Row: 6, Column: 0}, 'Q'))
	p.screen.records.Clear()
	p.do(edit.Erase(crozzle.Cell{Row: 6, Column: 0}))
	if best := p.screen.Summary().Best; best != "Best: 36 points" {
		t.Errorf("Home says %q", best)
	}
}

func TestCapitalLettersIsATick(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.FileMenu, "New Crozzle…")
	p.Fill("Words", "hen, horse")
	p.Click("Change Rules")
	p.Click("Display")
	if !p.Find("Capital letters").Selected {
		t.Error("the classic rules have no tick")
	}
	for _, label := range []string{"Capital letters", "Use Rules", "By Hand"} {
		p.Click(label)
	}
	p.Settle()
	if p.result().Puzzle.Config.Uppercase {
		t.Error("the letters are still capitals")
	}
}

func TestTheWorksheetPageOfEarlierVersionsLeadsToTheStartPage(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	rewrite(t, filepath.Join(dir, "crozzle.json"), `"showing":"work"`, `"showing":"worksheet"`)
	beginIn(t, dir, uitest.Desktop).Expect("Contests", "My Crozzle", crosswordLabel)
}
