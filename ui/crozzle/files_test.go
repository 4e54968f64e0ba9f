package crozzle

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/uitest"
)

func TestOpeningShowsTheGridScoreAndFiles(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.choose("Open…", path)
	p.expectGrid(petsGrid...)
	p.expectTitle("pets.txt", "84")
	p.Expect("4 words", "4 crossings", "Crozzle file: Valid", "Configuration file: Valid", "Word list: Valid")
	p.Advance(afterToast)
	if !p.Idle() {
		t.Error("the window goes on drawing")
	}

	p.Restart()
	p.Settle()
	p.expectTitle("pets.txt", "84")
	p.Menu(activity.FileMenu, "Open Sample", "Night Sky")
	p.Settle()
	p.expectTitle("Night Sky")
	p.Menu(activity.FileMenu, "Open Recent", "pets.txt")
	p.Settle()
	p.expectGrid(petsGrid...)
}

func TestCourseFiles(t *testing.T) {
	data := os.Getenv("PUZZLEBOX_DATA")
	if data == "" {
		t.Skip("PUZZLEBOX_DATA is not set")
	}
	p, dir := begin(t, uitest.Desktop), t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(data, "course"))))
	for i, shown := range [][]string{
		{"303", "Valid"},
		{
			"INVALID CROZZLE", "Crozzle file: Invalid, 9 faults",
			"Configuration file: Invalid, 9 faults", "Word list: Invalid, 9 faults",
		},
		{"INVALID CROZZLE", "6 faults", "Crozzle file: Valid"},
	} {
		p.choose("Open…", filepath.Join(dir, fmt.Sprintf("Test %d Crozzle.txt", i+1)))
		for _, label := range shown {
			p.Find(label)
		}
	}
}

func TestChoosingAFaultMarksItsCellsAndShowsItsLine(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, path, "ROW=3,NEWT,1", "ROW=3,NEAT,1")
	p.open(path)
	p.expectTitle("INVALID CROZZLE")
	p.Click(p.result().Problems[0].Message)
	p.Expect("line 7", "ROW=3,NEAT,1")
	if labels := p.Labels(); labels[slices.Index(labels, "Words")+1] != "3" || !p.Shows("3 words") {
		t.Errorf("the header and the report should both count 3 words: %q", labels)
	}
	marks := p.scene().Marks
	if marks.At(crozzle.Cell{Row: 2, Column: 2}) != gridview.Chosen || marks.At(crozzle.Cell{}) != gridview.Unmarked {
		t.Error("the marks are not on NEAT alone")
	}
}

func TestTheViewFollowsEachFileAndLogsEachChangeOnce(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	shows := func(text string) { t.Helper(); p.Await(text, func() bool { return p.Shows(text) }) }

	rewrite(t, beside(path, "rules.txt"), "POINTS_PER_WORD=10", "POINTS_PER_WORD=100")
	shows("444")
	rewrite(t, beside(path, "pets-words.txt"), "HEN,", "")
	shows("HEN (down at row 1, column 1) is not in the word list.")
	p.Expect("log.txt")

	// Neither a comment nor the log itself is a reason to log again.
	before := p.doc().Files()
	rewrite(t, path, "// A small", "// One small")
	p.Await("the file to be read again", func() bool { return p.doc().Files() != before })
	if entries := strings.Count(content(t, beside(path, "log.txt")), "== Puzzlebox"); entries != 1 {
		t.Errorf("the log has %d entries, want 1", entries)
	}

	must(t, os.Rename(beside(path, "rules.txt"), beside(path, "away.txt")))
	shows("Configuration file: Missing")
	must(t, os.Rename(beside(path, "away.txt"), beside(path, "rules.txt")))
	shows("Configuration file: Valid")
	rewrite(t, path, "COLUMN=1,HEN,1", "")
	p.Await("the new grid", func() bool { return p.result().Lines()[1] == "...E.." })
}

func TestARefusedLogGoesToTheAppsFolder(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	must(t, os.WriteFile(beside(path, "log.txt"), []byte("my diary"), 0o600))
	rewrite(t, path, "NEWT", "NEAT")
	p.open(path)
	own := filepath.Join(p.Dir, "crozzle.log")
	p.Expect("The faults are logged in " + own)
	if !strings.Contains(content(t, own), "NEAT") || content(t, beside(path, "log.txt")) != "my diary" {
		t.Error("the faults went to the wrong file")
	}
}

// removeHen makes an edit to the pets.
func (p *player) removeHen() {
	p.tapCell(1, 0)
	p.Click("Remove")
}

