package crossword_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/lists"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/store"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

var briefly = generate.Options{Steps: 500, Threads: 1, Seed: 1}

// typed returns a crossword with a row for each text, of the form "answer" or "answer=clue".
func typed(rows ...string) crossword.Crossword {
	c := crossword.Crossword{Settings: worksheet.Settings{Paper: worksheet.A4, Language: worksheet.English}}
	for _, row := range rows {
		answer, clue, _ := strings.Cut(row, "=")
		c.Rows = append(c.Rows, crossword.Row{Answer: answer, Clue: clue})
	}
	return c
}

// long returns a crossword of n made-up words.
func long(n int) crossword.Crossword {
	return typed(crozzletest.Full(crozzletest.Size{Rows: 5, Columns: 5, Words: n}).Words.All()...)
}

func arranged(t *testing.T, c crossword.Crossword) crossword.Crossword {
	t.Helper()
	c.Arrangement = must(c.Print().Arrange(t.Context(), briefly))
	return c
}

// open returns the library in a folder, and a function that exits and returns what the store reported.
func open(dir string) (*crossword.Library, func() []error) {
	var reported []error
	s := store.Open(dir, func(err error) { reported = append(reported, err) })
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	clock := func() time.Time { now = now.Add(time.Minute); return now }
	return must(crossword.Load(s, clock)), func() []error { s.Close(); return reported }
}

func names(items []*crossword.Item) (names []string) {
	for _, item := range items {
		names = append(names, item.Crossword().Name())
	}
	return names
}

func TestARowSaysWhyItIsNotInTheGrid(t *testing.T) {
	c := typed("cat", "toad", "R2D2", "", "Cat", "zz", "=A lost clue", "x9")
	c.Rows[7].Unused = true
	p := arranged(t, c).Print()
	want := []string{
		"", "", entries.HasDigit.Message(), "", entries.Repeated.Message(), "It shares no letter with the rest",
		entries.NoAnswer.Message(), "",
	}
	if diff := cmp.Diff(want, p.Problems); diff != "" || len(p.LeftOut) != 4 {
		t.Errorf("%d are left out: %s", len(p.LeftOut), diff)
	}
}

