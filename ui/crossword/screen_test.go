package crossword

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

const pets = "Pets:\ncat - It purrs a lot\ntoad - It croaks at night\ngoat - It bleats\notter - It swims well"

func TestFromHomeToAPrintedPage(t *testing.T) {
	onBothLayouts(t, func(u *teacher) {
		u.Clipboard = pets
		u.Click("Paste List")
		u.rest()
		u.Expect("4 answers with clues")
		u.tab("See the Puzzle")
		u.Expect("A crossword of 4 answers", "Page 1")

		path := filepath.Join(u.tb.TempDir(), "pets.pdf")
		u.Files.Choose(path)
		u.Click("Save PDF")
		u.Settle()
		u.Expect("Saved pets.pdf.")
		if u.Files.Offered() != "Pets.pdf" || !strings.HasPrefix(u.read(path), "%PDF") {
			u.tb.Errorf("it offered %s", u.Files.Offered())
		}
		if !u.Files.Streams {
			u.Click("Open to Print")
			u.Await("the viewer", func() bool { return u.Files.Viewed() == path })
		}
	})
}

func TestTheFirstCrosswordPrintsTheSameAfterASecondAndACrash(t *testing.T) {
	onBothLayouts(t, func(u *teacher) {
		u.paste(pets)
		first := u.save("first.pdf")
		u.Shortcut(activity.Ctrl("N"))
		u.Click("Try an Example")
		u.rest()
		u.CrashAfter(time.Second)
		u.rest()
		if u.Find("At the seaside").Bounds.Min.Y > u.Find("Pets").Bounds.Min.Y {
			u.tb.Error("the latest is not first")
		}
		u.Click("Pets")
		u.rest()
		if u.save("again.pdf") != first {
			u.tb.Error("it prints differently")
		}
	})
}

func TestOpeningIsNoChangeToUndo(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	before := u.crossword()
	u.Restart()
	u.Click("Pets")
	for _, field := range []string{"Title", "Answer 1"} {
		u.Click(field)
		u.Shortcut(activity.Ctrl("Z"))
		u.rest()
	}
	if !u.crossword().Equal(before) {
		t.Errorf("got %+v", u.crossword())
	}
}

func TestUndoTakesBackEachKindOfChangeWhole(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	before := u.save("before.pdf")
	for name, change := range map[string]func(){
		"a digit":        func() { u.Click("Answer 2"); u.keys("1", "2") },
		"the title":      func() { u.Fill("Title", "Animals") },
		"another layout": func() { u.Click("Another Layout") },
		"a paste":        func() { u.paste("heron - It wades\nnewt - It lives in ponds") },
		"versions":       func() { u.Click("Options"); u.Click("2"); u.Click("List") },
		"a row's tick":   func() { u.Click("Use row 1") },
	} {
		change()
		u.rest()
		after := u.save("after.pdf")
		u.Shortcut(activity.Ctrl("Z"))
		u.rest()
		if after == before || u.save("undone.pdf") != before {
			t.Fatalf("%s changed nothing, or was not undone", name)
		}
		u.Shortcut(activity.Ctrl("Y"))
		u.rest()
		if u.save("redone.pdf") != after {
			t.Fatalf("%s was not redone", name)
		}
		u.Shortcut(activity.Ctrl("Z"))
		u.rest()
	}
}

func TestAListIsKeptIfTheUserLeavesAtOnce(t *testing.T) {
	onBothLayouts(t, func(u *teacher) {
		u.Clipboard = "cat - It purrs a lot\ntoad - It croaks at night"
		u.Shortcut(activity.Ctrl("V"))
		u.Press(key.NameEscape, key.NameEscape)
		u.Shell.ShowHome()
		u.Restart()
		u.Click(name)
		u.Click("cat, toad")
		u.expectRows("cat=It purrs a lot", "toad=It croaks at night")
	})
}

func TestALongListOpensBesideATypedOneAndIsKept(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	u.open("long.csv", longList(4000))
	u.Expect("4,000 answers are more than a puzzle can use")
	u.Click("Pick at Random")
	u.Type("25")
	u.Press(key.NameReturn)
	u.rest()
	before := u.crossword()
	if before.Used() != 25 || !u.Shows("Page 1") {
		t.Errorf("%d answers are used", before.Used())
	}
	u.Restart()
	u.Expect("Pets")
	u.Click(before.Name())
	if !u.crossword().Equal(before) || len(before.Rows) != 4000 {
		t.Errorf("%d rows became %d", len(before.Rows), len(u.crossword().Rows))
	}
}

func TestAListThatIsReadAnotherWayReplacesItsOwnRows(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.keys("owl", "⏎")
	u.paste("cat,chat\ndog,chien")
	u.Press(key.NameReturn)
	u.rest()
	u.expectRows("owl", "cat=chat", "dog=chien")
	u.Click("Change")
	u.Press(key.NameReturn)
	u.rest()
	u.expectRows("owl", "cat=chat", "dog=chien")
}