func TestEditsOutliveAChangeOnTheDisk(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	rewrite(t, path, "ROWS=6", "ROWS=7")
	p.Await("the warning", func() bool { return p.Shows("changed on the disk") })
	p.expectGrid("HORSE.", "...E..", "NEWT..", "...T..", "...E..", "...R..")

	p.Shortcut(activity.Ctrl("S"))
	p.Settle()
	p.Expect("Replace the changed file?")
	p.Click("Cancel")
	p.Click("Reload")
	p.Click("Discard and Reload")
	p.Settle()
	p.expectGrid(append(petsGrid, "......")...)
}

func TestUnsavedWorkSurvivesACrashAndIsAskedAbout(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	p.CrashAfter(time.Second)
	p.open(pets(t)) // before the work is even back
	p.Expect("Save your changes?")
	p.Click("Cancel")
	p.Settle()
	p.expectTitle("unsaved")
	p.Click("Undo")
	p.expectGrid(petsGrid...)
	p.Click("Redo")

	p.Menu(activity.FileMenu, "Open Sample", "Night Sky")
	p.Click("Save")
	p.Settle()
	p.expectTitle("Night Sky")
	if saved := load(t, path); !saved.Valid() || saved.Score.Words != 3 {
		t.Errorf("the file has %d words, and the faults %v", saved.Score.Words, saved.Problems)
	}
}

func TestSavingKeepsTheHistoryAndSparesTheInputs(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	for _, command := range []string{"Save As…", "Save as Zip…", "Export Report as HTML…"} {
		list := beside(path, "pets-words.txt")
		before := content(t, list)
		p.choose(command, list)
		p.Expect("one of the input files")
		p.Click("OK")
		if content(t, list) != before {
			t.Fatalf("%s replaced the word list", command)
		}
	}
	for _, name := range []string{"copy.txt", "copy.zip"} {
		p.choose("Save As…", beside(path, name))
		p.expectTitle(name + " – ")
		if saved := load(t, beside(path, name)); saved.Score != p.result().Score || p.Shows("changed on the disk") {
			t.Errorf("%s scores %v, and the screen shows %q", name, saved.Score, p.Labels())
		}
	}
	p.Click("Undo")
	p.Shortcut(activity.Ctrl("S"))
	p.Settle()
	if score := load(t, beside(path, "copy.zip")).ScoreText(); score != "84" {
		t.Errorf("the zip scores %s after Undo and Save", score)
	}
}

func TestExports(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.Menu(activity.FileMenu, "Open Sample", "Night Sky")
		p.Settle()
		page, picture := filepath.Join(p.tb.TempDir(), "a.html"), filepath.Join(p.tb.TempDir(), "a.png")
		p.choose("Export Report as HTML…", page)
		if !strings.Contains(content(p.tb, page), p.result().ScoreText()) {
			p.tb.Error("the page lacks the score")
		}
		p.choose("Export Grid as PNG…", picture)
		_, err := png.Decode(bytes.NewBufferString(content(p.tb, picture)))
		must(p.tb, err)
	})
}

