package worksheet

import (
	"encoding/json"
	"errors"
	"image"
	"os"
	"reflect"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/fonts"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// list reads entries that are divided by line breaks or commas, each perhaps with a clue after a colon or a dash.
func list(text string) []entries.Entry { return spelt(text, Settings{Language: English}) }

func spelt(text string, settings Settings) []entries.Entry {
	separator := ","
	if strings.Contains(text, "\n") {
		separator = "\n"
	}
	var rows []entries.Row
	for line := range strings.SplitSeq(text, separator) {
		answer, clue, _ := strings.Cut(strings.Replace(line, " - ", ": ", 1), ": ")
		rows = append(rows, entries.Row{Answer: answer, Clue: clue})
	}
	return entries.UsableEntries(entries.Check(rows, settings.Spelling()))
}

func sample(name string) string { return string(must(os.ReadFile("testdata/" + name + ".txt"))) }

func TestMain(m *testing.M) {
	os.Setenv("LC_ALL", "en_GB")
	m.Run()
}

func sheetOf(list []entries.Entry, settings Settings, puzzles ...crozzle.Puzzle) *Sheet {
	var grids []*Grid
	for _, p := range puzzles {
		grids = append(grids, must(NewGrid(p)))
	}
	return NewSheet(grids, list, settings)
}

var briefly = generate.Options{Steps: 3000, Threads: 1, Seed: 1}

func versionsOf(tb testing.TB, list []entries.Entry, settings Settings, search generate.Options) []crozzle.Puzzle {
	tb.Helper()
	first := must(Arrange(tb.Context(), list, settings, 0, 0, search))
	return must(ArrangeVersions(tb.Context(), []crozzle.Puzzle{first}, list, settings, 0, 0, search))
}

func arranged(t *testing.T, text string, settings Settings) *Sheet {
	t.Helper()
	list := spelt(text, settings)
	return sheetOf(list, settings, versionsOf(t, list, settings, briefly)...)
}

// petsGrid has CAT across and COW down from one square, in a grid with room to spare and a stray letter.
var petsGrid = crozzle.Puzzle{Rows: 9, Columns: 9, Placements: []crozzle.Placement{
	{Word: "CAT", Row: 2, Column: 1},
	{Word: "COW", Row: 2, Column: 1, Direction: crozzle.Vertical},
	{Word: "X", Row: 8, Column: 8},
}}

func pets(text string, settings Settings) *Sheet {
	return sheetOf(spelt(text, settings), settings, petsGrid)
}

func encode(s *Sheet, name string) string {
	format, _ := FormatOf(name)
	return string(must(format.Encode(s)))
}

func (p *Page) words() string {
	var lines []string
	for _, t := range p.texts {
		lines = append(lines, t.content)
	}
	return strings.Join(lines, " ")
}

func TestAFillInListsItsAnswersByLengthAsTyped(t *testing.T) {
	s := arranged(t, "zèbre, ice cream, école, Etage, tea", Settings{})
	const want = "3 letters tea 5 letters école Etage zèbre 8 letters ice cream (3,5)"
	if got := s.Layout().Pages[0].words(); s.Kind != FillIn || !strings.HasSuffix(got, want) {
		t.Errorf("a %s: %s", s.Kind, got)
	}
}

func TestRhymesGetStarters(t *testing.T) {
	const rhymes = "light, night, right, sight, might, fight, tight, bright, flight, fright, knight, slight, high, " +
		"sigh, thigh, tonight, delight, mighty, lightning, midnight"
	s := arranged(t, rhymes, Settings{})
	n := len(s.versions[0].shown)
	if len(s.Unplaced()) > 0 || n == 0 || n > 12 || strings.Count(encode(s, "a.ipuz"), `"value"`) != n {
		t.Errorf("%s; unplaced %v", s.Summary(), s.Unplaced())
	}
}

func TestClues(t *testing.T) {
	for _, test := range []struct {
		list     string
		settings Settings
		want     string
	}{
		{"cat: A cat purrs\nc-ow", Settings{}, "Across\n1. A ____ purrs (3)\n\nDown\n1. Unscramble: W O C (1-2)\n"},
		{
			"el cat: gato\nla cow: vaca", Settings{Language: "es", DropArticles: true, WordBank: true},
			"Horizontales\n1. gato [el …] (3)\n\nVerticales\n1. vaca [la …] (3)\n\nBanco de palabras\ncat, cow\n",
		},
		{"die cow, cat", Settings{Language: "de", DropArticles: true}, "3 Buchstaben\ncat, [die] cow\n"},
	} {
		if got := pets(test.list, test.settings).Clues(); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAnswersWithNoClueAreNamed(t *testing.T) {
	if got := pets("cat: It purrs\ncow", Settings{}).UncluedMessage(5); !strings.Contains(got, "“cow” (line 2)") {
		t.Errorf("got %q", got)
	}
}

func TestThirtyCluesShareAPageWithSquaresToWriteIn(t *testing.T) {
	for _, paper := range Papers {
		for _, kind := range Kinds {
			layout := arranged(t, sample("thirty"), Settings{Paper: paper, Kind: kind, Versions: 2}).Layout()
			if len(layout.Pages) != 4 || layout.Advice() != "" {
				t.Errorf("%s, %s: %d pages, with squares of %.1f mm", paper, kind, len(layout.Pages), layout.Square)
			}
		}
	}
}

func TestLargePrintEnlargesTheSquaresOfAGridMadeForOrdinaryPrint(t *testing.T) {
	list := list(sample("spanish"))
	grid := must(Arrange(t.Context(), list, Settings{}, 9, 22, briefly))
	ordinary := sheetOf(list, Settings{Key: WithoutKey}, grid).Layout()
	large := sheetOf(list, Settings{Key: WithoutKey, LargePrint: true}, grid).Layout()
	if len(large.Pages) > 2 || large.Square < 1.3*ordinary.Square {
		t.Errorf("%d pages, and squares of %.1f mm in place of %.1f", len(large.Pages), large.Square, ordinary.Square)
	}
}

func TestTranslationsAreComplete(t *testing.T) {
	var table map[Language]map[string]string
	if err := json.Unmarshal(translationsFile, &table); err != nil || len(table) != len(Languages) {
		t.Fatalf("%d languages: %v", len(table), err)
	}
	if got, want := len(table[English]), reflect.TypeFor[wording]().NumField(); got != want {
		t.Errorf("the table has %d phrases, and the program uses %d", got, want)
	}
	for _, language := range Languages {
		for key, english := range table[English] {
			phrase := table[language][key]
			if phrase == "" || strings.Count(phrase, "#") != strings.Count(english, "#") ||
				strings.ContainsFunc(phrase, func(r rune) bool { return !fonts.Has(r) }) {
				t.Errorf("%s: %s is %q", language, key, phrase)
			}
		}
	}
}

func TestWhatCannotBeJoinedIsNamed(t *testing.T) {
	if got := arranged(t, "horse, hen, newt, fizz", Settings{}).Unplaced(); len(got) != 1 || got[0].Answer != "fizz" {
		t.Errorf("unplaced: %v", got)
	}
	for text, want := range map[string]error{"cat": ErrTooFew, "cat, dog": ErrNoCrossing} {
		if _, err := Arrange(t.Context(), list(text), Settings{}, 0, 0, briefly); !errors.Is(err, want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestThePreviewSpacesLettersAsThePDFDoes(t *testing.T) {
	const letters, pixels = "AVAVAVAVAVAV", 4 // in a millimetre
	s := style{size: 10}
	page := Page{Width: 100, Height: 10, drawing: drawing{texts: []text{{s, 0, 5, letters}}}}
	picture, inked := page.Picture(100*pixels), image.Rectangle{}
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] < 0xff {
			x := i % picture.Stride / 4
			inked = inked.Union(image.Rect(x, 0, x+1, 1))
		}
	}
	if want := int(new(measurer).width(letters, s) * pixels); inked.Dx() < want-2 || inked.Dx() > want+2 {
		t.Errorf("the text is %d pixels wide, not %d", inked.Dx(), want)
	}
}

func TestLocale(t *testing.T) {
	for _, test := range []struct {
		all, paper, lang string
		want             Paper
		language         Language
	}{
		{"", "", "en_US.UTF-8", Letter, English},
		{"", "", "fr_CA", Letter, "fr"},
		{"", "", "de_DE@euro", A4, "de"},
		{"", "", "ja_JP.UTF-8", A4, English},
		{"", "", "C.UTF-8", A4, English},
		{"", "", "en", A4, English},
		{"", "de_DE@euro", "en_US.UTF-8", A4, English},
		{"es_MX.UTF-8", "de_DE", "de_DE", Letter, "es"},
		{"POSIX", "", "en_US", A4, English},
	} {
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_PAPER", test.paper)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", test.lang)
		if paper, language := LocalPaper(), LocalLanguage(); paper != test.want || language != test.language {
			t.Errorf("%+v: %s, %s", test, paper, language)
		}
	}
}

func TestLargePrintKeepsItsCluesOnOnePage(t *testing.T) {
	list := list(sample("thirty"))[:14]
	grid := must(Arrange(t.Context(), list, Settings{}, 14, 13, briefly))
	pages := sheetOf(list, Settings{Key: WithoutKey, LargePrint: true, Language: English}, grid).Layout().Pages
	headings := 0
	for _, page := range pages {
		for _, text := range page.texts {
			if text.content == "Across" {
				headings++
			}
		}
	}
	if len(pages) != 2 || headings != 1 {
		t.Errorf("Across is headed %d times on %d pages", headings, len(pages))
	}
}