// Only two words can cross at the one letter that these share.
func TestAnAnswerWithALetterToCrossIsNotSaidToHaveNone(t *testing.T) {
	got := arranged(t, typed("ax", "ex", "ox")).Print().Problems
	slices.Sort(got)
	if diff := cmp.Diff([]string{"", "", "No place was found for it"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhyThereIsNoSheet(t *testing.T) {
	many := long(entries.MaxUsed + 1)
	moreVersions := arranged(t, typed("cat", "toad"))
	moreVersions.Settings.Versions = 2
	for want, c := range map[error][]crossword.Crossword{
		worksheet.ErrTooFew:     {typed(), typed("cat", "7")},
		worksheet.ErrNoCrossing: {arranged(t, typed("cat", "dog"))},
		crossword.ErrTooMany:    {many},
		crossword.ErrUnarranged: {typed("cat", "toad"), moreVersions, many.Picking(20, 1)},
	} {
		for _, c := range c {
			if p := c.Print(); !errors.Is(p.Err, want) || p.Sheet != nil {
				t.Errorf("%s: got %v, want %v", c.Name(), p.Err, want)
			}
		}
	}
}

func TestMoreVersionsKeepThoseThatThereAre(t *testing.T) {
	c := arranged(t, typed("cat", "toad", "goat", "otter", "stoat"))
	first := c.Arrangement.First()
	c.Settings.Versions = 3
	if c = arranged(t, c); len(c.Arrangement.Grids) != 3 || !slices.Equal(c.Arrangement.First(), first) {
		t.Errorf("%v became %v", first, c.Arrangement.Grids)
	}
}

func TestAFullTableRefusesMore(t *testing.T) {
	full := long(entries.MaxRows)
	_, typing := full.WithRow(entries.MaxRows, crossword.Row{Answer: "cat"})
	_, pasting := full.WithList(lists.List{Rows: []entries.Row{{Answer: "cat"}}}, "")
	if !errors.Is(typing, crossword.ErrFull) || !errors.Is(pasting, crossword.ErrFull) {
		t.Errorf("got %v and %v", typing, pasting)
	}
}

func TestUndoOfALargeTableIsBounded(t *testing.T) {
	library, exit := open(t.TempDir())
	defer exit()
	item := library.Add(long(entries.MaxRows))
	for i := range 300 {
		item.Change(must(item.Crossword().WithRow(0, crossword.Row{Answer: fmt.Sprint(i)})))
	}
	steps := 0
	for ; item.CanUndo(); steps++ {
		item.Undo()
	}
	if steps < 190 || steps > 200 || item.Crossword().Rows[0].Answer != fmt.Sprint(299-steps) {
		t.Errorf("%d steps led back to %q", steps, item.Crossword().Rows[0].Answer)
	}
}

func TestTheLibraryListsTheLatestFirstAndKeepsWhatIsDeleted(t *testing.T) {
	dir := t.TempDir()
	library, exit := open(dir)
	cat, hen, owl := library.Add(typed("cat")), library.Add(typed("hen")), library.Add(typed("owl"))
	library.Add(crossword.New())
	cat.Change(typed("cats"))
	hen.SetDeleted(true)
	if library.Adopt(typed("owl")) != owl {
		t.Error("the same grid was adopted twice")
	}
	exit()

	library, exit = open(dir)
	if list, bin := names(library.List()), names(library.Bin()); fmt.Sprint(list, bin) != "[cats owl] [hen]" {
		t.Errorf("the list is %q, and the bin %q", list, bin)
	}
	library.EmptyBin()
	exit()
	if files := must(os.ReadDir(filepath.Join(dir, "crosswords"))); len(files) != 2 {
		t.Errorf("the folder has %v", files)
	}
}

func copyInto(t *testing.T, dir, sample, name string) {
	t.Helper()
	check(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
	check(os.WriteFile(filepath.Join(dir, name), must(os.ReadFile(filepath.Join("testdata", sample))), 0o600))
}

func TestVersion1OpensAndADamagedFileIsSetAside(t *testing.T) {
	dir := t.TempDir()
	copyInto(t, dir, "v1/crosswords/1.json", "crosswords/1.json")
	for i, text := range []string{"{", `{"version":1,"data":{"arrangement":{"grids":[[{"word":"AB","row":-1}]]}}}`} {
		check(os.WriteFile(filepath.Join(dir, "crosswords", fmt.Sprint(i+2, ".json")), []byte(text), 0o600))
	}
	library, exit := open(dir)
	if reported := exit(); len(reported) != 2 || len(library.List()) != 1 {
		t.Fatalf("it lists %q, and reported %v", names(library.List()), reported)
	}
	c := library.List()[0].Crossword()
	want := worksheet.Settings{
		Title: "La granja", Paper: worksheet.A4, Language: "es", DropArticles: true, Given: worksheet.FirstLetters,
		LargePrint: true, Versions: 2,
	}
	if c.Settings != want || len(c.Rows) != 4 || c.Used() != 3 || c.Print().Sheet == nil {
		t.Errorf("got %+v", c)
	}
}

func TestTheStoredWorksheetBecomesTheFirstCrossword(t *testing.T) {
	pets := typed("chat=Il miaule", "chèvre=Elle bêle")
	pets.Settings = worksheet.Settings{
		Title: "Pets", Instruction: "In pencil", Kind: worksheet.Crossword, WordBank: true, Paper: worksheet.Letter,
	}
	kitchen := typed("crème brûlée=Un dessert ; on le brûle", "four=Il cuit le pain", "poêle=Pour faire une omelette",
		"couteau=Il coupe // attention", "cuillère=Pour la soupe", "4 épices=Un mélange", "assiette")
	kitchen.Settings = worksheet.Settings{
		Title: "La cuisine, semaine 4", Instruction: "Au crayon", Paper: worksheet.LocalPaper(),
	}
	for sample, want := range map[string]crossword.Crossword{
		"v1/crozzle-worksheet.json": pets, "v1/worksheet-of-a-spreadsheet.json": kitchen,
	} {
		dir := t.TempDir()
		copyInto(t, dir, sample, "crozzle-worksheet.json")
		library, exit := open(dir)
		got := library.List()[0].Crossword()
		want.Settings.Language, want.Settings.PlainLetters, want.Arrangement = worksheet.English, true, got.Arrangement
		if !got.Equal(want) || got.Print().Sheet == nil || library.List()[0].CanUndo() {
			t.Errorf("%s:\n got %+v\nwant %+v", sample, got, want)
		}

		library.List()[0].SetDeleted(true)
		library.EmptyBin()
		exit()
		if library, exit = open(dir); len(library.List())+len(exit()) > 0 {
			t.Errorf("%s came back after it was removed", sample)
		}
	}
}

func loadCrozzle(t *testing.T, loader crozzle.Loader, path string) crozzle.Puzzle {
	t.Helper()
	result := must(loader.Load(t.Context(), path))
	if !result.Valid() {
		t.Fatal(result.Problems)
	}
	p := result.Puzzle
	p.Drafts = result.Drafts()
	return p
}

func TestTheCluesInASavedCrozzleAreTakenUp(t *testing.T) {
	p := loadCrozzle(t, crozzle.Loader{Open: crozzle.OpenDisk}, "testdata/crozzle-0.3.0/cuisine.txt")
	got := crossword.FromCrozzle("La cuisine", p)
	want := typed("crème brûlée=Un dessert ; on le brûle", "four=Il cuit le pain", "poêle=Pour faire une omelette",
		"couteau=Il coupe", "cuillère=Pour la soupe", "assiette")
	if !slices.Equal(got.Rows, want.Rows) || got.Settings.Instruction != "Au crayon" || !got.Settings.PlainLetters ||
		!slices.Equal(got.Arrangement.First(), p.Placements) || got.Print().Sheet == nil {
		t.Errorf("got %+v", got)
	}
}

func TestACopyPrintsTheSameAfterACrozzleOrAnIpuzFile(t *testing.T) {
	c := typed(`crème brûlée=A "burnt" pudding // French | sweet`, "O'Brien=A <b> name", "rue=A street", "beer=A drink")
	c.Settings = crossword.New().Settings
	c.Settings.Title, c.Settings.Instruction = "Mixed", "In pen, please"
	original := arranged(t, c).Print()

	p := original.Crozzle()
	saved := loadCrozzle(t, crozzle.Loader{Open: crozzle.OpenMemory(map[string][]byte{
		"a.txt": p.Text("rules.txt", "words.txt"), "rules.txt": p.Config.Text(), "words.txt": []byte(p.Drafts.WordList),
	})}, "a.txt")
	ipuz := must(lists.Open(must(original.Encode(worksheet.Ipuz, false)), entries.MaxRows))
	for name, copied := range map[string]crossword.Crossword{
		"crozzle": crossword.FromCrozzle("Mixed", saved),
		"ipuz":    must(crossword.New().WithList(must(ipuz.Read(lists.Format{})), "")),
	} {
		got, want := must(copied.Print().Encode(worksheet.Ipuz, false)), must(original.Encode(worksheet.Ipuz, false))
		if copied.PrintOnly() || string(got) != string(want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestAGridThatNoTableHoldsIsPrintedButNotStored(t *testing.T) {
	c := crossword.FromCrozzle("Large", crozzletest.Full(crozzletest.Size{Rows: 120, Columns: 120, Words: 3000}))
	library, exit := open(t.TempDir())
	defer exit()
	library.Adopt(c)
	if !c.PrintOnly() || c.Print().Sheet == nil || len(library.List()) > 0 {
		t.Errorf("PrintOnly is %v, and the error %v", c.PrintOnly(), c.Print().Err)
	}
}

func TestACrozzlesOtherWordsFollowAsUnusedRows(t *testing.T) {
	p := crozzle.Puzzle{
		Rows: 4, Columns: 4, Config: crozzle.Classic(), Words: crozzle.NewWordList("ANT", "CAT", "COW"),
		Placements: []crozzle.Placement{{Word: "CAT"}, {Word: "COW", Direction: crozzle.Vertical}},
	}
	want := []crossword.Row{{Answer: "CAT"}, {Answer: "COW"}, {Answer: "ANT", Unused: true}}
	if got := crossword.FromCrozzle("", p).Rows; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