func TestAnAddressIsFetchedOnlyWithConsent(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	var requests atomic.Int32
	files := http.FileServer(http.Dir(filepath.Dir(path)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	rewrite(t, path, `"pets-words.txt"`, `"`+server.URL+`/pets-words.txt"`)

	p.open(path)
	p.Expect("Fetch from the network?", server.URL)
	p.Click("Cancel")
	p.Expect("Word list: Not fetched")
	if requests.Load() != 0 {
		t.Fatal("the list was fetched unasked")
	}
	p.Click("Get It")
	p.Click("Fetch")
	p.Settle()
	p.expectTitle("84")

	rewrite(t, path, "/pets-words.txt", "/other.txt")
	p.Await("the other address to be left alone", func() bool { return p.Shows("Word list: Not fetched") })
	if requests.Load() != 1 {
		t.Errorf("%d requests, want 1", requests.Load())
	}
}

func TestAPhoneAsksForEachFileAndSavesAZip(t *testing.T) {
	p, path := begin(t, uitest.Phone), pets(t)
	answer := func(asked, name string) {
		t.Helper()
		p.Expect(asked)
		p.Files.Choose(beside(path, name))
		p.Click("Choose File")
		p.Settle()
	}
	p.choose("Open…", path)
	p.Audit("ask-for-file")
	answer("rules.txt", "pets-words.txt") // the wrong one, so it is asked for again
	answer("rules.txt", "rules.txt")
	answer("pets-words.txt", "pets-words.txt")
	p.expectTitle("84")
	p.CrashAfter(time.Second)
	p.Settle()
	p.expectGrid(petsGrid...)

	p.removeHen()
	p.choose("Save", beside(path, "out.zip"))
	p.choose("Open…", beside(path, "out.zip"))
	p.expectTitle("out.zip", "62")
}

func TestWhatIsNoCrozzleLeavesTheScreenAsItWas(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	for name, message := range map[string]string{"pets-words.txt": "word list", "absent.txt": "absent.txt"} {
		p.open(beside(path, name))
		p.Expect(message)
		p.Click("OK")
		p.expectTitle("pets.txt", "84")
	}
}

func TestControlCharactersAreShownEscaped(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "INVALID CROZZLE", "\x1b[2J\u202eNO")
	rewrite(t, path, "NEWT", "NE\x1bT")
	p.open(path)
	p.Press(key.NameF8)
	for _, text := range append(p.Labels(), p.Shell.Window().Title, p.screen.Summary().Status) {
		if strings.ContainsAny(text, "\x1b\u202e") {
			t.Errorf("%q holds a control character", text)
		}
	}
	p.Expect(`\x1b[2J`)
}

func (p *player) save() {
	p.Shortcut(activity.Ctrl("S"))
	p.Settle()
}

func TestSavingKeepsComments(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	p.Click(startLabel) // where nothing watches the file
	rewrite(t, path, "ROWS=6", "ROWS=6 // added meanwhile")
	p.Click("pets.txt")
	p.Settle()
	want := strings.Replace(content(t, path), "COLUMN=1,HEN,1\n", "", 1)
	p.save()
	if content(t, path) != want {
		t.Fatalf("the file is\n%s\nwant\n%s", content(t, path), want)
	}

	p.Click("Undo")
	must(t, os.Remove(path))
	p.CrashAfter(time.Second)
	p.Settle()
	p.choose("Save As…", beside(path, "copy.zip"))
	if draft := load(t, beside(path, "copy.zip")).Drafts().Crozzle; !strings.Contains(draft, "// added meanwhile") {
		t.Errorf("after a crash the zip holds\n%s", draft)
	}
}

func TestAZipKeepsTheCommentsOfTheRulesAndTheList(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "POINTS_PER_WORD", "// as agreed\npoints_per_word")
	rewrite(t, beside(path, "pets-words.txt"), "HEN", "hen // she lays\n")
	want := load(t, path).Drafts()
	p.open(path)
	p.removeHen()
	must(t, os.RemoveAll(filepath.Dir(path)))
	p.CrashAfter(time.Second)
	p.Settle()
	archive := filepath.Join(t.TempDir(), "pets.zip")
	p.choose("Save as Zip…", archive)
	if got := load(t, archive).Drafts(); got.Config != want.Config || got.WordList != want.WordList {
		t.Errorf("the zip holds\n%s\n%s", got.Config, got.WordList)
	}
}

func TestAFileThatGoesIsUnsavedUntilItIsBack(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	original := content(t, path)
	p.open(path)
	moveAway := func() {
		must(t, os.Rename(path, beside(path, "away.txt")))
		p.Await("the warning", func() bool { return p.Shows("moved or deleted") })
		p.expectTitle("unsaved")
		p.Expect("Crozzle file: Missing")
	}
	moveAway()
	must(t, os.Rename(beside(path, "away.txt"), path))
	p.Await("the file to be back", func() bool { return !p.doc().Unsaved() })

	moveAway()
	p.Restart()
	p.Settle()
	p.Click("Save Again")
	p.Settle()
	if content(t, path) != original || p.doc().Unsaved() {
		t.Errorf("the file is\n%s\nand the screen shows %q", content(t, path), p.Labels())
	}
}

func TestAReadOnlyFileCanBeSavedElsewhere(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.removeHen()
	must(t, os.Chmod(path, 0o400))
	p.save()
	p.Expect("read-only")
	p.Files.Choose(beside(path, "copy.txt"))
	p.Click("Save As…")
	p.Settle()
	p.expectTitle("copy.txt – ", "62")
}

func TestSavingSaysThatALoneLetterIsLeftOut(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	p.tapCell(5, 0)
	p.Type("q")
	p.save()
	p.Expect("letters that stand alone")
	if p.result().Lines()[5] != "Q..R.." || !load(t, path).Valid() {
		t.Error("the letter should stay on the screen, and out of the file")
	}
}

func TestAChangeDuringTheFirstLoadIsSeen(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.screen.OpenFile(path)
	p.screen.env.Work.Wait() // it has been read, but no frame has begun to watch it
	rewrite(t, path, "ROWS=6", "ROWS=7")
	p.Settle()
	p.expectGrid(append(petsGrid, "......")...)
}

func TestARenamedFolderIsNoticed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("not every system tells a watcher that its own folder is renamed")
	}
	p, path := begin(t, uitest.Desktop), pets(t)
	p.open(path)
	must(t, os.Rename(filepath.Dir(path), filepath.Dir(path)+"-moved"))
	p.Await("the warning", func() bool { return p.Shows("moved or deleted") })
}

func TestOnlyFilesOnTheDiskAreSaidToBeFollowed(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	p.Menu(activity.FileMenu, "Open Sample", "Seaside")
	p.Settle()
	p.Expect("as much of the grid as the files give")
	rewrite(t, path, "ROWS=6", "ROWS=six")
	p.open(path)
	p.Expect("as you save the files")
}
