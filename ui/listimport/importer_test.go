package listimport_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gioui.org/io/key"
	"github.com/xuri/excelize/v2"

	"puzzlebox/crozzle/entries"
	"puzzlebox/ui/listimport"
	"puzzlebox/ui/uitest"
)

// screen is an importer in an empty window, with the results that it has handed over.
type screen struct {
	*uitest.App
	*listimport.Importer
	t       *testing.T
	results []listimport.Result
}

func start(t *testing.T, display uitest.Display) *screen {
	t.Helper()
	app, env := uitest.Show(t, display, uitest.Blank)
	return &screen{App: app, Importer: listimport.New(env, entries.MaxRows), t: t}
}

func (s *screen) use(r listimport.Result) { s.results = append(s.results, r) }

func (s *screen) paste(text string) {
	s.Paste(text, s.use)
	s.Settle()
}

// expectRows checks the one result that has arrived since it was last called.
func (s *screen) expectRows(want string) {
	s.t.Helper()
	var got []string
	for _, r := range s.results {
		for _, row := range r.Rows {
			got = append(got, strings.TrimSuffix(row.Answer+"="+row.Clue, "="))
		}
	}
	if s.results = nil; strings.Join(got, "|") != want {
		s.t.Errorf("got %q, want %s", got, want)
	}
}

const nineColumns = `ID,Unit,Spanish,English,Type,Gender,Example,Level,Seen
1,3,el perro,dog,noun,m,El perro ladra toda la noche.,A1,yes
2,3,correr,to run,verb,,Me gusta correr.,A1,no
3,3,la vaca,cow,noun,f,La vaca come hierba.,A1,no`

func TestACleanListNeedsNoQuestionButCanBeReadAgain(t *testing.T) {
	s := start(t, uitest.Desktop)
	s.paste("Pets:\ncat - chat\ndog - chien")
	s.expectRows("cat=chat|dog=chien")
	s.ReadAgain(s.use)
	s.Settle()
	s.Click("Answers in Column 2")
	s.Click("Use List")
	s.expectRows("chat=cat|chien=dog")
}

func TestEnterTakesTheGuessAndEscapeNothing(t *testing.T) {
	s := start(t, uitest.Desktop)
	s.paste(nineColumns)
	s.Audit("columns")
	s.Press(key.NameEscape)
	s.expectRows("")
	s.paste(nineColumns)
	s.Press(key.NameReturn)
	s.expectRows("el perro=dog|correr=to run|la vaca=cow")
}

func TestColumnsCanBeChosenByKeyboard(t *testing.T) {
	s := start(t, uitest.Desktop)
	s.paste("cat,chat\ndog,chien")
	s.Press(key.NameTab, key.NameTab, key.NameSpace)
	s.Expect("CHAT — cat")
}

func TestEveryColumnIsInReachOnAPhone(t *testing.T) {
	s := start(t, uitest.Phone)
	s.paste(nineColumns)
	s.Audit("columns")
	s.Click("Later Columns")
	s.Click("Later Columns")
	s.Click("Clues in Column 7")
	s.Expect("ELPERRO — ____ ladra")
	s.Click("Increase Lines to skip")
	s.Click("Use List")
	s.expectRows("correr=Me gusta correr.|la vaca=La vaca come hierba.")
}

func TestHeadingsAndSeparatorsAreTheUsersToChoose(t *testing.T) {
	s := start(t, uitest.Phone)
	s.paste("Nouns\ncat\ndog\nhen\n\nVerbs\nrun\nhop")
	s.Audit("headings")
	s.Click("Leave out “Verbs”")
	s.Click("Decrease Lines to skip")
	s.Click("Use List")
	s.expectRows("Nouns|cat|dog|hen|Verbs|run|hop")

	s.paste("night owl is one who stays up\nlark is one who gets up")
	s.Click("First space")
	s.Audit("separators")
	s.Fill("Or at a text of your own", " is ")
	s.Click("Split")
	s.Click("Use List")
	s.expectRows("night owl=one who stays up|lark=one who gets up")
}

func TestAWorkbookOffersItsSheets(t *testing.T) {
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "Term 1.xlsx")
	_, err := book.NewSheet("Birds")
	for _, err := range []error{
		err, book.SetSheetCol("Sheet1", "A1", &[]string{"cat", "dog"}),
		book.SetSheetCol("Birds", "B2", &[]string{"owl", "hen"}), book.SaveAs(path),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	s := start(t, uitest.Desktop)
	s.Files.Choose(path)
	s.ChooseFile(s.use)
	s.Settle()
	s.Click("Birds")
	s.Click("Use List")
	if r := s.results[0]; r.Name != "Term 1" || r.Path != path {
		t.Errorf("%+v", r)
	}
	s.expectRows("owl|hen")
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	s := start(t, uitest.Desktop)
	for text, message := range map[string]string{`{"a": "b"}`: "This is JSON", " \n": "no words in it"} {
		s.paste(text)
		s.Expect(message)
		s.Press(key.NameEscape)
	}
	s.Files.Choose(os.DevNull)
	s.ChooseFile(s.use)
	s.Settle()
	s.Expect("The list can't be read")
	s.expectRows("")
}