func TestSwitchesAreOfferedForArticlesAndAccents(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	if u.Shows("Leave Out Articles") || u.Shows("Plain Letters") {
		t.Errorf("the screen shows %q", u.Labels())
	}
	u.Shortcut(activity.Ctrl("N"))
	u.paste("Answer;Clue\nel año;year\nel día;day")
	u.Click("Leave Out Articles")
	u.Click("Plain Letters (no accents)")
	u.rest()
	if words := u.crossword().Arrangement.Words; !slices.Equal(words, []string{"AÑO", "DIA"}) {
		t.Errorf("the grid has %q", words)
	}
}

func TestAnswersAreSharedOnlyWhenAskedForEachTime(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	share := func(clicks ...string) string {
		path := filepath.Join(t.TempDir(), "grid.svg")
		u.Files.Choose(path)
		for _, label := range slices.Concat([]string{"Share"}, clicks, []string{"Save as SVG Picture"}) {
			u.Click(label)
		}
		u.Settle()
		return u.read(path)
	}
	empty, key := share(), share("Show the answers in a picture or web page")
	if len(key) <= len(empty) || share() != empty {
		t.Errorf("the grid has %d bytes, and the key %d", len(empty), len(key))
	}
	u.Click("Share")
	u.Click("Copy Clues")
	if !strings.Contains(u.Clipboard, "It bleats (4)") || strings.Contains(u.Clipboard, "goat") {
		t.Errorf("it copied %q", u.Clipboard)
	}
}

func TestAnOutputNeverReplacesTheList(t *testing.T) {
	u := begin(t, uitest.Desktop)
	path := u.open("pets.txt", pets)
	u.Files.Choose(path)
	u.Click("Save PDF")
	u.Settle()
	u.Expect("Saving has failed")
	if u.read(path) != pets || u.Files.Offered() != filepath.Join(filepath.Dir(path), "Pets.pdf") {
		t.Errorf("it offered %s", u.Files.Offered())
	}
}

func TestACrosswordIsDuplicatedDeletedAndRestored(t *testing.T) {
	onBothLayouts(t, func(u *teacher) {
		u.paste(pets)
		u.Click("All Crosswords")
		u.Click("Duplicate")
		u.Click("Delete")
		u.Shortcut(activity.Ctrl("Z"))
		if u.Shows("Restore") {
			u.tb.Fatal("Undo did not restore it")
		}
		u.Click("Delete")
		u.Restart()
		u.Audit("library")
		u.Click("Restore")
		u.Click("Delete")
		u.Click("Remove for Good…")
		u.Click("Remove")
		u.Restart()
		if _, found := u.Lookup("Pets"); found || !u.Shows("Pets (copy)") {
			u.tb.Errorf("the screen shows %q", u.Labels())
		}
	})
}

func TestACrozzleAndACrosswordShareNothing(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.Click("Try an Example")
	u.rest()
	original := u.save("original.ipuz")
	u.Menu(activity.FileMenu, "Open as Crozzle")
	u.rest()
	u.Expect("At the seaside", "Valid")
	u.Shortcut(activity.Ctrl("P"))
	u.rest()
	if u.save("copy.ipuz") != original {
		t.Fatal("the copy differs")
	}

	u.Click("Answer 1")
	u.keys("x")
	u.rest()
	slipped := u.save("slipped.ipuz")
	u.keys("⌫")
	u.rest()
	if slipped == original || u.save("corrected.ipuz") != original {
		t.Error("a corrected slip did not restore the layout")
	}
	u.keys("1")
	u.rest()
	u.Click("Back to Crozzle")
	u.Shortcut(activity.Ctrl("P"))
	u.rest()
	if u.save("again.ipuz") != original {
		t.Error("an edit of the crossword reached the crozzle")
	}
}

func TestAGridOfThousandsOfWordsCanBePrinted(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.Shell.OpenFile(crozzletest.Save(t, crozzletest.Full(crozzletest.Size{Rows: 120, Columns: 120, Words: 3000})))
	u.rest()
	u.Shortcut(activity.Ctrl("P"))
	u.rest()
	if u.Shows("Another Layout") || !strings.Contains(u.save("large.ipuz"), `"width":119`) {
		t.Errorf("the screen shows %q", u.Labels())
	}
}

func TestEveryStateIsLaidOutWell(t *testing.T) {
	onBothLayouts(t, func(u *teacher) {
		u.Audit("new")
		longClue := strings.Repeat("long ", 30)
		u.paste("Answer;Clue\nel año;year\nel día;day\nla noche;\nR2D2;A robot\nla mañana;" + longClue)
		u.Audit("list")
		u.tab("Options")
		u.Audit("options")
		u.tab("Preview")
		u.Audit("preview")
		u.Click("Share")
		u.Audit("share")
	})
}

func TestAnIdleEditorDrawsNoFrames(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(pets)
	u.Press(key.NameEscape)
	u.Advance(5 * time.Second)
	if !u.Idle() {
		t.Error("it still asks for frames")
	}
}
