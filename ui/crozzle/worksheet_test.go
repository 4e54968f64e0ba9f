package crozzle

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/crozzle/generate"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/sheet"
	"puzzlebox/ui/uitest"
)

func init() { sheet.SearchBudget = generate.Options{Steps: 500} }

const (
	listLabel = "Answers and clues"
	puddings  = "crème brûlée - Burnt on top\napple pie - Fruit in pastry\ntrifle - It has layers\nmeringeu - Egg whites and sugar\n"
)

func (p *player) command(label string) {
	p.tb.Helper()
	p.Menu(activity.FileMenu, label)
	p.Settle()
}

// printed returns the worksheet on show, as a program would solve it.
func (p *player) printed() string {
	p.tb.Helper()
	path := filepath.Join(p.tb.TempDir(), "puzzle.ipuz")
	p.Files.Choose(path)
	p.command("Save as ipuz…")
	return content(p.tb, path)
}

func TestAWorksheetIsEditedAndKeptAsACrozzle(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.command(startLabel)
	p.Click(worksheetLabel)
	p.Type(puddings)
	p.Fill("Title", "Year 4: puddings")
	p.Click("Word Bank")
	p.Settle()
	first := p.printed()
	p.CrashAfter(time.Second)
	p.Settle()
	if again := p.printed(); again != first {
		t.Fatalf("after a crash:\n%s\n%s", first, again)
	}

	p.Click("Open as Crozzle")
	p.Settle()
	grid := p.result().Puzzle.Placements
	p.command("Printable Puzzle…")
	if again := p.printed(); again != first {
		t.Fatalf("as a crozzle:\n%s\n%s", first, again)
	}
	p.Fill(
		listLabel,
		strings.NewReplacer("It has layers", "Jelly // custard", "apple pie", "Apple-Pie").Replace(puddings),
	)
	p.Fill("Title", "Puddings")
	p.Settle()
	if !slices.Equal(p.result().Puzzle.Placements, grid) {
		t.Error("a clue changed the grid")
	}
	p.Fill(
		listLabel,
		strings.NewReplacer("It has layers", "Jelly // custard", "apple pie", "Apple-Pie", "meringeu", "meringue").
			Replace(puddings),
	)
	p.Settle()
	edited := p.printed()
	if !strings.Contains(edited, "Jelly // custard") || !strings.Contains(edited, `"5-3"`) ||
		!strings.Contains(edited, "meringue") {
		t.Fatal(edited)
	}

	expectKept := func(when string) {
		t.Helper()
		p.command("Printable Puzzle…")
		if again := p.printed(); again != edited {
			t.Fatalf("%s:\n%s\n%s", when, edited, again)
		}
		p.Press(key.NameEscape)
	}
	p.CrashAfter(time.Second)
	p.Settle()
	expectKept("after a crash")
	for command, name := range map[string]string{"Save As…": "puddings.txt", "Save as Zip…": "puddings.zip"} {
		path := filepath.Join(t.TempDir(), name)
		p.choose(command, path)
		if saved := load(t, path); !saved.Valid() {
			t.Fatal(saved.Problems)
		}
		p.open(pets(t))
		p.open(path)
		expectKept("from " + name)
	}
}

func TestLookingAtAPrintablePuzzleChangesNothing(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.command("Printable Puzzle…")
	p.Expect("A fill-in of 4 answers", "with one solution", "as the grid does not have them")
	p.Click("Letter")
	p.Click("Back to the Grid")
	p.Settle()
	p.expectGrid(petsGrid...)
	if title := p.screen.Title(); strings.Contains(title, "unsaved") {
		t.Error(title)
	}
}

func TestAGridOfThousandsOfWordsCanBePrinted(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.open(crozzletest.Save(t, crozzletest.Full(crozzletest.Size{Rows: 120, Columns: 120, Words: 3000})))
	p.command("Printable Puzzle…")
	p.Expect("A fill-in of 2,400 answers", "with one solution")
	if !strings.Contains(p.printed(), `"width":119`) {
		t.Error("the whole grid was not saved")
	}
}

func TestALayoutThatComesTooLateLeavesTheGrid(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.open(pets(t))
	p.command("Printable Puzzle…")
	p.Click("Another Layout")
	p.screen.env.Dialog().Actions[1].Run() // Replace, with no frame in which its result could arrive
	p.screen.sheets.closePrint()
	p.Click("Cancel")
	p.Settle()
	p.expectGrid(petsGrid...)
}

func TestAContestCanBePrintedButNotReworded(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.PlayMenu, "Hint")
	p.Click("Take Help")
	p.Settle()
	p.Menu(activity.PlayMenu, "Hint")
	p.Settle()
	p.command("Printable Puzzle…")
	p.Expect("A fill-in of")
	if p.Shows(listLabel) || p.Shows("Another Layout") || !strings.Contains(p.printed(), `"title":"On the Farm"`) {
		t.Errorf("%q", p.Labels())
	}
	p.Audit("printable contest")
}
